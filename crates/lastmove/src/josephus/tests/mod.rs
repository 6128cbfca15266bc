//! Every method, set-up and question against literal play.

mod literal;

mod large;
mod mistakes;
mod published;
mod refusals;
mod searches;
mod variants;

use super::Seats;
use crate::{Int, Result};

fn words(seats: Result<Seats>) -> Vec<u64> {
    small(seats.and_then(Seats::into_vec))
}

fn small(numbers: Result<Vec<Int>>) -> Vec<u64> {
    numbers.unwrap().iter().map(|number| number.to_u64().unwrap()).collect()
}

fn number(text: &str) -> Int {
    text.parse().unwrap()
}
