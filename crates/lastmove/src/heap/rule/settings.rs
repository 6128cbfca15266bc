//! The numbers and sets that `--set` gives to a rule.

use super::parser::{self, Form};
use super::resolve::{Resolver, Setting, Value, is_reserved};
use super::syntax::{Expr, Set};
use super::token::is_name;
use crate::base::limits::rule::SETTING_LENGTH;
use crate::base::text::{grouped, quoted};
use crate::{Error, Result};

/// Reads pairs of a name and the text of its value.
pub(super) fn read(pairs: &[(String, String)]) -> Result<Vec<Setting<'_>>> {
    let mut names = std::collections::BTreeSet::new();
    let mut settings = Vec::new();
    for (name, text) in pairs {
        let name = name.trim();
        let problem = if !is_name(name) {
            "is not a name; use letters, digits and _, as in L=3"
        } else if is_reserved(name) {
            "already has a meaning in rules; choose another name"
        } else if !names.insert(name) {
            "is set twice"
        } else {
            settings.push(Setting { name, value: value(name, text)?, used: false });
            continue;
        };
        return Err(Error::invalid("--set", format!("{} {problem}", quoted(name))));
    }
    Ok(settings)
}

/// A setting that changes nothing is most likely a slip.
pub(super) fn check_used(settings: &[Setting<'_>]) -> Result<()> {
    match settings.iter().find(|setting| !setting.used) {
        Some(unused) => {
            Err(Error::invalid("--set", format!("the rule does not use {}", quoted(unused.name))))
        }
        None => Ok(()),
    }
}

fn value(name: &str, text: &str) -> Result<Value> {
    let name = quoted(name);
    if text.len() as u64 > SETTING_LENGTH.value() {
        let problem = format!("--set: the value of {name} has {} bytes", grouped(text.len()));
        return Err(Error::limit(SETTING_LENGTH, problem, "write runs of numbers as ranges"));
    }
    let value = parser::setting(text).and_then(|mut node| {
        if node.form == Form::List {
            node.form = Form::Braces;
        }
        Resolver::new(text, Vec::new()).value(&node)
    });
    let reason = match value {
        Ok(value @ (Value::Number(Expr::Number(_)) | Value::Set(Set::Fixed(_)))) => {
            return Ok(value);
        }
        Ok(_) => String::new(),
        Err(Error::Rule { message, .. }) => format!(" ({message})"),
        Err(other) => return Err(other),
    };
    let message = format!(
        "{name} cannot be {}{reason}; give a whole number below 2^127, or a set such as {{2,3}} or 1..5",
        quoted(text)
    );
    Err(Error::invalid("--set", message))
}
