//! Reads tokens into a tree, by precedence climbing. Names and types are left to `resolve`.

use super::arithmetic::Op;
use super::token::{KEYWORDS, Span, Token, error_at, tokens};
use crate::base::limits::rule::RULE_NESTING;
use crate::base::text::{closest, quoted};
use crate::{Error, Result};

#[derive(Debug)]
pub(super) struct Node<'a> {
    pub(super) form: Form<'a>,
    pub(super) operands: Vec<Node<'a>>,
    pub(super) span: Span,
    depth: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Form<'a> {
    Number(i128),
    Name(&'a str),
    Call(&'a str),
    Negate,
    Not,
    Binary(Op),
    /// `a < b <= c`, with one more operand than comparisons.
    Compare(Vec<Op>),
    In,
    And,
    Or,
    /// The condition, then the two values.
    Choice,
    Range,
    Braces,
    /// `(a, b)` or `[a, b]`.
    List,
    /// A move or a heap, then its `For` and `If` nodes.
    Comprehension,
    /// The variable and the set.
    For,
    If,
}

// How tightly operators bind: Python's order, with `..` just above the comparisons.
const OR: u8 = 1;
const NOT: u8 = 3;
const COMPARISON: u8 = 4;
const RANGE: u8 = 5;
const SIGN: u8 = 11;

fn infix(symbol: &str) -> Option<(u8, Form<'static>)> {
    let compare = |op| (COMPARISON, Form::Compare(vec![op]));
    Some(match symbol {
        "or" => (OR, Form::Or),
        "and" => (2, Form::And),
        "<" => compare(Op::Less),
        "<=" => compare(Op::AtMost),
        ">" => compare(Op::Greater),
        ">=" => compare(Op::AtLeast),
        "==" => compare(Op::Equal),
        "!=" => compare(Op::Unequal),
        "in" | "not" => (COMPARISON, Form::In),
        ".." => (RANGE, Form::Range),
        "|" => (6, Form::Binary(Op::BitOr)),
        "&" => (7, Form::Binary(Op::BitAnd)),
        "<<" => (8, Form::Binary(Op::ShiftLeft)),
        ">>" => (8, Form::Binary(Op::ShiftRight)),
        "+" => (9, Form::Binary(Op::Add)),
        "-" => (9, Form::Binary(Op::Subtract)),
        "*" => (10, Form::Binary(Op::Multiply)),
        "/" => (10, Form::Binary(Op::Divide)),
        "%" => (10, Form::Binary(Op::Remainder)),
        "^" => (12, Form::Binary(Op::Power)),
        _ => return None,
    })
}

/// The kinds of move of a rule, each a [`Form::Comprehension`].
pub(super) fn rule(text: &str) -> Result<Vec<Node<'_>>> {
    let mut parser = Parser::new(text)?;
    let mut kinds = vec![parser.comprehension()?];
    while parser.eat(";") && parser.peek() != Token::End {
        kinds.push(parser.comprehension()?);
    }
    parser.end("an operator, 'for', 'if' or ';'")?;
    Ok(kinds)
}

/// The value of a setting, where a set needs no braces.
pub(super) fn setting(text: &str) -> Result<Node<'_>> {
    let mut parser = Parser::new(text)?;
    let mut items = vec![parser.expression()?];
    while parser.eat(",") {
        items.push(parser.expression()?);
    }
    parser.end("an operator or ','")?;
    if items.len() == 1 { Ok(items.remove(0)) } else { parser.node(Form::Braces, 0, items) }
}

struct Parser<'a> {
    text: &'a str,
    tokens: Vec<(Token<'a>, Span)>,
    at: usize,
    depth: u64,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Result<Self> {
        Ok(Self { text, tokens: tokens(text)?, at: 0, depth: 0 })
    }

    fn peek(&self) -> Token<'a> {
        self.tokens[self.at].0
    }

    fn start(&self) -> usize {
        self.tokens[self.at].1.start
    }

    fn eat(&mut self, symbol: &'static str) -> bool {
        let found = self.peek() == Token::Symbol(symbol);
        self.at += usize::from(found);
        found
    }

    fn expect(&mut self, symbol: &'static str) -> Result<()> {
        if self.eat(symbol) { Ok(()) } else { Err(self.unexpected(&quoted(symbol))) }
    }

    fn end(&self, expected: &str) -> Result<()> {
        if self.peek() == Token::End { Ok(()) } else { Err(self.unexpected(expected)) }
    }

    /// A node from `start` to the last token read.
    fn node(&self, form: Form<'a>, start: usize, operands: Vec<Node<'a>>) -> Result<Node<'a>> {
        let depth = operands.iter().map(|operand| operand.depth + 1).max().unwrap_or(0);
        check_nesting(depth)?;
        Ok(Node { form, operands, span: start..self.tokens[self.at - 1].1.end, depth })
    }

    /// A value and its loops and conditions, if it has any.
    fn comprehension(&mut self) -> Result<Node<'a>> {
        let start = self.start();
        let (value, condition) = self.choice()?;
        let mut operands = Vec::from_iter([value].into_iter().chain(condition));
        loop {
            let from = self.start();
            if self.eat("for") {
                let Token::Name(name) = self.peek() else { return Err(self.unexpected("a name")) };
                self.at += 1;
                let variable =
                    self.node(Form::Name(name), self.tokens[self.at - 1].1.start, vec![])?;
                self.expect("in")?;
                let set = self.operation(OR)?;
                operands.push(self.node(Form::For, from, vec![variable, set])?);
            } else if self.eat("if") {
                let condition = self.operation(OR)?;
                operands.push(self.node(Form::If, from, vec![condition])?);
            } else {
                return self.node(Form::Comprehension, start, operands);
            }
            check_nesting(operands.len() as u64 - 1)?;
        }
    }

    /// A value, which may be `a if b else c`. An `if` with no `else` is a condition on a move, and
    /// is handed back beside the value.
    fn choice(&mut self) -> Result<(Node<'a>, Option<Node<'a>>)> {
        let start = self.start();
        let value = self.operation(OR)?;
        if !self.eat("if") {
            return Ok((value, None));
        }
        let condition = self.operation(OR)?;
        if !self.eat("else") {
            return Ok((value, Some(self.node(Form::If, condition.span.start, vec![condition])?)));
        }
        let (otherwise, left_over) = self.deeper(Self::choice)?;
        let end = otherwise.span.end;
        let choice = self.node(Form::Choice, start, vec![condition, value, otherwise])?;
        Ok((Node { span: start..end, ..choice }, left_over))
    }

    fn expression(&mut self) -> Result<Node<'a>> {
        match self.choice()? {
            (value, None) => Ok(value),
            _ => Err(self.unexpected("'else'")),
        }
    }

    /// Every cycle of calls passes through here, which bounds the stack.
    fn deeper<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.depth += 1;
        check_nesting(self.depth)?;
        let result = read(self);
        self.depth -= 1;
        result
    }

    fn operand(&mut self, loosest: u8) -> Result<Node<'a>> {
        self.deeper(|parser| parser.operation(loosest))
    }

    /// Reads as far as operators bind at least as tightly as `loosest`.
    fn operation(&mut self, loosest: u8) -> Result<Node<'a>> {
        let start = self.start();
        let mut left = self.prefixed(loosest)?;
        let mut after_comparison = false;
        while let Token::Symbol(symbol) = self.peek()
            && let Some((level, mut form)) = infix(symbol)
            && level >= loosest
        {
            let chained = after_comparison && level == COMPARISON;
            after_comparison = level == COMPARISON;
            if chained && (form == Form::In || !matches!(left.form, Form::Compare(_))) {
                let help = "join the two tests with 'and'";
                return Err(self.here("'in' cannot be chained".into(), Some(help.into())));
            }
            self.at += 1;
            if symbol == "not" {
                self.expect("in")?;
            }
            let right = self.operand(if symbol == "^" { SIGN } else { level + 1 })?;
            let mut operands = match (&left.form, &mut form) {
                (Form::Compare(earlier), Form::Compare(ops)) if chained => {
                    ops.splice(..0, earlier.iter().copied());
                    check_nesting(ops.len() as u64)?;
                    left.operands
                }
                _ => vec![left],
            };
            operands.push(right);
            left = self.node(form, start, operands)?;
            if symbol == "not" {
                left = self.node(Form::Not, start, vec![left])?;
            }
        }
        Ok(left)
    }

    fn prefixed(&mut self, loosest: u8) -> Result<Node<'a>> {
        let start = self.start();
        let (form, operand) = if loosest <= NOT && self.eat("not") {
            (Form::Not, self.operand(NOT)?)
        } else if self.eat("-") {
            (Form::Negate, self.operand(SIGN)?)
        } else if self.eat("+") {
            return self.operand(SIGN);
        } else {
            return self.atom();
        };
        self.node(form, start, vec![operand])
    }

    fn atom(&mut self) -> Result<Node<'a>> {
        let (token, start) = (self.peek(), self.start());
        if !matches!(token, Token::Number(_) | Token::Name(_) | Token::Symbol("(" | "[" | "{")) {
            return Err(self.unexpected("a number, a name or a bracket"));
        }
        self.at += 1;
        let (form, operands) = match token {
            Token::Number(value) => (Form::Number(value), Vec::new()),
            Token::Name(name) if self.eat("(") => (Form::Call(name), self.items(")")?),
            Token::Name(name) => (Form::Name(name), Vec::new()),
            Token::Symbol("{") => (Form::Braces, self.items("}")?),
            Token::Symbol("[") => return self.deeper(|parser| parser.square_brackets(start)),
            _ => {
                let mut items = self.items(")")?;
                if items.len() == 1 && self.tokens[self.at - 2].0 != Token::Symbol(",") {
                    return Ok(items.remove(0));
                }
                (Form::List, items)
            }
        };
        self.node(form, start, operands)
    }

    fn square_brackets(&mut self, start: usize) -> Result<Node<'a>> {
        if self.eat("]") {
            return self.node(Form::List, start, Vec::new());
        }
        let mut items = self.comprehension()?.operands;
        let form = if items.len() == 1 { Form::List } else { Form::Comprehension };
        if form == Form::List && self.eat(",") {
            items.extend(self.items("]")?);
        } else {
            self.expect("]")?;
        }
        self.node(form, start, items)
    }

    fn items(&mut self, close: &'static str) -> Result<Vec<Node<'a>>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            items.push(self.deeper(Self::expression)?);
            if !self.eat(",") && self.peek() != Token::Symbol(close) {
                return Err(self.unexpected(&format!("',' or '{close}'")));
            }
        }
        Ok(items)
    }

    fn here(&self, message: String, help: Option<String>) -> Error {
        error_at(self.text, self.tokens[self.at].1.clone(), message, help)
    }

    #[cold]
    fn unexpected(&self, expected: &str) -> Error {
        let (token, span) = &self.tokens[self.at];
        let written = &self.text[span.clone()];
        let before = self.at.checked_sub(1).map(|at| &self.tokens[at]);
        let help = match (before, *token) {
            (Some((Token::Number(value), last)), Token::Name(_)) if last.end == span.start => {
                Some(format!("a product is written {value}*{written}"))
            }
            (_, Token::Name("mod")) => Some("a remainder is written n % 2".into()),
            (_, Token::Name("where" | "when" | "while")) => Some("did you mean 'if'?".into()),
            (_, Token::Name("to")) => Some("a range is written 1..5".into()),
            (_, Token::Name(name)) => {
                closest(name, KEYWORDS).map(|keyword| format!("did you mean '{keyword}'?"))
            }
            (Some((Token::Symbol(".."), _)), Token::Symbol("=")) => {
                Some("a..b already includes b".into())
            }
            (_, Token::Symbol("=")) if expected != "'in'" => Some("did you mean '=='?".into()),
            (_, Token::Symbol("&&")) => Some("did you mean 'and'?".into()),
            (_, Token::Symbol("||")) => Some("did you mean 'or'?".into()),
            (_, Token::Symbol(",")) if expected.ends_with("';'") => {
                Some("a split is written (a, b), and ';' joins kinds of move".into())
            }
            (_, Token::Symbol("for")) if expected.starts_with("','") => {
                Some("a 'for' follows a whole move, or a heap inside [ ]".into())
            }
            _ => None,
        };
        let found = if *token == Token::End { "the end".into() } else { quoted(written) };
        self.here(format!("expected {expected}, but found {found}"), help)
    }
}

fn check_nesting(depth: u64) -> Result<()> {
    if depth > RULE_NESTING.value() {
        return Err(Error::limit(RULE_NESTING, "the rule is nested too deeply", "simplify it"));
    }
    Ok(())
}
