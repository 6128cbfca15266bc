//! Makes random rules, and prints them with no more brackets than Python's grammar needs.

use std::fmt::{self, Display, Formatter};

use fastrand::Rng;

use super::twin::{Expr, Heaps, Qualifier, Set, Twin};
use crate::base::text::joined;

const NAMES: [&str; 6] = ["n", "k", "a", "i_1", "Y", "e"];
const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];
const INFIX: [&str; 20] = [
    "+", "+", "+", "-", "-", "-", "*", "*", "/", "//", "%", "%", "^", "**", "&", "|", "<<", ">>",
    "and", "or",
];

pub(super) struct Maker<'a> {
    random: &'a mut Rng,
    variables: usize,
}

impl Maker<'_> {
    pub(super) fn rule(random: &mut Rng) -> Twin {
        let clauses = [1, 1, 2, 3][random.usize(..4)];
        let clause = |_| {
            let mut maker = Maker { random: &mut *random, variables: 1 };
            let qualifiers = maker.qualifiers(0);
            (maker.heaps(), qualifiers)
        };
        Twin((0..clauses).map(clause).collect())
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.random.usize(..items.len())]
    }

    fn qualifiers(&mut self, least: usize) -> Vec<Qualifier> {
        let qualifier = |maker: &mut Self| {
            if maker.random.u8(..3) == 0 {
                return Qualifier::If(maker.expr(3));
            }
            let set = maker.set(1);
            maker.variables += 1;
            Qualifier::For(maker.variables - 1, set)
        };
        (0..self.random.usize(least..=3 - least)).map(|_| qualifier(self)).collect()
    }

    fn heaps(&mut self) -> Heaps {
        match self.random.u8(..8) {
            0..4 => Heaps::One(self.size()),
            4 => Heaps::Both(Box::new(self.list()), Box::new(self.list())),
            _ => self.list(),
        }
    }

    fn list(&mut self) -> Heaps {
        let list = if self.random.bool() {
            let len = self.pick(&[0, 1, 2, 2, 2, 3]);
            Heaps::List((0..len).map(|_| self.size()).collect())
        } else {
            let outside = self.variables;
            let qualifiers = self.qualifiers(1);
            let size = self.size();
            self.variables = outside;
            Heaps::Each(size, qualifiers)
        };
        match list {
            Heaps::List(ref sizes) if sizes.is_empty() => list,
            _ if self.random.u8(..3) == 0 => Heaps::Times(Box::new(list), self.expr(1)),
            _ => list,
        }
    }

    /// Mostly below n, so that most rules are games.
    fn size(&mut self) -> Expr {
        let (any, n) = (Box::new(self.expr(3)), Box::new(Expr::Variable(0)));
        match self.random.u8(..8) {
            0 => *any,
            1..4 => Expr::Call("min", vec![*any, Expr::Infix(n, "-", Box::new(Expr::Number(1)))]),
            _ => Expr::Infix(any, "%", n),
        }
    }

    fn set(&mut self, depth: u32) -> Set {
        match self.random.u8(..8) {
            0..3 => Set::Range(self.expr(depth), self.expr(depth)),
            3..5 => {
                let item = |maker: &mut Self| {
                    (maker.expr(depth), (maker.random.u8(..4) == 0).then(|| maker.expr(depth)))
                };
                Set::Braces((0..self.random.u8(..5)).map(|_| item(self)).collect())
            }
            5 => Set::Named(self.pick(&["squares", "primes", "fibs"]), None),
            _ => {
                let name = self.pick(&["divisors", "divisors", "powers", "digits"]);
                Set::Named(name, Some(self.expr(depth)))
            }
        }
    }

    fn expr(&mut self, depth: u32) -> Expr {
        let inner = |maker: &mut Self| maker.expr(depth - 1);
        let boxed = |maker: &mut Self| Box::new(inner(maker));
        match self.random.u8(..if depth == 0 { 4 } else { 16 }) {
            0 if self.random.u8(..8) == 0 => {
                let edge = i128::MAX >> self.pick(&[0, 1, 63, 64, 65, 95, 96]);
                Expr::Number(edge.saturating_add(self.random.i128(-1..=1)))
            }
            0 | 1 => Expr::Number(self.random.i128(0..9)),
            2 | 3 => Expr::Variable(self.random.usize(..self.variables)),
            4 => Expr::Prefix(self.pick(&["-", "-", "+", "not"]), boxed(self)),
            5 | 6 => {
                let links = (0..self.pick(&[1, 1, 2, 3]))
                    .map(|_| (self.pick(&COMPARISONS), inner(self)))
                    .collect();
                Expr::Chain(boxed(self), links)
            }
            7 => {
                let name = self.pick(&["min", "max", "gcd", "xor", "abs", "isqrt", "popcount"]);
                let count = if name.len() > 3 || name == "abs" { 1 } else { self.random.u8(2..5) };
                Expr::Call(name, (0..count).map(|_| inner(self)).collect())
            }
            8 => Expr::Choice(Box::new([inner(self), inner(self), inner(self)])),
            9 => Expr::In(boxed(self), self.random.bool(), Box::new(self.set(depth - 1))),
            _ => Expr::Infix(boxed(self), self.pick(&INFIX), boxed(self)),
        }
    }
}

/// Python's table of precedence, from the loosest.
fn level(symbol: &str) -> usize {
    let table =
        ["if", "or", "and", "not", "in", "|", "&", "<< >>", "+ -", "* / // %", "sign", "^ **"];
    table.iter().position(|row| row.split(' ').any(|known| known == symbol)).unwrap_or(table.len())
}

impl Expr {
    /// The text, for a place that holds nothing looser than `loosest`.
    fn within(&self, loosest: usize) -> String {
        let above = |expr: &Expr, symbol| expr.within(level(symbol) + 1);
        let (symbol, text) = match self {
            Self::Number(value) => ("", value.to_string()),
            Self::Variable(at) => ("", NAMES[*at].into()),
            Self::Prefix("not", operand) => {
                ("not", format!("not {}", operand.within(level("not"))))
            }
            Self::Prefix(sign, operand) => ("sign", format!("{sign}{}", above(operand, "*"))),
            Self::Infix(left, symbol @ ("^" | "**"), right) => {
                ("^", format!("{}{symbol}{}", above(left, "^"), above(right, "*")))
            }
            Self::Infix(left, symbol, right) => (
                *symbol,
                format!("{} {symbol} {}", left.within(level(symbol)), above(right, symbol)),
            ),
            Self::Chain(first, links) => {
                let links = links.iter().map(|(symbol, to)| format!("{symbol}{}", above(to, "in")));
                ("in", above(first, "in") + &joined(links, ""))
            }
            Self::Call(name, operands) => ("", format!("{name}({})", joined(operands, ","))),
            Self::Choice(parts) => {
                let (value, test) = (above(&parts[0], "if"), above(&parts[1], "if"));
                ("if", format!("{value} if {test} else {}", parts[2]))
            }
            Self::In(member, wanted, set) => {
                let word = if *wanted { "in" } else { "not in" };
                ("in", format!("{} {word} {set}", above(member, "in")))
            }
        };
        if level(symbol) < loosest { format!("({text})") } else { text }
    }
}

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.within(0))
    }
}

impl Display for Set {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let range = |ends: [&Expr; 2]| joined(ends.map(|end| end.within(level("|"))), "..");
        match self {
            Self::Range(first, last) => f.write_str(&range([first, last])),
            Self::Braces(items) => {
                let item = |(first, last): &(Expr, Option<Expr>)| {
                    last.as_ref().map_or(first.to_string(), |last| range([first, last]))
                };
                write!(f, "{{{}}}", joined(items.iter().map(item), ", "))
            }
            Self::Named(name, None) => f.write_str(name),
            Self::Named(name, Some(of)) => write!(f, "{name}({of})"),
        }
    }
}

impl Display for Qualifier {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::For(variable, set) => write!(f, " for {} in {set}", NAMES[*variable]),
            Self::If(test) => write!(f, " if {}", test.within(level("or"))),
        }
    }
}

impl Display for Heaps {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::One(size) => size.fmt(f),
            Self::List(sizes) if sizes.len() == 2 => write!(f, "({})", joined(sizes, ", ")),
            Self::List(sizes) => write!(f, "[{}]", joined(sizes, ", ")),
            Self::Each(size, qualifiers) => write!(f, "[{size}{}]", joined(qualifiers, "")),
            Self::Times(heaps, count) => write!(f, "{heaps} * {}", count.within(level("sign"))),
            Self::Both(first, second) => write!(f, "{first} + {second}"),
        }
    }
}

impl Display for Twin {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let clauses = self.0.iter().map(|(heaps, loops)| format!("{heaps}{}", joined(loops, "")));
        f.write_str(&joined(clauses, "; "))
    }
}
