//! Tokens on a line, joined by arrows that all lead to the right.

use super::canvas::Px;
use super::lettering::width;
use super::token::Form;
use super::{Colour, Font, Pen, Point, Sheet, Token};

const SIDE: f64 = 30.0;
const FONT: f64 = 12.5;
const LEAST_GAP: f64 = 12.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    pub(crate) from: usize,
    pub(crate) to: usize,
    /// Drawn heavy and above the line. The others are thin and below it.
    pub(crate) strong: bool,
}

#[derive(Debug)]
pub(crate) struct Graph {
    /// Their badges and notes are not drawn.
    pub(crate) nodes: Vec<Token>,
    pub(crate) edges: Vec<Edge>,
}

impl Graph {
    pub(crate) const STRONG: (Colour, f64) = (Colour::GREEN, 1.8);
    pub(crate) const WEAK: (Colour, f64) = (Colour::GREY, 0.9);

    fn length(node: &Token) -> f64 {
        (width(&node.text, FONT) + 12.0).max(SIDE).ceil()
    }

    pub(crate) fn width(&self) -> f64 {
        self.nodes.iter().map(|node| Self::length(node) + LEAST_GAP).sum()
    }

    pub(crate) fn paint(&self, sheet: &mut Sheet) {
        let spare = ((sheet.room() - self.width()) / self.nodes.len() as f64).min(60.0);
        let mut edge = Sheet::MARGIN;
        let centres = self.nodes.iter().map(|node| {
            let span = Self::length(node) + LEAST_GAP + spare;
            edge += span;
            edge - span / 2.0
        });
        let centres: Vec<f64> = centres.collect();
        let rise = |edge: &Edge| {
            4.4 * (centres[edge.to] - centres[edge.from]).abs().max(24.0).powf(0.52) - 8.0
        };
        let room = |strong| {
            self.edges.iter().filter(|edge| edge.strong == strong).map(rise).fold(0.0, f64::max)
        };
        let labels = if self.nodes.iter().any(|node| !node.label.is_empty()) { 17.0 } else { 0.0 };
        let (above, below) = (room(true).ceil() + 10.0, room(false).ceil() + 8.0);
        let y = sheet.reserve(above + SIDE + labels + below).1 + above + SIDE / 2.0;

        for edge in &self.edges {
            let ((colour, weight), level, way) = match edge.strong {
                true => (Self::STRONG, y - SIDE / 2.0 - 4.0, -1.0),
                false => (Self::WEAK, y + SIDE / 2.0 + 4.0 + labels, 1.0),
            };
            let (start, tip) =
                (Point(centres[edge.from] + 5.0, level), Point(centres[edge.to] - 5.0, level));
            let end = Point(tip.0, level + way * 6.0);
            let (reach, height) = (Px((end.0 - start.0).abs() / 2.0), Px(rise(edge) - 6.0));
            let sweep = u8::from(edge.strong == (edge.from < edge.to));
            let arc = format!("M{start}v{}A{reach} {height} 0 0 {sweep} {end}", Px(way * 6.0));
            sheet.canvas.path(&arc, Pen::line(colour, weight));
            sheet.canvas.arrowhead(tip, end.bearing(tip), 6.0 + 1.5 * weight, colour);
        }
        for (node, &x) in self.nodes.iter().zip(&centres) {
            let form = Form { size: [Self::length(node), SIDE], corner: SIDE / 2.0, font: FONT };
            sheet.canvas.with_tip(&node.tip, |canvas| {
                node.paint(canvas, Point(x, y), form, 0.0);
                canvas.text(
                    Point(x, y + SIDE / 2.0 + 11.0),
                    &node.label,
                    Font::new(11.0, Colour::MUTED),
                );
            });
        }
    }
}
