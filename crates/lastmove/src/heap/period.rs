//! The least period of a table.
