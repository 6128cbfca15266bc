//! Pictures of answers, as SVG.
//!
//! [`Josephus::draw`](crate::Josephus::draw), [`Heap::draw`](crate::Heap::draw) and
//! [`Pick::draw`](crate::Pick::draw) take the questions that `report` and `explain` take. Up to
//! 200 items are drawn one by one, and more are summarised. A later release may change the look.
//!
//! ```
//! use lastmove::pick::{Pick, Question};
//!
//! let picture = Pick::ring([4, 10, 5, 2, 9, 8, 1, 7]).build()?.draw(&Question::Summary)?;
//! assert_eq!(picture.title(), "A ring of 8 numbers: 5 openings win");
//! assert!(picture.svg().starts_with("<svg"));
//! # Ok::<(), lastmove::Error>(())
//! ```

pub(crate) mod kit;
pub(crate) mod outcomes;

use std::fmt;

/// The most items that are drawn one by one.
pub(crate) const ONE_BY_ONE: usize = 200;

/// A finished picture, with a title and a legend. It is shown as its SVG text.
///
/// It has its own background and uses no id, style sheet, script or outside file, so any number of
/// pictures can be put straight into one page. Names and rules are escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    svg: String,
    title: String,
    width: u32,
    height: u32,
}

impl Picture {
    /// One `<svg>` element, which is also a whole file.
    pub fn svg(&self) -> &str {
        &self.svg
    }

    /// What it shows, in one line of plain text. Escape it to put it in HTML.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Its natural width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// Its natural height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.svg)
    }
}

/// All of `0..count`, or one from each of `most` equal runs. Its place in the run is scrambled,
/// since even spacing would fall in step with a period.
pub(crate) fn sample(count: u64, most: u64) -> impl Iterator<Item = u64> {
    let runs = count.min(most);
    let edge = move |run: u64| (u128::from(run) * u128::from(count) / u128::from(runs)) as u64;
    (0..runs).map(move |run| {
        let scrambled = run.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 20;
        edge(run) + scrambled % (edge(run + 1) - edge(run))
    })
}
