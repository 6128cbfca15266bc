//! One call of the page, put to the library's entry point.

use std::io::Write;

use lastmove::question::{Budget, Command, Detail, Field, Fields, Kind, Opt, Solver, Spelling};
use lastmove::report::Format;
use lastmove::{COMMANDS, Control, Error, Int, Result, parse};
use serde_json::{Value, json};

use crate::{catalogue, encode, play};

pub fn answer(call: &Value, control: &Control, spelling: Spelling<'_>) -> Result<Value> {
    let kind = call["call"].as_str().unwrap_or_default();
    if kind == "catalogue" {
        return catalogue::of_commands(spelling);
    }
    let command = COMMANDS.iter().find(|command| call["command"] == command.name);
    let command = command.ok_or_else(|| unknown(&call["command"].to_string()))?;
    let fields = fields(command, &call["options"])?;
    let solver = Solver::new(control.clone(), &fields, u32::MAX.into())?;
    let ask = |detail| solver.ask(command, &fields, detail);
    let room = call["room"].as_u64().map_or(usize::MAX, |room| room as usize);
    Ok(match kind {
        "report" => encode::report(ask(Detail::FULL)?.report(Format::Json)?, room)?,
        "columns" => encode::report(ask(Detail::FULL)?.report(Format::Csv)?, room)?,
        "text" => {
            let report = ask(Detail::FULL)?.report(Format::Text)?.spelled(spelling);
            beginning(room, |out| report.write(out))?
        }
        "explain" => encode::explanation(&ask(Detail::EXPLANATION)?.explain()?),
        "draw" => ask(Detail::PICTURE)?.draw()?.svg().into(),
        "play" => play::replay(solver.play(command, &fields)?, call, room)?,
        "numbers" => {
            let option = option(command, call["of"].as_str().unwrap_or_default())?;
            solver.values(&fields, option)?.iter().take(room).map(Int::to_string).collect()
        }
        "sheet" => encode::sheet(fields.preview(room, &Budget::new(solver.control()))?, spelling),
        _ => return Err(unknown(kind)),
    })
}

fn unknown(name: &str) -> Error {
    Error::invalid("request", format!("this page does not know {name}"))
}

fn option(command: &Command, name: &str) -> Result<Opt> {
    catalogue::options(command).find(|option| option.name == name).ok_or_else(|| unknown(name))
}

fn fields(command: &Command, given: &Value) -> Result<Fields> {
    let mut fields = Fields::default();
    for (name, value) in given.as_object().into_iter().flatten() {
        let option = option(command, name)?;
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let field = match (option.kind, value) {
            (Kind::Switch, _) => Field::Switch(value == "1"),
            // A box has no shell to split it, so spaces may separate a list's numbers too.
            (Kind::List(_), _) => Field::Numbers(parse::values(option.mention, &text(value))?),
            (_, Value::Array(texts)) => Field::Texts(texts.iter().map(text).collect()),
            _ => Field::Text(text(value)),
        };
        fields.set(option, field);
    }
    Ok(fields)
}

/// What `write` writes, which is stopped after `room` bytes.
fn beginning(room: usize, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<Value> {
    let mut bytes = vec![0; room];
    let mut unwritten = &mut bytes[..];
    let outcome = write(&mut unwritten);
    let length = room - unwritten.len();
    let whole = length < room;
    if whole {
        outcome?;
    }
    Ok(json!({ "text": String::from_utf8_lossy(&bytes[..length]), "whole": whole }))
}
