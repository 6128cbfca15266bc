//! The `heap` and `divisor` commands.

use serde_json::json;

use crate::run::{json, plain, refusal, stdout};

#[test]
fn plain_answers_are_bare() {
    let answers = [
        ("divisor 2", "true"),
        ("divisor 10^100+1", "false"),
        ("divisor 2 6", "false"),
        ("divisor 1..4 --each --method table", "false true false true"),
        ("divisor --table 8", "0 0 1 0 2 0 1 0 3"),
        ("heap divisor 0", "false"),
        ("heap nim 1 1 --misere", "true"),
        ("heap .77 --table 5", "0 1 2 3 1 4"),
        ("heap take:1..3 --losing 9 --misere", "1 5 9"),
        ("heap 'n-k for k in S' 5 --set 'S={2,3}'", "false"),
        ("heap kayles --table 11 --from 9", "4 2 6"),
        ("heap kayles --misere --table 4 --of outcome", "1 0 1 1 0"),
        ("heap 0.75 --misere --quotient", "8"),
        ("heap nim 5 7 9 --count-moves", "1"),
        ("divisor 1..10^14 --count-lost", "50000000000000"),
        ("heap nim 1..2,7 2..3 --heaps 2 --count-won --unordered --mod 4", "2"),
    ];
    for (line, answer) in answers {
        assert_eq!(plain(line), answer, "{line}");
    }
}

#[test]
fn json_has_the_promised_fields() {
    let moves = json!([{"heap": 1, "to": [1, 1]}]);
    let solution = json!({
        "first_wins": true, "grundy": 3, "basis": "computed", "winning_moves": moves, "more_moves": false
    });
    assert_eq!(json("heap kayles 3"), solution);
    assert_eq!(json("heap nim 2^60 1")["grundy"], "1152921504606846977");
    assert_eq!(json("heap nim 2 --misere")["grundy"], json!(null));
    assert_eq!(json("heap nim --table 2")["values"], json!([0, 1, 2]));
    assert_eq!(json("heap squares --losing 6")["heaps"], json!([0, 2, 5]));
    assert_eq!(json("divisor 3 4 --each")["first_wins"], json!([false, true]));
    let pattern = json("heap lasker --pattern");
    let fields = ["basis", "of", "period", "preperiod", "saltus"].map(|name| pattern[name].clone());
    assert_eq!(json!(fields), json!(["proved", "grundy", 4, 1, 4]));
}

#[test]
fn a_quotient_has_the_promised_fields() {
    let found = json("heap take:1..2 --misere --quotient --limit 20");
    let fields =
        ["order", "losing_elements", "generators", "relations", "basis", "period", "preperiod"];
    let expected = json!([6, 2, ["a", "b"], ["a^2 = 1", "b^3 = b"], "proved", 3, 0]);
    assert_eq!(json!(fields.map(|name| found[name].clone())), expected);
    assert_eq!(found["elements"].as_array().unwrap().len(), 21);
}

#[test]
fn text_does_not_mislead() {
    // On a board of six cells the second player wins, though heap 6 is won.
    let board = stdout("heap treblecross 6", "");
    assert!(board.starts_with("The first player wins"), "{board}");
    assert!(board.ends_with("6 cells, which is heap 8, the second player wins.\n"), "{board}");
    let officers = stdout("heap officers --pattern --limit 3000", "");
    assert!(officers.contains("): no period was found in the Grundy"), "{officers}");
    for most in [999, 1000] {
        let listed = stdout(&format!("heap nim {} --max-moves {most}", "1 ".repeat(15)), "");
        assert_eq!(listed.matches("1 -> 0").count(), 15);
    }
}

#[test]
fn tables_carry_their_own_indexes() {
    assert_eq!(stdout("heap kayles --table 1 --format csv", ""), "heap,grundy\n0,0\n1,1\n");
    assert_eq!(stdout("heap kayles --table 1 --format bfile", ""), "0 0\n1 1\n");
}

#[test]
fn heaps_come_from_a_file() {
    assert_eq!(stdout("heap nim --file - --format plain", "3\n3 5 6\n"), "false\n");
}

#[test]
fn every_listed_name_is_a_game() {
    for name in plain("heap --list").lines() {
        assert_eq!(plain(&format!("heap {name} 0")), "false");
    }
}

#[test]
fn bad_input_and_limits_have_their_exit_codes() {
    let refusals = [
        ("divisor 0", 2, "N: must be 1 or more"),
        ("divisor", 2, "N: give one or more"),
        ("heap nim -3", 2, "HEAP: must be 0 or more"),
        ("heap nim 3 --table 4", 2, "--table"),
        ("heap nim --table 4 --losing 4", 2, "--losing"),
        ("heap nim 3 --of outcome", 2, "--pattern"),
        ("heap nim 3 --heaps 2", 2, "--heaps: it goes only with --count-lost or --count-won"),
        ("heap nim 3 --count-lost --mod 0", 2, "--mod: must be 1 or more"),
        ("heap nim 1..9 --count-lost --heaps 10^12", 3, "--mod"),
        ("heap nim --quotient", 2, "--misere"),
        ("heap nim --table 3 --from 4", 2, "--from"),
        ("heap nim --table 4 --misere", 2, "no Grundy values"),
        ("heap 'n-k for k in S' 3 --set S", 2, "NAME=VALUE"),
        ("heap 'n-d for d in divsors(n)' 3", 2, "divisors"),
        ("heap grundy 10^100", 3, "--conjecture"),
        ("divisor 10^18 --method table", 3, "--method auto"),
    ];
    for (line, code, words) in refusals {
        let message = refusal(line, code);
        assert!(message.contains(words), "{line}: {message}");
    }
}

#[test]
fn a_wide_interval_has_its_pattern_and_explanation() {
    for (game, period) in [("take:1..10^9", 1_000_000_001), ("take:3..10^15", 10_u64.pow(15) + 3)] {
        let pattern = json(&format!("heap {game} --pattern"));
        assert_eq!((&pattern["basis"], &pattern["period"]), (&"proved".into(), &period.into()));
        assert_eq!(pattern["checked_to"], 1000);
        assert_eq!(json(&format!("heap {game} 5 --explain --method table"))["first_wins"], true);
    }
    assert_eq!(plain("heap take:2^64-2..2^64-1 --table 2 --method table"), "0 0 0");
}
