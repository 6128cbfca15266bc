//! The whole command on large input from a pipe.

use std::io::Write;

use lastmove_bench::command::{lastmove, peak_megabytes, start};
use lastmove_bench::{best_time, wanted};

fn main() {
    println!(
        "\n### Large input through the command\n\n| Work | Time | Peak memory |\n|---|--:|--:|"
    );
    let mut random = fastrand::Rng::with_seed(41);
    let mut number = |most: u64| random.u64(1..=most);

    let query = |_| {
        let people = number(1_000_000_000);
        format!("{people} {}\n", number(people))
    };
    let queries: String = (0..100_000).map(query).collect();
    let batch = ["batch", "--template", "josephus {1} 2 --nth {2}"];
    measure("A batch of 10^5 CSES Josephus queries", &batch, &queries, 1);

    let numbers: String = (0..200_000).map(|_| format!("{} ", number(1_000_000_000))).collect();
    measure("A sum of 2·10^5 Kayles heaps", &["heap", "kayles", "--file", "-"], &numbers, 1);
    measure("A row of 10^8 values: 2·10^5 random ones, repeated", &["row"], &numbers, 500);
}

/// Sends `input` so many times over. Memory is read as the input ends, so it is shown only for a
/// long stream, whose work is done by then.
fn measure(work: &str, arguments: &[&str], input: &str, times: usize) {
    if !wanted(work) {
        return;
    }
    let mut command = lastmove(arguments);
    let (time, peak) = best_time(|| {
        let mut child = start(&mut command);
        let (mut stdin, mut stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let reader = std::thread::spawn(move || std::io::copy(&mut stdout, &mut std::io::sink()));
        (0..times).for_each(|_| stdin.write_all(input.as_bytes()).unwrap());
        let peak = peak_megabytes(&child).filter(|_| times > 1);
        drop(stdin);
        assert!(child.wait().unwrap().success() && reader.join().unwrap().unwrap() > 0, "{work}");
        peak
    });
    let peak = peak.map(|megabytes| format!("{megabytes:.1} MB")).unwrap_or_default();
    println!("| {work} | {time:.2?} | {peak} |");
}
