//! The entry point that every front end calls.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use super::family::{Answer, Command, Detail, Family};
use super::fields::{Field, Fields};
use super::shortcut::Shortcut;
use crate::base::budget::Budget;
use crate::base::control::{self, MAX_MEMORY, MAX_WORK, THREADS};
use crate::base::option::{Opt, Role};
use crate::output::play::board::SECOND;
use crate::output::play::{Match, Player};
use crate::{Control, Int, Result, limits, parse};

/// The options that every command takes, and [`Solver::new`] reads.
pub const LIMITS: &[Opt] = control::ALL;

/// Answers questions, each on a budget of its own, and keeps recent games with their tables.
pub struct Solver {
    control: Control,
    recent: Mutex<VecDeque<Kept>>,
}

struct Kept {
    command: &'static str,
    setup: Vec<(Opt, Field)>,
    game: Arc<dyn Family>,
}

impl Solver {
    /// A solver under `control`, changed by the [`LIMITS`] among `fields`. It never allows more
    /// memory than `ceiling`, which is what the system has.
    ///
    /// # Errors
    /// `Invalid` if one of those options is malformed or out of range.
    pub fn new(mut control: Control, fields: &Fields, ceiling: u64) -> Result<Self> {
        let bound = |option: Opt, text: &str| {
            parse::bound(option.mention, &parse::number(option.mention, text)?)
        };
        if let Some(text) = fields.text(THREADS)? {
            control = control.threads(bound(THREADS, &text)?.try_into().unwrap_or(usize::MAX));
        }
        if let Some(text) = fields.text(MAX_WORK)? {
            control = control.max_work(bound(MAX_WORK, &text)?);
        }
        if let Some(text) = fields.text(MAX_MEMORY)? {
            control = control.max_memory(bound(MAX_MEMORY, &without_unit(&text))?);
        }
        control.max_memory = control.max_memory.min(ceiling);
        Ok(control.into())
    }

    /// The limits, threads and monitor of every question.
    pub fn control(&self) -> &Control {
        &self.control
    }

    /// Answers the question that the fields ask.
    ///
    /// # Errors
    /// `Invalid`, `Rule` or `Input` for bad fields, `Limit` past a limit, `Interrupted` if the
    /// monitor stops it, and `External` if a file or the caller's function fails.
    pub fn ask(
        &self,
        command: &Command,
        fields: &Fields,
        detail: Detail,
    ) -> Result<Box<dyn Answer>> {
        let budget = self.control.budget();
        self.game(command, fields, &budget)?.ask(fields, detail, &budget)
    }

    /// A shortcut for the question with these fields, whatever values the `open` options get.
    /// Shortcuts count no work, so there is none under a lowered limit.
    pub fn shortcut(
        &self,
        command: &Command,
        fields: &Fields,
        open: &[Opt],
    ) -> Option<&'static Shortcut> {
        let found = command.shortcuts.iter().find(|shortcut| shortcut.serves(fields, open));
        found.filter(|_| self.control.max_work >= limits::WORK.value())
    }

    /// Starts a match, which the solver opens if [`SECOND`] is on.
    ///
    /// # Errors
    /// As [`ask`](Self::ask), and `Invalid` if it is not a game for two players.
    pub fn play(&self, command: &Command, fields: &Fields) -> Result<Match> {
        let budget = self.control.budget();
        let you = if fields.has(SECOND) { Player::Second } else { Player::First };
        self.game(command, fields, &budget)?.play(fields, you, &budget)
    }

    /// The numbers that `option` holds, or else those of the file, as a question would read them.
    ///
    /// # Errors
    /// As [`ask`](Self::ask).
    pub fn values(&self, fields: &Fields, option: Opt) -> Result<Vec<Int>> {
        fields.values(option, &self.control.budget())
    }

    /// The game with this set-up, for a caller that asks it several questions.
    ///
    /// # Errors
    /// As [`ask`](Self::ask).
    pub fn game(
        &self,
        command: &Command,
        fields: &Fields,
        budget: &Budget,
    ) -> Result<Arc<dyn Family>> {
        // Enough for interleaved lines, while a sweep over many games does not keep them all.
        const KEPT: usize = 16;
        let setup = || fields.iter().filter(|(option, _)| option.role == Role::Setup);
        let recent = || self.recent.lock().unwrap_or_else(PoisonError::into_inner);
        let is_same = |kept: &&Kept| {
            kept.command == command.name
                && kept.setup.len() == setup().count()
                && kept.setup.iter().all(|(option, field)| fields.get(*option) == Some(field))
        };
        if let Some(kept) = recent().iter().find(is_same) {
            return Ok(kept.game.clone());
        }
        let game = (command.from_fields)(fields, budget)?;
        if game.is_worth_keeping() {
            let setup = setup().map(|(option, field)| (option, field.clone())).collect();
            let mut recent = recent();
            recent.push_front(Kept { command: command.name, setup, game: game.clone() });
            recent.truncate(KEPT);
        }
        Ok(game)
    }
}

impl From<Control> for Solver {
    fn from(control: Control) -> Self {
        Self { control, recent: Mutex::default() }
    }
}

/// `500M` as `500e6`.
fn without_unit(text: &str) -> String {
    let upper = text.to_uppercase();
    let size = upper.strip_suffix('B').unwrap_or(&upper);
    let scaled = [("K", 3), ("M", 6), ("G", 9), ("T", 12)]
        .into_iter()
        .find_map(|(unit, zeros)| Some(format!("{}e{zeros}", size.strip_suffix(unit)?.trim())));
    scaled.unwrap_or_else(|| size.into())
}
