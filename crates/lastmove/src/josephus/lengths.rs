//! The lengths of counts. A negative length runs its count the other way.

use dashu_int::ops::UnsignedAbs;
use primal_sieve::Primes;

use crate::Int;

/// A length other than 0.
#[derive(Clone, Debug)]
pub(super) enum Length {
    Word(i64),
    Big(Int),
}

impl Length {
    #[inline]
    pub(super) fn of(length: &Int) -> Self {
        length.to_i64().map_or_else(|| Self::Big(length.clone()), Self::Word)
    }

    #[inline]
    pub(super) fn is_negative(&self) -> bool {
        match self {
            Self::Word(length) => *length < 0,
            Self::Big(length) => *length < 0,
        }
    }

    /// How far from the person who says 1 the count ends, in a circle of `people`.
    #[inline]
    pub(super) fn reach(&self, people: u32) -> u32 {
        match self {
            Self::Word(length) => match (length.unsigned_abs() - 1, u64::from(people)) {
                (skip, people) if skip < people => skip as u32,
                (skip, people) => (skip % people) as u32,
            },
            Self::Big(length) => ((&length.0).unsigned_abs() - 1_u8) % people,
        }
    }

    pub(super) fn size(&self) -> Int {
        match self {
            Self::Word(length) => length.unsigned_abs().into(),
            Self::Big(length) => Int::from_unsigned((&length.0).unsigned_abs()),
        }
    }
}

/// One number per seat, in a third of the memory when all fit a word.
#[derive(Clone, Debug)]
pub(super) enum Lengths {
    Words(Vec<i64>),
    Big(Vec<Int>),
}

impl Lengths {
    pub(super) fn new(mut numbers: impl Iterator<Item = Int>) -> Self {
        let mut words = Vec::new();
        while let Some(number) = numbers.next() {
            let Some(word) = number.to_i64() else {
                let earlier = words.into_iter().map(Int::from);
                return Self::Big(earlier.chain([number]).chain(numbers).collect());
            };
            words.push(word);
        }
        Self::Words(words)
    }

    pub(super) fn len(&self) -> usize {
        match self {
            Self::Words(words) => words.len(),
            Self::Big(numbers) => numbers.len(),
        }
    }

    pub(super) fn number(&self, index: usize) -> Int {
        match self {
            Self::Words(words) => words[index].into(),
            Self::Big(numbers) => numbers[index].clone(),
        }
    }

    #[inline]
    pub(super) fn length(&self, index: usize) -> Length {
        match self {
            Self::Words(words) => Length::Word(words[index]),
            Self::Big(numbers) => Length::of(&numbers[index]),
        }
    }

    /// The first index whose number is 0, or negative where that is not allowed.
    pub(super) fn first_fault(&self, allow_negative: bool) -> Option<usize> {
        match self {
            Self::Words(words) => words.iter().position(|&n| n == 0 || n < 0 && !allow_negative),
            Self::Big(numbers) => numbers.iter().position(|n| *n == 0 || *n < 0 && !allow_negative),
        }
    }
}

/// The primes or the composite numbers, in order.
pub(super) struct Sieve {
    primes: Primes,
    prime: usize,
    composite: usize,
}

impl Sieve {
    pub(super) fn new() -> Self {
        Self { primes: Primes::all(), prime: 1, composite: 0 }
    }

    pub(super) fn next_prime(&mut self) -> i64 {
        self.prime = self.primes.next().expect("the limit on people keeps primes below 2^32");
        self.prime as i64
    }

    pub(super) fn next_composite(&mut self) -> i64 {
        self.composite += 1;
        while self.composite == self.prime {
            self.next_prime();
            self.composite += 1;
        }
        self.composite as i64
    }
}
