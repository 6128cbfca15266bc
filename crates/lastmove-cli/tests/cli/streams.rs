//! Full disks, closed pipes, Ctrl-C and tight memory.

use crate::run::{Outcome, refusal, shell};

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
    for command in
        ["josephus 41 3 >", "batch --template 'divisor {n}' --for n=1 >", "josephus 41 3 --svg"]
    {
        let outcome = in_empty_folder(&format!("lastmove {command} /dev/full"));
        assert!(outcome.code == Some(1) && outcome.stderr.contains("No space"), "{outcome:?}");
    }
}

#[test]
fn a_file_that_cannot_be_finished_leaves_the_old_one() {
    let line = "echo old > a.svg; (trap '' XFSZ; ulimit -f 1; lastmove josephus 41 3 --svg a.svg); echo $?; cat a.svg; ls -A";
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
