//! One item of a picture: a person, a number or a heap.

use super::canvas::Canvas;
use super::{Colour, Font, Pen, Point};
use crate::Result;

/// How a token is filled and lettered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Look {
    pub(super) pen: Pen,
    ink: Colour,
    bold: bool,
}

impl Look {
    pub(crate) const LIGHT: Self = Self::new(Colour::WHITE, Colour::GREY, Colour::INK);
    pub(crate) const DARK: Self = Self::new(Colour::NAVY, Colour::NAVY, Colour::WHITE);
    pub(crate) const GOLD: Self =
        Self { bold: true, ..Self::new(Colour::GOLD, Colour::INK, Colour::INK) };
    /// Text alone.
    pub(crate) const BARE: Self = Self::new(Colour::PAPER, Colour::PAPER, Colour::MUTED);

    const fn new(fill: Colour, edge: Colour, ink: Colour) -> Self {
        Self { pen: Pen::fill(fill).outlined(edge, 1.0), ink, bold: false }
    }

    /// From pale at 0 to dark at 1. The middle tones, which neither ink reads well on, are left out.
    pub(crate) fn shade(share: f64) -> Self {
        if share < 0.6 {
            let fill = Colour::MIST.toward(Colour::BLUE, share);
            return Self::new(fill, fill.toward(Colour::NAVY, 0.3), Colour::INK);
        }
        let fill = Colour::BLUE.toward(Colour::NAVY, 0.25 + (share - 0.6) / 0.4 * 0.75);
        Self::new(fill, fill, Colour::WHITE)
    }
}

/// A small sign whose shape carries its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Badge {
    Up,
    Level,
    Down,
    Star,
    Diamond,
}

impl Badge {
    pub(crate) const fn colour(self) -> Colour {
        match self {
            Self::Up => Colour::GREEN,
            Self::Level => Colour::MUTED,
            Self::Down | Self::Diamond => Colour::RED,
            Self::Star => Colour::GOLD,
        }
    }

    pub(crate) fn paint(self, canvas: &mut Canvas, at: Point, radius: f64) {
        let pen = Pen::fill(self.colour());
        let corners = |count: u32, first: f64| {
            (0..count).map(move |i| at.step(first + f64::from(i * 360 / count), radius))
        };
        match self {
            Self::Up => {
                canvas.polygon(corners(3, 0.0).map(|p| Point(p.0, p.1 + radius / 4.0)), pen)
            }
            Self::Down => {
                let hollow = Pen::fill(Colour::WHITE).outlined(self.colour(), 1.4);
                canvas.polygon(corners(3, 60.0).map(|p| Point(p.0, p.1 - radius / 4.0)), hollow);
            }
            Self::Level => canvas.tile(at, [1.2 * radius; 2], 0.0, 0.0, pen),
            Self::Diamond => canvas.polygon(corners(4, 0.0), pen),
            Self::Star => {
                let reach = |i: u32| radius * if i.is_multiple_of(2) { 1.3 } else { 0.55 };
                let points = (0..10).map(|i| at.step(f64::from(i * 36), reach(i)));
                canvas.polygon(points, pen.outlined(Colour::INK, 0.9));
            }
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Token {
    /// On the token itself.
    pub(crate) text: String,
    pub(crate) look: Look,
    /// Outside a ring, or under a strip, after the badge.
    pub(crate) label: String,
    pub(crate) badge: Option<Badge>,
    /// Small: inside a ring, or over a strip.
    pub(crate) note: String,
    /// Circled.
    pub(crate) marked: bool,
    /// Shown on hover, with nothing cut short.
    pub(crate) tip: String,
}

impl Token {
    pub(crate) fn new(text: impl Into<String>, look: Look) -> Self {
        let [label, note, tip] = Default::default();
        Self { text: text.into(), look, label, badge: None, note, marked: false, tip }
    }

    /// Stands for tokens that are left out.
    pub(crate) fn gap() -> Self {
        Self::new("…", Look::BARE)
    }

    /// The tokens for `0..count`, with a gap for the middle if there are more than `most`.
    pub(crate) fn abridged(count: usize, most: usize, token: impl Fn(usize) -> Self) -> Vec<Self> {
        shown(count, most).map(|index| index.map_or_else(Self::gap, &token)).collect()
    }

    /// As [`abridged`](Self::abridged), where making a token can fail.
    pub(crate) fn try_abridged(
        count: usize,
        most: usize,
        token: impl Fn(usize) -> Result<Self>,
    ) -> Result<Vec<Self>> {
        shown(count, most).map(|index| index.map_or_else(|| Ok(Self::gap()), &token)).collect()
    }

    /// Paints the token itself, without its label, badge and note.
    pub(super) fn paint(&self, canvas: &mut Canvas, at: Point, form: Form, turned: f64) {
        if self.marked {
            let size = form.size.map(|side| side + 6.0);
            canvas.tile(at, size, form.corner + 3.0, turned, MARK);
        }
        canvas.tile(at, form.size, form.corner, turned, self.look.pen);
        let font = Font::new(form.font, self.look.ink).bold(self.look.bold).turned(turned);
        canvas.text(at, &self.text, font);
    }
}

pub(super) const MARK: Pen = Pen::line(Colour::RED, 2.0);

/// The shape that a panel gives its tokens.
#[derive(Clone, Copy, Debug)]
pub(super) struct Form {
    pub(super) size: [f64; 2],
    pub(super) corner: f64,
    pub(super) font: f64,
}

/// The widest of one of the tokens' texts, at this font size.
pub(super) fn widest(tokens: &[Token], size: f64, text: impl Fn(&Token) -> &str) -> f64 {
    tokens.iter().map(|token| super::lettering::width(text(token), size)).fold(0.0, f64::max)
}

/// At most `most` of the indexes below `count`, with `None` for those left out.
fn shown(count: usize, most: usize) -> impl Iterator<Item = Option<usize>> {
    let (head, tail) = if count <= most { (count, 0) } else { (most / 2, (most - 1) / 2) };
    (0..head).map(Some).chain((count > most).then_some(None)).chain((count - tail..count).map(Some))
}
