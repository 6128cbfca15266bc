//! Shapes and text as SVG elements. All text is escaped here.

use std::fmt;

use super::Colour;
use super::lettering::escaped;

/// A length, written to a tenth of a pixel.
pub(super) struct Px(pub(super) f64);

impl fmt::Display for Px {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The nudge settles halves alike whatever the last bit of the platform's sine, and adding
        // 0 turns -0 into 0.
        write!(f, "{}", (self.0 * 10.0 + 1e-6).round() / 10.0 + 0.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point(pub(crate) f64, pub(crate) f64);

impl Point {
    /// The point at `distance`, in the direction `degrees` clockwise from straight up.
    pub(crate) fn step(self, degrees: f64, distance: f64) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        Self(self.0 + distance * sin, self.1 - distance * cos)
    }

    /// The direction of `other`, as [`step`](Self::step) takes it.
    pub(crate) fn bearing(self, other: Self) -> f64 {
        (other.0 - self.0).atan2(self.1 - other.1).to_degrees()
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Px(self.0), Px(self.1))
    }
}

/// How a shape is filled and outlined.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pen {
    fill: Option<Colour>,
    stroke: Option<(Colour, f64)>,
    dashed: bool,
}

impl Pen {
    pub(crate) const fn fill(colour: Colour) -> Self {
        Self { fill: Some(colour), stroke: None, dashed: false }
    }

    pub(crate) const fn line(colour: Colour, width: f64) -> Self {
        Self { fill: None, stroke: Some((colour, width)), dashed: false }
    }

    pub(crate) const fn outlined(self, colour: Colour, width: f64) -> Self {
        Self { stroke: Some((colour, width)), ..self }
    }

    pub(crate) const fn dashed(self) -> Self {
        Self { dashed: true, ..self }
    }
}

impl fmt::Display for Pen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.fill {
            Some(colour) => write!(f, r#"fill="{colour}""#)?,
            None => f.write_str(r#"fill="none""#)?,
        }
        if let Some((colour, width)) = self.stroke {
            write!(f, r#" stroke="{colour}" stroke-width="{}""#, Px(width))?;
        }
        f.write_str(if self.dashed { r#" stroke-dasharray="4 4""# } else { "" })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Font {
    size: f64,
    colour: Colour,
    bold: bool,
    anchor: Anchor,
    turned: f64,
}

impl Font {
    /// Centred, level and of regular weight.
    pub(crate) const fn new(size: f64, colour: Colour) -> Self {
        Self { size, colour, bold: false, anchor: Anchor::Middle, turned: 0.0 }
    }

    pub(crate) const fn bold(self, bold: bool) -> Self {
        Self { bold, ..self }
    }

    pub(crate) const fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// Turned clockwise about its anchor.
    pub(crate) const fn turned(self, degrees: f64) -> Self {
        Self { turned: degrees, ..self }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Canvas {
    pub(super) elements: String,
}

impl Canvas {
    fn add(&mut self, element: String) {
        self.elements += &element;
        self.elements.push('\n');
    }

    pub(crate) fn path(&mut self, outline: &str, pen: Pen) {
        if !outline.is_empty() {
            self.add(format!(r#"<path d="{outline}" {pen}/>"#));
        }
    }

    pub(crate) fn line(&mut self, from: Point, to: Point, pen: Pen) {
        self.path(&format!("M{from}L{to}"), pen);
    }

    pub(crate) fn polygon(&mut self, corners: impl IntoIterator<Item = Point>, pen: Pen) {
        self.path(&format!("M{}Z", crate::base::text::joined(corners, "L")), pen);
    }

    pub(crate) fn circle(&mut self, centre: Point, radius: f64, pen: Pen) {
        let [x, y, radius] = [centre.0, centre.1, radius].map(Px);
        self.add(format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {pen}/>"#));
    }

    /// A rectangle about `centre` with rounded corners, turned clockwise.
    pub(crate) fn tile(
        &mut self,
        centre: Point,
        size: [f64; 2],
        corner: f64,
        turned: f64,
        pen: Pen,
    ) {
        let [x, y] = [centre.0 - size[0] / 2.0, centre.1 - size[1] / 2.0].map(Px);
        let ([width, height], corner, turn) = (size.map(Px), Px(corner), turning(turned, centre));
        self.add(format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{corner}"{turn} {pen}/>"#
        ));
    }

    /// An arrowhead with its point at `tip`.
    pub(crate) fn arrowhead(&mut self, tip: Point, bearing: f64, length: f64, colour: Colour) {
        let barbs = [tip.step(bearing + 157.0, length), tip.step(bearing - 157.0, length)];
        self.polygon([tip, barbs[0], barbs[1]], Pen::fill(colour));
    }

    /// One line of text, whose middle is at the height of `at`.
    pub(crate) fn text(&mut self, at: Point, text: &str, font: Font) {
        if text.is_empty() {
            return;
        }
        // Not every viewer knows `dominant-baseline`.
        let [x, y, size] = [at.0, at.1 + 0.35 * font.size, font.size].map(Px);
        let anchor = match font.anchor {
            Anchor::Start => r#" text-anchor="start""#,
            Anchor::Middle => "",
            Anchor::End => r#" text-anchor="end""#,
        };
        let weight = if font.bold { r#" font-weight="700""# } else { "" };
        let (colour, turn, text) = (font.colour, turning(font.turned, at), escaped(text));
        self.add(format!(
            r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}"{weight}{anchor}{turn}>{text}</text>"#
        ));
    }

    /// Groups what `paint` draws under a tooltip.
    pub(crate) fn with_tip(&mut self, tip: &str, paint: impl FnOnce(&mut Self)) {
        if tip.is_empty() {
            return paint(self);
        }
        self.add(format!("<g><title>{}</title>", escaped(tip)));
        paint(self);
        self.add("</g>".into());
    }
}

fn turning(degrees: f64, about: Point) -> String {
    if degrees == 0.0 {
        return String::new();
    }
    format!(r#" transform="rotate({} {about})""#, Px(degrees))
}
