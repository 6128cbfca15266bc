//! An answer's JSON fields as words, for `--print` and for the columns of a table.

use lastmove::question::{Budget, Detail, Solver, Value};
use lastmove::report::Format;

use crate::ask::Ask;
use crate::failure::{Failure, Result};

/// Each field's name and words. One that is null, or does not apply to this answer, has none.
#[derive(Clone, Debug, Default)]
pub struct AnswerFields(pub Vec<(&'static str, Option<String>)>);

impl AnswerFields {
    /// The words of a field that `--print` names.
    pub fn named(&self, name: &str) -> Result<Option<&str>> {
        let found = self.0.iter().find(|field| field.0 == name);
        found.map(|field| field.1.as_deref()).ok_or_else(|| {
            let known = self.0.iter().map(|field| field.0).collect::<Vec<_>>().join(", ");
            let message =
                format!("{{{name}}} is not a variable, and the answer's fields are {known}");
            Failure::invalid("--print", message)
        })
    }
}

/// Answers in full. Only the fields that are `wanted` are written out.
pub fn answer_fields(
    solver: &Solver,
    ask: &Ask,
    wanted: impl Fn(&str) -> bool,
) -> Result<AnswerFields> {
    let detail = Detail { frugal: !wanted("grundy"), ..Detail::FULL };
    let report = solver.ask(ask.command, &ask.fields, detail)?.report(Format::Json)?;
    let (absent, budget) = (report.absent().to_vec(), Budget::new(solver.control()));
    let mut fields = Vec::new();
    for (name, value) in report.into_parts() {
        let is_shown = wanted(name) && !matches!(value, Value::None);
        fields.push((name, is_shown.then(|| words(value, &budget)).transpose()?));
    }
    fields.extend(absent.into_iter().map(|name| (name, None)));
    Ok(AnswerFields(fields))
}

/// Items with spaces between them, or semicolons where they have parts of their own.
fn words(value: Value, budget: &Budget) -> Result<String> {
    let mut text = String::new();
    for (index, item) in value.into_items().enumerate() {
        let item = item?;
        let has_parts = matches!(item, Value::List(_) | Value::Numbers(_) | Value::Object(_));
        let word = item.into_word()?;
        budget.hold("the answer", word.len() as u128 + 2)?;
        let separator = if has_parts { "; " } else { " " };
        text.extend([if index == 0 { "" } else { separator }, word.trim_end()]);
    }
    Ok(text)
}
