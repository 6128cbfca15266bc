//! Words to a question, as the command line would read them.

use clap::error::{ContextKind, ErrorKind};
use clap::{Args, Command, FromArgMatches, Subcommand};

use super::Words;
use crate::args::{Limits, OutputArgs};
use crate::ask::{Ask, with_minus_signs};
use crate::failure::{Failure, Result, Status};

/// Splits at spaces, with quotes as in a POSIX shell and no expansion.
pub fn split_words(line: &str) -> Result<Vec<String>> {
    shlex::split(line).ok_or_else(|| Failure::new(Status::BadInput, "a quote is never closed"))
}

/// The line that a POSIX shell splits into these words.
pub fn join_words(words: &[String]) -> String {
    let is_safe = |c: char| c.is_alphanumeric() || "-_=.,/:+@%".contains(c);
    let quote = |word: &String| match word.chars().all(is_safe) && !word.is_empty() {
        true => word.clone(),
        false => format!("'{}'", word.replace('\'', r"'\''")),
    };
    words.iter().map(quote).collect::<Vec<_>>().join(" ")
}

/// Setting one up costs far more than a parse, so each thread keeps one.
pub struct LineParser(Command);

impl LineParser {
    pub fn new() -> Self {
        let command = Command::new("lastmove").no_binary_name(true).subcommand_required(true);
        Self(<Ask>::augment_subcommands(
            command.disable_help_flag(true).disable_help_subcommand(true),
        ))
    }

    pub fn parse(&mut self, words: &[String]) -> Result<Ask> {
        let words =
            if words.first().is_some_and(|word| word == "lastmove") { &words[1..] } else { words };
        let matches =
            self.0.try_get_matches_from_mut(with_minus_signs(words.iter().map(Into::into)));
        let ask = matches.and_then(|mut matches| <Ask>::from_arg_matches_mut(&mut matches));
        ask.map(|ask| Ask { fields: ask.fields.with_files(crate::input::files(false)), ..ask })
            .map_err(|error| Failure::new(Status::BadInput, one_line(&error)))
    }

    /// Tells flags and their values from the other words.
    pub fn sort(&self, words: &[String]) -> Words {
        let mut words = words.iter().skip_while(|word| *word == "lastmove").cloned();
        let mut sorted = Words { command: words.next().unwrap_or_default(), ..Words::default() };
        let command = self.0.find_subcommand(&sorted.command);
        let takes_value = |flag: &str| {
            let mut known = command.into_iter().flat_map(Command::get_arguments);
            known.any(|arg| {
                arg.get_long() == flag.strip_prefix("--") && arg.get_action().takes_values()
            })
        };
        while let Some(word) = words.next() {
            match word.split_once('=') {
                _ if word == "--" => sorted.positionals.extend(&mut words),
                _ if !word.starts_with("--") => sorted.positionals.push(word),
                Some((flag, value)) => sorted.flags.push((flag.into(), Some(value.into()))),
                None => sorted
                    .flags
                    .push((word.clone(), takes_value(&word).then(|| words.next()).flatten())),
            }
        }
        sorted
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
            let names: Vec<_> = lastmove::COMMANDS.iter().map(|command| command.name).collect();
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
