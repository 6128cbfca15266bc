//! Bad input, and work that cannot finish.

use std::ops::ControlFlow;

use super::number;
use crate::base::limits::josephus::{CIRCLE, RECURSION, SIEVED};
use crate::base::limits::{Limit, MEMORY, WORK};
use crate::josephus::{
    Holder, Josephus, JosephusBuilder, Method, Permutation, Question, Rounds, Seats, Steps,
};
use crate::{Control, Error, Progress, Result};

#[track_caller]
fn blames<T: std::fmt::Debug>(result: Result<T>, expected: &str) {
    assert!(
        matches!(&result, Err(Error::Invalid { argument, .. }) if argument == expected),
        "{result:?}"
    );
}

#[track_caller]
fn passes<T: std::fmt::Debug>(result: Result<T>, expected: Limit) {
    assert!(matches!(&result, Err(Error::Limit { limit, .. }) if *limit == expected), "{result:?}");
}

fn three() -> JosephusBuilder {
    Josephus::builder(3)
}

#[test]
fn a_bad_set_up_names_its_argument() {
    let cases = [
        (Josephus::builder(0).step(2), "N"),
        (Josephus::named([""; 0]).step(2), "--names"),
        (three().step(0), "STEP"),
        (three().step(-2), "STEP"),
        (three().skip(-1), "--skip"),
        (three().step(2).skip(1), "--skip"),
        (three().step(2).start(0), "--start"),
        (three().step(2).start(3).zero_based(true), "--start"),
        (three().step(2).first_out(4), "--first-out"),
        (three().step(2).start(1).first_out(1), "--first-out"),
        (three().step(2).start_name("Kim"), "--start-name"),
        (three().step(2).flip_every(0), "--flip-every"),
        (three().step(2).steps(Steps::Primes), "--steps"),
        (three().steps(Steps::list([2, 0])), "--steps"),
        (three().steps(Steps::List(Vec::new())), "--steps"),
        (three().own([1, 2, 3]), "--own"),
        (three().own([1, 2]).step(2), "--own"),
        (three().own([1, 0, 3]).step(2), "--own"),
        (three().own([1, 0, i128::MAX]).step(2), "--own"),
        (three().own([1, -2, i128::MAX]).holder(Holder::Counter), "--own"),
        (three().own([1, 2, 3]).step(2).first_out(1), "--own"),
        (three().own([1, 2, 3]).step(2).holder(Holder::Counter), "--own"),
        (three().own([1, -2, 3]).holder(Holder::Counter), "--own"),
        (three().own([1, 2, 3]).across(true), "--across"),
        (three().step(2).holder(Holder::Leaver), "--holder"),
        (three().across(true).zigzag(true), "--zigzag"),
        (three().step(2).keep_first(true), "--keep-first"),
        (three().zigzag(true).start(2), "--start"),
        (three().zigzag(true).first_out(2), "--first-out"),
        (three().zigzag(true).flip_every(2), "--flip-every"),
        (three().across(true).method(Method::Table), "--method"),
    ];
    for (builder, argument) in cases {
        blames(builder.build(), argument);
    }
}

#[test]
fn a_bad_question_names_its_argument() {
    let game = three().step(2).build().unwrap();
    for outside in [-1, 0, 4] {
        blames(game.nth(outside), "--nth");
        blames(game.when(outside), "--when");
        blames(game.last(outside), "--last");
        blames(game.remaining(outside), "--remaining");
        blames(game.orbit(outside), "--orbit");
        blames(three().build().unwrap().step_saving(outside), "--step-saving");
        blames(three().build().unwrap().step_removing([1, outside]), "--step-removing");
    }
    blames(game.repeat(-1), "--repeat");
    blames(game.step_saving(1), "--step-saving");
    blames(game.step_removing([1]), "--step-removing");
    blames(game.with_step(0), "STEP");
    blames(game.permutation().unwrap().apply(&[1, 2]), "items");
    let open = three().build().unwrap();
    blames(open.step_removing([0_u8; 0]), "--step-removing");
    for answer in [open.survivor(), open.nth(1), open.when(1), open.orbit(1)] {
        blames(answer, "STEP");
    }
    for answer in [open.order(), open.last(1), open.remaining(1), open.table(), open.repeat(2)] {
        blames(answer, "STEP");
    }
    blames(open.cycles(), "STEP");
    blames(open.rounds(), "STEP");
}

#[test]
fn a_name_must_belong_to_one_person() {
    let named = Josephus::named(["Kim", "Lee", "Kim"]).step(2).zero_based(true);
    let game = named.clone().start_name("Lee").build().unwrap();
    assert_eq!(game.start(), Some(&1.into()));
    assert_eq!([-1, 0, 1, 3].map(|seat| game.name(seat)), [None, Some("Kim"), Some("Lee"), None]);
    assert!(game.seat_of("Kim").unwrap_err().to_string().contains("seats 0 and 2 share"));
    assert!(game.seat_of("lee").unwrap_err().to_string().contains("did you mean 'Lee'"));
    blames(named.clone().start_name("Kim").build(), "--start-name");
    blames(named.build().unwrap().table(), "--table");
}

#[test]
fn hopeless_work_is_refused_from_an_estimate() {
    let game = |people, step, method| {
        Josephus::builder(number(people)).step(number(step)).method(method).build().unwrap()
    };
    passes(game("1e18", "1e17", Method::Auto).survivor(), WORK);
    passes(game("1e400", "1e399", Method::Auto).survivor(), WORK);
    passes(game("1e18", "1e17", Method::Auto).last(3), WORK);
    passes(game("1e15", "3", Method::Auto).order().unwrap().check_whole(), WORK);
    passes(game("1e15", "3", Method::Auto).table().unwrap().into_vec(), WORK);
    passes(game("1e15", "3", Method::Auto).remaining(number("1e14")), WORK);
    passes(game("1e15", "3", Method::Auto).cycles(), CIRCLE);
    passes(game("1e9", "3", Method::Auto).repeat(2), MEMORY);
    passes(game("1e15", "3", Method::List).survivor(), CIRCLE);
    passes(game("1e15", "3", Method::Table).survivor(), WORK);
    passes(game("1e8", "3", Method::Array).survivor(), WORK);
    passes(game("1e6", "3", Method::Matrix).survivor(), WORK);
    passes(
        Josephus::builder(number("1e9")).steps(Steps::Primes).build().unwrap().survivor(),
        SIEVED,
    );
    passes(Josephus::builder(number("1e7")).steps(Steps::Naturals).build().unwrap().table(), WORK);
    assert_eq!(game("1e18", "1e17", Method::Auto).when(number("1e17")).unwrap(), 1);
    let hurried = Control::new().max_work(1_000_000);
    passes(game("1e18", "1e17", Method::Auto).with_control(hurried.clone()).when(5), WORK);
    passes(game("1e18", "3", Method::Auto).with_control(hurried).orbit(5), WORK);
}

#[test]
fn a_picture_of_a_table_is_held_to_the_limit_on_work() {
    let game = Josephus::builder(100_000_000).step(3).flip_every(1000).build().unwrap();
    passes(game.draw(&Question::Table), WORK);
}

#[test]
fn a_found_step_is_shown_whatever_the_method() {
    let game = Josephus::builder(8).flip_every(2).method(Method::Jump).build().unwrap();
    for question in [Question::StepSaving(3.into()), Question::StepRemoving(vec![3.into()])] {
        game.explain(&question).unwrap();
        game.draw(&question).unwrap();
    }
}

#[test]
fn recursion_reaches_its_limit_on_a_small_stack_and_no_further() {
    let check = || {
        let game =
            |people| Josephus::builder(people).step(3).method(Method::Recursive).build().unwrap();
        let most = RECURSION.value();
        let survivor = Josephus::new(most, 3).unwrap().survivor().unwrap();
        assert_eq!(game(most).survivor().unwrap(), survivor);
        assert_eq!(game(most).when(survivor).unwrap(), most);
        passes(game(most + 1).survivor(), RECURSION);
        passes(game(most + 1).order(), RECURSION);
        passes(
            game(most + 1).when(Josephus::new(most + 1, 3).unwrap().survivor().unwrap()),
            RECURSION,
        );
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(check).unwrap().join().unwrap();
}

#[test]
fn a_monitor_stops_every_kind_of_long_work() {
    let stop = Control::new().monitor(|_: &Progress| ControlFlow::Break(()));
    let game = |builder: JosephusBuilder| builder.control(stop.clone()).build().unwrap();
    let fixed = |people, step| game(Josephus::builder(number(people)).step(number(step)));
    let drain = |seats: Result<Seats>| seats?.try_for_each(|seat| seat.map(drop));
    let results = [
        fixed("1e9", "1e9").survivor().map(drop),
        fixed("1e18", "1e7").survivor().map(drop),
        fixed("1e50000", "7").survivor().map(drop),
        fixed("1e18", "1e9").when(5).map(drop),
        fixed("1e9", "3").orbit(5).map(drop),
        drain(fixed("1e7", "3").order()),
        drain(fixed("1e15", "3").order()),
        drain(fixed("1e9", "3").table()),
        fixed("1e6", "3").rounds().unwrap().try_for_each(|round| round.map(drop)),
        game(Josephus::builder(100_000).step(3).method(Method::Matrix)).survivor().map(drop),
        game(Josephus::builder(60)).step_removing(31..=60).map(drop),
        game(Josephus::builder(1_000_000)).step_saving(2).map(drop),
    ];
    for (case, result) in results.iter().enumerate() {
        assert!(matches!(result, Err(Error::Interrupted)), "{case}: {result:?}");
    }
}

#[test]
fn games_and_streams_can_move_between_threads() {
    fn shared<T: Send + Sync>() {}
    shared::<(Josephus, JosephusBuilder, Seats, Rounds, Permutation)>();
    let game = Josephus::new(41, 3).unwrap();
    assert_eq!(std::thread::spawn(move || game.survivor()).join().unwrap().unwrap(), 31);
}
