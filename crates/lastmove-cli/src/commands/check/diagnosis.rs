//! Names the cause of wrong answers, where one explains everything that the program printed.

use std::collections::BTreeMap;

use super::oracle::{Oracle, Posed, Test, output};
use super::program::same_words;
use super::slips::{self, Slip};
use crate::template::{Wording, join_words};

/// What the program printed for a test.
pub struct Observation {
    pub test: Test,
    pub printed: String,
}

/// The likely cause. The first observation is a wrong answer.
pub fn diagnose(seen: &[Observation], oracle: &Oracle) -> Option<String> {
    let possible = slips::possible(&seen[0].test.cases[0].ask);
    let mut fitting: Vec<Vec<&Slip>> = Vec::new();
    for suspect in slips::combinations(&possible) {
        if fitting.first().is_some_and(|fewest| fewest.len() < suspect.len()) {
            break;
        }
        // A case that is too large to try the slips on speaks neither for them nor against.
        let fits = |(index, seen)| explains(&suspect, seen, oracle).unwrap_or(index > 0);
        if seen.iter().enumerate().all(fits) {
            fitting.push(suspect);
        }
    }
    let hint = |slips: &Vec<&Slip>| {
        let mut hints: Vec<_> = slips.iter().map(|slip| slip.hint.as_str()).collect();
        hints.sort_unstable();
        hints.join("; and ")
    };
    match fitting.first().map(hint) {
        Some(first) => Some(first)
            .filter(|first| seen.len() == 1 || fitting.iter().all(|it| hint(it) == *first)),
        None => other_words(seen, oracle)
            .or_else(|| sentence(seen, oracle))
            .or_else(|| punctuation(seen)),
    }
}

fn explains(slips: &[&Slip], seen: &Observation, oracle: &Oracle) -> Option<bool> {
    let answer = |posed: &Posed| {
        Some(slips::answer(slips, posed, oracle).ok()?.unwrap_or_else(|| posed.answer.clone()))
    };
    let answers = seen.test.cases.iter().map(answer).collect::<Option<Vec<_>>>()?;
    Some(same_words(
        &output(&oracle.wording, &seen.test.cases, answers.iter()).ok()?,
        &seen.printed,
    ))
}

/// Whether the program is right in this wording.
fn is_right_in(wording: &Wording, seen: &[Observation]) -> bool {
    seen.iter().all(|Observation { test, printed }| {
        let expected = output(wording, &test.cases, test.cases.iter().map(|posed| &posed.answer));
        expected.is_ok_and(|expected| same_words(&expected, printed))
    })
}

/// Each case with its number and what was printed for it, where that can be told.
fn lines(seen: &[Observation]) -> impl Iterator<Item = (u64, &Posed, &str)> {
    seen.iter().flat_map(|Observation { test, printed }| {
        let lines: Vec<_> =
            if test.cases.len() == 1 { vec![printed.as_str()] } else { printed.lines().collect() };
        (1..)
            .zip(&test.cases)
            .zip(lines)
            .map(|((number, posed), line)| (number, posed, line.trim()))
    })
}

/// The same verdicts in other words, such as `False` or `Alice`.
fn other_words(seen: &[Observation], oracle: &Oracle) -> Option<String> {
    let mut says = BTreeMap::new();
    for (number, posed, line) in
        lines(seen).filter(|it| it.1.answer.chars().all(char::is_alphabetic))
    {
        let mut around = String::new();
        oracle.wording.line(&mut around, (number, posed.values()), "\0", &posed.fields).ok()?;
        let (before, after) = around.trim().split_once('\0')?;
        says.insert(
            posed.answer.clone(),
            line.strip_prefix(before)?.strip_suffix(after)?.to_owned(),
        );
    }
    let is_distinct =
        |word: &String| !word.is_empty() && says.values().filter(|it| *it == word).count() == 1;
    let wording = Wording { says: says.clone().into_iter().collect(), ..oracle.wording.clone() };
    if !says.values().all(is_distinct) || !is_right_in(&wording, seen) {
        return None;
    }
    says.retain(|ours, theirs| ours != theirs);
    let flags: Vec<_> = says.iter().rev().map(|(ours, theirs)| say_flag(ours, theirs)).collect();
    let mend = if flags.is_empty() {
        "leave out --say".into()
    } else {
        format!("use {}", flags.join(" "))
    };
    Some(format!("it gives the right answers in other words; {mend}"))
}

fn say_flag(ours: &str, theirs: &str) -> String {
    join_words(&["--say".into(), format!("{ours}={theirs}")])
}

/// The right answer with other text around it.
fn sentence(seen: &[Observation], oracle: &Oracle) -> Option<String> {
    let is_inside_word = |c: char| c.is_alphanumeric() || c == '-';
    for (number, posed, line) in lines(seen).filter(|it| it.2.len() < 2000).take(60) {
        let answer = oracle.wording.translate(&posed.answer);
        // A number in the sentence may be a variable, or the number of the case.
        let blanked = |text: &str, is_numbered: bool| -> String {
            let piece = |piece: &str| {
                let digits = piece.trim_end_matches(|c: char| !c.is_ascii_digit());
                let mut variables = oracle.offer.names().iter().zip(posed.values().variables());
                let name = match variables
                    .find(|(_, words)| words.len() == 1 && words.joined("") == digits)
                {
                    _ if is_numbered && digits == number.to_string() => "#",
                    Some((name, _)) => name,
                    None => return piece.to_owned(),
                };
                format!("{{{name}}}{}", &piece[digits.len()..])
            };
            let text = text.replace('\\', r"\\").replace('\n', r"\n");
            text.split_inclusive(|c: char| !c.is_ascii_digit()).map(piece).collect()
        };
        for (at, _) in line.rmatch_indices(&*answer).take(4) {
            let (before, after) = (&line[..at], &line[at + answer.len()..]);
            if before.ends_with(is_inside_word) || after.starts_with(char::is_alphanumeric) {
                continue;
            }
            for is_numbered in [true, false] {
                let print =
                    format!("{}{{answer}}{}", blanked(before, is_numbered), blanked(after, false));
                let Ok(wording) = Wording::new(&[], Some(&print), &oracle.offer) else { continue };
                if is_right_in(&Wording { says: oracle.wording.says.clone(), ..wording }, seen) {
                    let flag = join_words(&["--print".into(), print]);
                    return Some(format!("the right answer stands among other text; use {flag}"));
                }
            }
        }
    }
    None
}

/// The right words with commas, brackets or arrows among them, as a language prints a list.
fn punctuation(seen: &[Observation]) -> Option<String> {
    let bare = |text: &str| text.replace("->", " ").replace([',', ';', '[', ']', '(', ')'], " ");
    let fits = seen.iter().all(|seen| same_words(&bare(&seen.printed), &seen.test.expected));
    fits.then(|| "its answers are right, but only spaces may stand between and around them".into())
}
