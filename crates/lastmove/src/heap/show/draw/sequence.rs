//! The Grundy values or outcomes of all heaps up to some size, and their period.

use std::ops::Range;

use super::wording::{rules, subject};
use crate::Result;
use crate::base::budget::affordable;
use crate::base::text::grouped;
use crate::heap::solve::solver::Solver;
use crate::heap::{Basis, Losing, Pattern, PatternOf, Table};
use crate::output::draw::kit::{Axis, Colour, Pen, Plot, Sheet, Strip, Swatch, Token, short};
use crate::output::draw::outcomes::{look, outcome_keys};
use crate::output::draw::{ONE_BY_ONE, sample};

/// The work that finding the period may take when it was not the question.
const PATTERN_WORK: u64 = 200_000_000;
/// The last heap of a chart whose length is ours to choose, or that reads every heap.
const LAST_CHARTED: u64 = 20_000_000;
const POINTS: u64 = 400_000;
const COLUMNS: u64 = 160;
/// Cells in a table that shows only the start of a long run.
const EXCERPT: u64 = 60;

const PREPERIOD: Pen = Pen::fill(Colour::CREAM);
const PERIOD: Pen = Pen::fill(Colour::MIST);

pub(super) fn table(game: &Solver, table: &Table) -> Result<Sheet> {
    let last = table.last();
    let title = format!("{}: Grundy values of heaps 0 to {}", subject(game), grouped(last));
    overview(game, &title, &Sequence::Values(table.clone()), PatternOf::Grundy)
}

pub(super) fn losing(game: &Solver, losing: &Losing) -> Result<Sheet> {
    let last = losing.last_heap();
    let title =
        format!("{}: the heaps up to {} that the first player loses", subject(game), grouped(last));
    overview(game, &title, &Sequence::outcomes(game, losing)?, PatternOf::Outcome)
}

fn overview(game: &Solver, title: &str, sequence: &Sequence, of: PatternOf) -> Result<Sheet> {
    let pattern = affordable(game.attempt(PATTERN_WORK).pattern(Some(of)))?;
    // A conjecture from a short search says nothing of the heaps beyond it.
    let pattern = pattern.filter(|it| {
        it.basis() == Basis::Proved
            || it.basis() == Basis::Conjectured && it.checked_to() >= sequence.last()
    });
    let found = pattern.as_ref().map(finding).unwrap_or_default();
    let mut sheet = Sheet::new(title, format!("{} {found}", rules(game)).trim_end());
    match pattern.as_ref().and_then(Repeat::of) {
        // On a chart of all the heaps the period would be too narrow to see.
        Some(repeat) if repeat.enough() < sequence.last() / 10 => {
            sequence.chart(&mut sheet, None);
            sheet.heading("The start, enlarged");
            Sequence::new(game, of, repeat.enough())?.chart(&mut sheet, Some(repeat));
        }
        repeat => sequence.chart(&mut sheet, repeat),
    }
    sequence.cells(&mut sheet, "Heap by heap", 0..sequence.last() + 1);
    Ok(sheet)
}

pub(super) fn pattern(game: &Solver, pattern: &Pattern) -> Result<Sheet> {
    let repeat = Repeat::of(pattern);
    let (wanted, answer) = match (repeat, pattern.basis()) {
        (Some(repeat @ Repeat { start, period }), basis) => (
            repeat.enough(),
            format!("period {} from heap {}, {basis}", grouped(period), grouped(start)),
        ),
        (None, Basis::None) => (u64::MAX, "no pattern found".into()),
        (None, basis) => (ONE_BY_ONE as u64 - 1, format!("a {basis} pattern")),
    };
    let known = if pattern.basis() == Basis::Proved { u64::MAX } else { pattern.checked_to() };
    let last = wanted.min(known).min(LAST_CHARTED);
    let sequence = Sequence::new(game, pattern.of(), last)?;
    let summary = format!("{} {}", rules(game), finding(pattern));
    let mut sheet = Sheet::new(&format!("{}: {answer}", subject(game)), &summary);
    sequence.chart(&mut sheet, repeat);
    match repeat {
        Some(Repeat { start, period }) => {
            sequence.cells(&mut sheet, "The preperiod", 0..start);
            sequence.cells(&mut sheet, "One period", start..start.saturating_add(period));
        }
        None => sequence.cells(&mut sheet, "Heap by heap", 0..last + 1),
    }
    Ok(sheet)
}

fn finding(pattern: &Pattern) -> String {
    let (checked, description) = (grouped(pattern.checked_to()), pattern.description());
    match pattern.basis() {
        Basis::Proved => format!("Proved: {description}."),
        Basis::Conjectured => format!("Conjectured from the heaps up to {checked}: {description}."),
        _ => format!("Up to heap {checked} there is {description}."),
    }
}

#[derive(Clone, Copy, Debug)]
struct Repeat {
    start: u64,
    period: u64,
}

impl Repeat {
    fn of(pattern: &Pattern) -> Option<Self> {
        Some(Self { start: pattern.preperiod()?, period: pattern.period()?.to_u64()? })
    }

    /// The last heap of a chart that shows the repetition well.
    fn enough(self) -> u64 {
        self.start.saturating_add(self.period.saturating_mul(3)).max(40) - 1
    }

    /// Shades the preperiod, and every other period or, if they are too narrow, the first.
    fn shade(self, plot: &mut Plot, last: u64) {
        if self.start > 0 {
            plot.band(0, last.min(self.start - 1), "preperiod", PREPERIOD);
        }
        let shown = if plot.pitch() * self.period as f64 >= 8.0 { usize::MAX } else { 1 };
        let firsts = std::iter::successors(Some(self.start), |first| {
            first.checked_add(self.period.checked_mul(2)?)
        });
        for first in firsts.take_while(|&first| first <= last).take(shown) {
            let name = if first == self.start {
                format!("period {}", short(self.period, 9))
            } else {
                String::new()
            };
            plot.band(
                first,
                last.min(first.saturating_add(self.period - 1)),
                &name,
                PERIOD.outlined(Colour::BLUE, 0.6),
            );
        }
    }

    fn keys(self, sheet: &mut Sheet, last: u64) {
        if self.start > 0 {
            sheet.key(
                Swatch::Block(PREPERIOD),
                format!("preperiod: heaps below {}", grouped(self.start)),
            );
        }
        if self.start <= last {
            let meaning = format!("a period of {}", grouped(self.period));
            sheet.key(Swatch::Block(PERIOD.outlined(Colour::BLUE, 0.6)), meaning);
        }
    }
}

enum Sequence {
    Values(Table),
    /// Whether the first player wins each heap from 0, and whether heaps were left out at the end.
    Outcomes(Vec<bool>, bool),
}

impl Sequence {
    fn new(game: &Solver, of: PatternOf, last: u64) -> Result<Self> {
        match of {
            PatternOf::Grundy => game.table(&last.into()).map(Self::Values),
            PatternOf::Outcome => Self::outcomes(game, &game.losing(&last.into())?),
        }
    }

    fn outcomes(game: &Solver, losing: &Losing) -> Result<Self> {
        let kept = losing.last_heap().min(LAST_CHARTED);
        let mut wins = game.budget.filled("the outcomes", kept + 1, true)?;
        losing.up_to(kept).for_each(|heap| wins[heap as usize] = false);
        Ok(Self::Outcomes(wins, losing.last_heap() > kept))
    }

    fn last(&self) -> u64 {
        match self {
            Self::Values(table) => table.last(),
            Self::Outcomes(wins, _) => wins.len() as u64 - 1,
        }
    }

    fn value(&self, heap: u64) -> u64 {
        match self {
            Self::Values(table) => table.get(heap).unwrap_or_default(),
            Self::Outcomes(wins, _) => wins[heap as usize].into(),
        }
    }

    fn chart(&self, sheet: &mut Sheet, repeat: Option<Repeat>) {
        match self {
            Self::Values(_) => self.values_chart(sheet, repeat),
            Self::Outcomes(wins, cut) => {
                losses_chart(wins, sheet, repeat);
                if *cut {
                    sheet.note(&format!("The chart stops at heap {}.", grouped(self.last())));
                }
            }
        }
        repeat.inspect(|repeat| repeat.keys(sheet, self.last()));
    }

    fn values_chart(&self, sheet: &mut Sheet, repeat: Option<Repeat>) {
        let last = self.last();
        let points: Vec<_> =
            sample(last + 1, POINTS).map(|heap| (heap, self.value(heap))).collect();
        let top = points.iter().map(|point| point.1).max().unwrap_or(0).max(1);
        let height = (110.0 + 8.0 * top as f64).min(280.0);
        let mut plot =
            Plot::new(sheet, height, Axis::new("heap", 0, last), Axis::new("Grundy value", 0, top));
        repeat.inspect(|repeat| repeat.shade(&mut plot, last));
        plot.axes();
        let points = points.iter().map(|&(heap, value)| (heap as f64, value as f64));
        if last <= 2 * ONE_BY_ONE as u64 {
            let radius = (0.42 * plot.pitch()).clamp(1.7, 4.5);
            plot.strokes(
                points.clone().map(|(x, y)| (x, 0.0, y)),
                Pen::line(Colour::GREY, 0.3 * radius),
            );
            points.for_each(|(x, y)| plot.dot(x, y, radius, Pen::fill(Colour::NAVY)));
        } else {
            plot.cloud(points, Colour::NAVY);
        }
        if last >= POINTS {
            sheet.note(&format!(
                "The chart shows a sample of {} heaps, so it may miss rare values.",
                grouped(POINTS)
            ));
        }
        sheet.key(Swatch::Dot(Colour::NAVY), "a heap's value");
    }

    fn cells(&self, sheet: &mut Sheet, heading: &str, heaps: Range<u64>) {
        let whole = heaps.end - heaps.start <= ONE_BY_ONE as u64 + 1;
        let end = if whole { heaps.end } else { heaps.start + EXCERPT }.min(self.last() + 1);
        if heaps.start >= end {
            return;
        }
        let cell = |heap| {
            let value = self.value(heap);
            let text = match self {
                Self::Values(_) => short(value, 6),
                Self::Outcomes(..) => if value == 0 { "L" } else { "W" }.into(),
            };
            Token { note: short(heap, 9), ..Token::new(text, look(value != 0)) }
        };
        let part = if end < heaps.end {
            format!(": the first {}", end - heaps.start)
        } else {
            String::new()
        };
        sheet.heading(&format!("{heading}{part}, with the heap above each cell"));
        Strip::cells((heaps.start..end).map(cell).collect()).small().paint(sheet);
        outcome_keys(sheet);
    }
}

/// How many heaps are lost in each run of them.
fn losses_chart(wins: &[bool], sheet: &mut Sheet, repeat: Option<Repeat>) {
    let last = wins.len() as u64 - 1;
    let run = if last <= 2 * ONE_BY_ONE as u64 { 1 } else { (last / COLUMNS).next_power_of_two() };
    // Whole periods in each run, so that the bars show no ripple that the game lacks.
    let run = match repeat {
        Some(Repeat { period, .. }) if period <= run && run > 1 => run.next_multiple_of(period),
        _ => run,
    };
    let lost = |chunk: &[bool]| chunk.iter().filter(|&&wins| !wins).count() as u64;
    let counts: Vec<u64> = wins.chunks(run as usize).map(lost).collect();
    let top = counts.iter().copied().max().unwrap_or(0).max(1);
    let height = if run == 1 { 60.0 } else { 170.0 };
    let mut plot =
        Plot::new(sheet, height, Axis::new("heap", 0, last), Axis::new("lost heaps", 0, top));
    repeat.inspect(|repeat| repeat.shade(&mut plot, last));
    plot.axes();
    let bars = (0..).zip(counts).filter(|bar| bar.1 > 0);
    let bars = bars
        .map(|(index, count)| ((index * run + (run - 1) / 2).min(last) as f64, 0.0, count as f64));
    let pen = Pen::line(Colour::NAVY, (0.7 * plot.pitch() * run as f64).clamp(1.0, 14.0));
    plot.strokes(bars, pen);
    let meaning = if run == 1 {
        "a lost heap".into()
    } else {
        format!("lost heaps in each run of {}", grouped(run))
    };
    sheet.key(Swatch::Block(Pen::fill(Colour::NAVY)), meaning);
}
