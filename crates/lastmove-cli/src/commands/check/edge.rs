//! Builds the cases that chance seldom gives: a lost position, or a drawn one.
//!
//! A winning move leaves a lost position, so the solver's own move makes one from any case. Where
//! there are scores, single numbers are changed by the margin for as long as that lessens it. Both
//! read only the answer's JSON fields, so they serve every command that has those.

use lastmove::Int;
use lastmove::question::{Budget, Detail, Field, Kind, Value};
use lastmove::report::Format;

use super::cases::{Case, Place, Random, length};
use super::oracle::{Oracle, Posed};
use crate::failure::Result;
use crate::template::{Blank, Piece};

/// The attempt ends after this many changes in a row that do not lessen the margin.
const MOST_STALLED: u32 = 12;

/// A move, as the place of the first number that it sets and the numbers from there on.
type Move = (usize, Vec<Int>);

/// What the answer to a case says about reaching a lost or drawn one.
enum Way {
    Arrived,
    Moves(Vec<Move>),
    Margin(Int),
    Unknown,
}

pub struct Edge<'o, 'a> {
    pub oracle: &'o mut Oracle<'a>,
    pub random: &'o mut Random,
    pub budget: Budget,
}

impl Edge<'_, '_> {
    /// A lost or drawn case near this one.
    pub fn approach(&mut self, mut posed: Posed) -> Result<Option<Case>> {
        let places = self.places(&posed);
        if posed.ask.command.moves.is_none() || places.is_empty() {
            return Ok(None);
        }
        let (mut way, mut stalled) = (self.way(&posed)?, 0);
        for _ in 0..(400_000 / length(&posed.case).max(1)).clamp(3, 100) {
            let next = match &way {
                Way::Arrived => return Ok(Some(posed.case)),
                Way::Unknown => break,
                Way::Margin(_) if stalled >= MOST_STALLED => break,
                Way::Moves(moves) => match self.after_a_move(&posed.case, &places, moves)? {
                    None => break,
                    next => next,
                },
                Way::Margin(margin) => {
                    stalled += 1;
                    // A change by the whole margin may overshoot, so half are by a quarter of it.
                    let part = margin.div_rem_euclid(&[1, 1, 4, 4][self.random.index(4)].into());
                    self.moved_by(&posed, &places, part.unwrap_or_default().0)?
                }
            };
            let Some(next) = next.map(|case| self.oracle.pose(case)).transpose()? else { continue };
            match (&way, self.way(&next)?) {
                (Way::Margin(old), Way::Margin(new)) if &new * &new >= old * old => {}
                (_, new) => (posed, way, stalled) = (next, new, 0),
            }
        }
        Ok(None)
    }

    /// The case with one number moved by a power of two, which a sloppy solution may not notice.
    pub fn just_past(&mut self, case: Case) -> Result<Option<Case>> {
        let posed = self.oracle.pose(case)?;
        let (places, mut bits) = (self.places(&posed), self.random.index(62));
        loop {
            match self.moved_by(&posed, &places, (1_u64 << bits).into())? {
                None if bits > 0 => bits = bits * 3 / 4,
                moved => return Ok(moved),
            }
        }
    }

    fn moved_by(
        &mut self,
        posed: &Posed,
        places: &[Option<Place>],
        by: Int,
    ) -> Result<Option<Case>> {
        let Some(place) = places[self.random.index(places.len())] else { return Ok(None) };
        let by = if self.random.index(2) == 0 { by } else { -by };
        let moved = self.oracle.space.number(&posed.case, place)? + by;
        self.oracle.space.changed(&posed.case, &[(place, moved)])
    }

    /// The case after one of the moves, if the variables can hold it.
    fn after_a_move(
        &mut self,
        case: &Case,
        places: &[Option<Place>],
        moves: &[Move],
    ) -> Result<Option<Case>> {
        const TRIED: usize = 8;
        let first = self.random.index(moves.len());
        for (start, numbers) in moves.iter().cycle().skip(first).take(TRIED.min(moves.len())) {
            let pairs = places.iter().skip(*start).zip(numbers);
            let changes: Vec<_> =
                pairs.filter_map(|(place, number)| Some(((*place)?, number.clone()))).collect();
            if let Some(changed) = self.oracle.space.changed(case, &changes)? {
                return Ok(Some(changed));
            }
        }
        Ok(None)
    }

    /// Where each number of the position comes from. One that the template fixes has no place.
    fn places(&self, posed: &Posed) -> Vec<Option<Place>> {
        let holes = self.oracle.template.compiled().map_or(&[][..], |compiled| compiled.1);
        let position = holes.iter().filter(|hole| {
            hole.option.is_operand && matches!(hole.option.kind, Kind::Values(_) | Kind::Texts(_))
        });
        let mut places = Vec::new();
        for piece in position.flat_map(|hole| &hole.words).flat_map(|word| &word.0) {
            match piece {
                Piece::Blank(Blank::Variable(variable)) => {
                    places.extend(
                        (0..posed.case[*variable].len()).map(|item| Some((*variable, item))),
                    );
                }
                Piece::Literal(text) => {
                    let numbers = text.split(['[', ']', ',', ' ']).filter(|it| !it.is_empty());
                    places.extend(numbers.map(|_| None));
                }
                Piece::Blank(_) => {}
            }
        }
        places
    }

    /// Asks who wins this position, whatever the template asks about it.
    fn way(&mut self, posed: &Posed) -> Result<Way> {
        let mut ask = posed.ask.clone();
        ask.command.questions().for_each(|option| _ = ask.fields.remove(option));
        // Where every game has scores, the margin alone is much cheaper than the whole answer.
        let scores = ask.command.option("score").and(ask.command.option("margin"));
        if let Some(margin) = scores {
            ask.fields.set(margin, Field::Switch(true));
        }
        let detail = Detail { frugal: true, ..Detail::FULL };
        let report = self.oracle.ask(&ask, detail, &self.budget)?.report(Format::Json)?;
        let mut way = Way::Unknown;
        for (name, value) in report.into_parts() {
            match (name, value) {
                ("margin", Value::Int(margin)) if margin == 0 => return Ok(Way::Arrived),
                ("margin", Value::Int(margin)) => return Ok(Way::Margin(margin)),
                ("first_wins", Value::Bool(false)) => way = Way::Arrived,
                ("winning_moves" | "best_moves", moves) if matches!(way, Way::Unknown) => {
                    let moves: Vec<_> =
                        moves.into_items().filter_map(|it| read_move(it.ok()?)).collect();
                    way = if moves.is_empty() { way } else { Way::Moves(moves) };
                }
                _ => {}
            }
        }
        Ok(way)
    }
}

/// A whole position, or the place of one part of a sum and what it becomes, unless it splits.
fn read_move(value: Value) -> Option<Move> {
    let numbers = |value: Value| -> Option<Vec<Int>> {
        value.into_word().ok()?.split_whitespace().map(|word| word.parse().ok()).collect()
    };
    let Value::Object(fields) = value else { return Some((0, numbers(value)?)) };
    let [(_, place), (_, to)] = fields.try_into().ok()?;
    let place = usize::try_from(numbers(place)?.first()?.to_u64()?).ok()?.checked_sub(1)?;
    let mut left = to.into_items();
    let part = left.next().map_or(Some(vec![0.into()]), |part| numbers(part.ok()?))?;
    left.next().is_none().then_some((place * part.len(), part))
}
