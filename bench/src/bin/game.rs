//! General games from the rule as text, against a loop written for that one game.

use lastmove::Game;
use lastmove::game::{Part, Winner};
use lastmove_bench::{compare, heading};

const START: [Part; 0] = [];
/// The geometric mean of the four rows is to be at least this.
const TARGET: f64 = 0.33;

fn main() {
    heading("General games, on one thread");
    let mut random = fastrand::Rng::with_seed(1);
    let row: Vec<i32> = (0..4000).map(|_| random.i32(1..=1000)).collect();
    let rule = "(l=0, r=len(v)-1) -> (l+1, r) gain sum(v[l+1:r+1]) if l < r; \
        (l, r-1) gain sum(v[l:r]) if l < r";
    compare(
        "take either end of 4,000 numbers",
        TARGET,
        || either_end(&row).into(),
        || Game::builder(rule).set("v", format!("{row:?}")).build().unwrap().margin(START).unwrap(),
    );

    let rule = "(used=0, left=299) -> lose if left <= 0 and used > 0; \
        (used | 1 << k, max(left-k, 0)) for k in 1..24 if (used >> k) % 2 == 0";
    compare(
        "unused numbers of 1 to 24, up to 299",
        TARGET,
        || reaches(0, 299, &mut vec![0; 1 << 24]),
        || Game::new(rule).unwrap().winner(START).unwrap() == Winner::First,
    );

    let rule = "(a, b) -> (a-k, b) for k in 1..a; (a, b-k) for k in 1..b; (a-k, b-k) for k in 1..min(a, b)";
    compare(
        "Wythoff's Grundy values, 1,000 × 1,000",
        TARGET,
        || wythoff(1000),
        || {
            let table = Game::new(rule).unwrap().table("0..999 0..999").unwrap();
            table.into_iter().map(|value| value.unwrap() as u16).collect()
        },
    );

    let rule = "(x, y, z) -> (x - k*(m%2), y - k*(m/2%2), z - k*(m/4)) for m in 1..7 for k in 1..max(x, y, z)";
    compare(
        "three heaps to 600, summed over the lost positions",
        TARGET,
        || three_heaps(601),
        || {
            let sum = Game::new(rule).unwrap().sum_lost("x+y+z", "0..600 0..600 0..600").unwrap();
            sum.to_u64().unwrap()
        },
    );
}

/// Memoised recursion on a dense array, with prefix sums.
fn either_end(row: &[i32]) -> i32 {
    fn margin(l: usize, r: usize, sums: &[i32], known: &mut [i32]) -> i32 {
        let place = l * (sums.len() - 1) + r;
        if l < r && known[place] == 0 {
            let left = sums[r + 1] - sums[l + 1] - margin(l + 1, r, sums, known);
            known[place] = left.max(sums[r] - sums[l] - margin(l, r - 1, sums, known));
        }
        known[place]
    }
    let mut sums = vec![0];
    row.iter().for_each(|number| sums.push(sums[sums.len() - 1] + number));
    // With positive numbers no margin is 0, so zeroed memory can mean "unknown".
    margin(0, row.len() - 1, &sums, &mut vec![0; row.len().pow(2)])
}

/// Memoised recursion that stops at the first winning move.
fn reaches(used: usize, left: i32, known: &mut [u8]) -> bool {
    if known[used] == 0 {
        let mut unused = (0..24).rev().filter(|k| used >> k & 1 == 0);
        let wins = unused.any(|k| k + 1 >= left || !reaches(used | 1 << k, left - k - 1, known));
        known[used] = 1 + u8::from(wins);
    }
    known[used] == 2
}

/// A plain mex over all moves.
fn wythoff(side: usize) -> Vec<u16> {
    let (mut values, mut seen) = (vec![0_u16; side * side], vec![usize::MAX; 3 * side]);
    for place in 0..values.len() {
        let (a, b) = (place / side, place % side);
        for (count, stride) in [(a, side), (b, 1), (a.min(b), side + 1)] {
            (1..=count).for_each(|k| seen[usize::from(values[place - k * stride])] = place);
        }
        values[place] = seen.iter().position(|&stamp| stamp != place).unwrap() as u16;
    }
    values
}

/// One flag per line of moves.
fn three_heaps(side: usize) -> u64 {
    let wide = 2 * side;
    let (mut flags, mut sum) = ([(); 7].map(|()| vec![false; wide * wide]), 0);
    for x in 0..side {
        for y in 0..side {
            for z in 0..side {
                let lines = [
                    (x, y),
                    (x, z),
                    (y, z),
                    (side + x - y, z),
                    (y, side + z - x),
                    (x, side + z - y),
                    (side + y - x, side + z - x),
                ];
                let lines = lines.map(|(row, column)| row * wide + column);
                if !flags.iter().zip(lines).any(|(flags, line)| flags[line]) {
                    flags.iter_mut().zip(lines).for_each(|(flags, line)| flags[line] = true);
                    sum += (x + y + z) as u64;
                    break;
                }
            }
        }
    }
    sum
}
