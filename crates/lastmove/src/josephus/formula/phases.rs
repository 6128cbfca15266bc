//! The survivors of all circles when the counts repeat after p turns: O(p) time for each circle.
//! Its twin is the literal game in the family's tests.
//!
//! After a turn, the game is a game with one person fewer, one count further into the period. So
//! keep the last circle's survivor for each of the p counts with which it could begin.

use dashu_int::ops::Gcd;

use crate::base::budget::Budget;
use crate::josephus::lengths::Length;
use crate::josephus::setup::{Counting, Setup, unsigned};
use crate::josephus::{Steps, cost};
use crate::{Int, Result};

pub(in crate::josephus) struct Phases {
    /// Each count of the period, and whether it runs backward.
    counts: Vec<(Length, bool)>,
    /// For each of them, the survivor's distance forward from the gap where that count begins.
    survivors: Vec<u32>,
    people: u32,
    first_out: bool,
}

/// The lengths that repeat, and after how many leavers the direction turns round.
fn pattern(setup: &Setup) -> Option<(&[Int], Option<u64>)> {
    let lengths = match &setup.counting {
        Counting::Step(step) => std::slice::from_ref(step),
        Counting::Steps(steps) if let Steps::List(lengths) = &**steps => lengths,
        _ => return None,
    };
    Some((lengths, setup.flips().map(|every| every.to_u64().unwrap_or(u64::MAX))))
}

impl Phases {
    /// After how many turns the counts repeat, if they do.
    pub(in crate::josephus) fn period(setup: &Setup) -> Option<u64> {
        let (lengths, flips) = pattern(setup)?;
        let (lengths, turning) =
            (lengths.len() as u64, flips.map_or(Some(1), |it| it.checked_mul(2))?);
        lengths.checked_mul(turning / lengths.gcd(turning))
    }

    pub(in crate::josephus) fn new(setup: &Setup, period: u64, budget: &Budget) -> Result<Self> {
        let (lengths, flips) = pattern(setup).expect("the set-up has a period");
        let mut counts = budget.allocate("the table", period)?;
        counts.extend((0..period).zip(lengths.iter().cycle()).map(|(phase, length)| {
            let gone = phase + u64::from(setup.first_out);
            let is_flipped = flips.is_some_and(|every| gone / every % 2 == 1);
            (Length::of(length), is_flipped != (*length < 0))
        }));
        let survivors = budget.filled("the table", period, 0)?;
        Ok(Self { counts, survivors, people: 0, first_out: setup.first_out })
    }

    /// The work for one circle.
    pub(in crate::josephus) fn work_each(&self) -> u64 {
        let words = |length: &Length| cost::words(unsigned(&length.size())) as u64;
        self.counts.iter().map(|(length, _)| 5 * words(length)).sum()
    }

    /// The survivor's position in the next larger circle, which is below 2^32.
    pub(in crate::josephus) fn grow(&mut self) -> u64 {
        self.people += 1;
        let (people, smaller) = (self.people, self.survivors[0]);
        if people == 1 {
            return 0;
        }
        let wrap = |place: u64| place.min(place.wrapping_sub(people.into()));
        for (phase, (length, is_backward)) in self.counts.iter().enumerate() {
            let reach = length.reach(people);
            let gap = if *is_backward { people - reach } else { reach + 1 };
            let later = self.survivors.get(phase + 1).unwrap_or(&smaller);
            self.survivors[phase] = wrap(u64::from(gap) + u64::from(*later)) as u32;
        }
        match self.first_out {
            true => u64::from(smaller) + 1,
            // Position 0 says 1, so a backward count begins at the gap after it.
            false => wrap(u64::from(self.survivors[0]) + u64::from(self.counts[0].1)),
        }
    }
}
