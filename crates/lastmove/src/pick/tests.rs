//! The public interface against exhaustive play and published values.

use std::ops::ControlFlow;

use super::literal::{KINDS, Literal, all_lists, sample};
use super::*;
use crate::{Control, Error, Int, Progress, limits};

const COCI: [i64; 8] = [4, 10, 5, 2, 9, 8, 1, 7];

/// The game on `values` in every shape, score, opponent and method that go together.
fn set_ups(values: &[i64]) -> Vec<Pick> {
    let mut games = Vec::new();
    for &shape in Shape::ALL {
        for &score in Score::ALL {
            let builder = Pick::builder(shape, values.iter().copied()).score(score);
            games.push(builder.clone().method(Method::Table).build().unwrap());
            games.extend(
                Opponent::ALL.iter().map(|&o| builder.clone().opponent(o).build().unwrap()),
            );
        }
    }
    games
}

fn literal(game: &Pick) -> Literal {
    let worth = |&value: &i64| if game.score() == Score::Odd { value.rem_euclid(2) } else { value };
    let points: Vec<i64> = game.values().iter().map(worth).collect();
    Literal::new(game.shape(), &points, game.opponent())
}

fn pair(totals: Totals) -> (i128, i128) {
    (totals.first, totals.second)
}

fn check_answers(game: &Pick) {
    let mut literal = literal(game);
    let margins = literal.openings();
    assert_eq!(game.openings().unwrap().margins(), margins, "{game:?}");
    assert_eq!(game.margin().unwrap(), literal.rest(0));
    let winning = margins.iter().filter(|&&margin| margin > 0).count();
    assert_eq!(game.winning_openings().unwrap(), winning as u64);
    let (line, mut taken) = (game.line().unwrap(), 0);
    for &seat in &line {
        assert!(literal.best(taken).contains(&(seat as usize - 1)), "{line:?} in {game:?}");
        taken |= 1 << (seat - 1);
    }
    check_replay(game, line);
}

fn check_replay(game: &Pick, line: Vec<u64>) {
    let end = game.position(line).unwrap();
    assert_eq!((end.turn(), end.scores()), (None, game.totals().unwrap()));
    assert_eq!(end.scores().winner(), game.winner().unwrap());
}

#[test]
fn every_small_game_equals_exhaustive_play() {
    for values in (1..=6).flat_map(|len| all_lists(&[-1, 0, 2], len)) {
        set_ups(&values).iter().for_each(check_answers);
    }
}

#[test]
fn seeded_games_equal_exhaustive_play() {
    let mut random = fastrand::Rng::with_seed(1);
    for kind in 0..25 * KINDS {
        let values = sample(kind, random.usize(1..18), &mut random);
        set_ups(&values).iter().for_each(check_answers);
    }
}

#[test]
fn every_move_of_a_fused_line_is_best_among_ties() {
    for values in (7..=8).flat_map(|len| all_lists(&[0, 1, 2], len)) {
        check_answers(&Pick::row(values).build().unwrap());
    }
}

#[test]
fn positions_equal_exhaustive_play_forward_and_back() {
    let mut random = fastrand::Rng::with_seed(2);
    for kind in 0..10 * KINDS {
        for game in set_ups(&sample(kind, random.usize(1..11), &mut random)) {
            let (mut literal, mut position, mut taken) = (literal(&game), game.start(), 0);
            let mut history = Vec::new();
            check_position(&position, &mut literal, taken);
            while let Some(index) = random.choice(literal.legal(taken)) {
                history.push((position.remaining().collect::<Vec<_>>(), position.scores()));
                position.play(index + 1).unwrap();
                taken |= 1 << index;
                check_position(&position, &mut literal, taken);
            }
            while position.undo().is_some() {
                assert_eq!(
                    history.pop(),
                    Some((position.remaining().collect(), position.scores()))
                );
            }
            assert!(history.is_empty());
        }
    }
}

fn check_position(position: &Position, literal: &mut Literal, taken: u64) {
    let indexes = |mut seats: Vec<u64>| {
        seats.sort_unstable();
        seats.into_iter().map(|seat| seat as usize - 1).collect::<Vec<_>>()
    };
    let (so_far, legal) = (position.scores().margin(), literal.legal(taken));
    assert_eq!(indexes(position.legal_moves()), legal);
    assert_eq!(indexes(position.best_moves().unwrap()), literal.best(taken), "{position:?}");
    assert_eq!(position.margin().unwrap(), so_far + literal.rest(taken));
    let moves = position.moves().unwrap();
    assert_eq!(moves.iter().map(|each| each.seat).collect::<Vec<_>>(), position.legal_moves());
    for each in moves {
        assert_eq!(each.margin, so_far + literal.after(taken, each.seat as usize - 1));
    }
    for index in 0..position.game().values().len() {
        assert_eq!(position.clone().play(index + 1).is_ok(), legal.contains(&index));
    }
    let mut end = position.clone();
    position.line().unwrap().into_iter().for_each(|seat| end.play(seat).unwrap());
    assert_eq!((end.turn(), end.scores().margin()), (None, position.margin().unwrap()));
}

#[test]
fn a_position_lists_the_seats_taken() {
    let mut position = Pick::ring(COCI).build().unwrap().position([1, 8, 2]).unwrap();
    assert_eq!(position.taken(), [1, 8, 2]);
    assert_eq!((position.undo(), position.taken()), (Some(2), &[1, 8][..]));
}

#[test]
fn a_builder_takes_numbers_one_by_one_up_to_the_limit() {
    let most = limits::pick::TABLE.value();
    let mut builder = Pick::row(1..most).opponent(Opponent::Greedy);
    builder.push(7).unwrap();
    assert!(matches!(builder.push(8), Err(Error::Limit { limit: limits::pick::TABLE, .. })));
    assert_eq!(builder.build().unwrap().values()[most as usize - 1..], [7]);
}

#[test]
fn an_illegal_move_gets_its_reason() {
    let reason =
        |game: &Pick, seats: &[i64]| game.position(seats.to_vec()).unwrap_err().to_string();
    let (ring, row) = (Pick::ring(COCI).build().unwrap(), Pick::row([1, 2, 3]).build().unwrap());
    assert_eq!(reason(&ring, &[1, 4]), "seat: 4 does not touch a seat already taken; take 2 or 8");
    assert_eq!(reason(&ring, &[1, 8, 1]), "seat: 1 is already taken; take 2 or 7");
    assert_eq!(reason(&ring, &[-1]), "seat: -1 is not among the seats, 1 to 8");
    assert_eq!(reason(&row, &[2]), "seat: 2 is not at an end of the row; take 1 or 3");
    assert_eq!(reason(&row, &[1, 2, 3, 3]), "seat: the game is over: every number is taken");
}

#[test]
fn long_lines_replay_to_the_stated_totals() {
    let mut random = fastrand::Rng::with_seed(3);
    for (shape, kind, len) in [(Shape::Ring, 2, 1_000_000), (Shape::Row, 8, 1_000_000)] {
        let game = Pick::builder(shape, sample(kind, len, &mut random)).score(Score::Sum);
        let game = game.build().unwrap();
        check_replay(&game, game.line().unwrap());
    }
    for kind in 0..KINDS {
        for game in set_ups(&sample(kind, random.usize(500..900), &mut random)) {
            // A table of all cells would need megabytes.
            let game = game.with_control(Control::new().max_memory(200_000));
            check_replay(&game, game.line().unwrap());
        }
    }
}

#[test]
fn a_stream_answers_for_every_prefix() {
    let mut random = fastrand::Rng::with_seed(4);
    for kind in 0..4 * KINDS {
        let (values, score) = (sample(kind, 40, &mut random), Score::ALL[kind / KINDS % 2]);
        let mut stream = RowStream::new(score);
        for len in 1..=values.len() {
            stream.push(values[len - 1]).unwrap();
            let game = Pick::row(values[..len].to_vec()).score(score).method(Method::Table);
            let game = game.build().unwrap();
            assert_eq!(stream.openings().unwrap(), game.openings().unwrap());
            assert_eq!(stream.totals().unwrap(), game.totals().unwrap());
            assert_eq!(stream.margin().unwrap(), game.margin().unwrap());
            assert_eq!(stream.winner().unwrap(), game.winner().unwrap());
            assert_eq!(stream.winning_openings().unwrap(), game.winning_openings().unwrap());
        }
    }
}

#[test]
fn a_refused_number_leaves_the_stream_as_it_was() {
    let mut stream = RowStream::new(Score::Sum).control(Control::new().max_memory(1000));
    let refused = (1..).find(|&value| stream.push(value).is_err()).unwrap();
    assert_eq!(stream.count(), refused as u64 - 1);
    assert_eq!(stream.totals().unwrap(), Pick::row(1..refused).build().unwrap().totals().unwrap());
}

#[test]
fn published_answers() {
    let count = |values: &[i64]| Pick::ring(values.to_vec()).build().unwrap().winning_openings();
    // COCI, "Ivana".
    assert_eq!([&[3, 1, 5][..], &[1, 2, 3, 4], &COCI].map(|ring| count(ring).unwrap()), [3, 2, 5]);
    // Winkler's pizza: a cutting that holds the first player to 4/9.
    let pizza = Pick::ring([0, 0, 1, 0, 1, 0, 0, 1, 0, 2, 0, 0, 2, 0, 2]).score(Score::Sum);
    assert_eq!(pair(pizza.build().unwrap().totals().unwrap()), (4, 5));
    // LeetCode 486.
    assert_eq!(pair(Pick::row([1, 5, 233, 7]).build().unwrap().totals().unwrap()), (234, 12));
    assert_eq!(Pick::row([1, 5, 2]).build().unwrap().winner().unwrap(), Winner::Second);
    // CSES, "Removal Game".
    assert_eq!(Pick::row([4, 5, 1, 3]).build().unwrap().totals().unwrap().first, 8);
}

#[test]
fn project_euler_477_streams_in_little_memory() {
    let mut row = RowStream::new(Score::Sum).control(Control::new().max_memory(1_000_000));
    let mut value = 0;
    for (count, expected) in [
        (2, 45),
        (4, 4_284_990),
        (100, 26_365_463_243),
        (10_000, 2_495_838_522_951),
        (100_000_000, 25_044_905_874_565_165),
    ] {
        while row.count() < count {
            row.push(value as i64).unwrap();
            value = (value * value + 45) % 1_000_000_007_u64;
        }
        assert_eq!(row.totals().unwrap().first, expected);
    }
}

/// Tutorials take the larger margin on both players' turns, which is the cooperative game.
#[test]
fn perfect_play_is_not_both_players_maximising() {
    let points = COCI.map(|value| value % 2);
    let mistaken = Literal::new(Shape::Ring, &points, Opponent::Cooperative).openings();
    assert_eq!(mistaken.iter().filter(|&&margin| margin > 0).count(), 8);
    for &method in Method::ALL {
        let game = Pick::ring(COCI).method(method).build().unwrap();
        assert_eq!(game.winning_openings().unwrap(), 5);
        assert_eq!(
            game.with_opponent(Opponent::Cooperative).openings().unwrap().margins(),
            mistaken
        );
    }
}

#[test]
fn bad_set_ups_name_their_argument() {
    let message = |builder: PickBuilder| builder.build().unwrap_err().to_string();
    assert_eq!(message(Pick::ring([0; 0])), "VALUE: a ring needs at least one number");
    assert_eq!(
        message(Pick::row([Int::from(1), Int::from(1_u64 << 63)])),
        "VALUE: 9223372036854775808 in seat 2 is not a 64-bit integer, from -2^63 to 2^63-1"
    );
    assert_eq!(
        message(Pick::row([1]).method(Method::Fuse).opponent(Opponent::Greedy)),
        "--method: fuse works only against a perfect opponent; for a greedy one, use table or auto"
    );
    assert!(matches!(RowStream::new(Score::Sum).totals(), Err(Error::Invalid { .. })));
}

#[test]
fn large_work_is_refused_before_it_starts() {
    let never = Control::new().monitor(|_: &Progress| panic!("work was started"));
    let limit = |error| match error {
        Error::Limit { limit, .. } => limit,
        other => panic!("{other}"),
    };
    assert_eq!(limit(Pick::row(0..u64::MAX).build().unwrap_err()), limits::pick::HELD);
    let greedy = |builder: PickBuilder| {
        builder.score(Score::Sum).opponent(Opponent::Greedy).control(never.clone()).build().unwrap()
    };
    let long = greedy(Pick::ring(0..1_000_001));
    assert_eq!(limit(long.margin().unwrap_err()), limits::pick::TABLE);
    assert_eq!(limit(long.line().unwrap_err()), limits::pick::TABLE);
    assert_eq!(limit(greedy(Pick::ring(0..1_000_000)).margin().unwrap_err()), limits::WORK);
    // The openings alone would be allowed.
    assert_eq!(limit(greedy(Pick::ring(0..600_000)).line().unwrap_err()), limits::WORK);
}

#[test]
fn a_monitor_stops_every_method_and_nothing_wrong_is_kept() {
    let stop = Control::new().monitor(|_: &Progress| ControlFlow::Break(()));
    let sorted = || (0..9000).map(|value| value * 3);
    for builder in [
        Pick::ring(sorted()),
        Pick::ring(sorted()).score(Score::Sum),
        Pick::ring(sorted()).opponent(Opponent::Greedy),
        Pick::row(0..1_000_000),
    ] {
        let stopped = builder.clone().control(stop.clone()).build().unwrap();
        assert!(matches!(stopped.margin(), Err(Error::Interrupted)));
        let fresh = builder.build().unwrap();
        assert_eq!(stopped.with_control(Control::new()).margin().unwrap(), fresh.margin().unwrap());
        // What the copy worked out is shared, so nothing is left to stop.
        assert!(stopped.margin().is_ok());
    }
}
