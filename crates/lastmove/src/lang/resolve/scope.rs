//! The names that are in force at one place in a rule, and errors that point at that place.

use crate::Error;
use crate::base::text::{closest, quoted};
use crate::lang::names::BUILTINS;
use crate::lang::parser::Node;
use crate::lang::syntax::Value;
use crate::lang::token::Span;

pub(crate) struct Scope<'a> {
    text: &'a str,
    /// False in a heap rule, whose lists are only the heaps that a move leaves.
    pub(super) is_general: bool,
    /// What each variable stands for, in the order of their numbers.
    pub(crate) variables: Vec<(&'a str, Value)>,
    settings: &'a [(String, Value)],
    /// The variables and settings that were read.
    pub(crate) used: Vec<&'a str>,
    /// How many loops have been met.
    pub(super) loops: usize,
}

impl<'a> Scope<'a> {
    pub(crate) fn new(text: &'a str, settings: &'a [(String, Value)], is_general: bool) -> Self {
        Self { text, is_general, variables: Vec::new(), settings, used: Vec::new(), loops: 0 }
    }

    /// The rule's own names with their meanings, the innermost first.
    pub(super) fn own(&self) -> impl Iterator<Item = (&'a str, &Value)> {
        let settings = self.settings.iter().map(|(name, value)| (name.as_str(), value));
        self.variables.iter().rev().map(|(name, value)| (*name, value)).chain(settings)
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &'a str> {
        self.own().map(|(name, _)| name).chain(BUILTINS.map(|(name, _)| name))
    }

    pub(crate) fn error(&self, span: &Span, message: String, help: Option<String>) -> Error {
        Error::rule(message, self.text, span.clone(), help)
    }

    pub(crate) fn unknown(&self, name: &str, span: &Span, advice: String) -> Error {
        let near = match name {
            "fibonacci" => Some("fibs"),
            "factors" => Some("divisors"),
            "sqrt" => Some("isqrt"),
            "length" | "size" => Some("len"),
            "wins" | "won" => Some("win"),
            "loose" | "loses" | "lost" => Some("lose"),
            "tie" => Some("draw"),
            "sort" => Some("sorted"),
            _ => closest(name, self.names()),
        };
        let help = near.map_or(advice, |near| format!("did you mean '{near}'?"));
        self.error(span, format!("unknown name {}", quoted(name)), Some(help))
    }

    pub(crate) fn mismatch(
        &self,
        node: &Node<'a>,
        expected: &str,
        found: &Value,
        help: &str,
    ) -> Error {
        let found = match found {
            Value::Number(_) => "a number",
            Value::Set(_) => "a set",
            Value::List(_) if !self.is_general => "a list of heaps",
            Value::List(_) => "a list",
            Value::Table(_) => "a list of lists",
        };
        let message = format!("expected {expected}, but this is {found}");
        self.error(&node.span, message, (!help.is_empty()).then(|| help.into()))
    }
}
