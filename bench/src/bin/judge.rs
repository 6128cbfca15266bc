//! Judges' files through the whole command, beside contest solutions in C++. It needs `g++`.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use lastmove_bench::command::{lastmove, memory_row, peak_megabytes, start};
use lastmove_bench::{compare, heading, wanted};

const WORDS: [&str; 4] = ["--say", "true=first", "--say", "false=second"];
const QUERIES: [&str; 3] = ["batch", "--template", "josephus {1} 2 --nth {2}"];
const NIM: [&str; 5] = ["batch", "--input", "{n} {v*n}", "--template", "heap nim {v}"];
const COUNTED: [&str; 2] = ["--counted", "yes"];

fn main() {
    heading("Judges' files, beside C++ with unsynchronised streams");
    let mut random = fastrand::Rng::with_seed(41);
    let mut query = |_| {
        let people = random.u64(1..=1_000_000_000);
        format!("{people} {}\n", random.u64(1..=people))
    };
    let queries: String = (0..1_000_000).map(&mut query).collect();
    let mut list = |len: usize| {
        let numbers: Vec<_> = (0..len).map(|_| random.u64(1..=1_000_000_000).to_string()).collect();
        format!("{len}\n{}\n", numbers.join(" "))
    };
    let tests: String = (0..200_000).map(|_| list(10)).collect();
    let (game, row) = (list(2_000_000), list(5_000_000));

    let batch = [&QUERIES[..], &COUNTED].concat();
    race("10^6 Josephus queries", "josephus_queries", &format!("1000000\n{queries}"), &batch);
    let batch = [&NIM[..], &COUNTED, &WORDS].concat();
    race("2·10^5 nim tests of 10 heaps", "nim", &format!("200000\n{tests}"), &batch);
    race("One nim game of 2·10^6 heaps", "nim", &format!("1\n{game}"), &batch);
    race("A row of 5·10^6 numbers", "row", &row, &["row", "--format", "plain"]);

    memory("Memory for 10^6 Josephus queries", &QUERIES, &queries, 1);
    memory("Memory for 10^7 Josephus queries", &QUERIES, &queries, 10);
    memory("Memory for one nim game of 2·10^6 heaps, in a batch", &NIM, &game, 1);
    let alone = ["heap", "nim", "--file", "-", "--format", "plain"];
    memory("Memory for one nim game of 2·10^6 heaps, alone", &alone, &game, 1);
}

fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/contest");
    fs::create_dir_all(&folder).unwrap();
    folder.join(name)
}

/// Both sides read the same file as standard input, and must print the same bytes.
fn race(work: &str, solution: &str, input: &str, arguments: &[&str]) {
    if !wanted(work) {
        return;
    }
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("contest/{solution}.cpp"));
    let built =
        Command::new("g++").arg("-O2").arg(source).arg("-o").arg(scratch(solution)).status();
    assert!(built.is_ok_and(|status| status.success()), "{solution}.cpp did not build");
    fs::write(scratch("input"), input).unwrap();
    let output = |command: &mut Command| {
        let output = command.stdin(File::open(scratch("input")).unwrap()).output().unwrap();
        assert!(output.status.success(), "{work}");
        output.stdout
    };
    let (mut theirs, mut ours) = (Command::new(scratch(solution)), lastmove(arguments));
    compare(work, 2.0, || output(&mut theirs), || output(&mut ours));
    fs::remove_file(scratch("input")).unwrap();
}

/// Sends `input` so many times over, and reads the peak just before the input ends.
fn memory(work: &str, arguments: &[&str], input: &str, times: usize) {
    if !wanted(work) {
        return;
    }
    let mut child = start(&mut lastmove(arguments));
    let (mut stdin, mut stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let reader = std::thread::spawn(move || stdout.read_to_end(&mut Vec::new()));
    (0..times).for_each(|_| stdin.write_all(input.as_bytes()).unwrap());
    let peak = peak_megabytes(&child);
    drop(stdin);
    assert!(child.wait().unwrap().success() && reader.join().unwrap().unwrap() > 0, "{work}");
    peak.into_iter().for_each(|megabytes| memory_row(work, megabytes, 16.0));
}
