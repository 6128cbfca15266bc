//! A JSON list as a grid: of texts, of rows or of records. An item's place stands for its line.

use serde_json::{Deserializer, Map, Value};

use super::grid::{Grid, TABLE};
use crate::base::budget::Budget;
use crate::{Error, Result};

/// The grid, or `None` if the text is not a list in brackets.
pub(super) fn grid(text: &str, budget: &Budget) -> Result<Option<Grid>> {
    let text = text.trim_end().trim_end_matches(';');
    let Some(inside) = text.trim_start().strip_prefix(['[', '{', '(']) else { return Ok(None) };
    if !inside.trim_start().starts_with(['"', '\'', '[', '{', '(', ']']) {
        return Ok(None);
    }
    let tree = budget.scratch();
    let count = |marks: &[char]| text.matches(marks).count() as u128;
    tree.hold(TABLE, 2 * text.len() as u128 + 100 * count(&[',', '[']) + 700 * count(&['{']))?;
    let parse = |text: &str| Deserializer::from_str(text).into_iter().collect();
    let values: serde_json::Result<Vec<Value>> = parse(text);
    let mut items =
        values.or_else(|error| parse(&from_python(text)).or(Err(error))).map_err(|error| {
            Error::input(error.line() as u64, error.column() as u64, "this is not valid JSON")
        })?;
    // Several values are JSON Lines.
    if items.len() == 1 {
        items = list_in(items.remove(0))?;
    }
    let mut grid = Grid::default();
    let keys: Vec<_> =
        items.first().and_then(Value::as_object).into_iter().flat_map(Map::keys).cloned().collect();
    grid.push(0, &keys, budget)?;
    for (item, place) in items.iter().zip(1..) {
        let cells: Vec<_> = match item {
            Value::Object(record) => {
                keys.iter().map(|key| record.get(key).map_or("null".into(), cell)).collect()
            }
            Value::Array(row) => row.iter().map(cell).collect(),
            single => vec![cell(single)],
        };
        grid.push(place, &cells, budget)?;
    }
    grid.has_header = items.first().filter(|first| !first.is_array()).map(Value::is_object);
    Ok(Some(grid))
}

/// The list itself, or the only one among an object's fields.
fn list_in(value: Value) -> Result<Vec<Value>> {
    let mut lists = match value {
        Value::Object(fields) => fields.into_values().filter(Value::is_array).collect(),
        list => vec![list],
    };
    match (lists.pop(), lists.is_empty()) {
        (Some(Value::Array(items)), true) => Ok(items),
        _ => Err(Error::input(
            1,
            1,
            "this object does not hold exactly one list; give the list alone",
        )),
    }
}

fn cell(value: &Value) -> String {
    match value {
        Value::String(text) => text.replace(['\r', '\n'], " "),
        Value::Array(_) | Value::Object(_) => "#N/A (a nested value)".into(),
        other => other.to_string(),
    }
}

/// A list as Python prints it, with JSON's quotes and brackets and no comma at its end.
fn from_python(text: &str) -> String {
    let (mut json, mut quote, mut characters) = (String::new(), None, text.chars());
    while let Some(c) = characters.next() {
        match (c, quote) {
            ('\\', Some(_)) => match characters.next() {
                Some('\'') => json.push('\''),
                Some('x') => json.push_str("\\u00"),
                escaped => json.extend([c].into_iter().chain(escaped)),
            },
            ('"', Some('\'')) => json.push_str("\\\""),
            ('"' | '\'', _) if quote.is_none_or(|open| open == c) => {
                quote = quote.xor(Some(c));
                json.push('"');
            }
            ('(', None) => json.push('['),
            (')' | ']', None) => {
                json.truncate(json.trim_end().trim_end_matches(',').len());
                json.push(']');
            }
            _ => json.push(c),
        }
    }
    json
}
