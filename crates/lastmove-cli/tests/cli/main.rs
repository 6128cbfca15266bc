//! The command, run as a user runs it.

mod pick;
mod run;

#[cfg(unix)]
mod manual;
