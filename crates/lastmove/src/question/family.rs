//! What a family of games gives the front ends.

use std::sync::Arc;

use super::fields::Fields;
use super::shortcut::Shortcut;
use crate::base::budget::Budget;
use crate::base::option::{Opt, Role};
use crate::output::draw::Picture;
use crate::output::explain::{Draft, Explanation};
use crate::output::play::{Match, Player};
use crate::output::report::{Format, Report, Value};
use crate::{Error, Result};

/// One command of a family: its options, and how they make a game.
#[derive(Debug)]
pub struct Command {
    /// The word that follows `lastmove`.
    pub name: &'static str,
    /// A summary line, a blank line, and then examples. It is a text file beside the family.
    pub help: &'static str,
    /// What a move is, in a line, if the game can be played.
    pub moves: Option<&'static str>,
    /// Its options, in groups that commands can share. Operands come in their order.
    pub options: &'static [&'static [Opt]],
    /// Makes the game from the set-up among the fields. It solves nothing.
    pub(crate) from_fields: fn(&Fields, &Budget) -> Result<Arc<dyn Family>>,
    /// Quicker ways to some plain answers, for long runs of one question.
    pub shortcuts: &'static [Shortcut],
}

impl Command {
    /// All its options.
    pub fn options(&self) -> impl Iterator<Item = Opt> + use<> {
        self.options.iter().copied().flatten().copied()
    }

    /// The option of this name.
    pub fn option(&self, name: &str) -> Option<Opt> {
        self.options().find(|option| option.name == name)
    }

    /// The options that choose a question.
    pub fn questions(&self) -> impl Iterator<Item = Opt> + use<> {
        self.options().filter(|option| option.role == Role::Question)
    }
}

/// A game of some family, ready for questions.
pub trait Family: Send + Sync {
    /// Answers the question among the fields. They need not repeat the set-up.
    ///
    /// # Errors
    /// As [`Solver::ask`](super::Solver::ask).
    fn ask(&self, fields: &Fields, detail: Detail, budget: &Budget) -> Result<Box<dyn Answer>>;

    /// Starts a match from the position among the fields.
    ///
    /// # Errors
    /// As [`Solver::play`](super::Solver::play).
    fn play(&self, _fields: &Fields, _you: Player, _budget: &Budget) -> Result<Match> {
        Err(Error::invalid("play", "this is not a game for two players"))
    }

    /// Whether it keeps tables or proofs that the next question with this set-up could use.
    fn is_worth_keeping(&self) -> bool {
        false
    }
}

/// How much of an answer is wanted. A family works out no more than this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detail {
    /// More than the bare answer: winning moves, the basis, the other scores.
    pub full: bool,
    /// Omits a full answer's Grundy value if finding it would take a second search.
    pub frugal: bool,
    /// What [`Answer::explain`] needs.
    pub explanation: bool,
    /// What [`Answer::draw`] needs.
    pub picture: bool,
}

impl Detail {
    /// The answer as a judge prints it. Its JSON report has only the fields that this gives.
    pub const BARE: Self = Self { full: false, frugal: false, explanation: false, picture: false };
    /// Every field of the answer.
    pub const FULL: Self = Self { full: true, ..Self::BARE };
    /// The reasoning.
    pub const EXPLANATION: Self = Self { explanation: true, ..Self::BARE };
    /// The picture.
    pub const PICTURE: Self = Self { picture: true, ..Self::BARE };

    /// What a report in this format shows.
    pub fn of(format: Format) -> Self {
        if matches!(format, Format::Plain | Format::Bfile) { Self::BARE } else { Self::FULL }
    }
}

/// An answer with its method and evidence. Showing it solves nothing again.
pub trait Answer: Send {
    /// The reasoning.
    ///
    /// # Errors
    /// [`Error::Invalid`] unless [`Detail::explanation`] asked for it.
    fn explain(&self) -> Result<Explanation>;

    /// The picture.
    ///
    /// # Errors
    /// [`Error::Invalid`] if the question has none, or [`Detail::picture`] did not ask for it.
    fn draw(&self) -> Result<Picture>;

    /// The report. It comes last, since it takes over the answer's streams.
    ///
    /// # Errors
    /// [`Error::Limit`] if a stream could not be written to its end within the limits.
    fn report(self: Box<Self>, format: Format) -> Result<Report>;

    /// Whether it shows the asker's own claim to be false.
    fn refutes(&self) -> bool {
        false
    }
}

/// The error for showing a `part` of an answer that its [`Detail`] left out.
pub(crate) fn unasked(part: &str) -> Error {
    Error::invalid(part, "it was not asked for")
}

/// The error for drawing an answer that has no picture.
pub(crate) fn no_picture() -> Error {
    Error::invalid("picture", "this question has none")
}

/// An answer that is only a report, such as a list of named games.
pub(crate) struct Facts<F>(pub(crate) F);

impl Facts<()> {
    /// These values, for a program that asked a hidden question.
    pub(crate) fn fields<const N: usize>(fields: [(&'static str, Value); N]) -> Box<dyn Answer> {
        let add = |report: Report, (name, value)| report.answer(name, value);
        Box::new(Facts(move |format| fields.into_iter().fold(Report::new(format), add)))
    }
}

impl<F: FnOnce(Format) -> Report + Send> Answer for Facts<F> {
    fn explain(&self) -> Result<Explanation> {
        Ok(Draft::default().conclude("This is a list of facts, with nothing to work out."))
    }

    fn draw(&self) -> Result<Picture> {
        Err(no_picture())
    }

    fn report(self: Box<Self>, format: Format) -> Result<Report> {
        Ok(self.0(format))
    }
}
