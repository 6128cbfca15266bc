//! The library as WebAssembly, for the page in `web/`.
//!
//! A request is `{"question": "count.order", "fields": {"n": "41", "step": "3"}}`, with the fields
//! as they were typed. The reply is `{"answer": …}` or `{"failure": …}`, in the shapes that
//! `web/src/solver/protocol.ts` declares. This crate only converts: the library reads, checks and
//! answers.

#[cfg(target_arch = "wasm32")]
mod boundary;
mod count;
mod fields;
mod heap;

mod pick;
mod play;
mod shapes;

use lastmove::{Control, Error, Result};
use serde_json::{Value, json};

use fields::Fields;

/// The reply to one request. Both are JSON.
pub fn reply(request: &[u8], control: Control) -> String {
    match answer(request, control) {
        Ok(answer) => json!({ "answer": answer }),
        Err(error) => json!({ "failure": shapes::failure(&error) }),
    }
    .to_string()
}

fn answer(request: &[u8], control: Control) -> Result<Value> {
    let request: Value = serde_json::from_slice(request).map_err(Error::external)?;
    let fields = Fields::new(&request["fields"]);
    let question = request["question"].as_str().unwrap_or_default();
    match question.split_once('.') {
        Some(("count", question)) => count::answer(question, fields, control),
        Some(("heap", question)) => heap::answer(question, fields, control),
        Some(("pick", question)) => pick::answer(question, fields, control),
        _ => Err(unknown("question", question)),
    }
}

fn unknown(argument: &str, name: &str) -> Error {
    Error::invalid(argument, format!("this page does not know {name:?}"))
}

#[cfg(test)]
mod tests;
