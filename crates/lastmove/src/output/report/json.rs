//! JSON, streamed.

use std::fmt::Write as _;
use std::io::Write;

use super::list;
use super::value::Value;
use crate::Result;

/// The largest size at which a reader that uses doubles still tells neighbours apart.
const LARGEST_EXACT: u64 = (1 << 53) - 1;

pub(super) fn write(out: &mut dyn Write, value: Value) -> Result<()> {
    let comma = |index: usize| if index == 0 { "" } else { "," };
    match value {
        Value::None => write!(out, "null")?,
        Value::Bool(value) => write!(out, "{value}")?,
        Value::Int(value) => match value.to_i64() {
            Some(small) if small.unsigned_abs() <= LARGEST_EXACT => write!(out, "{small}")?,
            _ => write!(out, "\"{value}\"")?,
        },
        Value::Text(text) => write!(out, "{}", json_string(&text))?,
        Value::Numbers(numbers) => {
            write!(out, "[")?;
            list::write_numbers(out, numbers, b',', LARGEST_EXACT)?;
            write!(out, "]")?;
        }
        Value::List(items) => {
            write!(out, "[")?;
            for (index, item) in items.enumerate() {
                write!(out, "{}", comma(index))?;
                write(out, item?)?;
            }
            write!(out, "]")?;
        }
        Value::Object(fields) => {
            write!(out, "{{")?;
            for (index, (name, field)) in fields.into_iter().enumerate() {
                write!(out, "{}\"{name}\":", comma(index))?;
                write(out, field)?;
            }
            write!(out, "}}")?;
        }
    }
    Ok(())
}

/// Text as a JSON string, with its quotes, for output that goes beside a report's.
pub fn json_string(text: &str) -> String {
    let mut string = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => string.extend(['\\', c]),
            '\n' => string.push_str("\\n"),
            // Some readers of JSON Lines take the two separators for line ends.
            _ if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') => {
                let _ = write!(string, "\\u{:04x}", u32::from(c));
            }
            _ => string.push(c),
        }
    }
    string + "\""
}
