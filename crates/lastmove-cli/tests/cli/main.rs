//! The command, run as a user runs it.

mod batch;
#[cfg(unix)]
mod checkpoint;
mod draw;
mod files;
mod heap;
mod help;
mod josephus;
mod pick;
mod play;
mod run;

#[cfg(unix)]
mod check;
#[cfg(unix)]
mod manual;
#[cfg(target_os = "linux")]
mod streams;
#[cfg(unix)]
mod test_sets;
