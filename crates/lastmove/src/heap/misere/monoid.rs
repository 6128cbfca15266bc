//! A finite commutative monoid that heaps generate, with some of its elements marked as lost.
//!
//! Positions are ordered by their largest heap, then by their next, and so on, so every move leads
//! to an earlier one. Elements are numbered in the order of their first positions, and 0 is the
//! identity.

use std::panic::AssertUnwindSafe;

use hashbrown::HashMap;

use super::moves::MoveLists;
use crate::Result;
use crate::base::budget::{Budget, Meter};
use crate::search::Part;

const WHAT: &str = "the misère quotient";
const UNSEEN: u32 = u32::MAX;

pub(crate) type Element = u32;

/// Heaps, the largest first. Comparing two of these lists compares the positions.
pub(super) type Position = Vec<usize>;

#[derive(Debug)]
pub(super) struct Monoid {
    /// For each heap, its row in `products`. Heaps that are the same element share one.
    rows: Vec<u32>,
    /// For each row, the product of its heaps with each element.
    products: Vec<Vec<Element>>,
    /// For each element but the identity: its first position without the largest heap, and that heap.
    origins: Vec<(Element, u32)>,
    /// Whether the player to move loses the positions of each element.
    pub(super) lost: Vec<bool>,
    /// Holds its memory. Answers that read a monoid stay unwind-safe, since they never touch this.
    budget: AssertUnwindSafe<Budget>,
}

impl Clone for Monoid {
    fn clone(&self) -> Self {
        Self {
            rows: self.rows.clone(),
            products: self.products.clone(),
            origins: self.origins.clone(),
            lost: self.lost.clone(),
            budget: AssertUnwindSafe(self.budget.clone()),
        }
    }
}

impl Monoid {
    /// The monoid of no heaps. Whoever faces the empty position wins.
    pub(super) fn trivial(budget: &Budget) -> Self {
        let (rows, products, budget) = (Vec::new(), Vec::new(), AssertUnwindSafe(budget.scratch()));
        Self { rows, products, origins: vec![(0, 0)], lost: vec![false], budget }
    }

    /// What the heaps generate among `size` states, of which state 0 is the identity. `images` has
    /// each heap's state, and `times` multiplies a state by a heap. Gives each element's state too.
    fn generated(
        size: usize,
        images: impl Iterator<Item = u32>,
        times: impl Fn(u32, usize) -> u32,
        meter: &mut Meter,
    ) -> Result<(Self, Vec<u32>)> {
        let (mut monoid, scratch) = (Self::trivial(meter.budget()), meter.budget().scratch());
        scratch.hold(WHAT, 16 * size as u128)?;
        let (mut elements, mut states) = (vec![UNSEEN; size], vec![0]);
        let (mut rows, mut firsts) = (HashMap::new(), Vec::new());
        elements[0] = 0;
        for (heap, image) in images.enumerate() {
            meter.tick(20)?;
            monoid.rows.push(*rows.entry(image).or_insert_with(|| {
                firsts.push(heap);
                firsts.len() as u32 - 1
            }));
            let mut next = if elements[image as usize] == UNSEEN { 0 } else { usize::MAX };
            while let Some(&state) = states.get(next) {
                let product = times(state, heap);
                if elements[product as usize] == UNSEEN {
                    elements[product as usize] = states.len() as u32;
                    states.push(product);
                    monoid.origins.push((next as u32, heap as u32));
                }
                next += 1;
            }
        }
        monoid.budget.hold(WHAT, (4 * firsts.len() as u128 + 9) * states.len() as u128)?;
        for heap in firsts {
            meter.tick(8 * states.len() as u64)?;
            monoid
                .products
                .push(states.iter().map(|&it| elements[times(it, heap) as usize]).collect());
        }
        Ok((monoid, states))
    }

    pub(super) fn order(&self) -> usize {
        self.origins.len()
    }

    pub(super) fn heaps(&self) -> usize {
        self.rows.len()
    }

    #[inline]
    pub(super) fn times_heap(&self, element: Element, heap: usize) -> Element {
        self.products[self.rows[heap] as usize][element as usize]
    }

    #[inline]
    pub(super) fn times(&self, element: Element, other: Element) -> Element {
        self.first_heaps(other).fold(element, |product, heap| self.times_heap(product, heap))
    }

    /// The product with the heaps of `parts`, which may be 10^18 copies.
    pub(super) fn times_parts(&self, mut element: Element, parts: &[Part]) -> Element {
        for &Part { size, count } in parts {
            let (mut power, mut count) = (self.times_heap(0, size as usize), count);
            if count % 2 == 1 {
                element = self.times_heap(element, size as usize);
            }
            while count > 1 {
                (power, count) = (self.times(power, power), count / 2);
                if count % 2 == 1 {
                    element = self.times(element, power);
                }
            }
        }
        element
    }

    /// The product of `element` with every element.
    pub(super) fn multiples(&self, element: Element) -> Vec<Element> {
        let mut products = Vec::with_capacity(self.order());
        products.push(element);
        for &(rest, heap) in &self.origins[1..] {
            products.push(self.times_heap(products[rest as usize], heap as usize));
        }
        products
    }

    /// The heaps of the element's first position, the largest first.
    #[inline]
    pub(super) fn first_heaps(&self, mut element: Element) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let (rest, heap) = self.origins[element as usize];
            (std::mem::replace(&mut element, rest) != 0).then_some(heap as usize)
        })
    }

    pub(super) fn element_of(&self, heaps: &[usize]) -> Element {
        heaps.iter().fold(0, |element, &heap| self.times_heap(element, heap))
    }

    /// Makes the next heap this element.
    pub(super) fn push_heap(&mut self, element: Element) -> Result<()> {
        let row = self.products.iter().position(|row| row[0] == element);
        let row = row.unwrap_or(self.products.len());
        if row == self.products.len() {
            self.budget.hold(WHAT, 4 * self.order() as u128)?;
            self.products.push(self.multiples(element));
        }
        self.budget.push(WHAT, &mut self.rows, row as u32)
    }

    pub(super) fn truncate(&mut self, heaps: usize) {
        self.rows.truncate(heaps);
    }

    /// The finer monoid that also counts the copies of `heap`: exactly up to `most`, and then round
    /// in a cycle of `period`. Each element is lost if its first position is, going by the earlier
    /// elements that its moves lead to.
    pub(super) fn counting(
        &self,
        heap: usize,
        (most, period): (u32, u32),
        moves: &MoveLists,
        meter: &mut Meter,
    ) -> Result<Self> {
        let order = self.order() as u32;
        let times = |state: u32, by: usize| {
            let count = state / order + u32::from(by == heap);
            let count = if count > most { count - period } else { count };
            count * order + self.times_heap(state % order, by)
        };
        let images = (0..self.heaps()).map(|by| times(0, by));
        let size = self.order() * (most as usize + 1);
        let (mut finer, _) = Self::generated(size, images, times, meter)?;
        let mut heaps = Vec::new();
        for element in 1..finer.order() as u32 {
            heaps.clear();
            heaps.extend(finer.first_heaps(element));
            let (mut wins, mut tried) = (false, 0);
            for (index, &heap) in heaps.iter().enumerate() {
                if !wins && heaps.get(index + 1) != Some(&heap) {
                    let rest = finer.element_of(&heaps[..index]);
                    let rest = heaps[index + 1..].iter().fold(rest, |e, &h| finer.times_heap(e, h));
                    wins =
                        moves.of(heap).any(|to| finer.lost[finer.times_parts(rest, to) as usize]);
                    tried += moves.of(heap).len() + heaps.len();
                }
            }
            meter.tick(20 + 6 * tried as u64)?;
            finer.lost.push(!wins);
        }
        Ok(finer)
    }

    /// Merges the elements that no sum tells apart, by Moore's refinement of a partition.
    pub(super) fn reduced(&self, meter: &mut Meter) -> Result<Self> {
        let generators = self.generators();
        let mut classes: Vec<u32> = self.lost.iter().map(|&lost| lost.into()).collect();
        let (mut count, mut numbers) = (0, HashMap::new());
        let mut settled = 0;
        for &heap in generators.iter().cycle() {
            meter.tick(12 * self.order() as u64)?;
            numbers.clear();
            let row = &self.products[self.rows[heap] as usize];
            let split = classes.iter().zip(row).map(|(&class, &product)| {
                let fresh = numbers.len() as u32;
                *numbers.entry((class, classes[product as usize])).or_insert(fresh)
            });
            classes = split.collect();
            settled = if numbers.len() == count { settled + 1 } else { 0 };
            count = numbers.len();
            if settled == generators.len() {
                break;
            }
        }
        let mut members = vec![0; count.max(1)];
        (0..).zip(&classes).for_each(|(element, &class)| members[class as usize] = element);
        let times =
            |class: u32, heap| classes[self.times_heap(members[class as usize], heap) as usize];
        let images = (0..self.heaps()).map(|heap| times(0, heap));
        let (mut reduced, states) = Self::generated(members.len(), images, times, meter)?;
        reduced.lost = states.iter().map(|&it| self.lost[members[it as usize] as usize]).collect();
        Ok(reduced)
    }

    /// The heaps that are no product of smaller heaps, ascending.
    pub(super) fn generators(&self) -> Vec<usize> {
        let alone = self.origins[1..].iter().filter(|origin| origin.0 == 0);
        alone.map(|origin| origin.1 as usize).collect()
    }
}
