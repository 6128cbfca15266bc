//! A condition as an `or` of `and`s, in the rule language and in words.

use super::terms::{Phrase, Shape, Term};
use crate::base::text::joined;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Test {
    /// Ascending.
    Among(Vec<i64>),
    Not(i64),
    AtMost(i64),
    AtLeast(i64),
}

/// A test of a term, or of its remainder.
#[derive(Clone, Debug)]
pub(super) struct Literal {
    pub(super) term: usize,
    pub(super) modulus: Option<i64>,
    pub(super) test: Test,
}

/// A condition on a position.
#[derive(Clone, Debug)]
pub(crate) struct Condition {
    pub(crate) text: String,
    /// What follows "the first player loses".
    pub(crate) words: String,
}

impl Literal {
    pub(super) fn reduce(&self, value: i64) -> i64 {
        self.modulus.map_or(value, |modulus| value.rem_euclid(modulus))
    }

    pub(super) fn holds(&self, value: i64) -> bool {
        let value = self.reduce(value);
        match &self.test {
            Test::Among(values) => values.contains(&value),
            Test::Not(other) => value != *other,
            Test::AtMost(most) => value <= *most,
            Test::AtLeast(least) => value >= *least,
        }
    }

    fn phrase(&self, terms: &[Term]) -> Phrase {
        let join = |left: &Phrase, [text, words]: [&str; 2], right: &Phrase| Phrase {
            text: format!("{} {text} {}", left.text, right.text),
            words: format!("{} {words} {}", left.words, right.words),
        };
        let number = |number: i64| Phrase { text: number.to_string(), words: number.to_string() };
        let comparison = match self.test {
            Test::Among(ref values) if values.len() > 1 => None,
            Test::Among(ref values) => Some((["==", "="], values[0])),
            Test::Not(other) => Some((["!=", "≠"], other)),
            Test::AtMost(most) => Some((["<=", "≤"], most)),
            Test::AtLeast(least) => Some(([">=", "≥"], least)),
        };
        let mut subject = match (&terms[self.term].shape, self.modulus, comparison) {
            (Shape::Truth(it), ..) if self.holds(1) => return it.clone(),
            (Shape::Truth(it), ..) => {
                return Phrase {
                    text: format!("not ({})", it.text),
                    words: format!("it is false that {}", it.words),
                };
            }
            (Shape::Difference(left, right), None, Some((sign, offset))) => {
                return match (sign[0], offset) {
                    (_, 0) => join(left, sign, right),
                    ("<=", -1) => join(left, ["<"; 2], right),
                    (">=", 1) => join(left, [">"; 2], right),
                    (_, 1..) => join(left, sign, &join(right, ["+"; 2], &number(offset))),
                    _ => join(left, sign, &join(right, ["-", "−"], &number(-offset))),
                };
            }
            (Shape::Difference(left, right), ..) if right.text.contains(" + ") => {
                join(left, ["-", "−"], &bracketed(right))
            }
            (Shape::Difference(left, right), ..) => join(left, ["-", "−"], right),
            (Shape::Number(it) | Shape::Value(it), ..) => it.clone(),
        };
        let whole = subject.words.clone();
        if let Some(modulus) = self.modulus {
            subject = join(&bracketed(&subject), ["%", "mod"], &number(modulus));
        }
        let mut phrase = match (comparison, &self.test) {
            (Some((sign, value)), _) => join(&subject, sign, &number(value)),
            (_, Test::Among(values)) => {
                let (last, others) = values.split_last().expect("there are several");
                let words = format!("{} or {last}", joined(others, ", "));
                join(
                    &subject,
                    ["in", "is"],
                    &Phrase { text: format!("{{{}}}", joined(values, ", ")), words },
                )
            }
            _ => unreachable!("the other tests are comparisons"),
        };
        if self.modulus == Some(2) {
            phrase.words = format!("{whole} is {}", if self.holds(0) { "even" } else { "odd" });
        }
        phrase
    }
}

/// In brackets if it is a sum or a difference.
fn bracketed(phrase: &Phrase) -> Phrase {
    let mut depth = 0;
    let is_sum = phrase.text.chars().any(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0 && c == ' '
    });
    match is_sum {
        true => Phrase { text: format!("({})", phrase.text), words: format!("({})", phrase.words) },
        false => phrase.clone(),
    }
}

impl Condition {
    pub(super) fn new(clauses: &[Vec<Literal>], terms: &[Term]) -> Self {
        if clauses.iter().all(Vec::is_empty) {
            let (text, words) =
                if clauses.is_empty() { ("0", "nowhere") } else { ("1", "everywhere") };
            return Self { text: text.into(), words: words.into() };
        }
        let clause = |literals: &Vec<Literal>| {
            let phrases: Vec<_> = literals.iter().map(|it| it.phrase(terms)).collect();
            let text = joined(phrases.iter().map(|it| &it.text), " and ");
            let text = if clauses.len() > 1 && text.contains(" and ") {
                format!("({text})")
            } else {
                text
            };
            (text, joined(phrases.iter().map(|it| &it.words), " and "))
        };
        // Single positions are listed together, at the end.
        let names = terms.iter().filter(|term| term.is_part).map(Term::text).collect::<Vec<_>>();
        let point = |literals: &Vec<Literal>| {
            let value = |it: &Literal| match (&it.test, it.modulus, terms[it.term].is_part) {
                (Test::Among(values), None, true) if values.len() == 1 => Some(values[0]),
                _ => None,
            };
            let values: Vec<_> = literals.iter().map(value).collect::<Option<_>>()?;
            (values.len() == names.len() && names.len() > 1)
                .then(|| format!("({})", joined(values, ", ")))
        };
        let mut words: Vec<_> =
            clauses.iter().filter(|it| point(it).is_none()).map(|it| clause(it).1).collect();
        let points: Vec<_> = clauses.iter().filter_map(point).collect();
        if !points.is_empty() {
            words.push(format!("({}) is {}", joined(&names, ", "), joined(points, " or ")));
        }
        let text = joined(clauses.iter().map(|it| clause(it).0), " or ");
        Self { text, words: format!("exactly when {}", joined(words, ", or when ")) }
    }
}
