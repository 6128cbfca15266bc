//! The library as WebAssembly, for the page in `web/`.
//!
//! A request holds calls such as `{"call": "report", "command": "josephus", "options": {"people":
//! "41", "step": "3"}}`, with the options as they were typed. The reply is `{"answer": […]}` or
//! `{"failure": …}`, in the shapes that `web/src/solver/protocol.ts` declares. This crate only
//! converts: it knows no game, and the library reads, checks and answers.

#[cfg(target_arch = "wasm32")]
mod boundary;
mod call;
mod catalogue;
mod encode;
mod play;
#[cfg(test)]
mod tests;

use lastmove::question::Mention;
use lastmove::{Control, Result};
use serde_json::{Value, json};

/// The reply to one request. Both are JSON.
pub fn reply(request: &[u8], control: &Control) -> String {
    let request: Value = match serde_json::from_slice(request) {
        Ok(request) => request,
        Err(error) => return json!({ "failure": { "message": error.to_string() } }).to_string(),
    };
    let by_label = |Mention { name, value, .. }: Mention<'_>| {
        let label = request["labels"][name].as_str();
        let label = label.map_or_else(|| catalogue::label(name), str::to_owned);
        value.map_or_else(|| format!("“{label}”"), |value| format!("“{label}: {value}”"))
    };
    let calls = request["calls"].as_array().into_iter().flatten();
    match calls.map(|each| call::answer(each, control, &by_label)).collect::<Result<Value>>() {
        Ok(answers) => json!({ "answer": answers }),
        Err(error) => json!({ "failure": encode::failure(error, &by_label) }),
    }
    .to_string()
}
