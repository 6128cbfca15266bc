//! Counting out.

use lastmove::josephus::{Holder, JosephusBuilder, Question, Round};
use lastmove::parse::{self, NameList, NameReader};
use lastmove::{Control, Error, Int, Josephus, Result};
use serde_json::{Value, json};

use crate::fields::{Fields, with};
use crate::{shapes, unknown};

pub fn answer(question: &str, fields: Fields, control: Control) -> Result<Value> {
    let names = names(fields)?;
    let seated = seating(fields, names.as_ref())?.control(control);
    let game = counts(fields, seated.clone())?.build()?;
    Ok(match question {
        "survivor" => {
            let notes = names.iter().flat_map(|list| [&[list.summary()], list.notes()].concat());
            json!({
                "survivor": person(&game, &game.survivor()?),
                "people": game.people().to_string(),
                "notes": notes.collect::<Value>(),
            })
        }
        "rounds" => rounds(&game, fields.room("most-rounds")?)?,
        "order" => {
            let whole = *game.people() <= fields.room("most-listed")?;
            let seats = if whole { game.order() } else { game.last(fields.room("last-listed")?) };
            let leavers: Value =
                seats?.into_vec()?.iter().map(|seat| person(&game, seat)).collect();
            json!({ "leavers": leavers, "whole": whole })
        }
        "when" => {
            let seat = parse::number("--when", fields.text("seat"))?;
            let turn = game.when(&seat)?;
            let survives = turn == *game.people();
            json!({ "person": person(&game, &seat), "turn": turn.to_string(), "survives": survives })
        }
        "saving" => {
            let seat = parse::number("--step-saving", fields.text("seat"))?;
            json!({ "step": seated.build()?.step_saving(seat)?.map(|step| step.to_string()) })
        }
        "explain" => shapes::explanation(&game.explain(&Question::Survivor)?),
        "draw" => game.draw(&Question::Survivor)?.svg().into(),
        _ => return Err(unknown("question", question)),
    })
}

fn names(fields: Fields) -> Result<Option<NameList>> {
    if fields.text("people") != "names" {
        return Ok(None);
    }
    let reader = with(NameReader::new(), fields.given("column"), NameReader::column);
    reader.read(fields.text("names")).map(Some).map_err(|error| match error {
        Error::Input { .. } => Error::invalid("--names", error.to_string()),
        other => other,
    })
}

/// The people, and where and which way the counting starts: all that a step search takes.
fn seating(fields: Fields, names: Option<&NameList>) -> Result<JosephusBuilder> {
    let mut builder = match names {
        Some(list) => Josephus::named(list.names()),
        None => Josephus::builder(parse::number("N", fields.text("n"))?),
    };
    builder = with(builder, fields.number("start")?, JosephusBuilder::start);
    builder = with(builder, fields.number("first-out")?, JosephusBuilder::first_out);
    builder = with(builder, fields.number("flip-every")?, JosephusBuilder::flip_every);
    Ok(builder.reverse(fields.flag("reverse")))
}

/// Gives the counts their lengths.
fn counts(fields: Fields, builder: JosephusBuilder) -> Result<JosephusBuilder> {
    let own = || parse::values("--own", fields.text("own"));
    Ok(match fields.given("variant").unwrap_or("step") {
        "step" => builder.step(parse::number("STEP", fields.text("step"))?),
        "steps" => builder.steps(fields.text("steps").parse()?),
        "own" => with(builder.own(own()?), fields.number("step")?, JosephusBuilder::step),
        "counter" => builder.own(own()?).holder(Holder::Counter),
        "across" => builder.across(true),
        "zigzag" => builder.zigzag(true),
        other => return Err(unknown("--variant", other)),
    })
}

fn person(game: &Josephus, seat: &Int) -> Value {
    json!({ "seat": seat.to_string(), "name": game.name(seat) })
}

fn rounds(game: &Josephus, room: usize) -> Result<Value> {
    let (mut rounds, mut names) = (None, None);
    if *game.people() <= room {
        rounds = Some(game.rounds()?.map(|each| each.map(round)).collect::<Result<Value>>()?);
        names = game.names();
    }
    let people = game.people().to_string();
    Ok(json!({ "people": people, "row": game.zigzag(), "rounds": rounds, "names": names }))
}

fn round(Round { turn, leaver, count, .. }: Round) -> Value {
    let count = count.map(|count| {
        let length = count.length.to_string();
        json!({ "counter": count.counter, "length": length, "reverse": count.reverse })
    });
    json!({ "turn": turn, "leaver": leaver, "count": count })
}
