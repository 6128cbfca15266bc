//! Games that take an amount from a set.
