//! Runs and measures the `lastmove` command.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

/// The program that `LASTMOVE` names, or else a fresh release build, with these arguments.
pub fn lastmove(arguments: &[&str]) -> Command {
    let mut command = Command::new(std::env::var_os("LASTMOVE").map_or_else(build, PathBuf::from));
    command.args(arguments);
    command
}

fn build() -> PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let mut build = Command::new(env!("CARGO"));
    build.args(["build", "--quiet", "--release", "-p", "lastmove-cli", "--target-dir", "target"]);
    assert!(build.current_dir(root).status().unwrap().success(), "the command did not build");
    root.join("target/release/lastmove")
}

/// Starts a program with pipes to and from it.
pub fn start(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
}

/// The peak resident memory so far, as Linux reports it while the process lives.
pub fn peak_megabytes(child: &Child) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.replace("kB", "").trim().parse::<f64>().ok()? * 1024.0 / 1e6)
}

/// Prints a row for an amount of memory, marked if it is not below the target.
pub fn memory_row(work: &str, megabytes: f64, target: f64) {
    let verdict = if megabytes < target { "" } else { ", missed" };
    println!("| {work} | | {megabytes:.1} MB | | {target} MB{verdict} |");
}
