//! The moves of a situation: all of them, the best ones, and a whole best game.

use std::collections::BTreeSet;

use super::solver::Solver;
use super::space::Mover;
use crate::base::limits::game::LINE_LENGTH;
use crate::base::limits::heap::LISTING_WORK;
use crate::base::player::Winner;
use crate::game::answer::{Move, Situation, Solution, Verdict, brief};
use crate::game::machine::Machine;
use crate::game::position::Position;
use crate::lang::arithmetic::Op;
use crate::lang::general::{Action, Term};
use crate::lang::syntax::{Expr, Qualifier};
use crate::{Error, Int, Result};

/// Building one number of a move, and comparing it.
const NUMBER_WORK: u64 = 100;
/// The most numbers in a list of moves.
const LISTED_NUMBERS: usize = 1 << 21;
/// What an answer may spend on a Grundy value that nobody asked for.
const UNASKED_WORK: u64 = 30_000_000;

/// The distinct moves of one position, ascending.
#[derive(Default)]
pub(crate) struct Listing {
    pub(crate) moves: Vec<Move>,
    /// The result, if the game ends here with a stated one.
    pub(crate) ending: Option<Winner>,
    pub(crate) more: bool,
}

impl Solver<'_> {
    /// The moves of the position at `index`. A `sample` keeps to the ends of very long loops.
    pub(crate) fn listing(
        &mut self,
        at: &Situation,
        index: usize,
        sample: bool,
    ) -> Result<Listing> {
        self.listing_by(None, at, index, sample)
    }

    /// The moves of the position at `index` that leave `to`, however long its loops are.
    pub(crate) fn moves_to(
        &mut self,
        at: &Situation,
        index: usize,
        to: &[Position],
    ) -> Result<Vec<Move>> {
        let mut rule = self.setup.rule.clone();
        for clause in &mut rule.clauses {
            let (Action::Move(terms, _), [target]) = (&clause.action, to) else { continue };
            for (term, part) in terms.iter().zip(target.parts()) {
                if let (Term::Number(term), Some(value)) =
                    (term, part.numbers().first().and_then(Int::to_i128))
                {
                    let equal =
                        Expr::Compare(vec![Op::Equal], vec![term.clone(), Expr::Number(value)]);
                    clause.qualifiers.push(Qualifier::If(equal));
                }
            }
        }
        let narrowed =
            self.setup.function.is_none().then(|| Mover::Rule(Machine::new(&rule).into()));
        let listing = self.listing_by(narrowed, at, index, false)?;
        Ok(listing.moves.into_iter().filter(|each| each.to == to).collect())
    }

    fn listing_by(
        &mut self,
        mut own: Option<Mover>,
        at: &Situation,
        index: usize,
        sample: bool,
    ) -> Result<Listing> {
        let (setup, state) = (self.setup, self.setup.state(&at.sum[index], at.opener_moves)?);
        let (mut moves, mut to, mut numbers) = (Vec::new(), Vec::new(), 0);
        let mover = own.as_mut().unwrap_or(self.valuer.mover());
        let (ending, is_sample) = mover.moves(&state, sample, &mut self.meter, |left| {
            numbers += left.state.len() + 2;
            to.push(setup.position(left.state));
            if left.ends_move {
                to.sort();
                moves.push(Move { index, to: std::mem::take(&mut to), gain: left.gain });
            }
            Ok(numbers < LISTED_NUMBERS)
        })?;
        self.meter.tick(NUMBER_WORK * numbers as u64)?;
        // Of two ways to one position, only the one that scores more is ever played.
        moves.sort_by(|a, b| a.to.cmp(&b.to).then(b.gain.cmp(&a.gain)));
        moves.dedup_by(|next, kept| next.to == kept.to);
        Ok(Listing { moves, ending, more: is_sample || numbers >= LISTED_NUMBERS })
    }

    /// The verdict after a move, for the player who moves then.
    pub(crate) fn verdict_after(
        &mut self,
        at: &Situation,
        now: &Verdict,
        made: &Move,
    ) -> Result<Verdict> {
        let Some(before) = now.grundy.as_ref().filter(|_| at.sum.len() > 1) else {
            self.meter.tick(NUMBER_WORK * at.sum.len() as u64)?;
            return self.verdict(&at.after(made));
        };
        let (from, to) =
            (self.grundy(&at.sum[made.index..=made.index])?.0, self.grundy(&made.to)?.0);
        let grundy = Int(&before.0 ^ from.0 ^ to.0);
        let winner = if grundy == 0 { Winner::Second } else { Winner::First };
        Ok(Verdict { winner, grundy: Some(grundy), ..now.clone() })
    }

    /// Adds best moves to `best` until it holds more than `most`, and says whether some may have
    /// been passed over.
    fn find_best(
        &mut self,
        at: &Situation,
        now: &Verdict,
        most: usize,
        best: &mut BTreeSet<Move>,
    ) -> Result<bool> {
        if now.winner == Winner::Second && now.margin.is_none() {
            return Ok(false);
        }
        if let (Some(theorem), [only]) = (&self.setup.theorem, &at.sum[..])
            && theorem.is_lost(only, &mut self.meter)?.is_some()
        {
            let (left, more) =
                theorem.winning_moves(only, most.saturating_add(1), &mut self.meter)?;
            best.extend(left.into_iter().map(|to| Move { index: 0, to: vec![to], gain: 0 }));
            return match more.then(|| self.try_moves(at, now, most, best)) {
                // The rule's own arithmetic may not reach as far as the theorem does.
                Some(Err(Error::Rule { .. } | Error::Limit { .. })) => Ok(true),
                tried => tried.unwrap_or(Ok(false)),
            };
        }
        if let Some(more) = self.proved_moves(at, now, most, best)? {
            return Ok(more);
        }
        self.try_moves(at, now, most, best)
    }

    fn try_moves(
        &mut self,
        at: &Situation,
        now: &Verdict,
        most: usize,
        best: &mut BTreeSet<Move>,
    ) -> Result<bool> {
        let mut is_cut = false;
        for index in 0..at.sum.len() {
            for sample in [true, false] {
                if best.len() > most {
                    return Ok(true);
                }
                let listing = self.listing(at, index, sample)?;
                for made in listing.moves {
                    if best.len() <= most
                        && now.is_kept_by(&made, &self.verdict_after(at, now, &made)?)
                    {
                        best.insert(made);
                    }
                }
                is_cut |= listing.more && !sample;
                if !listing.more {
                    break;
                }
            }
        }
        Ok(is_cut)
    }

    pub(crate) fn solution(&mut self, at: &Situation, frugal: bool) -> Result<Solution> {
        let (mut verdict, most) = (self.verdict(at)?, self.setup.max_moves);
        let (mut best, work) =
            (BTreeSet::new(), LISTING_WORK.value().saturating_add(self.meter.done()));
        let more = self.within(work, |it| it.find_best(at, &verdict, most, &mut best))?;
        if !frugal && verdict.grundy.is_none() && self.setup.why_no_grundy().is_none() {
            let found = self.within(UNASKED_WORK, |it| match it.grundy(&at.sum) {
                Err(Error::Invalid { .. } | Error::Rule { .. }) => Ok(None),
                found => found.map(|it| Some(it.0)),
            });
            verdict.grundy = found?.flatten();
        }
        let more = more.unwrap_or(true) || best.len() > most;
        Ok(Solution { verdict, best: best.into_iter().take(most).collect(), more })
    }

    /// A best move, or `None` if the game is over. Where positions repeat, only a winner who
    /// `hurries` is sure to come nearer to the end.
    pub(crate) fn best_move(&mut self, at: &Situation, hurries: bool) -> Result<Option<Move>> {
        let (setup, now) = (self.setup, self.verdict(at)?);
        if hurries && now.winner != Winner::Draw {
            let state = setup.state(&at.sum[0], at.opener_moves)?;
            if self.valuer.settled(setup, &state)?.is_none() {
                self.valuer.settle(setup, std::slice::from_ref(&state), &mut self.meter)?;
            }
            let length = self.valuer.settled(setup, &state)?.map_or(0, |it| it.1);
            for made in self.listing(at, 0, false)?.moves {
                let next =
                    self.valuer.settled(setup, &setup.state(&made.to[0], !at.opener_moves)?)?;
                if next.is_some_and(|(winner, moves)| {
                    winner == now.winner.other() && moves + 1 == length
                }) {
                    return Ok(Some(made));
                }
            }
        }
        let (mut best, is_lost) =
            (BTreeSet::new(), now.winner == Winner::Second && now.margin.is_none());
        let is_cut = self.find_best(at, &now, 0, &mut best)?;
        if is_cut && best.is_empty() {
            let problem = format!("{} has too many moves to find a best one", brief(&at.sum));
            return Err(Error::limit(LISTING_WORK, problem, ""));
        }
        if is_lost { self.any_move(at) } else { Ok(best.pop_first()) }
    }

    /// The move that leaves most, which gives the other the most room for a slip.
    pub(crate) fn any_move(&mut self, at: &Situation) -> Result<Option<Move>> {
        for index in 0..at.sum.len() {
            for sample in [true, false] {
                if let Some(made) = self.listing(at, index, sample)?.moves.pop() {
                    return Ok(Some(made));
                }
            }
        }
        Ok(None)
    }

    /// One best game, as each situation and what the move to it scored. An endless one stops at
    /// the first situation that comes again.
    pub(crate) fn line(&mut self, start: &Situation) -> Result<Vec<(Situation, i64)>> {
        let may_repeat = !(self.valuer.is_known_to_end || self.setup.rule.gains());
        let is_draw = self.verdict(start)?.winner == Winner::Draw;
        let mut hurries = false;
        'again: loop {
            let (mut line, mut seen) = (vec![(start.clone(), 0)], hashbrown::HashSet::new());
            let held = self.meter.budget().scratch();
            loop {
                let at = &line[line.len() - 1].0;
                let numbers = at.sum.iter().map(|it| 4 + it.numbers().count()).sum::<usize>();
                held.hold("the line", 80 * numbers as u128)?;
                let turn = self.setup.rule.reads_player && at.opener_moves;
                if may_repeat && !seen.insert((at.sum.clone(), turn)) {
                    if is_draw || std::mem::replace(&mut hurries, true) {
                        return Ok(line);
                    }
                    continue 'again;
                }
                let Some(made) = self.best_move(at, hurries)? else { return Ok(line) };
                if line.len() as u64 >= LINE_LENGTH.value() {
                    return Err(Error::limit(
                        LINE_LENGTH,
                        "the game has too many moves to list",
                        "",
                    ));
                }
                line.push((at.after(&made), made.gain));
            }
        }
    }
}

impl Verdict {
    /// Whether a move, which leaves the other player with `next`, is as good as this promises.
    pub(crate) fn is_kept_by(&self, made: &Move, next: &Self) -> bool {
        match self.margin.zip(next.margin) {
            Some((margin, after)) => made.gain.checked_sub(after) == Some(margin),
            None => self.winner != Winner::Second && next.winner == self.winner.other(),
        }
    }
}
