//! Answers as text, plain, JSON and CSV.
