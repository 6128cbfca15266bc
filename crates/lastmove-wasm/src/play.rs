//! A game against the solver. The page holds only its moves, so each request replays them.

use lastmove::play::{Match, Move, Player, Side};
use lastmove::{Error, Result};
use serde_json::{Value, json};

use crate::fields::Fields;

pub fn you(fields: Fields) -> Player {
    if fields.flag("second") { Player::Second } else { Player::First }
}

/// Makes the moves up to the first illegal one, and then the solver's if it is due. Gives the
/// match, and what every kind of match shows.
pub fn replay(mut played: Match, fields: Fields) -> Result<(Match, Value)> {
    let mut objection = None;
    for text in fields.given("moves").into_iter().flat_map(|moves| moves.split(';')) {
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
    let hint =
        (fields.flag("hint") && played.turn().is_some()).then(|| played.hint()).transpose()?;
    let state = json!({
        "history": played.history().iter().map(described).collect::<Value>(),
        "objection": objection,
        "hint": hint.map(|hint| json!({ "move": hint.best().to_string(), "words": hint.to_string() })),
        "ending": played.ending()?.map(|end| end.to_string().lines().collect::<Value>()),
    });
    Ok((played, state))
}

pub fn described(made: &Move) -> Value {
    json!({ "yours": made.side() == Side::You, "move": made.to_string(), "words": made.description() })
}
