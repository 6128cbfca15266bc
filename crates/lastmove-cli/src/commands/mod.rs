//! One file per command.

mod batch;
mod check;
mod divisor;
mod heap;
mod josephus;
mod manual;
mod pick;
mod play;

use std::io::Write;

use clap::Subcommand;
use lastmove::pick::Shape;
use lastmove::report::Format;

use crate::args::{Cli, OutputArgs};
use crate::failure::Result;
use crate::output;
use crate::request::{Answer, Request};

#[derive(Debug, Subcommand)]
pub enum Command {
    #[command(flatten)]
    Ask(Ask),

    /// Answer many questions, one line each
    ///
    /// Examples:
    ///   lastmove batch questions.txt
    ///   lastmove batch judge.in --counted yes --template 'josephus {1} 2 --nth {2}'
    ///   lastmove batch --template 'josephus {n} {m}' --for n=8..21 --for m=2..12 --grid
    ///   lastmove batch --template 'josephus {n} 3' --for n=1..1000 --format bfile
    #[command(verbatim_doc_comment)]
    Batch(Box<batch::BatchArgs>),

    /// Find the smallest input on which your own program is wrong
    ///
    /// Examples:
    ///   lastmove check --template 'josephus {n} {m}' --for n=1..50 --for m=1..50 -- ./a.out
    ///   lastmove check --template 'ring {v}' --input '{n}\n{v}' \
    ///       --for n=1..9 --for 'v=[1..1000]*n' -- python3 sol.py
    ///   lastmove check --template 'divisor {n}' --for n=1..1e9 --say true=Alice --save tests
    #[command(verbatim_doc_comment)]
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

/// The commands that ask one question, and so can be a line of a batch.
#[derive(Debug, Subcommand)]
pub enum Ask {
    /// N people in a circle, and every STEP-th leaves: in what order, and who survives?
    ///
    /// Examples:
    ///   lastmove josephus 41 3                           the survivor
    ///   lastmove josephus 10 3 --start 4 --order         everyone, in leaving order
    ///   lastmove josephus 10^1000 7 --last 2             numbers of any size
    ///   lastmove josephus 7 20 --own 3,1,7,2,4,8,4       each leaver gives the next count
    ///   lastmove josephus 6 --step-removing 4..6         the least step that does it
    ///   lastmove josephus --names class.csv --step 5
    ///
    /// The start seat says 1, the next says 2, whoever says STEP leaves, and the next says 1.
    /// Seats and turns run from 1. The survivor is the one who would leave on turn N.
    #[command(verbatim_doc_comment)]
    Josephus(Box<josephus::JosephusArgs>),

    /// Subtract a proper divisor, and who cannot move loses: who wins?
    ///
    /// Examples:
    ///   lastmove divisor 12                  the winner and the winning moves
    ///   lastmove divisor 12 40 7             a move changes one of the numbers
    ///   lastmove divisor 1..20 --each        every number alone
    ///   lastmove divisor 10^100 --explain
    #[command(verbatim_doc_comment)]
    Divisor(Box<divisor::DivisorArgs>),

    /// Any take-away game, by name, octal code or rule: who wins, and what is the pattern?
    ///
    /// Examples:
    ///   lastmove heap nim 3 5 7              the winner and the winning moves
    ///   lastmove heap take:1,3,4 10^18       take 1, 3 or 4
    ///   lastmove heap kayles --pattern       the period, proved
    ///   lastmove heap 0.137 --table 50       an octal code's Grundy values
    ///   lastmove heap 'n - d for d in divisors(n) if 1 < d < n' --pattern
    ///   lastmove heap '(a, n - a) for a in 1..n-1 if 2*a < n' --losing 100
    ///   lastmove heap 'n - k for k in L..R' 10 20 --set L=3 --set R=14
    ///
    /// A rule lists what a heap of size n may become, and ; joins kinds of move. Its sets are
    /// a..b, {1, 3, 4}, divisors(e), squares, primes, fibs and powers(b). Arithmetic is Python's,
    /// except that / rounds down and ^ is a power.
    #[command(verbatim_doc_comment)]
    Heap(Box<heap::HeapArgs>),

    /// Take numbers from a circle in turn: which openings win?
    ///
    /// Examples:
    ///   lastmove ring 4 10 5 2 9 8 1 7                   one point per odd number
    ///   lastmove ring 4 10 5 2 9 8 1 7 --openings        each opening's margin
    ///   lastmove ring 2 8 1 10 9 --score sum --opponent greedy --totals
    ///   lastmove ring --format plain < input.txt         contest input, with its count line
    ///
    /// The first player opens anywhere; every later number must touch one already taken.
    /// An opening wins if the first player ends with the higher score: a draw is no win.
    #[command(verbatim_doc_comment)]
    Ring(Box<pick::PickArgs>),

    /// Take numbers from either end of a row: what does the first player score?
    ///
    /// Examples:
    ///   lastmove row 4 5 1 3                             the first player's best sum
    ///   lastmove row 1 5 233 7 --line                    a best game, move by move
    ///   lastmove row 3 -9 1 2 --opponent greedy --totals
    ///   lastmove row --file coins.txt --winner           streamed, at any length
    #[command(verbatim_doc_comment)]
    Row(Box<pick::PickArgs>),
}

impl Ask {
    pub fn answer(&self, request: &Request) -> Result<Answer> {
        match self {
            Self::Josephus(args) => args.answer(request),
            Self::Divisor(args) => args.answer(request),
            Self::Heap(args) => args.answer(request),
            Self::Ring(args) => args.answer(Shape::Ring, request),
            Self::Row(args) => args.answer(Shape::Row, request),
        }
    }
}

pub fn run(cli: Cli) -> Result<()> {
    let control = cli.resources.control()?;
    match &cli.command {
        Command::Ask(ask) => ask_once(ask, &cli.output, control),
        Command::Batch(args) => args.run(&cli.output, control),
        Command::Check(args) => args.run(&cli.output, control),
        Command::Play(args) => args.run(&cli.output, control),

        Command::Completions { shell } => manual::completions(*shell),
        Command::Man => manual::man(),
    }
}

fn ask_once(ask: &Ask, args: &OutputArgs, control: lastmove::Control) -> Result<()> {
    let offset = args.offset()?;
    let mut request = Request::new(args.format.unwrap_or_default(), control);
    (request.explain, request.draw, request.may_read_stdin) =
        (args.explain, args.svg.is_some(), true);
    let Answer { mut report, explanation, svg } = ask.answer(&request)?;
    if let Some(path) = &args.svg {
        let svg = svg.ok_or_else(|| lastmove::Error::invalid("--svg", "this has no picture"))?;
        output::write_file(path, svg.as_bytes())?;
    }
    match explanation {
        Some(explanation) if matches!(request.format, Format::Text | Format::Json) => {
            report = report.with_explanation(&explanation);
        }
        // Standard output stays the bare answer.
        Some(explanation) => output::aside(&explanation.to_string()),
        None => {}
    }
    if let Some(offset) = offset {
        report = report.offset(offset);
    }
    let mut out = output::stdout();
    report.write(&mut out)?;
    Ok(out.flush()?)
}
