//! The theorem, and the check of its conditions.
//!
//! Take a set of positions that no move leaves, and in which play always ends. A subset is its lost
//! positions exactly if no move joins two of them, and every other position has a move to one or is
//! already won. That follows by induction on the length of the longest game.

use super::automaton::Automaton;
use super::graph::{Game, Graph, after};
use super::logic::Logic;
use super::numeration::Numeration;
use super::obstacle::{Attempt, Obstacle};
use super::translate::Translator;
use crate::lang::arithmetic::Op;
use crate::lang::syntax::Expr;

/// Positions that no move leaves, and in which play ends. That holds in any numeration.
#[derive(Clone, Debug)]
pub(crate) struct Ground {
    game: Game,
    conditions: Vec<Expr>,
    /// With their places among the candidates.
    measures: Vec<(usize, Expr)>,
}

impl Ground {
    /// Checks both facts about the positions that meet `conditions`. `graph` is that of `game`.
    ///
    /// Play ends if each move lowers a list of natural numbers in dictionary order. The list is
    /// picked from `candidates`: one that no remaining move raises rules out those that lower it.
    pub(crate) fn establish(
        (game, graph): (&Game, &Graph),
        conditions: Vec<Expr>,
        candidates: &[Expr],
        logic: &mut Logic,
    ) -> Attempt<(Self, Arena)> {
        let mut ground = Self { game: game.clone(), conditions, measures: Vec::new() };
        let arena = ground.restrict(graph.clone(), logic)?;
        let outside = logic.not(&arena.positions)?;
        if arena.graph.joins(logic, &arena.positions, &outside)? {
            return Obstacle::unfit("a move leaves the positions in question");
        }
        let moved: Vec<_> = (0..game.arity()).map(after).collect();
        let mut remaining = arena.graph.moves.clone();
        let mut untried = candidates.iter().enumerate();
        while !remaining.is_empty() {
            let Some((place, measure)) = untried.next() else {
                return Obstacle::unfit("play could not be shown to end");
            };
            let mut translator = Translator::new(logic, game.tracks());
            let rises = translator.change(measure, &moved, Op::Greater)?;
            if meets(logic, &remaining, &rises)? {
                continue;
            }
            let mut translator = Translator::new(logic, game.tracks());
            let falls = translator.change(measure, &moved, Op::Less)?;
            let negative = Expr::Compare(vec![Op::Less], vec![measure.clone(), Expr::Number(0)]);
            if translator.condition(&negative)?.is_empty() && meets(logic, &remaining, &falls)? {
                for kind in &mut remaining {
                    *kind = logic.without(kind, &falls)?;
                }
                remaining.retain(|kind| !kind.is_empty());
                ground.measures.push((place, measure.clone()));
                untried = candidates.iter().enumerate();
            }
        }
        Ok((ground, arena))
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// Every move lowers the first of these that it changes.
    pub(crate) fn measures(&self) -> &[(usize, Expr)] {
        &self.measures
    }

    /// Among `faults` of a guess, some at which the guess is truly wrong. They come first in the
    /// order that moves descend, so the guess is right wherever their moves lead.
    pub(crate) fn first_faults(&self, faults: Automaton, logic: &mut Logic) -> Attempt<Automaton> {
        self.measures.iter().try_fold(faults, |faults, (_, it)| logic.lowest(&faults, it))
    }

    /// The same game in another numeration.
    pub(crate) fn arena(&self, logic: &mut Logic) -> Attempt<Arena> {
        self.restrict(Graph::of(&self.game, logic)?, logic)
    }

    fn restrict(&self, mut graph: Graph, logic: &mut Logic) -> Attempt<Arena> {
        let positions = self.game.positions(logic, &self.conditions)?;
        for kind in &mut graph.moves {
            *kind = logic.and(kind, &positions)?;
        }
        graph.moves.retain(|kind| !kind.is_empty());
        let open = logic.without(&positions, &graph.won)?;
        Ok(Arena { numeration: logic.numeration, graph, positions, open })
    }
}

fn meets(logic: &mut Logic, moves: &[Automaton], set: &Automaton) -> Attempt<bool> {
    for kind in moves {
        if !logic.and(kind, set)?.is_empty() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A [`Ground`] in one numeration.
#[derive(Clone, Debug)]
pub(crate) struct Arena {
    numeration: Numeration,
    graph: Graph,
    positions: Automaton,
    /// The positions that may be lost.
    open: Automaton,
}

/// The lost positions of an arena, proved.
#[derive(Clone, Debug)]
pub(crate) struct Proof {
    arena: Arena,
    lost: Automaton,
}

impl Arena {
    pub(crate) fn numeration(&self) -> Numeration {
        self.numeration
    }

    pub(crate) fn graph(&self) -> &Graph {
        &self.graph
    }

    pub(crate) fn positions(&self) -> &Automaton {
        &self.positions
    }

    pub(crate) fn open(&self) -> &Automaton {
        &self.open
    }

    /// The proof that `guess` holds exactly the lost positions, if it does.
    pub(crate) fn prove(&self, guess: &Automaton, logic: &mut Logic) -> Attempt<Option<Proof>> {
        let lost = self.admit(guess, logic)?;
        // Most wrong guesses fail the first test, which is implied by the second but much cheaper.
        let holds =
            !self.graph.joins(logic, &lost, &lost)? && self.faults(&lost, logic)?.is_empty();
        Ok(holds.then(|| Proof { arena: self.clone(), lost }))
    }

    /// The positions where `guess` breaks the condition of the theorem.
    pub(crate) fn faults(&self, guess: &Automaton, logic: &mut Logic) -> Attempt<Automaton> {
        let lost = self.admit(guess, logic)?;
        let (target, mut hopeless) = (lost.renamed(|track| track + 1), self.open.clone());
        for kind in &self.graph.moves {
            let winning = logic.and(kind, &target)?;
            let wins = logic.exists(&winning, |track| track % 2 == 1)?;
            hopeless = logic.without(&hopeless, &wins)?;
        }
        Ok(logic.differ(&lost, &hopeless)?)
    }

    fn admit(&self, guess: &Automaton, logic: &mut Logic) -> Attempt<Automaton> {
        let fits = logic.numeration == self.numeration
            && guess.radix() == self.numeration.radix()
            && guess.tracks().iter().all(|track| self.positions.tracks().contains(track));
        if !fits || !guess.ignores_padding() {
            return Obstacle::unfit("the guess is not a set of positions");
        }
        Ok(logic.and(guess, &self.positions)?)
    }
}

impl Proof {
    pub(crate) fn arena(&self) -> &Arena {
        &self.arena
    }

    pub(crate) fn lost(&self) -> &Automaton {
        &self.lost
    }

    /// The game without these positions. Its lost positions are those of the next Grundy value.
    pub(crate) fn remainder(&self, logic: &mut Logic) -> Attempt<Arena> {
        Ok(Arena { open: logic.without(&self.arena.open, &self.lost)?, ..self.arena.clone() })
    }
}
