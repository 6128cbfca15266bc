//! What sort of game a text describes, which decides how it is solved.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

use crate::base::limits::heap::HEAP_SIZE;
use crate::base::text::{brief, closest, joined, quoted};
use crate::heap::named::{self, NamedGame};
use crate::heap::octal::{self, Code};
use crate::heap::options::GAME;
use crate::heap::rule::{Endless, Rule, Shape};
use crate::heap::subtraction::Amounts;
use crate::heap::theorem::Theorem;
use crate::lang::names::GENERAL_GAMES;
use crate::lang::options::SET;
use crate::{Error, Int, Result, parse};

#[derive(Clone, Debug)]
pub(crate) enum Kind {
    Solved(Theorem),
    /// Amounts that ascend and are not one interval.
    Subtraction(Arc<[u64]>),
    Endless(Endless, Rule),
    Octal(octal::Game),
    Rule(Rule),
    Closure(Closure),
}

/// Whether to go on to the next move.
pub(crate) type Flow = Result<ControlFlow<()>>;

pub(super) type Visit<'a> = dyn FnMut(&mut dyn Iterator<Item = u64>) -> Flow + 'a;
pub(super) type EachMove = dyn Fn(u64, &mut Visit<'_>) -> Result<()> + Send + Sync;

/// A caller's function from a heap to its moves.
#[derive(Clone)]
pub(crate) struct Closure(pub(super) Arc<EachMove>);

impl Closure {
    pub(crate) fn new<M>(moves: impl Fn(u64) -> Result<M> + Send + Sync + 'static) -> Self
    where
        M: IntoIterator<Item: IntoIterator<Item = u64>>,
    {
        Self(Arc::new(move |heap, visit| {
            for to in moves(heap)? {
                if visit(&mut to.into_iter())?.is_break() {
                    break;
                }
            }
            Ok(())
        }))
    }
}

impl fmt::Debug for Closure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Closure").finish_non_exhaustive()
    }
}

impl Kind {
    pub(crate) fn parse(text: &str, settings: &[(String, String)]) -> Result<Self> {
        let trimmed = text.trim();
        let kind = if let Some(game) = NamedGame::find(trimmed) {
            Self::named(game)?
        } else if let Some(amounts) = trimmed.strip_prefix("take:") {
            if amounts.contains(|c: char| c.is_alphabetic() && !c.eq_ignore_ascii_case(&'e')) {
                return Self::rule(&format!("n - k for k in {amounts}"), settings);
            }
            Self::take(amounts)?
        } else if let Some(amounts) = mistyped_take(trimmed) {
            let meant = quoted(&format!("take:{amounts}"));
            return Err(Error::invalid(GAME, format!("did you mean {meant}?")));
        } else if Code::looks_like(trimmed) {
            Self::Octal(octal::Game::Octal(Code::parse(trimmed)?))
        } else if looks_like_name(trimmed) && settings.is_empty() {
            return Err(unknown_name(trimmed));
        } else {
            return Self::rule(text, settings);
        };
        match settings.first() {
            Some((name, _)) => Err(unused_setting(name)),
            None => Ok(kind),
        }
    }

    fn named(game: NamedGame) -> Result<Self> {
        // Spares a batch of many lines the parsing of a rule for each.
        Ok(match game.definition() {
            named::DIVISOR => Self::Solved(Theorem::Divisor),
            named::NIM => Self::Solved(Theorem::Nim),
            named::LASKER => Self::Solved(Theorem::Lasker),
            named::GRUNDY => Self::Octal(octal::Game::Grundy),
            definition => Self::parse(definition, &[])?,
        })
    }

    fn rule(text: &str, settings: &[(String, String)]) -> Result<Self> {
        let rule = Rule::parse(text, settings)?;
        Ok(match rule.shape() {
            Shape::Nim => Self::Solved(Theorem::Nim),
            Shape::Lasker => Self::Solved(Theorem::Lasker),
            Shape::Divisor => Self::Solved(Theorem::Divisor),
            &Shape::Interval(least, most) => Self::Solved(Theorem::Interval { least, most }),
            Shape::Subtraction(amounts) => Self::Subtraction(amounts[..].into()),
            &Shape::Endless(set) => Self::Endless(set, rule),
            Shape::Grundy => Self::Octal(octal::Game::Grundy),
            Shape::Octal(digits) => {
                let code = format!("{}.{}", digits[0], joined(&digits[1..], ""));
                Self::Octal(octal::Game::Octal(Code::parse(&code)?))
            }
            Shape::General => Self::Rule(rule),
        })
    }

    fn take(list: &str) -> Result<Self> {
        // One range is never written out: it may hold 10^18 amounts.
        if !list.contains([',', '，', '、', '{', '[', '｛', '［']) {
            let range = parse::range("take", list)?;
            let (least, most) = (amount(range.start())?, amount(range.end())?);
            return Ok(Self::Solved(Theorem::Interval { least, most }));
        }
        let mut amounts: Vec<_> =
            parse::list("take", list)?.iter().map(amount).collect::<Result<_>>()?;
        amounts.sort_unstable();
        amounts.dedup();
        let (least, most) = (amounts[0], amounts[amounts.len() - 1]);
        Ok(if most - least == amounts.len() as u64 - 1 {
            Self::Solved(Theorem::Interval { least, most })
        } else {
            Self::Subtraction(amounts.into())
        })
    }

    pub(crate) fn is_divisor_game(&self) -> bool {
        matches!(self, Self::Solved(Theorem::Divisor))
    }

    /// The amounts of a subtraction game that has no theorem.
    pub(crate) fn amounts(&self) -> Option<Amounts> {
        match self {
            Self::Subtraction(amounts) => Some(Amounts::Finite(amounts.clone())),
            &Self::Endless(set, _) => Some(Amounts::Endless(set)),
            _ => None,
        }
    }

    /// Whether some move may leave two heaps. A closure does not tell.
    pub(crate) fn splits(&self) -> Option<bool> {
        match self {
            Self::Solved(theorem) => Some(*theorem == Theorem::Lasker),
            Self::Subtraction(_) | Self::Endless(..) => Some(false),
            Self::Octal(game) => Some(game.splits()),
            Self::Rule(rule) => Some(rule.splits()),
            Self::Closure(_) => None,
        }
    }

    /// The most that a move takes, in the games whose period a table can prove.
    pub(crate) fn most_taken(&self) -> Option<u64> {
        match self {
            Self::Subtraction(amounts) => amounts.last().copied(),
            Self::Octal(octal::Game::Octal(code)) => Some(code.most_taken() as u64),
            _ => None,
        }
    }

    /// As [`most_taken`](Self::most_taken), but also for an interval of amounts, whose theorem needs
    /// no table.
    pub(crate) fn largest_move(&self) -> Option<u64> {
        match self {
            &Self::Solved(Theorem::Interval { most, .. }) => Some(most),
            other => other.most_taken(),
        }
    }

    /// One text for all the ways of writing a known game. A function has none.
    pub(crate) fn identity(&self, settings: &[(String, String)]) -> Option<String> {
        Some(match self {
            Self::Solved(theorem) => theorem.rule(),
            Self::Subtraction(amounts) => format!("take:{}", joined(amounts.iter(), ",")),
            Self::Endless(set, _) => format!("take:{set}"),
            Self::Octal(octal::Game::Octal(code)) => code.to_string(),
            Self::Octal(octal::Game::Grundy) => named::GRUNDY.into(),
            Self::Rule(rule) => {
                let mut lines: Vec<_> =
                    settings.iter().map(|it| format!("\n{}={}", it.0, it.1)).collect();
                lines.sort();
                rule.text().trim().to_owned() + &lines.concat()
            }
            Self::Closure(_) => return None,
        })
    }
}

pub(crate) fn unused_setting(name: &str) -> Error {
    let problem = format!("the game has no use for {}: only a rule takes settings", quoted(name));
    Error::invalid(SET, problem)
}

fn amount(amount: &Int) -> Result<u64> {
    let shown = || brief(amount);
    if *amount < 1 {
        return Err(Error::invalid("take", format!("an amount is 1 or more, not {}", shown())));
    }
    amount.to_u64().ok_or_else(|| {
        let problem = format!("take: the amount {} is too large", shown());
        Error::limit(HEAP_SIZE, problem, "in nim any amount may be taken")
    })
}

/// The amounts of `Take:1,3` or `take 1,3`, neither of which is a rule.
fn mistyped_take(text: &str) -> Option<&str> {
    let (word, rest) = text.split_at_checked("take".len())?;
    let amounts = rest.trim_start_matches([' ', ':', '：']);
    let is_list =
        rest.trim_start().starts_with([':', '：']) || amounts.starts_with(char::is_numeric);
    (word.eq_ignore_ascii_case("take") && amounts != rest && is_list).then_some(amounts)
}

fn looks_like_name(text: &str) -> bool {
    let in_word = |c: char| c.is_alphabetic() || matches!(c, '-' | '_' | '\'');
    text.chars().all(in_word) && text.split('-').next() != Some("n")
}

fn unknown_name(name: &str) -> Error {
    let names = NamedGame::ALL.iter().map(|game| game.name());
    let advice = match closest(name, names.clone().chain(GENERAL_GAMES)) {
        Some(near) if GENERAL_GAMES.contains(&near) => {
            let problem = format!("{} is not a heap game; use `game` for '{near}'", quoted(name));
            return Error::invalid(GAME, problem);
        }
        Some(near) => format!("did you mean '{near}'?"),
        None => format!(
            "give a name ({}), amounts as in take:1,3,4, an octal code such as 0.77, or a rule",
            joined(names, ", ")
        ),
    };
    Error::invalid(GAME, format!("no game is called {}; {advice}", quoted(name)))
}
