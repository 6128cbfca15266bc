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
mod saving;
mod template;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use failure::{Failure, Result};

fn main() -> ExitCode {
    let outcome = run();
    progress::clear();
    outcome.map_or_else(output::report, |()| ExitCode::SUCCESS)
}

fn run() -> Result<()> {
    match commands::Cli::try_parse_from(ask::with_minus_signs(std::env::args_os())) {
        Ok(cli) => {
            interrupt::watch();
            cli.run()
        }
        Err(misuse) if misuse.use_stderr() => misuse.exit(),
        Err(help) => (help.print().and_then(|()| io::stdout().flush()))
            .map_err(|error| Failure::from(error).within("cannot write the help")),
    }
}
