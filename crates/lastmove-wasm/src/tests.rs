use super::*;

fn ask(call: Value) -> Value {
    let request = json!({ "calls": [call], "labels": { "step": "Every" } }).to_string();
    let mut reply: Value =
        serde_json::from_str(&reply(request.as_bytes(), &Control::new())).unwrap();
    if reply["answer"].is_null() { reply["failure"].take() } else { reply["answer"][0].take() }
}

fn report(command: &str, options: Value) -> Value {
    ask(json!({ "call": "report", "command": command, "options": options, "room": 3 }))
}

fn play(command: &str, options: Value, moves: &[&str]) -> Value {
    ask(json!({ "call": "play", "command": command, "options": options, "moves": moves }))
}

#[test]
fn numbers_past_a_double_stay_exact() {
    let answer = report("josephus", json!({ "people": "2^80 + 2^70", "step": "2" }));
    assert_eq!(answer["survivor"], (2_u128.pow(71) + 1).to_string());
}

#[test]
fn long_answers_are_cut_to_the_room() {
    let options = json!({ "people": "10000", "step": "3", "order": "1" });
    assert_eq!(report("josephus", options.clone())["seats"], json!(["3", "6", "9"]));
    let text =
        ask(json!({ "call": "text", "command": "josephus", "options": options, "room": 50 }));
    assert_eq!((text["text"].as_str().unwrap().len(), &text["whole"]), (50, &json!(false)));
}

#[test]
fn a_failure_names_its_option_and_speaks_of_boxes() {
    let failure = report("josephus", json!({ "people": "5", "step": "2", "skip": "1" }));
    assert_eq!(failure["option"], "skip");
    assert!(failure["message"].as_str().unwrap().contains("“Every”"), "{failure}");
}

#[test]
fn a_fault_in_a_rule_is_cut_out_whole() {
    let failure = report("heap", json!({ "game": "n - 1; n - 刘", "pattern": "1" }));
    assert_eq!(failure["rule"], json!(["n - 1; n - ", "刘", ""]));
}

#[test]
fn the_solvers_saved_moves_are_replayed_even_if_it_would_not_make_them() {
    let played = play("heap", json!({ "game": "nim", "heaps": "5" }), &["5 -> 3", "3 -> 2"]);
    assert_eq!(played["board"]["shown"][0]["size"], "2");
}

#[test]
fn a_replay_ends_at_an_illegal_move_and_says_why() {
    let played = play("row", json!({ "values": "1 5 233 7" }), &["1", "4", "9", "2"]);
    assert_eq!(played["history"].as_array().unwrap().len(), 2);
    assert!(played["objection"].as_str().unwrap().contains('9'));
}

#[test]
fn a_grid_varies_the_last_two_numbers_of_the_position() {
    let grid = |values| {
        let options = json!({ "rule": "moore", "set": ["K=1"], "values": values, "grid": "1" });
        ask(json!({ "call": "report", "command": "game", "options": options }))
    };
    let cell = |position, outcome, chosen| json!({ "position": position, "outcome": outcome, "chosen": chosen });
    let nim = [
        ("[1,0,0]", "W", false),
        ("[1,0,1]", "L", true),
        ("[1,1,0]", "L", false),
        ("[1,1,1]", "W", false),
    ];
    let found = grid("[1, 0, 1]");
    assert_eq!((&found["down"], &found["across"]), (&json!("h[1]"), &json!("h[2]")));
    assert_eq!(found["cells"], nim.map(|it| cell(it.0, it.1, it.2)).into_iter().collect::<Value>());
    assert_eq!(grid("7")["cells"][0], cell("[0,0]", "L", false));
}

#[test]
fn a_malformed_request_is_a_failure() {
    assert!(reply(b"{", &Control::new()).starts_with(r#"{"failure""#));
    assert_eq!(report("chess", json!(7))["option"], "request");
    assert_eq!(report("ring", json!({ "colour": "red" }))["option"], "request");
}
