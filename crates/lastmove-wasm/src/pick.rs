//! Rings and rows.

use lastmove::pick::{Opponent, PickBuilder, Player, Position, Question, Shape};
use lastmove::play::Match;
use lastmove::{Control, Pick, Result, parse};
use serde_json::{Value, json};

use crate::fields::{Fields, with};
use crate::{play, shapes, unknown};

pub fn answer(question: &str, fields: Fields, control: Control) -> Result<Value> {
    let shape = fields.choice("shape")?.unwrap_or(Shape::Ring);
    let mut builder = Pick::builder(shape, parse::values("VALUE", fields.text("values"))?);
    builder = with(builder, fields.choice("score")?, PickBuilder::score);
    builder = with(builder, fields.choice("opponent")?, PickBuilder::opponent);
    let game = builder.control(control).build()?;
    Ok(match question {
        "values" => game.values().iter().map(i64::to_string).collect(),
        "solve" => {
            let (openings, totals) = (game.openings()?, game.totals()?);
            json!({
                "winner": totals.winner().name(),
                "first": totals.first.to_string(),
                "second": totals.second.to_string(),
                "winning_openings": game.winning_openings()?,
                "openings": openings.margins().len(),
                "best_seat": openings.best().seat,
            })
        }
        "openings" => openings(&game, fields.room("most-listed")?)?,
        "play" if game.values().len() > fields.room("most-listed")? => Value::Null,
        "play" => {
            let you = play::you(fields);
            let (played, mut state) = play::replay(Match::pick(&game, you)?, fields)?;
            state["board"] = played.position().map(|position| board(position, you)).into();
            state
        }
        "explain" => shapes::explanation(&game.explain(&Question::default())?),
        "draw" => game.draw(&Question::default())?.svg().into(),
        _ => return Err(unknown("question", question)),
    })
}

/// Each opening's outcome against each opponent.
fn openings(game: &Pick, room: usize) -> Result<Value> {
    let own = game.openings()?;
    let mut rows: Vec<Value> = Vec::new();
    for opening in own.iter().take(room) {
        let value = game.values()[opening.seat as usize - 1].to_string();
        rows.push(json!({ "seat": opening.seat, "value": value }));
    }
    for &opponent in Opponent::ALL {
        for (row, opening) in rows.iter_mut().zip(game.with_opponent(opponent).openings()?.iter()) {
            let (margin, winner) = (opening.margin.to_string(), opening.winner().name());
            row[opponent.name()] = json!({ "margin": margin, "winner": winner });
        }
    }
    Ok(json!({ "openings": rows, "whole": own.margins().len() <= room }))
}

fn board(position: &Position, you: Player) -> Value {
    let (game, legal, scores) = (position.game(), position.legal_moves(), position.scores());
    let seats = (1..).zip(game.values()).map(|(seat, &value)| {
        let scores = game.score().points(value) != 0;
        json!({ "value": value.to_string(), "scores": scores, "legal": legal.contains(&seat) })
    });
    let (yours, solvers) = match you {
        Player::First => (scores.first, scores.second),
        Player::Second => (scores.second, scores.first),
    };
    json!({
        "ring": game.shape() == Shape::Ring,
        "seats": seats.collect::<Value>(),
        "yours": yours.to_string(),
        "solvers": solvers.to_string(),
    })
}
