//! Turns cases into the program's input and the output that is expected of it.

use lastmove::limits::FILE_SIZE;
use lastmove::question::{Answer, Budget, Detail, Solver};
use lastmove::report::Format;

use super::cases::{Case, Space, is_list};
use crate::ask::Ask;
use crate::failure::{Failure, Result};
use crate::template::{
    AnswerFields, Count, Filler, LineParser, Offer, Piece, Shape, Span, Template, Values, Wording,
    Words, answer_fields,
};

/// A case with its question, and then its answer.
#[derive(Clone)]
pub struct Posed {
    pub case: Case,
    words: Words,
    bounds: Vec<usize>,
    pub ask: Ask,
    /// The plain answer, in our words.
    pub answer: String,
    /// The fields that `--print` names.
    pub fields: AnswerFields,
}

impl Posed {
    pub fn values(&self) -> Values<'_> {
        Values { words: &self.words, bounds: &self.bounds }
    }
}

/// One input file, with its output.
#[derive(Clone, Default)]
pub struct Test {
    pub cases: Vec<Posed>,
    pub input: String,
    pub expected: String,
}

/// What stands around the cases of an input.
pub struct Framing {
    pub is_counted: bool,
    pub until: Option<String>,
}

pub struct Oracle<'a> {
    pub space: &'a Space,
    pub offer: Offer,
    pub template: Template,
    pub wording: Wording,
    filler: Filler,
    shape: Shape,
    /// For each slot of the shape, its variable and the count that it states.
    slots: Vec<(usize, Option<Count>)>,
    framing: Framing,
    solver: &'a Solver,
}

impl<'a> Oracle<'a> {
    pub fn new(
        space: &'a Space,
        template: &str,
        shape: Shape,
        says: &[String],
        print: Option<&str>,
        framing: Framing,
        solver: &'a Solver,
    ) -> Result<Self> {
        let offer = Offer::Variables(space.variables().iter().map(|it| it.name.clone()).collect());
        let mut slots = Vec::new();
        for slot in shape.blanks() {
            let unknown =
                || Failure::invalid("--input", format!("{} is not a variable of --for", slot.name));
            let place =
                offer.names().iter().position(|name| *name == slot.name).ok_or_else(unknown)?;
            slots.push((
                place,
                slot.count.as_ref().map(|_| Count::new(slot, offer.names())).transpose()?,
            ));
        }
        let mut parser = LineParser::default();
        let template = Template::new(template, &offer, &mut parser)?;
        let (filler, wording) = (template.filler(parser), Wording::new(says, print, &offer)?);
        Ok(Self { space, offer, template, wording, filler, shape, slots, framing, solver })
    }

    /// The case's question. An error here is the fault of a flag, and not of this case.
    pub fn pose(&mut self, case: Case) -> Result<Posed> {
        let (words, bounds) = self.space.words(&case)?;
        let values = Values { words: &words, bounds: &bounds };
        for (place, count) in &self.slots {
            let (name, len) = (&self.offer.names()[*place], values.variable(*place).len());
            if count.as_ref().is_some_and(|count| count.of(values) != Some(len as u64)) {
                let message =
                    format!("its count for {name} is not the length that --for gives, {len}");
                return Err(Failure::invalid("--input", message));
            }
        }
        let ask = self.template.question(values, &mut self.filler);
        let ask = ask.map_err(|why| why.within("--template"))?.clone();
        Ok(Posed {
            case,
            words,
            bounds,
            ask,
            answer: String::new(),
            fields: AnswerFields::default(),
        })
    }

    /// Adds the answer, or says why the case has none.
    pub fn solve(&self, mut posed: Posed) -> Result<Posed> {
        let mut solve = || -> Result<()> {
            let input = self.input(&posed)?;
            if self.framing.until.as_ref().is_some_and(|until| starts_with_words(&input, until)) {
                return Err(Failure::invalid("--until", "the case starts with this line"));
            }
            posed.answer = self.plain(&posed.ask, &Budget::new(self.solver.control()))?;
            if self.wording.fields().next().is_some() {
                let wanted = |name: &str| self.wording.fields().any(|field| field == name);
                posed.fields = answer_fields(self.solver, &posed.ask, wanted)?;
            }
            Ok(())
        };
        match solve() {
            Ok(()) => Ok(posed),
            Err(why) => {
                Err(why.within(format!("{:.80}", self.template.words(posed.values())?.join(" "))))
            }
        }
    }

    /// A budget for questions that only help to choose a case or to name a slip.
    pub fn allowance(&self, work: u64) -> Budget {
        Budget::new(&self.solver.control().clone().max_work(work))
    }

    pub fn ask(&self, ask: &Ask, detail: Detail, budget: &Budget) -> Result<Box<dyn Answer>> {
        Ok(self.solver.game(ask.command, &ask.fields, budget)?.ask(&ask.fields, detail, budget)?)
    }

    pub fn plain(&self, ask: &Ask, budget: &Budget) -> Result<String> {
        let report = self.ask(ask, Detail::BARE, budget)?.report(Format::Plain)?;
        Ok(report.into_string()?.trim_end().into())
    }

    fn input(&self, posed: &Posed) -> Result<String> {
        let mut places = self.slots.iter().map(|slot| slot.0);
        let text = self.shape.fill(|_, text| {
            if let Some(place) = places.next() {
                posed.values().variable(place).join_into(text, " ");
            }
            Ok(())
        })?;
        // The blank line of an empty list stays, for a program that reads lines.
        let has_end =
            matches!(self.shape.0.last(), Some(Piece::Literal(end)) if end.ends_with('\n'));
        Ok(if has_end { text } else { text + "\n" })
    }

    pub fn test(&self, cases: Vec<Posed>) -> Result<Test> {
        let mut input =
            if self.framing.is_counted { format!("{}\n", cases.len()) } else { String::new() };
        for posed in &cases {
            input += &self.input(posed)?;
            if input.len() as u64 > FILE_SIZE.value() {
                return Err(Failure::past(FILE_SIZE, "an input is too long; lower --per-file"));
            }
        }
        input.extend(self.framing.until.iter().flat_map(|until| [until, "\n"]));
        let expected = expected_output(&self.wording, &cases)?;
        Ok(Test { cases, input, expected })
    }

    /// The `--for` values that allow only this case.
    pub fn definitions(&self, posed: &Posed) -> Vec<String> {
        let define = |(variable, words): (_, Span)| {
            let (open, close) = if is_list(variable) { ("[", "]") } else { ("", "") };
            format!("{}={open}{}{close}", variable.name, words.joined(","))
        };
        self.space.variables().iter().zip(posed.values().variables()).map(define).collect()
    }
}

/// What a right program prints for these cases.
pub fn expected_output(wording: &Wording, cases: &[Posed]) -> Result<String> {
    let mut text = String::new();
    for (posed, number) in cases.iter().zip(1..) {
        let answer = wording.translate(&posed.answer);
        wording.line(&mut text, (number, posed.values()), &answer, &posed.fields)?;
        text.push('\n');
    }
    text.pop();
    Ok(text)
}

fn starts_with_words(text: &str, start: &str) -> bool {
    text.split_whitespace().take(start.split_whitespace().count()).eq(start.split_whitespace())
}
