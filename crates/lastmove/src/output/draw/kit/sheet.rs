//! The page: a title, panels from top to bottom, and a legend.

use super::canvas::Canvas;
use super::lettering::{escaped, width, wrapped};
use super::token::MARK;
use super::{Anchor, Badge, Colour, Font, Look, Pen, Point};
use crate::base::text::printable;
use crate::output::draw::Picture;

const FONTS: &str = "'Helvetica Neue', Helvetica, Arial, 'Liberation Sans', sans-serif";

/// What stands beside a line of the legend.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Swatch {
    Token(Look),
    Shades,
    Marked,
    Badge(Badge),
    Block(Pen),
    Dot(Colour),
    Line(Pen),
    Arrow(Colour, f64),
}

#[derive(Debug)]
pub(crate) struct Sheet {
    pub(crate) canvas: Canvas,
    width: f64,
    bottom: f64,
    title: String,
    summary: String,
    legend: Vec<(Swatch, String)>,
}

impl Sheet {
    pub(crate) const MARGIN: f64 = 32.0;
    /// The width of the panels on a sheet that none of them widens.
    pub(crate) const ROOM: f64 = 696.0;

    pub(crate) fn new(title: &str, summary: &str) -> Self {
        Self::with_room(0.0, title, summary)
    }

    /// A sheet wide enough for a panel of `room` pixels.
    pub(crate) fn with_room(room: f64, title: &str, summary: &str) -> Self {
        let mut sheet = Self {
            canvas: Canvas::default(),
            width: room.max(Self::ROOM).ceil() + 2.0 * Self::MARGIN,
            bottom: 26.0,
            title: printable(title).into_owned(),
            summary: summary.into(),
            legend: Vec::new(),
        };
        sheet.paragraph(title, 21.0, Colour::INK, true);
        sheet.bottom += 2.0;
        sheet.paragraph(summary, 13.5, Colour::MUTED, false);
        sheet.bottom += 6.0;
        sheet
    }

    /// The width between the margins.
    pub(crate) fn room(&self) -> f64 {
        self.width - 2.0 * Self::MARGIN
    }

    /// Sets `height` aside for a panel, and returns the middle of its top edge.
    pub(crate) fn reserve(&mut self, height: f64) -> Point {
        let top = self.bottom;
        self.bottom += height.ceil();
        Point(self.width / 2.0, top)
    }

    pub(crate) fn heading(&mut self, text: &str) {
        self.bottom += 16.0;
        self.paragraph(text, 14.0, Colour::INK, true);
        self.bottom += 4.0;
    }

    pub(crate) fn note(&mut self, text: &str) {
        self.bottom += 4.0;
        self.paragraph(text, 12.5, Colour::MUTED, false);
    }

    /// Adds a line to the legend, unless it is there.
    pub(crate) fn key(&mut self, swatch: Swatch, meaning: impl Into<String>) {
        let key = (swatch, meaning.into());
        if !self.legend.contains(&key) {
            self.legend.push(key);
        }
    }

    fn paragraph(&mut self, text: &str, size: f64, colour: Colour, bold: bool) {
        let room = self.room() / if bold { 1.06 } else { 1.0 };
        let font = Font::new(size, colour).bold(bold).anchored(Anchor::Start);
        for line in wrapped(text, size, room) {
            let top = self.reserve(1.42 * size).1;
            self.canvas.text(Point(Self::MARGIN, top + 0.71 * size), &line, font);
        }
    }

    fn paint_legend(&mut self) {
        const SIZE: f64 = 12.5;
        let (left, right) = (Self::MARGIN, self.width - Self::MARGIN);
        let rule = self.bottom + 16.0;
        self.canvas.line(Point(left, rule), Point(right, rule), Pen::line(Colour::RULE, 1.0));
        let mut at = Point(left, rule + 22.0);
        for (swatch, meaning) in &self.legend {
            let span = swatch.width() + 8.0 + width(meaning, SIZE);
            if at.0 > left && at.0 + span > right {
                at = Point(left, at.1 + 24.0);
            }
            swatch.paint(&mut self.canvas, Point(at.0 + swatch.width() / 2.0, at.1));
            let font = Font::new(SIZE, Colour::INK).anchored(Anchor::Start);
            self.canvas.text(Point(at.0 + swatch.width() + 8.0, at.1), meaning, font);
            at.0 += span + 18.0;
        }
        self.bottom = at.1 + 26.0;
    }

    pub(crate) fn finish(mut self) -> Picture {
        self.paint_legend();
        let (width, height) = (self.width as u32, self.bottom.ceil() as u32);
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="{FONTS}" text-anchor="middle" stroke-linejoin="round">
<title>{}</title>
<desc>{}</desc>
<rect x="0.5" y="0.5" width="{}" height="{}" rx="10" {}/>
{}</svg>
"#,
            escaped(&self.title),
            escaped(&self.summary),
            width - 1,
            height - 1,
            Pen::fill(Colour::PAPER).outlined(Colour::RULE, 1.0),
            self.canvas.elements,
        );
        Picture { svg, title: self.title, width, height }
    }
}

impl Swatch {
    fn width(self) -> f64 {
        match self {
            Self::Shades => 38.0,
            Self::Line(_) | Self::Arrow(..) => 24.0,
            _ => 16.0,
        }
    }

    fn paint(self, canvas: &mut Canvas, at: Point) {
        let beside = |offset: f64| Point(at.0 + offset, at.1);
        match self {
            Self::Token(look) => canvas.circle(at, 7.5, look.pen),
            Self::Shades => {
                for share in [0.0, 0.5, 1.0] {
                    canvas.circle(beside(22.0 * share - 11.0), 7.5, Look::shade(share).pen);
                }
            }
            Self::Marked => {
                canvas.circle(at, 8.0, MARK);
                canvas.circle(at, 4.5, Look::LIGHT.pen);
            }
            Self::Badge(badge) => badge.paint(canvas, at, 6.5),
            Self::Block(pen) => canvas.tile(at, [15.0; 2], 2.0, 0.0, pen),
            Self::Dot(colour) => canvas.circle(at, 3.5, Pen::fill(colour)),
            Self::Line(pen) => canvas.line(beside(-12.0), beside(12.0), pen),
            Self::Arrow(colour, weight) => {
                canvas.line(beside(-12.0), beside(6.0), Pen::line(colour, weight));
                canvas.arrowhead(beside(12.0), 90.0, 6.0 + 1.5 * weight, colour);
            }
        }
    }
}
