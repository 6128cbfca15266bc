//! The `heap` command, and what the `divisor` command shares with it.

use clap::Args;
use lastmove::heap::{HeapBuilder, Method, NamedGame, PatternOf, Question};
use lastmove::{Error, Heap, parse};

use crate::args::choice;
use crate::failure::Result;
use crate::input::NumberFile;
use crate::request::{Answer, Request, solvable};

solvable!(Heap, Question);

#[derive(Debug, Args)]
pub struct HeapArgs {
    /// A name (see --list), amounts such as take:1,3,4, an octal code such as 0.77, or a rule
    #[arg(required_unless_present = "list")]
    game: Option<String>,
    /// The heaps, played as one sum; a..b is every size from a to b
    #[arg(value_name = "HEAP", allow_negative_numbers = true)]
    heaps: Vec<String>,
    /// Show the named games
    #[arg(long, conflicts_with_all = ["game", "question", "set", "misere", "file"])]
    list: bool,
    #[command(flatten)]
    setup: Setup,
    #[command(flatten)]
    question: QuestionArgs,
}

impl HeapArgs {
    pub fn answer(&self, request: &Request) -> Result<Answer> {
        let Some(text) = &self.game else { return Ok(NamedGame::report(request.format).into()) };
        let game = self.setup.game(text, request)?;
        request.answer(&game, &self.question.read("HEAP", &self.heaps, request)?)
    }
}

/// The set-up of any heap game.
#[derive(Debug, Args)]
#[group(skip)]
#[command(next_help_heading = "Set-up")]
pub struct Setup {
    /// Give a name in the rule its value, as L=3 or 'S={2,3}'
    #[arg(long, value_name = "NAME=VALUE")]
    set: Vec<String>,
    #[command(flatten)]
    common: CommonSetup,
}

impl Setup {
    pub fn game(&self, text: &str, request: &Request) -> Result<Heap> {
        request.reuse(format!("{text:?} {self:?}"), || {
            let mut builder = Heap::builder(text);
            for setting in &self.set {
                let malformed = || Error::invalid("--set", "write NAME=VALUE, as L=3 or 'S={2,3}'");
                let (name, value) = setting.split_once('=').ok_or_else(malformed)?;
                builder = builder.set(name.trim(), value);
            }
            self.common.build(builder, request)
        })
    }
}

/// The set-up that the divisor game takes too.
#[derive(Debug, Args)]
#[command(next_help_heading = "Set-up")]
pub struct CommonSetup {
    /// Who cannot move wins
    #[arg(long)]
    misere: bool,
    /// Answer from a pattern that is only conjectured, where no exact route is quick
    #[arg(long)]
    conjecture: bool,
    /// Seek a pattern in the heaps up to N [default: 5e6, or fewer where that takes minutes]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    limit: Option<String>,
    /// List at most this many winning moves [default: 1000]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    max_moves: Option<String>,
    /// formula: a theorem or a proved period; table: every heap from 0 up [default: auto]
    #[arg(long, value_parser = choice(Method::ALL))]
    method: Option<Method>,
}

impl CommonSetup {
    pub fn build(&self, mut builder: HeapBuilder, request: &Request) -> Result<Heap> {
        if let Some(limit) = &self.limit {
            builder = builder.limit(parse::number("--limit", limit)?);
        }
        if let Some(moves) = &self.max_moves {
            builder = builder.max_moves(parse::number("--max-moves", moves)?);
        }
        let builder = builder.misere(self.misere).conjecture(self.conjecture);
        Ok(builder
            .method(self.method.unwrap_or_default())
            .control(request.control.clone())
            .build()?)
    }
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Question")]
pub struct QuestionArgs {
    /// Answer for every heap alone, not for their sum
    #[arg(long, group = "question")]
    each: bool,
    /// The Grundy values of heaps 0 to N
    #[arg(long, group = "question", value_name = "N", allow_negative_numbers = true)]
    table: Option<String>,
    /// The heaps from 0 to N that the first player loses
    #[arg(long, group = "question", value_name = "N", allow_negative_numbers = true)]
    losing: Option<String>,
    /// The pattern in the values, and whether it is proved or conjectured
    #[arg(long, group = "question")]
    pattern: bool,
    /// What to seek the pattern in [default: Grundy values, then who wins]
    #[arg(long, value_parser = choice(PatternOf::ALL))]
    of: Option<PatternOf>,
    #[command(flatten)]
    file: NumberFile,
}

impl QuestionArgs {
    /// `argument` names the heaps, which are given as `words` or in a file.
    pub fn read(&self, argument: &str, words: &[String], request: &Request) -> Result<Question> {
        if self.of.is_some() && !self.pattern {
            return Err(Error::invalid("--of", "it goes only with --pattern").into());
        }
        let has_heaps = !words.is_empty() || self.file.is_given();
        let (flag, question) = match (&self.table, &self.losing) {
            (Some(last), _) => ("--table", Question::Table(parse::number("--table", last)?)),
            (_, Some(last)) => ("--losing", Question::Losing(parse::number("--losing", last)?)),
            _ if self.pattern => ("--pattern", Question::Pattern(self.of)),
            _ if has_heaps => {
                let heaps = self.file.all(argument, words, request)?;
                return Ok(if self.each { Question::Each(heaps) } else { Question::Solve(heaps) });
            }
            _ => {
                let advice = "give one or more, or --file FILE (- is stdin), or ask for --table N, \
                              --losing N or --pattern";
                return Err(Error::invalid(argument, advice).into());
            }
        };
        if has_heaps {
            let problem =
                format!("it is about the whole game, so give no {argument} and no --file");
            return Err(Error::invalid(flag, problem).into());
        }
        Ok(question)
    }
}
