//! Minimal deterministic automata that read several numbers side by side.
//!
//! Each number has a track. A round reads one digit of each track in turn, and each track has its
//! own layer of states, so the size does not grow with the number of combinations of digits.
//! Rounds go from the most significant digit, and leading rounds of zeros never change the verdict.

use std::hash::Hash;
use std::rc::Rc;

use hashbrown::HashMap;

use crate::base::budget::Meter;
use crate::base::limits::proof::STATES;
use crate::{Error, Result};

pub(crate) type Track = u16;
pub(crate) type State = u32;

/// The start is state 0 of layer 0. Every state can be reached, and no two are equivalent.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Automaton {
    /// Ascending.
    tracks: Vec<Track>,
    radix: usize,
    /// For each track, state and digit, a state of the next layer. The last leads to the first.
    layers: Vec<Vec<State>>,
    /// For each state of layer 0.
    accepts: Vec<bool>,
}

/// Stands for a state that does not exist.
const NONE: State = State::MAX;

impl Automaton {
    /// True or false, whatever the numbers are.
    pub(crate) fn constant(radix: usize, truth: bool) -> Self {
        Self { tracks: Vec::new(), radix, layers: Vec::new(), accepts: vec![truth] }
    }

    /// The automaton of all that `step(state, layer, digit)` reaches from `start`.
    pub(crate) fn explore<S: Clone + Eq + Hash>(
        (tracks, radix): (Vec<Track>, usize),
        start: S,
        mut step: impl FnMut(&S, usize, usize) -> S,
        accepts: impl Fn(&S) -> bool,
        meter: &mut Meter,
    ) -> Result<Self> {
        let step = |state: &S, layer, digit| (step(state, layer, digit), 0);
        Self::explore_sized((tracks, radix), start, step, accepts, meter)
    }

    /// `step` also tells how many numbers the new state holds.
    fn explore_sized<S: Clone + Eq + Hash>(
        (tracks, radix): (Vec<Track>, usize),
        start: S,
        mut step: impl FnMut(&S, usize, usize) -> (S, usize),
        accepts: impl Fn(&S) -> bool,
        meter: &mut Meter,
    ) -> Result<Self> {
        assert!(tracks.is_sorted_by(|a, b| a < b), "tracks ascend");
        let depth = tracks.len();
        if depth == 0 {
            return Ok(Self::constant(radix, accepts(&start)));
        }
        meter.tick(1000 * depth as u64)?;
        let mut found = vec![Vec::new(); depth];
        let mut numbers = vec![HashMap::new(); depth];
        let mut layers = vec![Vec::new(); depth];
        numbers[0].insert(start.clone(), 0);
        found[0].push(start);
        let (mut states, mut bytes, room) = (0, 0, meter.budget().memory_left());
        while layers[0].len() < found[0].len() * radix {
            for (layer, steps) in layers.iter_mut().enumerate() {
                let next = (layer + 1) % depth;
                while let Some(state) = found[layer].get(steps.len() / radix).cloned() {
                    for digit in 0..radix {
                        let (to, size) = step(&state, layer, digit);
                        meter.tick(25 + 20 * size as u64)?;
                        steps.push(*numbers[next].entry(to).or_insert_with_key(|to| {
                            bytes += (4 * size_of::<S>() + 12 * radix + 4 * size) as u64;
                            found[next].push(to.clone());
                            found[next].len() as State - 1
                        }));
                    }
                    states += 1;
                    if states > STATES.value() {
                        return Err(Error::limit(STATES, "an automaton grew too large", ""));
                    } else if bytes > room {
                        meter.budget().check_memory("an automaton", bytes.into())?;
                    }
                }
            }
        }
        let accepts = found[0].iter().map(accepts).collect();
        drop((found, numbers));
        Self { tracks, radix, layers, accepts }.minimal(meter)
    }

    /// Moore's refinement. Each pass carries the classes of layer 0 back through one round.
    fn minimal(self, meter: &mut Meter) -> Result<Self> {
        let (depth, radix) = (self.layers.len(), self.radix);
        let mut classes = vec![Vec::new(); depth];
        classes[0] = self.accepts.iter().map(|&it| State::from(it != self.accepts[0])).collect();
        let mut rows = Vec::new();
        loop {
            let earlier = classes[0].clone();
            for (layer, steps) in self.layers.iter().enumerate().rev() {
                meter.tick(200 + 10 * steps.len() as u64)?;
                let next = &classes[(layer + 1) % depth];
                rows.clear();
                for (state, row) in steps.chunks(radix).enumerate() {
                    rows.push(if layer == 0 { earlier[state] } else { 0 });
                    rows.extend(row.iter().map(|&to| next[to as usize]));
                }
                let mut numbers = HashMap::with_capacity(steps.len() / radix);
                let class = |row| {
                    let unused = numbers.len() as State;
                    *numbers.entry(row).or_insert(unused)
                };
                classes[layer] = rows.chunks(radix + 1).map(class).collect();
            }
            if classes[0] == earlier {
                break;
            }
        }
        // Classes are numbered as they first occur, so each one's first state stands for it.
        let (mut layers, mut accepts) = (vec![Vec::new(); depth], Vec::new());
        for (layer, steps) in layers.iter_mut().enumerate() {
            let next = &classes[(layer + 1) % depth];
            for (state, row) in self.layers[layer].chunks(radix).enumerate() {
                if classes[layer][state] as usize * radix == steps.len() {
                    steps.extend(row.iter().map(|&to| next[to as usize]));
                    accepts.extend((layer == 0).then(|| self.accepts[state]));
                }
            }
        }
        Ok(Self { layers, accepts, ..self })
    }

    pub(crate) fn tracks(&self) -> &[Track] {
        &self.tracks
    }

    pub(crate) fn radix(&self) -> usize {
        self.radix
    }

    /// The states between rounds.
    pub(crate) fn states(&self) -> usize {
        self.accepts.len()
    }

    /// The states before the digit of one track.
    pub(crate) fn width(&self, layer: usize) -> usize {
        self.layers[layer].len() / self.radix
    }

    #[inline]
    pub(crate) fn step(&self, layer: usize, state: State, digit: usize) -> State {
        self.layers[layer][state as usize * self.radix + digit]
    }

    pub(crate) fn accepts(&self, state: State) -> bool {
        self.accepts[state as usize]
    }

    pub(crate) fn is_empty(&self) -> bool {
        !self.accepts.contains(&true)
    }

    /// The rule about leading zeros, which a guessed automaton may break.
    pub(super) fn ignores_padding(&self) -> bool {
        (0..self.layers.len()).fold(0, |state, layer| self.step(layer, state, 0)) == 0
    }

    /// In each layer, the state that accepts nothing, or else a number that is no state.
    pub(crate) fn dead(&self) -> Vec<State> {
        let path = |start: State| {
            let (mut path, mut state) = (Vec::new(), start);
            for steps in &self.layers {
                let row = &steps[state as usize * self.radix..][..self.radix];
                row.iter().all(|&to| to == row[0]).then(|| path.push(state))?;
                state = row[0];
            }
            (state == start && !path.is_empty()).then_some(path)
        };
        let rejecting = (0..self.states() as State).filter(|&state| !self.accepts(state));
        rejecting.filter_map(path).next().unwrap_or_else(|| vec![NONE; self.layers.len().max(1)])
    }

    /// The same set on other tracks, which have to be in the same order.
    pub(crate) fn renamed(&self, name: impl Fn(Track) -> Track) -> Self {
        let tracks: Vec<_> = self.tracks.iter().map(|&track| name(track)).collect();
        assert!(tracks.is_sorted_by(|a, b| a < b), "tracks ascend");
        Self { tracks, ..self.clone() }
    }

    /// Runs both, on the tracks of either, and joins their verdicts.
    pub(super) fn product(
        &self,
        other: &Self,
        join: fn(bool, bool) -> bool,
        meter: &mut Meter,
    ) -> Result<Self> {
        let mut tracks = [&self.tracks[..], &other.tracks].concat();
        tracks.sort_unstable();
        tracks.dedup();
        // For each side and track: the layer that reads it, and the state that then settles all.
        let fatal =
            [!join(false, false) && !join(false, true), !join(false, false) && !join(true, false)];
        let plans = [(self, fatal[0]), (other, fatal[1])].map(|(side, is_fatal)| {
            let dead = side.dead();
            let plan = |track| {
                let layer = side.tracks.binary_search(track).ok()?;
                Some((layer, if is_fatal { dead[(layer + 1) % dead.len()] } else { NONE }))
            };
            tracks.iter().map(plan).collect::<Vec<_>>()
        });
        let step = |pair: &[State; 2], at: usize, digit| {
            let mut pair = *pair;
            for (which, side) in [self, other].into_iter().enumerate() {
                if let Some((layer, fatal)) = plans[which][at]
                    && pair[0] != NONE
                {
                    pair[which] = side.step(layer, pair[which], digit);
                    if pair[which] == fatal {
                        return [NONE; 2];
                    }
                }
            }
            pair
        };
        let accepts = |&[a, b]: &[State; 2]| a != NONE && join(self.accepts(a), other.accepts(b));
        Self::explore((tracks, self.radix), [0; 2], step, accepts, meter)
    }

    /// "There are numbers for the hidden tracks", by the subset construction.
    pub(super) fn project(&self, hides: impl Fn(Track) -> bool, meter: &mut Meter) -> Result<Self> {
        let depth = self.tracks.len();
        let kept: Vec<_> = (0..depth).filter(|&layer| !hides(self.tracks[layer])).collect();
        if kept.len() == depth {
            return Ok(self.clone());
        } else if kept.is_empty() {
            return Ok(Self::constant(self.radix, !self.is_empty()));
        }
        let dead = self.dead();
        // A hidden number may be the longest, so it can begin while the others are still zeros.
        let zeros = |layer| kept.contains(&layer).then_some(0);
        let start: Rc<[State]> = self.closure(&dead, zeros, meter)?.into();
        let step = |set: &Rc<[State]>, at: usize, digit| {
            let first = if at == 0 { 0 } else { kept[at] };
            let (mut set, mut size) = (set.to_vec(), 2);
            for layer in first..kept.get(at + 1).copied().unwrap_or(depth) {
                size += set.len();
                set = self.spread(&set, layer, (layer == kept[at]).then_some(digit), &dead);
            }
            (set.into(), size)
        };
        let accepts = |set: &Rc<[State]>| set.iter().any(|&state| self.accepts(state));
        let tracks = kept.iter().map(|&layer| self.tracks[layer]).collect();
        Self::explore_sized((tracks, self.radix), start, step, accepts, meter)
    }

    /// The live states that one digit, or any if there is none, leads to. They ascend.
    pub(super) fn spread(
        &self,
        set: &[State],
        layer: usize,
        digit: Option<usize>,
        dead: &[State],
    ) -> Vec<State> {
        let digits = digit.map_or(0..self.radix, |digit| digit..digit + 1);
        let dead = dead[(layer + 1) % dead.len()];
        let mut next = Vec::with_capacity(set.len() * digits.len());
        for &state in set {
            let row = digits.clone().map(|digit| self.step(layer, state, digit));
            next.extend(row.filter(|&to| to != dead));
        }
        next.sort_unstable();
        next.dedup();
        next
    }

    /// The live states after any number of rounds in which each layer reads 0, or anything.
    pub(super) fn closure(
        &self,
        dead: &[State],
        zeros: impl Fn(usize) -> Option<usize>,
        meter: &mut Meter,
    ) -> Result<Vec<State>> {
        let mut set = vec![0];
        loop {
            meter.tick(40 * (set.len() * self.layers.len()) as u64)?;
            let round = |set: Vec<_>, layer| self.spread(&set, layer, zeros(layer), dead);
            // A round of zeros keeps the start, so the sets only grow.
            let next = (0..self.layers.len()).fold(set.clone(), round);
            if next == set {
                return Ok(set);
            }
            set = next;
        }
    }
}
