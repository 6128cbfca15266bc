//! `ring` and `row`.

use serde_json::json;

use crate::run::{json, plain, refusal, run, stdout};

#[test]
fn every_question_has_its_flag() {
    let answers = ["", "--totals", "--winner", "--margin", "--openings", "--line"];
    assert_eq!(
        answers.map(|flag| plain(&format!("row 1 5 233 7 {flag}"))),
        ["234", "234 12", "first", "222", "222 -222", "1 2 3 4"]
    );
    assert!(refusal("row 1 2 --totals --line", 2).contains("--line"));
}

#[test]
fn the_set_up_flags_reach_the_game() {
    assert_eq!(plain("ring 4 10 5 2 9 8 1 7"), "5");
    assert_eq!(plain("ring 4 10 5 2 9 8 1 7 --method table"), "5");
    assert_eq!(plain("ring 4 10 5 2 9 8 1 7 --opponent cooperative"), "8");
    assert_eq!(plain("ring 2 8 1 10 9 --score sum --opponent greedy --totals"), "18 12");
    for method in ["auto", "table", "fuse"] {
        assert_eq!(plain(&format!("row 1 5 233 7 --score odd --totals --method {method}")), "2 2");
    }
}

#[test]
fn negative_numbers_are_values() {
    assert_eq!(plain("row -3 -1 -2 --totals"), "-5 -1");
    assert_eq!(plain("ring -9223372036854775808 --score sum --margin"), i64::MIN.to_string());
    assert_eq!(json("ring -3 2 --openings")["margins"], json!([1, -1]));
}

#[test]
fn contest_input_is_read_as_it_is() {
    // COCI, "Ivana", and CSES, "Removal Game".
    assert_eq!(stdout("ring --format plain", "8\n4 10 5 2 9 8 1 7\n"), "5\n");
    assert_eq!(stdout("row --format plain", "4\n4 5 1 3\n"), "8\n");
    let miscounted = run("row", "5\n4 5 1 3\n");
    assert_eq!((miscounted.code, miscounted.stdout.as_str()), (Some(2), ""));
}

#[test]
fn a_row_streams_for_every_question_but_the_line() {
    let input: String = (0..200_000_u64).map(|at| format!("{} ", at * at % 1009)).collect();
    for question in ["", "--totals", "--winner", "--margin", "--openings"] {
        let tight = stdout(&format!("row {question} --max-memory 100K"), &input);
        assert_eq!(tight, stdout(&format!("row {question}"), &input));
    }
    assert_eq!(run("row --line --max-memory 100K", &input).code, Some(3));
}

#[test]
fn refusals_name_the_argument_or_the_limit() {
    assert!(refusal("ring 1 two", 2).contains("VALUE"));
    assert!(refusal("row 2^63", 2).contains("64-bit"));
    assert!(refusal("ring 1 2 --method fuse --opponent greedy", 2).contains("--method"));
    let long = refusal("ring 0..1e6 --opponent cooperative", 3);
    assert!(long.contains("1,000,000") && long.contains("--opponent perfect"), "{long}");
    for command in ["ring", "row"] {
        refusal(command, 2);
    }
}
