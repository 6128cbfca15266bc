//! Answers a template's cases by one of its command's shortcuts, which skip fields and reports.
//!
//! A case that the shortcut declines is answered in full by `rows`.

use lastmove::question::{Condense, Plain, Shortcut, Solver};

use crate::template::{Blank, Template, Values};

/// No shortcut takes the numbers of more options than this.
const MOST_OPTIONS: usize = 4;

/// Where an option's numbers come from.
enum Origin {
    Fixed([i64; 1]),
    Blank(Blank),
    /// Several blanks or numbers, one after another.
    Joined(Vec<Origin>),
}

pub struct Quick {
    shortcut: &'static Shortcut,
    origins: Vec<Origin>,
}

impl Quick {
    pub fn new(template: &Template, solver: &Solver) -> Option<Self> {
        let (ask, holes) = template.compiled()?;
        let open: Vec<_> = holes.iter().map(|hole| hole.option).collect();
        let shortcut = solver.shortcut(ask.command, &ask.fields, &open)?;
        let fixed = |text: &str| Some(Origin::Fixed([text.parse().ok()?]));
        let origin = |option| {
            let Some(hole) = holes.iter().find(|hole| hole.option == option) else {
                return fixed(&ask.fields.text(option).ok()??);
            };
            let words = hole.words.iter().map(|word| {
                word.as_blank().map(Origin::Blank).or_else(|| fixed(word.as_literal()?))
            });
            let mut parts = words.collect::<Option<Vec<_>>>()?;
            if parts.len() == 1 { parts.pop() } else { Some(Origin::Joined(parts)) }
        };
        let origins = shortcut.numbers.iter().copied().map(origin).collect::<Option<Vec<_>>>()?;
        let joins = origins.iter().filter(|origin| matches!(origin, Origin::Joined(_))).count();
        (origins.len() <= MOST_OPTIONS && joins <= 1).then_some(Self { shortcut, origins })
    }

    /// The variable whose list can be condensed as it is read, and how.
    pub fn condenser(&self) -> Option<(usize, Condense)> {
        match self.origins.as_slice() {
            [Origin::Blank(Blank::Variable(place))] => Some((*place, self.shortcut.condense?)),
            _ => None,
        }
    }

    /// `joined` is room for a list that has to be put together.
    #[inline]
    pub fn answer(&self, values: Values, joined: &mut Vec<i64>) -> Option<Plain> {
        let (mut numbers, mut joined_at) = ([&[][..]; MOST_OPTIONS], None);
        for (place, origin) in self.origins.iter().enumerate() {
            if let Origin::Joined(parts) = origin {
                joined.clear();
                parts
                    .iter()
                    .try_for_each(|part| part.numbers(values).map(|it| joined.extend(it)))?;
                joined_at = Some(place);
            } else {
                numbers[place] = origin.numbers(values)?;
            }
        }
        joined_at.into_iter().for_each(|place| numbers[place] = joined);
        (self.shortcut.answer)(&numbers[..self.origins.len()])
    }
}

impl Origin {
    #[inline]
    fn numbers<'a>(&'a self, values: Values<'a>) -> Option<&'a [i64]> {
        match self {
            Self::Fixed(number) => Some(number),
            Self::Blank(blank) => blank.try_words(values)?.numbers(),
            Self::Joined(_) => None,
        }
    }
}
