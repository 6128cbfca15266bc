mod literal;
mod own;
mod published;
mod random;
mod refusals;
mod shown;
mod theorems;

use super::{Game, Part, Position};
use crate::question::{Detail, Field, Fields, Solver};
use crate::report::Format;
use crate::{Control, Result};

/// The fields of a command line whose words are separated by `|`: the rule, then `name=value`
/// options and switches. `at=` gives the values.
fn fields(line: &str) -> Fields {
    let (command, mut fields) = (&super::command::GAME, Fields::default());
    let (mut words, mut settings) = (line.split(" | "), Vec::new());
    fields.set(super::options::RULE, Field::Text(words.next().unwrap().into()));
    for word in words {
        match word.split_once('=') {
            Some(("at", values)) => fields.set(super::options::VALUES, Field::Text(values.into())),
            Some(("set", setting)) => settings.push(setting.to_owned()),
            Some((name, value)) => {
                fields.set(command.option(name).unwrap(), Field::Text(value.into()))
            }
            None => fields.set(command.option(word).unwrap(), Field::Switch(true)),
        }
    }
    fields.set(crate::lang::options::SET, Field::Texts(settings));
    fields
}

fn under(control: Control, line: &str, format: Format) -> Result<String> {
    let answer =
        Solver::from(control).ask(&super::command::GAME, &fields(line), Detail::of(format))?;
    Ok(answer.report(format)?.into_string()?.trim_end().into())
}

fn plain(line: &str) -> String {
    under(Control::new(), line, Format::Plain).unwrap_or_else(|error| error.to_string())
}

fn game(rule: &str) -> Game {
    Game::new(rule).unwrap()
}

fn list(items: &[i64]) -> Part {
    items.iter().copied().collect()
}

fn numbers(position: &Position) -> Vec<i64> {
    position.numbers().map(|number| number.to_i64().unwrap()).collect()
}
