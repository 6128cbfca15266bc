//! Cases read word by word in the shape of `--input`, as a contest program reads them.

use std::io::Read;

use lastmove::Control;
use lastmove::question::{Budget, Condense};

use super::cases::{CaseSource, Cases};
use super::frame::Frame;
use super::scanner::{Next, Scanner, is_gap};
use crate::failure::{Failure, Result};
use crate::template::{Count, Piece, Shape, Words};

enum Step {
    /// A word that the shape itself holds.
    Literal(Words),
    Variable(Count),
}

/// A shape, ready for reading.
pub struct Steps {
    steps: Vec<Step>,
    names: Vec<String>,
    /// The punctuation in the shape, which separates words as white space does.
    marks: Vec<u8>,
    /// The variable whose list can be condensed as it is read, and how.
    pub condenser: Option<(usize, Condense)>,
}

impl Steps {
    pub fn new(shape: &Shape) -> Result<Self> {
        let (mut steps, mut names, mut marks) = (Vec::new(), Vec::new(), Vec::new());
        let is_mark = |c: char| c.is_ascii_punctuation() && c != '-';
        for piece in &shape.0 {
            match piece {
                Piece::Literal(text) => {
                    marks.extend(text.bytes().filter(|&byte| is_mark(byte.into())));
                    let words =
                        text.split(|c| is_gap(c) || is_mark(c)).filter(|word| !word.is_empty());
                    steps.extend(words.map(|word| Step::Literal(Words::from_iter([word]))));
                }
                Piece::Blank(slot) if names.contains(&slot.name) || slot.name == "answer" => {
                    let message =
                        format!("the name {} is already in use; choose another", slot.name);
                    return Err(Failure::invalid("--input", message));
                }
                Piece::Blank(slot) => {
                    steps.push(Step::Variable(Count::new(slot, &names)?));
                    names.push(slot.name.clone());
                }
            }
        }
        if !steps.iter().any(|step| matches!(step, Step::Variable(Count::Fixed(1..))))
            || marks.contains(&b'{')
        {
            let message = "give each word of a case a name, as in '{n} {v*n}'";
            return Err(Failure::invalid("--input", message));
        }
        Ok(Self { steps, names, marks, condenser: None })
    }

    /// The words that input with this text would have.
    pub fn words(&self, text: &str) -> Words {
        let separates =
            |c: char| is_gap(c) || u8::try_from(c).is_ok_and(|c| self.marks.contains(&c));
        text.split(separates).filter(|word| !word.is_empty()).collect()
    }
}

pub struct Shaped {
    reader: Reader,
    shape: Steps,
    frame: Frame,
}

struct Reader {
    scanner: Scanner,
    control: Control,
    /// The lines of the case's first word and of its latest.
    lines: Option<(u64, u64)>,
    /// How many words the latest variable has.
    read: u64,
}

impl Reader {
    /// Adds so many words to the case.
    #[inline]
    fn words(
        &mut self,
        count: u64,
        condense: Option<Condense>,
        cases: &mut Cases,
        may_wait: bool,
    ) -> Result<Next<()>> {
        const AT_A_TIME: u64 = 1 << 12;
        self.read = 0;
        while self.read < count {
            // The first word of a case is read alone, to learn its line.
            let most = if self.lines.is_some() { AT_A_TIME - self.read % AT_A_TIME } else { 1 };
            let mut read = self.scanner.numbers(&mut cases.words, most.min(count - self.read));
            if read == 0 {
                match self.scanner.word(&mut cases.words, may_wait)? {
                    Next::Found(()) => read = 1,
                    other => return Ok(other),
                }
            }
            let line = self.scanner.line();
            self.lines.get_or_insert((line, line)).1 = line;
            self.read += read;
            if self.read.is_multiple_of(AT_A_TIME) {
                self.bound_memory(condense, cases)
                    .map_err(|why| why.within(format_args!("line {line}")))?;
            }
        }
        Ok(Next::Found(()))
    }

    /// Condenses a long list if it can, and refuses a case that passes the limit on memory.
    #[cold]
    fn bound_memory(&self, condense: Option<Condense>, cases: &mut Cases) -> Result<()> {
        let condensed =
            condense.zip(cases.open_variable().numbers()).and_then(|(condense, all)| condense(all));
        if let Some(number) = condensed {
            cases.drop_open_variable();
            cases.words.push_number(number);
        }
        Ok(Budget::new(&self.control).hold("the case", cases.words.bytes() as u128)?)
    }

    /// Whether these words come next. It reads only as far as they match, and then goes back.
    fn sees(&mut self, mark: &Words, cases: &mut Cases, may_wait: bool) -> Result<Next<bool>> {
        self.scanner.mark();
        let mut seen = Next::Found(true);
        for wanted in mark.all().iter() {
            seen = match self.scanner.word(&mut cases.words, may_wait)? {
                Next::Found(()) => Next::Found(cases.words.get(cases.words.len() - 1) == wanted),
                Next::Later => Next::Later,
                Next::End => Next::Found(false),
            };
            if seen != Next::Found(true) {
                break;
            }
        }
        self.scanner.go_back();
        cases.drop_open_variable();
        Ok(seen)
    }
}

impl Shaped {
    pub fn new(source: Box<dyn Read + Send>, shape: Steps, frame: Frame, control: Control) -> Self {
        let scanner = Scanner::new(source, &shape.marks);
        Self { reader: Reader { scanner, control, lines: None, read: 0 }, shape, frame }
    }

    fn case(&mut self, cases: &mut Cases) -> Result<Next<()>> {
        let (reader, may_wait) = (&mut self.reader, cases.len() == 0);
        if let Some(until) = &self.frame.until {
            match reader.sees(until, cases, may_wait)? {
                Next::Found(false) => {}
                Next::Later => return Ok(Next::Later),
                _ => return Ok(Next::End),
            }
        }
        if !may_wait {
            reader.scanner.mark();
        }
        reader.lines = None;
        for step in &self.shape.steps {
            let name = |cases: &Cases| &self.shape.names[cases.open_case().bounds.len() - 1];
            let count = match step {
                Step::Literal(_) => 1,
                Step::Variable(count) => count.of(cases.open_case()).ok_or_else(|| {
                    let (line, name) = (reader.scanner.line(), name(cases));
                    Failure::bad_input(format!(
                        "line {line}: the count of {name} is not a whole number from 0"
                    ))
                })?,
            };
            let place = cases.open_case().bounds.len() - 1;
            let condense = self.shape.condenser.filter(|it| it.0 == place).map(|it| it.1);
            let read = reader.words(count, condense, cases, may_wait)?;
            if let (Some((said, _)), Some((line, _))) = (self.frame.count, reader.lines)
                && self.frame.seen == said
            {
                return Err(Failure::bad_input(format!(
                    "line {line}: the count says {said}, but more follows"
                )));
            }
            match (read, reader.lines, step) {
                (Next::Later, ..) | (Next::End, None, _) => return Ok(read),
                (Next::End, Some((first, last)), _) => {
                    let found = reader.read;
                    let short = match step {
                        Step::Variable(_) => {
                            format!(": {} has {found} of {count} words", name(cases))
                        }
                        Step::Literal(_) => String::new(),
                    };
                    let place = format!("the case that starts on line {first}");
                    let is_framed = self.frame.count.is_some() || self.frame.until.is_some();
                    let hint =
                        if is_framed { "" } else { "; if a count comes first, add --counted yes" };
                    return Err(Failure::bad_input(format!(
                        "line {last}: the input ends inside {place}{short}{hint}"
                    )));
                }
                (.., Step::Variable(_)) => cases.end_variable(),
                (.., Step::Literal(word)) if word.all() == cases.open_variable() => {
                    cases.drop_open_variable();
                }
                (.., Step::Literal(word)) => {
                    let (wanted, found) = (word.get(0), cases.open_variable().joined(" "));
                    let line = reader.scanner.line();
                    return Err(Failure::bad_input(format!(
                        "line {line}: --input has '{wanted}' where '{found:.60}' is"
                    )));
                }
            }
        }
        reader.scanner.unmark();
        cases.end_case(reader.lines.map_or(0, |lines| lines.0));
        self.frame.seen += 1;
        Ok(Next::Found(()))
    }
}

impl CaseSource for Shaped {
    fn fill(&mut self, cases: &mut Cases) -> Result<bool> {
        if self.frame.awaits_count {
            if self.reader.words(1, None, cases, true)? == Next::End {
                return Err(Failure::bad_input(
                    "line 1: --counted yes expects a count, but the input is empty",
                ));
            }
            self.frame.take_count(cases.open_variable(), self.reader.scanner.line())?;
            cases.drop_open_variable();
        }
        while !cases.is_full() {
            match self.case(cases)? {
                Next::Found(()) => {}
                Next::Later => {
                    self.reader.scanner.go_back();
                    cases.drop_open_case();
                    break;
                }
                Next::End => {
                    return self
                        .frame
                        .miscount()
                        .map_or(Ok(false), |why| Err(Failure::bad_input(why)));
                }
            }
        }
        Ok(true)
    }
}
