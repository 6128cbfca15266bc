//! Heaps that no table reaches.

use super::*;
use crate::heap::{Basis, HeapBuilder, Method, divisor_game};

/// Checks that the winning moves are legal, in order, and leave lost positions.
pub(super) fn assert_sound(game: &Heap, heaps: &[Int]) -> Solution {
    let solution = game.solve(heaps).unwrap();
    let moves = solution.winning_moves();
    assert_eq!(solution.first_wins(), !moves.is_empty(), "{game:?} {heaps:?}");
    assert!(moves.is_sorted_by(|a, b| (a.heap(), a.to()) < (b.heap(), b.to())));
    for winning in moves.iter().take(20).chain(moves.last()) {
        assert!(game.is_move(winning.from(), winning.to()).unwrap(), "{game:?} {winning}");
        let after = [&heaps[..winning.heap() - 1], winning.to(), &heaps[winning.heap()..]].concat();
        assert!(!game.first_wins(after).unwrap(), "{game:?} {winning}");
    }
    solution
}

#[test]
fn theorems_and_periods_hold_on_both_sides_of_each_width() {
    let texts = ["nim", "lasker", "divisor", "kayles", "0.137", "4.3", "take:1,3,4", "take:3..14"];
    for text in texts.into_iter().chain(["take:10^17..10^18", "take:2^63..2^64-1"]) {
        let game = Heap::builder(text).max_moves(50).build().unwrap();
        for base in ["2^32", "2^63", "2^64", "2^128", "10^100"].map(int) {
            for offset in -4..=4 {
                let solution = assert_sound(&game, &[&base + offset]);
                assert_eq!(solution.basis(), Basis::Proved);
                assert_sound(&game, &[6.into(), &base + offset, &base - 12]);
            }
        }
    }
}

#[test]
fn misere_heaps_of_any_size_follow_a_theorem_or_a_period() {
    for text in ["nim", "divisor", "take:3..14", "take:1,3,4", "0.123"] {
        let game = Heap::builder(text).misere(true).build().unwrap();
        for offset in 0..20 {
            assert_eq!(assert_sound(&game, &[int("10^30") + offset]).basis(), Basis::Proved);
        }
    }
    let nim = Heap::builder("nim").misere(true).build().unwrap();
    assert!(!nim.first_wins(["10^30", "10^30"].map(int)).unwrap());
    assert_sound(&nim, &["10^30", "1", "1"].map(int));
}

#[test]
fn the_divisor_game_goes_by_parity() {
    assert!(divisor_game(int("10^1000")).unwrap() && !divisor_game(int("10^1000+1")).unwrap());
    let formula = HeapBuilder::divisor().build().unwrap();
    let table = HeapBuilder::divisor().method(Method::Table).build().unwrap();
    assert!(formula.table(50_000).unwrap().iter().eq(table.table(50_000).unwrap().iter()));
    // 10^18 has 19 odd divisors, and beyond 2^64 the odd part may be out of reach.
    let solution = assert_sound(&formula, &[int("10^18")]);
    assert_eq!((solution.winning_moves().len(), solution.more_moves()), (19, false));
    assert_eq!(solution.grundy().unwrap(), &18);
    assert!(assert_sound(&formula, &[int("10^100")]).more_moves());
}

#[test]
fn a_search_meets_only_what_can_be_reached() {
    // Each move removes prime factors, and one must stay: nim on their number, less 1.
    let game = game("d for d in divisors(n) if 1 < d < n");
    let solution = assert_sound(&game, &[int("10^13"), int("3^20")]);
    assert_eq!(
        (solution.grundy().unwrap(), solution.basis()),
        (&(25 ^ 19).into(), Basis::Computed)
    );
    let sparse = Heap::builder("take:10^9,3*10^9").limit(1000).build().unwrap();
    assert!(!sparse.first_wins([int("10^12")]).unwrap());
}

#[test]
fn a_deep_search_needs_no_deep_stack() {
    let search = || game("n - 10^6 if n > 7").verdict([int("100001 * 10^6")]).unwrap();
    let thread = std::thread::Builder::new().stack_size(256 * 1024).spawn(search).unwrap();
    assert_eq!(thread.join().unwrap().grundy().unwrap(), &1);
}

#[test]
fn the_winner_is_found_where_the_values_are_out_of_reach() {
    // Codeforces 1370C: lost on 1, on powers of 2 from 4, and on twice an odd prime.
    let text = "n / d for d in divisors(n) if d > 1 and d % 2 == 1; n - 1 if n > 1";
    let control = crate::Control::new().max_work(300_000_000);
    let game = Heap::builder(text).control(control).build().unwrap();
    for (heap, wins) in [("10^9", true), ("2^40", false), ("2*998244353", false), ("3^30", true)] {
        assert_eq!(game.first_wins([int(heap)]).unwrap(), wins, "{heap}");
        assert_eq!(assert_sound(&game, &[int(heap)]).grundy(), None);
    }
}

#[test]
fn many_heaps_and_long_numbers_keep_their_lists_short() {
    let many: Vec<_> = (1..=200_001).map(Int::from).collect();
    let solution = game("nim").solve(&many).unwrap();
    assert_eq!((solution.winning_moves().len(), solution.more_moves()), (1000, true));
    let long = game("kayles").solve([int("10^100000")]).unwrap();
    assert!(long.more_moves() && (1..100).contains(&long.winning_moves().len()));
    let wide = game("[1] * n if n > 1").solve([int("10^13")]).unwrap();
    assert!(wide.first_wins() && wide.more_moves() && wide.winning_moves().is_empty());
}

#[test]
fn huge_heaps_list_their_first_moves() {
    for text in ["nim", "lasker", "kayles", "grundy", "divisor", "take:5..10^18"] {
        let (game, heap) = (game(text), int("10^50"));
        let moves = game.moves(&heap).unwrap();
        assert!(moves.more_moves() && !moves.moves().is_empty(), "{text}");
        assert!(moves.moves().iter().all(|it| game.is_move(&heap, it.to()).unwrap()), "{text}");
        assert!(!game.is_move(&heap, [&heap]).unwrap());
    }
}
