//! Limits on searches.

super::limit::declare! {
    /// Moves in the longest line of play that a search follows.
    pub(crate) DEPTH: "moves in a line of play" = 20_000_000;
    /// The size of a gain or a margin in a general game.
    pub(crate) SCORE: "a score" = i64::MAX as u64;
    /// Equal positions in one sum.
    pub(crate) COPIES: "equal positions in a sum" = u64::MAX;
}
