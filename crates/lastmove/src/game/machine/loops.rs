//! Runs the `for` and `if` of a clause or a comprehension.

use super::code::{Bound, Number, Source};
use super::env::{Env, Trouble};
use crate::base::limits::WORK;
use crate::base::limits::rule::LOOP_LENGTH;
use crate::lang::syntax::{Run, merge};
use crate::lang::token::Span;

/// A shorter loop costs less than solving its bounds.
const WORTH_NARROWING: i128 = 12;
/// A longer loop over moves is first tried at its ends alone, where that is allowed.
const WORTH_SAMPLING: i128 = 1 << 12;
const EACH_END: i128 = 8;

pub(super) struct Loops {
    /// The conditions before the first loop.
    pub(super) conditions: Vec<Number>,
    pub(super) loops: Vec<Loop>,
}

pub(super) struct Loop {
    pub(super) slot: usize,
    pub(super) source: Source,
    pub(super) bound: Option<Bound>,
    /// The conditions between this loop and the next.
    pub(super) conditions: Vec<Number>,
    pub(super) turn_work: u64,
    pub(super) lists_moves: bool,
    pub(super) span: Span,
}

impl Loops {
    /// Runs `body` for each turn, and returns false once it does or something fails.
    #[inline]
    pub(super) fn run(&self, env: &mut Env, body: &mut impl FnMut(&mut Env) -> bool) -> bool {
        enter(&self.conditions, &self.loops, env, body)
    }
}

#[inline(always)]
fn enter(
    conditions: &[Number],
    loops: &[Loop],
    env: &mut Env,
    body: &mut impl FnMut(&mut Env) -> bool,
) -> bool {
    if !conditions.iter().all(|condition| condition.of(env) != 0) {
        return true;
    }
    match loops.split_first() {
        None => body(env),
        Some((outer, inner)) => outer.run(inner, env, body),
    }
}

impl Loop {
    fn run(&self, inner: &[Loop], env: &mut Env, body: &mut impl FnMut(&mut Env) -> bool) -> bool {
        match &self.source {
            Source::Range(first, last) => {
                let range = (first.of(env), last.of(env));
                self.through(range, inner, env, body)
            }
            Source::Ranges(ranges) => {
                let mut runs = ranges.iter().map(|(a, b)| (a.of(env), b.of(env))).collect();
                merge(&mut runs);
                runs.into_iter().all(|run| self.through(run, inner, env, body))
            }
            Source::Items(list) => {
                let height = env.items.len();
                let list = list(env);
                let goes_on = self.begins(list.len() as u128, env)
                    && (list.start..list.end).all(|at| {
                        env.variables[self.slot] = env.items[at];
                        enter(&self.conditions, inner, env, body)
                    });
                env.items.truncate(height);
                goes_on
            }
        }
    }

    fn through(
        &self,
        (mut first, mut last): Run,
        inner: &[Loop],
        env: &mut Env,
        body: &mut impl FnMut(&mut Env) -> bool,
    ) -> bool {
        if let Some(bound) = &self.bound
            && last.saturating_sub(first) > WORTH_NARROWING
            && env.trouble.is_none()
        {
            (first, last) = bound.narrow((first, last), self.slot, env);
        }
        if first > last {
            return true;
        }
        if self.lists_moves && env.may_sample && last.saturating_sub(first) > WORTH_SAMPLING {
            env.is_sample = true;
            let ends = [(first, first + EACH_END), (last - EACH_END, last)];
            return ends.into_iter().all(|end| self.through(end, inner, env, body));
        }
        let turns = last.abs_diff(first).saturating_add(1);
        if !self.begins(turns, env) {
            return false;
        }
        let mut unmade = 0..turns as u64;
        let goes_on = unmade.all(|turn| {
            env.variables[self.slot] = first + i128::from(turn);
            enter(&self.conditions, inner, env, body)
        });
        env.work -= (unmade.end - unmade.start) * self.turn_work;
        goes_on
    }

    /// Counts the turns before they are made, so that an endless loop is refused at once.
    fn begins(&self, turns: u128, env: &mut Env) -> bool {
        if turns > (LOOP_LENGTH.value() - env.turns).into() {
            return env.fail(&self.span, Trouble::Past(LOOP_LENGTH));
        }
        env.turns += turns as u64;
        env.work += turns as u64 * self.turn_work;
        if self.lists_moves && env.work > env.allowed {
            return env.fail(&self.span, Trouble::Past(WORK));
        }
        env.trouble.is_none()
    }
}

impl Bound {
    /// The part of `range` outside which the bound fails.
    fn narrow(&self, range: Run, slot: usize, env: &mut Env) -> Run {
        match self {
            Self::All(bounds) => bounds.iter().fold(range, |it, bound| bound.narrow(it, slot, env)),
            Self::Any(bounds) => {
                let parts = bounds.iter().map(|bound| bound.narrow(range, slot, env));
                let hull = |a: Run, b: Run| (a.0.min(b.0), a.1.max(b.1));
                parts.filter(|(first, last)| first <= last).reduce(hull).unwrap_or((1, 0))
            }
            Self::Linear(number) => {
                let [at_0, at_1] = [0, 1].map(|value| {
                    env.variables[slot] = value;
                    number.of(env)
                });
                // An earlier condition may guard against the fault, so the loop decides.
                let is_known = env.trouble.take().is_none();
                let is_small = |value: i128| value.unsigned_abs() < 1 << 120;
                if !(is_known && is_small(at_0) && is_small(at_1)) {
                    return range;
                }
                match at_1 - at_0 {
                    0 if at_0 < 0 => (1, 0),
                    0 => range,
                    1 => (range.0.max(-at_0), range.1),
                    -1 => (range.0, range.1.min(at_0)),
                    slope @ 2.. => (range.0.max(-at_0.div_euclid(slope)), range.1),
                    slope => (range.0, range.1.min(at_0.div_euclid(-slope))),
                }
            }
        }
    }
}
