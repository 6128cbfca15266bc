//! Every question and method on small games, and on random combinations of options.

use fastrand::Rng;

use super::literal::{Game, Rule};
use super::{number, small, words};
use crate::josephus::{Josephus, Method, Steps};
use crate::{Error, Int, Result};

fn check_turns(literal: &Game, game: &Josephus, order: &[u64]) {
    let people = literal.people as u64;
    let case = || format!("{literal:?} by {}", game.method());
    assert_eq!(words(game.order()), order, "{}", case());
    assert_eq!(game.survivor().unwrap(), order[order.len() - 1], "{}", case());
    assert!(small(game.nth_each((1..=people).rev())).iter().eq(order.iter().rev()), "{}", case());
    assert!(small(game.when_each(order.iter().copied())).into_iter().eq(1..=people), "{}", case());
    for count in [1, order.len().div_ceil(2), order.len()] {
        let mut last = order[order.len() - count..].to_vec();
        assert_eq!(words(game.last(count)), last, "{}", case());
        let turn = order.len() - count + 1;
        assert_eq!(small(game.nth_each([turn, turn])), [last[0]; 2], "{}", case());
        assert_eq!(small(game.when_each([last[0]; 2])), [turn as u64; 2], "{}", case());
        last.sort_unstable();
        assert_eq!(words(game.remaining(count)), last, "{}", case());
    }
}

fn check_repeats(literal: &Game, game: &Josephus, order: &[u64]) {
    let seats: Vec<u64> = (0..literal.people).map(|index| literal.seat(index)).collect();
    let index = |seat: u64| (seat - seats[0]) as usize;
    let (mut seating, mut orbits) = (seats.clone(), vec![0; seats.len()]);
    for games in 1..=seats.len().max(3) as u64 {
        seating = order.iter().map(|&seat| seating[index(seat)]).collect();
        if games <= 3 {
            assert_eq!(words(game.repeat(games)), seating, "{literal:?}");
        }
        for (place, orbit) in orbits.iter_mut().enumerate() {
            if *orbit == 0 && seating[place] == seats[place] {
                *orbit = games;
            }
        }
    }
    for place in [0, seats.len() / 2] {
        assert_eq!(game.orbit(seats[place]).unwrap(), orbits[place], "{literal:?}");
    }
    let cycles = game.cycles().unwrap();
    let multiple =
        |period: u64, &orbit: &u64| (1..).map(|k| k * period).find(|n| n % orbit == 0).unwrap();
    assert_eq!(cycles.period, orbits.iter().fold(1, multiple), "{literal:?}");
    orbits.sort_unstable();
    let each_seat = cycles.cycle_lengths.iter().flat_map(|&length| vec![length; length as usize]);
    assert!(each_seat.eq(orbits), "{literal:?}");
    assert_eq!(words(game.repeat(0)), seats);
    assert_eq!(words(game.repeat(&cycles.period * number("10^40") + 1)), order);
    let permutation = game.permutation().unwrap();
    assert_eq!(permutation.apply(&seats).unwrap(), order);
    assert_eq!(permutation.inverse().unwrap().apply(order).unwrap(), seats);
    assert_eq!(permutation.repeat(-1).unwrap(), permutation.inverse().unwrap());
    assert!(seats.iter().map(|&place| permutation.get(place).unwrap()).eq(order.iter().copied()));
}

fn check_table(literal: &Game, game: &Josephus) {
    if literal.start > 0 || matches!(literal.rule, Rule::Own { .. } | Rule::Counter(_)) {
        return assert!(matches!(game.table(), Err(Error::Invalid { .. })), "{literal:?}");
    }
    let survivor = |people| *Game { people, ..literal.clone() }.order().last().unwrap();
    let survivors: Vec<u64> = (1..=literal.people).map(survivor).collect();
    assert_eq!(words(game.table()), survivors, "{literal:?} by {}", game.method());
    let table = game.survivor_table().unwrap();
    assert!((0..=table.people() + 1).filter_map(|people| table.survivor(people)).eq(survivors));
}

fn check(literal: &Game) {
    let order = literal.order();
    let rounds = literal.builder().build().unwrap().rounds().unwrap();
    assert_eq!(rounds.collect::<Result<Vec<_>>>().unwrap(), literal.rounds(), "{literal:?}");
    let one_way = literal.flip_every.is_none_or(|every| every + 1 >= literal.people);
    for &method in Method::ALL {
        let possible = match (method, &literal.rule) {
            (Method::Table | Method::Recursive | Method::Jump, Rule::Step(_)) => one_way,
            (Method::Jump, Rule::Across | Rule::Zigzag { .. }) => one_way,
            (Method::Table | Method::Recursive | Method::Jump, _) => false,
            _ => true,
        };
        let game = literal.builder().method(method).build();
        assert_eq!(game.is_ok(), possible, "{literal:?} by {method}");
        if let Ok(game) = game {
            check_turns(literal, &game, &order);
            if literal.people <= 24 {
                check_repeats(literal, &game, &order);
                check_table(literal, &game);
            }
        }
    }
}

pub(super) fn random_game(rng: &mut Rng, people: usize, rule: Rule) -> Game {
    let mut game = Game { reverse: rng.bool(), zero_based: rng.bool(), ..Game::new(people, rule) };
    if !matches!(game.rule, Rule::Zigzag { .. }) {
        game.start = if rng.bool() { rng.usize(..people) } else { 0 };
        game.flip_every = rng.bool().then(|| 1 + rng.usize(..=people) / rng.usize(1..6));
        game.first_out = match game.rule {
            Rule::Own { first, .. } => first.is_none(),
            _ => rng.bool(),
        };
    }
    game
}

fn random_rule(rng: &mut Rng, people: usize) -> Rule {
    let most = [3, 10, 3 * people as i64, i64::MAX][rng.usize(..4)];
    let positive: Vec<i64> = (0..people).map(|_| rng.i64(1..=most)).collect();
    let signed: Vec<i64> =
        positive.iter().map(|&n| if rng.u8(..3) == 0 { -n } else { n }).collect();
    match rng.u8(..12) {
        0 | 1 => Rule::Steps(signed[..rng.usize(1..=people.min(5))].to_vec()),
        2 => [Rule::Naturals, Rule::Primes, Rule::Composites][rng.usize(..3)].clone(),
        3..=5 => Rule::Own { numbers: signed, first: rng.bool().then(|| rng.i64(1..=most)) },
        6 => Rule::Counter(positive),
        7 => Rule::Across,
        8 => Rule::Zigzag { keep_first: rng.bool() },
        _ => Rule::Step(positive[0]),
    }
}

#[test]
fn every_small_classic_game() {
    for people in 1..=16 {
        for step in 1..=2 * people as i64 + 2 {
            check(&Game::new(people, Rule::Step(step)));
        }
    }
}

#[test]
fn every_small_game_across_or_in_a_row() {
    for people in (1..=56).chain(80..=82).chain(242..=244).chain(255..=257) {
        check(&Game::new(people, Rule::Across));
        check(&Game::new(people, Rule::Zigzag { keep_first: false }));
        check(&Game::new(people, Rule::Zigzag { keep_first: true }));
    }
}

#[test]
fn random_combinations_of_options() {
    let mut rng = Rng::with_seed(41);
    for case in 0..700 {
        let people = rng.usize(1..=if case % 20 == 0 { 150 } else { 14 });
        let rule = random_rule(&mut rng, people);
        check(&random_game(&mut rng, people, rule));
    }
}

#[test]
fn random_games_that_span_several_blocks() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..14 {
        let people = rng.usize(2040..4200);
        let rule = random_rule(&mut rng, people);
        let literal = random_game(&mut rng, people, rule);
        let game = literal.builder().build().unwrap();
        let order: Vec<u64> = game.rounds().unwrap().map(|round| round.unwrap().leaver).collect();
        check_turns(&literal, &game, &order);
        check_turns(&literal, &literal.builder().method(Method::Array).build().unwrap(), &order);
    }
}

#[test]
fn lengths_past_a_word_count_as_their_remainders() {
    // Every circle of up to 12 people divides this.
    let laps = number("27720 * 10^30");
    let lengths = [5, -2, 7, 1, -1, 3, 12, -9, 4, 4, -6, 2];
    let long = lengths.map(|n: i64| if n < 0 { -laps.clone() + n } else { &laps + n });
    let order = |builder: crate::josephus::JosephusBuilder| words(builder.build().unwrap().order());
    let twelve = || Josephus::builder(12);
    assert_eq!(
        order(twelve().steps(Steps::list(&long))),
        order(twelve().steps(Steps::list(lengths)))
    );
    assert_eq!(order(twelve().own(&long).step(&laps + 3)), order(twelve().own(lengths).step(3)));
    for &method in Method::ALL {
        let literal = Game { first_out: true, ..Game::new(12, Rule::Step(5)) };
        let game = literal.builder().step(&laps + 5).method(method).build().unwrap();
        check_turns(&literal, &game, &literal.order());
        check_table(&literal, &game);
    }
    let extreme = Game::new(9, Rule::Own { numbers: vec![i64::MIN; 9], first: Some(i64::MAX) });
    check(&extreme);
}

#[test]
fn a_stream_can_be_read_both_ways_in_turn() {
    for method in [Method::Tree, Method::Jump] {
        let game = Josephus::builder(5000).step(7).start(9).method(method).build().unwrap();
        let (mut stream, mut read) = (game.order().unwrap(), Vec::<Int>::new());
        for size in (0..).map(|round| round * round) {
            let mut block = vec![0; size];
            let len = stream.fill(&mut block).unwrap();
            read.extend(block[..len].iter().map(|&seat| Int::from(seat)));
            match stream.next() {
                Some(seat) => read.push(seat.unwrap()),
                None => break,
            }
        }
        assert_eq!(read, game.order().unwrap().into_vec().unwrap());
        assert!(stream.next().is_none() && *stream.total() == 5000);
    }
}
