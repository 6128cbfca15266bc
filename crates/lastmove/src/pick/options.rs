//! The options of rings and rows.

use crate::base::option::options;

options! {
    /// The numbers in seat order, any 64-bit integers [default: from {file} or standard input]
    VALUES: Position "values" as "VALUE" = Values("VALUE");
    /// One point per odd number, or the numbers' sum [default: odd for a ring, sum for a row]
    SCORE: Setup "score" = Choice(&["odd", "sum"]);
    /// How the second player plays: as well as possible, to help the first player, or always
    /// taking the end worth more [default: perfect]
    OPPONENT: Setup "opponent" = Choice(&["perfect", "cooperative", "greedy"]);
    /// How to solve it. table (or dp) takes quadratic time. fuse takes nearly linear time, but
    /// needs a perfect opponent [default: auto]
    METHOD: Setup "method" = Choice(&["auto", "table", "dp", "fuse"]);

    /// Both scores after the best opening
    TOTALS: Question "totals" = Switch;
    /// Who wins: first, second or draw
    WINNER: Question "winner" = Switch;
    /// The best opening's margin: the first player's score less the second's
    MARGIN: Question "margin" = Switch;
    /// Each opening's margin, in seat order
    OPENINGS: Question "openings" = Switch;
    /// The seats taken, in order, in one best game
    LINE: Question "line" = Switch;

    /// Answer for this opponent, in place of the game's own
    AGAINST: Modifier "against" = Choice(&["perfect", "cooperative", "greedy"]), hidden;
    /// The numbers as they were read
    SEATING: Question "seating" = Switch, hidden;
    /// The margin and the best moves once these seats are taken
    TAKEN: Question "taken" = List("LIST"), hidden;
}
