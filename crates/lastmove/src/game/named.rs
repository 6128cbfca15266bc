//! The games that have a name.

use super::theorem::{Theorem, chomp, euclid, fibonacci, moore, staircase, wythoff};
use crate::lang::general::Rule;

pub(crate) struct Named {
    pub(crate) name: &'static str,
    pub(crate) description: &'static str,
    pub(crate) rule: &'static str,
    /// A setting that the user need not give.
    pub(crate) setting: Option<(&'static str, &'static str)>,
    /// What is known of normal play.
    pub(crate) theorem: fn(&Rule) -> Option<Box<dyn Theorem>>,
}

pub(crate) const NAMED: &[Named] = &[
    Named {
        name: "wythoff",
        description: "take from one of two heaps, or the same amount from both",
        rule: "(a, b) -> (a-k, b) for k in 1..a; (a, b-k) for k in 1..b; \
            (a-k, b-k) for k in 1..min(a, b)",
        setting: None,
        theorem: |_| Some(Box::new(wythoff::Wythoff)),
    },
    Named {
        name: "euclid",
        description: "subtract a multiple of one number from the other; who makes a 0 wins",
        rule: "(a, b) -> (a - k*b, b) if b > 0 for k in 1..a/b; \
            (a, b - k*a) if a > 0 for k in 1..b/a",
        setting: None,
        theorem: |_| Some(Box::new(euclid::Euclid)),
    },
    Named {
        name: "fibonacci-nim",
        description: "take at most twice what was just taken, and at first not all",
        rule: "(n, most=n-1) -> (n-k, 2*k) for k in 1..min(most, n)",
        setting: None,
        theorem: |_| Some(Box::new(fibonacci::FibonacciNim)),
    },
    Named {
        name: "staircase",
        description: "move counters from one stair to the stair before it",
        rule: "h -> h[:i-1] + [h[i-1] + k, h[i] - k] + h[i+1:] \
            for i in 1..len(h)-1 for k in 1..h[i]",
        setting: None,
        theorem: |_| Some(Box::new(staircase::Staircase)),
    },
    Named {
        name: "moore",
        description: "take from at least one heap and at most K, which is 2 unless it is set",
        // The digits of c are the amounts.
        rule: "h -> [h[i] - c/b^i%b for i in 0..len(h)-1] \
            for b in {max(h + [0]) + 1} for c in 1..b^len(h)-1 \
            if sum([c/b^j%b > 0 for j in 0..len(h)-1]) <= K",
        setting: Some(("K", "2")),
        theorem: moore::of,
    },
    Named {
        name: "chomp",
        description: "eat a square of a bar of rows, with all after and below it, but not the first",
        rule: "h -> h[:i] + [min(x, c) for x in h[i:]] \
            for i in 0..len(h)-1 for c in 0..h[i]-1 if i + c > 0",
        setting: None,
        theorem: |_| Some(Box::new(chomp::Chomp)),
    },
];
