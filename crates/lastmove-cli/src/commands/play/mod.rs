//! The `play` command.

mod dialogue;

use std::io::{self, IsTerminal};

use clap::Args;
use lastmove::question::{Field, SECOND, Solver};
use lastmove::report::Format;

use crate::args::OutputArgs;
use crate::ask::Ask;
use crate::failure::{Failure, Result};
use crate::{input, output};

#[derive(Debug, Args)]
pub struct PlayArgs {
    #[command(subcommand)]
    game: Ask<true>,
    /// Let the solver open
    #[arg(long, global = true)]
    second: bool,
}

impl PlayArgs {
    pub fn run(self, args: &OutputArgs, solver: &Solver) -> Result<()> {
        args.offset()?;
        let unfit = [
            ("--format", args.format.is_some_and(|format| format != Format::Text)),
            ("--explain", args.explain),
            ("--svg", args.svg.is_some()),
        ];
        if let Some((flag, _)) = unfit.into_iter().find(|&(_, given)| given) {
            let problem = "a game is a dialogue in text; ask the same command without play";
            return Err(Failure::invalid(flag, problem));
        }
        // Standard input holds the moves.
        let mut fields = self.game.fields.with_files(input::files(false));
        fields.set(SECOND, Field::Switch(self.second));
        let game = solver.play(self.game.command, &fields)?;
        dialogue::run(game, io::stdin().lock(), output::stdout(), !io::stdin().is_terminal())
    }
}
