//! Rules on the general compiled path, beside loops written by hand for each game.

use lastmove::Heap;
use lastmove_bench::{compare, heading};

/// The divisor game, spelt so that it is not recognised as the built-in one.
const DIVISOR_GAME: &str = "n - d for d in divisors(n) if not d == n";

/// A ratio of 0.33 is within 3× of the loop.
const TARGET: f64 = 0.33;

fn main() {
    heading("Rules, against a loop written for the one game");
    compare(
        "divisor game to 10^7",
        TARGET,
        || divisor_game(10_000_000),
        || by_rule(DIVISOR_GAME, 10_000_000),
    );
    compare(
        "split unequally or halve, to 2·10^4",
        0.5,
        || split_or_halve(20_000),
        || by_rule("(a, n - a) for a in 1..(n-1)/2; n / 2", 20_000),
    );
}

fn by_rule(rule: &str, last: u64) -> Vec<u32> {
    let table = Heap::new(rule).and_then(|game| game.table(last)).expect("the rule is a game");
    table.iter().map(|value| value as u32).collect()
}

/// A segmented sieve lists each heap's pairs of divisors, and a word holds the values reached.
fn divisor_game(last: usize) -> Vec<u32> {
    const SEGMENT: usize = 2048;
    let mut values = vec![0_u8; last + 1];
    let mut pairs = vec![Vec::<(u32, u32)>::new(); SEGMENT];
    for first in (2..=last).step_by(SEGMENT) {
        let end = (first + SEGMENT).min(last + 1);
        for d in 2..=(end - 1).isqrt() {
            let mut q = first.div_ceil(d).max(d);
            while d * q < end {
                pairs[d * q - first].push((d as u32, q as u32));
                q += 1;
            }
        }
        for (n, pairs) in (first..end).zip(&mut pairs) {
            let mut reached = 1_u64 << values[n - 1];
            for (d, q) in pairs.drain(..) {
                reached |= 1 << values[n - d as usize] | 1 << values[n - q as usize];
            }
            values[n] = reached.trailing_ones() as u8;
        }
    }
    values.into_iter().map(u32::from).collect()
}

fn split_or_halve(last: usize) -> Vec<u32> {
    let mut values = vec![0_u32; last + 1];
    let mut reached = vec![0; (last + 1).next_power_of_two()];
    for n in 1..=last {
        for a in 1..n.div_ceil(2) {
            reached[(values[a] ^ values[n - a]) as usize] = n;
        }
        reached[values[n / 2] as usize] = n;
        values[n] = reached.iter().take_while(|&&stamp| stamp == n).count() as u32;
    }
    values
}
