//! A finished quotient: its presentation, and who wins a sum.

use std::sync::Arc;

use hashbrown::HashMap;

use super::monoid::{Element, Monoid};
use crate::Int;
use crate::base::basis::Basis;
use crate::heap::period::least::Period;
use crate::search::Part;

/// The misère quotient of a game's heaps up to some size, or of all its heaps.
///
/// Each heap is an element of a commutative monoid, and a sum is the product of its heaps. Elements
/// are written as words in the generators, such as `1`, `a` and `ab^2`.
///
/// ```
/// let kayles = lastmove::Heap::builder("kayles").misere(true).build()?.quotient()?;
/// assert_eq!((kayles.order(), kayles.period()), (40, Some(12)));
/// assert_eq!(kayles.element(3).as_deref(), Some("ab"));
/// # Ok::<(), lastmove::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Quotient {
    pub(super) monoid: Arc<Monoid>,
    pub(crate) period: Option<Period>,
}

impl Quotient {
    /// How many elements it has.
    pub fn order(&self) -> usize {
        self.monoid.order()
    }

    /// [`Proved`](Basis::Proved) if it holds for every heap, else [`Computed`](Basis::Computed).
    pub fn basis(&self) -> Basis {
        if self.period.is_some() { Basis::Proved } else { Basis::Computed }
    }

    /// The last heap that was worked out from its moves.
    pub fn checked_to(&self) -> u64 {
        self.monoid.heaps() as u64 - 1
    }

    /// The least period of the heaps' elements, if it is proved.
    pub fn period(&self) -> Option<u64> {
        self.period.map(|it| it.period as u64)
    }

    /// The least preperiod for that period.
    pub fn preperiod(&self) -> Option<u64> {
        self.period.map(|it| it.preperiod as u64)
    }

    /// The generators' names, each with the first heap that is this element.
    pub fn generators(&self) -> Vec<(String, u64)> {
        let heaps = self.monoid.generators().into_iter().enumerate();
        heaps.map(|(index, heap)| (letter(index), heap as u64)).collect()
    }

    /// Equations such as `b^3 = b`, from which all others follow. Replacing left sides by right
    /// sides turns any word into the name of its element.
    pub fn relations(&self) -> Vec<String> {
        let (monoid, generators) = (&self.monoid, self.monoid.generators());
        let is_name = |heaps: &[usize]| {
            monoid.first_heaps(monoid.element_of(heaps)).eq(heaps.iter().copied())
        };
        let mut relations = Vec::new();
        for &heap in &generators {
            for rest in 0..self.order() as Element {
                let word: Vec<_> = [heap].into_iter().chain(monoid.first_heaps(rest)).collect();
                if word.get(1).is_some_and(|&next| next > heap) {
                    break;
                }
                let shorter = |index: usize| [&word[..index], &word[index + 1..]].concat();
                if !is_name(&word) && (0..word.len()).all(|index| is_name(&shorter(index))) {
                    let name = self.name(monoid.element_of(&word), &generators);
                    relations.push(format!("{} = {name}", written(&word, &generators)));
                }
            }
        }
        relations
    }

    /// The elements on which the player to move loses.
    pub fn losing(&self) -> Vec<String> {
        let (all, generators) = (0..self.order() as Element, self.monoid.generators());
        all.filter(|&it| self.is_lost(it)).map(|it| self.name(it, &generators)).collect()
    }

    /// The element of a heap, or `None` if the quotient does not cover it.
    pub fn element(&self, heap: impl Into<Int>) -> Option<String> {
        let heap = heap.into();
        let is_covered = heap >= 0 && (self.period.is_some() || heap <= self.checked_to());
        is_covered.then(|| self.name_of_sum(&[heap]))
    }

    pub(crate) fn name_of_sum(&self, heaps: &[Int]) -> String {
        self.name(self.product(heaps), &self.monoid.generators())
    }

    /// The element of a sum of heaps that it covers.
    fn product(&self, heaps: &[Int]) -> Element {
        heaps.iter().fold(0, |product, heap| self.monoid.times_heap(product, self.place(heap)))
    }

    /// Whether the first player wins a sum of heaps that it covers.
    pub(crate) fn wins(&self, heaps: &[Int]) -> bool {
        !self.is_lost(self.product(heaps))
    }

    fn is_lost(&self, element: Element) -> bool {
        self.monoid.lost[element as usize]
    }

    /// Whether the sum of an element and these heaps is lost.
    pub(crate) fn is_lost_with(&self, element: Element, parts: &[Part]) -> bool {
        self.is_lost(parts.iter().fold(element, |product, &Part { size, count }| {
            let size = self.period.map_or(size, |period| period.reduce_small(size));
            self.monoid.times_parts(product, &[Part { size, count }])
        }))
    }

    /// For each heap of a sum, the element of all the other heaps.
    pub(crate) fn others<'a>(&self, heaps: &'a [Int]) -> HashMap<&'a Int, Element> {
        let (monoid, mut before) = (&self.monoid, vec![0]);
        for heap in heaps {
            before.push(monoid.times_heap(before[before.len() - 1], self.place(heap)));
        }
        let (mut others, mut after) = (HashMap::new(), 0);
        for (index, heap) in heaps.iter().enumerate().rev() {
            others.entry(heap).or_insert_with(|| monoid.times(before[index], after));
            after = monoid.times_heap(after, self.place(heap));
        }
        others
    }

    /// The heap that stands for this one in the monoid.
    fn place(&self, heap: &Int) -> usize {
        let worked_out = || heap.to_u64().expect("the quotient covers the heap") as usize;
        self.period.map_or_else(worked_out, |period| period.reduce(heap))
    }

    fn name(&self, element: Element, generators: &[usize]) -> String {
        written(&Vec::from_iter(self.monoid.first_heaps(element)), generators)
    }
}

/// A product of generators, which come as their heaps with the largest first.
fn written(heaps: &[usize], generators: &[usize]) -> String {
    let power = |equal: &[usize]| {
        let letter = letter(generators.partition_point(|&heap| heap < equal[0]));
        if equal.len() == 1 { letter } else { format!("{letter}^{}", equal.len()) }
    };
    if heaps.is_empty() {
        "1".into()
    } else {
        heaps.chunk_by(|a, b| a == b).rev().map(power).collect()
    }
}

/// a to z, and then a1 to z1 and so on.
fn letter(index: usize) -> String {
    let (letter, round) = (char::from(b'a' + (index % 26) as u8), index / 26);
    if round == 0 { letter.into() } else { format!("{letter}{round}") }
}
