//! Every route against literal play.

mod checkpoints;
mod counts;
mod huge;
mod misere;
mod patterns;
mod proved;
mod published;
mod refusals;
mod sieve;
mod small;

use std::collections::{BTreeSet, HashMap};

use super::{Heap, Solution};
use crate::Int;

type Moves = Box<dyn Fn(u64) -> Vec<Vec<u64>> + Send + Sync>;

/// A game played out literally, with no theory.
struct Literal {
    moves: Moves,
    misere: bool,
    known: HashMap<Vec<u64>, bool>,
}

impl Literal {
    fn new(moves: Moves, misere: bool) -> Self {
        Self { moves, misere, known: HashMap::new() }
    }

    fn moves(&self, heap: u64) -> BTreeSet<Vec<u64>> {
        let moves = if heap == 0 { Vec::new() } else { (self.moves)(heap) };
        moves.into_iter().map(tidy).collect()
    }

    fn grundy(&self, last: u64) -> Vec<u64> {
        let mut values: Vec<u64> = Vec::new();
        for heap in 0..=last {
            let value = |to: &Vec<u64>| to.iter().fold(0, |sum, &it| sum ^ values[it as usize]);
            let options: BTreeSet<_> = self.moves(heap).iter().map(value).collect();
            values.push((0..).find(|value| !options.contains(value)).unwrap());
        }
        values
    }

    fn wins(&mut self, heaps: &[u64]) -> bool {
        let heaps = tidy(heaps.to_vec());
        if let Some(&wins) = self.known.get(&heaps) {
            return wins;
        }
        let stuck = heaps.iter().all(|&heap| self.moves(heap).is_empty());
        let wins = if stuck { self.misere } else { !self.winning_moves(&heaps).is_empty() };
        self.known.insert(heaps, wins);
        wins
    }

    fn winning_moves(&mut self, heaps: &[u64]) -> Vec<(usize, Vec<u64>)> {
        let mut winning = Vec::new();
        for (index, &heap) in heaps.iter().enumerate() {
            for to in self.moves(heap) {
                if !self.wins(&[&heaps[..index], &to, &heaps[index + 1..]].concat()) {
                    winning.push((index + 1, to));
                }
            }
        }
        winning
    }
}

fn tidy(mut heaps: Vec<u64>) -> Vec<u64> {
    heaps.retain(|&heap| heap > 0);
    heaps.sort_unstable();
    heaps
}

fn take(amounts: impl IntoIterator<Item = u64>) -> Moves {
    let amounts: Vec<_> = amounts.into_iter().collect();
    Box::new(move |n| amounts.iter().filter_map(|&k| Some(vec![n.checked_sub(k)?])).collect())
}

fn octal(code: &str) -> Moves {
    let digits: Vec<_> = code.chars().filter_map(|digit| digit.to_digit(8)).collect();
    Box::new(move |n| {
        let mut moves = Vec::new();
        for (rest, digit) in (0..=n).rev().zip(&digits) {
            moves.extend((digit & if rest == 0 { 1 } else { 2 } != 0).then(|| vec![rest]));
            moves.extend((1..rest).filter(|_| digit & 4 != 0).map(|a| vec![a, rest - a]));
        }
        moves
    })
}

fn divisors(n: u64) -> impl Iterator<Item = u64> {
    (1..=n).filter(move |&d| n.is_multiple_of(d))
}

/// Games of every kind, each with its moves written out by hand.
fn games() -> Vec<(&'static str, Moves)> {
    vec![
        ("nim", take(1..2000)),
        ("lasker", Box::new(|n| (0..n).flat_map(|a| [vec![a], vec![a, (n - a) % n]]).collect())),
        ("divisor", Box::new(|n| divisors(n).filter(|&d| d < n).map(|d| vec![n - d]).collect())),
        ("take:1..3", take(1..=3)),
        ("take:3..7", take(3..=7)),
        ("take:4", take([4])),
        ("take:1,3,4", take([1, 3, 4])),
        ("take:7,2,4", take([2, 4, 7])),
        ("squares", take((1..50).map(|k| k * k))),
        ("take:powers(3)", take((0..8).map(|k| 3_u64.pow(k)))),
        ("kayles", octal("0.77")),
        ("dawson-chess", octal("0.137")),
        ("4.3", octal("4.3")),
        ("0.123", octal("0.123")),
        ("grundy", Box::new(|n| (1..n).filter(|a| 2 * a < n).map(|a| vec![a, n - a]).collect())),
        ("n - 1; n / 2", Box::new(|n| vec![vec![n - 1], vec![n / 2]])),
        (
            "d for d in divisors(n) if 1 < d < n",
            Box::new(|n| divisors(n).filter(|&d| 1 < d && d < n).map(|d| vec![d]).collect()),
        ),
        (
            "[n / k] * k for k in divisors(n) if k > 1",
            Box::new(|n| divisors(n).skip(1).map(|k| vec![n / k; k as usize]).collect()),
        ),
        ("(n / 2, n / 3); n - 2 if n > 2", {
            Box::new(|n| {
                [vec![n / 2, n / 3]].into_iter().chain((n > 2).then(|| vec![n - 2])).collect()
            })
        }),
    ]
}

fn narrow(heaps: &[Int]) -> Vec<u64> {
    heaps.iter().map(|heap| heap.to_u64().unwrap()).collect()
}

fn listed(solution: &Solution) -> Vec<(usize, Vec<u64>)> {
    solution.winning_moves().iter().map(|it| (it.heap(), narrow(it.to()))).collect()
}

fn game(text: &str) -> Heap {
    Heap::new(text).unwrap()
}

fn int(text: &str) -> Int {
    text.parse().unwrap()
}
