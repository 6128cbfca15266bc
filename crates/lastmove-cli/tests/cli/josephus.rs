//! The `josephus` command.

use serde_json::json;

use crate::run::{json, plain, refusal, run, stdout};

#[test]
fn every_flag_reaches_the_game() {
    for (line, answer) in [
        ("41 3", "31"),
        ("41 --step 3 --zero-based", "30"),
        ("10 --skip 2 --start 4", "7"),
        ("10 3 --reverse", "8"),
        ("10 3 --order", "3 6 9 2 7 1 8 5 10 4"),
        ("7 2 --nth 3,1..2", "6 2 4"),
        ("41 3 --last 2", "16 31"),
        ("10 3 --remaining 3", "4 5 10"),
        ("41 3 --when 16", "40"),
        ("10 3 --table", "1 2 2 1 4 1 4 7 1 4"),
        ("10 3 --order --repeat 2", "9 1 10 6 8 3 5 7 4 2"),
        ("7 2 --cycles", "6"),
        ("7 2 --orbit 1", "3"),
        ("17 --first-out 1 --step-saving 13", "7"),
        ("6 --step-removing 4..6", "5"),
        ("9 --step-removing 3,4,6,7", "none"),
        ("8 3 --flip-every 1 --order", "3 8 4 7 5 6 1 2"),
        ("6 --steps primes", "4"),
        ("4 --steps -2,1 --order", "4 1 2 3"),
        ("3 2 --own -1,-1,1 --order", "2 1 3"),
        ("4 --own 8,2,4,2 --holder counter --order", "4 2 1 3"),
        ("5 --across", "2"),
        ("9 --zigzag", "6"),
        ("8 --zigzag --keep-first", "3"),
        ("41 3 --method dp", "31"),
        ("41 3 --method matrix", "31"),
        ("2^100+5 2", "11"),
        ("2^64 2 --last 2", "9223372036854775809 1"),
    ] {
        assert_eq!(plain(&format!("josephus {line}")), answer, "{line}");
    }
}

#[test]
fn json_has_the_promised_fields() {
    for (line, answer) in [
        ("41 3", json!({"survivor": 31})),
        ("2^60-1 2", json!({"survivor": "1152921504606846975"})),
        ("2^60 2 --last 2", json!({"seats": ["576460752303423489", 1]})),
        ("3 2 --order", json!({"seats": [2, 1, 3]})),
        ("7 2 --nth 3", json!({"seats": [6], "turns": [3]})),
        ("41 3 --when 16", json!({"seats": [16], "turns": [40]})),
        ("7 2 --cycles", json!({"period": 6, "cycle_lengths": [1, 1, 2, 3]})),
        ("7 2 --orbit 1", json!({"period": 3})),
        ("9 --step-removing 3,4,6,7", json!({"step": null})),
    ] {
        assert_eq!(json(&format!("josephus {line}")), answer, "{line}");
    }
}

#[test]
fn csv_has_a_row_per_item() {
    let csv = |line| stdout(&format!("josephus {line} --format csv"), "");
    assert_eq!(csv("41 3"), "survivor\n31\n");
    assert_eq!(csv("41 3 --last 2"), "turn,seat\n40,16\n41,31\n");
    assert_eq!(csv("41 3 --when 16"), "seat,turn\n16,40\n");
    assert_eq!(csv("2 3 --table"), "people,seat\n1,1\n2,2\n");
    assert_eq!(csv("3 2 --cycles"), "period,cycle_length\n2,1\n2,2\n");
}

#[test]
fn names_stand_in_for_seats() {
    let names = "name\nAnn Lee\n=Bo\n刘洋\nAnn Lee\n";
    let ask = |line: &str| run(&format!("josephus --names - --step 3 {line}"), names);
    assert_eq!(ask("--order --format plain").stdout, "刘洋\n=Bo\nAnn Lee\nAnn Lee\n");
    assert_eq!(
        ask("--start-name 刘洋 --format json").stdout,
        "{\"survivor\":3,\"names\":[\"刘洋\"]}\n"
    );
    assert_eq!(ask("--nth 2 --format csv").stdout, "turn,seat,name\n2,2,'=Bo\n");
    assert_eq!(ask("--when-name =Bo --when-name 刘洋 --format plain").stdout, "2 1\n");
    assert!(ask("").stdout.starts_with("Ann Lee (seat 1) survives.\n"));
    for line in
        ["--when-name 'Ann Lee'", "--start-name 'Ann Lee'", "--when-name Cy", "--table", "4"]
    {
        assert_eq!(ask(line).code, Some(2), "{line}");
    }
}

#[test]
fn bad_input_names_its_argument() {
    for (line, argument) in [
        ("", "N: "),
        ("0 3", "N: "),
        ("-4 3", "N: "),
        ("ten 3", "N: "),
        ("10", "STEP: "),
        ("10 0", "STEP: "),
        ("10 3 --step 3", "--step"),
        ("10 3 --start 11", "--start: "),
        ("10 3 --nth 0", "--nth: "),
        ("10 3 --when -1", "--when: "),
        ("10 3 --order --table", "--table: "),
        ("10 3 --repeat 2", "--repeat: "),
        ("10 3 --table --start 2", "--table: "),
        ("10 --steps fibs", "--steps: "),
        ("10 3 --step-saving 1", "--step-saving: "),
        ("10 3 --when-name Kim", "--when-name: "),
    ] {
        let message = refusal(&format!("josephus {line}"), 2);
        assert!(message.contains(argument), "{line}: {message}");
    }
}

#[test]
fn hopeless_work_names_its_limit() {
    for line in [
        "1e18 1e17",
        "1e15 3 --method list",
        "1e15 --method list",
        "9^9^9 2",
        "1e15 3 --order",
        "1e5 3 --method recursive",
    ] {
        let message = refusal(&format!("josephus {line}"), 3);
        assert!(message.contains("the limit on"), "{line}: {message}");
    }
}
