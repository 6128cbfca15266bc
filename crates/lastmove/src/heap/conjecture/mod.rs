//! Short descriptions that fit a table.
