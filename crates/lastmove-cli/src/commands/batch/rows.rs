//! Answers one case, and writes it in the batch's layout.

use std::io::{self, Write};

use lastmove::question::{Detail, Plain, Solver};
use lastmove::report::{Format, Report, csv_cell, json_string, printable};

use super::cases::Cases;
use super::quick::Quick;
use crate::ask::Ask;
use crate::failure::{Failure, Result, Status};
use crate::template::{
    AnswerFields, Filler, LineParser, Offer, Span, Template, Values, Word, Wording, answer_fields,
    join_words,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    Text,
    Json,
    Csv,
    Bfile,
    Grid,
}

/// What is done with each case.
pub struct Plan {
    pub template: Template,
    /// With a template, all the answers have the same fields.
    pub has_template: bool,
    pub offer: Offer,
    /// Which variables are lists.
    pub lists: Vec<bool>,
    pub is_sweep: bool,
    pub wording: Wording,
    pub style: Style,
    pub explain: bool,
    pub solver: Solver,
    pub quick: Option<Quick>,
}

/// A piece of output. All but `Text` depend on what came before, so the printer finishes them.
pub enum Item {
    Text(Vec<u8>),
    Fault(Failure),
    /// A CSV row up to its answer, and the answer's fields if there is one.
    Row(String, Option<AnswerFields>),
    /// The integers of a b-file, or none for a bad case.
    Terms(Option<String>),
    /// A grid's row, column and cell.
    Cell([String; 3]),
}

/// Where a worker's output goes.
pub trait Sink {
    /// The text since the last item.
    fn text(&mut self) -> &mut Vec<u8>;
    fn push(&mut self, item: Item);
    /// Prints what it holds if that has grown large, and says whether it did.
    fn spill(&mut self) -> io::Result<bool>;
}

/// One thread's part in answering.
pub struct Rows<'a> {
    plan: &'a Plan,
    filler: Filler,
    line: String,
    joined: Vec<i64>,
}

impl<'a> Rows<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        Self {
            plan,
            filler: plan.template.filler(LineParser::default()),
            line: String::new(),
            joined: Vec::new(),
        }
    }

    /// Answers a case, which is the batch's `number`-th.
    #[inline]
    pub fn write(&mut self, cases: &Cases, index: usize, number: u64, out: &mut impl Sink) {
        if cases.fault(index).is_some()
            || self.quickly((number, cases.values(index)), out.text()).is_none()
        {
            self.in_full(cases, index, number, out);
        }
    }

    #[inline]
    fn quickly(&mut self, case: (u64, Values), text: &mut Vec<u8>) -> Option<()> {
        let (wording, mut digits) = (&self.plan.wording, itoa::Buffer::new());
        let mut line =
            wording.word(match self.plan.quick.as_ref()?.answer(case.1, &mut self.joined)? {
                Plain::Number(number) => digits.format(number),
                Plain::Word(word) => word,
            });
        if wording.print.is_some() {
            self.line.clear();
            wording.line(&mut self.line, case, line, &AnswerFields::default()).ok()?;
            line = &self.line;
        }
        text.extend_from_slice(line.as_bytes());
        text.push(b'\n');
        Some(())
    }

    #[inline(never)]
    fn in_full(&mut self, cases: &Cases, index: usize, number: u64, out: &mut impl Sink) {
        let (plan, case) = (self.plan, (number, cases.values(index)));
        let line = cases.line(index);
        let outcome = match cases.fault(index) {
            Some(why) => Err(why.clone()),
            None => self.answer(case, line, out),
        };
        let Err(why) = outcome else { return };
        let error = format!(r#""error":{},"line":{line}}}"#, json_string(&why.message));
        out.push(Item::Fault(why.within(plan.describe(case.1, line))));
        match plan.style {
            Style::Json => {
                let variables =
                    plan.json_variables(case.1, |name| matches!(name, "error" | "line"));
                out.text().extend(format!("{{{variables}{error}\n").bytes());
            }
            Style::Csv => out.push(Item::Row(plan.csv_start(case.1, line, ""), None)),
            Style::Bfile => out.push(Item::Terms(None)),
            Style::Grid => out.push(cell(case.1, "")),
            Style::Plain | Style::Text => out.text().push(b'\n'),
        }
    }

    fn answer(&mut self, case: (u64, Values), line: u64, out: &mut impl Sink) -> Result<()> {
        let Plan { wording, style, solver, template, .. } = self.plan;
        let ask = template.question(case.1, &mut self.filler)?;
        let is_reworded = wording.print.is_some() || !wording.says.is_empty();
        match style {
            Style::Plain if !is_reworded => {
                return stream(self.plan.report(ask, Format::Plain, out)?, "", out);
            }
            Style::Text => return stream(self.plan.report(ask, Format::Text, out)?, "", out),
            Style::Json => {
                let report = self.plan.report(ask, Format::Json, out)?;
                let variables = self.plan.json_variables(case.1, |name| report.has(name));
                return stream(report, &variables, out);
            }
            _ => {}
        }
        let mut plain = String::new();
        if wording.has_answer() || *style == Style::Csv {
            plain = self.plan.report(ask, Format::Plain, out)?.into_string()?;
            plain = plain.trim_end_matches('\n').replace('\n', "\t");
        }
        let all_fields = *style == Style::Csv && self.plan.has_template && wording.print.is_none();
        let mut fields = AnswerFields::default();
        if all_fields || wording.fields().next().is_some() {
            let wanted = |name: &str| all_fields || wording.fields().any(|field| field == name);
            fields = answer_fields(solver, ask, wanted)?;
        }
        let answer = wording.translate(&plain);
        match style {
            Style::Csv => {
                if !all_fields {
                    wording.fields().try_for_each(|name| fields.named(name).map(drop))?;
                    fields.0.retain(|field| wording.fields().any(|name| name == field.0));
                }
                out.push(Item::Row(self.plan.csv_start(case.1, line, &answer), Some(fields)));
            }
            Style::Bfile => out.push(Item::Terms(Some(integers(&answer)?))),
            _ => {
                self.line.clear();
                wording.line(&mut self.line, case, &answer, &fields)?;
                if *style == Style::Grid {
                    out.push(cell(case.1, &self.line));
                } else {
                    out.text().extend(self.line.bytes().chain([b'\n']));
                }
            }
        }
        Ok(())
    }
}

fn cell(values: Values, text: &str) -> Item {
    let label = |place| printable(&values.variable(place).joined(" ")).into_owned();
    Item::Cell([label(0), label(1), text.into()])
}

/// The answer with 1 and 0 for true and false, if it is then all integers.
fn integers(answer: &str) -> Result<String> {
    let integer = |word| match word {
        "true" => Ok("1"),
        "false" => Ok("0"),
        _ if str::strip_prefix(word, '-').unwrap_or(word).bytes().all(|c| c.is_ascii_digit()) => {
            Ok(word)
        }
        _ => {
            let message =
                format!("--format bfile holds only integers, and the answer is '{answer:.60}'");
            Err(Failure::bad_input(message))
        }
    };
    Ok(answer.split_whitespace().map(integer).collect::<Result<Vec<_>>>()?.join(" "))
}

impl Plan {
    fn report(&self, ask: &Ask, format: Format, out: &mut impl Sink) -> Result<Report> {
        let detail = Detail { explanation: self.explain, ..Detail::of(format) };
        let answer = self.solver.ask(ask.command, &ask.fields, detail)?;
        if answer.refutes() {
            out.push(Item::Fault(Failure::new(Status::Difference, "")));
        }
        let explanation = self.explain.then(|| answer.explain()).transpose()?;
        Ok(explanation.iter().fold(answer.report(format)?, Report::with_explanation))
    }

    fn variables<'v>(&self, values: Values<'v>) -> impl Iterator<Item = (&String, Span<'v>)> {
        self.offer.names().iter().zip(values.variables())
    }

    fn describe(&self, values: Values, line: u64) -> String {
        if !self.is_sweep {
            return format!("line {line}");
        }
        let pairs =
            self.variables(values).map(|(name, words)| format!("{name}={}", words.joined(",")));
        pairs.collect::<Vec<_>>().join(" ")
    }

    /// Each variable as a JSON field, with a comma after it.
    fn json_variables(&self, values: Values, is_taken: impl Fn(&str) -> bool) -> String {
        const LARGEST_EXACT: u64 = (1 << 53) - 1;
        let json = |word: Word| match word {
            Word::Number(number) if number.unsigned_abs() <= LARGEST_EXACT => number.to_string(),
            _ => json_string(&word.to_string()),
        };
        let field = |(place, (name, words)): (usize, (&String, Span))| {
            let words = words.iter().map(json).collect::<Vec<_>>().join(",");
            let prefix = if is_taken(name) { "input_" } else { "" };
            let (open, close) = if self.lists[place] { ("[", "]") } else { ("", "") };
            format!("\"{prefix}{name}\":{open}{words}{close},")
        };
        self.variables(values).enumerate().map(field).collect()
    }

    /// The headers of the cells that `csv_start` writes.
    pub fn csv_headers(&self) -> Vec<String> {
        let asked = match &self.offer {
            Offer::Fields => vec!["line".into(), "question".into()],
            Offer::Variables(names) => names.clone(),
        };
        asked.into_iter().chain(["answer".into()]).collect()
    }

    fn csv_start(&self, values: Values, line: u64, answer: &str) -> String {
        let asked = match self.offer {
            Offer::Fields => {
                let question = self.template.words(values).map(|words| join_words(&words));
                vec![line.to_string(), question.unwrap_or_default()]
            }
            Offer::Variables(_) => values.variables().map(|words| words.joined(" ")).collect(),
        };
        let cells = asked.iter().map(|text| csv_cell(&printable(text)));
        cells.chain([csv_cell(answer)]).collect::<Vec<_>>().join(",")
    }
}

/// Writes a report as it is worked out. `variables` go after the opening brace of JSON.
fn stream(report: Report, variables: &str, out: &mut impl Sink) -> Result<()> {
    let (start, is_plain) = (out.text().len(), report.format() == Format::Plain);
    let mut line = Line { out, start, is_plain, variables };
    let written = report.write(&mut line);
    let text = line.out.text();
    match text.last_mut() {
        Some(last) if written.is_ok() => *last = b'\n',
        _ => text.truncate(line.start),
    }
    Ok(written?)
}

struct Line<'a, S> {
    out: &'a mut S,
    /// Where the part of it that is not yet printed starts.
    start: usize,
    is_plain: bool,
    variables: &'a str,
}

impl<S: Sink> Write for Line<'_, S> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Before the new bytes are added, so that a line's end is always still here.
        if self.out.spill()? {
            self.start = 0;
        }
        let text = self.out.text();
        match bytes {
            // Names have a line each when asked alone; here an answer is one line.
            _ if self.is_plain => {
                text.extend(bytes.iter().map(|&byte| if byte == b'\n' { b'\t' } else { byte }))
            }
            [b'{', rest @ ..] if !self.variables.is_empty() => {
                text.extend([b"{", std::mem::take(&mut self.variables).as_bytes(), rest].concat());
            }
            _ => text.extend(bytes),
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
