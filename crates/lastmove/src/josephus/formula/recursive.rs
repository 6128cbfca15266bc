//! The textbook recurrence, as recursion: after one turn the game is the same game with one
//! person fewer, started `step` places on.
//!
//! A seat takes O(n) time and stack. The twin is the literal game.

use dashu_int::UBig;

use crate::base::budget::Meter;
use crate::base::limits::josephus::RECURSION;
use crate::base::text::brief;
use crate::josephus::cost;
use crate::josephus::options::METHOD;
use crate::{Error, Result};

pub(super) fn check_depth(turn: &UBig) -> Result<()> {
    if *turn <= UBig::from(RECURSION.value()) {
        return Ok(());
    }
    Err(too_deep(&format!("recursion to turn {} is too deep", brief(turn))))
}

fn too_deep(problem: &str) -> Error {
    let advice = format!("{} is the same recurrence without recursion", METHOD.with("table"));
    Error::limit(RECURSION, problem, advice)
}

pub(super) fn work_each(people: &UBig, step: &UBig) -> f64 {
    40.0 + super::recurrence::work_each(people, step)
}

/// The numbers live here and not in the calls, which keeps a call's frame to a few words.
struct Game<'a> {
    people: UBig,
    step: &'a UBig,
    position: UBig,
    work_each: u64,
    meter: &'a mut Meter,
    failure: Option<Error>,
}

pub(super) fn position(people: &UBig, step: &UBig, turn: &UBig, meter: &mut Meter) -> Result<UBig> {
    check_depth(turn)?;
    let mut game = Game::new(people, step, UBig::ZERO, meter);
    game.find_leaver(u32::try_from(turn).expect("the depth is limited"));
    game.failure.map_or(Ok(game.position), Err)
}

pub(super) fn turn(people: &UBig, step: &UBig, position: &UBig, meter: &mut Meter) -> Result<UBig> {
    let mut game = Game::new(people, step, position.clone(), meter);
    let turn = game.find_turn(RECURSION.value() as u32);
    game.failure.map_or(Ok(turn.into()), Err)
}

impl<'a> Game<'a> {
    fn new(people: &UBig, step: &'a UBig, position: UBig, meter: &'a mut Meter) -> Self {
        let work_each = work_each(people, step) as u64 + 2 * cost::words(people) as u64;
        Self { people: people.clone(), step, position, work_each, meter, failure: None }
    }

    /// Sets `position` to the leaver of `turn`.
    fn find_leaver(&mut self, turn: u32) {
        if turn == 1 {
            return self.first_leaver();
        }
        self.shrink();
        self.find_leaver(turn - 1);
        self.grow();
    }

    /// The turn on which `position` leaves.
    fn find_turn(&mut self, depth_left: u32) -> u32 {
        if self.ends_here(depth_left) { 1 } else { 1 + self.find_turn(depth_left - 1) }
    }

    #[inline(never)]
    fn first_leaver(&mut self) {
        self.position = (self.step - 1_u8) % &self.people;
    }

    #[inline(never)]
    fn shrink(&mut self) {
        self.people -= 1_u8;
    }

    #[inline(never)]
    fn grow(&mut self) {
        if self.failure.is_none() {
            self.people += 1_u8;
            self.position = (&self.position + self.step) % &self.people;
            self.failure = self.meter.tick(self.work_each).err();
        }
    }

    /// Plays one turn, and says whether the search is over.
    #[inline(never)]
    fn ends_here(&mut self, depth_left: u32) -> bool {
        self.position = (&self.position + &self.people - self.step % &self.people) % &self.people;
        self.people -= 1_u8;
        if self.position == self.people {
            return true;
        }
        self.failure = match depth_left {
            1 => Some(too_deep("this seat leaves too late for recursion")),
            _ => self.meter.tick(self.work_each).err(),
        };
        self.failure.is_some()
    }
}
