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
        (
            START,
            "josephus",
            "ignore_start=1 -v from_zero=1",
            "1 1 1\n",
            "first; and it numbers seats from 0",
        ),
        (RING, "ring", "draw_wins=1", "1\n2\n", "draw as a win"),
        (NIM, "nim", "normal=1", "1 1\n", "misère"),
    ] {
        let found = check(cases, &awk(name, slip), 4);
        assert_eq!(found["input"], input, "{slip}: {found}");
        assert!(found["hint"].as_str().is_some_and(|said| said.contains(hint)), "{slip}: {found}");
    }
}

#[test]
fn right_answers_in_other_words_get_the_flags_that_accept_them() {
    let parity = "--template 'divisor {n}' --for n=1..1000 --cases 30";
    let survivors = "{ for (n = 1; n <= $1; n++) { seat = (seat + $2) % n; all = all \" \" seat + 1 } print all }";
    let order = CIRCLE.replacen("{m}'", "{m} --order'", 1);
    let table = CIRCLE.replacen("{m}'", "{m} --table'", 1);
    for (cases, program, hint) in [
        (parity, r#"{ print $1 % 2 ? "False" : "True" }"#, "--say 'true=True' --say 'false=False'"),
        (
            parity,
            r#"{ print $1 % 2 ? "Bob wins" : "Alice wins" }"#,
            "--say 'true=Alice wins' --say 'false=Bob wins'",
        ),
        (
            parity,
            r#"{ print "With " $1 ": " ($1 % 2 ? "false." : "true.") }"#,
            "--print 'With {n}: {answer}.'",
        ),
        (
            &format!("{parity} --per-file 3"),
            r#"NR > 1 { print "Case " NR - 1 ": " ($1 % 2 ? "false" : "true") }"#,
            "--print 'Case {#}: {answer}'",
        ),
        (
            &format!("{parity} --per-file 3"),
            r#"NR > 1 { print "Case " NR - 1 ": " ($1 % 2 ? "Bob" : "Alice") " wins " $1 }"#,
            "--say 'true=Alice' --say 'false=Bob' --print 'Case {#}: {answer} wins {n}'",
        ),
        (
            CIRCLE,
            r#"{ for (n = 1; n <= $1; n++) seat = (seat + $2) % n; print "Seat " seat " wins" }"#,
            "from 1; and its answer stands among other text, so use --print 'Seat {answer} wins'",
        ),
        (&order, survivors, "survivors"),
        (&table, &survivors.replace("\" \"", "\",\""), "only spaces"),
    ] {
        let program = format!("awk '{program}'");
        let found = check(cases, &program, 4);
        assert!(found["hint"].as_str().is_some_and(|said| said.contains(hint)), "{found}");
        if hint.starts_with("--") {
            check(&format!("{cases} {hint}"), &program, 0);
        }
    }
    assert_eq!(check(parity, "echo Alice", 4)["hint"], Value::Null);
}

#[test]
fn a_general_game_is_checked_and_its_slips_are_named() {
    let pairs = "--for a=0..99 --for b=0..99 --say true=1 --say false=0 --cases 40";
    let golden = |ratio| {
        format!("awk '{{ a = $1 < $2 ? $1 : $2; print int(($1 + $2 - 2 * a) * {ratio}) != a }}'")
    };
    let wythoff = format!("--template 'game wythoff {{a}} {{b}}' {pairs}");
    check(&wythoff, &golden("1.6180339887"), 0);
    check(&wythoff, &golden("1.6"), 4);
    let found = check(&wythoff.replace("{b}'", "{b} --misere'"), &golden("1.6180339887"), 4);
    assert!(found["hint"].as_str().is_some_and(|hint| hint.contains("misère")), "{found}");
}

#[test]
fn a_script_that_cannot_start_is_told_its_interpreter() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("sol.py"), "print(1)").unwrap();
    for (program, advice) in [
        ("sol.py", "-- python3 sol.py"),
        ("./sol.py", "-- python3 ./sol.py"),
        ("'python3 sol.py'", "separate words"),
    ] {
        let outcome = shell(&format!("lastmove check {CIRCLE} -- {program}"), folder.path());
        assert!(outcome.code == Some(1) && outcome.stderr.contains(advice), "{outcome:?}");
    }
}

#[test]
fn several_cases_in_a_file_catch_state_that_is_not_reset() {
    let stale = "awk 'NR > 1 { for (i = 1; i <= $1; i++) seat = (seat + $2) % i + carry; carry = $1 > 9; print seat + 1 }'";
    let found = check(&format!("{CIRCLE} --per-file 8"), stale, 4);
    assert_eq!(found["input"], "2\n10 1\n1 1\n");
    assert_eq!(shell(found["rerun"].as_str().unwrap(), ".".as_ref()).code, Some(4));
}

#[test]
fn one_shape_writes_the_tests_that_batch_reads() {
    let folder = tempfile::tempdir().unwrap();
    let shared = r"--template 'heap nim {v}' --input '{n}\n{v*n}' --say true=A --print '{#}: {answer} {grundy}'";
    for (name, ours, theirs) in [("a", "", "--counted yes"), ("b", "--until 0", "--until 0")] {
        let make = format!(
            "lastmove check {shared} --for n=0..9 --for v=1..99 --per-file 5 --cases 3 {ours}"
        );
        let replay = format!("lastmove check --replay {name} -- lastmove batch {shared} {theirs}");
        let outcome = shell(
            &format!("{make} --save {name} && {replay} && cat {name}/*.out | wc -l"),
            folder.path(),
        );
        assert!(
            outcome.stdout.contains("No difference in 3 tests") && outcome.stdout.ends_with("15\n"),
            "{outcome:?}"
        );
    }
}

#[test]
fn a_folder_can_be_added_to_and_replayed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().display();
    stdout(&format!("check {CIRCLE} --cases 10 --save '{path}'"), "");
    stdout(&format!("check {CIRCLE} --cases 10 --save '{path}' --append"), "");
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    let names: Vec<_> = (1..=20).map(|number| format!("{number:02}.in")).collect();
    assert_eq!(
        names.iter().map(|name| read(name)).collect::<std::collections::HashSet<_>>().len(),
        20
    );
    let is_large =
        |name: &&String| read(name).split(' ').next().unwrap().parse::<u32>().unwrap() >= 37;
    let found = check(&format!("--replay '{path}'"), &awk("josephus", "wrong_from=37"), 4);
    assert_eq!(found["failed"], json!(names.iter().filter(is_large).collect::<Vec<_>>()));
    assert_eq!(check(&format!("--replay '{path}'"), &awk("josephus", "right=1"), 0)["cases"], 20);
    fs::remove_file(folder.path().join("07.out")).unwrap();
    assert!(refusal(&format!("check --replay '{path}' -- cat"), 2).contains("07.in"));
}

#[test]
fn adding_to_a_folder_ends_when_no_new_input_is_left() {
    let folder = tempfile::tempdir().unwrap();
    let cases = "--template 'josephus {n} {m}' --input '{n}' --for n=5 --for m=1..10^18 --cases 3";
    let save = format!("check {cases} --save '{}' --append", folder.path().display());
    stdout(&save, "");
    assert!(stdout(&save, "").contains("Saved 0"));
}

#[test]
fn a_folder_named_as_a_command_leaves_hyphens_alone() {
    let folder = tempfile::tempdir().unwrap();
    shell(&format!("lastmove check {CIRCLE} --cases 1 --save ring --until '-1 -1'"), folder.path());
    assert!(fs::read_to_string(folder.path().join("ring/01.in")).unwrap().ends_with("\n-1 -1\n"));
}

#[cfg(target_os = "linux")]
#[test]
fn inherited_children_are_left_alone_and_a_difference_is_exit_4_unread() {
    let folder = tempfile::tempdir().unwrap();
    let program = "sh -c 'setsid sleep 600 & echo $! > strays; sleep 0.1; exit 1'";
    let inherit =
        format!("sleep 600 >&- 2>&- & echo $! > other; exec lastmove check {CIRCLE} -- {program}");
    assert_eq!(shell(&inherit, folder.path()).code, Some(4));
    let is_ended =
        |file: &str| shell(&format!("kill $(cat {file})"), folder.path()).code != Some(0);
    assert_eq!((is_ended("other"), is_ended("strays")), (false, true));
    let closed = format!(
        "{{ until [ -e go ]; do sleep 0.01; done; lastmove check {CIRCLE} -- true; echo $? >&2; }} | {{ exec <&-; touch go; }}"
    );
    assert_eq!(shell(&closed, folder.path()).stderr, "4\n");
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
fn no_child_outlives_a_timeout_or_a_signal() {
    let program = "sh -c 'sleep 600 & echo $! > a; setsid sleep 600 & echo $! > b; wait'";
    let send =
        |signal| format!("& until [ -s b ]; do sleep 0.05; done; kill -{signal} $!; wait $!");
    let signals = [(600, send("INT"), 130), (600, send("TERM"), 143), (600, send("HUP"), 129)];
    for (timeout, ending, code) in signals.into_iter().chain([(2, String::new(), 4)]) {
        let folder = tempfile::tempdir().unwrap();
        // Under `nohup` the command would inherit an ignored signal, and rightly go on.
        let check = "env --default-signal=HUP lastmove check";
        let line = format!("{check} {CIRCLE} --timeout {timeout} -- {program} {ending}");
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
