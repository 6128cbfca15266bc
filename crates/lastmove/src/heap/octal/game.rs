//! The moves of octal games and of Grundy's game.

use super::Code;
use crate::Int;

/// A game whose moves take a few counters and leave at most two heaps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Game {
    Octal(Code),
    /// Split a heap into two of different sizes.
    Grundy,
}

impl Game {
    /// What `heap` may become, each once, as `[smaller, larger]` with 0 for no heap.
    pub(crate) fn moves(&self, heap: u64) -> impl Iterator<Item = [u64; 2]> {
        let amounts = (0..=self.most_taken()).take_while(move |&amount| amount as u64 <= heap);
        amounts.flat_map(move |amount| {
            let rest = heap - amount as u64;
            let whole = self.leaves(amount, usize::from(rest > 0)).then_some([0, rest]);
            let most = rest.saturating_sub(u64::from(*self == Self::Grundy)) / 2;
            let splits = 1..=if self.leaves(amount, 2) { most } else { 0 };
            whole.into_iter().chain(splits.map(move |part| [part, rest - part]))
        })
    }

    /// Whether one move turns `heap` into the heaps `to`, in any order. Zeros are ignored.
    pub(crate) fn allows(&self, heap: &Int, to: &[Int]) -> bool {
        let parts: Vec<_> = to.iter().filter(|part| **part != 0).collect();
        let taken = parts.iter().fold(heap.clone(), |rest, part| rest - *part);
        let taken = taken.to_u64().and_then(|taken| usize::try_from(taken).ok());
        parts.iter().all(|part| **part > 0)
            && taken.is_some_and(|taken| self.leaves(taken, parts.len()))
            && (*self != Self::Grundy || parts[0] != parts[1])
    }

    pub(crate) fn splits(&self) -> bool {
        match self {
            Self::Octal(code) => code.splits(),
            Self::Grundy => true,
        }
    }

    pub(super) fn most_taken(&self) -> usize {
        match self {
            Self::Octal(code) => code.most_taken(),
            Self::Grundy => 0,
        }
    }

    /// Whether taking `amount` may leave exactly `heaps` heaps.
    pub(super) fn leaves(&self, amount: usize, heaps: usize) -> bool {
        match self {
            Self::Octal(code) => code.leaves(amount, heaps),
            Self::Grundy => (amount, heaps) == (0, 2),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn octal(code: &str) -> Game {
        Game::Octal(Code::parse(code).unwrap())
    }

    #[test]
    fn moves_follow_the_digits() {
        let moves = |game: Game, heap| game.moves(heap).collect::<Vec<_>>();
        assert_eq!(moves(octal("0.77"), 5), [[0, 4], [1, 3], [2, 2], [0, 3], [1, 2]]);
        assert_eq!(moves(octal("0.137"), 2), [[0, 0]]);
        assert_eq!(moves(octal("4.2"), 2), [[1, 1], [0, 1]]);
        assert_eq!(moves(Game::Grundy, 6), [[1, 5], [2, 4]]);
        assert!(moves(octal("0.6"), 1).is_empty() && moves(octal("4.7"), 0).is_empty());
    }

    #[test]
    fn exactly_the_listed_moves_are_allowed() {
        let codes = (0..128).map(|code| octal(&format!("{}.{:02o}", code / 64 * 4, code % 64)));
        for game in codes.chain([Game::Grundy]) {
            for heap in 0..8_u64 {
                let listed: Vec<_> = game.moves(heap).collect();
                for (a, b) in (0..9).flat_map(|a| (0..9).map(move |b| (a, b))) {
                    let allowed = game.allows(&heap.into(), &[a.into(), b.into()]);
                    assert_eq!(allowed, listed.contains(&[u64::min(a, b), a.max(b)]));
                }
            }
        }
        let kayles = octal("0.77");
        assert!(!kayles.allows(&5.into(), &[(-1).into(), 5.into()]));
        assert!(!kayles.allows(&5.into(), &[1.into(), 1.into(), 1.into()]));
        let huge = Int::from(u128::MAX);
        assert!(kayles.allows(&huge, &[&huge - 9, 7.into()]));
    }
}
