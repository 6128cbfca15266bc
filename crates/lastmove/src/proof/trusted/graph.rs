//! The moves of a rule, as automata over a position before and after.

use super::automaton::{Automaton, Track};
use super::linear::Linear;
use super::logic::Logic;
use super::obstacle::{Attempt, Obstacle};
use super::translate::{FIRST_FREE, Translator};
use crate::base::limits::proof::PARTS;
use crate::base::player::Winner;
use crate::lang::arithmetic::Op;
use crate::lang::general::{Action, Clause, Rule, Term};
use crate::lang::syntax::{Expr, Family, Qualifier, Set};

/// The track of a part before a move.
pub(crate) fn before(part: usize) -> Track {
    2 * part as Track
}

/// The track of a part after a move.
pub(crate) fn after(part: usize) -> Track {
    before(part) + 1
}

/// A rule and how it is played.
#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub(crate) rule: Rule,
    pub(crate) is_misere: bool,
    /// A heap rule has no variable for the player, and each of its moves has to shrink the heap.
    pub(crate) is_heap: bool,
}

impl Game {
    /// The numbers in a position. If the rule reads `player`, that is the last.
    pub(crate) fn arity(&self) -> usize {
        self.rule.parts.len() + usize::from(self.rule.reads_player)
    }

    pub(crate) fn tracks(&self) -> Vec<Track> {
        (0..self.arity()).map(before).collect()
    }

    /// The tuples that meet all the conditions, on the tracks before a move.
    pub(crate) fn positions(&self, logic: &mut Logic, conditions: &[Expr]) -> Attempt<Automaton> {
        let mut all = logic.anything(self.tracks())?;
        for condition in conditions {
            let holds = Translator::new(logic, self.tracks()).condition(condition)?;
            all = logic.and(&all, &holds)?;
        }
        Ok(all)
    }

    /// Conditions for the opener to move, and for the parts past the first `given` to have their
    /// defaults.
    pub(crate) fn defaults(&self, given: usize) -> Attempt<Vec<Expr>> {
        let default = |slot: usize| {
            let value = match self.rule.parts.get(slot).map(|part| &part.default) {
                None => Expr::Number(1),
                Some(Some(Term::Number(default))) => default.clone(),
                Some(_) => return Obstacle::unfit("a part has no default"),
            };
            Ok(Expr::Compare(vec![Op::Equal], vec![Expr::Variable(slot), value]))
        };
        (given..self.arity()).map(default).collect()
    }

    fn check_kind(&self) -> Attempt<()> {
        let faults = [
            (self.rule.has_lists(), "it has lists"),
            (self.rule.gains(), "it keeps a score"),
            (self.rule.splits(), "it splits positions"),
            (self.rule.can_end_in(Winner::Draw), "it can end in a draw"),
            (self.arity() as u64 > PARTS.value(), "it has too many parts"),
        ];
        faults.iter().find(|fault| fault.0).map_or(Ok(()), |fault| Obstacle::unfit(fault.1))
    }
}

/// A game in which whoever cannot move loses, unless the position is `won`.
#[derive(Clone, Debug)]
pub(crate) struct Graph {
    /// One for each clause, with all the tracks.
    pub(crate) moves: Vec<Automaton>,
    /// The game is over, and the player to move has won.
    pub(crate) won: Automaton,
}

impl Graph {
    pub(crate) fn of(game: &Game, logic: &mut Logic) -> Attempt<Self> {
        game.check_kind()?;
        let (mut over, mut won) = (logic.truth(false), logic.truth(false));
        let mut moves = Vec::new();
        for clause in &game.rule.clauses {
            // A loop over a few constants may multiply or divide by its variable.
            let applies = match instances(game, clause, logic, 0) {
                Err(Obstacle::Unfit(_)) => instances(game, clause, logic, 64),
                other => other,
            }?;
            let Action::End(winner) = clause.action else {
                moves.push(applies);
                continue;
            };
            if winner == Winner::First {
                let first_to_apply = logic.without(&applies, &over)?;
                won = logic.or(&won, &first_to_apply)?;
            }
            over = logic.or(&over, &applies)?;
        }
        let everything = logic.anything(game.tracks())?;
        let going_on = logic.without(&everything, &over)?;
        let mut stuck = going_on.clone();
        for kind in &mut moves {
            *kind = logic.and(kind, &going_on)?;
            if game.is_misere {
                let can_move = logic.exists(kind, |track| track % 2 == 1)?;
                stuck = logic.without(&stuck, &can_move)?;
            }
        }
        if game.is_misere {
            won = logic.or(&won, &stuck)?;
        }
        moves.retain(|kind| !kind.is_empty());
        Ok(Self { moves, won })
    }

    /// The positions that some move leads to from `from`.
    pub(crate) fn image(&self, logic: &mut Logic, from: &Automaton) -> Attempt<Automaton> {
        let mut image = logic.truth(false);
        for kind in &self.moves {
            let moves = logic.and(kind, from)?;
            let left = logic.exists(&moves, |track| track % 2 == 0)?;
            image = logic.or(&image, &left.renamed(|track| track - 1))?;
        }
        Ok(image)
    }

    /// Whether some move leads from one set of positions into another.
    pub(crate) fn joins(
        &self,
        logic: &mut Logic,
        from: &Automaton,
        to: &Automaton,
    ) -> Attempt<bool> {
        let both = logic.and(from, &to.renamed(|track| track + 1))?;
        for kind in &self.moves {
            if !logic.and(kind, &both)?.is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Where a clause applies, and for a move what it leaves. Sets of up to `unrolled` constants are
/// taken one member at a time.
fn instances(
    game: &Game,
    clause: &Clause,
    logic: &mut Logic,
    unrolled: i128,
) -> Attempt<Automaton> {
    let mut translator = Translator::new(logic, game.tracks());
    if !game.is_heap && !game.rule.reads_player {
        translator.variables.push(Linear::default());
    }
    Loops { game, clause, unrolled, translator }.from(0, Vec::new())
}

struct Loops<'a> {
    game: &'a Game,
    clause: &'a Clause,
    unrolled: i128,
    translator: Translator<'a>,
}

impl Loops<'_> {
    /// The qualifiers from `at` on, where those before it gave `conditions`.
    fn from(&mut self, at: usize, mut conditions: Vec<Automaton>) -> Attempt<Automaton> {
        let set = match self.clause.qualifiers.get(at) {
            None => return self.finish(conditions),
            Some(Qualifier::If(condition)) => {
                conditions.push(self.translator.condition(condition)?);
                return self.from(at + 1, conditions);
            }
            Some(Qualifier::For { set, .. }) => set,
        };
        let size = |run: &(i128, i128)| run.1.saturating_sub(run.0).saturating_add(1);
        let first = self.translator.free;
        let values: Vec<_> = match set {
            Set::Fixed(runs)
                if runs.iter().map(size).fold(0, i128::saturating_add) <= self.unrolled =>
            {
                runs.iter().flat_map(|run| run.0..=run.1).map(Linear::number).collect()
            }
            _ => {
                let track = self.translator.track()?;
                vec![Linear::signed(track, false), Linear::signed(track, true)]
            }
        };
        let mut any = self.translator.logic.truth(false);
        for value in values {
            let is_member = self.member(&value, set)?;
            if !is_member.is_empty() {
                self.translator.variables.push(value);
                let these = self.from(at + 1, [&conditions[..], &[is_member]].concat())?;
                self.translator.variables.pop();
                any =
                    if any.is_empty() { these } else { self.translator.logic.or(&any, &these)? };
            }
        }
        self.translator.free = first;
        Ok(any)
    }

    /// In a loop, the endless sets stop at the largest part.
    fn member(&mut self, value: &Linear, set: &Set) -> Attempt<Automaton> {
        let value = self.translator.plain(value.clone());
        let is_member = self.translator.member(&value, set)?;
        if !matches!(set, Set::Named(Family::Powers | Family::Fibs, _)) {
            return Ok(is_member);
        }
        let up_to = |part| (Expr::Number(0), Some(Expr::Variable(part)));
        let reach = Set::Listed((0..self.game.rule.parts.len()).map(up_to).collect());
        let is_in_reach = self.translator.member(&value, &reach)?;
        Ok(self.translator.logic.and(&is_member, &is_in_reach)?)
    }

    /// Adds what the move leaves, and hides the loops' variables, each as soon as it can.
    fn finish(&mut self, mut conditions: Vec<Automaton>) -> Attempt<Automaton> {
        if let Action::Move(terms, _) = &self.clause.action {
            for (part, term) in terms.iter().enumerate() {
                let Term::Number(value) = term else { return Obstacle::unfit("it has lists") };
                conditions.push(self.translator.holds(after(part), value)?);
            }
            if self.game.rule.reads_player {
                let player = Expr::Variable(terms.len());
                let other = Expr::apply(Op::Subtract, Expr::Number(3), player, &(0..0));
                conditions.push(self.translator.holds(after(terms.len()), &other)?);
            }
        }
        let Translator { logic, free, .. } = &mut self.translator;
        let all = |logic: &mut Logic, sets: Vec<Automaton>| {
            sets.iter().rev().try_fold(logic.truth(true), |all, set| logic.and(&all, set))
        };
        for track in (FIRST_FREE..*free).rev() {
            let about = conditions.extract_if(.., |it| it.tracks().contains(&track)).collect();
            let about = all(logic, about)?;
            conditions.push(logic.exists(&about, |it| it == track)?);
        }
        Ok(all(logic, conditions)?)
    }
}
