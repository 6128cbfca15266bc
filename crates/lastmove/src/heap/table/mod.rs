//! The table of the values of all heaps from 0 up.

pub(crate) mod bitmap;
pub(crate) mod checkpoint;
pub(crate) mod filler;
pub(crate) mod forecast;
pub(crate) mod growth;
pub(crate) mod values;

#[cfg(test)]
mod tests;
