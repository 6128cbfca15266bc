//! Expressions of the rule language as automata, with integers of any size.
//!
//! A number is a list of cases, each a linear form under a guard. What is not linear, such as a
//! quotient, gets a new track that its guard ties to one value. A comparison hides those tracks.

use super::automaton::{Automaton, Track};
use super::linear::Linear;
use super::logic::Logic;
use super::numeration::Numeration;
use super::obstacle::{Attempt, Obstacle};
use crate::lang::arithmetic::Op;
use crate::lang::syntax::{Expr, Family, Inquiry, List, Set, Table};

/// For any values of the variables, one case holds, with one value of the new tracks.
pub(super) type Cases = Vec<(Automaton, Linear)>;

/// Tracks below this hold positions.
pub(super) const FIRST_FREE: Track = 1 << 8;

const MOST_CASES: usize = 8;

const LISTS: &str = "it looks into a list";

pub(crate) struct Translator<'a> {
    pub(super) logic: &'a mut Logic,
    pub(super) variables: Vec<Linear>,
    /// The next new track.
    pub(super) free: Track,
}

impl<'a> Translator<'a> {
    /// The variables are on `tracks`, in order.
    pub(crate) fn new(logic: &'a mut Logic, tracks: impl IntoIterator<Item = Track>) -> Self {
        Self { logic, variables: tracks.into_iter().map(Linear::track).collect(), free: FIRST_FREE }
    }

    /// Where `expr` is not 0.
    pub(crate) fn condition(&mut self, expr: &Expr) -> Attempt<Automaton> {
        Ok(match expr {
            Expr::And(pair) | Expr::Or(pair) => {
                let (a, b) = (self.condition(&pair[0])?, self.condition(&pair[1])?);
                let join = if matches!(expr, Expr::And(_)) { Logic::and } else { Logic::or };
                join(self.logic, &a, &b)?
            }
            Expr::Compare(ops, operands) => {
                let mut all = self.logic.truth(true);
                for (&op, pair) in ops.iter().zip(operands.windows(2)) {
                    let link = self.comparison(op, &pair[0], &pair[1])?;
                    all = self.logic.and(&all, &link)?;
                }
                all
            }
            Expr::In(test, _) => self.hiding(|this| {
                let item = this.number(&test.0)?;
                this.member(&item, &test.1)
            })?,
            Expr::Apply(op, pair, _) if is_comparison(*op) => {
                self.comparison(*op, &pair[0], &pair[1])?
            }
            _ => self.comparison(Op::Unequal, expr, &Expr::Number(0))?,
        })
    }

    fn comparison(&mut self, op: Op, left: &Expr, right: &Expr) -> Attempt<Automaton> {
        self.hiding(|this| {
            let (left, right) = (this.number(left)?, this.number(right)?);
            this.relate(op, &left, &right)
        })
    }

    /// Hides the tracks that `build` makes.
    pub(super) fn hiding(
        &mut self,
        build: impl FnOnce(&mut Self) -> Attempt<Automaton>,
    ) -> Attempt<Automaton> {
        let first = self.free;
        let built = build(self)?;
        self.free = first;
        Ok(self.logic.exists(&built, |track| track >= first)?)
    }

    pub(super) fn track(&mut self) -> Attempt<Track> {
        if self.free == Track::MAX - 1 {
            return Obstacle::unfit("an expression is too long");
        }
        self.free += 1;
        Ok(self.free - 1)
    }

    pub(super) fn plain(&self, form: Linear) -> Cases {
        vec![(self.logic.truth(true), form)]
    }

    /// Where `test` holds for the form of the case that applies.
    fn whenever(
        &mut self,
        cases: &Cases,
        mut test: impl FnMut(&mut Self, &Linear) -> Attempt<Automaton>,
    ) -> Attempt<Automaton> {
        let mut any = self.logic.truth(false);
        for (guard, form) in cases {
            let holds = test(self, form)?;
            let holds = self.logic.and(guard, &holds)?;
            any = if any.is_empty() { holds } else { self.logic.or(&any, &holds)? };
        }
        Ok(any)
    }

    pub(super) fn relate(&mut self, op: Op, left: &Cases, right: &Cases) -> Attempt<Automaton> {
        self.whenever(left, |this, left| {
            this.whenever(right, |this, right| this.logic.compare(&left.minus(right)?, op))
        })
    }

    pub(super) fn member(&mut self, item: &Cases, set: &Set) -> Attempt<Automaton> {
        let ranges = match set {
            Set::Fixed(runs) => {
                runs.iter().map(|run| (Expr::Number(run.0), Some(Expr::Number(run.1)))).collect()
            }
            Set::Listed(items) => items.clone(),
            Set::Named(Family::Powers, Expr::Number(1)) => vec![(Expr::Number(1), None)],
            Set::Named(family, base) => return self.weight(item, *family, base),
            Set::Items(list) => self
                .constants(list)?
                .into_iter()
                .map(|it| (Expr::Number(it.into()), None))
                .collect(),
        };
        let mut any = self.logic.truth(false);
        for (first, last) in &ranges {
            let mut end = |op, end| {
                self.hiding(|this| this.number(end).and_then(|end| this.relate(op, item, &end)))
            };
            let (above, below) =
                (end(Op::AtLeast, first)?, end(Op::AtMost, last.as_ref().unwrap_or(first))?);
            let within = self.logic.and(&above, &below)?;
            any = self.logic.or(&any, &within)?;
        }
        Ok(any)
    }

    /// The named sets that are weights of the numeration.
    fn weight(&mut self, item: &Cases, family: Family, base: &Expr) -> Attempt<Automaton> {
        let stride = match (family, base, self.logic.numeration) {
            (Family::Fibs, _, Numeration::ZECKENDORF) => Some(1),
            (Family::Powers, &Expr::Number(power), Numeration::Base(base)) => {
                (1..127).find(|&stride| i128::from(base).checked_pow(stride) == Some(power))
            }
            _ => None,
        };
        let Some(stride) = stride else {
            return Obstacle::unfit("it uses a set that linear arithmetic cannot describe");
        };
        self.hiding(|this| {
            let track = this.track()?;
            let is_item = this.relate(Op::Equal, item, &this.plain(Linear::track(track)))?;
            let weights = this.logic.weights(track, stride)?;
            Ok(this.logic.and(&is_item, &weights)?)
        })
    }

    pub(super) fn number(&mut self, expr: &Expr) -> Attempt<Cases> {
        self.logic.meter.tick(200)?;
        let first = self.free;
        let cases = match expr {
            Expr::Number(number) => self.plain(Linear::number(*number)),
            Expr::Variable(slot) => self.plain(self.variables[*slot].clone()),
            Expr::Apply(op, pair, _) if !is_comparison(*op) => self.apply(*op, pair)?,
            Expr::Choice(parts) => self.choice(&parts[0], &parts[1], &parts[2])?,
            Expr::And(pair) => self.choice(&pair[0], &pair[1], &Expr::Number(0))?,
            Expr::Or(pair) => self.choice(&pair[0], &pair[0], &pair[1])?,
            Expr::Apply(..) | Expr::Compare(..) | Expr::In(..) => {
                self.choice(expr, &Expr::Number(1), &Expr::Number(0))?
            }
            Expr::OfList(inquiry, _) => {
                let Inquiry::Item(list, index) = &**inquiry else { return Obstacle::unfit(LISTS) };
                let (items, index) = (self.constants(list)?, self.index(index)?);
                let Some(&item) = index.and_then(|index| items.get(index)) else {
                    return Obstacle::unfit(LISTS);
                };
                self.plain(Linear::number(item.into()))
            }
        };
        if cases.len() > MOST_CASES { Ok(self.named(first, &cases)?.1) } else { Ok(cases) }
    }

    fn choice(&mut self, condition: &Expr, then: &Expr, otherwise: &Expr) -> Attempt<Cases> {
        let holds = self.condition(condition)?;
        let mut cases = Vec::new();
        for (branch, value) in [(self.logic.not(&holds)?, otherwise), (holds, then)] {
            for (guard, form) in self.number(value)? {
                self.add_case(&mut cases, [&branch, &guard], form)?;
            }
        }
        Ok(cases)
    }

    fn add_case(
        &mut self,
        cases: &mut Cases,
        [a, b]: [&Automaton; 2],
        form: Linear,
    ) -> Attempt<()> {
        let guard = self.logic.and(a, b)?;
        cases.extend((!guard.is_empty()).then_some((guard, form)));
        Ok(())
    }

    /// The one integer that meets `test`, on a new track. The tracks from `first` up to it are hidden.
    fn the_one(
        &mut self,
        first: Track,
        mut test: impl FnMut(&mut Self, Track, bool) -> Attempt<Automaton>,
    ) -> Attempt<(Track, Cases)> {
        let (track, mut cases) = (self.track()?, Vec::new());
        for is_negative in [false, true] {
            let guard = test(self, track, is_negative)?;
            if !guard.is_empty() {
                let guard = self.logic.exists(&guard, |it| (first..track).contains(&it))?;
                cases.push((guard, Linear::signed(track, is_negative)));
            }
        }
        Ok((track, cases))
    }

    /// The same number, on one new track.
    fn named(&mut self, first: Track, cases: &Cases) -> Attempt<(Track, Cases)> {
        self.the_one(first, |this, track, is_negative| {
            this.relate(Op::Equal, cases, &this.plain(Linear::signed(track, is_negative)))
        })
    }

    fn apply(&mut self, op: Op, [left, right]: &[Expr; 2]) -> Attempt<Cases> {
        if matches!(op, Op::Xor | Op::BitAnd | Op::BitOr) {
            return self.bitwise(op, left, right);
        } else if let (Op::Isqrt, Some((p, base))) = (op, surd(left)) {
            return self.root(p, base);
        }
        let first = self.free;
        let (left, right) = (self.number(left)?, self.number(right)?);
        let (mut cases, zero) = (Vec::new(), Linear::number(0));
        for (guard, a) in &left {
            for (other_guard, b) in &right {
                let guard = self.logic.and(guard, other_guard)?;
                let pieces = match (op, a.as_number(), b.as_number()) {
                    _ if guard.is_empty() => continue,
                    (_, Some(a), Some(b)) if let Ok(value) = op.apply(a, b) => {
                        self.plain(Linear::number(value))
                    }
                    (Op::Add, ..) => self.plain(a.plus(1, b)?),
                    (Op::Subtract, ..) => self.plain(a.minus(b)?),
                    (Op::Multiply, Some(times), _) => self.plain(zero.plus(times, b)?),
                    (Op::Multiply, _, Some(times)) => self.plain(zero.plus(times, a)?),
                    (Op::ShiftLeft, _, Some(by @ 0..40)) => self.plain(zero.plus(1 << by, a)?),
                    (Op::ShiftRight, _, Some(by @ 0..40)) => self.quotient(a, 1 << by)?,
                    (Op::Divide, _, Some(divisor @ 1..)) => self.quotient(a, divisor)?,
                    (Op::Remainder, _, Some(modulus @ 1..)) => self.remainder(a, modulus)?,
                    (Op::Min, ..) => self.extreme(Op::AtMost, a, b)?,
                    (Op::Max, ..) => self.extreme(Op::AtLeast, a, b)?,
                    (Op::Abs, ..) => self.extreme(Op::AtLeast, a, &zero.minus(a)?)?,
                    _ => return Obstacle::unfit("it is not linear"),
                };
                for (piece, form) in pieces {
                    self.add_case(&mut cases, [&guard, &piece], form)?;
                }
            }
        }
        // Tracks pile up in a long sum of remainders, and each one multiplies the states.
        if self.free - first > 3 { Ok(self.named(first, &cases)?.1) } else { Ok(cases) }
    }

    /// `a` if `a op b`, or else `b`.
    fn extreme(&mut self, op: Op, a: &Linear, b: &Linear) -> Attempt<Cases> {
        let takes_a = self.logic.compare(&a.minus(b)?, op)?;
        Ok(vec![(self.logic.not(&takes_a)?, b.clone()), (takes_a, a.clone())])
    }

    fn below(&mut self, form: &Linear, end: i128) -> Attempt<Automaton> {
        self.member(&self.plain(form.clone()), &Set::Fixed([(0, end - 1)].into()))
    }

    fn quotient(&mut self, form: &Linear, divisor: i128) -> Attempt<Cases> {
        let test = |this: &mut Self, track, is_negative| {
            this.below(&form.plus(-divisor, &Linear::signed(track, is_negative))?, divisor)
        };
        Ok(self.the_one(self.free, test)?.1)
    }

    fn remainder(&mut self, form: &Linear, modulus: i128) -> Attempt<Cases> {
        let rest = Linear::track(self.track()?);
        let divides = self.logic.divisible(&form.minus(&rest)?, modulus)?;
        let is_small = self.below(&rest, modulus)?;
        Ok(vec![(self.logic.and(&divides, &is_small)?, rest)])
    }

    /// ⌊x√(p² + 4)⌋ for x = |`base`|, which is ⌊2xα⌋ + (p − 2)x for α = (2 − p + √(p² + 4)) / 2.
    ///
    /// ⌊nα⌋ is the one number that ends in an even number of zeros and gains p·n from one more
    /// (Fraenkel, "How to beat your Wythoff games' opponent on three fronts", 1982).
    fn root(&mut self, p: u8, base: &Expr) -> Attempt<Cases> {
        if self.logic.numeration != Numeration::Quadratic(p, 1) {
            return Obstacle::unfit("it takes roots that need other digits");
        }
        let first = self.free;
        let size = self.number(&Expr::apply(Op::Abs, base.clone(), Expr::Number(0), &(0..0)))?;
        let (x, size) = self.named(first, &size)?;
        let (x, floor) = (Linear::track(x), self.track()?);
        let is_floor = self.hiding(|this| {
            let longer = this.track()?;
            let gain = Linear::track(longer).minus(&Linear::track(floor))?;
            let gains = this.logic.compare(&gain.plus(-2 * i128::from(p), &x)?, Op::Equal)?;
            let shifted = this.logic.shifted([floor, longer])?;
            Ok(this.logic.and(&gains, &shifted)?)
        })?;
        let (mut cases, form) = (Vec::new(), Linear::track(floor).plus(i128::from(p) - 2, &x)?);
        for (guard, _) in &size {
            self.add_case(&mut cases, [guard, &is_floor], form.clone())?;
        }
        Ok(self.named(first, &cases)?.1)
    }

    /// The items of a list that is known before play.
    fn constants(&mut self, list: &List) -> Attempt<Vec<i64>> {
        let items = match list {
            List::Fixed(items) => Some(&items[..]),
            List::Row(Table::Fixed(items, starts), row, _) => {
                let ends = self.index(row)?.and_then(|row| starts.get(row..)?.get(..2));
                ends.map(|ends| &items[ends[0]..ends[1]])
            }
            _ => None,
        };
        items.map_or(Obstacle::unfit(LISTS), |items| Ok(items.to_vec()))
    }

    fn index(&mut self, expr: &Expr) -> Attempt<Option<usize>> {
        Ok(match &self.number(expr)?[..] {
            [(_, only)] => only.as_number().and_then(|it| it.try_into().ok()),
            _ => None,
        })
    }

    fn bitwise(&mut self, op: Op, left: &Expr, right: &Expr) -> Attempt<Cases> {
        let first = self.free;
        let mut operand = |expr| {
            let first = self.free;
            self.number(expr).and_then(|cases| self.named(first, &cases))
        };
        let ((a, left), (b, right)) = (operand(left)?, operand(right)?);
        let bit = |a: usize, b: usize| usize::from(op.apply(a as i128, b as i128) == Ok(1));
        let sign = |form: &Linear| usize::from(form.constant < 0);
        let test = |this: &mut Self, track, is_negative: bool| {
            this.whenever(&left, |this, left| {
                this.whenever(&right, |this, right| {
                    let (left, right, own) = (sign(left), sign(right), usize::from(is_negative));
                    if bit(left, right) != own {
                        return Ok(this.logic.truth(false));
                    }
                    this.logic.bitwise([a, b, track], |a, b| bit(a ^ left, b ^ right) ^ own)
                })
            })
        };
        Ok(self.the_one(first, test)?.1)
    }

    /// Where `expr` with its variables on `tracks` compares by `op` to `expr` as it is here.
    pub(super) fn change(&mut self, expr: &Expr, tracks: &[Track], op: Op) -> Attempt<Automaton> {
        self.hiding(|this| {
            let old = this.number(expr)?;
            let moved = tracks.iter().copied().map(Linear::track).collect();
            let own = std::mem::replace(&mut this.variables, moved);
            let new = this.number(expr)?;
            this.variables = own;
            this.relate(op, &new, &old)
        })
    }

    /// Where `track` holds the value of `expr`, which is nowhere if that is negative.
    pub(crate) fn holds(&mut self, track: Track, expr: &Expr) -> Attempt<Automaton> {
        self.hiding(|this| {
            let value = this.number(expr)?;
            this.relate(Op::Equal, &value, &this.plain(Linear::track(track)))
        })
    }
}

/// The p and the x of `(p² + 4) * x^2`, whose root is automatic in one numeration.
pub(crate) fn surd(expr: &Expr) -> Option<(u8, &Expr)> {
    let Expr::Apply(Op::Multiply, pair, _) = expr else { return None };
    let [Expr::Number(factor), Expr::Apply(Op::Power, power, _)] = &**pair else { return None };
    let [base, Expr::Number(2)] = &**power else { return None };
    (1..=9).find(|p| i128::from(p * p + 4) == *factor).map(|p| (p, base))
}

fn is_comparison(op: Op) -> bool {
    matches!(op, Op::Less | Op::AtMost | Op::Greater | Op::AtLeast | Op::Equal | Op::Unequal)
}
