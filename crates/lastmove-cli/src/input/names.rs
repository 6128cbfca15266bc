//! `--names FILE`.

use std::path::PathBuf;

use clap::Args;
use lastmove::Error;
use lastmove::parse::{NameList, NameReader};

use super::source::{Saved, Source, whole};
use crate::args::yes_or_no;
use crate::failure::Result;
use crate::request::Request;

#[derive(Debug, Args)]
#[command(next_help_heading = "Names")]
pub struct NameFile {
    /// In place of N: the people in seat order, from text, CSV, TSV or xlsx; - is stdin
    #[arg(long, value_name = "FILE")]
    names: Option<PathBuf>,
    /// The column of names, by header or by number from 1 [default: detected]
    #[arg(long, value_name = "NAME")]
    column: Option<String>,
    /// Whether the first row is a header [default: detected]
    #[arg(long, value_parser = yes_or_no())]
    header: Option<bool>,
    #[command(flatten)]
    saved: Saved,
}

impl NameFile {
    pub fn is_given(&self) -> bool {
        self.names.is_some()
    }

    /// The people, or `None` without `--names`.
    pub fn read(&self, request: &Request) -> Result<Option<NameList>> {
        let Some(path) = &self.names else {
            if self.column.is_some() || self.header.is_some() || self.saved.is_given() {
                return Err(Error::invalid(
                    "--names",
                    "--column, --header, --encoding and --sheet need it",
                )
                .into());
            }
            return Ok(None);
        };
        let mut reader = NameReader::new();
        if let Some(column) = &self.column {
            reader = reader.column(column);
        }
        if let Some(header) = self.header {
            reader = reader.header(header);
        }
        Source::open(path, request)?.read(&self.saved, |text| {
            let text = String::from_utf8(whole(text)?).map_err(|_| {
                Error::invalid("--encoding", "the file is not UTF-8 throughout; name its encoding")
            })?;
            let list = reader.read(&text)?;
            let notes = list.notes().to_vec();
            Ok((Some(list), notes))
        })
    }
}
