//! Small positions, against plain mex and exhaustive play.

use super::*;
use crate::heap::moves::each::{Mover, parts_of};
use crate::heap::{HeapBuilder, Method, NamedGame};
use crate::search::{self, Grundy, Hashed, Outcome, Sum, Sums};

fn small_positions() -> impl Iterator<Item = Vec<u64>> {
    let pairs = (0..9).flat_map(|a| (0..9).map(move |b| vec![a, b]));
    let triples = (0..64).map(|index| vec![index / 16 + 1, index / 4 % 4 + 2, index % 4 + 1]);
    (0..=16).map(|heap| vec![heap]).chain(pairs).chain(triples).chain([vec![]])
}

fn assert_plays_like(game: &Heap, literal: &mut Literal, heaps: &[u64]) {
    let solution = game.solve(heaps.to_vec()).unwrap();
    let context = format!("{game:?} {heaps:?}");
    assert_eq!(solution.first_wins(), literal.wins(heaps), "{context}");
    assert_eq!(game.first_wins(heaps.to_vec()).unwrap(), solution.first_wins(), "{context}");
    assert_eq!(listed(&solution), literal.winning_moves(heaps), "{context}");
    assert!(!solution.more_moves(), "{context}");
    assert_eq!(solution.grundy().is_none(), game.misere(), "{context}");
}

#[test]
fn sums_agree_with_exhaustive_play() {
    for misere in [false, true] {
        for ((text, moves), (_, same)) in games().into_iter().zip(games()) {
            let mut literal = Literal::new(moves, misere);
            let table = Heap::builder(text).method(Method::Table);
            for builder in [Heap::builder(text), table, HeapBuilder::from_fn(same)] {
                let game = builder.misere(misere).build().unwrap();
                small_positions().for_each(|heaps| assert_plays_like(&game, &mut literal, &heaps));
                let losing: Vec<_> = (0..=16).filter(|&heap| !literal.wins(&[heap])).collect();
                assert_eq!(game.losing(16).unwrap().collect::<Vec<_>>(), losing, "{game:?}");
            }
        }
    }
}

#[test]
fn seeded_codes_and_sets_agree_with_exhaustive_play() {
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..60 {
        let code = format!("{}.{:03o}", 4 * random.u8(..2), random.u32(..512));
        let amounts: Vec<_> = (0..random.u8(1..5)).map(|_| random.u64(1..10)).collect();
        let set = format!("take:{}", crate::base::text::joined(&amounts, ","));
        for (text, moves) in [(&code, octal(&code)), (&set, take(amounts))] {
            let mut literal = Literal::new(moves, random.bool());
            let game = Heap::builder(text).misere(literal.misere).build().unwrap();
            for _ in 0..8 {
                let heaps: Vec<_> = (0..random.u8(1..4)).map(|_| random.u64(..7)).collect();
                assert_plays_like(&game, &mut literal, &heaps);
            }
        }
    }
}

#[test]
fn tables_agree_with_plain_mex() {
    for (text, moves) in games() {
        let literal = Literal::new(moves, false);
        let expected = literal.grundy(300);
        let table = Heap::builder(text).method(Method::Table).build().unwrap();
        for game in [game(text), table, Heap::from_fn(literal.moves)] {
            assert_eq!(game.table(300).unwrap().iter().collect::<Vec<_>>(), expected, "{text}");
            let each = game.each(0..=300).unwrap();
            assert!(each.iter().zip(&expected).all(|(it, value)| it.grundy().unwrap() == value));
        }
    }
}

/// Theorems and periods find their moves without trying them all.
#[test]
fn moves_to_every_value_agree_with_the_table() {
    for (text, moves) in games() {
        let (game, literal) = (game(text), Literal::new(moves, false));
        let values = literal.grundy(420);
        let value = |to: &Vec<u64>| to.iter().fold(0, |sum, &it| sum ^ values[it as usize]);
        for (heap, other) in (380..=420).flat_map(|heap| [0, 3, 7, 28, 300].map(|it| (heap, it))) {
            let fitting = |place, from, to: u64| {
                let moves = literal.moves(from).into_iter();
                let fitting: Vec<_> = moves.filter(|it| value(it) == values[to as usize]).collect();
                fitting.into_iter().map(move |it| (place, it))
            };
            let expected: Vec<_> = fitting(1, heap, other).chain(fitting(2, other, heap)).collect();
            assert_eq!(
                listed(&game.solve([heap, other]).unwrap()),
                expected,
                "{text} {heap} {other}"
            );
        }
    }
}

#[test]
fn single_misere_heaps_agree_with_play_beyond_their_periods() {
    for (text, moves) in games() {
        let game = Heap::builder(text).misere(true).build().unwrap();
        if game.setup.kind.splits() == Some(false) {
            let mut literal = Literal::new(moves, true);
            (0..150).for_each(|heap| assert_plays_like(&game, &mut literal, &[heap]));
        }
    }
}

#[test]
fn both_searches_agree_with_plain_mex() {
    for (text, moves) in games() {
        let (game, values) = (game(text), Literal::new(moves, false).grundy(30));
        let (budget, most) = (game.control.budget(), crate::base::limits::heap::POSITIONS);
        let meter = &mut budget.open_meter("searching");
        let mover = || Mover::new(&game.setup.kind, false);
        for (heap, &value) in (0..).zip(&values) {
            let known = &mut Hashed::new(most, &budget);
            let found = search::value::<Grundy, _>(&mut mover(), &heap, known, meter).unwrap();
            assert_eq!(found, Some(value as i64), "{text} {heap}");
            let start = Sum::new(&parts_of(&[heap.into()]).unwrap());
            let (sums, known) = (&mut Sums::new(mover()), &mut Hashed::new(most, &budget));
            let wins = search::value::<Outcome, _>(sums, &start, known, meter).unwrap();
            assert_eq!(wins, Some((value != 0).into()), "{text} {heap}");
        }
    }
}

#[test]
fn exactly_the_moves_of_the_game_are_legal() {
    for ((text, moves), (_, same)) in games().into_iter().zip(games()) {
        let literal = Literal::new(moves, false);
        for game in [game(text), Heap::from_fn(same)] {
            for heap in 0..12 {
                let (expected, moves) = (literal.moves(heap), game.moves(heap).unwrap());
                assert!(
                    moves.moves().iter().map(|it| narrow(it.to())).eq(expected.clone()),
                    "{text}"
                );
                assert!(!moves.more_moves());
                for to in (0..13).flat_map(|a| (0..13).map(move |b| vec![a, b])) {
                    let legal = expected.contains(&tidy(to.clone()));
                    assert_eq!(
                        game.is_move(heap, to.clone()).unwrap(),
                        legal,
                        "{text} {heap} {to:?}"
                    );
                }
                let any = game.any_move([0, heap]).unwrap();
                assert_eq!(any.is_none(), expected.is_empty(), "{text} {heap}");
                assert!(any.is_none_or(|it| it.heap() == 2 && expected.contains(&narrow(it.to()))));
            }
        }
    }
}

#[test]
fn the_best_move_wins_where_it_can() {
    assert_eq!(game("nim").best_move([3, 5]).unwrap().unwrap().to_string(), "5 -> 3");
    assert_eq!(game("nim").best_move([1, 1]).unwrap().unwrap().to_string(), "1 -> 0");
    assert_eq!(game("divisor").best_move([1, 1]).unwrap(), None);
}

#[test]
fn a_short_list_is_the_start_of_the_whole_one() {
    for text in ["lasker", "kayles", "grundy", "divisor", "take:5..40", "m for m in 0..n/2"] {
        let heaps = [96, 24, 96, 360, 59];
        let whole = listed(&game(text).solve(heaps).unwrap());
        for most in 0..=whole.len() + 1 {
            let short = Heap::builder(text).max_moves(most).build().unwrap().solve(heaps).unwrap();
            assert_eq!(listed(&short), whole[..most.min(whole.len())], "{text} {most}");
            assert_eq!(short.more_moves(), most < whole.len(), "{text} {most}");
        }
    }
}

#[test]
fn a_name_means_its_definition() {
    for named in NamedGame::ALL {
        let defined = Heap::builder(named.definition()).method(Method::Table).build().unwrap();
        let [named, defined] = [game(named.name()), defined].map(|it| it.table(200).unwrap());
        assert!(named.iter().eq(defined.iter()));
    }
}
