//! Counting out: the circle, the survivors of all circles, and repeated games.

mod circle;
mod crowd;
mod shuffle;
mod survivors;
mod wording;

use std::collections::{HashMap, HashSet};

use crate::base::text::grouped;
use crate::josephus::Question;
use crate::output::draw::kit::{Sheet, fitted, short};
use crate::output::draw::{ONE_BY_ONE, Picture};
use crate::{Int, Josephus, Result};

const ASKED: &str = "asked about";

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
    /// The turns of those seats, where the question is about turns.
    turns: HashMap<Int, Int>,
    survivor: Option<Int>,
}

impl Focus {
    /// Points out `seats`, of which it keeps one more than can be drawn.
    fn new(title: String, seats: &[Int], meaning: &'static str) -> Self {
        let mut seen = HashSet::new();
        let distinct = seats.iter().filter(|&seat| seen.insert(seat));
        let seats = distinct.take(ONE_BY_ONE + 1).cloned().collect();
        Self { title, seats, meaning, turns: HashMap::new(), survivor: None }
    }

    fn of(game: &Josephus, question: &Question) -> Result<Self> {
        let title = |answer: String| format!("{}: {answer}", wording::subject(game));
        let leavers = |seats: &[Int], turns: &[Int]| {
            let answer = match (seats, turns) {
                ([seat], [turn]) => {
                    format!("{} leaves on turn {}", person(game, seat), short(turn, 15))
                }
                _ => format!("{} leavers and their turns", grouped(seats.len())),
            };
            let turns = seats.iter().cloned().zip(turns.iter().cloned()).take(ONE_BY_ONE).collect();
            Self { turns, ..Self::new(title(answer), seats, ASKED) }
        };
        Ok(match question {
            Question::Nth(turns) => leavers(&game.nth_each(turns)?, turns),
            Question::When(seats) => leavers(seats, &game.when_each(seats)?),
            Question::Last(count) | Question::Remaining(count) => {
                let seats = game.last(count)?.take(ONE_BY_ONE + 1).collect::<Result<Vec<_>>>()?;
                Self::new(title(format!("the last {}", short(count, 15))), &seats, "among the last")
            }
            Question::Order => Self::new(title("the order of leaving".into()), &[], ASKED),
            _ => {
                let survivor = game.survivor()?;
                let title = title(format!("{} survives", person(game, &survivor)));
                Self { survivor: Some(survivor), ..Self::new(title, &[], ASKED) }
            }
        })
    }
}

fn one_game(game: &Josephus, focus: &Focus) -> Result<Sheet> {
    match few_people(game) {
        Some(_) => circle::played(game, focus),
        None => crowd::played(game, focus),
    }
}

fn searched(game: &Josephus, step: Option<Int>, goal: &str, seats: &[Int]) -> Result<Sheet> {
    let people = wording::people(game);
    let mut focus = Focus::new(String::new(), seats, ASKED);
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
