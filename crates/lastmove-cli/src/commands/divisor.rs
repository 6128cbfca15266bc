//! The `divisor` command.

use lastmove::heap::HeapBuilder;

use super::heap::{CommonSetup, QuestionArgs};
use crate::failure::Result;
use crate::request::{Answer, Request};

#[derive(Debug, clap::Args)]
pub struct DivisorArgs {
    /// The numbers, from 1 up, played as one sum; a..b is every number from a to b
    #[arg(value_name = "N", allow_negative_numbers = true)]
    numbers: Vec<String>,
    #[command(flatten)]
    setup: CommonSetup,
    #[command(flatten)]
    question: QuestionArgs,
}

impl DivisorArgs {
    pub fn answer(&self, request: &Request) -> Result<Answer> {
        let build = || self.setup.build(HeapBuilder::divisor(), request);
        let game = request.reuse(format!("divisor {:?}", self.setup), build)?;
        request.answer(&game, &self.question.read("N", &self.numbers, request)?)
    }
}
