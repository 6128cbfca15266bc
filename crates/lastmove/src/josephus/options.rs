//! The options of counting out.

use crate::base::option::options;

options! {
    /// How many people, of any size: 41, 1e18, 2^64+1
    PEOPLE: Setup "people" as "N" = Number("N");
    /// Whoever says this number leaves
    STEP: Setup "step" as "STEP" = Number("STEP"), or_flag;
    /// In place of STEP: pass over K people, so STEP = K + 1. Beware: some problem statements say
    /// "skip" and mean STEP
    SKIP: Setup "skip" = Number("K");
    /// This seat says the first 1 [default: the first seat]
    START: Setup "start" = Number("SEAT");
    /// As {start}, by a name from {names}
    START_NAME: Setup "start-name" = Text("NAME");
    /// In place of {start}: this seat leaves on turn 1 without a count
    FIRST_OUT: Setup "first-out" = Number("SEAT");
    /// Seats, read and printed, run from 0. Turns still run from 1
    ZERO_BASED: Setup "zero-based" = Switch;
    /// Count toward lower seats
    REVERSE: Setup "reverse" = Switch;
    /// The direction turns round after every R leavers
    FLIP_EVERY: Setup "flip-every" = Number("R");
    /// In place of STEP: one length per count, repeated when the list runs out. It may also be
    /// naturals, primes or composites. A negative length runs that count the other way
    STEPS: Setup "steps" = Text("LIST");
    /// One number per seat. The leaver's number is the length of the next count. To begin, give
    /// STEP or {first-out}
    OWN: Setup "own" = List("LIST");
    /// Whose {own} number is the length: the last leaver's, or that of the person who says 1
    /// [default: leaver]
    HOLDER: Setup "holder" = Choice(&["leaver", "counter"]);
    /// No STEP: seats take turns, and with k people left each removes the one floor(k/2) places on
    ACROSS: Setup "across" = Switch;
    /// No STEP: a row, where sweeps from the left, then the right, each remove the 1st, 3rd, 5th…
    ZIGZAG: Setup "zigzag" = Switch;
    /// With {zigzag}: each sweep keeps the first person that it meets, and removes the 2nd, 4th, 6th…
    KEEP_FIRST: Setup "keep-first" = Switch;
    /// How to find the leavers. Every method gives the same answer, or refuses. dp is another name
    /// for table [default: auto]
    METHOD: Setup "method" = Choice(&["auto", "recursive", "table", "dp", "array", "list", "matrix", "jump", "tree"]);

    /// All seats in leaving order. With no question, the answer is the survivor
    ORDER: Question "order" = Switch;
    /// Who leaves on these turns
    NTH: Question "nth" = List("LIST");
    /// The last K people to leave, in leaving order
    LAST: Question "last" = Number("K");
    /// The last K people to leave, in seat order
    REMAINING: Question "remaining" = Number("K");
    /// The turns on which these seats leave
    WHEN: Question "when" = List("LIST");
    /// As {when}, by a name from {names}; may be given several times
    WHEN_NAME: Question "when-name" = Texts("NAME");
    /// The survivor of each circle of 1 to N people. It takes time N times the period of the counts,
    /// or N squared if they never repeat
    TABLE: Question "table" = Switch;
    /// With {order}: the order after T games, when the leavers sit down again in leaving order
    REPEAT: Modifier "repeat" = Number("T");
    /// How many games restore the seating, if the leavers sit down again in leaving order
    CYCLES: Question "cycles" = Switch;
    /// As {cycles}, but only until this seat's person is back in it
    ORBIT: Question "orbit" = Number("SEAT");
    /// No STEP: the least step that makes this seat the survivor. It takes time N squared: seconds
    /// for 200,000 people
    STEP_SAVING: Question "step-saving" = Number("SEAT");
    /// No STEP: the least step that removes these seats, in any order, before any other
    STEP_REMOVING: Question "step-removing" = List("LIST");

    /// With {order}: the reader stops when it likes, so the order is not refused for its length
    AS_READ: Modifier "as-read" = Switch, hidden;
    /// Every turn with its count. Seats run from 1 here, even with {zero-based}
    ROUNDS: Question "rounds" = Switch, hidden;
    /// Who sits in this seat
    NAME_OF: Question "name-of" = Number("SEAT"), hidden;
    /// Where this person sits
    SEAT_OF: Question "seat-of" = Text("NAME"), hidden;
}
