//! Long tables that are stopped, and then resumed.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::run::{BINARY, plain, refusal, run, shell};

/// Each heap has more moves than the last, so a long table does not end during a test.
const RULE: &str = "(a, n - a) for a in 1..(n-1)/2; n / 2";

fn start(file: &Path) -> Child {
    let mut command = Command::new(BINARY);
    command.args(["heap", RULE, "--table", "1e6", "--max-work", "1e15", "--format", "bfile"]);
    command
        .arg("--checkpoint")
        .arg(file)
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap()
}

fn saved_heaps(file: &Path) -> u64 {
    let bytes = fs::read(file).unwrap_or_default();
    bytes.get(16..24).map_or(0, |heaps| u64::from_le_bytes(heaps.try_into().unwrap()))
}

fn assert_resumes(file: &Path) {
    let question = format!("heap '{RULE}' --table 1000");
    let resumed = format!("{question} --max-work 9000 --checkpoint {}", file.display());
    assert_eq!(plain(&resumed), plain(&question));
}

#[test]
fn a_table_streams_and_an_interrupt_saves_every_line() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut child = start(file.path());
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(lines.next().unwrap().unwrap(), "0 0");
    shell(&format!("kill -INT {}", child.id()), Path::new("."));
    let last = lines.last().unwrap().unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(2));
    let (heap, _) = last.split_once(' ').unwrap();
    assert!(saved_heaps(file.path()) > heap.parse().unwrap(), "{last}");
    assert_resumes(file.path());
}

#[test]
fn a_killed_run_leaves_a_good_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut child = start(file.path());
    let mut output = child.stdout.take().unwrap();
    std::thread::spawn(move || std::io::copy(&mut output, &mut std::io::sink()));
    while saved_heaps(file.path()) <= 1000 {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(20));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    assert_resumes(file.path());
}

#[test]
fn a_full_disk_leaves_the_last_good_state() {
    let folder = tempfile::tempdir().unwrap();
    let table =
        |last| format!("lastmove heap squares --table {last} --checkpoint table >/dev/null");
    assert_eq!(shell(&table(1000), folder.path()).code, Some(0));
    let before = fs::read(folder.path().join("table")).unwrap();
    let failed = shell(&format!("ulimit -f 4; {}", table(9000)), folder.path());
    assert!(failed.code == Some(1) && failed.stderr.contains("checkpoint 'table'"), "{failed:?}");
    assert_eq!(fs::read(folder.path().join("table")).unwrap(), before);
}

#[test]
fn other_files_are_left_alone() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let question = format!("heap nim 3 --checkpoint {}", file.path().display());
    assert_eq!(run("batch", &question).code, Some(2));
    assert_eq!(fs::read(&file).unwrap(), b"");
    fs::write(&file, "notes").unwrap();
    assert!(refusal(&question, 2).contains("is not a checkpoint"));
    assert_eq!(fs::read(&file).unwrap(), b"notes");
}
