//! Periods: finding the least one, and proving that it goes on for ever.

pub(crate) mod floyd;
pub(crate) mod least;
pub(crate) mod proof;

#[cfg(test)]
mod tests;
