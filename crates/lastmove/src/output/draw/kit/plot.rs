//! A chart with two axes of whole numbers.

use std::collections::BTreeSet;

use super::canvas::{Canvas, Px};
use super::lettering::{short, width};
use super::{Anchor, Badge, Colour, Font, Pen, Point, Sheet};
use crate::base::text::{grouped, joined};

const TICK: f64 = 11.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Axis<'a> {
    name: &'a str,
    least: i128,
    most: i128,
}

impl<'a> Axis<'a> {
    pub(crate) fn new(name: &'a str, least: impl Into<i128>, most: impl Into<i128>) -> Self {
        let least = least.into();
        Self { name, least, most: most.into().max(least) }
    }

    /// Round values, at most `count` + 1 of them, with their text.
    fn ticks(&self, count: i128) -> Vec<(i128, String)> {
        let steps = (0..38).flat_map(|power| [1, 2, 5].map(|figure| figure * 10_i128.pow(power)));
        let step = steps
            .into_iter()
            .find(|step| (self.most - self.least) / step < count)
            .unwrap_or(i128::MAX);
        let multiples = -(-self.least).div_euclid(step)..=self.most.div_euclid(step);
        let text = |value: i128| match value {
            // Written as their larger neighbours are.
            1000..10_000 if self.most >= 10_000 => grouped(value),
            _ => short(value, 6),
        };
        multiples.map(|multiple| (multiple * step, text(multiple * step))).collect()
    }

    /// How far along `value` lies, from 0 to 1. The ends keep some room, for the marks on them.
    fn share(&self, value: f64) -> f64 {
        let span = (self.most - self.least) as f64;
        let room = (0.02 * span).max(0.6);
        (value - self.least as f64 + room) / (span + 2.0 * room)
    }
}

pub(crate) struct Plot<'a> {
    canvas: &'a mut Canvas,
    across: Axis<'a>,
    up: Axis<'a>,
    corner: Point,
    size: [f64; 2],
}

impl<'a> Plot<'a> {
    /// Takes its place on the sheet. Paint any [bands](Self::band), then the [axes](Self::axes).
    pub(crate) fn new(sheet: &'a mut Sheet, height: f64, across: Axis<'a>, up: Axis<'a>) -> Self {
        let ticks = up.ticks(6).iter().map(|(_, text)| width(text, TICK)).fold(0.0, f64::max);
        let indent = (ticks + 30.0).ceil();
        let corner = Point(Sheet::MARGIN + indent, sheet.reserve(height + 70.0).1 + 28.0);
        let size = [sheet.room() - indent, height];
        Self { canvas: &mut sheet.canvas, across, up, corner, size }
    }

    fn at(&self, x: f64, y: f64) -> Point {
        let (x, y) = (self.across.share(x), 1.0 - self.up.share(y));
        Point(self.corner.0 + x * self.size[0], self.corner.1 + y * self.size[1])
    }

    /// The pixels from one whole number across to the next.
    pub(crate) fn pitch(&self) -> f64 {
        self.size[0]
            * (self.across.share(self.across.least as f64 + 1.0)
                - self.across.share(self.across.least as f64))
    }

    pub(crate) fn axes(&mut self) {
        let Point(left, top) = self.corner;
        let (right, bottom) = (left + self.size[0], top + self.size[1]);
        let (font, edge) = (Font::new(TICK, Colour::MUTED), Pen::line(Colour::GREY, 1.0));
        for (value, text) in self.up.ticks(6) {
            let y = self.at(0.0, value as f64).1;
            let pen =
                if value == 0 && self.up.least < 0 { edge } else { Pen::line(Colour::RULE, 1.0) };
            self.canvas.line(Point(left, y), Point(right, y), pen);
            self.canvas.text(Point(left - 7.0, y), &text, font.anchored(Anchor::End));
        }
        self.canvas.line(Point(left, bottom), Point(right, bottom), edge);
        for (value, text) in self.across.ticks(11) {
            let x = self.at(value as f64, 0.0).0;
            self.canvas.line(Point(x, bottom), Point(x, bottom + 4.0), edge);
            self.canvas.text(Point(x, bottom + 14.0), &text, font);
        }
        let font = Font::new(12.0, Colour::INK);
        self.canvas.text(Point(left.midpoint(right), bottom + 33.0), self.across.name, font);
        self.canvas.text(
            Point(Sheet::MARGIN + 6.0, top.midpoint(bottom)),
            self.up.name,
            font.turned(-90.0),
        );
    }

    /// Shades the whole numbers from `first` to `last`, and names them if the name fits.
    pub(crate) fn band(&mut self, first: u64, last: u64, name: &str, pen: Pen) {
        let [left, right] = [first as f64 - 0.5, last as f64 + 0.5].map(|x| self.at(x, 0.0).0);
        let (span, middle) = ((right - left).max(1.5), left.midpoint(right));
        let centre = Point(middle, self.corner.1 + self.size[1] / 2.0 - 9.0);
        self.canvas.tile(centre, [span, self.size[1] + 18.0], 0.0, 0.0, pen);
        if width(name, TICK) + 4.0 <= span {
            self.canvas.text(
                Point(middle, self.corner.1 - 8.0),
                name,
                Font::new(TICK, Colour::INK),
            );
        }
    }

    pub(crate) fn line(&mut self, points: impl IntoIterator<Item = (f64, f64)>, pen: Pen) {
        let points = joined(points.into_iter().map(|(x, y)| self.at(x, y)), "L");
        self.canvas.path(&format!("M{points}"), pen);
    }

    /// Upright strokes, each at an x and between two heights.
    pub(crate) fn strokes(&mut self, strokes: impl IntoIterator<Item = (f64, f64, f64)>, pen: Pen) {
        let outline = strokes.into_iter().map(|(x, low, high)| {
            let (foot, head) = (self.at(x, low), self.at(x, high));
            format!("M{foot}V{}", Px(head.1.min(foot.1 - 1.0)))
        });
        self.canvas.path(&outline.collect::<String>(), pen);
    }

    pub(crate) fn dot(&mut self, x: f64, y: f64, radius: f64, pen: Pen) {
        self.canvas.circle(self.at(x, y), radius, pen);
    }

    pub(crate) fn badge(&mut self, x: f64, y: f64, badge: Badge) {
        let at = self.at(x, y);
        badge.paint(self.canvas, at, 6.5);
    }

    /// Any number of points, as the small squares that hold at least one: the file stays small.
    pub(crate) fn cloud(&mut self, points: impl IntoIterator<Item = (f64, f64)>, colour: Colour) {
        const GRAIN: f64 = 2.0;
        let grain = |(x, y)| {
            let Point(x, y) = self.at(x, y);
            ((y / GRAIN) as u32, (x / GRAIN) as u32)
        };
        let mut squares = BTreeSet::new();
        // Not collected, which would first hold every point.
        squares.extend(points.into_iter().map(grain));
        let squares: Vec<_> = squares.into_iter().collect();
        let runs = squares.chunk_by(|a, b| (a.0, a.1 + 1) == *b).map(|run| {
            let start = Point(f64::from(run[0].1) * GRAIN, (f64::from(run[0].0) + 0.5) * GRAIN);
            format!("M{start}h{}", Px(run.len() as f64 * GRAIN))
        });
        self.canvas.path(&runs.collect::<String>(), Pen::line(colour, GRAIN));
    }
}
