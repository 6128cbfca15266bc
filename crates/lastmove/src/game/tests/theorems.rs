//! Each theorem against the search of its rule.

use super::*;
use crate::game::named::NAMED;
use crate::game::region::Region;
use crate::game::setup::{Choices, Method, Setup};

fn check(name: &str, setting: Option<&str>, region: &str) {
    let [known, searched] = [Method::Auto, Method::Search].map(|method| {
        let settings = setting.map(|value| ("K".into(), value.into())).into_iter().collect();
        Game::of(
            Setup::new(Choices { method, settings, ..Choices::new(name.into()) }).unwrap(),
            Control::new(),
        )
    });
    let (region, meter) =
        (Region::parse(region).unwrap(), &mut Control::new().budget().open_meter("a test"));
    let (theorem, mut covered) = (known.setup.theorem.as_ref().unwrap(), 0);
    for position in (0..region.volume() as u64).map(|place| region.nth(place)) {
        let Some(is_lost) = theorem.is_lost(&position, meter).unwrap() else { continue };
        covered += 1;
        let truth = searched.solve(position.0.clone()).unwrap();
        assert_eq!(is_lost, truth.winner() == crate::game::Winner::Second, "{name} {position}");
        assert!(
            theorem.grundy(&position).is_none_or(|it| Some(&it) == truth.grundy()),
            "{name} {position}"
        );
        assert_eq!(
            known.solve(position.0.clone()).unwrap().best_moves(),
            truth.best_moves(),
            "{name} {position}"
        );
    }
    assert!(covered > 20);
}

#[test]
fn on_two_numbers() {
    for name in ["wythoff", "euclid", "fibonacci-nim"] {
        check(name, None, "0..22 0..22");
    }
}

#[test]
fn on_lists() {
    check("staircase", None, "[0..2]*4");
    check("staircase", None, "[0..3]*3");
    check("chomp", None, "[0..4]*4");
    ["1", "2", "3"].into_iter().for_each(|most| check("moore", Some(most), "[0..4,0..3,0..2]"));
}

#[test]
fn long_lists_answer_with_a_move() {
    let heaps = list(&(0..200_000).map(|at| at * 7919 % 1_000_003).collect::<Vec<_>>());
    for name in ["staircase", "moore"] {
        let found = game(name).solve([heaps.clone()]).unwrap();
        let left = found.best_moves()[0].to()[0].parts().to_vec();
        assert_eq!(game(name).winner(left).unwrap(), crate::game::Winner::Second);
    }
}

#[test]
fn heaps_know_every_name_to_point_here() {
    assert!(NAMED.iter().map(|named| named.name).eq(crate::lang::names::GENERAL_GAMES));
    for text in ["wythoff", "fibonacci-nim", "n*k for k in 2..9", "n-k for k in 1..last"] {
        let error = crate::Heap::new(text).and_then(|heap| heap.first_wins([5])).unwrap_err();
        assert!(error.to_string().contains("`game`"), "{error}");
    }
}
