//! The numbers, sets and lists that settings give to a rule.

use super::options::SET;
use super::parser::{self, Form};
use super::resolve::Scope;
use super::syntax::{Expr, List, Set, Table, Value};
use super::token::is_name;
use crate::base::limits::rule::SETTING_LENGTH;
use crate::base::text::{grouped, quoted};
use crate::{Error, Result};

/// `NAME=VALUE` as a name and the text of its value.
pub(crate) fn split(setting: &str) -> Result<(&str, &str)> {
    let malformed = || Error::invalid(SET, "write NAME=VALUE, as L=3 or 'S={2,3}'");
    setting.split_once('=').map(|(name, value)| (name.trim(), value)).ok_or_else(malformed)
}

/// Reads pairs of a name and the text of its value. A heap rule takes a list as a set.
pub(crate) fn read(pairs: &[(String, String)], is_general: bool) -> Result<Vec<(String, Value)>> {
    let mut names = std::collections::BTreeSet::new();
    let mut settings = Vec::new();
    for (name, text) in pairs {
        let name = name.trim();
        let problem = if !is_name(name) {
            "is not a name; use letters, digits and _, as in L=3"
        } else if name == "n" && !is_general {
            "already has a meaning in rules; choose another name"
        } else if !names.insert(name) {
            "is set twice"
        } else {
            settings.push((name.to_owned(), value(name, text, is_general)?));
            continue;
        };
        return Err(Error::invalid(SET, format!("{} {problem}", quoted(name))));
    }
    Ok(settings)
}

fn value(name: &str, text: &str, is_general: bool) -> Result<Value> {
    if is_general && let Some(data) = plain_data(text) {
        return Ok(data);
    }
    let name = quoted(name);
    if text.len() as u64 > SETTING_LENGTH.value() {
        let problem = format!("{SET}: the value of {name} has {} bytes", grouped(text.len()));
        return Err(Error::limit(SETTING_LENGTH, problem, "write runs of numbers as ranges"));
    }
    let value = parser::setting(text).and_then(|mut node| {
        let has_range = node.operands.iter().any(|item| item.form == Form::Range);
        if node.form == Form::List && (has_range || !is_general) {
            node.form = Form::Braces;
        }
        Scope::new(text, &[], is_general).value(&node)
    });
    let reason = match value {
        Ok(
            value @ (Value::Number(Expr::Number(_))
            | Value::Set(Set::Fixed(_))
            | Value::List(List::Fixed(_))
            | Value::Table(Table::Fixed(..))),
        ) => return Ok(value),
        Ok(_) => String::new(),
        Err(error @ Error::Rule { .. }) => format!(" ({})", error.message()),
        Err(other) => return Err(other),
    };
    let lists =
        if is_general { ", a list of 64-bit numbers such as [1,2], a list of those" } else { "" };
    let message = format!(
        "{name} cannot be {}{reason}; give a whole number below 2^127{lists}, or a set such as {{2,3}} or 1..5",
        quoted(text)
    );
    Err(Error::invalid(SET, message))
}

/// A list or a list of lists of plain integers, read without a tree, since it may hold millions.
fn plain_data(text: &str) -> Option<Value> {
    fn inside(text: &str) -> Option<&str> {
        text.trim().strip_prefix('[')?.strip_suffix(']').map(str::trim)
    }
    fn append(row: &str, items: &mut Vec<i64>) -> Option<()> {
        row.split_terminator(',')
            .try_for_each(|item| item.trim().parse().ok().map(|it| items.push(it)))
    }
    let (text, mut items, mut starts) = (inside(text)?, Vec::new(), vec![0]);
    if !text.starts_with('[') {
        return append(text, &mut items).map(|()| Value::List(List::Fixed(items.into())));
    }
    for (index, row) in text.split_inclusive(']').enumerate() {
        let row = if index == 0 { row } else { row.trim_start().strip_prefix(',')? };
        append(inside(row)?, &mut items)?;
        starts.push(items.len());
    }
    Some(Value::Table(Table::Fixed(items.into(), starts.into())))
}
