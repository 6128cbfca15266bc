//! Why an attempt at a proof stopped.

use crate::Error;

pub(crate) type Attempt<T> = Result<T, Obstacle>;

#[derive(Clone, Debug)]
pub(crate) enum Obstacle {
    /// The method does not apply. The reason is a clause: "it has lists".
    Unfit(String),
    /// A limit was reached, or the user stopped the work.
    Stopped(Error),
}

impl Obstacle {
    pub(crate) fn unfit<T>(reason: impl Into<String>) -> Attempt<T> {
        Err(Self::Unfit(reason.into()))
    }

    /// The reason to show, or the error if it has to end the whole question.
    pub(crate) fn reason(self) -> crate::Result<String> {
        match self {
            Self::Unfit(reason) => Ok(named(reason, "the rule")),
            Self::Stopped(Error::Limit { .. }) => Ok("the attempt reached its limit".into()),
            Self::Stopped(error) => Err(error),
        }
    }

    /// The same obstacle, where "it" is not the rule.
    pub(crate) fn about(self, subject: &str) -> Self {
        match self {
            Self::Unfit(reason) => Self::Unfit(named(reason, subject)),
            other => other,
        }
    }

    /// The result of a step that may not apply.
    pub(crate) fn unless_unfit<T>(step: Attempt<T>) -> crate::Result<Option<T>> {
        match step {
            Ok(result) => Ok(Some(result)),
            Err(Self::Unfit(_)) => Ok(None),
            Err(Self::Stopped(error)) => Err(error),
        }
    }

    /// The result of a step that may fail without harm.
    pub(crate) fn optional<T>(step: Attempt<T>) -> crate::Result<Option<T>> {
        step.map(Some).or_else(|obstacle| obstacle.reason().map(|_| None))
    }
}

fn named(reason: String, subject: &str) -> String {
    reason.strip_prefix("it ").map(|rest| format!("{subject} {rest}")).unwrap_or(reason)
}

impl From<Error> for Obstacle {
    fn from(error: Error) -> Self {
        Self::Stopped(error)
    }
}
