//! The command, run as a user runs it.

mod run;

#[cfg(unix)]
mod manual;
