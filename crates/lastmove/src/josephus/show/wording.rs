//! A counting-out game in words, for reports, explanations and pictures.

use crate::Int;
use crate::base::text::brief;
use crate::josephus::setup::{Counting, Setup};
use crate::josephus::{Holder, Steps};

impl Setup {
    /// The set-up, in one sentence for the seats and a few for the counting.
    pub(super) fn convention(&self) -> String {
        let first = self.first_seat();
        let seats = match &self.people {
            people if *people == 1 => format!("1 person sits in seat {first}"),
            people => format!(
                "{} people sit in seats {first} to {}",
                brief(people),
                brief(people + first - 1)
            ),
        };
        if self.zigzag() {
            let (start, other) = if self.reverse { ("right", "left") } else { ("left", "right") };
            let removed = if self.keep_first() { "2nd, 4th, 6th" } else { "1st, 3rd, 5th" };
            return format!(
                "{seats}, in a row. Sweeps from the {start}, then the {other}, and so on, each \
                 remove the {removed}… of those left."
            );
        }
        let acts = if self.across() { "acts first" } else { "says 1" };
        let who = self.who(&self.seat);
        let start = match self.first_out {
            true => format!("{who} leaves first, and the next person {acts}"),
            false => format!("{who} {acts}"),
        };
        let way = if self.reverse { "lower" } else { "higher" };
        let flips = self.flip_every.as_ref().map_or_else(String::new, |every| {
            let leavers =
                if *every == 1 { "leaver".into() } else { format!("{} leavers", brief(every)) };
            format!(" The direction turns round after every {leavers}.")
        });
        format!("{seats}; {start}, going toward {way} seats. {}{flips}", self.counting())
    }

    fn counting(&self) -> String {
        let lengths =
            |lengths: &str| format!("The counts run to {lengths}, and whoever ends one leaves.");
        match &self.counting {
            Counting::Own { holder: Holder::Counter, .. } => {
                "Each count runs to the own number of the person who says 1.".into()
            }
            Counting::Own { first: Some(step), .. } => format!(
                "The first count runs to {}, and each later one to the last leaver's own number.",
                brief(step)
            ),
            Counting::Own { .. } => "Each count runs to the last leaver's own number.".into(),
            Counting::Steps(steps) => lengths(&match &**steps {
                Steps::List(list) => {
                    format!("{} in turn", listed(list.iter().map(brief), list.len()))
                }
                Steps::Naturals => "1, 2, 3, 4, …".into(),
                Steps::Primes => "the primes 2, 3, 5, 7, …".into(),
                Steps::Composites => "the composite numbers 4, 6, 8, 9, …".into(),
            }),
            Counting::Step(step) => format!("Whoever says {} leaves.", brief(step)),
            Counting::Across => {
                "With k people left, each in turn removes the one ⌊k/2⌋ places on.".into()
            }
            _ => "Whoever says the step leaves.".into(),
        }
    }

    /// "seat 3", or "Kim (seat 3)".
    pub(super) fn who(&self, seat: &Int) -> String {
        match self.name(seat) {
            Some(name) => format!("{name} (seat {seat})"),
            None => format!("seat {}", brief(seat)),
        }
    }

    /// As [`who`](Self::who), to start a sentence, and with every digit.
    pub(super) fn subject(&self, seat: &Int) -> String {
        if self.names.is_some() { self.who(seat) } else { format!("Seat {seat}") }
    }

    /// The name, or else the seat's number.
    pub(super) fn label(&self, seat: &Int) -> String {
        self.name(seat).map_or_else(|| brief(seat), str::to_owned)
    }

    /// "seats 4, 5, 6", or the names, cut if there are many.
    pub(super) fn group(&self, seats: &[Int]) -> String {
        let labels = listed(seats.iter().map(|seat| self.label(seat)), seats.len());
        match seats {
            [seat] => self.who(seat),
            _ if self.names.is_some() => labels,
            _ => format!("seats {labels}"),
        }
    }

    pub(super) fn turn_sentence(&self, seat: &Int, turn: &Int) -> String {
        let subject = self.subject(seat);
        if turn == &self.people {
            return format!("{subject} survives, and would leave on turn {turn}.");
        }
        format!("{subject} leaves on turn {turn}.")
    }

    pub(super) fn cycles_sentence(period: &Int) -> String {
        format!("The seating is restored after {}.", games(period))
    }

    pub(super) fn orbit_sentence(&self, seat: &Int, period: &Int) -> String {
        let (person, games) = (self.name(seat).unwrap_or("The same person"), games(period));
        format!("{person} is first back in seat {} after {games}.", brief(seat))
    }

    pub(super) fn saving_sentence(&self, seat: &Int, step: Option<&Int>) -> String {
        least_step(&format!("makes {} the survivor", self.who(seat)), step)
    }

    pub(super) fn removing_sentence(&self, seats: &[Int], step: Option<&Int>) -> String {
        least_step(&format!("removes {} before anyone else", self.group(seats)), step)
    }
}

fn least_step(aim: &str, step: Option<&Int>) -> String {
    match step {
        Some(step) => format!("The least step that {aim} is {step}."),
        None => format!("No step {aim}."),
    }
}

fn games(count: &Int) -> String {
    format!("{count} {}", if *count == 1 { "game" } else { "games" })
}

/// The items with commas, or the first few and how many more there are of `total`.
pub(super) fn listed(items: impl IntoIterator<Item = String>, total: impl Into<Int>) -> String {
    const MOST: usize = 20;
    let (shown, total): (Vec<_>, Int) = (items.into_iter().take(MOST).collect(), total.into());
    match total - shown.len() {
        more if more > 0 => format!("{} and {} more", shown.join(", "), brief(more)),
        _ => shown.join(", "),
    }
}

/// The quotient and remainder by a divisor that is at least 1.
pub(super) fn divide(number: &Int, divisor: &Int) -> (Int, Int) {
    number.div_rem_euclid(divisor).expect("circles and steps are at least 1")
}
