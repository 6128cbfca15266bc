//! Compiled expressions: trees of closures, whose simplest leaves need no call.

use super::env::{Env, Stretch};

pub(super) enum Number {
    Constant(i128),
    Variable(usize),
    Call(Box<dyn Fn(&mut Env) -> i128 + Send>),
}

impl Number {
    pub(super) fn call(work_out: impl Fn(&mut Env) -> i128 + Send + 'static) -> Self {
        Self::Call(Box::new(work_out))
    }

    #[inline(always)]
    pub(super) fn of(&self, env: &mut Env) -> i128 {
        match self {
            Self::Variable(slot) => env.variables[*slot],
            Self::Constant(value) => *value,
            Self::Call(work_out) => work_out(env),
        }
    }
}

/// It may leave items on the stack, which whoever uses the list drops.
pub(super) type Sequence = Box<dyn Fn(&mut Env) -> Stretch + Send>;

/// What a `for` goes through.
pub(super) enum Source {
    Range(Number, Number),
    /// Ranges that may overlap, and still give each number once.
    Ranges(Vec<(Number, Number)>),
    Items(Sequence),
}

/// What the conditions on a loop say of its variable.
pub(super) enum Bound {
    /// This is at least 0, and it is linear in the variable.
    Linear(Number),
    All(Vec<Bound>),
    Any(Vec<Bound>),
}
