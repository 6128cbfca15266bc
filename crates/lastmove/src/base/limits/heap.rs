//! Limits on heap games.

super::limit::declare! {
    /// The last heap of the table in which a pattern is sought. The table ends sooner where it
    /// would take minutes, by a count of work. `--limit` changes it.
    pub(crate) PATTERN_TABLE: "the table for a pattern" = 5_000_000;
    /// Positions that a search holds, settled or waiting.
    pub(crate) POSITIONS: "positions in a search" = 4_000_000;
    /// A heap whose moves are worked out one by one, and an amount in a `take:` list. Theorems and
    /// proved periods answer for heaps of any size.
    pub(crate) HEAP_SIZE: "heap size" = u64::MAX;
    /// Moves in one list. A list that is cut short says so. `--max-moves` changes it.
    pub(crate) LISTED_MOVES: "listed moves" = 1_000;
    /// Operations spent on one list of moves. Past it the list says that there may be more.
    pub(crate) LISTING_WORK: "work on a list of moves" = 1_000_000_000;
    /// Heaps that one move may leave and still be written out in a list of moves.
    pub(crate) HEAPS_IN_MOVE: "heaps in a listed move" = 1_000_000;
    /// Bits of an exact count of sums, judged from the number of heaps and of sizes. `--mod`
    /// avoids it.
    pub(crate) COUNT_BITS: "bits of a count" = 10_000_000;
}
