//! Rings and rows, against the interval recurrence as a compiler vectorises it.

use std::cell::LazyCell;
use std::time::Duration;

use lastmove::Control;
use lastmove::pick::{Method, Opponent, Pick, PickBuilder, RowStream, Score};
use lastmove_bench::{best_time, compare, heading, row, wanted};

/// A name, and the number in seat `at` of `n`.
type RingShape = (&'static str, fn(at: i64, n: i64) -> i64);

const SHAPES: [RingShape; 6] = [
    ("random", |at, _| random_at(at) % 10_000),
    ("sorted", |at, _| at),
    // Odd on one slope and even on the other, so that play changes ends on every move.
    ("valley", |at, n| (4 * at - 2 * n + 1).abs()),
    ("mountain", |at, n| -(4 * at - 2 * n + 1).abs()),
    ("saw-tooth", |at, _| at % 1000),
    ("near-valley", |at, n| (4 * at - 2 * n).abs() + random_at(at) % 6),
];

fn main() {
    perfect_rings();
    other_opponents();
    rows_and_lines();
}

fn perfect_rings() {
    heading("All openings of a ring under perfect play, on one thread");
    let random = ring(SHAPES[0], 100_000);
    compare(
        "random ring of 10^5, against the recurrence",
        100.0,
        || recurrence(&random, Opponent::Perfect),
        || margins(alone(&random)),
    );
    compare(
        "random ring of 10^5, against our own `table`",
        1.0,
        || margins(alone(&random).method(Method::Table)),
        || margins(alone(&random)),
    );
    // The recurrence takes the same time for every shape.
    let baseline =
        LazyCell::new(|| best_time(|| recurrence(&ring(SHAPES[0], 200_000), Opponent::Perfect)).0);
    for shape in SHAPES {
        let work = format!("{} ring of 10^6, against the recurrence on 2·10^5", shape.0);
        if wanted(&work) {
            row(&work, *baseline, fusing_time(shape, 1_000_000), 1.0);
        }
    }

    println!("\n| Growth | 10^5 numbers | 10^6 numbers | Ratio | At most |\n|---|--:|--:|--:|--:|");
    for shape in SHAPES.into_iter().filter(|shape| wanted(&format!("growth {}", shape.0))) {
        let (small, large) = (fusing_time(shape, 100_000), fusing_time(shape, 1_000_000));
        let (name, ratio) = (shape.0, large.as_secs_f64() / small.as_secs_f64());
        let most = if name == "random" { 15.0 } else { 20.0 };
        let verdict = if ratio > most { ", missed" } else { "" };
        println!("| {name} ring | {small:.2?} | {large:.2?} | {ratio:.1}× | {most}×{verdict} |");
    }
}

fn other_opponents() {
    heading("All openings of a ring of 10^5, odd score, against the recurrence on one thread");
    let values = ring(SHAPES[0], 100_000);
    let points: Vec<i64> = values.iter().map(|&value| Score::Odd.points(value)).collect();
    for opponent in [Opponent::Cooperative, Opponent::Greedy] {
        let baseline = LazyCell::new(|| best_time(|| recurrence(&points, opponent)));
        for (cores, threads, target) in [("all cores", 0, 3.0), ("one thread", 1, 1.0)] {
            let work = format!("{opponent} opponent, {cores}");
            if wanted(&work) {
                let game = || Pick::ring(values.iter().copied()).opponent(opponent);
                let (ours, got) =
                    best_time(|| margins(game().control(Control::new().threads(threads))));
                assert!(got == baseline.1, "{work}: the results differ");
                row(&work, baseline.0, ours, target);
            }
        }
    }
}

fn rows_and_lines() {
    println!("\n### Rows and lines under perfect play\n\n| Work | lastmove |\n|---|--:|");
    let work = "streamed row of 10^8 (Project Euler 477), with making the numbers";
    if wanted(work) {
        let (time, first) = best_time(|| {
            let control = Control::new().max_memory(1_000_000);
            let (mut row, mut value) = (RowStream::new(Score::Sum).control(control), 0_u64);
            for _ in 0..100_000_000 {
                row.push(value as i64).unwrap();
                value = (value * value + 45) % 1_000_000_007;
            }
            row.totals().unwrap().first
        });
        assert_eq!(first, 25_044_905_874_565_165);
        println!("| {work} | {time:.2?} |");
    }
    for shape in [SHAPES[0], SHAPES[2]] {
        let work = format!("best line of a {} ring of a million, on one thread", shape.0);
        if wanted(&work) {
            let values = ring(shape, 1_000_000);
            let (time, _) = best_time(|| alone(&values).build().unwrap().line().unwrap());
            println!("| {work} | {time:.2?} |");
        }
    }
}

fn random_at(at: i64) -> i64 {
    fastrand::Rng::with_seed(at as u64).i64(0..)
}

fn ring((_, number): RingShape, n: i64) -> Vec<i64> {
    (0..n).map(|at| number(at, n)).collect()
}

fn alone(values: &[i64]) -> PickBuilder {
    Pick::ring(values.iter().copied()).score(Score::Sum).control(Control::new().threads(1))
}

fn margins(builder: PickBuilder) -> Vec<i128> {
    builder.build().unwrap().openings().unwrap().margins().to_vec()
}

fn fusing_time(shape: RingShape, n: i64) -> Duration {
    let values = ring(shape, n);
    best_time(|| alone(&values).build().unwrap().openings().unwrap()).0
}

/// The baseline: two rolling rows of 32-bit cells on one thread, with AVX2 where there is any.
fn recurrence(points: &[i64], opponent: Opponent) -> Vec<i128> {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2(points: &[i64], opponent: Opponent) -> Vec<i128> {
            rolling_rows(points, opponent)
        }
        // SAFETY: AVX2 was just detected.
        return unsafe { with_avx2(points, opponent) };
    }
    rolling_rows(points, opponent)
}

/// A cell is what the first player collects from a stretch, so most replies read no points.
#[inline(always)]
fn rolling_rows(points: &[i64], opponent: Opponent) -> Vec<i128> {
    let n = points.len();
    let twice: Vec<i32> = points.iter().chain(points).map(|&points| points as i32).collect();
    let (mut old, mut new) = (vec![0_i32; n + 1], vec![0_i32; n + 1]);
    for len in 1..n {
        let (left, right) = (&twice[..n], &twice[len - 1..][..n]);
        let (no_left, no_right, cells) = (&old[1..][..n], &old[..n], &mut new[..n]);
        macro_rules! fill {
            (|$i:ident| $cell:expr) => {
                for $i in 0..n {
                    cells[$i] = $cell;
                }
            };
        }
        match opponent {
            _ if (n - len).is_multiple_of(2) => {
                fill!(|i| (left[i] + no_left[i]).max(right[i] + no_right[i]))
            }
            Opponent::Perfect => fill!(|i| no_left[i].min(no_right[i])),
            Opponent::Cooperative => fill!(|i| no_left[i].max(no_right[i])),
            _ => fill!(|i| std::hint::select_unpredictable(
                left[i] >= right[i],
                no_left[i],
                no_right[i]
            )),
        }
        new[n] = new[0];
        std::mem::swap(&mut old, &mut new);
    }
    let total: i128 = points.iter().map(|&points| i128::from(points)).sum();
    (0..n).map(|seat| 2 * i128::from(twice[seat] + old[seat + 1]) - total).collect()
}
