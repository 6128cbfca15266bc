//! A second reading of the language that shares no code with the first: its own tree, which is
//! printed as a rule and walked for every move, on integers of any size.

use std::collections::{BTreeMap, BTreeSet};

use dashu_int::IBig;
use dashu_int::ops::{Abs, DivEuclid, SquareRoot, UnsignedAbs};

#[derive(Clone, Debug)]
pub(super) enum Expr {
    Number(i128),
    Variable(usize),
    Prefix(&'static str, Box<Expr>),
    Infix(Box<Expr>, &'static str, Box<Expr>),
    Chain(Box<Expr>, Vec<(&'static str, Expr)>),
    Call(&'static str, Vec<Expr>),
    /// The value, the condition and the other value.
    Choice(Box<[Expr; 3]>),
    In(Box<Expr>, bool, Box<Set>),
}

#[derive(Clone, Debug)]
pub(super) enum Set {
    Range(Expr, Expr),
    Braces(Vec<(Expr, Option<Expr>)>),
    Named(&'static str, Option<Expr>),
}

#[derive(Clone, Debug)]
pub(super) enum Qualifier {
    For(usize, Set),
    If(Expr),
}

#[derive(Clone, Debug)]
pub(super) enum Heaps {
    One(Expr),
    List(Vec<Expr>),
    Each(Expr, Vec<Qualifier>),
    Times(Box<Heaps>, Expr),
    Both(Box<Heaps>, Box<Heaps>),
}

#[derive(Clone, Debug)]
pub(super) struct Twin(pub(super) Vec<(Heaps, Vec<Qualifier>)>);

/// Each size above 0 with how many heaps have it.
pub(super) type Move = Vec<(u64, u64)>;

#[derive(Debug, PartialEq)]
pub(super) enum Stop {
    Error,
    /// The walk would take too long to tell.
    Unknown,
}

type Walked<T> = Result<T, Stop>;

impl Twin {
    pub(super) fn moves(&self, n: u64) -> Walked<BTreeSet<Move>> {
        let mut walk = Walk { variables: vec![n.into()], steps_left: 20_000 };
        let mut moves = BTreeSet::new();
        let mut failed = false;
        for (heaps, qualifiers) in self.0.iter().filter(|_| n > 0) {
            let walked = walk.each(qualifiers, &mut |walk| {
                let mut parts = walk.heaps(heaps)?;
                parts.retain(|&(size, count)| size != 0 && count > 0);
                if parts.iter().any(|&(size, _)| size < 0) {
                    return Ok(());
                }
                let total = parts.iter().fold(IBig::ZERO, |total, part| total + part.1);
                if parts.iter().any(|&(size, _)| size >= n.into()) || total > u64::MAX.into() {
                    return Err(Stop::Error);
                }
                let mut counts = BTreeMap::new();
                for (size, count) in parts {
                    *counts.entry(size as u64).or_default() += count as u64;
                }
                moves.insert(counts.into_iter().collect());
                Ok(())
            });
            failed |= past_error(walked)?;
        }
        if failed { Err(Stop::Error) } else { Ok(moves) }
    }
}

/// The walk goes on after an error, to learn whether a batch that runs ahead would be too long.
fn past_error(walked: Walked<()>) -> Walked<bool> {
    match walked {
        Err(Stop::Unknown) => Err(Stop::Unknown),
        other => Ok(other.is_err()),
    }
}

struct Walk {
    variables: Vec<i128>,
    steps_left: u64,
}

impl Walk {
    fn spend(&mut self, steps: u128) -> Walked<()> {
        let left = u128::from(self.steps_left).checked_sub(steps).ok_or(Stop::Unknown)?;
        self.steps_left = left as u64;
        Ok(())
    }

    fn each(
        &mut self,
        qualifiers: &[Qualifier],
        visit: &mut dyn FnMut(&mut Self) -> Walked<()>,
    ) -> Walked<()> {
        match qualifiers.split_first() {
            None => visit(self),
            Some((Qualifier::If(test), rest)) if self.value(test)? != 0 => self.each(rest, visit),
            Some((Qualifier::If(_), _)) => Ok(()),
            Some((Qualifier::For(_, set), rest)) => {
                let mut failed = false;
                for member in self.members(set)? {
                    self.variables.push(member);
                    let walked = self.each(rest, visit);
                    self.variables.pop();
                    failed |= past_error(walked)?;
                }
                if failed { Err(Stop::Error) } else { Ok(()) }
            }
        }
    }

    fn heaps(&mut self, heaps: &Heaps) -> Walked<Vec<(i128, i128)>> {
        Ok(match heaps {
            Heaps::One(size) => vec![(self.value(size)?, 1)],
            Heaps::List(sizes) => self.values(sizes)?.into_iter().map(|size| (size, 1)).collect(),
            Heaps::Each(size, qualifiers) => {
                let mut parts = Vec::new();
                self.each(qualifiers, &mut |walk| walk.value(size).map(|v| parts.push((v, 1))))?;
                parts
            }
            Heaps::Times(heaps, count) => {
                let (parts, count) = (self.heaps(heaps)?, self.value(count)?);
                parts.into_iter().map(|(size, _)| (size, count)).collect()
            }
            Heaps::Both(first, second) => [self.heaps(first)?, self.heaps(second)?].concat(),
        })
    }

    fn ends(&mut self, set: &Set) -> Walked<Vec<(i128, i128)>> {
        let items = match set {
            Set::Range(first, last) => &vec![(first.clone(), Some(last.clone()))],
            Set::Braces(items) => items,
            Set::Named(..) => unreachable!("named sets have no ends"),
        };
        let ends = |(first, last): &(Expr, Option<Expr>)| {
            Ok((self.value(first)?, self.value(last.as_ref().unwrap_or(first))?))
        };
        items.iter().map(ends).collect()
    }

    fn members(&mut self, set: &Set) -> Walked<BTreeSet<i128>> {
        let n = self.variables[0];
        let Set::Named(name, argument) = set else {
            let mut members = BTreeSet::new();
            for (first, last) in self.ends(set)?.into_iter().filter(|(first, last)| first <= last) {
                self.spend(last.abs_diff(first).saturating_add(1))?;
                members.extend(first..=last);
            }
            return Ok(members);
        };
        let of = argument.as_ref().map_or(Ok(0), |argument| self.value(argument))?;
        let last = match *name {
            "divisors" if of > u64::MAX.into() => return Err(Stop::Error),
            "divisors" => of.max(0),
            "digits" => 9,
            _ => n,
        };
        self.spend(last as u128)?;
        let tested = (0..=last).map(|x| Ok(self.belongs(x, name, of)?.then_some(x)));
        tested.filter_map(Result::transpose).collect()
    }

    fn belongs(&mut self, x: i128, name: &str, of: i128) -> Walked<bool> {
        let big = IBig::from(x);
        let reaches = |mut pair: (IBig, IBig), next: &dyn Fn(&(IBig, IBig)) -> IBig| {
            while pair.1 < big {
                pair = (pair.1.clone(), next(&pair));
            }
            pair.1 == big
        };
        Ok(match name {
            "digits" => (0..10).contains(&x) && of.to_string().contains(&x.to_string()),
            "powers" if of < 1 => return Err(Stop::Error),
            _ if x < 1 => false,
            "divisors" => of > 0 && of % x == 0,
            "powers" if of == 1 => x == 1,
            "powers" => reaches((IBig::ONE, IBig::ONE), &|pair| &pair.1 * of),
            "fibs" => reaches((IBig::ONE, IBig::ONE), &|pair| &pair.0 + &pair.1),
            "squares" => IBig::from(big.sqrt().pow(2)) == big,
            "primes" if x > u64::MAX.into() => return Err(Stop::Error),
            "primes" if x > 1 << 24 => return Err(Stop::Unknown),
            "primes" => x > 1 && (2..).take_while(|d| d * d <= x).all(|d| x % d != 0),
            _ => unreachable!("no set is called {name}"),
        })
    }

    fn values(&mut self, exprs: &[Expr]) -> Walked<Vec<i128>> {
        exprs.iter().map(|expr| self.value(expr)).collect()
    }

    fn value(&mut self, expr: &Expr) -> Walked<i128> {
        match expr {
            Expr::Number(value) => Ok(*value),
            Expr::Variable(at) => Ok(self.variables[*at]),
            Expr::Prefix("not", operand) => Ok((self.value(operand)? == 0).into()),
            Expr::Prefix(sign, operand) => operate(0, sign, self.value(operand)?),
            Expr::Infix(left, symbol, right) => match (self.value(left)?, *symbol) {
                (0, "and") => Ok(0),
                (0, "or") | (_, "and") => self.value(right),
                (left, "or") => Ok(left),
                (left, _) => operate(left, symbol, self.value(right)?),
            },
            Expr::Chain(first, links) => {
                let mut left = self.value(first)?;
                for (symbol, right) in links {
                    let right = self.value(right)?;
                    if operate(left, symbol, right)? == 0 {
                        return Ok(0);
                    }
                    left = right;
                }
                Ok(1)
            }
            Expr::Call(name, operands) => match self.values(operands)?[..] {
                [only] => operate(only, name, 0),
                // The greatest common divisor of a pair may overflow where that of all does not.
                ref all if all.contains(&i128::MIN) => Err(Stop::Unknown),
                ref all => all[1..].iter().try_fold(all[0], |a, &b| operate(a, name, b)),
            },
            Expr::Choice(parts) => {
                let chosen = if self.value(&parts[1])? != 0 { 0 } else { 2 };
                self.value(&parts[chosen])
            }
            Expr::In(member, wanted, set) => {
                let x = self.value(member)?;
                let found = if let Set::Named(name, of) = &**set {
                    let of = of.as_ref().map_or(Ok(0), |of| self.value(of))?;
                    self.belongs(x, name, of)?
                } else {
                    self.ends(set)?.iter().any(|&(first, last)| (first..=last).contains(&x))
                };
                Ok((found == *wanted).into())
            }
        }
    }
}

fn operate(left: i128, symbol: &str, right: i128) -> Walked<i128> {
    let (a, b) = (IBig::from(left), IBig::from(right));
    let floor =
        |a: &IBig, b: &IBig| if *b > IBig::ZERO { a.div_euclid(b) } else { (-a).div_euclid(-b) };
    // A larger exponent only overflows by more, so long as its parity is kept.
    let exponent = || usize::try_from(right.min(200 + right % 2)).map_err(|_| Stop::Error);
    let exact = match symbol {
        "+" => a + b,
        "-" => a - b,
        "*" => a * b,
        "/" | "//" | "%" if right == 0 => return Err(Stop::Error),
        "/" | "//" => floor(&a, &b),
        "%" => &a - floor(&a, &b) * b,
        "^" | "**" => a.pow(exponent()?),
        "<<" => a * IBig::from(2).pow(exponent()?),
        ">>" => floor(&a, &IBig::from(2).pow(exponent()?)),
        "&" => a & b,
        "|" => a | b,
        "xor" => a ^ b,
        "<" => (a < b).into(),
        "<=" => (a <= b).into(),
        ">" => (a > b).into(),
        ">=" => (a >= b).into(),
        "==" => (a == b).into(),
        "!=" => (a != b).into(),
        "min" => a.min(b),
        "max" => a.max(b),
        "gcd" if right == 0 => a.abs(),
        "gcd" => return operate(right, "gcd", operate(left, "%", right)?),
        "abs" => a.abs(),
        "isqrt" if left < 0 => return Err(Stop::Error),
        "isqrt" => a.sqrt().into(),
        "popcount" => a.unsigned_abs().count_ones().into(),
        _ => unreachable!("no operation is called {symbol}"),
    };
    exact.try_into().map_err(|_| Stop::Error)
}
