//! What needs every family at once.

#[cfg(test)]
mod tests;
