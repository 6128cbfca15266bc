//! A circle of too many items to draw, with a few of them pointed out.

use super::lettering::fitted;
use super::ring::caption;
use super::{Anchor, Badge, Colour, Font, Pen, Point, Sheet};

const RADIUS: f64 = 128.0;
const LINE: f64 = 34.0;

#[derive(Clone, Debug)]
pub(crate) struct Callout {
    /// How far round it is, clockwise from 0 at the top to 1.
    pub(crate) share: f64,
    pub(crate) badge: Badge,
    pub(crate) lines: [String; 2],
}

/// Paints the circle, with `middle` as in a ring's caption.
pub(crate) fn band(sheet: &mut Sheet, callouts: &[Callout], middle: [&str; 3]) {
    let height = (2.0 * RADIUS + 96.0).max(LINE * callouts.len() as f64 + 16.0);
    let top = sheet.reserve(height);
    let centre = Point(top.0, top.1 + height / 2.0);
    let room = sheet.room() / 2.0 - RADIUS - 50.0;
    let canvas = &mut sheet.canvas;
    canvas.circle(centre, RADIUS, Pen::line(Colour::MIST, 20.0));
    canvas.circle(centre, RADIUS, Pen::line(Colour::BLUE, 1.5).dashed());
    caption(canvas, centre, RADIUS - 22.0, middle);

    for (way, anchor) in [(1.0, Anchor::Start), (-1.0, Anchor::End)] {
        let outside = |callout: &Callout| centre.step(360.0 * callout.share, RADIUS + 24.0);
        let mut side: Vec<_> =
            callouts.iter().filter(|it| (it.share < 0.5) == (way > 0.0)).collect();
        side.sort_by(|a, b| outside(a).1.total_cmp(&outside(b).1));
        let mut y = f64::MIN;
        for (index, callout) in side.iter().enumerate() {
            // Below the one before, and with room left for those to come.
            let lowest = top.1 + height - LINE * (side.len() - index) as f64 + LINE / 2.0;
            y = outside(callout).1.max(y + LINE).min(lowest);
            let (on, end) = (
                centre.step(360.0 * callout.share, RADIUS),
                Point(centre.0 + way * (RADIUS + 44.0), y),
            );
            // Clear of the circle first, and only then up or down.
            let out = outside(callout);
            let clear = Point(centre.0 + way * (RADIUS + 24.0), out.1);
            let leader = format!("M{on}L{out}L{clear}L{}L{end}", Point(end.0 - way * 6.0, y));
            canvas.path(&leader, Pen::line(Colour::GREY, 1.0));
            let [head, foot] = callout.lines.each_ref().map(|line| fitted(line, 12.5, room));
            let x = end.0 + way * 6.0;
            canvas.text(
                Point(x, y - 7.5),
                &head,
                Font::new(12.0, Colour::INK).bold(true).anchored(anchor),
            );
            canvas.text(Point(x, y + 7.5), &foot, Font::new(12.0, Colour::MUTED).anchored(anchor));
        }
    }
    for callout in callouts {
        callout.badge.paint(canvas, centre.step(360.0 * callout.share, RADIUS), 7.0);
    }
}
