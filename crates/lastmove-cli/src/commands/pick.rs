//! The `ring` and `row` commands.

use clap::Args;
use lastmove::pick::{Method, Opponent, Pick, Question, RowStream, Score, Shape};

use crate::args::choice;
use crate::failure::Result;
use crate::input::NumberFile;
use crate::request::{Answer, Request, solvable};

solvable!(Pick, Question);

#[derive(Debug, Args)]
pub struct PickArgs {
    #[command(flatten)]
    question: QuestionFlags,
    #[command(flatten)]
    setup: Setup,
}

#[derive(Debug, Args)]
pub struct Setup {
    /// The numbers in seat order, any 64-bit integers [default: from --file or stdin]
    #[arg(value_name = "VALUE", allow_negative_numbers = true, help_heading = None::<&str>)]
    values: Vec<String>,
    /// One point per odd number, or the numbers' sum [default: odd for a ring, sum for a row]
    #[arg(long, value_parser = choice(Score::ALL), help_heading = "Set-up")]
    score: Option<Score>,
    /// The second player plays best, errs as helps most, or takes the end worth more
    #[arg(long, value_parser = choice(Opponent::ALL), default_value_t, help_heading = "Set-up")]
    opponent: Opponent,
    /// table is the quadratic recurrence; fuse is near-linear, for a perfect opponent only
    #[arg(long, value_parser = choice(Method::ALL), default_value_t, help_heading = "Set-up")]
    method: Method,
    #[command(flatten)]
    file: NumberFile,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Question")]
#[group(multiple = false)]
struct QuestionFlags {
    /// Both scores after the best opening
    #[arg(long)]
    totals: bool,
    /// Who wins: first, second or draw
    #[arg(long)]
    winner: bool,
    /// The best opening's margin: the first player's score less the second's
    #[arg(long)]
    margin: bool,
    /// Each opening's margin, in seat order
    #[arg(long)]
    openings: bool,
    /// The seats taken, in order, in one best game
    #[arg(long)]
    line: bool,
}

impl PickArgs {
    pub fn answer(&self, shape: Shape, request: &Request) -> Result<Answer> {
        let (setup, question) = (&self.setup, self.question.chosen());
        let fuses = setup.opponent == Opponent::Perfect && setup.method != Method::Table;
        let needs_every_number = question == Question::Line || request.explain || request.draw;
        if shape == Shape::Row && fuses && !needs_every_number {
            return Ok(setup.stream(request)?.report(&question, request.format)?.into());
        }
        request.answer(&setup.game(shape, request)?, &question)
    }
}

impl Setup {
    pub fn game(&self, shape: Shape, request: &Request) -> Result<Pick> {
        let mut builder = Pick::builder(shape, [0_i64; 0])
            .opponent(self.opponent)
            .method(self.method)
            .control(request.control.clone());
        if let Some(score) = self.score {
            builder = builder.score(score);
        }
        self.file.each("VALUE", &self.values, request, |value| builder.push(value))?;
        Ok(builder.build()?)
    }

    fn stream(&self, request: &Request) -> Result<RowStream> {
        let mut row =
            RowStream::new(self.score.unwrap_or(Score::Sum)).control(request.control.clone());
        self.file.each("VALUE", &self.values, request, |value| row.push(value))?;
        Ok(row)
    }
}

impl QuestionFlags {
    fn chosen(&self) -> Question {
        let flags = [
            (self.totals, Question::Totals),
            (self.winner, Question::Winner),
            (self.margin, Question::Margin),
            (self.openings, Question::Openings),
            (self.line, Question::Line),
        ];
        flags
            .into_iter()
            .find_map(|(given, question)| given.then_some(question))
            .unwrap_or_default()
    }
}
