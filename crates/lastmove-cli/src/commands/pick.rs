//! The `pick` command.

use crate::failure::{Failure, Result, Status};
use crate::request::{Answer, Request};

#[derive(Debug, clap::Args)]
pub struct PickArgs {}

impl PickArgs {
    pub fn answer_ring(&self, _: &Request) -> Result<Answer> {
        Err(Failure::new(Status::BadInput, "this command is not built yet"))
    }
    pub fn answer_row(&self, _: &Request) -> Result<Answer> {
        Err(Failure::new(Status::BadInput, "this command is not built yet"))
    }
}
