//! Errors and explanations as JSON.

use lastmove::Error;
use lastmove::explain::{Block, Explanation};
use serde_json::{Value, json};

pub fn failure(error: &Error) -> Value {
    match error {
        Error::Invalid { argument, message, .. } => {
            json!({ "argument": argument, "message": message })
        }
        // As pieces, since the span counts bytes and JavaScript does not.
        Error::Rule { message, text, span, help, .. } => {
            let start = text.floor_char_boundary(span.start);
            let end = text.ceil_char_boundary(span.end).max(start);
            let rule = [&text[..start], &text[start..end], &text[end..]];
            json!({ "argument": "GAME", "message": message, "rule": rule, "help": help })
        }
        other => json!({ "message": other.to_string() }),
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
