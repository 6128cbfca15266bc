//! Known slips, each as a change to the question's fields or to its answer.
//!
//! A slip is tied to an option's name, and so applies to every command that declares that option.

use lastmove::question::{Field, Kind, Opt, Role};
use lastmove::{Int, parse};

use super::oracle::{Oracle, Posed};
use crate::ask::Ask;
use crate::failure::{Result, Status};

/// The work that one question with a slip may take.
const WORK: u64 = 20_000_000;

#[derive(Clone)]
pub struct Slip {
    pub hint: String,
    change: Change,
}

#[derive(Clone, Copy)]
enum Change {
    Ignore(Opt),
    /// Turns a switch on, picks a choice, or asks another question.
    Set(Opt, &'static str),
    Step(Opt, i32),
    Shift(i32),
    Reverse,
    OtherPlayer,
    DrawWins,
}

const FROM_ZERO: &str = "it numbers seats from 0, where the question numbers them from 1";
const FROM_ONE: &str = "it numbers seats from 1, where the question numbers them from 0";

/// Options that a program may assume though the question has none: the name, the value, the hint.
const UNASKED: &[(&str, &str, &str)] = &[
    ("zero-based", "", FROM_ZERO),
    ("reverse", "", "it counts the other way round"),
    ("misere", "", "it solves misère play, but in the question who cannot move loses"),
    (
        "opponent",
        "cooperative",
        "its opponent is cooperative: both players maximise the first one's score",
    ),
    ("opponent", "greedy", "its opponent is greedy: it always takes the end worth more"),
    ("opponent", "perfect", "its opponent plays perfectly, and the question's does not"),
    ("score", "sum", "it scores the numbers' sum, not a point for each odd number"),
    ("score", "odd", "it scores a point for each odd number, not the numbers' sum"),
];

/// Questions that a program may answer in place of others: the one asked, the one answered, the hint.
const MISTAKEN: &[(&str, &str, &str)] = &[
    (
        "order",
        "table",
        "it prints the survivors of circles of 1 to N people, which are not the leaving order",
    ),
    ("", "order", "it prints the whole leaving order, not only the survivor"),
    ("", "margin", "it prints the first player's lead over the second"),
    ("last", "remaining", "it prints the last to leave by seat, not in leaving order"),
    ("remaining", "last", "it prints those who remain in leaving order, not by seat"),
    ("nth", "when", "it prints the turn on which a seat leaves, not who leaves on a turn"),
    ("when", "nth", "it prints who leaves on a turn, not the turn on which a seat leaves"),
];

/// The hints for ignoring an option, where there is more to say than its name.
const IGNORED: &[(&str, &str)] = &[
    ("zero-based", FROM_ONE),
    ("start", "it ignores the start seat, and always counts from the first"),
    ("misere", "it solves normal play, but the question is misère: who cannot move wins"),
    ("order", "it prints only the survivor, not the leaving order"),
];

fn question(ask: &Ask) -> Option<Opt> {
    ask.command.questions().find(|&option| ask.fields.has(option))
}

/// The slips that a program for this question could make. Those in the answer come last.
pub fn possible(ask: &Ask) -> Vec<Slip> {
    let mut slips = Vec::new();
    let mut add = |hint: &str, change| slips.push(Slip { hint: hint.into(), change });
    let given = |name: &str| ask.command.option(name).filter(|&option| ask.fields.has(option));
    let asked = question(ask).map_or("", |option| option.name);
    for (option, _) in ask.fields.iter() {
        let is_setting = matches!(option.role, Role::Setup | Role::Position) && !option.is_operand;
        match IGNORED.iter().find(|known| known.0 == option.name) {
            Some((_, hint)) => add(hint, Change::Ignore(option)),
            None if is_setting && !matches!(option.kind, Kind::Choice(_)) => {
                add(&format!("it ignores --{}", option.name), Change::Ignore(option));
            }
            None => {}
        }
    }
    let unasked =
        UNASKED.iter().filter(|slip| !slip.1.is_empty() || given(slip.0).is_none()).copied();
    let mistaken = MISTAKEN.iter().filter(|slip| slip.0 == asked).map(|slip| (slip.1, "", slip.2));
    for (name, value, hint) in unasked.chain(mistaken) {
        if let Some(option) = ask.command.option(name) {
            add(hint, Change::Set(option, value));
        }
    }
    if let Some(step) = given("step").or(given("skip")) {
        add("its step is off by one: it counts one person too many", Change::Step(step, 1));
        add("its step is off by one: it counts one person too few", Change::Step(step, -1));
    }
    add("it counts a draw as a win", Change::DrawWins);
    add("it names the wrong player", Change::OtherPlayer);
    add("it prints the list in reverse", Change::Reverse);
    let has_seats = ask.command.option("zero-based").is_some();
    let gives_seats = has_seats
        && ["", "order", "nth", "last", "remaining", "table"].contains(&asked)
        || asked == "line";
    let is_from_zero = given("zero-based").is_some();
    add(
        if gives_seats && !is_from_zero { FROM_ZERO } else { "its numbers are 1 too small" },
        Change::Shift(-1),
    );
    add(
        if gives_seats && is_from_zero { FROM_ONE } else { "its numbers are 1 too large" },
        Change::Shift(1),
    );
    slips
}

/// The slips one by one, then in pairs, then the pairs with seats shifted too.
pub fn combinations(slips: &[Slip]) -> Vec<Vec<&Slip>> {
    let mut all: Vec<_> = slips.iter().map(|slip| vec![slip]).collect();
    let pairs =
        slips.iter().enumerate().flat_map(|(at, a)| slips[at + 1..].iter().map(move |b| [a, b]));
    let pairs = pairs.filter(|[a, b]| a.hint != b.hint);
    all.extend(pairs.clone().map(Vec::from));
    for shift in slips.iter().filter(|slip| matches!(slip.change, Change::Shift(_))) {
        let others = pairs.clone().filter(|[_, b]| !matches!(b.change, Change::Shift(_)));
        all.extend(others.map(|[a, b]| vec![a, b, shift]));
    }
    all
}

/// The plain answer of a program with these slips, or `None` if they say nothing about this case.
///
/// It fails if that answer would take long to find.
pub fn answer(slips: &[&Slip], posed: &Posed, oracle: &Oracle) -> Result<Option<String>> {
    let (mut ask, mut is_changed) = (posed.ask.clone(), false);
    for slip in slips {
        let Some(changed) = slip.change_question(&mut ask) else { return Ok(None) };
        is_changed |= changed;
    }
    let answer = match is_changed.then(|| oracle.plain(&ask, &oracle.allowance(WORK))) {
        None => posed.answer.clone(),
        Some(Err(why)) if why.status == Status::BadInput => return Ok(None),
        Some(answer) => answer?,
    };
    Ok(slips.iter().try_fold(answer, |answer, slip| slip.change_answer(&ask, answer)))
}

impl Slip {
    /// Whether a program with this slip fails the case.
    pub fn shows_on(&self, posed: &Posed, oracle: &Oracle) -> bool {
        matches!(answer(&[self], posed, oracle), Ok(Some(answer)) if answer != posed.answer)
    }

    /// Says whether it changed the question, or gives `None` if it does not apply.
    fn change_question(&self, ask: &mut Ask) -> Option<bool> {
        let switch = Field::Switch(true);
        match self.change {
            Change::Ignore(option) => _ = ask.fields.remove(option)?,
            Change::Set(option, "") if option.role == Role::Question => {
                let value = question(ask).and_then(|asked| ask.fields.remove(asked));
                ask.fields.set(option, value.unwrap_or(switch));
            }
            Change::Set(option, "") => ask.fields.set(option, switch),
            Change::Set(option, choice) => ask.fields.set(option, Field::Text(choice.into())),
            Change::Step(option, by) => {
                let number = |option| parse::number("", &ask.fields.text(option).ok()??).ok();
                let mut step = number(option)? + by + i32::from(option.name == "skip");
                if step == 0 {
                    // A program takes the step modulo the circle's size, so 0 acts as N! does.
                    let people =
                        number(ask.command.option("people")?)?.to_u64().filter(|&it| it <= 1000)?;
                    step = (1..=people).fold(Int::from(1), |product, factor| product * factor);
                }
                ask.fields.remove(option);
                ask.fields.set(ask.command.option("step")?, Field::Number(step));
            }
            Change::DrawWins if ask.command.name == "ring" && question(ask).is_none() => {
                ask.fields.set(ask.command.option("openings")?, switch);
                return Some(true);
            }
            _ => return Some(false),
        }
        Some(true)
    }

    fn change_answer(&self, ask: &Ask, answer: String) -> Option<String> {
        let words = answer.split_whitespace();
        let each = |change: &dyn Fn(&str) -> Option<String>| {
            Some(words.clone().map(change).collect::<Option<Vec<_>>>()?.join(" "))
        };
        match self.change {
            Change::Shift(by) => each(&|word| Some((word.parse::<Int>().ok()? + by).to_string())),
            Change::Reverse => Some(words.rev().collect::<Vec<_>>().join(" ")),
            Change::OtherPlayer => each(&|word| {
                let players = ["true", "false", "first", "second", "draw", "draw"];
                Some(players[players.iter().position(|it| *it == word)? ^ 1].into())
            }),
            Change::DrawWins if question(ask).is_some_and(|asked| asked.name == "openings") => {
                Some(words.filter(|margin| !margin.starts_with('-')).count().to_string())
            }
            Change::DrawWins => Some(answer.replace("draw", "first")),
            _ => Some(answer),
        }
    }
}
