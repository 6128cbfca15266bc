//! Names the cause of wrong answers, where one explains everything that the program printed.

use std::collections::BTreeMap;

use super::oracle::{Oracle, Posed, Test, expected_output};
use super::program::same_words;
use super::slips::{self, Slip};
use crate::template::{Wording, join_words};

/// What the program printed for a test.
#[derive(Clone)]
pub struct Observation {
    pub test: Test,
    pub printed: String,
}

/// The likely cause. The first observation is a wrong answer.
pub fn diagnose(seen: &[Observation], oracle: &Oracle) -> Option<String> {
    let possible = slips::possible(&seen[0].test.cases[0].ask);
    let suspects = slips::combinations(&possible);
    // A case too large to try the slips on is ignored, unless it is the wrong answer itself.
    let bare = |slips: &[&Slip]| {
        let fits = |(index, seen): (_, &Observation)| {
            with_slips(slips, seen, oracle)
                .map_or(index > 0, |it| is_right_in(&oracle.wording, &[it]))
        };
        seen.iter().enumerate().all(fits).then(|| hint(slips))
    };
    let in_a_sentence = |slips: &[&Slip]| {
        sentence(&[with_slips(slips, &seen[0], oracle)?], oracle)?;
        let slipped: Vec<_> = seen.iter().filter_map(|it| with_slips(slips, it, oracle)).collect();
        let flag = sentence(&slipped, oracle)?;
        Some(format!("{}; and its answer stands among other text, so use {flag}", hint(slips)))
    };
    let is_alone = seen.len() == 1;
    fewest(&suspects, is_alone, bare)
        .or_else(|| other_words(seen, oracle))
        .or_else(|| {
            Some(format!(
                "the right answer stands among other text; use {}",
                sentence(seen, oracle)?
            ))
        })
        .or_else(|| other_words_in_a_sentence(seen, oracle))
        .or_else(|| punctuation(seen))
        .or_else(|| fewest(&suspects, is_alone, in_a_sentence))
}

/// The hint of the smallest set of slips that explains the output. If two such sets give different
/// hints there is none, unless it `may_guess`.
fn fewest(
    suspects: &[Vec<&Slip>],
    may_guess: bool,
    explain: impl Fn(&[&Slip]) -> Option<String>,
) -> Option<String> {
    for group in suspects.chunk_by(|a, b| a.len() == b.len()) {
        let mut hints = group.iter().filter_map(|slips| explain(slips));
        if let Some(first) = hints.next() {
            return (may_guess || hints.all(|hint| hint == first)).then_some(first);
        }
    }
    None
}

fn hint(slips: &[&Slip]) -> String {
    let mut hints: Vec<_> = slips.iter().map(|slip| slip.hint.as_str()).collect();
    hints.sort_unstable();
    hints.join("; and ")
}

/// The observation with the answers that these slips give, unless those take long to find.
fn with_slips(slips: &[&Slip], seen: &Observation, oracle: &Oracle) -> Option<Observation> {
    let mut seen = seen.clone();
    for posed in &mut seen.test.cases {
        if let Some(answer) = slips::answer(slips, posed, oracle).ok()? {
            posed.answer = answer;
        }
    }
    Some(seen)
}

/// Whether the program is right in this wording.
fn is_right_in(wording: &Wording, seen: &[Observation]) -> bool {
    seen.iter().all(|Observation { test, printed }| {
        expected_output(wording, &test.cases).is_ok_and(|expected| same_words(&expected, printed))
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
    for (number, posed, line) in lines(seen).filter(|it| is_verdict(&it.1.answer)) {
        let mut around = String::new();
        oracle.wording.line(&mut around, (number, posed.values()), "\0", &posed.fields).ok()?;
        let (before, after) = around.trim().split_once('\0')?;
        says.insert(
            posed.answer.clone(),
            line.strip_prefix(before)?.strip_suffix(after)?.to_owned(),
        );
    }
    let mend = say_flags(says, oracle.wording.clone(), seen)?;
    let mend = if mend.is_empty() { "leave out --say".into() } else { format!("use {mend}") };
    Some(format!("it gives the right answers in other words; {mend}"))
}

/// The flags for these words, if each stands for one answer and the program is then right.
fn say_flags(
    says: BTreeMap<String, String>,
    wording: Wording,
    seen: &[Observation],
) -> Option<String> {
    let is_distinct =
        |word: &String| !word.is_empty() && says.values().filter(|it| *it == word).count() == 1;
    let wording = Wording { says: says.clone().into_iter().collect(), ..wording };
    let flag = |(ours, theirs)| join_words(&["--say".into(), format!("{ours}={theirs}")]);
    let flags = says.iter().rev().filter(|(ours, theirs)| ours != theirs).map(flag);
    (says.values().all(is_distinct) && is_right_in(&wording, seen))
        .then(|| flags.collect::<Vec<_>>().join(" "))
}

/// Other words for the verdicts, in a line that holds numbers too, such as `Case 2: Alice`.
fn other_words_in_a_sentence(seen: &[Observation], oracle: &Oracle) -> Option<String> {
    let attempt = |is_numbered: bool| {
        let mut shapes = BTreeMap::new();
        // The shrunk failure is left out: its numbers are mostly equal, so they name no variable.
        for (number, posed, line) in lines(&seen[1..]).filter(|it| is_verdict(&it.1.answer)) {
            let shape = || blanked(line, is_numbered.then_some(number), posed, oracle);
            shapes.entry(posed.answer.clone()).or_insert_with(shape);
        }
        let words: Vec<Vec<_>> =
            shapes.values().map(|it| it.split_whitespace().collect()).collect();
        let (first, fewest) = (words.first()?, words.iter().map(Vec::len).min()?);
        let start = (0..fewest).find(|&at| words.iter().any(|it| it[at] != first[at]))?;
        let from_end = |words: &[&'_ str], at: usize| words[words.len() - 1 - at].to_owned();
        let is_shared =
            |&at: &usize| words.iter().all(|it| from_end(it, at) == from_end(first, at));
        let end = (0..fewest - start - 1).take_while(is_shared).count();
        let print =
            [&first[..start], &["{answer}"], &first[first.len() - end..]].concat().join(" ");
        let theirs = words.iter().map(|it| it[start..it.len() - end].join(" "));
        let wording = Wording::new(&[], Some(&print), &oracle.offer).ok()?;
        let says = say_flags(shapes.keys().cloned().zip(theirs).collect(), wording, seen)?;
        let print = join_words(&["--print".into(), print]);
        Some(format!("it gives the right answers in other words; use {says} {print}"))
    };
    attempt(true).or_else(|| attempt(false))
}

fn is_verdict(answer: &str) -> bool {
    answer.chars().all(char::is_alphabetic)
}

/// The text as `--print` has it, with a blank for each number that is a variable or the case's own.
fn blanked(text: &str, number: Option<u64>, posed: &Posed, oracle: &Oracle) -> String {
    let piece = |piece: &str| {
        let digits = piece.trim_end_matches(|c: char| !c.is_ascii_digit());
        let mut variables = oracle.offer.names().iter().zip(posed.values().variables());
        let name = match variables.find(|(_, words)| words.len() == 1 && words.joined("") == digits)
        {
            _ if number.is_some_and(|number| digits == number.to_string()) => "#",
            Some((name, _)) => name,
            None => return piece.to_owned(),
        };
        format!("{{{name}}}{}", &piece[digits.len()..])
    };
    let text = text.replace('\\', r"\\").replace('\n', r"\n");
    text.split_inclusive(|c: char| !c.is_ascii_digit()).map(piece).collect()
}

/// The `--print` flag that puts the right answers among the program's other text.
fn sentence(seen: &[Observation], oracle: &Oracle) -> Option<String> {
    let is_inside_word = |c: char| c.is_alphanumeric() || c == '-';
    for (number, posed, line) in lines(seen).filter(|it| it.2.len() < 2000).take(60) {
        let answer = oracle.wording.translate(&posed.answer);
        for (at, _) in line.rmatch_indices(&*answer).take(4) {
            let (before, after) = (&line[..at], &line[at + answer.len()..]);
            if before.ends_with(is_inside_word) || after.starts_with(char::is_alphanumeric) {
                continue;
            }
            for number in [Some(number), None] {
                let before = blanked(before, number, posed, oracle);
                let print = format!("{before}{{answer}}{}", blanked(after, None, posed, oracle));
                let Ok(wording) = Wording::new(&[], Some(&print), &oracle.offer) else { continue };
                if is_right_in(&Wording { says: oracle.wording.says.clone(), ..wording }, seen) {
                    return Some(join_words(&["--print".into(), print]));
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
