//! The game as its rules tell it: people in seats, and a finger that moves from one to the next.

use crate::josephus::{Count, Holder, Josephus, JosephusBuilder, Round, Steps};

#[derive(Clone, Debug)]
pub(super) enum Rule {
    Open,
    Step(i64),
    Steps(Vec<i64>),
    Naturals,
    Primes,
    Composites,
    Own { numbers: Vec<i64>, first: Option<i64> },
    Counter(Vec<i64>),
    Across,
    Zigzag { keep_first: bool },
}

#[derive(Clone, Debug)]
pub(super) struct Game {
    pub(super) people: usize,
    pub(super) rule: Rule,
    /// How many seats come before the start seat or the first out.
    pub(super) start: usize,
    pub(super) first_out: bool,
    pub(super) reverse: bool,
    pub(super) flip_every: Option<usize>,
    pub(super) zero_based: bool,
}

impl Game {
    pub(super) fn new(people: usize, rule: Rule) -> Self {
        Self {
            people,
            rule,
            start: 0,
            first_out: false,
            reverse: false,
            flip_every: None,
            zero_based: false,
        }
    }

    pub(super) fn seat(&self, index: usize) -> u64 {
        index as u64 + u64::from(!self.zero_based)
    }

    pub(super) fn builder(&self) -> JosephusBuilder {
        let mut builder =
            Josephus::builder(self.people).reverse(self.reverse).zero_based(self.zero_based);
        if self.first_out {
            builder = builder.first_out(self.seat(self.start));
        } else if self.start > 0 {
            builder = builder.start(self.seat(self.start));
        }
        if let Some(every) = self.flip_every {
            builder = builder.flip_every(every);
        }
        match self.rule.clone() {
            Rule::Open => builder,
            Rule::Step(step) => builder.step(step),
            Rule::Steps(lengths) => builder.steps(Steps::list(lengths)),
            Rule::Naturals => builder.steps(Steps::Naturals),
            Rule::Primes => builder.steps(Steps::Primes),
            Rule::Composites => builder.steps(Steps::Composites),
            Rule::Own { numbers, first: Some(step) } => builder.own(numbers).step(step),
            Rule::Own { numbers, first: None } => builder.own(numbers),
            Rule::Counter(numbers) => builder.own(numbers).holder(Holder::Counter),
            Rule::Across => builder.across(true),
            Rule::Zigzag { keep_first } => builder.zigzag(true).keep_first(keep_first),
        }
    }

    pub(super) fn order(&self) -> Vec<u64> {
        self.rounds().iter().map(|round| round.leaver).collect()
    }

    pub(super) fn rounds(&self) -> Vec<Round> {
        if let Rule::Zigzag { keep_first } = self.rule {
            return self.sweeps(keep_first.into());
        }
        let mut seated = vec![true; self.people];
        let mut rounds = Vec::new();
        let is_prime = |n: &i64| (2..*n).take_while(|d| d * d <= *n).all(|d| n % d != 0);
        let (mut primes, mut composites) = ((2..).filter(is_prime), (2..).filter(|n| !is_prime(n)));
        // The last leaver, or in `across` the last to act.
        let mut last = self.start;
        for gone in 0..self.people {
            let left = self.people - gone;
            let neighbour = |mut at: usize, reverse: bool| loop {
                at = (at + if reverse { self.people - 1 } else { 1 }) % self.people;
                if seated[at] {
                    return at;
                }
            };
            let (count, leaver) = if left == 1 {
                (None, neighbour(last, false))
            } else if gone == 0 && self.first_out {
                (None, self.start)
            } else {
                let way =
                    self.reverse != self.flip_every.is_some_and(|every| gone / every % 2 == 1);
                let counter = |way| if gone == 0 { self.start } else { neighbour(last, way) };
                let counts = gone - usize::from(self.first_out);
                let length = match &self.rule {
                    Rule::Step(step) => *step,
                    Rule::Steps(lengths) => lengths[counts % lengths.len()],
                    Rule::Naturals => counts as i64 + 1,
                    Rule::Primes => primes.next().unwrap(),
                    Rule::Composites => composites.next().unwrap(),
                    Rule::Own { first, .. } if gone == 0 => first.unwrap(),
                    Rule::Own { numbers, .. } => numbers[last],
                    Rule::Counter(numbers) => numbers[counter(way)],
                    Rule::Across => left as i64 / 2 + 1,
                    Rule::Open | Rule::Zigzag { .. } => unreachable!(),
                };
                let reverse = way != (length < 0);
                let counter = counter(reverse);
                // Whole laps change nothing, and would take for ever with the longest lengths.
                let moves = (length.unsigned_abs() - 1) % (3 * left as u64);
                let leaver = (0..moves).fold(counter, |at, _| neighbour(at, reverse));
                last = if let Rule::Across = self.rule { counter } else { leaver };
                let length = length.unsigned_abs().into();
                (Some(Count { counter: self.seat(counter), length, reverse }), leaver)
            };
            seated[leaver] = false;
            let (turn, remaining) = (gone as u64 + 1, left as u64 - 1);
            rounds.push(Round { turn, count, leaver: self.seat(leaver), remaining });
        }
        rounds
    }

    fn sweeps(&self, first: usize) -> Vec<Round> {
        let mut row: Vec<u64> = (0..self.people).map(|index| self.seat(index)).collect();
        let (mut reverse, mut turns) = (self.reverse, Vec::new());
        if reverse {
            row.reverse();
        }
        while row.len() > 1 {
            for place in (first..row.len()).step_by(2) {
                let (counter, length) = (row[place.saturating_sub(1)], (place.min(1) + 1).into());
                turns.push((Some(Count { counter, length, reverse }), row[place]));
            }
            row = row.into_iter().skip(1 - first).step_by(2).rev().collect();
            reverse = !reverse;
        }
        turns.push((None, row[0]));
        let round = |(turn, (count, leaver))| Round {
            turn,
            count,
            leaver,
            remaining: self.people as u64 - turn,
        };
        (1..).zip(turns).map(round).collect()
    }
}
