//! The command, run as a user runs it.

mod heap;
mod josephus;
mod pick;
mod run;

#[cfg(unix)]
mod manual;
