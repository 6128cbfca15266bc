//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};

/// Property tests with a fixed seed, so that a run means the same on every machine.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(41), failure_persistence: None, ..Config::default() }
}
