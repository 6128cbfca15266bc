//! Heap games.

use std::collections::HashSet;

use lastmove::heap::{HeapBuilder, NamedGame, Question};
use lastmove::play::Match;
use lastmove::{Control, Error, Heap, Int, Result, parse};
use serde_json::{Value, json};

use crate::fields::{Fields, with};
use crate::{play, shapes, unknown};

pub fn answer(question: &str, fields: Fields, control: Control) -> Result<Value> {
    if question == "games" {
        return Ok(NamedGame::ALL.iter().map(named).collect());
    }
    let builder = set_up(fields)?.control(control);
    let game = builder.clone().build()?;
    let heaps = || parse::values("HEAP", fields.text("heaps"));
    let last = || parse::number("--table", fields.text("table"));
    Ok(match question {
        "solve" => solution(&builder.max_moves(fields.room("most-moves")?).build()?, heaps()?)?,
        "table" => table(&game, last()?, fields.room("most-listed")?)?,
        "pattern" => {
            let pattern = game.pattern()?;
            json!({
                "basis": pattern.basis().name(),
                "description": pattern.description(),
                "reason": pattern.reason(),
            })
        }
        "play" => {
            let is_divisor = game.named().is_some_and(|named| named.name() == "divisor");
            let start = if is_divisor { Match::divisor } else { Match::heap };
            let (played, mut state) =
                play::replay(start(&game, heaps()?, play::you(fields))?, fields)?;
            state["heaps"] =
                board(&played, fields.room("most-moves")?, fields.room("most-heaps")?)?;
            state
        }
        "explain" => shapes::explanation(&game.explain(&Question::Solve(heaps()?))?),
        "draw" if game.misere() => game.draw(&Question::Losing(last()?))?.svg().into(),
        "draw" => game.draw(&Question::Table(last()?))?.svg().into(),
        _ => return Err(unknown("question", question)),
    })
}

fn named(game: &NamedGame) -> Value {
    json!({ "name": game.name(), "definition": game.definition(), "description": game.description() })
}

fn set_up(fields: Fields) -> Result<HeapBuilder> {
    let mut builder = Heap::builder(fields.text("game")).misere(fields.flag("misere"));
    for setting in fields.text("set").split(';').filter(|setting| !setting.trim().is_empty()) {
        let shapeless = || Error::invalid("--set", "write NAME=VALUE, with ; between several");
        let (name, value) = setting.split_once('=').ok_or_else(shapeless)?;
        builder = builder.set(name.trim(), value.trim());
    }
    Ok(with(builder, fields.number("limit")?, HeapBuilder::limit))
}

fn solution(game: &Heap, heaps: Vec<Int>) -> Result<Value> {
    let solution = game.solve(heaps)?;
    let moves = solution.winning_moves().iter().map(|each| {
        let to: Value = each.to().iter().map(Int::to_string).collect();
        json!({ "from": each.from().to_string(), "to": to })
    });
    Ok(json!({
        "first_wins": solution.first_wins(),
        "grundy": solution.grundy().map(Int::to_string),
        "basis": solution.basis().name(),
        "winning_moves": moves.collect::<Value>(),
        "more_moves": solution.more_moves(),
    }))
}

fn table(game: &Heap, last: Int, room: usize) -> Result<Value> {
    let whole = last < room;
    let last = if whole { last } else { Int::from(room) - 1 };
    let values = if game.misere() { None } else { Some(game.table(&last)?) };
    let losing: HashSet<u64> = game.losing(&last)?.collect();
    let cells = (0_u64..).take_while(|heap| last >= *heap).map(|heap| {
        let value = values.as_ref().and_then(|values| values.get(heap));
        json!({ "value": value, "loses": losing.contains(&heap) })
    });
    Ok(json!({ "cells": cells.collect::<Value>(), "whole": whole }))
}

/// The heaps, each with some of its moves.
fn board(played: &Match, most_moves: usize, most_heaps: usize) -> Result<Value> {
    let heaps = played.heaps().unwrap_or_default();
    let legal = played.legal_moves()?;
    let shown = heaps.iter().take(most_heaps).map(|size| {
        let own = legal.moves().iter().filter(|each| heaps[each.place() as usize - 1] == *size);
        let more = legal.more_moves() || own.clone().count() > most_moves;
        let moves: Value = own.take(most_moves).map(play::described).collect();
        json!({ "size": size.to_string(), "moves": moves, "more_moves": more })
    });
    Ok(json!({ "shown": shown.collect::<Value>(), "whole": heaps.len() <= most_heaps }))
}
