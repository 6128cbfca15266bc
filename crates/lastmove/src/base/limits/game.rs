//! Limits on general games.

super::limit::declare! {
    /// Bits of a number in a position that is searched. Theorems and proofs take any size.
    pub(crate) NUMBER_BITS: "bits of a searched number" = 127;
    /// Items in the lists that a general rule builds at one time, or in a typed position.
    pub(crate) LIST_ITEMS: "items in a rule's lists" = 10_000_000;
    /// Positions in one table of a general game's search.
    pub(crate) STORED: "stored positions" = 4_000_000_000;
    /// Positions in the line of a best game.
    pub(crate) LINE_LENGTH: "positions in a line" = 2_000_000;
}
