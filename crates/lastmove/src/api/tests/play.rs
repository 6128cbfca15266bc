use crate::heap::HeapBuilder;
use crate::output::play::*;
use crate::pick::{Opponent, Score, Shape};
use crate::{Control, Error, Heap, Pick};

fn divisor(numbers: &[u64]) -> Match {
    Match::divisor(&HeapBuilder::divisor().build().unwrap(), numbers.to_vec(), Player::First)
        .unwrap()
}

fn kayles(heaps: &[u64]) -> Match {
    Match::heap(&Heap::new("kayles").unwrap(), heaps.to_vec(), Player::First).unwrap()
}

fn row(values: &[i64]) -> Match {
    Match::pick(&Pick::row(values.to_vec()).build().unwrap(), Player::First).unwrap()
}

/// Plays your moves, with the solver's replies.
fn after(mut game: Match, moves: &[&str]) -> Match {
    for text in moves {
        game.play(text).unwrap();
        if game.turn().is_some() {
            game.reply().unwrap();
        }
    }
    game
}

/// The result by the rules alone: who is stuck, or who has more.
fn result(game: &Match, you: Player, misere: bool) -> Outcome {
    match game.position() {
        Some(position) => match you.signed(position.scores().margin()).signum() {
            1 => Outcome::Win,
            0 => Outcome::Draw,
            _ => Outcome::Lose,
        },
        None if (Player::after(game.history().len()) == you) == misere => Outcome::Win,
        None => Outcome::Lose,
    }
}

/// Your best result over every line of play against the solver's replies. On the way it checks
/// each forecast, hint, undo and ending against what the lines show.
fn explore(game: &Match, you: Player, misere: bool, slips: &[(u64, String)]) -> Outcome {
    let best = match game.turn() {
        None => {
            let ending = game.ending().unwrap().unwrap();
            let blamed = ending.mistakes().iter().map(|it| (it.number(), it.played().to_string()));
            assert_eq!(blamed.collect::<Vec<_>>(), slips);
            assert_eq!(ending.outcome(), result(game, you, misere));
            assert!(game.legal_moves().unwrap().moves().is_empty());
            ending.outcome()
        }
        Some(Side::Solver) => {
            let mut next = game.clone();
            next.reply().unwrap();
            explore(&next, you, misere, slips)
        }
        Some(Side::You) => {
            let hint = game.hint().unwrap();
            let number =
                1 + game.history().iter().filter(|it| it.side() == Side::You).count() as u64;
            let mut results = Vec::new();
            for each in game.legal_moves().unwrap().moves() {
                let (mut next, mut slips) = (game.clone(), slips.to_vec());
                assert_eq!(&next.play(&each.to_string()).unwrap(), each);
                if next.prospect() < game.prospect() {
                    slips.push((number, each.to_string()));
                }
                results.push((explore(&next, you, misere, &slips), each.to_string()));
                assert_eq!(next.undo().as_ref(), Some(each));
                assert_eq!(next.to_string(), game.to_string());
            }
            assert!(results.contains(&(hint.prospect(), hint.best().to_string())));
            results.into_iter().max().unwrap().0
        }
    };
    assert_eq!(best, game.prospect(), "{game}");
    best
}

#[test]
fn from_every_small_winning_position_of_heaps_the_solver_beats_every_line() {
    let rule = "n / d for d in divisors(n) if d > 1; n - 2";
    let games =
        ["divisor", "nim", "kayles", "dawson-chess", "grundy", "lasker", "take:1,3,4", rule];
    for (name, misere) in games.into_iter().flat_map(|name| [(name, false), (name, true)]) {
        let game = Heap::builder(name).misere(misere).build().unwrap();
        for heaps in (0..=6_u64).flat_map(|a| (0..=a.min(7 - a)).map(move |b| [a, b])) {
            let [opening, replying] = [Player::First, Player::Second]
                .map(|you| explore(&Match::heap(&game, heaps, you).unwrap(), you, misere, &[]));
            let first_wins = game.first_wins(heaps).unwrap();
            let won = (opening == Outcome::Win, replying == Outcome::Win);
            assert_eq!(won, (first_wins, !first_wins), "{name} {heaps:?}, misère {misere}");
        }
    }
}

#[test]
fn the_solver_wins_the_divisor_game_from_every_even_number() {
    let game = HeapBuilder::divisor().build().unwrap();
    for n in 1..=20 {
        let start = Match::divisor(&game, [n], Player::Second).unwrap();
        let expected = if n % 2 == 0 { Outcome::Lose } else { Outcome::Win };
        assert_eq!(explore(&start, Player::Second, false, &[]), expected, "{n}");
    }
}

#[test]
fn in_rings_and_rows_no_line_beats_the_solved_result() {
    let mut random = fastrand::Rng::with_seed(8);
    for round in 0..240 {
        let values: Vec<i64> = (0..=round % 7).map(|_| random.i64(-3..=5)).collect();
        let builder = Pick::builder([Shape::Ring, Shape::Row][round % 2], values);
        let builder = builder.score([Score::Odd, Score::Sum][round / 2 % 2]);
        let game = builder.opponent(Opponent::ALL[round % 3]).build().unwrap();
        let sign = (game.margin().unwrap().signum() + 1) as usize;
        let best = |you| Match::pick(&game, you).map(|start| explore(&start, you, false, &[]));
        assert_eq!(best(Player::First).unwrap(), Outcome::ALL[sign]);
        let replying = (game.opponent() == Opponent::Perfect).then_some(Outcome::ALL[2 - sign]);
        assert_eq!(best(Player::Second).ok(), replying);
    }
}

#[test]
fn an_illegal_move_gets_its_reason_and_changes_nothing() {
    let cases = [
        (divisor(&[12]), "5", "5 does not divide 12; you may subtract 1, 2, 3, 4, 6"),
        (divisor(&[12]), "12", "12 is not less than 12"),
        (divisor(&[12]), "13", "13 is not less than 12"),
        (divisor(&[12]), "-2", "subtract at least 1"),
        (divisor(&[12]), "four", "'four' is not a move"),
        (divisor(&[12, 1]), "4", "as in '12: 4'"),
        (divisor(&[12, 1]), "1: 1", "1 has no move"),
        (divisor(&[12, 1]), "9: 3", "there is no number 9, only 12 1"),
        (kayles(&[3, 5]), "3 -> 0", "do not turn 3 into 0; 3 may become 1 | 1 1 | 2"),
        (kayles(&[3, 5]), "3 -> 4", "a heap must get smaller"),
        (kayles(&[3, 5]), "3 -> -1", "a heap cannot be negative"),
        (kayles(&[3, 5]), "2", "a heap and what it becomes"),
        (row(&[4, 5, 1]), "2", "seat 2 is not at an end of the row; take 1 or 3"),
        (row(&[4, 5, 1]), "5", "seat 5 is not among the seats"),
        (row(&[4, 5, 1]), "left", "write a seat, 1 or 3"),
    ];
    for (mut game, text, reason) in cases {
        let before = game.to_string();
        let error = game.play(text).unwrap_err();
        assert!(
            matches!(&error, Error::Invalid { message, .. } if message.contains(reason)),
            "{error}"
        );
        assert_eq!((game.to_string(), game.turn()), (before, Some(Side::You)));
    }
}

#[test]
fn a_move_may_be_written_in_several_ways() {
    for text in ["7 -> 2 3", "7->3,2", " 7 → 3 0 2 ", "-> 2 3"] {
        assert_eq!(kayles(&[7]).play(text).unwrap().to_string(), "7 -> 2 3");
    }
    for text in ["4", "12: 4", "2^2", "12 -> 8"] {
        assert_eq!(divisor(&[12]).play(text).unwrap().description(), "12 - 4 = 8");
    }
}

#[test]
fn every_move_is_read_as_it_is_described_and_as_the_page_typesets_it() {
    for game in [kayles(&[61, 3]), divisor(&[12]), divisor(&[12, 9])] {
        for legal in game.legal_moves().unwrap().moves() {
            let words = legal.description();
            let typeset = match words.split_once(" -> ") {
                Some((from, to)) => format!("{from} → {}", to.replace(' ', " + ")),
                None => words.replace('-', "−"),
            };
            for text in [words, &typeset, &typeset.replace(' ', "")] {
                assert_eq!(game.clone().play(text).unwrap(), *legal, "{text}");
            }
        }
    }
    assert!(divisor(&[12]).play("12 - 4 = 9").is_err());
    assert!(kayles(&[7]).play("7 -> 5,000").is_err());
}

#[test]
fn a_move_can_say_which_of_two_equal_heaps_it_changes() {
    let mut game = kayles(&[5, 2, 5]);
    assert!(game.play("5 -> 4 (heap 2)").is_err());
    assert_eq!(game.play("5 -> 4 (heap 3)").unwrap().to_string(), "5 -> 4 (heap 3)");
    assert_eq!(game.heaps().unwrap(), [5, 2, 4]);
}

#[test]
fn each_side_moves_only_on_its_turn() {
    let mut game = divisor(&[3]);
    assert!(game.reply().is_err() && game.undo().is_none() && game.ending().unwrap().is_none());
    game.play("1").unwrap();
    assert!(game.play("1").is_err() && game.hint().is_err());
    game.reply().unwrap();
    assert!(game.replay("1").unwrap_err().to_string().contains("over"));
    assert_eq!(game.undo().unwrap().to_string(), "1");
    assert_eq!((game.heaps(), game.turn()), (Some(&[3.into()][..]), Some(Side::You)));
}

#[test]
fn a_history_restores_its_match_under_any_control() {
    for (start, moves) in [(kayles(&[7, 5]), ["7 -> 2 3"]), (row(&[4, 5, 1, 3]), ["4"])] {
        let (played, mut restored) = (after(start.clone(), &moves), start);
        for each in played.history() {
            restored.replay(&each.to_string()).unwrap();
            restored = restored.with_control(Control::new().threads(1)).unwrap();
        }
        assert_eq!(
            (restored.to_string(), restored.history()),
            (played.to_string(), played.history())
        );
    }
}

#[test]
fn the_ending_says_where_the_game_was_lost() {
    let ending = |game, moves| after(game, moves).ending().unwrap().unwrap().to_string();
    assert_eq!(
        ending(divisor(&[6]), &["1", "2"]),
        "You have no move.\n\
         The game was lost on your move 2: you played 2 (4 - 2 = 2). You could have won with 1 (4 - 1 = 3).\n\
         You lose."
    );
    assert!(ending(divisor(&[3]), &["1"]).ends_with("lost from the start.\nYou lose."));
    assert_eq!(ending(divisor(&[2]), &["1"]), "The solver has no move.\nYou win.");
    assert!(ending(row(&[2, 2]), &["1"]).ends_with("It is a draw."));
}

#[test]
fn heaps_of_any_size_can_be_played() {
    let huge: crate::Int = "10^100".parse().unwrap();
    for name in ["divisor", "nim", "kayles", "take:1,3,4"] {
        let mut game =
            Match::heap(&Heap::new(name).unwrap(), [&huge, &huge], Player::First).unwrap();
        let hint = game.hint().unwrap();
        game.play(&hint.best().to_string()).unwrap();
        game.reply().unwrap();
        assert_eq!((hint.prospect(), game.prospect()), (Outcome::Lose, Outcome::Lose), "{name}");
    }
}
