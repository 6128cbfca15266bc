//! The names that the language itself gives a meaning. A rule's own names may shadow them.

use super::arithmetic::Op;
use super::syntax::Family;

/// The named games of `game`. They are listed here so that `heap` can tell a user where to ask.
pub(crate) const GENERAL_GAMES: [&str; 6] =
    ["wythoff", "euclid", "fibonacci-nim", "staircase", "moore", "chomp"];

/// What a name of the language stands for.
#[derive(Clone, Copy)]
pub(super) enum Builtin {
    Unary(Op),
    /// Takes two numbers or more, or one list.
    Fold(Op),
    Set(Family),
    SetOf(Family),
    Length,
    Sum,
    Sorted,
    All,
    Any,
}

pub(super) const BUILTINS: [(&str, Builtin); 18] = [
    ("divisors", Builtin::SetOf(Family::Divisors)),
    ("powers", Builtin::SetOf(Family::Powers)),
    ("digits", Builtin::SetOf(Family::Digits)),
    ("squares", Builtin::Set(Family::Squares)),
    ("primes", Builtin::Set(Family::Primes)),
    ("fibs", Builtin::Set(Family::Fibs)),
    ("min", Builtin::Fold(Op::Min)),
    ("max", Builtin::Fold(Op::Max)),
    ("gcd", Builtin::Fold(Op::Gcd)),
    ("xor", Builtin::Fold(Op::Xor)),
    ("abs", Builtin::Unary(Op::Abs)),
    ("isqrt", Builtin::Unary(Op::Isqrt)),
    ("popcount", Builtin::Unary(Op::Popcount)),
    ("len", Builtin::Length),
    ("sum", Builtin::Sum),
    ("sorted", Builtin::Sorted),
    ("all", Builtin::All),
    ("any", Builtin::Any),
];

pub(super) fn builtin(name: &str) -> Option<Builtin> {
    BUILTINS.into_iter().find(|&(known, _)| known == name).map(|(_, builtin)| builtin)
}
