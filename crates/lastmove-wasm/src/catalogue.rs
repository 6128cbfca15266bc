//! What each command declares, from which the page makes its boxes.

use lastmove::question::{
    Command, Detail, Field, Fields, Kind, LIMITS, Opt, Role, SECOND, Solver, Spelling,
};
use lastmove::report::Format;
use lastmove::{COMMANDS, Control, Result};
use serde_json::{Value, json};

use crate::encode;

/// The command's own options, and those that every command takes.
pub fn options(command: &Command) -> impl Iterator<Item = Opt> + use<> {
    command.options().chain(LIMITS.iter().copied()).chain([SECOND])
}

/// The label of a box that the page has no words of its own for.
pub fn label(name: &str) -> String {
    let (first, rest) = name.split_at(name.ceil_char_boundary(1));
    first.to_uppercase() + &rest.replace('-', " ")
}

pub fn of_commands(spelling: Spelling<'_>) -> Result<Value> {
    let entry = |command: &Command| {
        let named = options(command).filter(|option| option.is_flag && *option != SECOND);
        let options: Value = named.map(|option| declared(option, spelling)).collect();
        Ok((command.name, json!({ "options": options, "games": named_games(command)? })))
    };
    COMMANDS.iter().map(|command| entry(command)).collect()
}

fn declared(option: Opt, spelling: Spelling<'_>) -> Value {
    let (kind, choices): (_, &[&str]) = match option.kind {
        Kind::Switch => ("switch", &[]),
        Kind::YesNo => ("choice", &["yes", "no"]),
        Kind::Choice(names) => ("choice", names),
        Kind::File(_) => ("file", &[]),
        _ => ("text", &[]),
    };
    let role = match option.role {
        Role::Setup => "setup",
        Role::Position => "position",
        Role::Question => "question",
        Role::Modifier => "modifier",
        Role::Input => "input",
        Role::Limit => "limit",
    };
    json!({
        "name": option.name,
        "label": label(option.name),
        "help": option.help(spelling),
        "role": role,
        "kind": kind,
        "choices": choices,
    })
}

fn named_games(command: &Command) -> Result<Value> {
    let Some(list) = command.option("list") else { return Ok(json!([])) };
    let mut fields = Fields::default();
    fields.set(list, Field::Switch(true));
    let answer = Solver::from(Control::new()).ask(command, &fields, Detail::FULL)?;
    Ok(encode::report(answer.report(Format::Json)?, usize::MAX)?["games"].take())
}
