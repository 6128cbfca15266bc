//! A game against the solver. The page holds only its moves, so each call replays them.

use lastmove::play::{Match, Move, Side};
use lastmove::{Error, Result};
use serde_json::{Value, json};

use crate::encode;

/// Makes the call's moves up to the first illegal one, and then the solver's if it is due.
pub fn replay(mut played: Match, call: &Value, room: usize) -> Result<Value> {
    let mut objection = None;
    for text in call["moves"].as_array().into_iter().flatten().filter_map(Value::as_str) {
        match played.replay(text) {
            Ok(_) => {}
            Err(Error::Invalid { message, .. }) => {
                objection = Some(message);
                break;
            }
            Err(other) => return Err(other),
        }
    }
    if played.turn() == Some(Side::Solver) {
        played.reply()?;
    }
    let described = |made: &Move| encode::value(made.to_value(), usize::MAX);
    let mut hint = Value::Null;
    if call["hint"] == true && played.turn().is_some() {
        let given = played.hint()?;
        hint = json!({ "move": described(given.best())?, "words": given.to_string() });
    }
    Ok(json!({
        "board": encode::value(played.board(room)?, usize::MAX)?,
        "history": played.history().iter().map(described).collect::<Result<Value>>()?,
        "objection": objection,
        "hint": hint,
        "ending": played.ending()?.map(|end| end.to_string().lines().collect::<Value>()),
    }))
}
