//! Limits on counting out.

super::limit::declare! {
    /// People in a circle that is held in memory. A fixed step, `--across` and `--zigzag` need no
    /// circle to answer for single turns and seats, unless the direction flips.
    pub(crate) CIRCLE: "people in a stored circle" = 4_294_967_295;
    /// Turns that `--method recursive` follows, one call inside another.
    pub(crate) RECURSION: "recursion depth" = 10_000;
    /// People counted out by `--steps primes` or `--steps composites`.
    pub(crate) SIEVED: "people under prime or composite steps" = 200_000_000;
    /// People in a search by `--step-removing`, or by `--step-saving` with `--flip-every`.
    pub(crate) SEARCHED: "people in a step search" = 1_000_000_000_000_000_000;
}
