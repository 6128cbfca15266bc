//! Times two ways to do the same work in one run, and prints the ratio as a Markdown row.
//!
//! Each binary takes words as arguments, and then runs only the rows whose name holds one.

pub mod command;

use std::fmt::Debug;
use std::hint::black_box;
use std::time::{Duration, Instant};

/// Starts a table.
pub fn heading(title: &str) {
    println!(
        "\n### {title}\n\n| Work | Baseline | lastmove | Ratio | Target |\n|---|--:|--:|--:|--:|"
    );
}

/// Whether the arguments ask for the row called `work`.
pub fn wanted(work: &str) -> bool {
    std::env::args().len() == 1 || std::env::args().skip(1).any(|word| work.contains(&word))
}

/// The best time of up to five runs, and their result. Runs stop after two seconds in all.
pub fn best_time<R>(mut run: impl FnMut() -> R) -> (Duration, R) {
    let started = Instant::now();
    let mut result = black_box(run());
    let mut best = started.elapsed();
    for _ in 1..5 {
        if started.elapsed() > Duration::from_secs(2) {
            break;
        }
        let again = Instant::now();
        let next = black_box(run());
        best = best.min(again.elapsed());
        result = next;
    }
    (best, result)
}

/// Times both sides and prints their row. Panics if their results differ.
pub fn compare<R: PartialEq + Debug>(
    work: &str,
    target: f64,
    baseline: impl FnMut() -> R,
    ours: impl FnMut() -> R,
) {
    if wanted(work) {
        let (baseline, expected) = best_time(baseline);
        let (ours, got) = best_time(ours);
        assert!(got == expected, "{work}: the results differ");
        row(work, baseline, ours, target);
    }
}

/// Prints a row, marked if `ours` is not `target` times as fast as `baseline`.
pub fn row(work: &str, baseline: Duration, ours: Duration, target: f64) {
    let ratio = baseline.as_secs_f64() / ours.as_secs_f64();
    let verdict = if ratio < target { ", missed" } else { "" };
    println!("| {work} | {baseline:.2?} | {ours:.2?} | {ratio:.1}× | {target}×{verdict} |");
}
