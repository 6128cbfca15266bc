//! The options of general games.

use crate::base::option::options;

options! {
    /// A name (see {list}), a rule, or @FILE to read the rule from a file
    RULE: Setup "rule" as "RULE" = Text("RULE");
    /// The parts of a position, such as 3 5 or '[4,2,2]'. More values make a sum, and ranges such
    /// as 0..20 or '[0..5]*3' a region
    VALUES: Position "values" as "VALUE" = Texts("VALUE");
    /// Who cannot move wins
    MISERE: Setup "misere" = Switch;
    /// Keep only the positions that meet this condition; moves may still leave them
    WHERE: Setup "where" = Text("COND");
    /// Answer from a pattern that is only conjectured, where no exact method is quick
    CONJECTURE: Setup "conjecture" = Switch;
    /// List at most this many best moves [default: 1000]
    MAX_MOVES: Setup "max-moves" = Number("N");
    /// formula uses a theorem or a proof; table values every smaller position; search values those
    /// that play can reach [default: auto]
    METHOD: Setup "method" = Choice(&["auto", "formula", "table", "search"]);
    /// Show the named games
    LIST: Question "list" = Switch;
    /// Who wins: first, second or draw
    WINNER: Question "winner" = Switch;
    /// The Grundy value
    GRUNDY: Question "grundy" = Switch;
    /// The first player's score less the second's
    MARGIN: Question "margin" = Switch;
    /// Both scores in the game that {line} shows
    TOTALS: Question "totals" = Switch;
    /// One best game, a position per line
    LINE: Question "line" = Switch;
    /// The values of a region: margins, Grundy values, or else who wins
    TABLE: Question "table" = Switch;
    /// The positions of a region that the player to move loses
    LOSING: Question "losing" = Switch;
    /// How many positions of a region the player to move loses
    COUNT_LOST: Question "count-lost" = Switch;
    /// How many positions of a region the player to move wins
    COUNT_WON: Question "count-won" = Switch;
    /// The sum of this expression over the lost positions of a region
    SUM_LOST: Question "sum-lost" = Text("EXPR");
    /// Which positions are lost, and whether that is proved or conjectured
    PATTERN: Question "pattern" = Switch;
    /// Prove or refute that exactly the positions which meet this condition are lost
    CLAIM: Question "claim" = Text("COND");
    /// Who wins around the position, with its last two numbers from 0 to N
    GRID: Question "grid" = Number("N"), hidden;
    /// Reduce a count or a sum modulo M
    MOD: Modifier "mod" = Number("M");
    /// What {table} shows
    OF: Modifier "of" = Choice(&["grundy", "margin", "outcome"]);
}
