//! The `lastmove` command: arguments, files, printing and progress around the library.

mod args;
mod commands;
mod failure;
mod input;
mod interrupt;
mod memory;
mod output;
mod progress;
mod request;
mod template;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    let cli = args::Cli::parse_from(args::with_minus_signs(std::env::args_os()));
    interrupt::watch();
    let outcome = commands::run(cli);
    progress::clear();
    outcome.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
