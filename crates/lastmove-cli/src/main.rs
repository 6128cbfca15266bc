//! The `lastmove` command: arguments, files, printing and progress around the library.

mod args;
mod ask;
mod commands;
mod failure;
mod input;
mod interrupt;
mod memory;
mod output;
mod progress;
mod template;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    let cli = commands::Cli::parse_from(ask::with_minus_signs(std::env::args_os()));
    interrupt::watch();
    let outcome = cli.run();
    progress::clear();
    outcome.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
