//! The flags that every command takes.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgMatches, Args, FromArgMatches};
use lastmove::question::{Fields, LIMITS, Solver};
use lastmove::report::Format;
use lastmove::{Control, Int, parse};

use crate::failure::{Failure, Result};
use crate::{ask, memory, progress};

#[derive(Debug, Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// How to write the answer [default: text]
    #[arg(long, global = true, value_parser = formats())]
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
            return Err(Failure::invalid("--offset", "it goes only with --format bfile"));
        }
        Ok(self.offset.as_deref().map(|text| parse::number("--offset", text)).transpose()?)
    }
}

/// The library's options on what an answer may cost.
#[derive(Debug)]
pub struct Limits(Fields);

impl Limits {
    pub fn solver(&self) -> Result<Solver> {
        Ok(Solver::new(Control::new().monitor(progress::update), &self.0, memory::system_limit())?)
    }
}

impl Args for Limits {
    fn augment_args(parser: clap::Command) -> clap::Command {
        parser.args(LIMITS.iter().copied().flat_map(ask::arguments).map(|flag| flag.global(true)))
    }

    fn augment_args_for_update(parser: clap::Command) -> clap::Command {
        Self::augment_args(parser)
    }
}

impl FromArgMatches for Limits {
    fn from_arg_matches(matches: &ArgMatches) -> clap::error::Result<Self> {
        Ok(Self(ask::fields(LIMITS.iter().copied(), matches)))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> clap::error::Result<()> {
        Self::from_arg_matches(matches).map(|parsed| *self = parsed)
    }
}

fn formats() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.iter().map(|it| it.name())).try_map(|name| name.parse())
}

/// Parses `yes` or `no`.
pub fn yes_or_no() -> impl TypedValueParser<Value = bool> {
    PossibleValuesParser::new(["yes", "no"]).map(|word| word == "yes")
}
