//! The amounts that a move may take.

use std::fmt;
use std::sync::Arc;

/// A set of amounts, which may be endless.
#[derive(Clone)]
pub(crate) struct Amounts(Arc<dyn Fn(u64) -> Vec<u64> + Send + Sync>);

impl Amounts {
    pub(crate) fn finite(amounts: impl IntoIterator<Item = u64>) -> Self {
        let amounts: Vec<_> = amounts.into_iter().collect();
        Self::endless(move |limit| amounts.iter().copied().filter(|&it| it <= limit).collect())
    }

    /// `up_to(limit)` lists, in any order, all amounts up to `limit`.
    pub(crate) fn endless(up_to: impl Fn(u64) -> Vec<u64> + Send + Sync + 'static) -> Self {
        Self(Arc::new(up_to))
    }

    #[cfg(test)]
    pub(crate) fn squares() -> Self {
        Self::endless(|limit| (1..=limit.isqrt()).map(|root| root * root).collect())
    }

    /// The amounts from 1 to `limit`, ascending.
    pub(crate) fn up_to(&self, limit: u64) -> Vec<u64> {
        let mut amounts = (self.0)(limit);
        amounts.retain(|amount| (1..=limit).contains(amount));
        amounts.sort_unstable();
        amounts.dedup();
        amounts
    }
}

impl fmt::Debug for Amounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Amounts").field("up_to_100", &self.up_to(100)).finish()
    }
}
