//! What a check found, in each format.

use std::io::Write;
use std::path::PathBuf;

use lastmove::report::{Format, csv_cell, json_string};

use super::oracle::Test;
use super::program::{Fault, Run};
use crate::args::OutputArgs;
use crate::failure::{Failure, Result};
use crate::output::{self, printable};

#[derive(Default)]
pub struct Verdict {
    pub tried: u64,
    /// Whether the cases tried are all that the ranges hold.
    pub is_exhaustive: bool,
    pub refused: Option<(u64, String)>,
    pub saved: Option<(PathBuf, u64)>,
    pub finding: Option<Finding>,
    /// Whether an input holds several cases, so that the counts are of inputs.
    pub counts_files: bool,
    /// The saved inputs that the program fails, if they were replayed.
    pub failed: Option<Vec<(String, Fault)>>,
}

pub struct Finding {
    pub fault: Fault,
    pub test: Test,
    pub run: Run,
    pub hint: Option<String>,
    pub rerun: String,
}

/// The report's format. It fails on the output flags that `check` has no use for.
pub fn format(output: &OutputArgs) -> Result<Format> {
    output.offset()?;
    if output.explain || output.svg.is_some() || output.format == Some(Format::Bfile) {
        return Err(Failure::bad_input("check does not take --explain, --svg or --format bfile"));
    }
    Ok(output.format.unwrap_or_default())
}

impl Verdict {
    pub fn write(&self, out: &mut impl Write, format: Format) -> Result<()> {
        if let Some((count, why)) = &self.refused {
            let count = counted(*count, "case");
            output::tell("note", &format!("skipped {count} with no answer, such as {why}"));
        }
        let found = self.finding.as_ref();
        let name = found.map_or("none", |finding| names(finding.fault).0);
        let got = found.map(Finding::got);
        let texts = [
            ("finding", Some(name)),
            ("input", found.map(|finding| finding.test.input.as_str())),
            ("expected", found.map(|finding| finding.test.expected.as_str())),
            ("got", got),
            ("hint", found.and_then(|finding| finding.hint.as_deref())),
            ("rerun", found.map(|finding| finding.rerun.as_str()).filter(|it| !it.is_empty())),
        ];
        let (tried, saved) = (self.tried, self.saved.as_ref().map_or(0, |saved| saved.1));
        let failed = || self.failed.iter().flatten().map(|(file, _)| file);
        match format {
            Format::Plain if failed().next().is_some() => {
                failed().try_for_each(|file| writeln!(out, "{}", printable(file)))?;
            }
            Format::Plain => writeln!(out, "{name}")?,
            Format::Json => {
                let fields = texts.map(|(name, text)| {
                    format!("\"{name}\":{}", text.map_or("null".into(), json_string))
                });
                write!(out, "{{{},\"cases\":{tried},\"saved\":{saved}", fields.join(","))?;
                if self.failed.is_some() {
                    let files: Vec<_> = failed().map(|file| json_string(file)).collect();
                    write!(out, ",\"failed\":[{}]", files.join(","))?;
                }
                writeln!(out, "}}")?;
            }
            Format::Csv if self.failed.is_some() => {
                writeln!(out, "file,finding")?;
                for (file, fault) in self.failed.iter().flatten() {
                    writeln!(out, "{},{}", csv_cell(&printable(file)), names(*fault).0)?;
                }
            }
            Format::Csv => {
                writeln!(out, "{},cases,saved", texts.map(|(name, _)| name).join(","))?;
                writeln!(
                    out,
                    "{},{tried},{saved}",
                    texts.map(|(_, text)| csv_cell(&printable(text.unwrap_or("")))).join(",")
                )?;
            }
            _ => out.write_all(printable(&self.text()).as_bytes())?,
        }
        Ok(())
    }

    fn text(&self) -> String {
        let unit = if self.counts_files || self.failed.is_some() { "test" } else { "case" };
        let tried = counted(self.tried, unit);
        let mut text = match (&self.finding, &self.failed) {
            (Some(finding), Some(failed)) => {
                let line =
                    |(file, fault): &(String, Fault)| format!("  {file}: {}\n", names(*fault).1);
                let lines: String = failed.iter().map(line).collect();
                format!(
                    "The program fails {} of {tried}:\n{lines}\nThe first of them:\n\n{}",
                    failed.len(),
                    finding.text()
                )
            }
            (None, Some(_)) => format!("No difference in {tried}.\n"),
            (Some(finding), None) => {
                let (fault, number, shown) = (names(finding.fault).1, self.tried, finding.text());
                let again = match finding.rerun.len() {
                    ..2000 => format!(":\n  {}", finding.rerun),
                    _ => ", add --save DIR: its last test is this one.".into(),
                };
                format!(
                    "{fault} on {unit} {number}. The smallest input found that does the same:\n\n{shown}\nTo run this {unit} again{again}\n"
                )
            }
            _ if self.tried == 0 => String::new(),
            _ if self.is_exhaustive => format!(
                "No difference in {tried}, and these ranges hold no more. Other input is untested.\n"
            ),
            _ => format!(
                "No difference in {tried}. That is no proof: try more --cases, another --seed or wider ranges.\n"
            ),
        };
        if let Some((path, count)) = &self.saved {
            let last = if self.finding.is_some() { "; the last is the one above" } else { "" };
            text += &format!("Saved {} in {}{last}.\n", counted(*count, unit), path.display());
        }
        text
    }
}

/// A fault's name in data, and in a sentence.
fn names(fault: Fault) -> (&'static str, String) {
    match fault {
        Fault::WrongAnswer => ("wrong-answer", "Wrong answer".into()),
        Fault::Crash(status) => ("crash", format!("Crash ({status})")),
        Fault::Timeout => ("timeout", "Time-out".into()),
        Fault::EndlessOutput => ("endless-output", "Endless output".into()),
    }
}

impl Finding {
    fn got(&self) -> &str {
        let most = if self.fault == Fault::EndlessOutput { 200 } else { usize::MAX };
        &self.run.stdout[..self.run.stdout.floor_char_boundary(most)]
    }

    fn text(&self) -> String {
        let mut text = section("Input", &self.test.input);
        text += &section("Expected", &self.test.expected);
        text += &section("Got", if self.got().is_empty() { "(nothing)" } else { self.got() });
        if self.fault != Fault::WrongAnswer && !self.run.stderr.is_empty() {
            text += &section("Its errors", &self.run.stderr);
        }
        if let Some(hint) = &self.hint {
            text += &format!("\nLikely cause: {hint}.\n");
        }
        text
    }
}

fn section(title: &str, body: &str) -> String {
    let shown = &body[..body.floor_char_boundary(2000)];
    let lines: String = shown.lines().take(20).map(|line| format!("  {line}\n")).collect();
    let is_cut = shown.len() < body.len() || shown.lines().count() > 20;
    format!("{title}:\n{lines}{}", if is_cut { "  … (cut short here)\n" } else { "" })
}

fn counted(count: u64, unit: &str) -> String {
    format!("{count} {unit}{}", if count == 1 { "" } else { "s" })
}
