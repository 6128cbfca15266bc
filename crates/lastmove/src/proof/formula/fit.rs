//! Covers the lost positions with `and`s of simple tests that no other position passes.
//!
//! Each test is a set of bits over a sample of the table, and a beam search picks one `and` at a
//! time. Positions that the result gets wrong join the sample for the next try.

use hashbrown::{HashMap, HashSet};

use super::condition::{Condition, Literal, Test};
use super::terms::{Shape, Vocabulary};
use crate::Result;
use crate::base::budget::Meter;

const TRIES: usize = 6;
const BEAM: usize = 8;
const DEPTH: usize = 6;

/// A table of positions, the small ones first.
pub(crate) struct Evidence<'a> {
    pub(crate) lost: &'a [bool],
    /// The value of a term, by its place in the vocabulary, in a row.
    pub(crate) value: &'a mut dyn FnMut(usize, usize) -> i64,
    /// Only the rows before this are learned from. The rest have to agree unaided.
    pub(crate) taught: usize,
}

type Clause = Vec<Literal>;
type Bits = Vec<u64>;

/// A condition of at most `longest` characters that is true exactly in the lost rows.
pub(crate) fn fit(
    vocabulary: &Vocabulary,
    Evidence { lost, value, taught }: Evidence<'_>,
    longest: usize,
    meter: &mut Meter,
) -> Result<Option<Condition>> {
    let mut rows = Vec::from_iter(0..taught.min(300));
    for (outcome, count) in [(true, 250), (false, 450)] {
        rows.extend(scattered(taught).filter(|&row| lost[row] == outcome).take(count));
    }
    for _ in 0..TRIES {
        rows.sort_unstable_by_key(|&row| (!lost[row], row));
        rows.dedup();
        meter.tick(60 * (rows.len() * vocabulary.terms.len()) as u64)?;
        let column = |term| rows.iter().map(|&row| value(term, row)).collect();
        let columns = (0..vocabulary.terms.len()).map(column).collect();
        let sample = Sample::new(
            vocabulary,
            columns,
            (rows.partition_point(|&row| lost[row]), rows.len()),
            meter,
        )?;
        let Some(clauses) = sample.cover(longest, meter)? else { break };
        let mut wrong = Vec::new();
        for row in scattered(lost.len()) {
            meter.tick(60 * clauses.len() as u64)?;
            let holds = |clause: &Clause| clause.iter().all(|it| it.holds(value(it.term, row)));
            if clauses.iter().any(holds) != lost[row] {
                wrong.push(row);
                if wrong.len() == 150 {
                    break;
                }
            }
        }
        if wrong.is_empty() {
            let condition = Condition::new(&clauses, &vocabulary.terms);
            return Ok(Some(condition).filter(|it| it.text.len() <= longest));
        }
        wrong.retain(|&row| row < taught);
        if wrong.is_empty() {
            break;
        }
        rows.extend(wrong);
    }
    Ok(None)
}

/// Each number below `len` once, in an order with no pattern that a game would share.
pub(super) fn scattered(len: usize) -> impl Iterator<Item = usize> {
    let bits = len.next_power_of_two().trailing_zeros();
    let mask = (1_u64 << bits) - 1;
    let mix =
        move |it: u64| (it ^ (it >> (bits / 2 + 1))).wrapping_mul(0x9e37_79b9_7f4a_7c15) & mask;
    (0..=mask).map(move |it| mix(mix(mix(it))) as usize).filter(move |&it| it < len)
}

struct Atom {
    literal: Literal,
    cost: u32,
    bits: Bits,
}

/// Rows of which the lost ones come first.
struct Sample<'a> {
    vocabulary: &'a Vocabulary,
    columns: Vec<Vec<i64>>,
    /// The cheapest first.
    atoms: Vec<Atom>,
    lost: Bits,
    others: Bits,
}

fn bits(len: usize, has: impl Fn(usize) -> bool) -> Bits {
    let mut bits = vec![0; len.div_ceil(64)];
    (0..len).for_each(|at| bits[at / 64] |= u64::from(has(at)) << (at % 64));
    bits
}

fn has(bits: &[u64], at: usize) -> bool {
    bits[at / 64] >> (at % 64) & 1 == 1
}

fn both(a: &[u64], b: &[u64]) -> Bits {
    a.iter().zip(b).map(|(a, b)| a & b).collect()
}

fn without(a: &[u64], b: &[u64]) -> Bits {
    a.iter().zip(b).map(|(a, b)| a & !b).collect()
}

fn common(a: &[u64], b: &[u64]) -> u32 {
    a.iter().zip(b).map(|(a, b)| (a & b).count_ones()).sum()
}

/// How much a clause is worth for the rows that it covers. An easier one may cover a few less.
fn worth(rows: u32, cost: u32) -> f64 {
    f64::from(rows) / f64::from(40 + cost)
}

/// The remainders that some lost row has, and those that mostly lost rows have.
fn residue_sets(
    (term, modulus): (usize, i64),
    cost: u32,
    buckets: &[Bits],
    [lost, others]: [&Bits; 2],
) -> Vec<Atom> {
    let rows = |rest: i64| &buckets[2 * rest as usize + 1];
    let atom = |weight: u32| {
        let is_in = |&rest: &i64| common(rows(rest), lost) > weight * common(rows(rest), others);
        let rests: Vec<_> = (0..modulus).filter(is_in).collect();
        let mut bits = vec![0; lost.len()];
        for &rest in &rests {
            bits.iter_mut().zip(rows(rest)).for_each(|(bits, more)| *bits |= more);
        }
        let cost = 2 * cost + 5 + modulus.min(12) as u32 / 3 + rests.len().min(8) as u32;
        let literal = Literal { term, modulus: Some(modulus), test: Test::Among(rests) };
        (common(&bits, &bits) > 0).then_some(Atom { literal, cost, bits })
    };
    [0, 1].into_iter().filter_map(atom).collect()
}

impl<'a> Sample<'a> {
    fn new(
        vocabulary: &'a Vocabulary,
        columns: Vec<Vec<i64>>,
        (lost, len): (usize, usize),
        meter: &mut Meter,
    ) -> Result<Self> {
        let (all, mut atoms) = (bits(len, |_| true), Vec::new());
        let (lost, others) = (bits(len, |at| at < lost), bits(len, |at| at >= lost));
        for (term, (column, about)) in columns.iter().zip(&vocabulary.terms).enumerate() {
            let is_periodic = matches!(about.shape, Shape::Number(_) | Shape::Difference(..));
            let moduli = vocabulary.moduli.iter().filter(|_| is_periodic).copied().map(Some);
            for modulus in [None].into_iter().chain(moduli) {
                let constants =
                    modulus.map_or_else(|| vocabulary.constants.clone(), |it| (0..it).collect());
                meter.tick(20 * len as u64 + 500 * constants.len() as u64)?;
                // The rows just below each constant, and those at it.
                let mut buckets = vec![vec![0; all.len()]; 2 * constants.len() + 1];
                for (at, &value) in column.iter().enumerate() {
                    let place = modulus.map_or_else(
                        || constants.binary_search(&value),
                        |it| Ok(value.rem_euclid(it) as usize),
                    );
                    buckets[place.map_or_else(|next| 2 * next, |own| 2 * own + 1)][at / 64] |=
                        1 << (at % 64);
                }
                if let Some(modulus) = modulus {
                    atoms.extend(residue_sets(
                        (term, modulus),
                        about.cost,
                        &buckets,
                        [&lost, &others],
                    ));
                }
                let mut rest = all.clone();
                for (&constant, pair) in constants.iter().zip(buckets.chunks(2)) {
                    let at_least = without(&rest, &pair[0]);
                    rest = without(&at_least, &pair[1]);
                    if common(&pair[1], &all) == 0 {
                        continue;
                    }
                    let tests = [
                        (0, Test::Among(vec![constant]), pair[1].clone()),
                        (1, Test::AtMost(constant), without(&all, &rest)),
                        (1, Test::AtLeast(constant), at_least),
                        (2, Test::Not(constant), without(&all, &pair[1])),
                    ];
                    let size =
                        modulus.map_or(constant.abs().min(24) / 4, |it| 2 + it.min(12) / 3) as u32;
                    for (cost, test, bits) in tests {
                        let cost = 2 * about.cost + size + cost + u32::from(constant != 0);
                        atoms.push(Atom { literal: Literal { term, modulus, test }, cost, bits });
                    }
                }
            }
        }
        atoms.sort_by_key(|atom| atom.cost);
        let mut seen: HashSet<_> = HashSet::from_iter([all]);
        atoms.retain(|atom| seen.insert(atom.bits.clone()));
        Ok(Self { vocabulary, columns, atoms, lost, others })
    }

    /// The rows that pass all the literals.
    fn passing<'b>(&self, literals: impl IntoIterator<Item = &'b Literal>) -> Bits {
        let all = self.lost.iter().zip(&self.others).map(|(a, b)| a | b).collect();
        literals.into_iter().fold(all, |all: Bits, literal| {
            let column = &self.columns[literal.term];
            both(&all, &bits(column.len(), |at| literal.holds(column[at])))
        })
    }

    fn cover(&self, longest: usize, meter: &mut Meter) -> Result<Option<Vec<Clause>>> {
        let (mut clauses, mut open) = (Vec::new(), self.lost.clone());
        while common(&open, &open) > 0 {
            let Some(mut clause) = self.best_clause(&open, meter)? else { return Ok(None) };
            self.widen(&mut clause, &open);
            open = without(&open, &self.passing(&clause));
            clauses.push(clause);
            // Tidying will shorten it a little.
            if Condition::new(&clauses, &self.vocabulary.terms).text.len() > longest + longest / 4 {
                return Ok(None);
            }
        }
        for place in (0..clauses.len()).rev() {
            meter.tick(20_000 * clauses.len() as u64 + 100 * self.atoms.len() as u64)?;
            let clause = clauses.remove(place);
            let own =
                clauses.iter().fold(self.lost.clone(), |own, it| without(&own, &self.passing(it)));
            if common(&own, &own) > 0 {
                let clause = self.tidied(clause, &own);
                clauses.splice(
                    place..place,
                    self.listed(&clause, &own).unwrap_or_else(|| vec![clause]),
                );
            }
        }
        Ok(Some(clauses))
    }

    /// The `own` rows of a clause one by one, if it is a contrived way to name a few small ones.
    fn listed(&self, clause: &Clause, own: &[u64]) -> Option<Vec<Clause>> {
        let terms = &self.vocabulary.terms;
        let parts: Vec<_> = (0..terms.len()).filter(|&term| terms[term].is_part).collect();
        let is_contrived = clause.len() > 2
            || clause.iter().any(|it| it.modulus.is_some() || terms[it.term].cost > 3);
        let rows = (0..64 * own.len()).filter(|&at| has(own, at));
        let is_small = rows.clone().all(|at| parts.iter().all(|&term| self.columns[term][at] < 12));
        let point = |at: usize| {
            let literal = |&term: &usize| Literal {
                term,
                modulus: None,
                test: Test::Among(vec![self.columns[term][at]]),
            };
            parts.iter().map(literal).collect()
        };
        let size = common(own, own) as usize * parts.len();
        (is_contrived && is_small && (1..=6).contains(&size)).then(|| rows.map(point).collect())
    }

    /// The `and` that no other row passes, and many of the `open` ones.
    fn best_clause(&self, open: &[u64], meter: &mut Meter) -> Result<Option<Clause>> {
        if common(&self.others, &self.others) == 0 {
            return Ok(Some(Vec::new()));
        }
        let open = &open[..open.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1)];
        let mut beam = vec![(Vec::new(), 0, open.to_vec(), self.others.clone())];
        let mut best = (0.0, Vec::new());
        for _ in 0..DEPTH {
            let mut steps = Vec::new();
            for (from, (chosen, cost, open, others)) in beam.iter().enumerate() {
                meter.tick((self.atoms.len() * (4 + open.len() + others.len())) as u64)?;
                let before = common(others, others);
                for (place, atom) in self.atoms.iter().enumerate() {
                    let covered = common(open, &atom.bits);
                    let worth = worth(covered, cost + atom.cost);
                    if worth <= best.0 {
                        continue;
                    }
                    match common(others, &atom.bits) {
                        0 => best = (worth, [&chosen[..], &[place]].concat()),
                        wrong if wrong < before => {
                            let promise =
                                worth * f64::from(covered) / f64::from(covered + 2 * wrong);
                            steps.push((promise, worth, from, place, (covered, wrong)));
                        }
                        _ => {}
                    }
                }
            }
            steps.retain(|step| step.1 > best.0);
            let order = |a: &(f64, f64, usize, usize, (u32, u32)), b: &(f64, _, _, _, _)| {
                b.0.total_cmp(&a.0).then((a.2, a.3).cmp(&(b.2, b.3)))
            };
            meter.tick(20 * steps.len() as u64)?;
            if steps.len() > 8 * BEAM {
                steps.select_nth_unstable_by(8 * BEAM, order);
                steps.truncate(8 * BEAM);
            }
            steps.sort_unstable_by(order);
            // The same tests in another order would fill the beam.
            steps.dedup_by_key(|step| step.4);
            let extend = |&(_, _, from, place, _): &(_, _, usize, usize, _)| {
                let ((chosen, cost, open, others), atom) = (&beam[from], &self.atoms[place]);
                let chosen = [&chosen[..], &[place]].concat();
                (chosen, cost + atom.cost, both(open, &atom.bits), both(others, &atom.bits))
            };
            beam = steps.iter().take(BEAM).map(extend).collect();
        }
        let literals = best.1.iter().map(|&place| self.atoms[place].literal.clone());
        Ok((best.0 > 0.0).then(|| literals.collect()))
    }

    /// The rows that pass the clause without one of its literals.
    fn passing_without(&self, clause: &Clause, place: usize) -> Bits {
        self.passing(clause[..place].iter().chain(&clause[place + 1..]))
    }

    /// Lets each test for one value accept all others that do no harm and some good.
    fn widen(&self, clause: &mut Clause, open: &[u64]) {
        for place in 0..clause.len() {
            let (rest, literal) = (self.passing_without(clause, place), &clause[place]);
            let mut is_good = HashMap::new();
            for (at, &value) in
                self.columns[literal.term].iter().enumerate().filter(|it| has(&rest, it.0))
            {
                if has(&self.others, at) {
                    is_good.insert(literal.reduce(value), false);
                } else if has(open, at) {
                    is_good.entry(literal.reduce(value)).or_insert(true);
                }
            }
            let is_named = |value: &i64| {
                literal.modulus.is_some() || self.vocabulary.constants.contains(value)
            };
            let mut good: Vec<_> =
                is_good.into_iter().filter(|it| it.1 && is_named(&it.0)).map(|it| it.0).collect();
            good.sort_unstable();
            if matches!(literal.test, Test::Among(_)) && good.len() > 1 {
                clause[place].test = Test::Among(good);
            }
        }
    }

    /// Drops or simplifies literals, as long as the clause keeps its `own` rows and gains no others.
    fn tidied(&self, mut clause: Clause, own: &[u64]) -> Clause {
        let count = common(own, own);
        for place in (0..clause.len()).rev() {
            let wrong = both(&self.passing_without(&clause, place), &self.others);
            let serves =
                |atom: &&Atom| common(own, &atom.bits) == count && common(&wrong, &atom.bits) == 0;
            if common(&wrong, &wrong) == 0 {
                clause.remove(place);
            } else if let Some(atom) = self.atoms.iter().find(serves) {
                clause[place] = atom.literal.clone();
            }
        }
        clause.sort_by_key(|literal| literal.term);
        clause
    }
}
