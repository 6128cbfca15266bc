//! Holds the pages that have Rust examples, so that `cargo test` runs those.

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../docs/counting-out.md")]
#[doc = include_str!("../../docs/explain-draw-play.md")]
#[doc = include_str!("../../docs/heap-games.md")]
#[doc = include_str!("../../docs/rings-and-rows.md")]
struct Manual;
