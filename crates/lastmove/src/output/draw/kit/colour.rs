//! The palette. Colours that must be told apart also differ in lightness.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(u32);

impl Colour {
    pub(crate) const PAPER: Self = Self(0xfdfcf9);
    pub(crate) const WHITE: Self = Self(0xffffff);
    pub(crate) const INK: Self = Self(0x1c2733);
    pub(crate) const MUTED: Self = Self(0x5a6673);
    pub(crate) const GREY: Self = Self(0x9aa5b0);
    pub(crate) const RULE: Self = Self(0xe2e3e0);
    pub(crate) const NAVY: Self = Self(0x1d4e80);
    pub(crate) const BLUE: Self = Self(0x3f83c0);
    pub(crate) const MIST: Self = Self(0xe8f1f9);
    pub(crate) const GOLD: Self = Self(0xffc43d);
    pub(crate) const CREAM: Self = Self(0xfdf0cf);
    pub(crate) const GREEN: Self = Self(0x0a7d62);
    pub(crate) const RED: Self = Self(0xc2431c);

    /// The colour `share` of the way to `other`.
    pub(crate) fn toward(self, other: Self, share: f64) -> Self {
        let channel = |shift: u32| {
            let [from, to] = [self, other].map(|colour| f64::from(colour.0 >> shift & 0xff));
            ((from + (to - from) * share).round() as u32) << shift
        };
        Self(channel(16) | channel(8) | channel(0))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}
