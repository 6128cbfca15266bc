//! What needs every family at once.

pub(crate) mod commands;
#[cfg(test)]
mod tests;
