//! Turns a case into the program's input and the output that is expected of it.

use lastmove::question::{Detail, Solver};
use lastmove::report::Format;
use lastmove::{Control, Error};

use super::domain::{Case, Space, is_list};
use super::generate::Cases;
use crate::failure::{Result, Status};
use crate::template::{Allowed, Blank, LineParser, Template, Text};

#[derive(Clone)]
pub struct Test {
    pub case: Case,
    pub question: Vec<String>,
    pub input: String,
    pub expected: String,
}

pub struct Oracle<'a> {
    space: &'a Space,
    template: Template,
    input: Text,
    translations: Vec<(String, String)>,
    pub parser: LineParser,
    solver: Solver,
}

impl<'a> Oracle<'a> {
    pub fn new(
        space: &'a Space,
        template: &str,
        input: Option<&str>,
        say: &[String],
        control: Control,
    ) -> Result<Self> {
        let names: Vec<_> =
            space.variables().iter().map(|variable| variable.name.as_str()).collect();
        let allowed = Allowed { fields: false, names: &names };
        let translation = |pair: &String| match pair.split_once('=') {
            Some((ours, theirs)) => Ok((ours.into(), theirs.into())),
            None => {
                Err(Error::invalid("--say", "write our word and then the program's, as true=Alice"))
            }
        };
        Ok(Self {
            space,
            template: Template::parse(template, allowed)?,
            input: Text::with_escapes(
                "--input",
                &input.map_or_else(|| usual_input(space), String::from),
                allowed,
            )?,
            translations: say.iter().map(translation).collect::<lastmove::Result<_>>()?,
            parser: LineParser::new(),
            solver: control.into(),
        })
    }

    /// The next case that has an answer.
    pub fn next_test(&mut self, cases: &mut Cases) -> Result<Option<Test>> {
        while let Some(case) = cases.next()? {
            // Words that are no question are a fault of the template, and not of this case.
            let (question, _) = self.fill(&case)?;
            self.parser.parse(&question).map_err(|why| why.within("--template"))?;
            match self.test(case) {
                Err(why) if matches!(why.status, Status::BadInput | Status::Limit) => {
                    cases.refuse(why)
                }
                test => return test.map(Some),
            }
        }
        Ok(None)
    }

    /// The question's words, and the program's input.
    fn fill(&self, case: &Case) -> Result<(Vec<String>, String)> {
        let values = self.space.words(case)?;
        let words_of = |blank: &Blank| {
            let mut named = self.space.variables().iter().zip(&values);
            let found = named.find(
                |(variable, _)| matches!(blank, Blank::Named(name) if *name == variable.name),
            );
            Ok(found.expect("blanks were checked against the names").1.clone())
        };
        let question = self.template.fill(&words_of)?;
        let input = self.input.fill(&words_of)?.trim_end_matches('\n').to_owned() + "\n";
        Ok((question, input))
    }

    pub fn test(&mut self, case: Case) -> Result<Test> {
        let (question, input) = self.fill(&case)?;
        let asked = || format!("{:.80}", question.join(" "));
        let answer = self.plain(&question).map_err(|why| why.within(asked()))?;
        Ok(Test { case, expected: self.translate(&answer), question, input })
    }

    pub fn plain(&mut self, question: &[String]) -> Result<String> {
        let ask = self.parser.parse(question)?;
        let answer = self.solver.ask(ask.command, &ask.fields, Detail::BARE)?;
        Ok(answer.report(Format::Plain)?.into_string()?.trim_end().into())
    }

    /// A plain answer in the program's words.
    pub fn translate(&self, answer: &str) -> String {
        let word = |word: &str| {
            self.translations
                .iter()
                .find(|(ours, _)| ours == word)
                .map_or(word, |(_, theirs)| theirs)
                .to_owned()
        };
        let line = |line: &str| line.split(' ').map(word).collect::<Vec<_>>().join(" ");
        answer.lines().map(line).collect::<Vec<_>>().join("\n")
    }
}

fn usual_input(space: &Space) -> String {
    let blanks = |lists: bool| {
        let variables = space.variables().iter().filter(move |variable| is_list(variable) == lists);
        variables.map(|variable| format!("{{{}}}", variable.name))
    };
    let numbers = Some(blanks(false).collect::<Vec<_>>().join(" ")).filter(|line| !line.is_empty());
    numbers.into_iter().chain(blanks(true)).collect::<Vec<_>>().join("\n")
}

pub fn same_words(first: &str, second: &str) -> bool {
    first.split_whitespace().eq(second.split_whitespace())
}
