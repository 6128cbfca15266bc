//! The options of heap games.

use crate::base::option::{Opt, options};
use crate::base::text::brief;
use crate::{Error, Int, Result};

options! {
    /// A name (see {list}), amounts such as take:1,3,4, an octal code such as 0.77, or a rule
    GAME: Setup "game" as "GAME" = Text("GAME");
    /// The heaps, played as one sum; a..b is every size from a to b
    HEAPS: Position "heaps" as "HEAP" = Values("HEAP");
    /// The numbers, from 1 up, played as one sum; a..b is every number from a to b
    NUMBERS: Position "numbers" as "N" = Values("N");
    /// The player who cannot move wins
    MISERE: Setup "misere" = Switch;
    /// Answer from a pattern that is only conjectured, where no exact method is quick
    CONJECTURE: Setup "conjecture" = Switch;
    /// Seek a pattern or a quotient in the heaps up to N [default: 5e6, or fewer where that takes minutes]
    LIMIT: Setup "limit" = Number("N");
    /// List at most this many winning moves [default: 1000]
    MAX_MOVES: Setup "max-moves" = Number("N");
    /// Use only a theorem or a proved period (formula), or value every heap from 0 up (table) [default: auto]
    METHOD: Setup "method" = Choice(&["auto", "formula", "table"]);
    /// Save the table in this file as it grows, and resume from the file if it exists
    CHECKPOINT: Setup "checkpoint" = File("FILE");
    /// Show the named games
    LIST: Question "list" = Switch;
    /// Answer for every heap alone, not for their sum
    EACH: Question "each" = Switch;
    /// The Grundy values of heaps 0 to N
    TABLE: Question "table" = Number("N");
    /// The heaps from 0 to N that the first player loses
    LOSING: Question "losing" = Number("N");
    /// The pattern in the values, and whether it is proved or conjectured
    PATTERN: Question "pattern" = Switch;
    /// Prove or refute that exactly the heaps n which meet this condition are lost
    CLAIM: Question "claim" = Text("COND");
    /// The misère quotient of the heaps up to {limit}
    QUOTIENT: Question "quotient" = Switch;
    /// How many moves win, without listing them
    COUNT_MOVES: Question "count-moves" = Switch;
    /// How many of these sizes, such as 1..10^14, the first player loses
    COUNT_LOST: Question "count-lost" = Switch;
    /// How many of these sizes the first player wins
    COUNT_WON: Question "count-won" = Switch;
    /// What {table} shows, or {pattern} is sought in [default: Grundy values, then who wins]
    OF: Modifier "of" = Choice(&["grundy", "outcome"]);
    /// Start {table} at this heap [default: 0]
    FROM: Modifier "from" = Number("N");
    /// Count the sums of K heaps of these sizes
    HEAP_COUNT: Modifier "heap-count" as "heaps" = Number("K"), renamed_flag;
    /// Count sums that differ only in their order as one
    UNORDERED: Modifier "unordered" = Switch;
    /// Reduce the count modulo M
    MOD: Modifier "mod" = Number("M");
    /// The sizes to count, as text with ranges
    SIZES: Position "sizes" = Text("SIZES"), hidden;
    /// All the moves of one heap
    MOVES: Question "moves" = Number("N"), hidden;
}

/// The options that the divisor game shares with every other heap game.
pub(crate) const SHARED: &[Opt] = &[
    MISERE,
    CONJECTURE,
    LIMIT,
    MAX_MOVES,
    METHOD,
    CHECKPOINT,
    EACH,
    TABLE,
    LOSING,
    PATTERN,
    CLAIM,
    QUOTIENT,
    COUNT_MOVES,
    COUNT_LOST,
    COUNT_WON,
    OF,
    FROM,
    HEAP_COUNT,
    UNORDERED,
    MOD,
    SIZES,
    MOVES,
];

/// Refuses a value of `option` that is below `least`.
#[inline]
pub(super) fn at_least(option: Opt, value: &Int, least: u8) -> Result<()> {
    if *value < least {
        let problem = format!("must be {least} or more, not {}", brief(value));
        return Err(Error::invalid(option, problem));
    }
    Ok(())
}
