//! Tokens in a circle, clockwise from the top.

use std::f64::consts::TAU;

use super::canvas::{Canvas, Px};
use super::lettering::{fitted, width};
use super::token::{Form, widest};
use super::{Anchor, Colour, Font, Pen, Point, Sheet, Token};

const NOTE: f64 = 10.5;
/// The least distance between neighbours whose text runs along the radius.
const SPOKE_PITCH: f64 = 14.0;

#[derive(Debug)]
pub(crate) struct Ring {
    tokens: Vec<Token>,
    /// Of the circle through the tokens' centres.
    radius: f64,
    form: Form,
    /// Whether tokens are slim and lie along the radius, because discs would not fit.
    spokes: bool,
    label_size: f64,
    level_labels: bool,
    badge_room: f64,
    note_room: f64,
}

/// A ring that has its place on a sheet.
pub(crate) struct Dial<'a> {
    ring: &'a Ring,
    centre: Point,
    canvas: &'a mut Canvas,
}

impl Ring {
    pub(crate) fn new(mut tokens: Vec<Token>) -> Self {
        let count = tokens.len() as f64;
        let text = widest(&tokens, 1.0, |token| &token.text);
        let note_room = match widest(&tokens, NOTE, |token| &token.note) {
            0.0 => 0.0,
            notes => notes + 10.0,
        };
        let least = (130.0 + 5.0 * count).clamp(160.0, 230.0);
        let disc = (12.0 * text + 9.0).max(26.0);
        let spokes = disc > 84.0 || count * (disc + 6.0) / TAU > 330.0;
        let (radius, form) = if spokes {
            let length = (11.0 * text + 14.0).max(30.0);
            let inside = (count * SPOKE_PITCH / TAU).max(least - 30.0);
            let thickness = (inside * TAU / count - 1.5).min(24.0);
            let font = (thickness - 2.0).min(11.0);
            ((inside + length / 2.0).ceil(), Form { size: [length, thickness], corner: 4.0, font })
        } else {
            let radius = (count * (disc + 6.0) / TAU).max(least).ceil();
            let side = (radius * TAU / count - 6.0).min(48.0).max(disc);
            let font = ((side - 9.0) / text).min(0.44 * side).min(18.0);
            (radius, Form { size: [side; 2], corner: side / 2.0, font })
        };
        let label_size = if spokes { 11.0 } else { 12.5 };
        for token in &mut tokens {
            token.label = fitted(&token.label, label_size, 150.0);
        }
        let pitch = (radius + form.size[0] / 2.0) * TAU / count;
        let labels = widest(&tokens, label_size, |token| &token.label);
        let level_labels = count <= 8.0 || (!spokes && labels + 4.0 < pitch);
        let badge_room = if tokens.iter().all(|token| token.badge.is_some()) { 16.0 } else { 0.0 };
        Self { tokens, radius, form, spokes, label_size, level_labels, badge_room, note_room }
    }

    fn degrees(&self, index: usize) -> f64 {
        360.0 * index as f64 / self.tokens.len() as f64
    }

    /// Where a token's label starts, from the centre.
    fn rim(&self, token: &Token) -> f64 {
        let badge = token.badge.map_or(self.badge_room, |_| 17.0);
        self.radius + self.form.size[0] / 2.0 + 7.0 + badge
    }

    /// How far the labels reach from the centre: sideways, up and down.
    fn reach(&self) -> [f64; 3] {
        let edge = self.radius + self.form.size[0] / 2.0 + 4.0;
        self.tokens.iter().enumerate().fold([edge; 3], |[side, up, down], (index, token)| {
            let (rim, length) = (self.rim(token), width(&token.label, self.label_size));
            let Point(x, y) = Point(0.0, 0.0).step(self.degrees(index), 1.0);
            let rise = y * (rim + if self.level_labels { 16.0 } else { length });
            [side.max(x.abs() * (rim + length) + 8.0), up.max(8.0 - rise), down.max(8.0 + rise)]
        })
    }

    pub(crate) fn width(&self) -> f64 {
        2.0 * self.reach()[0]
    }

    /// Paints the ring. The result draws inside it.
    pub(crate) fn paint<'a>(&'a self, sheet: &'a mut Sheet) -> Dial<'a> {
        let [_, up, down] = self.reach().map(f64::ceil);
        let top = sheet.reserve(up + down + 8.0);
        let centre = Point(top.0, top.1 + up + 8.0);
        sheet.canvas.circle(centre, self.radius, Pen::line(Colour::RULE, 2.0));
        // The marked ones last, so that no neighbour covers a mark.
        let mut tokens: Vec<_> = self.tokens.iter().enumerate().collect();
        tokens.sort_by_key(|(_, token)| token.marked);
        for (index, token) in tokens {
            let degrees = self.degrees(index);
            sheet
                .canvas
                .with_tip(&token.tip, |canvas| self.paint_token(canvas, token, centre, degrees));
        }
        Dial { ring: self, centre, canvas: &mut sheet.canvas }
    }

    fn paint_token(&self, canvas: &mut Canvas, token: &Token, centre: Point, degrees: f64) {
        let at = |distance: f64| centre.step(degrees, distance);
        // Text on the left half is turned over, so that none is upside down.
        let (along, outward) = if degrees < 180.0 {
            (degrees - 90.0, Anchor::Start)
        } else {
            (degrees + 90.0, Anchor::End)
        };
        let turned = if self.spokes { along } else { 0.0 };
        let (half, rim) = (self.form.size[0] / 2.0, self.rim(token));
        token.paint(canvas, at(self.radius), self.form, turned);
        let note = Font::new(NOTE, Colour::MUTED).turned(turned);
        canvas.text(at(self.radius - half - self.note_room / 2.0 - 3.0), &token.note, note);
        if let Some(badge) = token.badge {
            badge.paint(canvas, at(self.radius + half + 12.0), if self.spokes { 5.0 } else { 6.0 });
        }
        let font = Font::new(self.label_size, Colour::INK);
        if self.level_labels {
            let Point(x, y) = Point(0.0, 0.0).step(degrees, 1.0);
            let shift = (1.6 * x).clamp(-1.0, 1.0) * width(&token.label, self.label_size) / 2.0;
            canvas.text(Point(at(rim).0 + shift, at(rim).1 + 6.0 * y), &token.label, font);
        } else {
            canvas.text(at(rim), &token.label, font.anchored(outward).turned(along));
        }
    }
}

impl Dial<'_> {
    /// The radius of the free space inside the tokens.
    fn hollow(&self) -> f64 {
        self.ring.radius - self.ring.form.size[0] / 2.0 - self.ring.note_room - 4.0
    }

    fn caption_radius(&self) -> f64 {
        (0.38 * self.hollow()).clamp(66.0, 130.0)
    }

    /// A curved arrow from one token to another.
    pub(crate) fn link(&mut self, from: usize, to: usize, colour: Colour, weight: f64) {
        if from == to {
            return;
        }
        let [start, end] =
            [from, to].map(|index| self.centre.step(self.ring.degrees(index), self.hollow()));
        // The further it goes the deeper it dips, but never into the caption.
        let turn = (self.ring.degrees(to) - self.ring.degrees(from) + 540.0) % 360.0 - 180.0;
        let (deepest, nearness) = (self.caption_radius() + 6.0, 1.0 - turn.abs() / 180.0);
        let dip = deepest + (self.hollow() - deepest) * nearness.powf(1.7);
        let chord = self.hollow() * (turn / 2.0).to_radians().cos();
        let bend = self.centre.step(self.ring.degrees(from) + turn / 2.0, 2.0 * dip - chord);
        self.canvas.path(&format!("M{start}Q{bend} {end}"), Pen::line(colour, weight));
        self.canvas.arrowhead(end, bend.bearing(end), 5.0 + 1.5 * weight, colour);
    }

    /// An arrow that sets out beside a token and follows the ring.
    pub(crate) fn set_out(&mut self, index: usize, clockwise: bool, colour: Colour) {
        let (radius, from) = (self.hollow() - 13.0, self.ring.degrees(index));
        let way = if clockwise { 1.0 } else { -1.0 };
        let to = from + way * (52.0 / radius).to_degrees();
        let (start, end) = (self.centre.step(from, radius), self.centre.step(to, radius));
        let arc = format!("M{start}A{0} {0} 0 0 {1} {end}", Px(radius), u8::from(clockwise));
        self.canvas.path(&arc, Pen::line(Colour::PAPER, 7.0));
        self.canvas.path(&arc, Pen::line(colour, 2.5));
        self.canvas.circle(start, 4.0, Pen::fill(colour));
        self.canvas.arrowhead(end.step(to + way * 90.0, 8.0), to + way * 90.0, 11.0, colour);
    }

    /// The answer, large, between two small lines in the middle of the ring.
    pub(crate) fn caption(&mut self, lines: [&str; 3]) {
        let radius = self.caption_radius();
        caption(self.canvas, self.centre, radius, lines);
    }
}

/// Three lines within `radius` of `centre`, the middle one as large as fits.
pub(super) fn caption(
    canvas: &mut Canvas,
    centre: Point,
    radius: f64,
    [over, main, under]: [&str; 3],
) {
    let room = 1.8 * radius;
    let size = (room / width(main, 1.08)).clamp(13.0, 0.46 * radius);
    let small = (0.15 * radius).max(12.5);
    let font = Font::new(size, Colour::INK).bold(true);
    canvas.text(centre, &fitted(main, size, room), font);
    for (text, way) in [(over, -1.0), (under, 1.0)] {
        let at = Point(centre.0, centre.1 + way * (size / 2.0 + small));
        canvas.text(at, &fitted(text, small, room), Font::new(small, Colour::MUTED));
    }
}
