//! The endless sets that a subtraction game may take from.

use std::fmt;

use crate::Result;
use crate::base::budget::Budget;
use crate::lang::arithmetic::{fibonacci, powers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Endless {
    Squares,
    Primes,
    /// 1, 2, 3, 5, 8, …
    Fibs,
    /// From 1, of a base of at least 2.
    Powers(u64),
}

impl Endless {
    /// The members from 1 to `n`, ascending.
    pub(crate) fn up_to(self, n: u64, budget: &Budget) -> Result<Vec<u64>> {
        let until_n = |member: i128| u64::try_from(member).ok().filter(|&member| member <= n);
        Ok(match self {
            Self::Fibs => fibonacci().map_while(until_n).collect(),
            Self::Powers(base) => {
                powers(base.into()).into_iter().flatten().map_while(until_n).collect()
            }
            Self::Squares => {
                let mut squares = budget.allocate("the list of squares", n.isqrt())?;
                squares.extend((1..=n.isqrt()).map(|root| root * root));
                squares
            }
            Self::Primes => {
                // There are fewer than 1.26 n / ln n (Rosser and Schoenfeld), so than 2 n / log2 n.
                let most = (n / u64::from(n.max(2).ilog2())).saturating_mul(2);
                let mut primes = budget.allocate("the list of primes", most)?;
                let all = primal_sieve::Primes::all().map(|prime| prime as u64);
                primes.extend(all.take_while(|&prime| prime <= n));
                primes
            }
        })
    }
}

impl fmt::Display for Endless {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Squares => f.write_str("squares"),
            Self::Primes => f.write_str("primes"),
            Self::Fibs => f.write_str("fibs"),
            Self::Powers(base) => write!(f, "powers({base})"),
        }
    }
}
