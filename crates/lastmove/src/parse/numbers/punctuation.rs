//! Decides what the brackets, commas and spaces between numerals mean.

use std::io::Read;

use super::lexer::{Lexer, Numeral, Place, Token};
use crate::base::choices::named_choices;
use crate::base::limits::input::DIGITS;
use crate::base::text::{joined, quoted};
use crate::parse::options::{COLUMN, COMMA};
use crate::{Int, Result};

/// What the comma in `1,000` does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Comma {
    /// It separates two numbers.
    Separates,
    /// It groups the thousands of one.
    Groups,
}

named_choices!(Comma, COMMA: Separates = "separates", Groups = "groups");

/// A run of more groups than this is a list: nobody groups a number so long.
const LONGEST_RUN: usize = 64;

/// What stands between two numerals.
#[derive(Clone, Copy, PartialEq)]
enum Gap {
    Nothing,
    /// One comma or one fixed space, which could be inside a number.
    Joint,
    OneSpace,
    Wide,
}

#[derive(Default)]
struct Scanner {
    comma: Option<Comma>,
    /// Numerals with only joints between them.
    run: Vec<Numeral>,
    run_has_comma: bool,
    commas_were_seen_to_separate: bool,
    /// The first run such as `1,5`, which may have a decimal comma.
    doubtful_pair: Option<(Place, String)>,
    runs: u64,
    runs_on_first_line: u64,
    first_line: u64,
    brackets: Vec<(char, Place)>,
    /// How many runs came before the opening bracket.
    opened_after: Option<u64>,
}

/// The separators and quotes of one line, by which a missing value shows itself.
#[derive(Default)]
struct Line {
    has_numeral: bool,
    /// The last separator since the last numeral, and where a second one stood.
    separator: Option<char>,
    extra: Option<Place>,
    /// The quote that is open, and whether it has held nothing so far.
    quote: Option<(Place, bool)>,
}

impl Line {
    /// Says whether a separator came before this numeral.
    #[inline]
    fn numeral(&mut self) -> Result<bool> {
        if let Some(place) = self.extra {
            return Err(place.fault("a value is missing before this separator"));
        }
        self.has_numeral = true;
        self.quote = self.quote.map(|(place, _)| (place, false));
        Ok(self.separator.take().is_some())
    }

    fn separator(&mut self, mark: char, place: Place) {
        // A tab after a comma only aligns.
        let aligns = mark == '\t' && self.separator.is_some_and(|before| before != '\t');
        if self.has_numeral && !aligns && self.separator.replace(mark).is_some() {
            self.extra = Some(place);
        }
    }

    fn quote(&mut self, place: Place) -> Result<()> {
        self.quote = match self.quote {
            Some((open, true)) => return Err(open.fault("a value is missing in these quotes")),
            Some(_) => None,
            None => Some((place, true)),
        };
        Ok(())
    }
}

/// Hands each number of the text to `emit`.
pub(super) fn scan(
    mut lexer: Lexer<impl Read>,
    comma: Option<Comma>,
    mut emit: impl FnMut(Int, Place) -> Result<()>,
) -> Result<()> {
    let mut scanner = Scanner { comma, ..Scanner::default() };
    let (mut gap, mut line) = (Gap::Wide, Line::default());
    loop {
        gap = match lexer.token()? {
            Token::Numeral(numeral) => {
                scanner.numeral(numeral, gap, line.numeral()?, &mut emit)?;
                Gap::Nothing
            }
            Token::Space if gap == Gap::Nothing => Gap::OneSpace,
            Token::FixedSpace if gap == Gap::Nothing => Gap::Joint,
            Token::Space | Token::FixedSpace => Gap::Wide,
            Token::Mark('"' | '\'', place) => line.quote(place).map(|()| Gap::Wide)?,
            Token::LineEnd => {
                line = Line::default();
                Gap::Wide
            }
            Token::Mark(mark @ (',' | ';' | '|' | '\t'), place) => {
                line.separator(mark, place);
                if mark == ',' && gap == Gap::Nothing { Gap::Joint } else { Gap::Wide }
            }
            Token::Mark(bracket, place) => {
                scanner.end_run(&mut emit)?;
                scanner.bracket(bracket, place)?;
                Gap::Wide
            }
            Token::End => {
                scanner.end_run(&mut emit)?;
                return scanner.finish();
            }
        };
    }
}

impl Scanner {
    #[inline]
    fn numeral(
        &mut self,
        numeral: Numeral,
        gap: Gap,
        by_comma: bool,
        emit: &mut impl FnMut(Int, Place) -> Result<()>,
    ) -> Result<()> {
        if self.opened_after.is_some() && self.brackets.is_empty() {
            return Err(numeral.place.fault("this number comes after the list's closing bracket"));
        }
        let may_join = self.comma != Some(Comma::Separates) && self.brackets.is_empty();
        if may_join && gap == Gap::Joint && (self.run.len() < LONGEST_RUN || self.comma.is_some()) {
            self.run_has_comma |= by_comma;
            self.run.push(numeral);
            return Ok(());
        }
        if may_join
            && gap == Gap::OneSpace
            && is_padded_group(&numeral)
            && self.run.last().is_some_and(can_lead)
        {
            let message = format!(
                "this may be a group of thousands; remove the space before it, or say {}",
                COMMA.with(Comma::Separates)
            );
            return Err(numeral.place.fault(message));
        }
        self.end_run(emit)?;
        self.run.push(numeral);
        Ok(())
    }

    #[inline]
    fn end_run(&mut self, emit: &mut impl FnMut(Int, Place) -> Result<()>) -> Result<()> {
        let Some(first) = self.run.first() else { return Ok(()) };
        if self.runs == 0 {
            self.first_line = first.place.line;
        }
        self.runs += 1;
        self.runs_on_first_line += u64::from(first.place.line == self.first_line);
        if self.run.len() > 1 {
            self.read_joints()?;
        }
        self.run.drain(..).try_for_each(|numeral| emit(numeral.value, numeral.place))
    }

    /// Merges the run into one number, leaves it as several, or refuses to guess.
    fn read_joints(&mut self) -> Result<()> {
        let has_comma = std::mem::take(&mut self.run_has_comma);
        let (first, rest) = (&self.run[0], &self.run[1..]);
        let grouped = can_lead(first) && rest.iter().all(is_group);
        let written = || {
            let groups = self
                .run
                .iter()
                .map(|numeral| format!("{:01$}", numeral.value, numeral.digits.min(40)));
            quoted(&joined(groups, if has_comma { "," } else { " " }))
        };
        if self.comma == Some(Comma::Groups) {
            if grouped {
                // Joining the groups takes time quadratic in their number.
                if (first.digits + 3 * rest.len()) as u64 > DIGITS.value() {
                    return Err(first.place.too_long());
                }
                let sign = if first.value < 0 { -1 } else { 1 };
                let value = rest
                    .iter()
                    .fold(first.value.clone(), |value, group| value * 1000 + &group.value * sign);
                self.run.truncate(1);
                self.run[0].value = value;
            } else if has_comma {
                return Err(first.place.fault(format!("{} is not grouped in threes", written())));
            }
        } else if !first.leading_zero && rest.iter().any(is_padded_group)
            || grouped && !self.commas_were_seen_to_separate && self.run.len() < LONGEST_RUN
        {
            let (written, [one, other]) =
                (written(), [Comma::Separates, Comma::Groups].map(|it| COMMA.with(it)));
            let message =
                format!("{written} may be one number or several; {one} or {other} settles it");
            return Err(first.place.fault(message));
        } else if rest.len() > 1 || rest[0].signed {
            self.commas_were_seen_to_separate |= has_comma;
        } else if has_comma && self.doubtful_pair.is_none() {
            self.doubtful_pair = Some((first.place, written()));
        }
        Ok(())
    }

    fn bracket(&mut self, bracket: char, place: Place) -> Result<()> {
        let closing = |open| match open {
            '(' => ')',
            '[' => ']',
            _ => '}',
        };
        if "([{".contains(bracket) {
            // One list, after a count at most: `(5)` among other numbers is an accountant's −5.
            let after_count = self.runs == 1 && self.first_line < place.line;
            if *self.opened_after.get_or_insert(self.runs) != self.runs
                || self.runs > 0 && !after_count
                || self.brackets.len() > 8
            {
                return Err(place.fault("a bracket opens among the numbers; give one list"));
            }
            self.brackets.push((bracket, place));
        } else if self.brackets.pop().map(|(open, _)| closing(open)) != Some(bracket) {
            return Err(place.fault(format!("'{bracket}' closes no bracket")));
        }
        Ok(())
    }

    fn finish(self) -> Result<()> {
        if let Some((open, place)) = self.brackets.last() {
            return Err(place.fault(format!("'{open}' is never closed; is the list cut short?")));
        }
        match self.doubtful_pair {
            Some((place, written)) if !self.commas_were_seen_to_separate => {
                let after_count =
                    self.runs == 2 && self.runs_on_first_line == 1 && place.line > self.first_line;
                if self.runs == 1 || after_count {
                    return Ok(());
                }
                let advice = format!(
                    "{} takes it as two, and {COLUMN} picks one",
                    COMMA.with(Comma::Separates)
                );
                Err(place.fault(format!("{written} may be a fraction or two numbers; {advice}")))
            }
            _ => Ok(()),
        }
    }
}

fn can_lead(numeral: &Numeral) -> bool {
    numeral.digits <= 3 && !numeral.leading_zero
}

fn is_padded_group(numeral: &Numeral) -> bool {
    is_group(numeral) && numeral.leading_zero
}

fn is_group(numeral: &Numeral) -> bool {
    numeral.digits == 3 && !numeral.signed
}
