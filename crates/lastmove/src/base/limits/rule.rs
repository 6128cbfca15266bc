//! Limits on the rule language.

super::limit::declare! {
    /// Bytes in a rule. A long set of numbers fits in `--set`.
    pub(crate) RULE_LENGTH: "rule length" = 10_000;
    /// Bytes in the value of one `--set`.
    pub(crate) SETTING_LENGTH: "setting length" = 2_000_000;
    /// Brackets and operations inside one another in a rule, and the `for` and `if` of one kind of
    /// move. `a + b + c` is two deep.
    pub(crate) RULE_NESTING: "nesting in a rule" = 64;
    /// Values that one `for` of a rule takes for one heap, over all turns of the loops around it.
    pub(crate) LOOP_LENGTH: "loop length" = 200_000_000;
    /// Heaps that one move of a rule lists. `[a] * k` lists one.
    pub(crate) MOVE_LENGTH: "move length" = 1_000_000;
    /// Bits of a number that is factored or tested for being prime, in a rule or a conjecture.
    pub(crate) FACTORED_BITS: "bits to factor" = 64;
}
