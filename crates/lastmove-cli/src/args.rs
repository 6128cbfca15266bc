//! The command line as a whole, and the flags that every command takes.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser};
use lastmove::report::Format;
use lastmove::{Control, Error, Int, limits, parse};

use crate::commands::Command;
use crate::failure::Result;
use crate::{memory, progress};

pub const SUMMARY: &str = "Exact answers for counting-out and take-away games";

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
    pub command: Command,
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub resources: ResourceArgs,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// How to write the answer [default: text]
    #[arg(long, global = true, value_parser = choice(Format::ALL))]
    pub format: Option<Format>,
    /// Show the reasoning
    #[arg(long, global = true)]
    pub explain: bool,
    /// Draw a picture into this file
    #[arg(long, global = true, value_name = "FILE")]
    pub svg: Option<PathBuf>,
    /// The first index of a b-file [default: 1, or a table's own]
    #[arg(long, global = true, value_name = "INDEX", allow_negative_numbers = true)]
    offset: Option<String>,
}

impl OutputArgs {
    pub fn offset(&self) -> Result<Option<Int>> {
        if self.offset.is_some() && self.format != Some(Format::Bfile) {
            return Err(Error::invalid("--offset", "it goes only with --format bfile").into());
        }
        Ok(self.offset.as_deref().map(|text| parse::number("--offset", text)).transpose()?)
    }
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Resources")]
pub struct ResourceArgs {
    /// Use at most this many threads [default: one per core]
    #[arg(long, global = true, value_name = "N")]
    threads: Option<String>,
    /// Allow this many operations, of about a nanosecond each [default: 3e11]
    #[arg(long, global = true, value_name = "N")]
    max_work: Option<String>,
    /// Allow this much memory, as 500M, 16G or 1e9 [default: 4G]
    #[arg(long, global = true, value_name = "BYTES")]
    max_memory: Option<String>,
}

impl ResourceArgs {
    pub fn control(&self) -> Result<Control> {
        let mut control = Control::new().monitor(progress::update);
        if let Some(text) = &self.threads {
            control =
                control.threads(positive("--threads", text)?.try_into().unwrap_or(usize::MAX));
        }
        if let Some(text) = &self.max_work {
            control = control.max_work(positive("--max-work", text)?);
        }
        let asked = self.max_memory.as_deref().map_or(Ok(limits::MEMORY.value()), bytes)?;
        Ok(control.max_memory(asked.min(memory::system_limit())))
    }
}

/// A flag's value as a number of at least 1.
pub fn positive(flag: &str, text: &str) -> Result<u64> {
    Ok(parse::bound(flag, &parse::number(flag, text)?)?)
}

fn bytes(text: &str) -> Result<u64> {
    let upper = text.to_uppercase();
    let size = upper.strip_suffix('B').unwrap_or(&upper);
    let scaled = [("K", 3), ("M", 6), ("G", 9), ("T", 12)]
        .into_iter()
        .find_map(|(unit, zeros)| Some(format!("{}e{zeros}", size.strip_suffix(unit)?.trim())));
    positive("--max-memory", scaled.as_deref().unwrap_or(size))
}

/// Parses one of the library's choices by name, and lists them in the help.
pub fn choice<T>(all: &'static [T]) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + std::fmt::Display + std::str::FromStr<Err = Error>,
{
    PossibleValuesParser::new(all.iter().map(T::to_string)).try_map(|name| name.parse())
}

/// Parses `yes` or `no`.
pub fn yes_or_no() -> impl TypedValueParser<Value = bool> {
    PossibleValuesParser::new(["yes", "no"]).map(|word| word == "yes")
}

/// Lets `-2^63` and `-5..5` be values of a ring or row. The parser takes only a plain number with
/// a hyphen for one, so the others get a minus sign, which the library reads alike.
pub fn with_minus_signs(
    words: impl IntoIterator<Item = OsString>,
) -> impl Iterator<Item = OsString> {
    let is_arithmetic = |rest: &&str| {
        rest.starts_with(|c: char| c.is_ascii_digit() || c == '(')
            && rest.chars().all(|c| c.is_ascii_digit() || "+-*^(),._eE".contains(c))
    };
    words.into_iter().scan(false, move |among_values, word| {
        *among_values = word != "--" && (*among_values || word == "ring" || word == "row");
        let negated = word.to_str().and_then(|word| word.strip_prefix('-')).filter(is_arithmetic);
        Some(
            negated.filter(|_| *among_values).map(|rest| format!("−{rest}").into()).unwrap_or(word),
        )
    })
}
