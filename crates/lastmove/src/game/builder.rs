//! The set-up of a game, step by step.

use std::fmt::Display;

use super::handle::Game;
use super::setup::{Choices, Setup};
use crate::{Control, Result};

/// A game's rule and options. [`Game::builder`] starts one.
#[derive(Clone, Debug)]
#[must_use]
pub struct GameBuilder {
    choices: Choices,
    control: Control,
}

impl Game {
    /// The game with this rule or name.
    ///
    /// # Errors
    /// As [`GameBuilder::build`].
    pub fn new(rule: impl Into<String>) -> Result<Self> {
        Self::builder(rule).build()
    }

    /// Starts a game with this rule or name, and with options.
    pub fn builder(rule: impl Into<String>) -> GameBuilder {
        GameBuilder { choices: Choices::new(rule.into()), control: Control::default() }
    }
}

impl GameBuilder {
    /// Gives a name in the rule its value, which is written as in a rule: `3`, `[1, 2]`, `{2, 3}`.
    pub fn set(mut self, name: impl Into<String>, value: impl Display) -> Self {
        self.choices.settings.push((name.into(), value.to_string()));
        self
    }

    /// Whether who cannot move wins.
    pub fn misere(mut self, misere: bool) -> Self {
        self.choices.misere = misere;
        self
    }

    /// Whether a pattern that is only conjectured may answer, where no exact method is quick.
    pub fn conjecture(mut self, conjecture: bool) -> Self {
        self.choices.conjecture = conjecture;
        self
    }

    /// Keeps only the positions that meet this condition, as `--where` does.
    pub fn only(mut self, condition: impl Into<String>) -> Self {
        self.choices.condition = Some(condition.into());
        self
    }

    /// The limits and monitor of each question.
    pub fn control(self, control: Control) -> Self {
        Self { control, ..self }
    }

    /// Reads the rule. It solves nothing yet.
    ///
    /// # Errors
    /// [`Error::Rule`](crate::Error::Rule) for a mistake in the rule or the condition, and
    /// [`Error::Invalid`](crate::Error::Invalid) for an unknown name or a bad setting.
    pub fn build(self) -> Result<Game> {
        Ok(Game::of(Setup::new(self.choices)?, self.control))
    }
}
