//! Words to a question, as the command line would read them.

use clap::error::{ContextKind, ErrorKind};
use clap::{Args, Command, FromArgMatches, Subcommand};
use lastmove::COMMANDS;

use crate::args::{Limits, OutputArgs};
use crate::ask::{Ask, with_minus_signs};
use crate::failure::{Failure, Result};
use crate::{input, saving};

/// Splits at spaces, with quotes as in a POSIX shell and no expansion.
pub fn split_words(line: &str) -> Result<Vec<String>> {
    shlex::split(line).ok_or_else(|| Failure::bad_input("a quote is never closed"))
}

/// A line that a POSIX shell splits into these words. It is empty if one has a NUL byte.
pub fn join_words(words: &[String]) -> String {
    shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default()
}

/// Setting one up costs far more than a parse, so each thread keeps one, from its first use on.
#[derive(Default)]
pub struct LineParser(Option<Command>);

impl LineParser {
    pub fn parse(&mut self, words: &[String]) -> Result<Ask> {
        let parser = self.0.get_or_insert_with(|| {
            let parser = Command::new("lastmove").no_binary_name(true).subcommand_required(true);
            <Ask>::augment_subcommands(parser.disable_help_flag(true).disable_help_subcommand(true))
        });
        let words = &words[usize::from(words.first().is_some_and(|word| word == "lastmove"))..];
        let matches =
            parser.try_get_matches_from_mut(with_minus_signs(words.iter().map(Into::into)));
        let ask = matches.and_then(|matches| <Ask>::from_arg_matches(&matches));
        let ask = ask.map_err(|error| Failure::bad_input(one_line(&error)))?;
        if saving::has_checkpoint(&ask.fields) {
            return Err(Failure::bad_input("--checkpoint cannot be part of a question here"));
        }
        Ok(Ask { fields: ask.fields.with_files(input::files(false)), ..ask })
    }
}

fn one_line(error: &clap::Error) -> String {
    let flag = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
    let globals = || Limits::augment_args(OutputArgs::augment_args(Command::new("")));
    let is_global =
        || globals().get_arguments().any(|arg| arg.get_long() == flag.strip_prefix("--"));
    match error.kind() {
        ErrorKind::UnknownArgument if flag.starts_with("--") && is_global() => {
            format!("{flag} cannot be part of a question here")
        }
        ErrorKind::InvalidSubcommand | ErrorKind::MissingSubcommand => {
            let names: Vec<_> = COMMANDS.iter().map(|command| command.name).collect();
            format!("a question starts with one of {}", names.join(", "))
        }
        _ => {
            let whole = error.to_string();
            let first =
                whole.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
            first.split_whitespace().collect::<Vec<_>>().join(" ")
        }
    }
}
