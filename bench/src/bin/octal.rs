//! Octal games beside the best method of the crate `ogs`, and subtract-a-square beside a plain mex.
//!
//! `ogs` runs in `octal-peer`, which this program builds for the native processor. Its methods
//! race on each game, and one that falls behind the best so far is stopped. Both sides' values
//! are compared. Our time is the whole command's, and the peer's leaves out its start and its
//! printing. The peer takes minutes on 0.6 and 0.376: arguments choose the rows to run.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use lastmove::heap::Method;
use lastmove::{Control, Heap};
use lastmove_bench::command::lastmove;
use lastmove_bench::{best_time, compare, heading, row, wanted};

const SPARSE_GAMES: [(&str, u64); 5] = [
    ("0.16", 509_623),
    ("0.56", 653_570),
    ("0.127", 93_167),
    ("0.6", 1 << 20),
    ("0.376", 2_000_000),
];
const DENSE_GAME: (&str, u64) = ("0.007", 50_000);
const RARE_VALUE_METHODS: [&str; 4] = ["rc-static", "rc2-static", "rc", "rc2"];

fn main() {
    let peer = build_peer();
    heading("Octal games, against the best method of ogs 0.0.6");
    let races = SPARSE_GAMES.into_iter().filter_map(|game| race(&peer, game, &RARE_VALUE_METHODS));
    let ratios: Vec<_> = races.collect();
    if ratios.len() == SPARSE_GAMES.len() {
        for (side, threads) in ["all cores", "one thread"].into_iter().enumerate() {
            let product: f64 = ratios.iter().map(|ratio| ratio[side]).product();
            let mean = product.powf(1.0 / ratios.len() as f64);
            let verdict = if mean < 10.0 { ", missed" } else { "" };
            println!("| Geometric mean, {threads} | | | {mean:.1}× | 10×{verdict} |");
        }
    }
    race(&peer, DENSE_GAME, &[&["naive"][..], &RARE_VALUE_METHODS].concat());

    heading("Subtraction games, against a plain mex");
    let heaps = 1_000_001;
    compare("squares to 10^6", 2.0, || plain_squares(heaps), || table("squares", heaps as u64, 1));
}

/// Prints the rows of one game, and gives our speed-up on all cores and on one thread.
fn race(peer: &Path, (code, heaps): (&str, u64), methods: &[&str]) -> Option<[f64; 2]> {
    let work = format!("{code}, {heaps} values");
    if !wanted(&work) {
        return None;
    }
    let (mut best, mut winner, mut expected) = (Duration::from_secs(3600), "", Vec::new());
    // A quick game gets several tries, as our side does.
    for (attempt, method) in methods.repeat(2).into_iter().enumerate() {
        if attempt >= methods.len() && best > Duration::from_secs(1) {
            break;
        }
        if let Some((time, values)) = run_peer(peer, method, code, heaps, best) {
            (best, winner, expected) = (time, method, values);
        }
    }
    Some([("all cores", None), ("one thread", Some("--threads=1"))].map(|(label, threads)| {
        let last = (heaps - 1).to_string();
        let mut command = lastmove(&["heap", code, "--table", &last, "--method", "table"]);
        command.args(["--format", "plain"]).args(threads);
        let (ours, text) = best_time(|| printed(&mut command));
        let values: Vec<u32> = text.split_whitespace().map(|it| it.parse().unwrap()).collect();
        assert!(values == expected, "{work}: the values differ");
        row(&format!("{work}, {label} (ogs: {winner})"), best, ours, 4.0);
        best.as_secs_f64() / ours.as_secs_f64()
    }))
}

fn printed(command: &mut Command) -> String {
    let output = command.output().expect("the command starts");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The first `heaps` values, each worked out: no period is used.
fn table(game: &str, heaps: u64, threads: usize) -> Vec<u32> {
    let control = Control::new().threads(threads);
    let game = Heap::builder(game).method(Method::Table).control(control).build().unwrap();
    game.table(heaps - 1).unwrap().iter().map(|value| value as u32).collect()
}

fn plain_squares(heaps: usize) -> Vec<u32> {
    let mut values = vec![0_u16; heaps];
    let mut last_seen = vec![0; heaps.isqrt() + 2];
    for heap in 1..heaps {
        for root in 1..heap.isqrt() + 1 {
            last_seen[usize::from(values[heap - root * root])] = heap as u32;
        }
        values[heap] = last_seen.iter().take_while(|&&last| last == heap as u32).count() as u16;
    }
    values.into_iter().map(u32::from).collect()
}

fn build_peer() -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("octal-peer");
    let status = Command::new(env!("CARGO"))
        .args(["build", "--release", "--quiet", "--locked", "--target-dir", "target"])
        .current_dir(&folder)
        .env("RUSTFLAGS", "-C target-cpu=native")
        .status();
    assert!(status.expect("cargo starts").success(), "the peer did not build");
    folder.join("target/release/octal-peer")
}

/// The peer's time and values, unless it took longer than `patience`.
fn run_peer(
    peer: &Path,
    method: &str,
    code: &str,
    heaps: u64,
    patience: Duration,
) -> Option<(Duration, Vec<u32>)> {
    let arguments = [method, code, &heaps.to_string(), &patience.as_nanos().to_string()];
    let output = Command::new(peer).args(arguments).output().expect("the peer starts");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let text = String::from_utf8(output.stdout).unwrap();
    let mut lines = text.lines();
    let time = Duration::from_nanos(lines.next()?.parse().unwrap());
    Some((time, lines.map(|line| line.parse().unwrap()).collect()))
}
