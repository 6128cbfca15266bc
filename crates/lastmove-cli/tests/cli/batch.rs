use crate::run::{plain, refusal, run, stdout};

#[test]
fn a_bad_line_loses_no_other_and_sets_the_exit_code() {
    let lines = "# comment\njosephus 41 3\n\njosephus 1e18 1e17\nheap 'n-k for k in {1,3}' 4\nring 'x\nring\nrow 1 5 2 --svg a.svg\ndivisor 2";
    let outcome = run("batch", lines);
    assert_eq!((outcome.stdout.as_str(), outcome.code), ("31\n\nfalse\n\n\n\ntrue\n", Some(3)));
    let places: Vec<_> = outcome.stderr.lines().map(|line| &line[..14]).collect();
    assert_eq!(places, ["error: line 4:", "error: line 6:", "error: line 7:", "error: line 8:"]);
    let json = run("batch --format json", lines).stdout;
    let objects: Vec<serde_json::Value> =
        json.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((&objects[0]["survivor"], &objects[1]["line"]), (&31.into(), &4.into()));
    assert!(objects.len() == 7 && objects[1]["error"].is_string());
}

#[test]
fn judge_files_are_read_with_any_line_end_and_encoding() {
    let command = "batch --counted yes --until '0 0' --template 'josephus {1} 2 --nth {2}' --print 'Case {#}: {answer} of {1}'";
    let expected = "Case 1: 6 of 7\nCase 2: 1107 of 1337\n";
    for end in ["\n", "\r\n", "\r"] {
        let file = ["\u{feff}2", "7 3", "", "1337\t1313", "0  0", "rubbish"].join(end);
        assert_eq!(stdout(command, &file), expected);
        assert_eq!(
            stdout(command, file.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()),
            expected
        );
    }
    assert_eq!(stdout("batch --template 'row {2..}'", "4 4 5 1 3\n2 -1 -2"), "8\n-1\n");
    assert!(run("batch --template 'josephus {1} {2}'", "1\n7 3").stderr.contains("--counted"));
    assert!(run("batch --counted yes", "2\ndivisor 2").stderr.contains("says 2"));
}

#[test]
fn sweeps_run_the_last_variable_fastest() {
    let sweep = |rest: &str| stdout(&format!("batch --template 'josephus {{n}} {{m}}' {rest}"), "");
    assert_eq!(sweep("--for n=5,41 --for m=2..3"), "3\n4\n19\n31\n");
    assert_eq!(
        sweep("--for n=5,41 --for m=2..3 --grid"),
        "n\\m   2   3\n  5   3   4\n 41  19  31\n"
    );
    assert_eq!(
        sweep("--for n=1..3 --for m=1..n-1 --format csv"),
        "n,m,answer\n2,1,2\n3,1,3\n3,2,3\n"
    );
    assert_eq!(sweep("--for n=1..3 --for m=1..n-1 --grid --format csv"), "n\\m,1,2\n2,2,\n3,3,3\n");
    assert_eq!(stdout("batch --template 'heap {g} 4 4 1' --for g=nim,0.07", ""), "true\nfalse\n");
}

#[test]
fn b_files_flatten_lists() {
    let command = "batch --template 'josephus {n} 2 --order' --for n=1..2 --format bfile";
    assert_eq!(stdout(command, ""), "1 1\n2 2\n3 1\n");
    assert_eq!(stdout(&format!("{command} --offset 0"), ""), "0 1\n1 2\n2 1\n");
    assert_eq!(stdout("heap nim --table 1 --format bfile", ""), "0 0\n1 1\n");
    assert_eq!(stdout("josephus 2 3 --table --format bfile", ""), "1 1\n2 2\n");
}

#[test]
fn order_and_long_answers_do_not_depend_on_the_threads() {
    let question = |index: u32| match index % 1000 {
        500 => "josephus 400000 3 --order".into(),
        _ => format!("josephus {index} 1"),
    };
    let order = plain("josephus 400000 3 --order");
    let answer = |index: u32| if index % 1000 == 500 { order.clone() } else { index.to_string() };
    let lines: String = (1..3000).map(|index| question(index) + "\n").collect();
    let expected: String = (1..3000).map(|index| answer(index) + "\n").collect();
    for threads in [1, 2, 7] {
        assert!(
            stdout(&format!("batch --threads {threads}"), &lines) == expected,
            "{threads} threads"
        );
    }
}

#[test]
fn each_answer_comes_before_the_next_question_is_sent() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Command, Stdio};
    let mut child = Command::new(crate::run::BINARY)
        .arg("batch")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for people in 1..20 {
        writeln!(child.stdin.as_ref().unwrap(), "josephus {people} 1\n").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), people.to_string());
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn flags_that_do_not_fit_are_refused() {
    refusal("batch --template 'josephus {n} {m}' --for n=1..1e9 --for m=1..1e9 --grid", 3);
    for (flags, named) in [
        ("--template 'josephus {n} {k}' --for n=1", "{k}"),
        ("--template 'josephus {n} 2' --for n=1 --grid", "--grid"),
        ("--template 'josephus {n} 2' --for n=9..1", "--for n"),
        ("--template 'josephus {n} 2' --for n=1,000", "1_000"),
        ("--print x --format json", "--print"),
        ("--svg a.svg", "--svg"),
        ("--offset 0", "--offset"),
    ] {
        assert!(refusal(&format!("batch {flags}"), 2).contains(named), "{flags}");
    }
}
