//! The one error type.

use std::ops::Range;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::limits::Limit;
use super::option::{FLAGS, Spelling, spell};
use super::text::grouped;

/// The result of anything in this crate that can be refused.
pub type Result<T> = std::result::Result<T, Error>;

/// Why there is no answer. `Display` gives the message that the command prints.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// An argument is outside what the game allows, or two arguments do not go together.
    #[error("{argument}: {message}")]
    #[non_exhaustive]
    Invalid {
        /// The argument as the command line names it, such as `N` or `--start`.
        argument: String,
        /// What is wrong and what is allowed.
        message: String,
        #[doc(hidden)]
        unspelled: Unspelled,
    },
    /// A rule is wrong at one place in its text.
    #[error("{}", with_caret(message, text, span, help.as_deref()))]
    #[non_exhaustive]
    Rule {
        /// What is wrong.
        message: String,
        /// The whole rule.
        text: String,
        /// The bytes of `text` at fault.
        span: Range<usize>,
        /// A likely fix.
        help: Option<String>,
        #[doc(hidden)]
        unspelled: Unspelled,
    },
    /// A list of numbers or names is wrong or ambiguous at one place.
    #[error("line {line}, column {column}: {message}")]
    #[non_exhaustive]
    Input {
        /// The line, from 1.
        line: u64,
        /// The character in that line, from 1.
        column: u64,
        /// What is wrong and what settles it.
        message: String,
        #[doc(hidden)]
        unspelled: Unspelled,
    },
    /// The question has an answer, but finding it would pass a stated limit.
    #[error("{message}")]
    #[non_exhaustive]
    Limit {
        /// Which limit.
        limit: Limit,
        /// The limit's value, and what would work.
        message: String,
        #[doc(hidden)]
        unspelled: Unspelled,
    },
    /// The [`Monitor`](crate::Monitor) asked to stop.
    #[error("interrupted")]
    Interrupted,
    /// The caller's own closure or writer failed. Its error is kept as it was.
    #[error(transparent)]
    External(Arc<dyn std::error::Error + Send + Sync>),
}

/// An error's message and its argument or help, as they were before a front end spelled the
/// options in them.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct Unspelled(Option<Box<[String; 2]>>);

impl Error {
    /// An [`Error::Invalid`], for a front end that reads arguments of its own.
    pub fn invalid(argument: impl Into<String>, message: impl Into<String>) -> Self {
        let (argument, message) = (argument.into(), message.into());
        Self::Invalid { argument, message, unspelled: Unspelled::default() }.spelled(FLAGS)
    }

    pub(crate) fn rule(
        message: impl Into<String>,
        text: impl Into<String>,
        span: Range<usize>,
        help: Option<String>,
    ) -> Self {
        let (message, text) = (message.into(), text.into());
        Self::Rule { message, text, span, help, unspelled: Unspelled::default() }.spelled(FLAGS)
    }

    pub(crate) fn input(line: u64, column: u64, message: impl Into<String>) -> Self {
        let message = message.into();
        Self::Input { line, column, message, unspelled: Unspelled::default() }.spelled(FLAGS)
    }

    /// A refusal in the caller's own words.
    pub(crate) fn past(limit: Limit, message: impl Into<String>) -> Self {
        let message = message.into();
        Self::Limit { limit, message, unspelled: Unspelled::default() }.spelled(FLAGS)
    }

    /// Wraps the failure of a caller's closure or writer.
    pub fn external(error: impl std::error::Error + Send + Sync + 'static) -> Self {
        Self::External(Arc::new(error))
    }

    /// A refusal that reads "`problem` (the limit on … is …); `advice`".
    pub(crate) fn limit(limit: Limit, problem: impl AsRef<str>, advice: impl AsRef<str>) -> Self {
        Self::raised_limit(limit, limit.value(), problem, advice)
    }

    /// As [`Error::limit`], for a limit that the caller has set to `value`.
    pub(crate) fn raised_limit(
        limit: Limit,
        value: u64,
        problem: impl AsRef<str>,
        advice: impl AsRef<str>,
    ) -> Self {
        let (problem, advice) = (problem.as_ref(), advice.as_ref());
        let (name, value) = (limit.name(), grouped(value));
        let mut message = format!("{problem} (the limit on {name} is {value})");
        if !advice.is_empty() {
            message = format!("{message}; {advice}");
        }
        Self::past(limit, message)
    }

    /// Adds what would work to a refusal. Other errors pass through.
    pub(crate) fn advise(self, advice: &str) -> Self {
        match self {
            Self::Limit { limit, .. } => Self::past(limit, format!("{}; {advice}", self.message())),
            other => other,
        }
    }

    /// What is wrong, without its place and with options unspelled, to go into another error.
    pub(crate) fn message(&self) -> String {
        match self.clone().texts() {
            Some((.., Unspelled(Some(texts)))) => texts[0].clone(),
            Some((message, ..)) => message.clone(),
            None => self.to_string(),
        }
    }

    /// The same error, naming options in a front end's own words.
    #[doc(hidden)]
    #[must_use]
    pub fn spelled(mut self, spelling: Spelling<'_>) -> Self {
        if let Some((message, mut other, Unspelled(unspelled))) = self.texts() {
            let texts = unspelled.get_or_insert_with(|| {
                Box::new([message.clone(), other.as_deref().cloned().unwrap_or_default()])
            });
            *message = spell(&texts[0], spelling);
            other.iter_mut().for_each(|other| **other = spell(&texts[1], spelling));
        }
        self
    }

    fn texts(&mut self) -> Option<(&mut String, Option<&mut String>, &mut Unspelled)> {
        match self {
            Self::Invalid { message, argument, unspelled } => {
                Some((message, Some(argument), unspelled))
            }
            Self::Rule { message, help, unspelled, .. } => {
                Some((message, help.as_mut(), unspelled))
            }
            Self::Input { message, unspelled, .. } | Self::Limit { message, unspelled, .. } => {
                Some((message, None, unspelled))
            }
            Self::Interrupted | Self::External(_) => None,
        }
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::external(error)
    }
}

fn with_caret(message: &str, text: &str, span: &Range<usize>, help: Option<&str>) -> String {
    let place = text.floor_char_boundary(span.start)..text.ceil_char_boundary(span.end);
    let snippet = Snippet::source(text).annotation(AnnotationKind::Primary.span(place));
    let mut group = Level::ERROR.no_name().primary_title(message).element(snippet);
    if let Some(help) = help {
        group = group.element(Level::HELP.message(help));
    }
    Renderer::plain().render(&[group])
}
