//! Counting out: the Josephus problem and its variants.

mod kernel;
