//! The reasoning behind an answer.
