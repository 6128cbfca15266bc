//! Limits on rings and rows.

super::limit::declare! {
    /// Numbers in a ring or row that is held whole. A row under perfect play can be streamed
    /// instead, at any length.
    pub(crate) HELD: "numbers held" = 200_000_000;
    /// Numbers in a ring or row for the quadratic `table` method, which cooperative and greedy
    /// opponents need. Numbers so far apart that totals pass 32 bits reach the limit on work
    /// sooner.
    pub(crate) TABLE: "numbers for the interval table" = 1_000_000;
    /// Numbers in a ring or row up to which `text` and JSON also count, unasked, the openings that
    /// win if the opponent may err. Past it, ask with `--opponent cooperative`.
    pub(crate) BOTH_COUNTS: "numbers for both counts" = 20_000;
}
