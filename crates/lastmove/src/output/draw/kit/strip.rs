//! Tokens in rows, read like text.

use super::lettering::{fitted, width};
use super::token::{Form, widest};
use super::{Colour, Font, Point, Sheet, Token};

const LABEL: f64 = 12.0;
const NOTE: f64 = 10.5;
const BADGE_ROOM: f64 = 16.0;

#[derive(Debug)]
pub(crate) struct Strip {
    tokens: Vec<Token>,
    side: f64,
    round: bool,
}

impl Strip {
    /// Round tokens, the larger the fewer they are.
    pub(crate) fn discs(tokens: Vec<Token>) -> Self {
        let side = if tokens.len() <= 12 { 44.0 } else { 28.0 };
        Self { tokens, side, round: true }
    }

    /// Square tokens, as the cells of a table.
    pub(crate) fn cells(tokens: Vec<Token>) -> Self {
        Self { round: false, ..Self::discs(tokens) }
    }

    pub(crate) fn small(self) -> Self {
        Self { side: 28.0, ..self }
    }

    pub(crate) fn paint(mut self, sheet: &mut Sheet) {
        for token in &mut self.tokens {
            token.label = fitted(&token.label, LABEL, 116.0);
        }
        let (tokens, side) = (&self.tokens, self.side);
        let font = if side > 30.0 { 16.0 } else { 12.5 };
        let length = side.max(widest(tokens, font, |token| &token.text) + 12.0).ceil();
        let form =
            Form { size: [length, side], corner: if self.round { side / 2.0 } else { 4.0 }, font };

        let foot =
            |token: &Token| width(&token.label, LABEL) + token.badge.map_or(0.0, |_| BADGE_ROOM);
        let (feet, notes) = (
            tokens.iter().map(foot).fold(0.0, f64::max),
            widest(tokens, NOTE, |token| &token.note),
        );
        let spacing =
            if side > 30.0 || tokens.iter().any(|token| token.marked) { 9.0 } else { 5.0 };
        // Labels at the two ends of a long strip have no neighbours to keep clear of.
        let lonely =
            tokens.len() > 12 && tokens[1..tokens.len() - 1].iter().all(|token| foot(token) == 0.0);
        let pitch =
            length.max(if lonely { feet - Sheet::MARGIN } else { feet }).max(notes) + spacing;
        let columns = match ((sheet.room() + spacing) / pitch).max(1.0) as usize {
            fitting if fitting >= tokens.len() || fitting < 10 => fitting,
            // Round numbers make a place easy to find.
            fitting => fitting / 5 * 5,
        };
        let pitch =
            if tokens.len() > columns { (sheet.room() + spacing) / columns as f64 } else { pitch };
        let above = if notes > 0.0 { 22.0 } else { 5.0 };

        for row in tokens.chunks(columns) {
            let below = if row.iter().any(|token| foot(token) > 0.0) { 24.0 } else { 4.0 };
            let y = sheet.reserve(above + side + below).1 + above + side / 2.0;
            for (column, token) in row.iter().enumerate() {
                let x = Sheet::MARGIN + (column as f64 + 0.5) * pitch - spacing / 2.0;
                sheet.canvas.with_tip(&token.tip, |canvas| {
                    token.paint(canvas, Point(x, y), form, 0.0);
                    let note = Font::new(NOTE, Colour::MUTED);
                    canvas.text(Point(x, y - side / 2.0 - 11.0), &token.note, note);
                    let mut at = Point(x, y + side / 2.0 + 13.0);
                    if let Some(badge) = token.badge {
                        badge.paint(canvas, Point(x - foot(token) / 2.0 + 7.0, at.1), 5.5);
                        at.0 += BADGE_ROOM / 2.0;
                    }
                    canvas.text(at, &token.label, Font::new(LABEL, Colour::INK));
                });
            }
        }
    }
}
