use super::*;

fn ask(question: &str, fields: Value) -> Value {
    let request = json!({ "question": question, "fields": fields }).to_string();
    serde_json::from_str(&reply(request.as_bytes(), Control::new())).unwrap()
}

#[test]
fn numbers_past_a_double_stay_exact() {
    let reply = ask("count.survivor", json!({ "n": "2^80 + 2^70", "step": "2" }));
    assert_eq!(reply["answer"]["survivor"]["seat"], (2_u128.pow(71) + 1).to_string());
}

#[test]
fn a_fault_in_a_rule_is_cut_out_whole() {
    let reply = ask("heap.pattern", json!({ "game": "n - 1; n - 刘" }));
    assert_eq!(reply["failure"]["rule"], json!(["n - 1; n - ", "刘", ""]));
}

#[test]
fn the_solvers_saved_moves_are_replayed_even_if_it_would_not_make_them() {
    let fields = json!({
        "game": "nim", "heaps": "5", "moves": "5 -> 3;3 -> 2", "most-moves": "9", "most-heaps": "9",
    });
    assert_eq!(ask("heap.play", fields)["answer"]["heaps"]["shown"][0]["size"], "2");
}

#[test]
fn a_replay_ends_at_an_illegal_move_and_says_why() {
    let fields =
        json!({ "shape": "row", "values": "1 5 233 7", "moves": "1;4;9;2", "most-listed": "9" });
    let answer = &ask("pick.play", fields)["answer"];
    assert_eq!(answer["history"].as_array().unwrap().len(), 2);
    assert!(answer["objection"].as_str().unwrap().contains('9'));
}

#[test]
fn a_malformed_request_is_a_failure() {
    assert!(reply(b"{", Control::new()).starts_with(r#"{"failure""#));
    assert_eq!(ask("chess.solve", json!(7))["failure"]["argument"], "question");
}
