//! Why a command failed, and its exit code.

use std::fmt::Display;
use std::io;

use lastmove::Error;
use lastmove::limits::Limit;

pub type Result<T> = std::result::Result<T, Failure>;

/// The exit codes, which never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The reader has all it wants, as with `| head`.
    Closed = 0,
    Stream = 1,
    BadInput = 2,
    Limit = 3,
    Difference = 4,
    Interrupted = 130,
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Failure {
    pub status: Status,
    /// Empty if the cause has been printed already.
    pub message: String,
}

impl Failure {
    pub fn new(status: Status, message: impl Into<String>) -> Self {
        Self { status, message: message.into() }
    }

    pub fn bad_input(message: impl Into<String>) -> Self {
        Self::new(Status::BadInput, message)
    }

    /// Bad input that is the fault of one flag.
    pub fn invalid(flag: impl Into<String>, message: impl Into<String>) -> Self {
        Error::invalid(flag, message).into()
    }

    /// A refusal at one of the stated limits.
    pub fn past(limit: Limit, problem: &str) -> Self {
        Self::new(
            Status::Limit,
            format!("{problem} (the limit on {} is {})", limit.name(), limit.value()),
        )
    }

    /// Says which file or line the failure is about.
    pub fn within(self, place: impl Display) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }
}

impl From<&io::Error> for Failure {
    fn from(error: &io::Error) -> Self {
        let status = match error.kind() {
            io::ErrorKind::BrokenPipe => Status::Closed,
            io::ErrorKind::OutOfMemory => Status::Limit,
            _ => Status::Stream,
        };
        Self::new(status, error.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::from(&error)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let status = match &error {
            Error::Limit { .. } => Status::Limit,
            Error::Interrupted => Status::Interrupted,
            Error::External(cause) if let Some(own) = cause.downcast_ref::<Self>() => {
                return own.clone();
            }
            Error::External(cause) => match cause.downcast_ref::<io::Error>() {
                Some(cause) => return cause.into(),
                None => Status::Stream,
            },
            _ => Status::BadInput,
        };
        Self::new(status, error.to_string())
    }
}
