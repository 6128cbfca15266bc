//! Proofs against the search, and against rules that are built to deceive a table.

use fastrand::Rng;

use crate::game::answer::Situation;
use crate::game::setup::{Choices, Method, Setup};
use crate::game::solve::solved::Question;
use crate::game::solve::solver::Solver;
use crate::game::solve::valuer::Valuer;
use crate::game::{Basis, Claim, Game, Position, Winner};
use crate::proof::{self, Ruling};
use crate::question::{Answer, Detail};
use crate::{Control, Int};

const NIM: &str =
    "(a, b, c) -> (x, b, c) for x in 0..a-1; (a, x, c) for x in 0..b-1; (a, b, x) for x in 0..c-1";
const WYTHOFF: &str =
    "(a, b) -> (a-k, b) for k in 1..a; (a, b-k) for k in 1..b; (a-k, b-k) for k in 1..min(a, b)";
const FIBONACCI: &str = "(n, most=n-1) -> (n-k, 2*k) for k in 1..min(most, n)";
const CHOMP: &str = "(a, b) -> (k, min(b, k)) for k in 1..a-1; (a, k) for k in 0..b-1";

fn game(rule: &str) -> Game {
    Game::new(rule).unwrap()
}

fn by(method: Method, rule: &str, misere: bool) -> Game {
    let choices = Choices { method, misere, ..Choices::new(rule.into()) };
    Game::of(Setup::new(choices).unwrap(), Control::new())
}

fn int(text: &str) -> Int {
    text.parse().unwrap()
}

fn at<const N: usize>(numbers: [&str; N]) -> Position {
    Position::of_numbers(numbers.map(int))
}

#[test]
fn classic_games_are_proved_and_described_as_a_person_would() {
    let chomp = Game::builder(CHOMP).only("a >= 1 and a >= b").build().unwrap();
    let misere_nim = Game::builder(NIM).misere(true).build().unwrap();
    let cases = [
        (game(NIM), "the first player loses exactly when a xor b xor c = 0"),
        (misere_nim, "max(a, b, c) ≥ 2"),
        (game(WYTHOFF), "(a, b) is (⌊kφ⌋, ⌊kφ²⌋)"),
        (
            game(FIBONACCI),
            "at the start the first player loses exactly when n is a Fibonacci number",
        ),
        (chomp, "a = b + 1"),
        (game("n -> n-k for k in 1..n/2"), "n + 1 is a power of 2"),
        (game("n -> n-k for k in {3, 4, 6, 9}"), "n mod 12 ≤ 2"),
    ];
    for (game, words) in cases {
        let pattern = game.pattern().unwrap();
        assert_eq!(pattern.basis(), Basis::Proved);
        assert!(pattern.description().contains(words), "{}", pattern.description());
    }
}

fn random_rule(random: &mut Rng) -> String {
    let clauses = [
        "(a-k, b) for k in 1..a",
        "(a, b-k) for k in 1..b if k % 2 == 1",
        "(a-k, b) for k in 1..#",
        "(a, b-k) for k in {#, 4}",
        "(a-1, b-#)",
        "(a-2, b+1)",
        "(a/2, b) if a > b",
        "(a+k, b) for k in -#..-1",
        "(b, a-1) if a < #",
        "(a-k, b-j) for k in 0..1 for j in 0..# if k + j > 0",
        "(a-d[0], b-d[1]) for d in [[#, 0], [1, 2]]",
        "(a-k, b) for k in powers(2)",
        "(a, b-1) if player == 1",
        "win if a == # and b < 2",
        "lose if a + b == #",
        "lose for k in 1..2 if a == k * b",
    ];
    let clause =
        |_| clauses[random.usize(..clauses.len())].replace('#', &random.u8(1..4).to_string());
    format!("(a, b) -> {}", Vec::from_iter((0..3).map(clause)).join("; "))
}

#[test]
fn proofs_of_random_rules_agree_with_the_search() {
    let (mut random, mut proved) = (Rng::with_seed(1), 0);
    for _ in 0..60 {
        let (rule, misere) = (random_rule(&mut random), random.bool());
        let (searched, budget) = (by(Method::Search, &rule, misere), Control::new().budget());
        let found = proof::solve(&searched.setup.for_proof(), &[], &budget.attempt(10_000_000));
        let Ok(solution) = found.unwrap() else { continue };
        let by_proof = by(Method::Formula, &rule, misere);
        by_proof.setup.patterns.keep(solution, u64::MAX);
        for _ in 0..6 {
            let position = [random.u8(..40), random.u8(..40)];
            let [found, wanted] = [&by_proof, &searched].map(|it| it.solve(position).unwrap());
            assert_eq!(found.basis(), Basis::Proved);
            assert_eq!(
                (found.winner(), found.best_moves()),
                (wanted.winner(), wanted.best_moves()),
                "{rule} at {position:?}"
            );
        }
        let sum = |game: &Game| game.sum_lost("3*a - b/2", "2..21 0..17").unwrap();
        assert_eq!(sum(&by_proof), sum(&searched), "{rule}");
        proved += 1;
    }
    assert!(proved >= 35, "only {proved} were proved");
}

#[test]
fn a_rule_that_changes_beyond_any_table_is_not_proved() {
    let far = Game::builder("n -> n-1; n-2 if n > 10^15");
    let far = far.control(Control::new().max_work(1 << 27)).build().unwrap();
    assert_eq!(far.pattern().unwrap().basis(), Basis::None);
    assert!(by(Method::Formula, &far.setup.rule.text, false).winner([int("10^16")]).is_err());
    assert_eq!(far.claim("n % 2 == 0").unwrap(), Claim::False(at(["10^15+2"])));
    let exact = "n % 2 == 0 if n <= 10^15 else (n - 10^15) % 3 == 0";
    assert_eq!(game(&far.setup.rule.text).claim(exact).unwrap(), Claim::Proved);

    let nim = "(a, b) -> (x, b) for x in 0..a-1; (a, x) for x in 0..b-1";
    for (extra, wrong) in [("(0, 0) if a > 10^15", "10^15+1"), ("win if a == 2^70", "2^70")] {
        let claim = game(&format!("{nim}; {extra}")).claim("a == b").unwrap();
        assert_eq!(claim, Claim::False(at([wrong, wrong])));
    }
}

#[test]
fn a_set_that_passes_the_test_on_moves_is_not_proved_if_play_can_go_on() {
    // No move joins two even numbers, and every odd number has a move to one. Yet all are draws.
    for rule in ["n -> n+1", "n -> n+1; n-1", "n -> n-1 if n != 10^15; n+1 if n == 10^15"] {
        let game = game(rule);
        let claim = game.setup.rule.expression("n % 2 == 0").unwrap();
        let ruling = proof::judge(&game.setup.for_proof(), &[], &claim, &Control::new().budget());
        assert!(matches!(ruling.unwrap(), Ruling::Open(why) if why.contains("end")), "{rule}");
    }
}

#[test]
fn every_near_miss_of_a_true_claim_is_refuted_where_it_misses() {
    let cases = [
        ("(a, b) -> (a-1, b); (a, b-1); (a-1, b-1)", "a % 2 == 0 and b % 2 == 0"),
        ("(a, b) -> (a-k, b) for k in 1..3; (a, x) for x in 0..b-1", "xor(a & 3, b) | 0 == 0"),
    ];
    for (rule, truth) in cases {
        let game = game(rule);
        assert_eq!(game.claim(truth).unwrap(), Claim::Proved);
        for [a, b] in [["0", "0"], ["3", "2"], ["10^9", "0"], ["1", "10^6+1"], ["2^40", "2"]] {
            let miss = format!("({truth}) != (a == {a} and b == {b})");
            assert_eq!(game.claim(&miss).unwrap(), Claim::False(at([a, b])), "{miss}");
        }
    }
}

#[test]
fn a_claim_may_be_about_positions_that_moves_leave() {
    let only = |condition| Game::builder(NIM).only(condition).build().unwrap();
    assert_eq!(only("c == 1").claim("xor(a, b) == 1").unwrap(), Claim::Proved);
    assert_eq!(
        only("c == 1 or a == 10^9").claim("xor(a, b) == 1").unwrap(),
        Claim::False(at(["10^9", "0", "10^9"]))
    );
    assert_eq!(only("c == 0").pattern().unwrap().formula(), Some("a == b"));
    let partisan = game("n -> n-1 if player == 1; n-2; n-3 if player == 2");
    assert_eq!(partisan.claim("n % 4 == 0").unwrap(), Claim::Proved);
}

#[test]
fn huge_positions_and_regions_are_answered_unasked() {
    let nim = game(NIM);
    let solution = nim.solve([int("2^200"), int("2^200+5"), int("1")]).unwrap();
    assert_eq!(solution.best_moves().len(), 1);
    assert_eq!(solution.best_moves()[0].to(), [at(["2^200", "2^200+1", "1"])]);
    assert_eq!(nim.count_lost("0..2^80-1 0..2^80-1 0..2^80-1").unwrap(), int("2^160"));
    assert_eq!(nim.count_won("0..2^80-1 0..2^80-1 0..0").unwrap(), int("2^160-2^80"));

    // Project Euler 301.
    let thirds = Game::builder(NIM).only("b == 2*a and c == 3*a").build().unwrap();
    assert_eq!(thirds.count_lost("1..2^30 0..2^32 0..2^32").unwrap(), 2_178_309);

    // The 86 Fibonacci numbers up to 10^18, and the empty heap, whose default is negative.
    assert_eq!(game(FIBONACCI).count_lost("0..10^18").unwrap(), 87);

    // Its pattern is not automatic, but it is for each fixed `most`.
    let bounded = game("(n, most) -> (n-k, most) for k in 1..most");
    assert_eq!(bounded.winner([int("7*10^30"), int("6")]).unwrap(), Winner::Second);

    let half = game("n -> n-k for k in 1..n/2").solve([int("2^60-1"), int("2")]).unwrap();
    assert!(half.best_moves().iter().any(|it| it.place() == 2 && it.to() == [at(["1"])]));

    let powers = game("n -> n-k for k in powers(2)");
    let sum = powers.solve([int("10^18"), int("10^20+1")]).unwrap();
    assert_eq!((sum.grundy(), sum.basis()), (Some(&int("3")), Basis::Proved));
}

#[test]
fn a_failed_attempt_for_all_positions_is_not_made_again_for_each() {
    // There is a proof for each `most`, and none for all at once.
    let bounded = game("(n, most) -> (n-k, most) for k in 1..most");
    let spent = [5, 6, 7].map(|most: u64| {
        let budget = Control::new().max_work(200_000_000).budget();
        let at = Situation::opening(vec![Position::of_numbers([int("10^18"), most.into()])]);
        let mut valuer = Valuer::new(&bounded.setup, &budget);
        let verdict = Solver::new(&bounded.setup, &mut valuer, &budget).verdict(&at).unwrap();
        assert_eq!((verdict.winner == Winner::Second, verdict.basis), (most == 7, Basis::Proved));
        200_000_000 - budget.work_left()
    });
    assert!(spent[2] + 30_000_000 < spent[0], "{spent:?}");
}

#[test]
fn other_rules_get_a_conjecture_that_answers_only_if_it_may() {
    let nim = "h -> h[:i] + [x] + h[i+1:] for i in 0..len(h)-1 for x in 0..h[i]-1";
    let guessing = Game::builder(nim).conjecture(true).build().unwrap();
    let pattern = guessing.pattern().unwrap();
    assert_eq!((pattern.basis(), pattern.formula()), (Basis::Conjectured, Some("xor(h) == 0")));
    assert!(pattern.reason().contains("the rule has lists"));
    let huge = || [crate::game::Part::from_iter([1_u64 << 40, 1 << 40])];
    let solution = guessing.solve(huge()).unwrap();
    assert_eq!((solution.winner(), solution.basis()), (Winner::Second, Basis::Conjectured));
    let exact = Game::builder(nim).control(Control::new().max_work(1 << 22)).build().unwrap();
    assert!(exact.winner(huge()).is_err());
    assert_eq!(exact.claim("xor(h) == 0").unwrap(), Claim::Unrefuted);
    let Claim::False(wrong) = exact.claim("sum(h) % 2 == 0").unwrap() else { panic!() };
    assert_eq!(wrong.to_string(), "[2]");
}

#[test]
fn a_proof_is_argued_and_its_automaton_is_drawn() {
    let detail = Detail { picture: true, ..Detail::EXPLANATION };
    let answer = game("n -> n-1; n-2; n/7 if n % 7 == 0 and n > 0; win if n == 0")
        .answer(Question::Pattern, detail)
        .unwrap();
    let text = answer.explain().unwrap().to_string();
    for words in ["base-7 digits of n", "every move lowers n", "digits → next state"] {
        assert!(text.split_whitespace().collect::<Vec<_>>().join(" ").contains(words), "{text}");
    }
    let picture = answer.draw().unwrap();
    assert!(roxmltree::Document::parse(picture.svg()).is_ok());
    assert!(picture.svg().contains("The automaton of the lost positions"));
}
