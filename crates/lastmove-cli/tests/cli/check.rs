use std::fs;

use serde_json::{Value, json};

use crate::run::{refusal, run, shell, stdout};

const CIRCLE: &str = "--template 'josephus {n} {m}' --input '{n} {m}' --for n=1..50 --for m=1..50";
const START: &str =
    "--template 'josephus {n} {m} --start {s}' --for n=1..50 --for m=1..50 --for s=1..n";
const RING: &str = r"--template 'ring {v}' --input '{n}\n{v}' --for n=1..9 --for 'v=[1..1000]*n'";
const NIM: &str = "--template 'heap nim {a} {b} --misere' --for a=1..99 --for b=1..99 --say true=Alice --say false=Bob";

fn awk(name: &str, slip: &str) -> String {
    format!("awk -v {slip} -f '{}/tests/programs/{name}.awk'", env!("CARGO_MANIFEST_DIR"))
}

fn check(cases: &str, program: &str, code: i32) -> Value {
    let outcome = run(&format!("check {cases} --format json -- {program}"), "");
    assert_eq!(outcome.code, Some(code), "{outcome:?}");
    serde_json::from_str(&outcome.stdout).unwrap()
}

#[test]
fn right_programs_pass_and_are_never_called_correct() {
    for (cases, name) in [(CIRCLE, "josephus"), (START, "josephus"), (RING, "ring"), (NIM, "nim")] {
        let text = stdout(&format!("check {cases} --cases 60 -- {}", awk(name, "right=1")), "");
        assert!(text.starts_with("No difference in 60 cases. That is no proof"), "{text}");
    }
}

#[test]
fn each_slip_is_caught_shrunk_and_named() {
    for (cases, name, slip, input, hint) in [
        (CIRCLE, "josephus", "from_zero=1", "1 1\n", "seats from 0"),
        (CIRCLE, "josephus", "step_error=1", "2 1\n", "one person too many"),
        (CIRCLE, "josephus", "step_error=-1", "2 1\n", "one person too few"),
        (START, "josephus", "ignore_start=1", "2 1 2\n", "start seat"),
        (RING, "ring", "draw_wins=1", "1\n2\n", "draw as a win"),
        (NIM, "nim", "normal=1", "1 1\n", "misère"),
    ] {
        let found = check(cases, &awk(name, slip), 4);
        assert_eq!(found["input"], input, "{slip}: {found}");
        assert!(found["hint"].as_str().is_some_and(|said| said.contains(hint)), "{slip}: {found}");
    }
}

#[test]
fn a_wrong_opponent_is_named_on_a_short_ring_of_small_numbers() {
    for slip in ["cooperative", "greedy"] {
        let found = check(RING, &awk("ring", &format!("{slip}=1")), 4);
        let values: Vec<_> = found["input"].as_str().unwrap().split_whitespace().skip(1).collect();
        assert!(
            values.len() <= 6 && values.iter().all(|value| ["1", "2"].contains(value)),
            "{found}"
        );
        assert!(found["hint"].as_str().is_some_and(|said| said.contains(slip)), "{found}");
    }
}

#[test]
fn an_unknown_fault_shrinks_to_its_edge_with_no_hint_and_can_be_run_again() {
    let found = check(CIRCLE, &awk("josephus", "wrong_from=37"), 4);
    let fields = ["input", "expected", "got", "hint"].map(|field| found[field].clone());
    assert_eq!(fields, [json!("37 1\n"), json!("37"), json!("38"), Value::Null]);
    let again = shell(found["rerun"].as_str().unwrap(), ".".as_ref());
    assert!(
        again.stdout.starts_with("Wrong answer on case 1.") && again.stdout.contains("  37 1\n")
    );
}

#[test]
fn crashes_timeouts_and_floods_are_findings() {
    for (program, finding) in [
        ("sh -c 'echo 1; exit 7'", "crash"),
        ("sh -c 'kill -SEGV $$'", "crash"),
        ("yes", "endless-output"),
    ] {
        let found = check(CIRCLE, program, 4);
        assert_eq!((&found["finding"], &found["input"]), (&json!(finding), &json!("1 1\n")));
    }
    assert_eq!(check(&format!("{CIRCLE} --timeout 0.1"), "sleep 60", 4)["finding"], "timeout");
    assert!(refusal(&format!("check {CIRCLE} -- ./no-such-program"), 1).contains("cannot run"));
}

#[cfg(target_os = "linux")]
#[test]
fn no_child_outlives_a_timeout_or_ctrl_c() {
    let program = "sh -c 'sleep 600 & echo $! > a; setsid sleep 600 & echo $! > b; wait'";
    let interrupt = "& until [ -s b ]; do sleep 0.05; done; kill -INT $!; wait $!";
    for (timeout, ending, code) in [(2, "", 4), (600, interrupt, 130)] {
        let folder = tempfile::tempdir().unwrap();
        let line = format!("lastmove check {CIRCLE} --timeout {timeout} -- {program} {ending}");
        assert_eq!(shell(&line, folder.path()).code, Some(code));
        for file in ["a", "b"] {
            let pid = fs::read_to_string(folder.path().join(file)).unwrap();
            assert!(fs::metadata(format!("/proc/{}", pid.trim())).is_err(), "{file} is running");
        }
    }
}

#[test]
fn saved_tests_are_right_repeatable_and_never_replaced_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let save = format!("check {RING} --cases 90 --save '{}'", folder.path().display());
    let read = |name: String| fs::read_to_string(folder.path().join(name)).unwrap();
    let inputs = || (1..=90).map(|number| read(format!("{number:02}.in"))).collect::<Vec<_>>();
    stdout(&save, "");
    let first = inputs();
    assert_eq!((first[0].as_str(), read("01.out".into()).as_str()), ("1\n1\n", "1\n"));
    assert_eq!(stdout("ring --format plain", &first[89]), read("90.out".into()));
    let lists: Vec<Vec<u32>> = first
        .iter()
        .map(|text| text.split_whitespace().skip(1).flat_map(str::parse).collect())
        .collect();
    assert!(lists.contains(&vec![1000; 9]));
    assert!(lists.iter().any(|list| list.len() > 5 && list.is_sorted_by(|a, b| a < b)));
    assert!(refusal(&format!("{save} --seed 2"), 1).contains("--overwrite"));
    stdout(&format!("{save} --overwrite"), "");
    assert_eq!(inputs(), first);
    stdout(&format!("{save} --overwrite --seed 2"), "");
    assert_ne!(inputs(), first);
}

#[test]
fn small_ranges_are_tried_in_full_and_bad_ones_refused() {
    let program = awk("josephus", "right=1");
    let found = check("--template 'josephus {n} {m}' --for n=1..4 --for m=1..n-1", &program, 0);
    assert_eq!(found["cases"], 6);
    assert!(refusal("check --template 'josephus {n} 0' --for n=1..4 -- cat", 2).contains("STEP"));
    assert!(refusal("check --template 'ring {v}' --for 'v=[1..9]' -- cat", 2).contains("*n"));
    assert!(
        refusal("check --template 'josephus {v} 2' --for n=1..3 --for 'v=[1]*n' -- echo 1", 2)
            .contains("--template")
    );
    let passwords = "--template 'josephus {n} 2 --own {v}' --for n=1..5 --for 'v=[1..9]*n'";
    assert_eq!(check(passwords, "echo 1", 4)["finding"], "wrong-answer");
    refusal("check --template 'ring {v}' --for 'v=[1..9]*1e9' -- cat", 3);
}
