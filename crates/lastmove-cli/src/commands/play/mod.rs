//! The `play` command.

mod dialogue;

use std::io::{self, IsTerminal};

use clap::{Args, Subcommand};
use lastmove::heap::HeapBuilder;
use lastmove::pick::Shape;
use lastmove::play::{Match, Player};
use lastmove::report::Format;
use lastmove::{Control, Error, Int};

use super::{heap, pick};
use crate::args::OutputArgs;
use crate::failure::Result;
use crate::input::NumberFile;
use crate::output;
use crate::request::Request;

#[derive(Debug, Args)]
pub struct PlayArgs {
    #[command(subcommand)]
    game: Game,
    /// Let the solver open
    #[arg(long, global = true)]
    second: bool,
}

#[derive(Debug, Subcommand)]
enum Game {
    /// A move is the divisor to subtract: 4, or 12: 4 among several numbers
    Divisor {
        /// The numbers, from 1 up
        #[arg(value_name = "N", allow_negative_numbers = true)]
        numbers: Vec<String>,
        #[command(flatten)]
        setup: heap::CommonSetup,
        #[command(flatten)]
        file: NumberFile,
    },
    /// A move is what one heap becomes: 7 -> 2 3, or 2 -> 0
    Heap {
        /// A name, amounts such as take:1,3,4, an octal code such as 0.77, or a rule
        game: String,
        /// The heaps
        #[arg(value_name = "HEAP", allow_negative_numbers = true)]
        heaps: Vec<String>,
        #[command(flatten)]
        setup: heap::Setup,
        #[command(flatten)]
        file: NumberFile,
    },
    /// A move is a seat: any at first, then one beside the gap
    Ring(pick::Setup),
    /// A move is the seat at either end
    Row(pick::Setup),
}

impl PlayArgs {
    pub fn run(&self, args: &OutputArgs, control: Control) -> Result<()> {
        args.offset()?;
        let unfit = [
            ("--format", args.format.is_some_and(|format| format != Format::Text)),
            ("--explain", args.explain),
            ("--svg", args.svg.is_some()),
        ];
        if let Some((flag, _)) = unfit.into_iter().find(|&(_, given)| given) {
            let problem = "a game is a dialogue in text; ask the same command without play";
            return Err(Error::invalid(flag, problem).into());
        }
        let game = self.start(&Request::new(Format::Text, control))?;
        dialogue::run(game, io::stdin().lock(), output::stdout(), !io::stdin().is_terminal())
    }

    fn start(&self, request: &Request) -> Result<Match> {
        let you = if self.second { Player::Second } else { Player::First };
        // With none, the match says what is missing.
        let read = |argument, words: &[String], file: &NumberFile| -> Result<Vec<Int>> {
            let given = !words.is_empty() || file.is_given();
            if given { file.all(argument, words, request) } else { Ok(Vec::new()) }
        };
        Ok(match &self.game {
            Game::Divisor { numbers, setup, file } => {
                let game = setup.build(HeapBuilder::divisor(), request)?;
                Match::divisor(&game, read("N", numbers, file)?, you)
            }
            Game::Heap { game, heaps, setup, file } => {
                Match::heap(&setup.game(game, request)?, read("HEAP", heaps, file)?, you)
            }
            Game::Ring(setup) => Match::pick(&setup.game(Shape::Ring, request)?, you),
            Game::Row(setup) => Match::pick(&setup.game(Shape::Row, request)?, you),
        }?)
    }
}
