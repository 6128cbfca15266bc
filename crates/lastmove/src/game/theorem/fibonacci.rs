//! Whinihan's theorem on Fibonacci nim. It is quadratic in the digits of the heap.

use dashu_int::ops::BitTest;

use super::knowledge::{Listed, Theorem, pair};
use crate::base::budget::Meter;
use crate::game::position::Position;
use crate::{Int, Result};

pub(crate) struct FibonacciNim;

/// Calls `each` with every term of the greedy sum of Fibonacci numbers that makes `n`, the
/// largest first, and with the sum of the terms after it.
fn terms(n: &Int, meter: &mut Meter, mut each: impl FnMut(&Int, &Int)) -> Result<()> {
    let step_work = 20 + n.0.bit_len() as u64 / 32;
    let (mut term, mut next) = (Int::from(1), Int::from(2));
    while next <= *n {
        meter.tick(2 * step_work)?;
        (term, next) = (next.clone(), term + next);
    }
    let mut rest = n.clone();
    while rest > 0 {
        if term <= rest {
            rest = rest - &term;
            each(&term, &rest);
        }
        (term, next) = (next - &term, term);
    }
    Ok(())
}

impl Theorem for FibonacciNim {
    fn statement(&self) -> String {
        "Whinihan's theorem: write the heap as a greedy sum of Fibonacci numbers. The player to \
         move loses exactly when the smallest term is more than may be taken. So a start is lost \
         exactly when the heap is 0 or a Fibonacci number."
            .into()
    }

    fn is_lost(&self, position: &Position, meter: &mut Meter) -> Result<Option<bool>> {
        let ((n, most), mut is_lost) = (pair(position), true);
        terms(n, meter, |term, _| is_lost = term > most)?;
        Ok(Some(is_lost))
    }

    fn winning_moves(&self, position: &Position, room: usize, meter: &mut Meter) -> Result<Listed> {
        let (n, most) = pair(position);
        let mut amounts = Vec::from_iter((n <= most).then(|| n.clone()));
        terms(n, meter, |term, rest| {
            if *rest > 0 && rest <= most && rest * 2 < *term && amounts.len() <= room {
                amounts.push(rest.clone());
            }
        })?;
        Ok((amounts.iter().map(|k| Position::of_numbers([n - k, k * 2])).collect(), false))
    }
}
