//! What a question is asked with, and what comes back: the same alone, in `batch` and in `check`.

use std::any::Any;
use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

use lastmove::Control;
use lastmove::draw::Picture;
use lastmove::explain::Explanation;
use lastmove::report::{Format, Report};

use crate::failure::Result;

/// How questions are to be answered.
pub struct Request {
    pub format: Format,
    pub control: Control,
    pub explain: bool,
    pub draw: bool,
    /// False where standard input holds the questions, or the moves of a game.
    pub may_read_stdin: bool,
    recent_games: Mutex<VecDeque<(String, Box<dyn Any + Send>)>>,
}

pub struct Answer {
    pub report: Report,
    pub explanation: Option<Explanation>,
    pub svg: Option<String>,
}

/// The three families' games, as `Request::answer` uses them.
pub trait Solvable {
    type Question;

    fn report(&self, question: &Self::Question, format: Format) -> lastmove::Result<Report>;
    fn explain(&self, question: &Self::Question) -> lastmove::Result<Explanation>;
    fn draw(&self, question: &Self::Question) -> lastmove::Result<Picture>;
}

/// Implements `Solvable` by the game's own methods of the same names.
macro_rules! solvable {
    ($game:ty, $question:ty) => {
        impl $crate::request::Solvable for $game {
            type Question = $question;

            fn report(
                &self,
                question: &$question,
                format: lastmove::report::Format,
            ) -> lastmove::Result<lastmove::report::Report> {
                <$game>::report(self, question, format)
            }

            fn explain(
                &self,
                question: &$question,
            ) -> lastmove::Result<lastmove::explain::Explanation> {
                <$game>::explain(self, question)
            }

            fn draw(&self, question: &$question) -> lastmove::Result<lastmove::draw::Picture> {
                <$game>::draw(self, question)
            }
        }
    };
}
pub(crate) use solvable;

impl Request {
    /// For the answer alone, with standard input out of bounds.
    pub fn new(format: Format, control: Control) -> Self {
        Self {
            format,
            control,
            explain: false,
            draw: false,
            may_read_stdin: false,
            recent_games: Mutex::default(),
        }
    }

    pub fn answer<G: Solvable>(&self, game: &G, question: &G::Question) -> Result<Answer> {
        Ok(Answer {
            report: game.report(question, self.format)?,
            explanation: self.explain.then(|| game.explain(question)).transpose()?,
            svg: self.draw.then(|| game.draw(question)).transpose()?.map(|it| it.to_string()),
        })
    }

    /// The game made earlier under `key`, with its tables and proofs, or else a new one.
    pub fn reuse<G: Any + Clone + Send>(
        &self,
        key: String,
        make: impl FnOnce() -> Result<G>,
    ) -> Result<G> {
        // Enough for interleaved lines, while a sweep over many games does not keep them all.
        const KEPT: usize = 16;
        let mut recent = self.recent_games.lock().unwrap_or_else(PoisonError::into_inner);
        let found = recent.iter().position(|(known, game)| *known == key && game.is::<G>());
        let entry = match found.and_then(|index| recent.remove(index)) {
            Some(entry) => entry,
            None => (key, Box::new(make()?) as _),
        };
        let game = entry.1.downcast_ref::<G>().expect("its type was checked").clone();
        recent.push_front(entry);
        recent.truncate(KEPT);
        Ok(game)
    }
}

impl From<Report> for Answer {
    fn from(report: Report) -> Self {
        Self { report, explanation: None, svg: None }
    }
}

impl Answer {
    /// Adds a last line to text output.
    pub fn with_note(self, note: &str) -> Self {
        Self { report: self.report.with_note(note), ..self }
    }
}
