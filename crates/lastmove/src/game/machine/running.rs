//! A compiled rule, which lists the moves of a position, and a compiled expression about one.

use super::code::{Number, Sequence};
use super::compile::Compiler;
use super::env::{Env, Stretch, Trouble};
use super::loops::Loops;
use crate::base::budget::Meter;
use crate::base::limits::search::SCORE;
use crate::base::player::Winner;
use crate::base::text::counted;
use crate::game::position::{Position, State};
use crate::lang::general::{Action, Rule, Term};
use crate::lang::syntax::Expr;
use crate::lang::token::Span;
use crate::{Error, Result};

/// One position that a move leaves.
pub(crate) struct Left<'a> {
    pub(crate) state: &'a [i128],
    pub(crate) gain: i64,
    /// False if the same move leaves the next one too.
    pub(crate) ends_move: bool,
}

enum Code {
    Number(Number),
    List(Sequence),
}

struct MoveCode {
    loops: Loops,
    /// The parts of each position that it leaves.
    positions: Vec<Vec<Code>>,
    gain: Number,
    span: Span,
}

/// What a rule and an expression share: memory with a position in it, and text to blame.
struct Frame {
    env: Env,
    is_list: Vec<bool>,
    text: String,
    work: u64,
}

pub(crate) struct Machine {
    frame: Frame,
    endings: Vec<(Loops, Winner)>,
    moves: Vec<MoveCode>,
    reads_player: bool,
    left: State,
    ends: Vec<usize>,
}

impl Machine {
    pub(crate) fn new(rule: &Rule) -> Self {
        let (mut compiler, depth) = (Compiler::default(), rule.parts.len() + 1);
        let (mut endings, mut moves) = (Vec::new(), Vec::new());
        for clause in &rule.clauses {
            let (positions, gain) = match &clause.action {
                Action::End(winner) => {
                    let (loops, ()) = compiler.loops(&clause.qualifiers, None, depth, |_, _| ());
                    endings.push((loops, *winner));
                    continue;
                }
                Action::Move(terms, gain) => (std::slice::from_ref(terms), gain.as_ref()),
                Action::Split(pieces) => (&pieces[..], None),
            };
            let numbers = positions.iter().flatten().filter_map(|term| match term {
                Term::Number(number) => Some(number),
                Term::List(_) => None,
            });
            let (numbers, span) = (numbers.collect::<Vec<_>>(), clause.span.clone());
            let (loops, (positions, gain)) =
                compiler.loops(&clause.qualifiers, Some(&numbers), depth, |it, depth| {
                    let gain = gain.map_or(Number::Constant(0), |gain| it.number(gain, depth));
                    let mut position = |terms: &Vec<_>| {
                        terms.iter().map(|term| Code::new(term, it, &span, depth)).collect()
                    };
                    (positions.iter().map(&mut position).collect(), gain)
                });
            moves.push(MoveCode { loops, positions, gain, span });
        }
        let (frame, reads_player) = (Frame::new(compiler, rule, &rule.text), rule.reads_player);
        Self { frame, endings, moves, reads_player, left: Vec::new(), ends: Vec::new() }
    }

    /// Gives `each` what every move leaves, until it returns false. If the game ends at `state`
    /// with a stated result, it returns that instead.
    #[inline]
    pub(crate) fn moves(
        &mut self,
        state: &[i128],
        meter: &mut Meter,
        mut each: impl FnMut(Left<'_>) -> Result<bool>,
    ) -> Result<Option<Winner>> {
        let Self { frame, endings, moves, left, ends, reads_player } = self;
        frame.load(state);
        let env = &mut frame.env;
        env.allowed = meter.budget().work_left();
        let ending = endings.iter().find(|(loops, _)| !loops.run(env, &mut |_| false));
        let next_player = 3 - env.variables[frame.is_list.len()];
        let mut failure = None;
        let mut play = |clause: &MoveCode, env: &mut Env| {
            left.clear();
            ends.clear();
            let mut is_move = true;
            for position in &clause.positions {
                position.iter().for_each(|part| is_move &= part.append(env, left));
                left.extend(reads_player.then_some(next_player));
                ends.push(left.len());
            }
            if !is_move {
                return true;
            }
            let gain = i64::try_from(clause.gain.of(env)).ok().filter(|&gain| gain > i64::MIN);
            let gain = gain.unwrap_or_else(|| env.fail(&clause.span, Trouble::Past(SCORE)));
            let mut start = 0;
            env.trouble.is_none()
                && ends.iter().all(|&end| {
                    let state = &left[std::mem::replace(&mut start, end)..end];
                    each(Left { state, gain, ends_move: end == left.len() }).unwrap_or_else(|it| {
                        failure = Some(it);
                        false
                    })
                })
        };
        if ending.is_none() {
            moves.iter().all(|clause| clause.loops.run(env, &mut |env| play(clause, env)));
        }
        if let Some(failure) = failure {
            return Err(failure);
        }
        frame.finish(state, meter).map(|()| ending.map(|it| it.1))
    }

    /// Lets very long loops keep to their ends, until this is turned off.
    pub(crate) fn allow_sample(&mut self, may_sample: bool) {
        self.frame.env.may_sample = may_sample;
    }

    /// Whether the last list of moves was cut to a sample.
    pub(crate) fn was_sample(&self) -> bool {
        self.frame.env.is_sample
    }
}

/// A compiled expression about the first parts of a position.
pub(crate) struct Formula {
    frame: Frame,
    code: Code,
}

impl Formula {
    /// A number or a condition whose spans are in `text`.
    pub(crate) fn new(rule: &Rule, expr: &Expr, text: &str) -> Self {
        let mut compiler = Compiler::default();
        let code = Code::Number(compiler.number(expr, rule.parts.len() + 1));
        Self { frame: Frame::new(compiler, rule, text), code }
    }

    /// The default of the part at `place`, if it has one.
    pub(crate) fn default(rule: &Rule, place: usize) -> Option<Self> {
        let mut compiler = Compiler::default();
        let code = Code::new(rule.parts[place].default.as_ref()?, &mut compiler, &(0..0), place);
        let mut frame = Frame::new(compiler, rule, &rule.text);
        frame.is_list.truncate(place);
        Some(Self { frame, code })
    }

    /// Adds its value to the state that it is about.
    pub(crate) fn extend(&mut self, state: &mut State, meter: &mut Meter) -> Result<()> {
        self.frame.load(state);
        self.code.append(&mut self.frame.env, state);
        self.frame.finish(state, meter)
    }

    pub(crate) fn value(&mut self, state: &[i128], meter: &mut Meter) -> Result<i128> {
        let Code::Number(number) = &self.code else { unreachable!("only a default is a list") };
        self.frame.load(state);
        let value = number.of(&mut self.frame.env);
        self.frame.finish(state, meter).map(|()| value)
    }
}

impl Code {
    fn new(term: &Term, compiler: &mut Compiler, span: &Span, depth: usize) -> Self {
        match term {
            Term::Number(number) => Self::Number(compiler.number(number, depth)),
            Term::List(list) => Self::List(compiler.list(list, span, depth)),
        }
    }

    /// Adds the part to a state, and says whether it has no negative number.
    #[inline(always)]
    fn append(&self, env: &mut Env, state: &mut State) -> bool {
        match self {
            Self::Number(number) => {
                let number = number.of(env);
                state.push(number);
                number >= 0
            }
            Self::List(list) => {
                let height = env.items.len();
                let list = list(env);
                state.push(list.len() as i128);
                state.extend_from_slice(env.get(list));
                env.work += 4 * list.len() as u64;
                let is_natural = env.get(list).iter().all(|&item| item >= 0);
                env.items.truncate(height);
                is_natural
            }
        }
    }
}

impl Frame {
    fn new(compiler: Compiler, rule: &Rule, text: &str) -> Self {
        let is_list = rule.parts.iter().map(|part| part.is_list).collect();
        let work = compiler.work;
        Self { env: compiler.finish(rule.parts.len()), is_list, text: text.into(), work }
    }

    #[inline]
    fn load(&mut self, mut state: &[i128]) {
        let env = &mut self.env;
        env.items.truncate(env.position.start);
        for (slot, &is_list) in self.is_list.iter().enumerate() {
            let (first, len) = (state[0], if is_list { state[0] as usize } else { 0 });
            env.variables[slot] = if is_list { 0 } else { first };
            if is_list {
                env.lists[slot] = Stretch { start: env.items.len(), end: env.items.len() + len };
                env.items.extend_from_slice(&state[1..=len]);
            }
            state = &state[1 + len..];
        }
        env.variables[self.is_list.len()] = state.first().copied().unwrap_or(1);
        env.position.end = env.items.len();
        (env.work, env.turns, env.is_sample, env.trouble) = (self.work, 0, false, None);
    }

    #[inline]
    fn finish(&mut self, state: &[i128], meter: &mut Meter) -> Result<()> {
        meter.tick(self.env.work)?;
        match &self.env.trouble {
            None => Ok(()),
            Some((span, trouble)) => Err(self.error(state, span, *trouble)),
        }
    }

    #[cold]
    fn error(&self, state: &[i128], span: &Span, trouble: Trouble) -> Error {
        let place = match self.is_list.len() {
            0 => "at the start".into(),
            _ => {
                format!("at position {}", Position::of(state, self.is_list.iter().copied()).brief())
            }
        };
        let (problem, help) = match trouble {
            Trouble::Past(limit) => {
                let blamed = crate::base::text::quoted(self.text.get(span.clone()).unwrap_or(""));
                return Error::limit(limit, format!("{place}, {blamed} is too large"), "");
            }
            Trouble::Arithmetic(fault) => (fault.predicate().into(), None),
            Trouble::Index { index, len } => {
                let items = counted(len, "item", "items");
                (format!("has index {index} in a list of {items}"), Some("indexes start at 0"))
            }
            Trouble::NegativeEnd(end) => {
                (format!("has the negative index {end}"), Some("count from the end with len"))
            }
            Trouble::EmptyList => ("takes the least or the greatest of an empty list".into(), None),
        };
        Error::rule(
            format!("{place}, this {problem}"),
            &self.text,
            span.clone(),
            help.map(Into::into),
        )
    }
}
