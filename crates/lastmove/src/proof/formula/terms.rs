//! The numbers that a condition may speak of: the usual suspects of solved games.

use crate::base::text::joined;

/// The same thing in the rule language and in words.
#[derive(Clone, Debug)]
pub(super) struct Phrase {
    pub(super) text: String,
    pub(super) words: String,
}

#[derive(Clone, Debug)]
pub(super) enum Shape {
    /// Any integer, whose remainders may matter too.
    Number(Phrase),
    /// An integer whose remainders do not.
    Value(Phrase),
    /// The first less the second, which is shown as a comparison of the two.
    Difference(Phrase, Phrase),
    Truth(Phrase),
}

#[derive(Clone, Debug)]
pub(super) struct Term {
    pub(super) shape: Shape,
    /// How hard it is to read.
    pub(super) cost: u32,
    /// Whether it is a part of the position itself.
    pub(super) is_part: bool,
}

/// Terms, with the moduli and the constants that they may be tested against.
#[derive(Clone, Debug)]
pub(crate) struct Vocabulary {
    pub(super) terms: Vec<Term>,
    pub(super) moduli: Vec<i64>,
    /// Ascending.
    pub(super) constants: Vec<i64>,
}

const LARGEST_MODULUS: i64 = 200;

fn plain(text: impl Into<String>) -> Phrase {
    let text = text.into();
    Phrase { words: text.replace('%', "mod"), text }
}

fn said(text: String, words: String) -> Phrase {
    Phrase { text, words }
}

fn xor(items: &[String]) -> Phrase {
    let operand =
        |it: &String| if it.contains(' ') { format!("({})", plain(it).words) } else { it.clone() };
    said(format!("xor({})", joined(items, ", ")), joined(items.iter().map(operand), " xor "))
}

impl Term {
    /// An expression for its value.
    pub(super) fn text(&self) -> String {
        match &self.shape {
            Shape::Number(it) | Shape::Value(it) | Shape::Truth(it) => it.text.clone(),
            Shape::Difference(left, right) => format!("{} - ({})", left.text, right.text),
        }
    }
}

impl Vocabulary {
    /// No terms yet. `constants` are those of the rule, and `periods` were seen in the table.
    pub(crate) fn new(constants: &[i128], periods: &[i64]) -> Self {
        let own = constants.iter().rev().filter_map(|&it| i32::try_from(it).ok()).take(6);
        let own: Vec<_> = own.map(i64::from).collect();
        let mut moduli = Vec::from_iter((2..=6).chain([8]).chain(periods.iter().copied()));
        moduli.extend(own.iter().map(|it| it + 1));
        moduli.retain(|it| (2..=LARGEST_MODULUS).contains(it));
        let mut constants = Vec::from_iter(-8..=16);
        constants.extend(own.iter().flat_map(|&it| [-it, it - 1, it, it + 1]));
        for list in [&mut moduli, &mut constants] {
            list.sort_unstable();
            list.dedup();
        }
        Self { terms: Vec::new(), moduli, constants }
    }

    /// Keeps the terms that `compile` accepts, and returns what it made of them.
    pub(crate) fn compile<T>(&mut self, mut compile: impl FnMut(&str) -> Option<T>) -> Vec<T> {
        let mut compiled = Vec::new();
        self.terms.retain(|term| compile(&term.text()).map(|it| compiled.push(it)).is_some());
        compiled
    }

    fn add(&mut self, cost: u32, shape: Shape) {
        self.terms.push(Term { shape, cost, is_part: false });
    }

    /// Terms that a proof can check. Each part comes with its greatest value in the table.
    pub(crate) fn add_numbers(&mut self, parts: &[(&str, u32)]) {
        let names: Vec<_> = parts.iter().map(|part| part.0.to_owned()).collect();
        for (place, a) in names.iter().enumerate() {
            self.add_single(a, names.len());
            for b in &names[place + 1..] {
                self.add_pair(a, b, names.len());
            }
        }
        if names.len() <= 1 {
            self.constants.extend(17..=64);
            self.constants.sort_unstable();
            self.constants.dedup();
            return;
        }
        for modulus in self.moduli.clone().into_iter().filter(|&it| it > 2) {
            let reduced = |&(name, most): &(&str, u32)| match i64::from(most) < modulus {
                true => name.to_owned(),
                false => format!("{name} % {modulus}"),
            };
            self.add(5, Shape::Value(xor(&Vec::from_iter(parts.iter().map(reduced)))));
        }
        if names.len() > 2 {
            self.add_group(&names);
        }
    }

    fn add_single(&mut self, a: &str, arity: usize) {
        self.terms.push(Term { shape: Shape::Number(plain(a)), cost: 1, is_part: true });
        if arity > 2 {
            return;
        }
        self.add(6, Shape::Number(lowest_bit(a)));
        for (cost, offset) in [(2, ""), (3, " + 1"), (4, " - 1"), (4, " + 2")] {
            let sets = [2, 3].map(|base| (format!("powers({base})"), format!("a power of {base}")));
            for (set, words) in
                sets.into_iter().chain([("fibs".into(), "a Fibonacci number".into())])
            {
                let phrase =
                    said(format!("{a}{offset} in {set}"), format!("{a}{offset} is {words}"));
                self.add(cost, Shape::Truth(phrase));
            }
        }
    }

    fn add_pair(&mut self, a: &str, b: &str, arity: usize) {
        self.add(2, Shape::Difference(plain(a), plain(b)));
        self.add(2, Shape::Number(plain(format!("{a} + {b}"))));
        if arity > 4 {
            return;
        }
        self.add(3, Shape::Number(said(format!("abs({a} - {b})"), format!("|{a} − {b}|"))));
        self.add(3, Shape::Number(plain(format!("min({a}, {b})"))));
        self.add(3, Shape::Number(plain(format!("max({a}, {b})"))));
        self.add(4, Shape::Value(xor(&[a.into(), b.into()])));
        self.add(5, Shape::Difference(half(a), half(b)));
        if arity > 2 {
            return;
        }
        for (a, b) in [(a, b), (b, a)] {
            self.add(4, Shape::Difference(plain(a), plain(format!("2*{b}"))));
            self.add(5, Shape::Difference(plain(a), plain(format!("3*{b}"))));
            self.add(6, Shape::Difference(plain(a), lowest_bit(b)));
        }
    }

    fn add_group(&mut self, names: &[String]) {
        let all = joined(names, ", ");
        self.add(3, Shape::Number(plain(joined(names, " + "))));
        self.add(2, Shape::Value(xor(names)));
        self.add(5, Shape::Value(xor(&Vec::from_iter(names.iter().map(|it| format!("{it} + 1"))))));
        if names.len() <= 6 {
            self.add(2, Shape::Number(plain(format!("max({all})"))));
            self.add(3, Shape::Number(plain(format!("min({all})"))));
        }
        for (place, name) in names.iter().enumerate() {
            let others = [&names[..place], &names[place + 1..]].concat();
            self.add(4, Shape::Difference(plain(name), plain(joined(&others, " + "))));
            if names.len() <= 4 {
                let greatest = plain(format!("max({})", joined(&others, ", ")));
                self.add(5, Shape::Difference(plain(name), greatest));
            }
            if names.len() > 3 {
                self.add(4, Shape::Value(xor(&others)));
            }
        }
        for first in (0..2).filter(|first| names.len() > first + 4) {
            self.add(
                3,
                Shape::Value(xor(&Vec::from_iter(names[first..].iter().step_by(2).cloned()))),
            );
        }
    }

    /// The pairs of Wythoff's game and of Fraenkel's variants, also on halved numbers.
    pub(crate) fn add_beatty_pairs(&mut self, a: &str, b: &str) {
        for (cost, a, b) in [(3, plain(a), plain(b)), (5, half(a), half(b))] {
            for p in 1..=6 {
                let (x, y, root) = (&a.text, &b.text, p * p + 4);
                let (text, pair) = match p {
                    1 => (
                        format!("min({x}, {y}) == (abs({x} - {y}) + isqrt(5*({x} - {y})^2))/2"),
                        "(⌊kφ⌋, ⌊kφ²⌋) for some k, in either order, where φ is the golden ratio"
                            .into(),
                    ),
                    _ => (
                        format!(
                            "({x} - {y}) % {p} == 0 and 0 <= isqrt({root}*(({x} - {y})/{p})^2) \
                             + 2*abs({x} - {y})/{p} - {x} - {y} <= 1"
                        ),
                        format!(
                            "(⌊kα⌋, ⌊kα⌋ + {p}k) for some k, in either order, where α = {}",
                            if p == 2 {
                                "√2".into()
                            } else {
                                format!("(√{root} − {}) / 2", p - 2)
                            }
                        ),
                    ),
                };
                self.add(
                    cost,
                    Shape::Truth(said(text, format!("({}, {}) is {pair}", a.words, b.words))),
                );
            }
        }
    }

    /// Terms that no proof here can check.
    pub(crate) fn add_nonlinear(&mut self, names: &[&str]) {
        for a in names {
            let ones = said(format!("popcount({a})"), format!("the number of ones in binary {a}"));
            self.add(4, Shape::Number(ones));
            for (set, words) in [("squares", "a square"), ("primes", "prime")] {
                self.add(4, Shape::Truth(said(format!("{a} in {set}"), format!("{a} is {words}"))));
            }
            for b in names.iter().filter(|&b| b != a) {
                self.add(4, Shape::Value(plain(format!("{a} % ({b} + 1)"))));
                self.add(5, Shape::Number(plain(format!("{a} / max({b}, 1)"))));
                self.add(5, Shape::Value(plain(format!("{a} % max({b}, 1)"))));
            }
        }
        if let [a, b] = names {
            self.add(4, Shape::Number(plain(format!("gcd({a}, {b})"))));
            self.add(4, Shape::Value(plain(format!("{a} & {b}"))));
            let words = format!("max({a}, {b}) < φ·min({a}, {b}), where φ is the golden ratio");
            self.add(4, Shape::Truth(said(format!("abs({a}^2 - {b}^2) < {a}*{b}"), words)));
        }
    }

    pub(crate) fn add_list(&mut self, h: &str) {
        let mut add = |cost, shape: fn(Phrase) -> Shape, text: String, words: String| {
            self.add(cost, shape(said(text, words)));
        };
        add(1, Shape::Value, format!("xor({h})"), format!("the xor of {h}"));
        add(1, Shape::Number, format!("sum({h})"), format!("the sum of {h}"));
        add(2, Shape::Number, format!("len({h})"), format!("the length of {h}"));
        add(2, Shape::Number, format!("max({h} + [0])"), format!("the largest item of {h}"));
        let least = format!("min({h} + [sum({h})])");
        add(3, Shape::Number, least, format!("the least item of {h}"));
        for (index, words) in [("i", "index"), ("(len({h}) - i - 1)", "index from the end")] {
            for (rest, parity) in ["even", "odd"].into_iter().enumerate() {
                let index = index.replace("{h}", h);
                let items = format!("[{h}[i] for i in 0..len({h})-1 if {index} % 2 == {rest}]");
                let words = format!("of the items of {h} with an {parity} {words}");
                add(3, Shape::Value, format!("xor({items})"), format!("the xor {words}"));
                add(4, Shape::Number, format!("sum({items})"), format!("the sum {words}"));
            }
        }
        let counts = [
            ("== 1", "ones"),
            ("> 0", "items above 0"),
            ("> 1", "items above 1"),
            ("% 2", "odd items"),
        ];
        for (test, words) in counts {
            add(
                3,
                Shape::Number,
                format!("sum([x {test} for x in {h}])"),
                format!("the number of {words} in {h}"),
            );
        }
        let tied = format!("sum([x == max({h}) and x > 0 for x in {h}])");
        add(4, Shape::Number, tied, format!("the number of largest items above 0 in {h}"));
        add(
            2,
            Shape::Truth,
            format!("all([x % 2 == 0 for x in {h}])"),
            format!("all items of {h} are even"),
        );
        for modulus in self.moduli.clone().into_iter().filter(|&it| it > 2) {
            let words = format!("the xor of the items of {h}, each mod {modulus},");
            self.add(4, Shape::Value(said(format!("xor([x % {modulus} for x in {h}])"), words)));
        }
    }
}

fn half(name: &str) -> Phrase {
    said(format!("{name}/2"), format!("⌊{name}/2⌋"))
}

fn lowest_bit(name: &str) -> Phrase {
    said(format!("({name} & -{name})"), format!("the lowest bit of {name}"))
}
