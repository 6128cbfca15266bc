//! Notices a file whose cases are not its lines, and works out the `--input` that reads it.

use super::frame::Frame;
use crate::template::Span;

/// How many lines a suggestion is drawn from.
const SAMPLE: usize = 120;
/// The names that a suggested shape gives to single words. A longer line can only be a list.
const NAMES: [&str; 8] = ["n", "m", "k", "a", "b", "c", "d", "e"];
const LIST_NAMES: [&str; 4] = ["v", "w", "x", "y"];

#[derive(Default)]
pub struct Layout {
    sample: Vec<Line>,
    /// The lines taken in pairs from the first, and from the second.
    pairs: [Pairs; 2],
}

struct Line {
    len: usize,
    /// Its first few words, as counts.
    counts: Vec<Option<u64>>,
}

/// Follows whether each line of one number comes before a line of exactly that many.
#[derive(Default)]
struct Pairs {
    awaited: Option<u64>,
    count: u64,
    longest: u64,
    is_broken: bool,
}

impl Pairs {
    fn see(&mut self, line: Span) {
        match (self.awaited.take(), line.count()) {
            (Some(awaited), _) if awaited == line.len() as u64 => {
                (self.count, self.longest) = (self.count + 1, self.longest.max(awaited));
            }
            // An empty list is a blank line, which is never seen here.
            (None, Some(0)) => self.count += 1,
            (None, Some(awaited)) => self.awaited = Some(awaited),
            _ => self.is_broken = true,
        }
    }

    /// Whether all lines pair up. Lists of one number count only if the template takes a list.
    fn hold(&self, takes_a_list: bool) -> bool {
        !self.is_broken && self.awaited.is_none() && self.longest > u64::from(!takes_a_list)
    }
}

impl Layout {
    #[inline]
    pub fn see(&mut self, line: Span) {
        let paired = if self.sample.is_empty() { 1 } else { 2 };
        self.pairs.iter_mut().take(paired).filter(|it| !it.is_broken).for_each(|it| it.see(line));
        if self.sample.len() < SAMPLE {
            let counts = line.iter().take(NAMES.len()).map(|word| word.count()).collect();
            self.sample.push(Line { len: line.len(), counts });
        }
    }

    /// If a case seems to take several lines, a message with the flags that would read the file.
    pub fn misread(&self, frame: &Frame, takes_a_list: bool) -> Option<String> {
        const PAIRED: &str = "each line of one number comes before a line of that many, so a case seems to take two lines";
        let first =
            self.sample.first().filter(|line| line.len == 1).and_then(|line| line.counts[0]);
        let is_uncounted = frame.count.is_none() && first == Some(self.pairs[1].count);
        let (problem, flags) = if is_uncounted && self.pairs[1].hold(takes_a_list) {
            (PAIRED.into(), "--counted yes --input '{n} {v*n}'".into())
        } else if self.pairs[0].hold(takes_a_list) {
            (frame.miscount().unwrap_or(PAIRED.into()), "--input '{n} {v*n}'".into())
        } else {
            let (problem, said) = (frame.miscount()?, frame.count?.0);
            let lines = frame.seen.checked_div(said).filter(|lines| lines * said == frame.seen);
            let Some(shape) = lines.and_then(|lines| self.shape(lines as usize)) else {
                let example = (1..=3)
                    .filter_map(|lines| self.shape(lines))
                    .find(|shape| shape.contains('*'))
                    .or(self.shape(1));
                let example = example.unwrap_or("{n} {v*n}".into());
                return Some(format!(
                    "{problem}; if cases are not lines, give their shape, as in --input '{example}'"
                ));
            };
            (problem, format!("--input '{shape}'"))
        };
        Some(format!("{problem}; read it with {flags}, and use those names in the template"))
    }

    /// The shape of the sample's cases, if each takes so many lines.
    fn shape(&self, lines: usize) -> Option<String> {
        let cases: Vec<_> = self.sample.chunks_exact(lines.max(1)).collect();
        let (mut names, mut list_names) = (NAMES.iter(), LIST_NAMES.iter());
        // Each single word so far, by its name, its line and its place there.
        let (mut known, mut slots) = (Vec::<(&str, usize, usize)>::new(), Vec::new());
        for (row, line) in cases.first()?.iter().enumerate() {
            let counter = |known: &[(&str, usize, usize)], before: usize| {
                let counts = |&&(_, at, word): &&(&str, usize, usize)| {
                    cases.iter().all(|case| {
                        let count = case[at].counts.get(word).copied().flatten();
                        count.is_some()
                            && count == case[row].len.checked_sub(before).map(|len| len as u64)
                    })
                };
                known.iter().find(counts).map(|found| found.0.to_owned())
            };
            let is_even = cases.iter().all(|case| case[row].len == line.len);
            for word in 0..=line.len {
                if let Some(count) = counter(&known, word).filter(|_| word == 0 || !is_even) {
                    slots.push(format!("{{{}*{count}}}", list_names.next()?));
                    break;
                } else if word < line.len {
                    let name = names.next()?;
                    known.push((name, row, word));
                    slots.push(format!("{{{name}}}"));
                } else if !is_even {
                    return None;
                }
            }
        }
        Some(slots.join(" "))
    }
}
