//! Full disks, closed pipes, Ctrl-C and tight memory.

use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use crate::run::{BINARY, Outcome, refusal, shell};

fn in_empty_folder(line: &str) -> Outcome {
    shell(line, tempfile::tempdir().unwrap().path())
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for command in [
        "josephus 1e8 3 --order --format plain",
        "batch --template 'josephus {n} 1' --for n=3..1e30",
    ] {
        let outcome =
            in_empty_folder(&format!("(lastmove {command}; echo exit $? >&2) | head -c 1"));
        assert_eq!((outcome.stdout.as_str(), outcome.stderr.as_str()), ("3", "exit 0\n"));
    }
}

#[test]
fn a_full_disk_is_an_error() {
    for command in [
        "--help >",
        "josephus 41 3 >",
        "batch --template 'divisor {n}' --for n=1 >",
        "josephus 41 3 --svg",
    ] {
        let outcome = in_empty_folder(&format!("lastmove {command} /dev/full"));
        assert!(outcome.code == Some(1) && outcome.stderr.contains("No space"), "{outcome:?}");
    }
}

#[test]
fn a_file_that_cannot_be_finished_leaves_the_old_one() {
    let line = "echo old > a.svg; for f in a b; do (ulimit -f 1; lastmove josephus 41 3 --svg $f.svg); done; echo $?; cat a.svg; ls -A";
    assert_eq!(in_empty_folder(line).stdout, "1\nold\na.svg\n");
}

#[test]
fn ctrl_c_exits_with_130() {
    let sweep = "lastmove batch --template 'josephus {n} 1' --for n=1..1e30 > out";
    let outcome = in_empty_folder(&format!(
        "{sweep} & until [ -s out ]; do sleep 0.05; done; kill -INT $!; wait $!"
    ));
    assert_eq!((outcome.code, outcome.stderr.as_str()), (Some(130), ""));
}

#[test]
fn a_signal_is_passed_on_so_that_a_loop_stops() {
    for signal in [Signal::INT, Signal::TERM] {
        let mut command = Command::new(BINARY);
        let mut child =
            command.arg("batch").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut questions = child.stdin.take().unwrap();
        writeln!(questions, "divisor 2").unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut [0; 5]).unwrap();
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(signal.as_raw()));
    }
}

#[test]
fn a_picture_harms_no_other_file() {
    let draw = "lastmove josephus 5 2 --format plain --svg";
    let names = "printf 'Al\\nBo\\n' > a; ln a b; lastmove josephus --step 2 --svg b --names";
    for (line, printed) in [
        (format!("{names} a; echo $?; cat a"), "2\nAl\nBo\n"),
        (format!("{names} - < a; echo $?; cat a"), "2\nAl\nBo\n"),
        (format!("echo old > a; chmod -w a; {draw} a; echo $?; cat a"), "1\nold\n"),
        (format!("ln -s b a; {draw} a; readlink a; head -c 4 b"), "3\nb\n<svg"),
        (format!("echo old > a; ln a b; {draw} a; head -c 4 b"), "3\n<svg"),
        (
            format!("ln -s /dev/stdout a; (echo old; {draw} a) > b; head -c 8 b; tail -1 b"),
            "old\n<svg3\n",
        ),
        (format!("echo old > a; {draw} a 2>> a; head -c 8 a"), "3\nold\n<svg"),
    ] {
        assert_eq!(in_empty_folder(&line).stdout, printed, "{line}");
    }
}

#[test]
fn long_work_is_announced_without_a_terminal() {
    let search = "yes '' | lastmove row 2> notes";
    let wait = "until [ -s notes ]; do sleep 0.05; done; kill $!; cat notes";
    let notes = in_empty_folder(&format!("{search} & {wait}")).stdout;
    assert!(notes.contains("is taking long"), "{notes}");
}

#[test]
fn input_counts_against_the_limit_on_memory() {
    for command in [
        "yes Ada | lastmove josephus --names - --step 2",
        "yes Ada | head -n 20000 | lastmove josephus --names - --step 2",
        "yes Ada,1 | lastmove row",
        "lastmove ring 1..5000000",
    ] {
        let outcome = in_empty_folder(&format!("{command} --max-memory 1M"));
        assert!(outcome.code == Some(3) && outcome.stderr.contains("--max-memory"), "{outcome:?}");
    }
}

#[test]
fn tight_memory_gets_a_message_and_no_abort() {
    for command in [
        "lastmove josephus 4e9 1000 --order",
        "lastmove josephus 1e9 3 --method list",
        "lastmove josephus 1e9 3 --nth 1..2e7",
        "lastmove heap 0.16 --table 1e9 --method table --max-work 1e18",
        "yes '1 2' | lastmove ring",
        "yes '1 2' | lastmove heap nim --file -",
    ] {
        let outcome = in_empty_folder(&format!("ulimit -v 150000; {command} > /dev/null"));
        assert!(
            outcome.code == Some(3) && outcome.stderr.contains("limit"),
            "{command}: {outcome:?}"
        );
    }
}

#[test]
fn flags_move_the_limits_on_work_and_memory() {
    assert!(refusal("josephus 1e6 3 --method list --max-memory 1k", 3).contains("--max-memory"));
    assert!(refusal("josephus 1e6 3 --order --max-work 1e3", 3).contains("--max-work"));
    assert!(refusal("josephus 41 3 --threads 0", 2).contains("--threads"));
}
