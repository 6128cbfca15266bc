//! Numbers from arguments, `--file FILE` or standard input.

use std::io::Read;
use std::path::{Path, PathBuf};

use clap::Args;
use lastmove::parse::{self, Comma, NumberReader};
use lastmove::{Error, Int};

use super::source::{Saved, Source};
use crate::args::{choice, yes_or_no};
use crate::failure::Result;
use crate::progress;
use crate::request::Request;

#[derive(Debug, Args)]
#[command(next_help_heading = "Input")]
pub struct NumberFile {
    /// Read the numbers from text, CSV or xlsx; - is stdin
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
    /// Whether the first number is the count of the rest [default: detected]
    #[arg(long, value_parser = yes_or_no())]
    counted: Option<bool>,
    /// What the comma in 1,000 does
    #[arg(long, value_parser = choice(Comma::ALL))]
    comma: Option<Comma>,
    /// The column of numbers, by header or by number from 1 [default: detected]
    #[arg(long, value_name = "NAME")]
    column: Option<String>,
    #[command(flatten)]
    saved: Saved,
}

impl NumberFile {
    pub fn is_given(&self) -> bool {
        self.file.is_some()
    }

    /// Hands each value to `each`: those in `words`, or with no words the file's or stdin's.
    pub fn each(
        &self,
        argument: &str,
        words: &[String],
        request: &Request,
        mut each: impl FnMut(i64) -> lastmove::Result<()>,
    ) -> Result<()> {
        if words.is_empty() {
            return self.read(request, |reader, text| reader.read(text, each));
        }
        for value in self.typed(argument, words)? {
            let outside =
                || Error::invalid(argument, "each must lie in the 64-bit range, −2^63 to 2^63 − 1");
            each(value.to_i64().ok_or_else(outside)?)?;
        }
        Ok(())
    }

    /// The numbers, of any size: those in `words`, or with no words the file's or stdin's.
    pub fn all(&self, argument: &str, words: &[String], request: &Request) -> Result<Vec<Int>> {
        if !words.is_empty() {
            return self.typed(argument, words);
        }
        let mut numbers = Vec::new();
        let keep = |number| {
            numbers.push(number);
            Ok(())
        };
        self.read(request, |reader, text| reader.read_any_size(text, keep))?;
        Ok(numbers)
    }

    fn typed(&self, argument: &str, words: &[String]) -> Result<Vec<Int>> {
        let for_files = [
            self.is_given(),
            self.counted.is_some(),
            self.comma.is_some(),
            self.column.is_some(),
            self.saved.is_given(),
        ];
        if for_files.contains(&true) {
            let message =
                "numbers are given here, so --file and the flags on how to read one do not apply";
            return Err(Error::invalid(argument, message).into());
        }
        Ok(parse::values(argument, &words.join(" "))?)
    }

    fn read(
        &self,
        request: &Request,
        read: impl FnOnce(NumberReader, &mut dyn Read) -> lastmove::Result<Vec<String>>,
    ) -> Result<()> {
        let mut reader = NumberReader::new();
        if let Some(counted) = self.counted {
            reader = reader.counted(counted);
        }
        if let Some(comma) = self.comma {
            reader = reader.comma(comma);
        }
        if let Some(column) = &self.column {
            reader = reader.column(column);
        }
        let source = Source::open(self.file.as_deref().unwrap_or(Path::new("-")), request)?;
        source.read(&self.saved, |text| Ok(((), read(reader, &mut Watched(text))?)))
    }
}

/// Shows that a long input is being read.
struct Watched<R>(R);

impl<R: Read> Read for Watched<R> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        progress::show("reading the numbers", 0, None);
        self.0.read(buffer)
    }
}
