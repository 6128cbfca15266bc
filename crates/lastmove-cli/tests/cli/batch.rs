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
}

const NIM_TESTS: &str = "3\n4\n5 7 2 5\n2\n4 1\n3\n3 5 6\n";

/// The message of a batch that must end with exit code 2.
fn bad_input(flags: &str, input: &str) -> String {
    let outcome = run(&format!("batch {flags}"), input);
    assert_eq!(outcome.code, Some(2), "{flags} on {input:?}: {outcome:?}");
    outcome.stderr
}

#[test]
fn judges_formats_are_read_and_answered_in_their_words() {
    let nim = "--input '{n} {v*n}' --template 'heap nim {v}'";
    for (source, flags, input, expected) in [
        (
            "CSES 1730",
            format!("{nim} --counted yes --say true=first --say false=second"),
            NIM_TESTS,
            "first\nfirst\nsecond\n",
        ),
        (
            "HDU 1849",
            format!("{nim} --until 0 --say 'true=Rabbit Win!'"),
            "2 3\n5 2\n6\n6 0 x",
            "Rabbit Win!\nfalse\n",
        ),
        (
            "AtCoder DP K",
            "--input '{n} {k} {s*n}' --template 'heap take:{s} {k}'".into(),
            "2 5\n2 3",
            "false\n",
        ),
        (
            "pairs",
            "--input '{n} {p*(2*n)}' --template 'row {p}' --print '{#}) {p}: {answer}'".into(),
            "1 4 5",
            "1) 4 5: 5\n",
        ),
        (
            "marks",
            "--input 'n={n}, [{v*n}]' --template 'heap nim {v}'".into(),
            "n=2, [7,7]\nn=1, [10^30]",
            "false\ntrue\n",
        ),
        (
            "HDU 2516",
            "--input '{n}' --template 'game fibonacci-nim {n}' --until 0 --say 'false=Second win'".into(),
            "2\n13\n10000\n0\n",
            "Second win\nSecond win\ntrue\n",
        ),
        (
            "HDU 1851",
            r#"--input '{n} {p*(2*n)}' --template "game '(n, m) -> (n-k, m) for k in 1..m' {p}""#.into(),
            "1\n5 4\n2\n1 1\n2 1\n",
            "false\ntrue\n",
        ),
        (
            "a list as one part",
            "--input '{n} {v*n}' --template 'game chomp [{v}]' --print '{answer} {winner}'".into(),
            "2 2 1\n2 2 2",
            "false second\ntrue first\n",
        ),
        (
            "a list as a setting",
            r#"--input '{n} {v*n}' --template "game '(i=0) -> i+1 gain v[i] if i < len(v)' --set v=[{v}] --margin""#.into(),
            "3 5 -2 1\n1 4",
            "8\n4\n",
        ),
        ("no heaps", nim.into(), "0\n\n１\u{3000}５\n", "false\ntrue\n"),
    ] {
        assert_eq!(stdout(&format!("batch {flags}"), input), expected, "{source}");
    }
}

#[test]
fn input_that_does_not_fit_its_shape_names_the_line() {
    let nim = "--input '{n} {v*n}' --template 'heap nim {v}' --counted yes";
    for (input, message) in [
        (
            "2\n1\n5\n3\n1 2\n",
            "line 5: the input ends inside the case that starts on line 4: v has 2 of 3",
        ),
        ("1\n1\n5\n\n1\n", "line 5: the count says 1, but more follows"),
        ("\n2\n1\n5\n", "line 2: the count says 2, but 1 case follows"),
        ("1\n-1\n5\n", "line 2: the count of v"),
        ("\n", "the input is empty"),
        ("1\n1000000000000000000\n5\n", "ends inside"),
    ] {
        assert!(bad_input(nim, input).contains(message), "{input:?}");
    }
    let endless = format!("1 9999999 {}", "1 ".repeat(300_000));
    assert_eq!(run(&format!("batch {nim} --max-memory 1M --print {{v}}"), endless).code, Some(3));
}

#[test]
fn a_file_whose_cases_are_not_lines_is_refused_with_the_shape_that_reads_it() {
    let lines = "--template 'heap nim {1..}'";
    for (flags, input, advice) in [
        ("--counted yes", NIM_TESTS, "with --input '{n} {v*n}'"),
        ("", NIM_TESTS, "with --counted yes --input '{n} {v*n}'"),
        ("--until 0", "2\n3 5\n1\n7\n0\n", "with --input '{n} {v*n}'"),
        ("--counted yes", "2\n9 2\n1 2\n8 3\n4 5 6\n", "with --input '{n} {m} {v*m}'"),
        ("--counted yes", "3\n2 1 2\n1 5\n", "as in --input '{n} {v*n}'"),
    ] {
        assert!(bad_input(&format!("{lines} {flags}"), input).contains(advice), "{input:?}");
    }
    assert!(bad_input("--counted yes", "2\ndivisor 2").contains("says 2"));
    assert_eq!(stdout(&format!("batch {lines}"), "2\n3 5\n3\n1 1\n"), "true\ntrue\ntrue\nfalse\n");
    assert_eq!(stdout("batch --template 'divisor {1}'", "1\n2\n"), "false\ntrue\n");
}

#[test]
fn fields_are_split_at_any_space_and_at_commas_only_where_they_must_be() {
    let pairs = "41\u{a0}3\n４１\u{3000}３\n41,3\n41，3\n\"41\",\"3\"\n";
    assert_eq!(stdout("batch --template 'josephus {1} {2}'", pairs), "31\n".repeat(5));
    assert_eq!(stdout("batch", "josephus\u{a0}41\u{a0}3"), "31\n");
    assert_eq!(
        stdout("batch --template 'heap take:{1} {2}'", "1,3,4 7\n\"1,3,4\",8"),
        "false\ntrue\n"
    );
    assert_eq!(stdout("batch --template 'heap take:{1} 7'", "1,3,4"), "false\n");
    assert!(bad_input("--template 'josephus {1} {2}'", "41,,3").contains("line 1"));
}

#[test]
fn a_survey_is_a_table_of_its_variables_and_fields() {
    let survey =
        "batch --template 'heap {g} --pattern --limit 200' --for g=nonsense,squares,take:1..2";
    let table = run(&format!("{survey} --format csv"), "").stdout;
    let lines: Vec<_> = table.lines().collect();
    assert!(
        lines[0].starts_with("g,answer,basis,")
            && lines[0].contains(",of,")
            && lines[0].contains(",period,preperiod")
    );
    assert_eq!(lines[1].matches(',').count(), lines[0].matches(',').count(), "{table}");
    assert!(lines[3].contains(",3,0,"), "{table}");
    let steps = "batch --template 'heap take:1,{a} --pattern' --for a=2..4";
    assert_eq!(stdout(&format!("{steps} --print '{{a}}:{{period}}'"), ""), "2:3\n3:2\n4:5\n");
    assert!(
        stdout(&format!("{steps} --print {{period}} --format csv"), "")
            .starts_with("a,answer,period\n2,")
    );
    assert!(run(&format!("{steps} --print {{perod}}"), "").stderr.contains("preperiod"));
    let json = run(
        "batch --template 'josephus {n} {survivor}' --for n=0,41 --for survivor=3 --format json",
        "",
    )
    .stdout;
    let rows: Vec<serde_json::Value> =
        json.lines().map(|row| serde_json::from_str(row).unwrap()).collect();
    assert!(rows[0]["n"] == 0 && rows[0]["error"].is_string(), "{json}");
    assert!(
        rows[1]["n"] == 41 && rows[1]["survivor"] == 31 && rows[1]["input_survivor"] == 3,
        "{json}"
    );
}

#[test]
fn terminal_escapes_in_the_input_are_never_printed_raw() {
    for layout in [
        "--print '{2} {answer}'",
        "--format csv",
        "--input '{n} {who}' --format csv",
        "--input '{n} {who}' --format json",
    ] {
        let template = if layout.contains("--input") { "'divisor {n}'" } else { "'heap {2} {1}'" };
        let template = if layout.contains("--print") { "'divisor {1}'" } else { template };
        let outcome = run(&format!("batch --template {template} {layout}"), "2 \x1b[2J");
        assert!(
            outcome.stdout.contains("[2J") && !(outcome.stdout + &outcome.stderr).contains('\x1b'),
            "{layout}"
        );
    }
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
        "n,m,answer,survivor\n2,1,2,2\n3,1,3,3\n3,2,3,3\n"
    );
    assert_eq!(sweep("--for n=1..3 --for m=1..n-1 --grid --format csv"), "n\\m,1,2\n2,2,\n3,3,3\n");
    assert_eq!(stdout("batch --template 'heap {g} 4 4 1' --for g=nim,0.07", ""), "true\nfalse\n");
}

#[test]
fn b_files_flatten_lists() {
    let command = "batch --template 'josephus {n} 2 --order' --for n=1..2 --format bfile";
    assert_eq!(stdout(command, ""), "1 1\n2 2\n3 1\n");
    assert_eq!(stdout(&format!("{command} --offset 0"), ""), "0 1\n1 2\n2 1\n");
    assert_eq!(stdout("batch --format bfile", "divisor 1..2 --each"), "1 0\n2 1\n");
    assert!(bad_input("--format bfile", "row 1 2 --winner").contains("integers"));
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
    let lines = ["batch", "--template", "josephus {1} {2}"];
    let words = ["batch", "--input", "{n} {m}", "--template", "josephus {n} {m}", "--until", "0 0"];
    for arguments in [&lines[..], &words] {
        let mut command = Command::new(crate::run::BINARY);
        let mut child =
            command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        let send = |text: &str| child.stdin.as_ref().unwrap().write_all(text.as_bytes()).unwrap();
        send("1 ");
        for people in 1..20 {
            // The start of the next question must not hold this answer up.
            send(&format!("1\n\n{} ", people + 1));
            assert_eq!(answers.next().unwrap().unwrap(), people.to_string());
        }
        send("1");
        assert!(child.wait().unwrap().success());
    }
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
        ("--say true=Alice --format json", "--say"),
        ("--template 'divisor {v}' --input '{v*n} {n}'", "--input"),
        ("--svg a.svg", "--svg"),
        ("--offset 0", "--offset"),
    ] {
        assert!(refusal(&format!("batch {flags}"), 2).contains(named), "{flags}");
    }
}

#[test]
fn templates_reach_the_shortcuts_with_the_right_numbers() {
    let edges = [-1, 0, 1, 2, 3, 7, 8, 255, 256, 1000, 1 << 40, (1 << 62) + 1, i64::MAX];
    let small = (1..=9).flat_map(|a| (1..=5).flat_map(move |b| (1..=a).map(move |c| [a, b, c])));
    let large = edges
        .into_iter()
        .flat_map(|a| edges[..10].iter().flat_map(move |&b| [[a, b, a / 2], [a, b, a]]));
    let lines: String = small.chain(large).map(|[a, b, c]| format!("{a} {b} {c}\n")).collect();
    for template in [
        "josephus {1} {2}",
        "josephus {1} {2} --nth {3}",
        "josephus {1} --step 2 --nth {2..}",
        "heap nim {1..}",
        "heap nim {1} 5 {3}",
        "divisor {1..}",
        "row {1..} {2} {1}",
        "row {1..} --margin",
        "row {1..} {3} --winner",
    ] {
        // A lowered limit on work turns the shortcuts off.
        let [quick, general] = ["", "--max-work 2e11"]
            .map(|limit| run(&format!("batch --template '{template}' {limit}"), &lines));
        assert!(quick.stdout == general.stdout && quick.stderr == general.stderr, "{template}");
        assert!(quick.stdout.split_whitespace().count() > 200, "{template}");
    }
}

#[test]
fn a_long_nim_game_is_not_held() {
    let heaps: String = (1..=400_000).map(|heap| format!("{heap} ")).collect();
    let command = "batch --input '{n} {v*n}' --template 'heap nim {v}' --max-memory 1M";
    let cases = ["400000", "400001", "10^30", "-1"].map(|last| format!("400001 {heaps}{last}\n"));
    let outcome = run(command, cases.concat());
    assert_eq!((outcome.stdout.as_str(), outcome.code), ("false\ntrue\ntrue\n\n", Some(2)));
    let alone = "heap nim --file - --format plain --max-memory 1M";
    let large = "100000000000000000000";
    assert_eq!(stdout(alone, format!("{heaps}{large} 400000 {large}")), "false\n");
    assert_eq!(stdout(alone, format!("4 {large} 4")), "true\n");
    assert!(run(alone, "4 -1 4").stderr.contains("line 1, column 3"));
}
