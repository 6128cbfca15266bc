//! Counting out: the circle, the survivors of all circles, and repeated games.

mod circle;
mod crowd;
mod shuffle;
mod survivors;
mod wording;

use super::kit::{Sheet, fitted, short};
use super::{ONE_BY_ONE, Picture};
use crate::josephus::Question;
use crate::text::grouped;
use crate::{Int, Josephus, Result};

impl Josephus {
    /// A picture of the answer.
    ///
    /// | Question | Picture |
    /// |---|---|
    /// | About one game | The circle with each seat's turn, the survivor and the seats asked about. Of more than 200 people, only those seats and the first and last leavers |
    /// | A step search | The same, played with the step found |
    /// | `Table` | The survivor against the number of people |
    /// | `Repeat`, `Cycles`, `Orbit` | Where each seat's person goes |
    pub fn draw(&self, question: &Question) -> Result<Picture> {
        let sheet = match question {
            Question::Table => survivors::chart(self),
            Question::Repeat(games) => shuffle::repeat(self, games),
            Question::Cycles => shuffle::cycles(self),
            Question::Orbit(seat) => shuffle::orbit(self, seat),
            Question::StepSaving(seat) => {
                let goal = format!("saves seat {}", short(seat, 15));
                searched(self, self.step_saving(seat)?, &goal, std::slice::from_ref(seat))
            }
            Question::StepRemoving(seats) => {
                searched(self, self.step_removing(seats)?, "removes the marked seats first", seats)
            }
            _ => Focus::of(self, question).and_then(|focus| one_game(self, &focus)),
        };
        Ok(sheet?.finish())
    }
}

/// What a picture of one game points out.
struct Focus {
    title: String,
    /// In a large circle, only the first few.
    seats: Vec<Int>,
    meaning: &'static str,
    survivor: Option<Int>,
}

impl Focus {
    fn of(game: &Josephus, question: &Question) -> Result<Self> {
        let first =
            |seats: crate::josephus::Seats| seats.take(ONE_BY_ONE + 1).collect::<Result<Vec<_>>>();

        let mut survivor = None;
        let (answer, seats, meaning) = match question {
            Question::Nth(turns) => {
                let mut seats = game.nth_each(turns)?;
                let answer = match (&turns[..], &seats[..]) {
                    ([turn], [seat]) => {
                        format!("{} leaves on turn {}", person(game, seat), short(turn, 15))
                    }
                    _ => format!("who leaves on {} turns", grouped(turns.len())),
                };
                dedup(&mut seats);
                (answer, seats, "leaves on a turn asked about")
            }
            Question::When(seats) => {
                let answer = match (&game.when_each(seats)?[..], &seats[..]) {
                    ([turn], [seat]) => {
                        format!("{} leaves on turn {}", person(game, seat), short(turn, 15))
                    }
                    _ => format!("when {} seats leave", grouped(seats.len())),
                };
                let mut seats = seats.clone();
                dedup(&mut seats);
                (answer, seats, "asked about")
            }
            Question::Last(count) | Question::Remaining(count) => (
                format!("the last {}", short(count, 15)),
                first(game.last(count)?)?,
                "among the last",
            ),
            Question::Order => {
                game.order()?;
                ("the order of leaving".into(), Vec::new(), "")
            }
            _ => (
                format!("{} survives", person(game, survivor.insert(game.survivor()?))),
                Vec::new(),
                "",
            ),
        };
        Ok(Self {
            title: format!("{}: {answer}", wording::subject(game)),
            seats,
            meaning,
            survivor,
        })
    }
}

/// Keeps the first of each seat, and one more seat than can be drawn.
fn dedup(seats: &mut Vec<Int>) {
    let mut seen = std::collections::HashSet::new();
    seats.retain(|seat| seen.len() <= ONE_BY_ONE && seen.insert(seat.clone()));
}

fn one_game(game: &Josephus, focus: &Focus) -> Result<Sheet> {
    match few_people(game) {
        Some(_) => circle::played(game, focus),
        None => crowd::played(game, focus),
    }
}

fn searched(game: &Josephus, step: Option<Int>, goal: &str, seats: &[Int]) -> Result<Sheet> {
    let people = wording::people(game);
    let mut focus = Focus {
        title: String::new(),
        seats: seats.to_vec(),
        meaning: "asked about",
        survivor: None,
    };
    dedup(&mut focus.seats);
    let Some(step) = step else {
        focus.title = format!("{people}: no step {goal}");
        return Ok(match few_people(game) {
            Some(count) => circle::unplayed(game, count, &focus),
            None => crowd::unplayed(game, &focus, ["least step", "none", ""]),
        });
    };
    focus.title = format!("{people}: {} is the least step that {goal}", short(&step, 20));
    one_game(&game.with_step(step)?, &focus)
}

/// The number of people, if each can be drawn.
fn few_people(game: &Josephus) -> Option<usize> {
    game.people().to_u64().filter(|&count| count <= ONE_BY_ONE as u64).map(|count| count as usize)
}

fn first_seat(game: &Josephus) -> u64 {
    u64::from(!game.zero_based())
}

/// A seat's place from 0, in a circle that is held whole.
fn index(game: &Josephus, seat: &Int) -> usize {
    (seat - first_seat(game)).to_u64().expect("the circle is small") as usize
}

/// The name, or else the seat.
fn person(game: &Josephus, seat: &Int) -> String {
    game.name(seat)
        .map_or_else(|| format!("seat {}", short(seat, 15)), |name| fitted(name, 1.0, 18.0))
}
