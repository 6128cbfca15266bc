//! A table of Grundy values in as few bytes as they need.
