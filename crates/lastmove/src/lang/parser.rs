//! Reads tokens into a tree, by precedence climbing. Names and types are left to `resolve`.

use super::arithmetic::Op;
use super::token::{KEYWORDS, Span, Token, tokens};
use crate::base::limits::rule::{RULE_LENGTH, RULE_NESTING};
use crate::base::text::{closest, grouped, quoted};
use crate::{Error, Result};

#[derive(Debug)]
pub(crate) struct Node<'a> {
    pub(crate) form: Form<'a>,
    pub(crate) operands: Vec<Node<'a>>,
    pub(crate) span: Span,
    depth: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Form<'a> {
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
    /// `v[i]`.
    Index,
    /// `v[i:j]`, with a start of 0 filled in, and no third operand if it has no end.
    Slice,
    /// A move and what it scores.
    Gain,
    /// A part of a position, with its default if it has one.
    Part(&'a str),
}

/// The help for a heap rule that says more than a heap game can.
pub(crate) const BELONGS_TO_GAME: &str = "for several numbers, lists, scores, a remembered move or \
    a number that grows, use `game` with a rule such as (n, last=1) -> (n-k, k) for k in 1..2*last";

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
pub(crate) fn rule(text: &str) -> Result<Vec<Node<'_>>> {
    Parser::new(text, false)?.clauses()
}

/// The parts of a general rule's head, and its clauses.
pub(crate) fn general_rule(text: &str) -> Result<[Vec<Node<'_>>; 2]> {
    let mut parser = Parser::new(text, true)?;
    if !parser.tokens.iter().any(|(token, _)| *token == Token::Symbol("->")) {
        let help = "start with the parts of a position, as in (a, b) -> (a-1, b); (a, b-1)";
        return Err(parser.here("the rule has no '->'".into(), Some(help.into())));
    }
    let (is_bracketed, mut parts) = (parser.eat("("), Vec::new());
    while parts.is_empty() || parser.eat(",") && parser.peek() != Token::Symbol(")") {
        let start = parser.start();
        let Token::Name(name) = parser.peek() else { return Err(parser.unexpected("a name")) };
        parser.at += 1;
        let default = parser.eat("=").then(|| parser.expression()).transpose()?;
        parts.push(parser.node(Form::Part(name), start, Vec::from_iter(default))?);
        check_nesting(parts.len() as u64)?;
    }
    if is_bracketed {
        parser.expect(")")?;
    }
    parser.expect("->")?;
    Ok([parts, parser.clauses()?])
}

/// One expression, such as a condition on a position.
pub(crate) fn expression(text: &str) -> Result<Node<'_>> {
    let mut parser = Parser::new(text, false)?;
    let node = parser.expression()?;
    parser.end("an operator").map(|()| node)
}

/// The value of a setting, where a list needs no brackets.
pub(crate) fn setting(text: &str) -> Result<Node<'_>> {
    let mut parser = Parser { text, tokens: tokens(text, false)?, at: 0, depth: 0 };
    let mut items = vec![parser.expression()?];
    while parser.eat(",") {
        items.push(parser.expression()?);
    }
    parser.end("an operator or ','")?;
    if items.len() == 1 { Ok(items.remove(0)) } else { parser.node(Form::List, 0, items) }
}

struct Parser<'a> {
    text: &'a str,
    tokens: Vec<(Token<'a>, Span)>,
    at: usize,
    depth: u64,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, by_lines: bool) -> Result<Self> {
        if text.len() as u64 > RULE_LENGTH.value() {
            let problem = format!("the rule has {} bytes", grouped(text.len()));
            return Err(Error::limit(RULE_LENGTH, problem, "give long sets and lists as settings"));
        }
        Ok(Self { text, tokens: tokens(text, by_lines)?, at: 0, depth: 0 })
    }

    fn clauses(&mut self) -> Result<Vec<Node<'a>>> {
        let mut kinds = vec![self.comprehension()?];
        while self.eat(";") && self.peek() != Token::End {
            kinds.push(self.comprehension()?);
        }
        self.end("an operator, 'for', 'if' or ';'").map(|()| kinds)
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
        let (mut value, mut condition) = self.choice()?;
        // No name can follow a value, so `gain` stays free as the name of a variable.
        if condition.is_none() && self.peek() == Token::Name("gain") {
            self.at += 1;
            let gain;
            (gain, condition) = self.choice()?;
            let span = start..gain.span.end;
            value = Node { span, ..self.node(Form::Gain, start, vec![value, gain])? };
        }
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
            return self.indexed();
        };
        self.node(form, start, vec![operand])
    }

    /// A value, and any `[i]` and `[i:j]` after it.
    fn indexed(&mut self) -> Result<Node<'a>> {
        let start = self.start();
        let mut value = self.atom()?;
        while self.eat("[") {
            let first = match self.peek() {
                Token::Symbol(":") => self.node(Form::Number(0), self.start() - 1, Vec::new())?,
                _ => self.deeper(Self::expression)?,
            };
            let (mut operands, is_slice) = (vec![value, first], self.eat(":"));
            if is_slice && self.peek() != Token::Symbol("]") {
                operands.push(self.deeper(Self::expression)?);
            }
            self.expect("]")?;
            value = self.node(if is_slice { Form::Slice } else { Form::Index }, start, operands)?;
        }
        Ok(value)
    }

    fn atom(&mut self) -> Result<Node<'a>> {
        let (token, start) = (self.peek(), self.start());
        if !matches!(token, Token::Number(_) | Token::Name(_) | Token::Symbol("(" | "[" | "{")) {
            return Err(self.unexpected("a number, a name or a bracket"));
        }
        self.at += 1;
        let (form, operands) = match token {
            Token::Number(value) => (Form::Number(value), Vec::new()),
            Token::Name(name) if self.eat("(") => {
                let inside = self.deeper(|parser| parser.list(start, ")"))?;
                let is_plain = inside.form == Form::List;
                (Form::Call(name), if is_plain { inside.operands } else { vec![inside] })
            }
            Token::Name(name) => (Form::Name(name), Vec::new()),
            Token::Symbol("{") => (Form::Braces, self.items("}")?),
            Token::Symbol("[") => return self.deeper(|parser| parser.list(start, "]")),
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

    /// Items or a comprehension, up to `close`.
    fn list(&mut self, start: usize, close: &'static str) -> Result<Node<'a>> {
        if self.eat(close) {
            return self.node(Form::List, start, Vec::new());
        }
        let mut items = self.comprehension()?.operands;
        let form = if items.len() == 1 { Form::List } else { Form::Comprehension };
        if form == Form::List && self.eat(",") {
            items.extend(self.items(close)?);
        } else if !self.eat(close) {
            let expected = if form == Form::List { "',' or " } else { "" };
            return Err(self.unexpected(&format!("{expected}'{close}'")));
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
        Error::rule(message, self.text, self.tokens[self.at].1.clone(), help)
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
            (_, Token::Name("gain")) => Some("'gain' stands before any 'for' and 'if'".into()),
            (_, Token::Symbol("->")) => Some(BELONGS_TO_GAME.into()),
            (_, Token::Name("to") | Token::Symbol(":")) => Some("a range is written 1..5".into()),
            (_, Token::Name(name)) => {
                // `im` is as near to `if` as to `in`, so the keyword that is due comes first.
                let due = KEYWORDS.into_iter().filter(|it| expected.contains(&format!("'{it}'")));
                let near = closest(name, due).or_else(|| closest(name, KEYWORDS));
                near.map(|keyword| format!("did you mean '{keyword}'?"))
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
