//! Bad input, limits, interruptions, and that none of it depends on earlier questions.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::*;
use crate::heap::{HeapBuilder, Method, PatternOf, divisor_game};
use crate::{Control, Error, Progress, Result};

fn message<T: std::fmt::Debug>(result: Result<T>) -> String {
    result.unwrap_err().to_string()
}

#[test]
fn bad_input_names_the_argument() {
    let misere = Heap::builder("nim").misere(true).build().unwrap();
    let cases = [
        (message(Heap::new("kales")), "GAME: no game is called 'kales'; did you mean 'kayles'?"),
        (message(Heap::new("")), "GAME: no game is called ''; give a name"),
        (message(Heap::new("take:0..3")), "take: an amount is 1 or more, not 0"),
        (message(Heap::new("take:1,-2")), "take: an amount is 1 or more, not -2"),
        (message(Heap::new("take:2^64")), "take: the amount"),
        (message(Heap::builder("nim").set("L", 1).build()), "--set: "),
        (message(Heap::builder("nim").limit(0).build()), "--limit: must be 1 or more"),
        (message(game("nim").solve([3, -1])), "HEAP: must be 0 or more, not -1"),
        (message(game("nim").table(-1)), "--table: "),
        (message(divisor_game(0)), "N: must be 1 or more, not 0"),
        (message(misere.table(5)), "--table: misère play has no Grundy values"),
        (message(misere.pattern_of(PatternOf::Grundy)), "--of: "),
        (
            message(Heap::from_fn(|n| [[n]]).solve([3])),
            "GAME: a move from heap 3 leaves a heap of 3",
        ),
    ];
    for (message, start) in cases {
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn what_cannot_finish_is_refused() {
    let builder = |text| Heap::builder(text).control(Control::new().max_work(30_000_000));
    let refusals = [
        (builder("grundy"), "10^100", "--conjecture"),
        (builder("grundy"), "10^6", "takes about"),
        (builder("officers").limit(1000), "10^100", "no period is proved by heap 1,000"),
        (builder("n - 1; n - 2 if n * n % 5 > 0"), "10^18", "--conjecture"),
        (builder("nim").method(Method::Table), "10^18", "--method auto"),
        (builder("squares").method(Method::Formula), "5", "--method auto"),
        (builder("0.07").misere(true), "10^30", "last heap that it settled"),
        (builder("squares").misere(true), "10^30,10^30", "misère sum"),
    ];
    for (builder, heaps, advice) in refusals {
        let refused = builder.build().unwrap().solve(crate::parse::list("HEAP", heaps).unwrap());
        assert!(matches!(refused, Err(Error::Limit { .. })), "{refused:?}");
        assert!(message(refused.clone()).contains(advice), "{}", message(refused));
    }
    assert!(matches!(game("nim").table(int("10^30")), Err(Error::Limit { .. })));
}

#[test]
fn a_rule_is_wrong_only_where_it_is_needed() {
    let game = game("n - 1 + 0 / (n - 500)");
    assert!(game.first_wins([499]).unwrap());
    for heap in [500, 2000] {
        assert!(matches!(game.first_wins([heap]), Err(Error::Rule { .. })));
    }
    assert_eq!(game.table(499).unwrap().get(499), Some(1));
}

#[test]
fn a_rule_is_not_blamed_for_a_heap_that_is_never_reached() {
    let game = game("n/2 if n%2==0; n if n==5");
    for (heap, value) in [(8, 1), (1024, 0), (2048, 1)] {
        assert_eq!(game.solve([heap]).unwrap().grundy().unwrap(), &value);
    }
    assert!(message(game.solve([20])).contains("n = 5"));
}

#[test]
fn a_closure_that_asks_its_own_game_gets_an_error() {
    let own = Arc::new(std::sync::OnceLock::<Heap>::new());
    let inner = own.clone();
    let moves = move |n| inner.get().unwrap().table(n - 1).map(|_| [[n - 1]]);
    let game = own.get_or_init(|| HeapBuilder::try_from_fn(moves).build().unwrap());
    assert!(message(game.table(5)).contains("the same game"));
}

#[test]
fn a_wait_for_another_thread_can_be_interrupted() {
    let meeting = Arc::new(std::sync::Barrier::new(2));
    let inside = meeting.clone();
    let game = Heap::from_fn(move |_| [inside.wait(), inside.wait()].map(|_| [0]));
    let stop = Control::new().monitor(|_: &Progress| ControlFlow::Break(()));
    std::thread::scope(|scope| {
        scope.spawn(|| game.table(1).unwrap());
        meeting.wait();
        let waited = game.with_control(stop).table(1);
        meeting.wait();
        assert!(matches!(waited, Err(Error::Interrupted)));
    });
}

#[test]
fn a_closure_is_not_asked_past_the_largest_heap_and_its_error_comes_back() {
    let moves = |n: u64| if n > 700 { Err(std::fmt::Error) } else { Ok([[n - 1]]) };
    let game = HeapBuilder::try_from_fn(moves).build().unwrap();
    for _ in 0..2 {
        assert!(!game.first_wins([700]).unwrap());
        let Err(Error::External(error)) = game.first_wins([701]) else { panic!("no error") };
        assert!(error.is::<std::fmt::Error>());
    }
}

#[test]
fn clones_share_one_table() {
    let calls = Arc::new(AtomicU64::new(0));
    let counter = calls.clone();
    let game = Heap::from_fn(move |n| {
        counter.fetch_add(1, Ordering::Relaxed);
        [[n - 1], [n / 2]]
    });
    std::thread::scope(|scope| {
        for clone in [game.clone(), game.with_control(Control::new().threads(1))] {
            scope.spawn(move || clone.each(0..=1000).unwrap());
        }
    });
    assert_eq!(calls.load(Ordering::Relaxed), 1000);
}

#[test]
fn an_interrupted_game_answers_afterwards() {
    let stop = Control::new().monitor(|_: &Progress| ControlFlow::Break(()));
    let text = "m for m in 0..n/2";
    let (game, expected) = (game(text), game(text).table(6000).unwrap());
    assert!(matches!(game.with_control(stop).table(6000), Err(Error::Interrupted)));
    assert!(game.table(6000).unwrap().iter().eq(expected.iter()));
}

#[test]
fn earlier_questions_change_no_answer_and_no_refusal() {
    let mut random = fastrand::Rng::with_seed(8);
    let texts = ["kayles", "officers", "grundy", "take:2,4,7", "squares", "n - 1; n / 2"];
    let more = ["d for d in divisors(n) if d < n", "n - 2; n / 3 + 0 / (n - 3001)"];
    let closure = HeapBuilder::from_fn(|n| [[n - 1], [n / 3]]);
    for builder in texts.into_iter().chain(more).map(Heap::builder).chain([closure]) {
        for misere in [false, true] {
            let control = Control::new().max_work(2_000_000);
            let builder = builder.clone().misere(misere).conjecture(random.bool()).control(control);
            let used = builder.clone().build().unwrap();
            for _ in 0..16 {
                let bits = random.u32(1..20);
                let (heap, question) = (random.u64(..1 << bits), random.u8(..6));
                let ask = |game: &Heap| match question {
                    0 => format!("{:?}", game.pattern().map(|it| (it.basis(), it.checked_to()))),
                    1 => format!("{:?}", game.losing(heap).map(|it| (it.basis(), it.count()))),
                    2 => format!("{:?}", game.first_wins([heap])),
                    _ => format!("{:?}", game.solve([heap])),
                };
                let fresh = builder.clone().build().unwrap();
                assert_eq!(ask(&used), ask(&fresh), "{used:?} {heap} {question}");
            }
        }
    }
}

#[test]
fn a_proved_period_settles_sums() {
    let game = |misere| {
        Heap::builder("take:1,3,4").method(Method::Formula).misere(misere).build().unwrap()
    };
    // The values of heaps 0 to 6 are 0 1 0 1 2 3 2, with period 7.
    assert!(!game(false).first_wins([4, 7_006]).unwrap());
    assert!(game(false).first_wins([4, 7_005]).unwrap());
    assert!(!game(true).first_wins([4, 7_006]).unwrap());
    assert!(game(true).first_wins([1, 7_001]).unwrap());
}
