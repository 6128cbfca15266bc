//! Words to a question: the parser is made from the options that the library's commands declare.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, FromArgMatches, Subcommand, value_parser};
use lastmove::COMMANDS;
use lastmove::question::{Command, FLAGS, Field, Fields, Kind, Opt, Role};

/// A command with its fields. With `PLAY` it is a game to play, and so has no question.
#[derive(Clone, Debug)]
pub struct Ask<const PLAY: bool = false> {
    pub command: &'static Command,
    pub fields: Fields,
}

impl<const PLAY: bool> Ask<PLAY> {
    fn commands() -> impl Iterator<Item = &'static Command> {
        COMMANDS.iter().copied().filter(|command| !PLAY || command.moves.is_some())
    }

    fn options(command: &Command) -> impl Iterator<Item = Opt> {
        let asks = |option: &Opt| matches!(option.role, Role::Question | Role::Modifier);
        command.options().filter(move |option| !(PLAY && asks(option)))
    }
}

impl<const PLAY: bool> Subcommand for Ask<PLAY> {
    fn augment_subcommands(parent: clap::Command) -> clap::Command {
        parent.subcommands(Self::commands().map(|command| {
            let parser = clap::Command::new(command.name);
            let parser = match command.moves.filter(|_| PLAY) {
                Some(moves) => parser.about(moves),
                None => parser
                    .about(command.help.lines().next().unwrap_or_default())
                    .long_about(command.help.trim_end()),
            };
            parser.args(Self::options(command).flat_map(arguments))
        }))
    }

    fn augment_subcommands_for_update(parent: clap::Command) -> clap::Command {
        Self::augment_subcommands(parent)
    }

    fn has_subcommand(name: &str) -> bool {
        Self::commands().any(|command| command.name == name)
    }
}

impl<const PLAY: bool> FromArgMatches for Ask<PLAY> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let missing = || clap::Error::new(ErrorKind::MissingSubcommand);
        let (name, matches) = matches.subcommand().ok_or_else(missing)?;
        let command = Self::commands().find(|command| command.name == name).ok_or_else(missing)?;
        Ok(Self { command, fields: fields(Self::options(command), matches) })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|parsed| *self = parsed)
    }
}

/// The option as an operand, as a flag, or as both.
pub fn arguments(option: Opt) -> impl Iterator<Item = Arg> {
    let typed = |argument: Arg| {
        let argument = argument.help(option.help(FLAGS));
        match option.kind {
            Kind::Switch => argument.action(ArgAction::SetTrue),
            Kind::YesNo => argument.value_parser(["yes", "no"]).value_name("yes|no"),
            Kind::Choice(names) => {
                argument.value_parser(PossibleValuesParser::new(names)).value_name("NAME")
            }
            Kind::Number(name) | Kind::List(name) | Kind::Text(name) => {
                argument.value_name(name).allow_negative_numbers(true)
            }
            Kind::Values(name) | Kind::Texts(name) => {
                argument.value_name(name).allow_negative_numbers(true).action(ArgAction::Append)
            }
            Kind::File(name) => argument.value_name(name).value_parser(value_parser!(PathBuf)),
        }
    };
    let heading = match option.role {
        Role::Setup | Role::Position => "Set-up",
        Role::Question | Role::Modifier => "Question",
        Role::Input => "Input",
        Role::Limit => "Resources",
    };
    let operand = option.is_operand.then(|| typed(Arg::new(option.mention)));
    let flag = option.is_flag.then(|| {
        let flag = typed(Arg::new(option.name).long(option.long())).help_heading(heading);
        flag.conflicts_with_all(option.is_operand.then_some(option.mention))
    });
    operand.into_iter().chain(flag)
}

/// What was typed for these options.
pub fn fields(options: impl Iterator<Item = Opt>, matches: &ArgMatches) -> Fields {
    let mut fields = Fields::default();
    for option in options {
        let ids = [(option.is_operand, option.mention), (option.is_flag, option.name)];
        for (_, id) in ids.into_iter().filter(|&(exists, _)| exists) {
            let field = match option.kind {
                Kind::Switch => matches.get_flag(id).then_some(Field::Switch(true)),
                Kind::Values(_) | Kind::Texts(_) => {
                    matches.get_many(id).map(|words| Field::Texts(words.cloned().collect()))
                }
                Kind::File(_) => matches.get_one(id).cloned().map(Field::Path),
                _ => matches.get_one(id).cloned().map(Field::Text),
            };
            field.into_iter().for_each(|field| fields.set(option, field));
        }
    }
    fields
}

/// Lets `-2^63`, `-5..5` and `-1,2` be values of a question. Clap would take them for flags, so
/// their hyphen becomes U+2212, the minus sign, which the library reads alike.
pub fn with_minus_signs(
    words: impl IntoIterator<Item = OsString>,
) -> impl Iterator<Item = OsString> {
    let is_arithmetic = |rest: &&str| {
        rest.starts_with(|c: char| c.is_ascii_digit() || c == '(')
            && rest.chars().all(|c| c.is_ascii_digit() || "+-*^(),._eE ".contains(c))
            && !rest.chars().all(|c| c.is_ascii_digit())
    };
    // The first command decides, since a later word such as `heap` may name a file.
    words.into_iter().scan(None, move |in_question, word| {
        if word == "--" || in_question.is_none() && (word == "batch" || word == "check") {
            *in_question = Some(false);
        } else if COMMANDS.iter().any(|command| word == command.name) {
            in_question.get_or_insert(true);
        }
        let negated = word.to_str().and_then(|word| word.strip_prefix('-')).filter(is_arithmetic);
        Some(
            negated
                .filter(|_| *in_question == Some(true))
                .map(|rest| format!("−{rest}").into())
                .unwrap_or(word),
        )
    })
}
