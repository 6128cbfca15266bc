//! The `josephus` command.

use clap::Args;
use lastmove::josephus::{Holder, Josephus, JosephusBuilder, Method, Question};
use lastmove::{Error, Int, parse};

use crate::args::choice;
use crate::failure::Result;
use crate::input::NameFile;
use crate::request::{Answer, Request, solvable};

solvable!(Josephus, Question);

#[derive(Debug, Args)]
pub struct JosephusArgs {
    /// How many people, of any size: 41, 1e18, 2^64+1
    #[arg(value_name = "N", allow_negative_numbers = true)]
    people: Option<String>,
    /// Whoever says this number leaves
    #[arg(id = "STEP", allow_negative_numbers = true)]
    step: Option<String>,
    #[command(flatten)]
    setup: SetupFlags,
    #[command(flatten)]
    question: QuestionFlags,
    #[command(flatten)]
    names: NameFile,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Set-up")]
struct SetupFlags {
    /// The same as the positional STEP
    #[arg(long, allow_negative_numbers = true, conflicts_with = "STEP")]
    step: Option<String>,
    /// In place of STEP: pass over K people, so STEP = K + 1. Beware: some problem statements say
    /// "skip" and mean STEP
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    skip: Option<String>,
    /// This seat says the first 1 [default: the first seat]
    #[arg(long, value_name = "SEAT", allow_negative_numbers = true)]
    start: Option<String>,
    /// As --start, by a name from --names
    #[arg(long, value_name = "NAME")]
    start_name: Option<String>,
    /// In place of --start: this seat leaves on turn 1 without a count
    #[arg(long, value_name = "SEAT", allow_negative_numbers = true)]
    first_out: Option<String>,
    /// Seats, read and printed, run from 0. Turns still run from 1
    #[arg(long)]
    zero_based: bool,
    /// Count toward lower seats
    #[arg(long)]
    reverse: bool,
    /// The direction turns round after every R leavers
    #[arg(long, value_name = "R", allow_negative_numbers = true)]
    flip_every: Option<String>,
    /// In place of STEP: one length per count, repeated when it runs out; or naturals, primes,
    /// composites. A negative length runs that count the other way
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    steps: Option<String>,
    /// One number per seat: the leaver's is the next count's length. The first count is STEP, or
    /// there is --first-out
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    own: Option<String>,
    /// Whose --own number is the length: the last leaver's, or that of the person who says 1
    /// [default: leaver]
    #[arg(long, value_parser = choice(Holder::ALL))]
    holder: Option<Holder>,
    /// No STEP: seats take turns, and with k people left each removes the one floor(k/2) places on
    #[arg(long)]
    across: bool,
    /// No STEP: a row, where sweeps from the left, then the right, each remove the 1st, 3rd, 5th…
    #[arg(long)]
    zigzag: bool,
    /// How to find the leavers. Every method gives the same answer, or refuses
    #[arg(long, value_parser = choice(Method::ALL), default_value_t)]
    method: Method,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Question (default: the survivor)")]
#[group(skip)]
struct QuestionFlags {
    /// All seats in leaving order
    #[arg(long)]
    order: bool,
    /// Who leaves on these turns
    #[arg(long, value_name = "LIST", allow_negative_numbers = true)]
    nth: Option<String>,
    /// The last K, in leaving order
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    last: Option<String>,
    /// The last K, by seat
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    remaining: Option<String>,
    /// The turns on which these seats leave
    #[arg(long, value_name = "LIST", allow_negative_numbers = true)]
    when: Option<String>,
    /// As --when, by a name from --names; may be given several times
    #[arg(long, value_name = "NAME")]
    when_name: Vec<String>,
    /// The survivor of each circle of 1 to N people
    #[arg(long)]
    table: bool,
    /// With --order: the order after T games, when the leavers sit down again in leaving order
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    repeat: Option<String>,
    /// How many such games restore the seating
    #[arg(long)]
    cycles: bool,
    /// How many such games first bring this seat's person back to it
    #[arg(long, value_name = "SEAT", allow_negative_numbers = true)]
    orbit: Option<String>,
    /// No STEP: the least step that makes this seat the survivor
    #[arg(long, value_name = "SEAT", allow_negative_numbers = true)]
    step_saving: Option<String>,
    /// No STEP: the least step that removes these seats, in any order, before any other
    #[arg(long, value_name = "LIST", allow_negative_numbers = true)]
    step_removing: Option<String>,
}

impl JosephusArgs {
    pub fn answer(&self, request: &Request) -> Result<Answer> {
        let (builder, summary) = self.people(request)?;
        let builder = apply(builder, "STEP", &self.step, JosephusBuilder::step)?;
        let game = self.setup.apply(builder)?.control(request.control.clone()).build()?;
        let answer = request.answer(&game, &self.question.chosen(&game)?)?;
        Ok(match summary {
            Some(summary) => answer.with_note(&summary),
            None => answer,
        })
    }

    /// The people, and a word on how their names were read.
    fn people(&self, request: &Request) -> Result<(JosephusBuilder, Option<String>)> {
        if self.people.is_some() && self.names.is_given() {
            let message = "stands in place of N; leave N out, and give the step as --step STEP";
            return Err(Error::invalid("--names", message).into());
        }
        match (self.names.read(request)?, &self.people) {
            (Some(list), _) => {
                let summary = list.summary();
                Ok((Josephus::named(list.into_names()), Some(summary)))
            }
            (None, Some(people)) => Ok((Josephus::builder(parse::number("N", people)?), None)),
            (None, None) => {
                let message = "is missing; give the number of people, as in `lastmove josephus 41 3`, or --names FILE";
                Err(Error::invalid("N", message).into())
            }
        }
    }
}

impl SetupFlags {
    fn apply(&self, builder: JosephusBuilder) -> Result<JosephusBuilder> {
        let builder = apply(builder, "--step", &self.step, JosephusBuilder::step)?;
        let builder = apply(builder, "--skip", &self.skip, JosephusBuilder::skip)?;
        let builder = apply(builder, "--start", &self.start, JosephusBuilder::start)?;
        let builder = apply(builder, "--first-out", &self.first_out, JosephusBuilder::first_out)?;
        let mut builder =
            apply(builder, "--flip-every", &self.flip_every, JosephusBuilder::flip_every)?;
        if let Some(name) = &self.start_name {
            builder = builder.start_name(name);
        }
        if let Some(steps) = &self.steps {
            builder = builder.steps(steps.parse()?);
        }
        if let Some(numbers) = &self.own {
            builder = builder.own(parse::list("--own", numbers)?);
        }
        if let Some(holder) = self.holder {
            builder = builder.holder(holder);
        }
        let builder = builder.zero_based(self.zero_based).reverse(self.reverse);
        Ok(builder.across(self.across).zigzag(self.zigzag).method(self.method))
    }
}

/// Sets a number, if its argument was given.
fn apply(
    builder: JosephusBuilder,
    argument: &str,
    text: &Option<String>,
    set: fn(JosephusBuilder, Int) -> JosephusBuilder,
) -> Result<JosephusBuilder> {
    Ok(match text {
        Some(text) => set(builder, parse::number(argument, text)?),
        None => builder,
    })
}

impl QuestionFlags {
    fn chosen(&self, game: &Josephus) -> lastmove::Result<Question> {
        let switch = |flag, given: bool, question| given.then_some((flag, Ok(question)));
        let number = |flag, text: &Option<String>, ask: fn(Int) -> Question| {
            text.as_ref().map(|text| (flag, parse::number(flag, text).map(ask)))
        };
        let list = |flag, text: &Option<String>, ask: fn(Vec<Int>) -> Question| {
            text.as_ref().map(|text| (flag, parse::list(flag, text).map(ask)))
        };
        let named = (!self.when_name.is_empty()).then(|| {
            let seats = self.when_name.iter().map(|name| game.seat_of(name));
            ("--when-name", seats.collect::<lastmove::Result<_>>().map(Question::When))
        });
        let asked = [
            switch("--order", self.order && self.repeat.is_none(), Question::Order),
            number("--repeat", &self.repeat, Question::Repeat),
            list("--nth", &self.nth, Question::Nth),
            number("--last", &self.last, Question::Last),
            number("--remaining", &self.remaining, Question::Remaining),
            list("--when", &self.when, Question::When),
            named,
            switch("--table", self.table, Question::Table),
            switch("--cycles", self.cycles, Question::Cycles),
            number("--orbit", &self.orbit, Question::Orbit),
            number("--step-saving", &self.step_saving, Question::StepSaving),
            list("--step-removing", &self.step_removing, Question::StepRemoving),
        ];
        let mut asked = asked.into_iter().flatten();
        match (asked.next(), asked.next()) {
            (Some((first, _)), Some((second, _))) => Err(Error::invalid(
                second,
                format!("does not go with {first}: ask one question at a time"),
            )),
            (Some(("--repeat", _)), _) if !self.order => {
                Err(Error::invalid("--repeat", "needs --order, which is what it repeats"))
            }
            (Some((_, question)), _) => question,
            _ => Ok(Question::Survivor),
        }
    }
}
