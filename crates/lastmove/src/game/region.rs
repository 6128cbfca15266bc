//! Values that may be ranges, and the box of positions that they stand for.

use std::ops::RangeInclusive;

use super::options::VALUES;
use super::position::{Part, Position};
use crate::base::limits::game::LIST_ITEMS;
use crate::base::text::quoted;
use crate::{Error, Int, Result, parse};

pub(crate) type Axis = RangeInclusive<Int>;

/// One value as it was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Given {
    Number(Axis),
    List(Vec<Axis>),
}

/// A range for each number of a position's first parts. Defaults give the other parts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Region(pub(crate) Vec<Given>);

impl Given {
    pub(crate) fn axes(&self) -> &[Axis] {
        match self {
            Self::Number(axis) => std::slice::from_ref(axis),
            Self::List(axes) => axes,
        }
    }

    /// The part, if it has no range.
    pub(crate) fn only(&self) -> Option<Part> {
        let only = |axis: &Axis| (axis.start() == axis.end()).then(|| axis.start().clone());
        match self {
            Self::Number(axis) => only(axis).map(Part::Number),
            Self::List(axes) => axes.iter().map(only).collect::<Option<_>>().map(Part::List),
        }
    }
}

impl Region {
    /// Reads `3 0..20 [1,2] [0..5]*3`. Brackets around all of it change nothing.
    pub(crate) fn parse(text: &str) -> Result<Self> {
        let text = text.trim().replace('，', ",");
        let inside = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let mut rest = inside.filter(|it| !it.contains(['(', ')'])).unwrap_or(&text);
        let separates = |c: char| c.is_whitespace() || c == ',';
        let range = |word| parse::range(VALUES.mention, word);
        let mut values = Vec::new();
        loop {
            rest = rest.trim_start_matches(separates);
            if rest.is_empty() {
                return Ok(Self(values));
            }
            let Some(list) = rest.strip_prefix('[') else {
                let (word, after) = rest.split_at(rest.find(separates).unwrap_or(rest.len()));
                if after.strip_prefix(',').is_some_and(|it| it.starts_with("00")) {
                    return Err(Error::invalid(VALUES, "write thousands as 1000 or 1_000"));
                }
                values.push(Given::Number(range(word)?));
                rest = after;
                continue;
            };
            let unclosed = || Error::invalid(VALUES, format!("{} has no ']'", quoted(rest)));
            let (items, after) = list.split_once(']').ok_or_else(unclosed)?;
            let items = items.split(separates).filter(|word| !word.is_empty());
            let mut axes = items.map(range).collect::<Result<Vec<_>>>()?;
            rest = after;
            if let Some(after) = after.trim_start().strip_prefix('*').map(str::trim_start) {
                let (count, after) = after.split_at(after.find(separates).unwrap_or(after.len()));
                let count = parse::bound(VALUES.mention, &parse::number(VALUES.mention, count)?)?;
                let len = count.saturating_mul(axes.len() as u64);
                if len > LIST_ITEMS.value() {
                    return Err(Error::limit(
                        LIST_ITEMS,
                        format!("{VALUES}: a list is too long"),
                        "",
                    ));
                }
                axes = axes.iter().cycle().take(len as usize).cloned().collect();
                rest = after;
            }
            values.push(Given::List(axes));
        }
    }

    pub(crate) fn axes(&self) -> impl Iterator<Item = &Axis> {
        self.0.iter().flat_map(Given::axes)
    }

    /// How many values each axis has.
    pub(crate) fn sizes(&self) -> impl Iterator<Item = Int> {
        self.axes().map(|axis| axis.end() - axis.start() + 1)
    }

    /// How many positions it holds, or `u128::MAX` if more.
    pub(crate) fn volume(&self) -> u128 {
        let size = |size: Int| size.to_i128().map_or(u128::MAX, |size| size as u128);
        self.sizes().map(size).fold(1, u128::saturating_mul)
    }

    /// The given parts with `pick` of each range.
    pub(crate) fn corner(&self, pick: impl Fn(&Axis) -> &Int) -> Position {
        let part = |given: &Given| match given {
            Given::Number(axis) => Part::Number(pick(axis).clone()),
            Given::List(axes) => axes.iter().map(&pick).collect(),
        };
        Position(self.0.iter().map(part).collect())
    }

    /// The given parts of the position at this place, in ascending order.
    pub(crate) fn nth(&self, mut place: u64) -> Position {
        let mut picked = self.clone();
        for axis in picked.axes_mut().rev() {
            let size = (axis.end() - axis.start() + 1).to_u64().unwrap_or(u64::MAX);
            *axis = axis.start() + place % size..=axis.end().clone();
            place /= size;
        }
        picked.corner(|axis| axis.start())
    }

    pub(crate) fn axes_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut Axis> {
        self.0.iter_mut().flat_map(|given| match given {
            Given::Number(axis) => std::slice::from_mut(axis),
            Given::List(axes) => axes,
        })
    }

    /// Its first positions: at most `most` values of each of the last two axes, and one of others.
    pub(crate) fn cropped(&self, most: u64) -> Self {
        let mut cropped = self.clone();
        for (from_end, axis) in cropped.axes_mut().rev().enumerate() {
            let last = axis.start() + if from_end < 2 { most - 1 } else { 0 };
            *axis = axis.start().clone()..=last.min(axis.end().clone());
        }
        cropped
    }
}
