//! Closures for sets: their members, and whether a number is one.

use std::sync::Arc;

use super::code::{Number, Sequence};
use super::env::{Env, Trouble};
use crate::base::divisors::{divisors, factoring_work, is_prime};
use crate::lang::arithmetic::{self, Fault};
use crate::lang::syntax::{Family, Run};
use crate::lang::token::Span;

pub(super) fn in_runs(item: Number, runs: Arc<[Run]>) -> Number {
    Number::call(move |env| {
        let item = item.of(env);
        let run = runs.get(runs.partition_point(|run| run.1 < item));
        run.is_some_and(|run| run.0 <= item).into()
    })
}

pub(super) fn in_ranges(item: Number, ranges: Vec<(Number, Number)>) -> Number {
    Number::call(move |env| {
        let item = item.of(env);
        ranges.iter().any(|(first, last)| (first.of(env)..=last.of(env)).contains(&item)).into()
    })
}

pub(super) fn members(family: Family, of: Number, span: Span) -> Sequence {
    Box::new(move |env| {
        let of = of.of(env);
        let start = env.items.len();
        if let Err(fault) = append(family, of, env, &span) {
            env.fail::<()>(&span, Trouble::Arithmetic(fault));
        }
        env.since(start)
    })
}

fn append(family: Family, of: i128, env: &mut Env, span: &Span) -> Result<(), Fault> {
    let largest = env.largest().max(0);
    let within = |member: &i128| *member <= largest;
    match family {
        Family::Divisors if of < 1 => {}
        Family::Divisors => {
            let of = u64::try_from(of).map_err(|_| Fault::TooLargeToFactor)?;
            env.work += factoring_work(of);
            env.items.extend(divisors(of).into_iter().map(i128::from));
        }
        Family::Digits => env.items.extend(arithmetic::digits(of)),
        Family::Powers => env.items.extend(arithmetic::powers(of)?.take_while(within)),
        Family::Fibs => env.items.extend(arithmetic::fibonacci().take_while(within)),
        Family::Squares if env.has_room(largest.isqrt() as u128, span) => {
            env.items.extend((1..=largest.isqrt()).map(|root| root * root));
        }
        // Fewer than one number in ten is prime at the sizes that matter here.
        Family::Primes if env.has_room(largest as u128 / 10, span) => {
            let mut next = env.primes.last().map_or(2, |last| last + 1);
            while env.primes.last().is_none_or(within) {
                env.work += 30;
                env.primes.extend(is_prime(next as u64).then_some(next));
                next += 1;
            }
            env.items.extend_from_slice(&env.primes[..env.primes.partition_point(within)]);
        }
        Family::Squares | Family::Primes => {}
    }
    Ok(())
}
