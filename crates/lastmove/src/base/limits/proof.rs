//! Limits on proofs of patterns.

super::limit::declare! {
    /// Operations for one attempt to find and prove a pattern from a rule.
    pub(crate) ATTEMPT: "work on a proof" = 10_000_000_000;
    /// States of one automaton in a proof.
    pub(crate) STATES: "states of an automaton" = 4_000_000;
    /// Numbers in a position whose pattern is sought.
    pub(crate) PARTS: "parts in a pattern" = 12;
}
