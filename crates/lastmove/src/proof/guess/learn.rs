//! Reads an automaton off a table, by merging the prefixes that no suffix in it tells apart
//! (Trakhtenbrot and Barzdin, "Finite Automata: Behavior and Synthesis").
//!
//! Equal subtrees of the trie of lost positions get one number. A prefix is then known by its
//! subtree for each length of suffix, so the cost is linear in the trie.

use std::rc::Rc;

use hashbrown::HashMap;

use super::table::Table;
use super::words::{Speller, Trie};
use crate::Result;
use crate::base::budget::Meter;
use crate::proof::trusted::{Automaton, Numeration, before};

/// The subtrees with no word, and with only the empty word.
const EMPTY: u32 = 0;
const LEAF: u32 = 1;

/// A prefix's subtree for suffixes of 0, 1, 2, … digits.
type Futures = Rc<[u32]>;

/// An automaton that agrees with the whole table, if the table is long enough to show one.
pub(crate) fn learn(
    table: &Table,
    numeration: Numeration,
    meter: &mut Meter,
) -> Result<Option<Automaton>> {
    let (arity, radix, weights) = (table.arity, numeration.radix(), numeration.small_weights());
    let length = weights.partition_point(|&weight| weight <= table.side) - 1;
    let (mut speller, mut trie) = (Speller::new(numeration, length), Trie::new(radix));
    meter.tick(2 * table.lost.len() as u64)?;
    for row in table.lost_rows().filter(|row| row.iter().all(|&it| it < weights[length])) {
        trie.insert(speller.spell(row), meter)?;
    }
    let (children, root) = shared(trie, meter)?;
    let child = |node: u32, digit: usize| children[node as usize * radix + digit];
    let after_zeros = |&node: &u32| Some((0..arity).fold(node, |node, _| child(node, 0)));
    let mut start: Vec<_> =
        std::iter::successors(Some(root), after_zeros).take(length + 1).collect();
    start.reverse();

    let (start, dead): (Futures, Futures) = (start.into(), vec![EMPTY; length + 1].into());
    let mut known = HashMap::new();
    for futures in [&start, &dead] {
        remember(&mut known, futures);
    }
    let mut is_too_short = false;
    let step = |futures: &Futures, layer: usize, digit: usize| {
        let futures = &futures[usize::from(layer == 0)..];
        let next: Futures = futures.iter().map(|&node| child(node, digit)).collect();
        if layer + 1 < arity {
            return next;
        } else if let Some(same) = known.get(&*next) {
            return same.clone();
        }
        // The prefixes that follow a new state have to be told apart by at least one digit.
        is_too_short |= next.len() < 3;
        if is_too_short {
            return dead.clone();
        }
        remember(&mut known, &next);
        next
    };
    let shape = ((0..arity).map(before).collect(), radix);
    let guess = Automaton::explore(shape, start, step, |futures| futures[0] == LEAF, meter)?;
    if is_too_short {
        return Ok(None);
    }
    let mut speller = Speller::new(numeration, length + 1);
    for (row, lost) in table.lost_rows().map(|row| (row, true)).chain(table.rows()) {
        meter.tick(8 * (arity * length) as u64)?;
        if speller.is_in(&guess, row) != lost {
            return Ok(None);
        }
    }
    Ok(Some(guess))
}

fn remember(known: &mut HashMap<Vec<u32>, Futures>, futures: &Futures) {
    for len in 1..=futures.len() {
        known.entry(futures[..len].to_vec()).or_insert_with(|| futures.clone());
    }
}

/// The children of each distinct subtree, and the number of the whole tree.
fn shared(trie: Trie, meter: &mut Meter) -> Result<(Vec<u32>, u32)> {
    meter.tick(15 * trie.children.len() as u64)?;
    let mut children = vec![EMPTY; 2 * trie.radix];
    let mut numbers: HashMap<_, _> = HashMap::from_iter([(vec![EMPTY; trie.radix], LEAF)]);
    // No node has the root for a child, so until its turn the root's number stands for no child.
    let mut number_of = vec![EMPTY; trie.children.len() / trie.radix];
    let mut row = Vec::new();
    for (node, own) in trie.children.chunks(trie.radix).enumerate().rev() {
        row.clear();
        row.extend(own.iter().map(|&child| number_of[child as usize]));
        number_of[node] = *numbers.entry_ref(&row[..]).or_insert_with(|| {
            children.extend(&row);
            (children.len() / trie.radix - 1) as u32
        });
    }
    Ok((children, if number_of.len() == 1 { EMPTY } else { number_of[0] }))
}
