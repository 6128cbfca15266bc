//! The connectives and the simplest sets, in one numeration.
//!
//! Every automaton that is made here accepts only words that the numeration writes.

use std::cmp::Ordering;

use dashu_int::UBig;

use super::automaton::{Automaton, Track};
use super::linear::Linear;
use super::numeration::{Numeration, Prefix};
use super::obstacle::{Attempt, Obstacle};
use crate::Result;
use crate::base::budget::{Budget, Meter};
use crate::lang::arithmetic::Op;

/// Holds a constant that is too large to count up to in states.
const CONSTANT: Track = Track::MAX;

pub(crate) struct Logic {
    pub(crate) numeration: Numeration,
    pub(crate) meter: Meter,
}

impl Logic {
    pub(crate) fn new(numeration: Numeration, budget: &Budget) -> Self {
        Self { numeration, meter: budget.open_meter("the proof") }
    }

    pub(crate) fn truth(&self, truth: bool) -> Automaton {
        Automaton::constant(self.numeration.radix(), truth)
    }

    pub(crate) fn and(&mut self, a: &Automaton, b: &Automaton) -> Result<Automaton> {
        a.product(b, |a, b| a && b, &mut self.meter)
    }

    pub(crate) fn or(&mut self, a: &Automaton, b: &Automaton) -> Result<Automaton> {
        self.join(a, b, |a, b| a || b)
    }

    pub(crate) fn without(&mut self, a: &Automaton, b: &Automaton) -> Result<Automaton> {
        self.join(a, b, |a, b| a && !b)
    }

    pub(crate) fn differ(&mut self, a: &Automaton, b: &Automaton) -> Result<Automaton> {
        self.join(a, b, |a, b| a != b)
    }

    pub(crate) fn not(&mut self, set: &Automaton) -> Result<Automaton> {
        self.without(&self.truth(true), set)
    }

    /// One side alone may accept, and it does not vouch for the words on the other's tracks.
    fn join(
        &mut self,
        a: &Automaton,
        b: &Automaton,
        join: fn(bool, bool) -> bool,
    ) -> Result<Automaton> {
        let joined = a.product(b, join, &mut self.meter)?;
        if a.tracks() == b.tracks() { Ok(joined) } else { self.well_formed(joined) }
    }

    pub(crate) fn exists(
        &mut self,
        set: &Automaton,
        hides: impl Fn(Track) -> bool,
    ) -> Result<Automaton> {
        set.project(hides, &mut self.meter)
    }

    /// Any numbers on these tracks.
    pub(crate) fn anything(&mut self, tracks: Vec<Track>) -> Result<Automaton> {
        self.words(tracks, (), |_, _, _| (), |_| true)
    }

    /// The words that a machine accepts. It has to ignore leading zeros.
    pub(crate) fn words<S: Clone + Eq + std::hash::Hash>(
        &mut self,
        tracks: Vec<Track>,
        start: S,
        step: impl FnMut(&S, usize, usize) -> S,
        accepts: impl Fn(&S) -> bool,
    ) -> Result<Automaton> {
        let shape = (tracks, self.numeration.radix());
        let all = Automaton::explore(shape, start, step, accepts, &mut self.meter)?;
        self.well_formed(all)
    }

    fn well_formed(&mut self, mut set: Automaton) -> Result<Automaton> {
        let Numeration::Quadratic(p, q) = self.numeration else { return Ok(set) };
        let step = |after_p: &Option<bool>, _, digit: usize| {
            after_p
                .filter(|&after_p| !after_p || digit < usize::from(q))
                .map(|_| digit == usize::from(p))
        };
        for track in set.tracks().to_vec() {
            let shape = (vec![track], self.numeration.radix());
            let one =
                Automaton::explore(shape, Some(false), step, Option::is_some, &mut self.meter)?;
            set = self.and(&set, &one)?;
        }
        Ok(set)
    }

    pub(crate) fn exactly(&mut self, track: Track, number: &UBig) -> Result<Automaton> {
        let digits = self.numeration.digits(number);
        let step = |read: &Option<usize>, _, digit: usize| match (*read)? {
            0 if digit == 0 => Some(0),
            read => (digits.get(read) == Some(&(digit as u8))).then_some(read + 1),
        };
        self.words(vec![track], Some(0), step, |read| *read == Some(digits.len()))
    }

    /// The weights U₀, U_stride, U_2·stride and so on.
    pub(crate) fn weights(&mut self, track: Track, stride: u32) -> Result<Automaton> {
        let step = |zeros: &std::result::Result<u32, bool>, _, digit| match (*zeros, digit) {
            (Err(true), 0) => Err(true),
            (Err(true), 1) => Ok(0),
            (Ok(zeros), 0) => Ok((zeros + 1) % stride),
            _ => Err(false),
        };
        self.words(vec![track], Err(true), step, |zeros| *zeros == Ok(0))
    }

    /// The second of two ascending tracks has the digits of the first and one more 0, and the first
    /// is 0 or ends in an even number of zeros.
    pub(super) fn shifted(&mut self, tracks: [Track; 2]) -> Result<Automaton> {
        // The digit that the first has to read next, and whether its last zeros are odd in number.
        type Seen = Option<(usize, Option<bool>)>;
        let step = |seen: &Seen, layer, digit: usize| match ((*seen)?, layer) {
            ((due, odd), 0) => (digit == due)
                .then(|| (0, if digit == 0 { odd.map(|it| !it) } else { Some(false) })),
            ((_, odd), _) => Some((digit, odd)),
        };
        let accepts = |seen: &Seen| matches!(seen, Some((0, None | Some(false))));
        self.words(tracks.into(), Some((0, None)), step, accepts)
    }

    /// `form op 0`, for one of the six comparisons.
    pub(super) fn compare(&mut self, form: &Linear, op: Op) -> Attempt<Automaton> {
        let holds = |order: Ordering| op.apply(order as i128, 0) == Ok(1);
        if let Some(number) = form.as_number() {
            return Ok(self.truth(holds(number.cmp(&0))));
        } else if form.constant.unsigned_abs() > 128 {
            let variables = Linear { constant: 0, ..form.clone() };
            let open = variables.plus(form.constant.signum(), &Linear::track(CONSTANT))?;
            let open = self.compare(&open, op)?;
            let constant = self.exactly(CONSTANT, &form.constant.unsigned_abs().into())?;
            let both = self.and(&open, &constant)?;
            return Ok(self.exists(&both, |track| track == CONSTANT)?);
        }
        let (numeration, constant) = (self.numeration, form.constant as i64);
        let (tracks, factors): (Vec<_>, Vec<_>) = form.factors.iter().copied().unzip();
        // With i digits to come, each number still gains 0 to Uᵢ − 1. So `sign` times the form ends
        // at fᵢ − worst + sign·constant or more, where fᵢ = sign·prefix + worst·Uᵢ. The fᵢ follow
        // the recurrence of the weights: if f₀ and f₁ are not negative, no later one is smaller.
        let worst = |sign: i64| factors.iter().map(|factor| (sign * factor).min(0)).sum::<i64>();
        let sides = [(1, worst(1)), (-1, worst(-1))];
        let settled = |(r, s): Prefix<i64>| {
            let side = sides.into_iter().find(|&(sign, worst)| {
                let f = (sign * r, sign * s + worst);
                let least = numeration.total(f).min(numeration.total(numeration.shift(f)));
                least >= 0 && least - worst + sign * constant > 0
            });
            side.map_or(Ok((r, s)), |(sign, _)| Err(holds(sign.cmp(&0))))
        };
        let step = |state: &std::result::Result<Prefix<i64>, bool>, layer: usize, digit: usize| {
            let (r, s) = if layer == 0 { numeration.shift((*state)?) } else { (*state)? };
            let prefix = (r, s + factors[layer] * digit as i64);
            if layer + 1 == factors.len() { settled(prefix) } else { Ok(prefix) }
        };
        let accepts = |state: &std::result::Result<Prefix<i64>, bool>| match *state {
            Ok(prefix) => holds((numeration.total(prefix) + constant).cmp(&0)),
            Err(verdict) => verdict,
        };
        Ok(self.words(tracks, Ok((0, 0)), step, accepts)?)
    }

    /// `modulus`, which is positive, divides `form`.
    pub(super) fn divisible(&mut self, form: &Linear, modulus: i128) -> Attempt<Automaton> {
        let Ok(modulus) = i32::try_from(modulus).map(i64::from) else {
            return Obstacle::unfit("a modulus is too large");
        };
        let (numeration, constant) =
            (self.numeration, (form.constant % i128::from(modulus)) as i64);
        let (tracks, factors): (Vec<_>, Vec<_>) = form.factors.iter().copied().unzip();
        let step = |&prefix: &Prefix<i64>, layer: usize, digit: usize| {
            let (r, s) = if layer == 0 { numeration.shift(prefix) } else { prefix };
            (r % modulus, (s + factors[layer] * digit as i64).rem_euclid(modulus))
        };
        let accepts = |&prefix: &Prefix<i64>| (numeration.total(prefix) + constant) % modulus == 0;
        Ok(self.words(tracks, (0, 0), step, accepts)?)
    }

    /// The bits of the last of three ascending tracks are `bit` of those of the first two.
    pub(super) fn bitwise(
        &mut self,
        tracks: [Track; 3],
        bit: impl Fn(usize, usize) -> usize,
    ) -> Attempt<Automaton> {
        if self.numeration != Numeration::BINARY {
            return Obstacle::unfit("it works on bits, and the proof needs other digits");
        }
        let step = |held: &Option<usize>, layer, digit| match layer {
            0 => held.map(|_| digit),
            1 => held.map(|first| bit(first, digit)),
            _ => held.filter(|&wanted| wanted == digit).map(|_| 0),
        };
        Ok(self.words(tracks.into(), Some(0), step, Option::is_some)?)
    }
}
