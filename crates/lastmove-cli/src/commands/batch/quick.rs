//! Answers a template's cases by one of its command's shortcuts, where one serves it.

use lastmove::question::{Condense, Plain, Shortcut, Solver};

use crate::template::{Blank, Template, Values};

/// No shortcut takes the numbers of more options than this.
const MOST_OPTIONS: usize = 4;

/// Where an option's numbers come from.
enum Source {
    Fixed([i64; 1]),
    Blank(Blank),
    /// Several blanks or numbers, one after another.
    Joined(Vec<Source>),
}

pub struct Quick {
    shortcut: &'static Shortcut,
    sources: Vec<Source>,
}

impl Quick {
    pub fn new(template: &Template, solver: &Solver) -> Option<Self> {
        let (ask, holes) = template.compiled()?;
        let open: Vec<_> = holes.iter().map(|hole| hole.option).collect();
        let shortcut = solver.shortcut(ask.command, &ask.fields, &open)?;
        let fixed = |text: &str| Some(Source::Fixed([text.parse().ok()?]));
        let source = |option| {
            let Some(hole) = holes.iter().find(|hole| hole.option == option) else {
                return fixed(&ask.fields.text(option).ok()??);
            };
            let words = hole.words.iter().map(|word| {
                word.as_blank().map(Source::Blank).or_else(|| fixed(word.as_literal()?))
            });
            let mut parts = words.collect::<Option<Vec<_>>>()?;
            if parts.len() == 1 { parts.pop() } else { Some(Source::Joined(parts)) }
        };
        let sources = shortcut.numbers.iter().copied().map(source).collect::<Option<Vec<_>>>()?;
        let joins = sources.iter().filter(|source| matches!(source, Source::Joined(_))).count();
        (sources.len() <= MOST_OPTIONS && joins <= 1).then_some(Self { shortcut, sources })
    }

    /// The variable whose list can be condensed as it is read, and how.
    pub fn condenser(&self) -> Option<(usize, Condense)> {
        match self.sources.as_slice() {
            [Source::Blank(Blank::Variable(place))] => Some((*place, self.shortcut.condense?)),
            _ => None,
        }
    }

    /// `joined` is room for a list that has to be put together.
    #[inline]
    pub fn answer(&self, values: Values, joined: &mut Vec<i64>) -> Option<Plain> {
        let (mut numbers, mut joined_at) = ([&[][..]; MOST_OPTIONS], None);
        for (place, source) in self.sources.iter().enumerate() {
            if let Source::Joined(parts) = source {
                joined.clear();
                parts
                    .iter()
                    .try_for_each(|part| part.numbers(values).map(|it| joined.extend(it)))?;
                joined_at = Some(place);
            } else {
                numbers[place] = source.numbers(values)?;
            }
        }
        joined_at.into_iter().for_each(|place| numbers[place] = joined);
        (self.shortcut.answer)(&numbers[..self.sources.len()])
    }
}

impl Source {
    #[inline]
    fn numbers<'a>(&'a self, values: Values<'a>) -> Option<&'a [i64]> {
        match self {
            Self::Fixed(number) => Some(number),
            Self::Blank(blank) => blank.try_words(values)?.numbers(),
            Self::Joined(_) => None,
        }
    }
}
