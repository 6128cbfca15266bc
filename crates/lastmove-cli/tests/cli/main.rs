//! The command, run as a user runs it.

mod heap;
mod pick;
mod run;

#[cfg(unix)]
mod manual;
