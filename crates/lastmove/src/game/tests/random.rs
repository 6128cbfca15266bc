//! Seeded random rules that mix every kind of clause, against the literal evaluator.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::select;

use super::literal::{Node, Played, play};
use super::*;
use crate::Error;
use crate::base::player::Winner;
use crate::base::testing::seeded;
use crate::game::setup::{Choices, Method, Setup};

const LINES: &[&str] = &[
    "(a-k, b) for k in 1..a",
    "(a, x) for x in 0..b-1",
    "(a-k, b-k) for k in 1..min(a, b)",
    "(a-2*k, b-k) for k in 1..a/2",
    "(a, b-3*k) for k in 1..a+b",
    "(a-k*(m%2), b-k*(m/2)) for m in {2, 3} for k in 1..max(a, b)",
    // These only look like lines.
    "(a-k, b-k) for k in 1..a/2",
    "(a-k, b) for k in 1..b",
    "(a-k, b) for k in 2..a",
    "(a, x) for x in 0..b-2",
    "(a-k, b) for k in 1..a if k != 2",
    "(a-k, b+k) for k in 1..a if b+k < 9",
];

const OF_NUMBERS: &[&str] = &[
    "(a-1, b-2)",
    "(a/2, b) if a",
    "(a-k, b) for k in squares",
    "(a, b-k) for k in {1, 3..4, a+1}",
    "(a-d, b) for d in divisors(b)",
    "(a-k, k) for k in 1..2*b",
    "(x, y) for x in 0..40 for y in -20..20 if x + 2*y < a + b and abs(y - b) <= 1 and x < a",
    "(a-k, b) for k in -30..30 if k == 1 or 2*k == b + 4",
    "(a+d[0], b+d[1]) for d in [[-2, 1], [-1, -1]] if b < 9",
    "(a-d[0], b-d[1]) for d in [[b+1, 0], [0, a+1]]",
    "((a-1, b) if b in primes else (a, b-1))",
    "(a - len(v[b:]) - 1, b)",
    "(a, b - v[a]) if a < len(v)",
    "(b, a) if a != b",
    "((a+1) % 4, b) if b == 1",
    "(a, x) for x in G[b%3] if a > 0",
    "(a-player, b)",
    "(a, b-1) if player == 2",
    "(a-1, 6/b)",
];

const OF_LISTS: &[&str] = &[
    "h[:i] + h[i+1:] for i in 0..len(h)-1",
    "h[:i] + [x] + h[i+1:] for i in 0..len(h)-1 for x in 0..h[i]-1",
    "[x - 1 for x in h] if len(h) > 0",
    "sorted([x for x in h if x != y]) for y in h",
    "h[1:] + h[:1] if sum(h) % 3 == 1",
    "[max(h) - 1] * 2 if any([x > 1 for x in h])",
    "h[player:] if h != []",
    "[h[0] + h[1] - 1] + h[2:] if len(h) > 1 and not all(h)",
    "[min(h) / 2] if xor(h) in h and sum(h) > 0",
];

fn clauses(
    pool: &'static [&'static str],
    count: std::ops::Range<usize>,
) -> impl Strategy<Value = Vec<String>> {
    prop::collection::vec(select(pool).prop_map(String::from), count)
}

/// Moves, with scores or else with some endings and splits.
fn rule(
    head: &'static str,
    moves: impl Strategy<Value = Vec<String>>,
    gain: &'static str,
    others: &'static [&'static str],
) -> impl Strategy<Value = String> {
    (moves, clauses(others, 0..3), 0..4).prop_map(move |(mut moves, others, kind)| {
        if kind == 0 {
            let marks = [" for ", " if "].into_iter().flat_map(|mark| moves[0].match_indices(mark));
            let is_outside = |&at: &usize| {
                moves[0][..at].matches(['(', '[']).count()
                    == moves[0][..at].matches([')', ']']).count()
            };
            let end = marks.map(|it| it.0).filter(is_outside).min().unwrap_or(moves[0].len());
            moves[0].insert_str(end, gain);
        } else if kind > 1 {
            moves.extend(others);
        }
        format!("{head} -> {}", moves.join("; "))
    })
}

fn of_numbers() -> impl Strategy<Value = String> {
    const OTHERS: &[&str] = &[
        "lose if a == b + 1",
        "lose for k in 2..3 if a == k * b and a > 0",
        "win if a + b == 3",
        "draw if a == 2 and b < 2",
        "split((x, 0), (a-1-x, b)) for x in 0..a-1 if b < 2",
        "split((a-2, 0), (a-2, 0), (0, b-1))",
    ];
    let moves =
        (clauses(LINES, 0..3), clauses(OF_NUMBERS, 1..3)).prop_map(|(a, b)| [a, b].concat());
    rule("(a, b)", moves, " gain sum(v[b:a]) - b", OTHERS)
}

fn of_lists() -> impl Strategy<Value = String> {
    const OTHERS: &[&str] = &[
        "lose if h == sorted(h) and len(h) == 2",
        "win if sum(h) == 5",
        "draw if h == [1]",
        "split(h[:i], h[i+1:]) for i in 0..len(h)-1",
    ];
    rule("h", clauses(OF_LISTS, 1..3), " gain sum(h[:2]) - 1", OTHERS)
}

fn built(rule: &str, misere: bool, method: Method) -> Game {
    let settings = vec![("v".into(), "[2,1,3,1]".into()), ("G".into(), "[[1],[0,2],[]]".into())];
    let choices = Choices {
        settings,
        misere: misere && !rule.contains("gain"),
        method,
        ..Choices::new(rule.into())
    };
    Game::of(
        Setup::new(choices).unwrap_or_else(|it| panic!("{it}")),
        Control::new().max_work(30_000_000),
    )
}

fn check(game: &Game, sum: Vec<Position>) {
    let (setup, start): (_, Node) = (&game.setup, (sum.clone(), true));
    let parts: Vec<Part> = sum.into_iter().flat_map(|it| it.0).collect();
    let found = game.solve(parts.clone());
    let Some(Played { moves, winners, values }) =
        play(&setup.rule, setup.misere, vec![start.clone()], 400)
    else {
        return;
    };
    let (is_sum, ends) = (start.0.len() > 1 || setup.rule.splits(), values.contains_key(&start));
    let is_refused = is_sum && setup.why_no_grundy().is_some_and(|why| why != Setup::MISERE_PLAY);
    if is_refused || !ends && (is_sum || setup.rule.gains()) {
        let is_settled_early = !is_refused
            && setup.misere
            && found.as_ref().is_ok_and(|it| it.winner() == winners[&start]);
        return assert!(
            is_settled_early || matches!(found, Err(Error::Invalid { .. })),
            "{found:?}"
        );
    }
    let (found, winner) = (found.unwrap(), winners[&start]);
    assert_eq!(found.winner(), winner);
    assert_eq!(found.margin(), setup.rule.gains().then(|| values[&start]));
    if setup.why_no_grundy().is_none() {
        assert_eq!(game.grundy(parts.clone()).ok(), values.get(&start).map(|&it| it.into()));
    }
    let is_best = |from: &Node, (.., gain, next): &&super::literal::Edge| match setup.rule.gains() {
        true => gain - values[next] == values[from],
        false => winners[next] == winners[from].other(),
    };
    let best = moves[&start]
        .iter()
        .filter(|it| is_best(&start, it) && (setup.rule.gains() || winner != Winner::Second));
    let listed = found.best_moves().iter().map(|it| (it.index, it.to.clone())).collect::<Vec<_>>();
    assert_eq!(
        listed,
        Vec::from_iter(best.map(|it| (it.0, it.1.clone())).collect::<BTreeSet<_>>())
    );

    let mut at = start;
    for mut sum in game.line(parts).unwrap().into_iter().skip(1) {
        sum.sort();
        let made = moves[&at].iter().find(|it| it.3.0 == sum && is_best(&at, it));
        at = made.unwrap_or_else(|| panic!("no best move from {at:?} to {sum:?}")).3.clone();
    }
    assert!(moves[&at].is_empty() || winner == Winner::Draw);
}

fn pair([a, b]: [i64; 2]) -> Position {
    Position(vec![a.into(), b.into()])
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn rules_on_numbers(rule in of_numbers(), misere in prop::bool::weighted(0.3), starts in [[0..8_i64, 0..8], [0..4, 0..3]]) {
        let game = built(&rule, misere, Method::Auto);
        check(&game, vec![pair(starts[0])]);
        check(&game, vec![pair(starts[1])]);
        check(&game, vec![pair(starts[1]), pair(starts[0].map(|it| it % 3))]);
    }

    #[test]
    fn rules_on_lists(rule in of_lists(), misere in prop::bool::weighted(0.3), items in prop::collection::vec(0..4_i64, 0..4)) {
        check(&built(&rule, misere, Method::Auto), vec![Position(vec![list(&items)])]);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn regions(rule in of_numbers(), misere in prop::bool::weighted(0.3)) {
        let game = built(&rule, misere, Method::Auto);
        let starts: Vec<Node> = (1..5).flat_map(|a| (0..4).map(move |b| (vec![pair([a, b])], true))).collect();
        let played = play(&game.setup.rule, game.setup.misere, starts.clone(), 300);
        if let (Some(played), Ok(losing)) = (played, game.losing("1..4 0..3")) {
            let of = |winner| starts.iter().filter(|it| played.winners[it] == winner).map(|it| it.0[0].clone()).collect::<Vec<_>>();
            prop_assert_eq!(losing.collect::<Vec<_>>(), of(Winner::Second));
            prop_assert_eq!(game.count_won("1..4 0..3").unwrap(), of(Winner::First).len());
            let sum: i64 = of(Winner::Second).iter().map(|it| numbers(it)[0] - 2 * numbers(it)[1]).sum();
            prop_assert_eq!(game.sum_lost("a - 2*b", "1..4 0..3").unwrap(), sum);
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// Rows of more than one word, and Grundy values past 64.
    #[test]
    fn a_sweep_agrees_with_the_search(
        lines in clauses(&LINES[..11], 1..4),
        others in clauses(&["(a-1, b-2)", "(a/2, b) if a", "lose if a == b + 1", "win if a + b == 9"], 0..2),
        misere in prop::bool::weighted(0.3),
        region in select(&["0..6 0..70", "0..70 1..4"][..]),
    ) {
        let rule = format!("(a, b) -> {}", [lines, others].concat().join("; "));
        let [swept, searched] = [Method::Table, Method::Search].map(|it| built(&rule, misere, it));
        prop_assert!(swept.losing(region).unwrap().eq(searched.losing(region).unwrap()));
        prop_assert_eq!(swept.table(region).unwrap(), searched.table(region).unwrap());
    }
}

#[test]
fn a_sweep_in_three_dimensions_agrees_with_the_search() {
    let rule =
        "(x, y, z) -> (x - k*(m%2), y - 2*k*(m/2%2), z - k*(m/4)) for m in 1..7 for k in 1..x+y+z";
    let [swept, searched] = [Method::Table, Method::Search].map(|it| built(rule, false, it));
    assert!(swept.losing("0..4 0..7 0..9").unwrap().eq(searched.losing("0..4 0..7 0..9").unwrap()));
    assert_eq!(swept.table("0..4 0..7 0..9").unwrap(), searched.table("0..4 0..7 0..9").unwrap());
}
