//! Small tuples as words of a fixed length, with the digits of their numbers interleaved.

use crate::Result;
use crate::base::budget::Meter;
use crate::proof::trusted::{Automaton, Numeration, State};

/// Writes tuples whose numbers have at most a given number of digits.
pub(crate) struct Speller {
    /// The greatest first.
    weights: Vec<u32>,
    word: Vec<u8>,
}

impl Speller {
    pub(crate) fn new(numeration: Numeration, length: usize) -> Self {
        let weights = numeration.small_weights().into_iter().take(length).rev().collect();
        Self { weights, word: Vec::new() }
    }

    pub(crate) fn spell(&mut self, numbers: &[u32]) -> &[u8] {
        self.word.resize(self.weights.len() * numbers.len(), 0);
        for (part, &(mut rest)) in numbers.iter().enumerate() {
            for (round, &weight) in self.word.chunks_exact_mut(numbers.len()).zip(&self.weights) {
                // Most tables are binary, and division is slow.
                let digit =
                    if rest / 2 < weight { u32::from(rest >= weight) } else { rest / weight };
                round[part] = digit as u8;
                rest -= digit * weight;
            }
        }
        &self.word
    }

    /// The last word that it wrote.
    pub(crate) fn word(&self) -> &[u8] {
        &self.word
    }

    pub(crate) fn is_in(&mut self, set: &Automaton, numbers: &[u32]) -> bool {
        let layers = (0..numbers.len()).cycle();
        let step = |state, (layer, &digit): (_, &u8)| set.step(layer, state, digit.into());
        set.accepts(layers.zip(self.spell(numbers)).fold(0, step))
    }
}

/// A set of words of one length.
pub(crate) struct Trie {
    pub(crate) radix: usize,
    /// For each node and digit, a later node or 0. The root is node 0.
    pub(crate) children: Vec<u32>,
}

impl Trie {
    pub(crate) fn new(radix: usize) -> Self {
        Self { radix, children: vec![0; radix] }
    }

    pub(crate) fn insert(&mut self, word: &[u8], meter: &mut Meter) -> Result<()> {
        let mut node = 0;
        for &digit in word {
            let slot = node * self.radix + usize::from(digit);
            if self.children[slot] == 0 {
                self.children[slot] = (self.children.len() / self.radix) as u32;
                (0..self.radix)
                    .try_for_each(|_| meter.budget().push("a table", &mut self.children, 0))?;
            }
            node = self.children[slot] as usize;
        }
        meter.tick(10 * word.len() as u64)
    }
}

/// The members of a set whose numbers have at most some number of digits.
pub(crate) struct Members<'a> {
    set: &'a Automaton,
    /// Before each digit and at the end, how many accepted words go on from each state.
    counts: Vec<Vec<u64>>,
}

impl<'a> Members<'a> {
    pub(crate) fn new(set: &'a Automaton, length: usize, meter: &mut Meter) -> Result<Self> {
        let states = |layer| 0..set.width(layer) as State;
        let mut counts = vec![Vec::from_iter(states(0).map(|it| u64::from(set.accepts(it))))];
        for layer in (0..length).flat_map(|_| (0..set.tracks().len()).rev()) {
            meter.tick(10 * (set.width(layer) * set.radix()) as u64)?;
            let later = &counts[counts.len() - 1];
            let count = |state| {
                let each =
                    (0..set.radix()).map(|digit| later[set.step(layer, state, digit) as usize]);
                each.fold(0, u64::saturating_add)
            };
            counts.push(states(layer).map(count).collect());
        }
        counts.reverse();
        Ok(Self { set, counts })
    }

    pub(crate) fn len(&self) -> u64 {
        self.counts[0][0]
    }

    /// Their numbers, row after row. Rows with fewer digits come first.
    pub(crate) fn list(&self, numeration: Numeration, meter: &mut Meter) -> Result<Vec<u32>> {
        let arity = self.set.tracks().len();
        let len = self.len().saturating_mul(arity as u64);
        meter.tick(len.saturating_mul(20))?;
        let mut rows = meter.budget().allocate("a table", len)?;
        let weights = Speller::new(numeration, (self.counts.len() - 1) / arity).weights;
        self.descend((0, 0), &weights, &mut vec![0; arity], &mut rows);
        Ok(rows)
    }

    fn descend(
        &self,
        (at, state): (usize, State),
        weights: &[u32],
        row: &mut [u32],
        rows: &mut Vec<u32>,
    ) {
        if self.counts[at][state as usize] == 0 {
            return;
        }
        let Some(weight) = weights.get(at / row.len()) else { return rows.extend_from_slice(row) };
        let layer = at % row.len();
        let before = row[layer];
        for digit in 0..self.set.radix() {
            row[layer] = before.saturating_add(weight.saturating_mul(digit as u32));
            self.descend((at + 1, self.set.step(layer, state, digit)), weights, row, rows);
        }
        row[layer] = before;
    }
}
