use crate::heap::{Heap, HeapBuilder, Method, Question};
use crate::{Int, parse};

fn solve(heaps: &str) -> Question {
    Question::Solve(parse::list("HEAP", heaps).unwrap())
}

fn text(game: HeapBuilder, question: &Question) -> String {
    game.build().unwrap().explain(question).unwrap().to_string()
}

#[test]
fn snapshots() {
    let cases = [
        ("divisor", HeapBuilder::divisor(), solve("12")),
        ("kayles_sum", Heap::builder("kayles"), solve("7, 5, 10^100")),
        ("misere_nim", Heap::builder("nim").misere(true), solve("2, 1, 4")),
        ("misere_kayles", Heap::builder("kayles").misere(true), solve("4, 5")),
        ("reachable", Heap::builder("d for d in divisors(n) if 1 < d < n"), solve("10^13")),
        ("window", Heap::builder("take:1,3,4"), Question::Pattern(None)),
    ];
    for (name, game, question) in cases {
        insta::assert_snapshot!(name, text(game, &question));
    }
}

#[test]
fn every_conclusion_is_the_answer() {
    let games =
        ["nim", "divisor", "lasker", "kayles", "grundy", "take:2..5", "take:1,3,4", "n/2; n/3"];
    for (text, misere) in games.into_iter().flat_map(|text| [(text, false), (text, true)]) {
        let game = Heap::builder(text).misere(misere).build().unwrap();
        for heaps in (0..15).flat_map(|a| [vec![a], vec![a, 3], vec![1, a, 6]]) {
            let heaps: Vec<_> = heaps.into_iter().map(Int::from).collect();
            let solution = game.solve(&heaps).unwrap();
            let explanation = game.explain(&Question::Solve(heaps)).unwrap();
            let winner = if solution.first_wins() { "first" } else { "second" };
            let by = solution.winning_moves().first().map_or(".".into(), |it| format!(", by {it}"));
            let expected = format!("The {winner} player wins{by}");
            assert!(explanation.conclusion().starts_with(&expected), "{text}: {explanation}");
        }
    }
}

#[test]
fn lists_conclude_with_their_values() {
    let game = Heap::new("take:1,3,4").unwrap();
    let conclusion = |question| game.explain(&question).unwrap().conclusion().to_owned();
    assert!(conclusion(Question::Table(5.into())).ends_with("are 0, 1, 0, 1, 2, 3."));
    assert!(conclusion(Question::Losing(10.into())).ends_with("loses on 0, 2, 7, 9."));
    assert!(conclusion(Question::Each(vec![1.into(), 2.into()])).ends_with("1 of the 2 heaps."));
}

#[test]
fn long_input_gives_a_short_explanation() {
    for question in [solve("1..20000"), solve("10^5000, 3"), Question::Table(1_000_000.into())] {
        assert!(text(Heap::builder("nim"), &question).len() < 4000);
    }
}

#[test]
fn every_method_explains_the_divisor_game_by_parity() {
    for &method in Method::ALL {
        let explanation = text(HeapBuilder::divisor().method(method), &solve("30"));
        assert!(explanation.contains("Every divisor of an odd number is odd"), "{explanation}");
    }
}

#[test]
fn a_conjecture_is_never_explained_as_a_proof() {
    let game = Heap::builder("n - k for k in powers(2) if k * k > 0").limit(2000).conjecture(true);
    let explanation = text(game, &solve("10^30"));
    assert!(explanation.contains("only conjectured") && !explanation.contains("its proof"));
    assert!(explanation.ends_with("The first player is conjectured to win.\n"), "{explanation}");
}
