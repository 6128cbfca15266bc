//! The least step that removes a set first, by a search over congruences.
//!
//! Write s for the step less 1. With k people left, the leaver depends only on s mod k. So the
//! first d leavers fix s modulo L, the least common multiple of the first d circle sizes, and the
//! next leaver splits that class into the classes s + jL. The search follows only those whose
//! leaver is a target, and whose least member is below a bound: the best step so far, or at first
//! a guess that grows from pass to pass. A pass that the bound never cut short proves that there
//! is no step at all. The time is exponential in the number of targets, and the tests' twin tries
//! every step.

use dashu_int::UBig;
use dashu_int::ops::{ExtendedGcd, Gcd};

use super::number::Number;
use super::targets::Targets;
use crate::Result;
use crate::base::budget::Meter;
use crate::base::text::grouped;
use crate::josephus::cost;

/// The circle when counting begins, with the gap before rank 0.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Game {
    pub(crate) people: u64,
    /// How many have left already.
    pub(crate) gone: u64,
    pub(crate) flip_every: u64,
}

impl Game {
    #[inline]
    fn backward(self, depth: u64) -> bool {
        let gone = self.gone + depth;
        gone >= self.flip_every && gone / self.flip_every % 2 == 1
    }
}

/// How far a search has come, for the error that ends it early.
#[derive(Default)]
pub(crate) struct Progress {
    /// No step up to this one works.
    pub(crate) cleared: UBig,
    pub(crate) best: Option<UBig>,
}

impl Progress {
    pub(crate) fn advice(&self) -> String {
        let best = self.best.as_ref().map(grouped);
        let best = best.map(|step| format!("; {step} works, but may not be the least"));
        let untried = grouped(&self.cleared + 1_u8);
        format!(
            "no step below {untried} works, and larger ones are undecided{}",
            best.unwrap_or_default()
        )
    }
}

/// The work of a search for `wanted` targets that have no pattern.
///
/// One step in C(people, wanted) then works, so the bound ends near that number. Of the classes
/// below it, those at depth d are reached as often as d leavers at random are all targets.
pub(crate) fn likely_work(people: u64, wanted: u64) -> f64 {
    // Past this many terms the numbers are too large to matter.
    const TERMS: u64 = 600;
    const EACH_CLASS: f64 = 60.0;
    let odds = |of: u64, gone: u64| (of - gone) as f64 / (people - gone) as f64;
    let fewer = wanted.min(people - wanted);
    let bound: f64 = (0..fewer.min(TERMS)).map(|gone| odds(fewer, gone).recip()).product();
    let (mut modulus, mut chance, mut classes) = (UBig::ONE, 1.0, 0.0);
    for depth in 0..wanted.min(TERMS) {
        let left = people - depth;
        if cost::size(&modulus) >= bound {
            // Each class is now one step, which plays on until a wrong person leaves.
            classes +=
                bound.min(f64::MAX) * chance * (left + 1) as f64 / (people - wanted + 1) as f64;
            break;
        }
        classes += cost::size(&modulus) * chance;
        modulus *= left / left.gcd(&modulus % left);
        chance *= odds(wanted, depth);
    }
    EACH_CLASS * classes
}

pub(crate) fn least_step(
    game: Game,
    targets: &Targets,
    progress: &mut Progress,
    meter: &mut Meter,
) -> Result<Option<UBig>> {
    let (mut bound, mut doublings, mut last_work) = (UBig::from(64_u8), 2, 0);
    loop {
        let before = meter.done();
        let (end, best, cut) = if bound < UBig::from(u64::MAX) {
            Pass::<u64>::run(game, targets, &bound, meter)
        } else {
            Pass::<UBig>::run(game, targets, &bound, meter)
        };
        progress.best = best.map(|skip| skip + 1_u8);
        end?;
        if progress.best.is_some() || !cut {
            return Ok(progress.best.take());
        }
        // Aim for passes that each cost a few times the last, so that all but the final one
        // are cheap, and the final one does not overshoot by much.
        let work = meter.done() - before;
        doublings = if work < 2 * last_work { doublings + 1 } else { (doublings - 1).max(2) };
        last_work = work;
        (progress.cleared, bound) = (bound.clone(), bound << doublings);
    }
}

/// What one more leaver does to the classes.
#[derive(Clone, Debug)]
struct Level<N> {
    /// L in the header: the classes so far are classes modulo this.
    modulus: N,
    /// L mod k.
    stride: u64,
    /// The greatest common divisor of L and k: s mod this is already fixed.
    shared: u64,
    /// How many classes each one splits into.
    ways: u64,
    /// The inverse of `stride / shared` modulo `ways`.
    inverse: u64,
}

/// One search below a bound.
struct Pass<'a, N> {
    game: Game,
    targets: Targets,
    /// How many must leave.
    depth: u64,
    /// Only as deep as a class can have two members below the bound.
    levels: Vec<Level<N>>,
    bound: N,
    found: bool,
    /// Whether some class was left out because of the bound.
    cut: bool,
    scratch: Targets,
    work_each: u64,
    meter: &'a mut Meter,
}

impl<'a, N: Number> Pass<'a, N> {
    /// Whether it finished, the least s found, and whether the bound cut it short.
    fn run(
        game: Game,
        targets: &Targets,
        bound: &UBig,
        meter: &'a mut Meter,
    ) -> (Result<()>, Option<UBig>, bool) {
        let depth = targets.count();
        let (mut levels, mut modulus) = (Vec::new(), UBig::ONE);
        while (levels.len() as u64) < depth && modulus < *bound {
            let people = game.people - levels.len() as u64;
            let stride = &modulus % people;
            let (shared, inverse, _) = stride.gcd_ext(people);
            let ways = people / shared;
            let inverse = inverse.rem_euclid(ways as i64) as u64;
            levels.push(Level {
                modulus: N::saturating_from(&modulus),
                stride,
                shared,
                ways,
                inverse,
            });
            modulus *= ways;
        }
        let mut pass = Self {
            game,
            targets: targets.clone(),
            depth,
            levels,
            bound: N::saturating_from(bound),
            found: false,
            cut: false,
            scratch: targets.clone(),
            work_each: N::WORK + targets.runs.len() as u64,
            meter,
        };
        let end = pass.visit(&N::saturating_from(&UBig::ZERO), 0, 0);
        (end, pass.found.then(|| pass.bound.into()), pass.cut)
    }

    /// Searches the class of `skip`, whose first `depth` leavers are targets and left `gap`.
    fn visit(&mut self, skip: &N, depth: u64, gap: u64) -> Result<()> {
        let Some(level) = self.levels.get(depth as usize).cloned() else {
            return self.play_on(skip, depth, gap);
        };
        let (people, backward) = (self.game.people - depth, self.game.backward(depth));
        let mut reach = skip.modulo(people);
        let wanted = self.depth - depth;
        // Going from a target to its class costs some divisions, so go by classes unless far more
        // of them lie below the bound.
        let many = wanted.saturating_mul(4);
        if level.ways > many && skip.plus(many, &level.modulus) < self.bound {
            return self.visit_by_target(skip, depth, gap, &level);
        }
        let mut skip = skip.clone();
        for _ in 0..level.ways {
            if skip >= self.bound {
                self.cut = true;
                break;
            }
            self.meter.tick(N::WORK)?;
            let rank = leaver(gap, reach, people, backward);
            if let Some(run) = self.targets.run_of(rank) {
                self.descend(&skip, depth, rank, run)?;
            }
            skip = skip.plus(1, &level.modulus);
            reach = wrap(reach + level.stride, people);
        }
        Ok(())
    }

    fn visit_by_target(&mut self, skip: &N, depth: u64, gap: u64, level: &Level<N>) -> Result<()> {
        let (people, backward) = (self.game.people - depth, self.game.backward(depth));
        let (reach, gap) = (skip.modulo(people), wrap(gap, people));
        for run in 0..self.targets.runs.len() {
            for rank in self.targets.runs[run].clone() {
                self.meter.tick(40 + N::WORK)?;
                let needed = if backward { gap + people - 1 - rank } else { rank + people - gap };
                let change = wrap(wrap(needed, people) + people - reach, people);
                if !change.is_multiple_of(level.shared) {
                    continue;
                }
                let times = u128::from(change / level.shared) * u128::from(level.inverse);
                let skip = skip.plus((times % u128::from(level.ways)) as u64, &level.modulus);
                if skip < self.bound {
                    self.descend(&skip, depth, rank, run)?;
                } else {
                    self.cut = true;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn descend(&mut self, skip: &N, depth: u64, rank: u64, run: usize) -> Result<()> {
        self.meter.tick(2 * self.work_each)?;
        self.targets.remove(run);
        let end = self.visit(skip, depth + 1, rank);
        self.targets.restore(run);
        end
    }

    /// Plays the only member of a class that is below the bound.
    fn play_on(&mut self, skip: &N, from: u64, mut gap: u64) -> Result<()> {
        self.scratch.runs.clone_from(&self.targets.runs);
        for depth in from..self.depth {
            self.meter.tick(self.work_each)?;
            let people = self.game.people - depth;
            gap = leaver(gap, skip.modulo(people), people, self.game.backward(depth));
            let Some(run) = self.scratch.run_of(gap) else {
                self.cut = true;
                return Ok(());
            };
            self.scratch.remove(run);
        }
        (self.bound, self.found) = (skip.clone(), true);
        Ok(())
    }
}

/// The rank `reach` places from the neighbour of the gap that lies before rank `gap`.
#[inline]
fn leaver(gap: u64, reach: u64, people: u64, backward: bool) -> u64 {
    wrap(if backward { gap + people - 1 - reach } else { gap + reach }, people)
}

/// `number` mod `people`, for a number below twice that.
#[inline]
fn wrap(number: u64, people: u64) -> u64 {
    number.min(number.wrapping_sub(people))
}
