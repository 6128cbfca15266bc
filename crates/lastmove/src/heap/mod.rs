//! Heap games: a move replaces one heap by smaller ones.

mod conjecture;
mod divisors;
mod octal;
mod period;
mod rule;
mod subtraction;
mod values;
