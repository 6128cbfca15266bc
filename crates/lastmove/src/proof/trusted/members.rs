//! Reads answers off an automaton: membership, the members in order, counts and sums.
//!
//! Each takes time in proportion to the digits of the numbers, whatever their size.

use dashu_int::{IBig, UBig};
use hashbrown::HashMap;

use super::automaton::{Automaton, State, Track};
use super::linear::Linear;
use super::logic::Logic;
use super::obstacle::Attempt;
use super::translate::{FIRST_FREE, Translator};
use crate::Result;
use crate::lang::arithmetic::Op;
use crate::lang::syntax::Expr;

/// For each layer, its digits if they are given.
type Given = Vec<Option<Vec<u8>>>;

/// How many tuples there are, and the sum of some number over them.
#[derive(Clone, Debug, Default)]
struct Tally {
    count: IBig,
    sum: IBig,
}

impl Logic {
    fn digits(&mut self, number: &UBig) -> Result<Vec<u8>> {
        // All the weights up to the number are held at once.
        let words = number.as_words().len() as u128 + 1;
        let words = words * words * 64;
        self.meter.budget().check_memory("the digits of a number", 8 * words)?;
        self.meter.tick(u64::try_from(8 * words).unwrap_or(u64::MAX))?;
        Ok(self.numeration.digits(number))
    }

    /// Pads the numbers to a length that leaves room for the other tracks, if those can only hold
    /// finitely many numbers: their extra digits then visit no state twice.
    fn padded(
        &mut self,
        set: &Automaton,
        numbers: &[&[UBig]],
    ) -> Result<(usize, Vec<Vec<Vec<u8>>>)> {
        let mut words = Vec::new();
        for numbers in numbers {
            words.push(numbers.iter().map(|it| self.digits(it)).collect::<Result<Vec<_>>>()?);
        }
        let zeros = |layer: usize| (!numbers[layer].is_empty()).then_some(0);
        let room = set.closure(&set.dead(), zeros, &mut self.meter)?.len();
        let length = room + words.iter().flatten().map(Vec::len).max().unwrap_or(0);
        for word in words.iter_mut().flatten() {
            word.splice(..0, std::iter::repeat_n(0, length - word.len()));
        }
        Ok((length, words))
    }

    /// `numbers` has one for each track of the set.
    pub(crate) fn contains(&mut self, set: &Automaton, numbers: &[UBig]) -> Result<bool> {
        assert_eq!(numbers.len(), set.tracks().len());
        let (length, words) = self.padded(set, &numbers.chunks(1).collect::<Vec<_>>())?;
        let mut state = 0;
        for round in 0..length {
            for (layer, word) in words.iter().enumerate() {
                state = set.step(layer, state, word[0][round].into());
            }
        }
        Ok(set.accepts(state))
    }

    /// The numbers on the other tracks that go with `fixed`, in dictionary order, up to `most`.
    /// If they are endless, these are the first among the short ones.
    pub(crate) fn members(
        &mut self,
        set: &Automaton,
        fixed: &[(Track, UBig)],
        most: usize,
    ) -> Result<Vec<Vec<UBig>>> {
        let number = |track: &Track| match fixed.iter().find(|it| it.0 == *track) {
            Some((_, number)) => std::slice::from_ref(number),
            None => &[],
        };
        let (length, words) =
            self.padded(set, &set.tracks().iter().map(number).collect::<Vec<_>>())?;
        let mut given: Given = words.into_iter().map(|mut word| word.pop()).collect();
        let free: Vec<_> = (0..given.len()).filter(|&layer| given[layer].is_none()).collect();
        let mut found = Vec::new();
        self.list(set, (&mut given, length), &free, &mut |logic, given| {
            let value =
                |&layer: &usize| logic.numeration.value(given[layer].as_deref().unwrap_or(&[]));
            found.push(free.iter().map(value).collect());
            found.len() < most
        })?;
        Ok(found)
    }

    /// Fills in the `free` layers in every way, until `visit` says to stop, and says if it did not.
    fn list(
        &mut self,
        set: &Automaton,
        (given, length): (&mut Given, usize),
        free: &[usize],
        visit: &mut dyn FnMut(&Self, &Given) -> bool,
    ) -> Result<bool> {
        let (depth, dead) = (given.len(), set.dead());
        let live = self.live(set, given, length)?;
        let Some((&own, later)) = free.split_first() else {
            return Ok(live[0].is_empty() || visit(self, given));
        };
        let mut word = vec![0; length];
        // For each round so far, the states before it and the next digit to try.
        let mut path = vec![(live[0].clone(), 0)];
        while let Some((states, digit)) = path.pop() {
            let round = path.len();
            if states.is_empty() || digit == set.radix() {
                continue;
            } else if round == length {
                self.meter.tick(50 * length as u64 + (length as u64).pow(2) / 32)?;
                given[own] = Some(word.clone());
                let goes_on = match later {
                    [] => visit(self, given),
                    _ => self.list(set, (given, length), later, visit)?,
                };
                given[own] = None;
                if !goes_on {
                    return Ok(false);
                }
                continue;
            }
            self.meter.tick(40 * (depth * (states.len() + 1)) as u64)?;
            word[round] = digit as u8;
            let mut next = states.clone();
            for (layer, digits) in given.iter().enumerate() {
                let digits = if layer == own { Some(&word) } else { digits.as_ref() };
                next = set.spread(&next, layer, digits.map(|it| it[round].into()), &dead);
            }
            next.retain(|state| live[(round + 1) * depth].binary_search(state).is_ok());
            path.extend([(states, digit + 1), (next, 0)]);
        }
        Ok(true)
    }

    /// Before each digit and at the end, the states on some accepted word with the given digits.
    fn live(&mut self, set: &Automaton, given: &Given, length: usize) -> Result<Vec<Vec<State>>> {
        let (depth, dead) = (given.len(), set.dead());
        let digit = |at: usize| given[at % depth].as_ref().map(|it| usize::from(it[at / depth]));
        let mut live = vec![vec![0]];
        for at in 0..length * depth {
            self.meter.tick(60 * (live[at].len() + 1) as u64)?;
            live.push(set.spread(&live[at], at % depth, digit(at), &dead));
        }
        live[length * depth].retain(|&state| set.accepts(state));
        for at in (0..length * depth).rev() {
            let (earlier, later) = live.split_at_mut(at + 1);
            let digits = digit(at).map_or(0..set.radix(), |digit| digit..digit + 1);
            earlier[at].retain(|&state| {
                let mut next = digits.clone().map(|digit| set.step(at % depth, state, digit));
                next.any(|to| later[0].binary_search(&to).is_ok())
            });
        }
        Ok(live)
    }

    /// The members at which `measure`, which is never negative, is least. Its variables are the
    /// tracks of the set.
    pub(crate) fn lowest(&mut self, set: &Automaton, measure: &Expr) -> Attempt<Automaton> {
        const VALUE: Track = FIRST_FREE - 1;
        let measured = Translator::new(self, set.tracks().to_vec()).holds(VALUE, measure)?;
        let measured = self.and(set, &measured)?;
        let values = self.exists(&measured, |track| track != VALUE)?;
        let Some(least) = self.members(&values, &[], 1)?.pop() else { return Ok(set.clone()) };
        let least = self.exactly(VALUE, &least[0])?;
        let lowest = self.and(&measured, &least)?;
        Ok(self.exists(&lowest, |track| track == VALUE)?)
    }

    /// Whether, from `start` on, a number is in a set on track 0 exactly if the one `period` later is.
    pub(crate) fn repeats(&mut self, set: &Automaton, start: i128, period: i128) -> Attempt<bool> {
        assert_eq!(set.tracks(), [0]);
        let (own, later) = (Linear::track(0), Linear::track(1));
        let is_late = self.compare(&own.minus(&Linear::number(start))?, Op::AtLeast)?;
        let is_next =
            self.compare(&later.minus(&own)?.minus(&Linear::number(period))?, Op::Equal)?;
        let pairs = self.and(&is_late, &is_next)?;
        let differ = self.differ(set, &set.renamed(|_| 1))?;
        Ok(self.and(&pairs, &differ)?.is_empty())
    }

    /// Sums `term` over the members in a box. The box has the least and the
    /// greatest number for the first tracks, which determine the rest. The variables of `term` are
    /// the tracks of the set.
    pub(crate) fn tally(
        &mut self,
        set: &Automaton,
        ends: &[[UBig; 2]],
        term: &Expr,
    ) -> Attempt<IBig> {
        let mut total = IBig::ZERO;
        for (guard, form) in Translator::new(self, set.tracks().to_vec()).number(term)? {
            let case = self.and(set, &guard)?;
            let Tally { count, sum } = self.linear_tally(&case, ends, &form)?;
            total += sum + count * form.constant;
        }
        Ok(total)
    }

    /// Tracks beyond the box hold numbers that the others determine.
    fn linear_tally(
        &mut self,
        set: &Automaton,
        ends: &[[UBig; 2]],
        form: &Linear,
    ) -> Result<Tally> {
        let bounds = |layer| ends.get(layer).map_or(&[][..], |ends: &[UBig; 2]| ends);
        let (length, words) =
            self.padded(set, &(0..set.tracks().len()).map(bounds).collect::<Vec<_>>())?;
        let weights: Vec<_> = self.numeration.weights().take(length).collect();
        let dead = set.dead();
        // Two bits for each track say whether it still equals its least and its greatest number.
        let mut paths: HashMap<_, _> =
            HashMap::from_iter([((0, u64::MAX), Tally { count: IBig::ONE, sum: IBig::ZERO })]);
        for (round, weight) in weights.into_iter().rev().enumerate() {
            for (layer, track) in set.tracks().iter().enumerate() {
                let factor = form.factors.iter().find(|it| it.0 == *track).map_or(0, |it| it.1);
                let unit = IBig::from(factor) * &weight;
                let cost = 100 + (length as u64 / 32).pow(2).min(length as u64 * 8);
                self.meter.tick((paths.len() * set.radix()) as u64 * cost)?;
                let mut next: HashMap<_, Tally> = HashMap::new();
                for ((state, ties), tally) in paths {
                    'digits: for digit in 0..set.radix() {
                        let (to, mut ties) = (set.step(layer, state, digit), ties);
                        for (side, end) in words[layer].iter().enumerate() {
                            let (bit, end) = (1 << (2 * layer + side), usize::from(end[round]));
                            if ties & bit != 0 && digit != end {
                                if (digit < end) == (side == 0) {
                                    continue 'digits;
                                }
                                ties &= !bit;
                            }
                        }
                        if to != dead[(layer + 1) % dead.len()] {
                            let entry = next.entry((to, ties)).or_default();
                            entry.sum += &tally.sum + &unit * digit * &tally.count;
                            entry.count += &tally.count;
                        }
                    }
                }
                paths = next;
            }
        }
        let mut total = Tally::default();
        for (_, tally) in paths.into_iter().filter(|((state, _), _)| set.accepts(*state)) {
            total.count += tally.count;
            total.sum += tally.sum;
        }
        Ok(total)
    }

    /// The most digits in a member, or `None` if the members are endless.
    pub(crate) fn longest(&mut self, set: &Automaton) -> Result<Option<usize>> {
        let (depth, dead) = (set.tracks().len(), set.dead());
        let round = |states: Vec<State>| {
            (0..depth).fold(states, |states, layer| set.spread(&states, layer, None, &dead))
        };
        // Only zeros may lead from the start to the start: any other way back can be repeated.
        let (mut zeros, mut others) = (0, Vec::new());
        for layer in 0..depth {
            others = set.spread(&others, layer, None, &dead);
            others.extend(
                (1..set.radix()).flat_map(|it| set.spread(&[zeros], layer, Some(it), &dead)),
            );
            zeros = set.step(layer, zeros, 0);
        }
        for length in 0..=set.states() {
            if others.is_empty() {
                return Ok(Some(length));
            }
            self.meter.tick(40 * (others.len() * depth) as u64)?;
            others = round(others);
        }
        Ok(None)
    }
}
