//! The command line as a whole. The commands that ask a question come from the library.

mod answer;
mod batch;
mod check;
mod manual;
mod play;

use clap::{CommandFactory, Parser, Subcommand};

use crate::args::{Limits, OutputArgs};
use crate::ask::Ask;
use crate::failure::Result;

const SUMMARY: &str = "Exact answers for counting-out and take-away games";

const EXAMPLES: &str = "Examples:
  lastmove josephus 41 3                  41 in a circle, every 3rd leaves: who survives?
  lastmove divisor 12 --explain           who wins the divisor game, and why
  lastmove heap kayles --pattern          a heap game's period, with its proof
  lastmove ring 4 10 5 2 9 8 1 7          which openings win
  lastmove josephus --help                a command's examples and flags";

#[derive(Debug, Parser)]
#[command(name = "lastmove", version, arg_required_else_help = true, max_term_width = 100)]
#[command(about = format!("{SUMMARY}\n\n{EXAMPLES}"))]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Debug, Subcommand)]
enum Command {
    #[command(flatten)]
    Ask(Ask),

    /// Answer many questions, one line each
    #[command(long_about = include_str!("batch/help.txt").trim_end())]
    Batch(Box<batch::BatchArgs>),

    /// Find the smallest input on which your own program is wrong, or make a test set
    #[command(long_about = include_str!("check/help.txt").trim_end())]
    Check(Box<check::CheckArgs>),

    /// Play a game against the solver
    ///
    /// Examples:
    ///   lastmove play divisor 12             a move is the divisor to subtract: 4
    ///   lastmove play heap kayles 7 5        a move is what a heap becomes: 7 -> 2 3
    ///   lastmove play heap nim 3 5 7 --misere --second
    ///   lastmove play ring 4 10 5 2          a move is a seat: 3
    ///
    /// In place of a move, type hint, moves, undo, help or quit.
    #[command(verbatim_doc_comment)]
    Play(Box<play::PlayArgs>),

    /// Print a completion script for a shell
    ///
    /// Examples:
    ///   lastmove completions bash > ~/.local/share/bash-completion/completions/lastmove
    ///   lastmove completions fish > ~/.config/fish/completions/lastmove.fish
    #[command(verbatim_doc_comment)]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },

    /// Print the man page
    ///
    /// Examples:
    ///   lastmove man | man -l -
    ///   lastmove man > ~/.local/share/man/man1/lastmove.1
    #[command(verbatim_doc_comment)]
    Man,
}

impl Cli {
    pub fn run(self) -> Result<()> {
        let solver = self.limits.solver()?;
        match self.command {
            Command::Ask(ask) => answer::run(ask, &self.output, &solver),
            Command::Batch(args) => args.run(&self.output, &solver),
            Command::Check(args) => args.run(&self.output, &solver),
            Command::Play(args) => args.run(&self.output, &solver),
            Command::Completions { shell } => manual::completions(Self::command(), shell),
            Command::Man => manual::man(&Self::command(), SUMMARY),
        }
    }
}
