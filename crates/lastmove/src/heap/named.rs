//! The games that have a name.

/// A well-known game, which [`Heap::new`](super::Heap::new) takes by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NamedGame {
    name: &'static str,
    definition: &'static str,
    description: &'static str,
}

pub(crate) const DIVISOR: &str = "n - d for d in divisors(n) if d < n";
pub(crate) const TREBLECROSS: &str = "treblecross";
pub(crate) const NIM: &str = "m for m in 0..n-1";
pub(crate) const LASKER: &str = "m for m in 0..n-1; (a, n - a) for a in 1..n/2";
pub(crate) const GRUNDY: &str = "(a, n - a) for a in 1..n-1 if 2*a < n";

impl NamedGame {
    /// Every named game.
    pub const ALL: &[Self] = &[
        Self::new("divisor", DIVISOR, "subtract a divisor that is smaller than the number"),
        Self::new("nim", NIM, "take any amount from one heap"),
        Self::new("kayles", "0.77", "knock down one pin or two neighbours in a row"),
        Self::new("dawson-chess", "0.137", "take a counter from a row, and its neighbours with it"),
        Self::new("dawson-kayles", "0.07", "knock down two neighbouring pins in a row"),
        Self::new("officers", "0.6", "take one counter and leave one heap or two"),
        Self::new(TREBLECROSS, "0.007", "take three neighbours; a board of n cells is heap n + 2"),
        Self::new("grundy", GRUNDY, "split a heap into two of different sizes"),
        Self::new("lasker", LASKER, "take any amount from one heap, or split it in two"),
        Self::new("squares", "n - k for k in squares", "take a square number"),
        Self::new("primes", "n - k for k in primes", "take a prime number"),
        Self::new("fibs", "n - k for k in fibs", "take a Fibonacci number"),
    ];

    const fn new(name: &'static str, definition: &'static str, description: &'static str) -> Self {
        Self { name, definition, description }
    }

    pub(crate) fn find(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|game| game.name.eq_ignore_ascii_case(name))
    }

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// The same game as a rule or an octal code.
    pub const fn definition(self) -> &'static str {
        self.definition
    }

    /// What a move does, in a few words.
    pub const fn description(self) -> &'static str {
        self.description
    }
}
