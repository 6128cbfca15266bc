//! The library's values, explanations and errors as JSON.

use lastmove::explain::{Block, Explanation};
use lastmove::question::{self, Preview, PreviewRow, Spelling};
use lastmove::report::Report;
use lastmove::{Error, Result};
use serde_json::{Value, json};

pub fn report(report: Report, room: usize) -> Result<Value> {
    value(question::Value::Object(report.into_parts()), room)
}

/// Integers become strings, which JavaScript cannot round. A list is read only as far as `room`.
pub fn value(given: question::Value, room: usize) -> Result<Value> {
    use question::Value::{Bool, Int, None, Object, Text};
    match given {
        None => Ok(Value::Null),
        Bool(truth) => Ok(truth.into()),
        Int(number) => Ok(number.to_string().into()),
        Text(text) => Ok(text.into()),
        Object(fields) => {
            fields.into_iter().map(|(name, field)| Ok((name, value(field, room)?))).collect()
        }
        // A list within a list is one item, such as a position, and is never cut.
        list => list.into_items().take(room).map(|item| value(item?, usize::MAX)).collect(),
    }
}

pub fn failure(error: Error, spelling: Spelling<'_>) -> Value {
    let option = match error.clone().spelled(&|mention| mention.name.into()) {
        Error::Invalid { argument, .. } => Some(argument),
        // Pasted text stands in for a file.
        Error::Input { .. } => Some("file".into()),
        _ => None,
    };
    match error.spelled(spelling) {
        Error::Invalid { message, .. } => json!({ "option": option, "message": message }),
        // As pieces, since the span counts bytes and JavaScript does not.
        Error::Rule { message, text, span, help, .. } => {
            let start = text.floor_char_boundary(span.start);
            let end = text.ceil_char_boundary(span.end).max(start);
            let rule = [&text[..start], &text[start..end], &text[end..]];
            json!({ "message": message, "rule": rule, "help": help })
        }
        other => json!({ "option": option, "message": other.to_string() }),
    }
}

pub fn explanation(explanation: &Explanation) -> Value {
    let blocks = explanation.blocks().iter().filter_map(|block| match block {
        Block::Heading(text) => Some(json!({ "kind": "heading", "text": text })),
        Block::Paragraph(text) => Some(json!({ "kind": "paragraph", "text": text })),
        Block::Working(lines) => Some(json!({ "kind": "working", "lines": lines })),
        Block::Table(table) => {
            Some(json!({ "kind": "table", "header": table.header(), "rows": table.rows() }))
        }
        _ => None,
    });
    json!({ "blocks": blocks.collect::<Value>(), "conclusion": explanation.conclusion() })
}

pub fn sheet(preview: Preview, spelling: Spelling<'_>) -> Value {
    let row =
        |row: &PreviewRow| json!({ "line": row.line, "cells": row.cells, "used": row.used.name() });
    let (names, doubt) = match preview.names {
        Ok(list) => (Some(list.into_names()), None),
        Err(error) => (None, Some(failure(error, spelling))),
    };
    json!({
        "rows": preview.rows.iter().map(row).collect::<Value>(),
        "more_rows": preview.more_rows > 0,
        "columns": preview.columns,
        "lines": preview.lines.iter().map(|it| json!([it.start(), it.end()])).collect::<Value>(),
        "names": names,
        "doubt": doubt,
    })
}
