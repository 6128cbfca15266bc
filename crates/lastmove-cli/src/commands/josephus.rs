//! The `josephus` command.

use crate::failure::{Failure, Result, Status};
use crate::request::{Answer, Request};

#[derive(Debug, clap::Args)]
pub struct JosephusArgs {}

impl JosephusArgs {
    pub fn answer(&self, _: &Request) -> Result<Answer> {
        Err(Failure::new(Status::BadInput, "this command is not built yet"))
    }
}
