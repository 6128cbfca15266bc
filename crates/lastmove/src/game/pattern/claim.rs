//! Tests a user's own description of the lost positions: on small ones, and then by a proof.

use super::sample::Sample;
use crate::base::basis::Basis;
use crate::base::text::counted;
use crate::game::machine::Formula;
use crate::game::options::CLAIM;
use crate::game::position::Position;
use crate::game::region::Region;
use crate::game::solve::regions::{Of, Table};
use crate::game::solve::solver::Solver;
use crate::output::proof::Tested;
use crate::proof::{Ruling, judge};
use crate::{Error, Int, Result};

/// The positions and the work of the search before a proof, and of the one in its place.
const FIRST_LOOK: (usize, u64) = (2_000, 30_000_000);
const LONG_LOOK: (usize, u64) = (200_000, 1_000_000_000);

/// The counter-example with the least sum so far, then the shortest, and whether it is lost.
#[derive(Default)]
struct Least(Option<((Int, usize), Position, bool)>);

impl Least {
    fn offer(&mut self, position: Position, is_lost: bool) {
        let sum = position.numbers().fold(Int::default(), |sum, it| sum + it);
        let offered = ((sum, position.numbers().count()), position, is_lost);
        self.0 = self.0.take().into_iter().chain([offered]).min();
    }

    fn refutes(self, text: &str) -> Option<Tested<Position>> {
        self.0.map(|(_, at, is_lost)| Tested::refuted(text, at.clone(), &at.brief(), is_lost))
    }
}

impl Solver<'_> {
    pub(crate) fn claim(
        &mut self,
        text: &str,
        region: Option<&Region>,
    ) -> Result<Tested<Position>> {
        let setup = self.setup;
        if setup.function.is_some() {
            return Err(Error::invalid(CLAIM, "it needs a rule, whose head names the parts"));
        }
        let claim = setup.rule.expression(text)?;
        let mut formula = Formula::new(&setup.rule, &claim, text);
        if let Some(region) = region {
            return self.claim_in(region, text, &mut formula);
        }
        let sample = self.sample(setup.rule.parts.len(), FIRST_LOOK.0, FIRST_LOOK.1)?;
        if let Some(refuted) = self.first_wrong(&sample, &mut formula)?.refutes(text) {
            return Ok(refuted);
        }
        let why = match judge(&setup.for_proof(), setup.conditions(), &claim, self.meter.budget())?
        {
            Ruling::Proved(solution) => return Ok(Tested::proved(text, solution.measures())),
            Ruling::False(parts, is_lost) => {
                let position = Position::of_numbers(parts);
                return Ok(Tested::refuted(text, position.clone(), &position.brief(), is_lost));
            }
            Ruling::Open(why) => why,
        };
        let sample = self.sample(setup.rule.parts.len(), LONG_LOOK.0, LONG_LOOK.1)?.checked()?;
        let reason = match sample.states.len() {
            0 => format!("No position could be searched. There is no proof, since {why}."),
            _ => format!("It holds for {}. There is no proof, since {why}.", sample.extent()),
        };
        Ok(self
            .first_wrong(&sample, &mut formula)?
            .refutes(text)
            .unwrap_or(Tested::unrefuted(text, reason)))
    }

    fn first_wrong(&mut self, sample: &Sample, claim: &mut Formula) -> Result<Least> {
        let mut least = Least::default();
        for (state, &is_lost) in sample.states.iter().zip(&sample.lost) {
            if (claim.value(state, &mut self.meter)? != 0) != is_lost {
                least.offer(self.setup.position(state), is_lost);
            }
        }
        Ok(least)
    }

    fn claim_in(
        &mut self,
        region: &Region,
        text: &str,
        claim: &mut Formula,
    ) -> Result<Tested<Position>> {
        let (setup, mut least, mut count) = (self.setup, Least::default(), 0_u64);
        setup.check_region(region)?;
        let basis = self.walk(region, (Of::Outcome, false), |state: &[i128], value, meter| {
            count += u64::from(value != Table::ABSENT);
            if value != Table::ABSENT && (claim.value(state, meter)? != 0) != (value < 0) {
                meter.tick(300)?;
                least.offer(setup.position(state), value < 0);
            }
            Ok(())
        })?;
        if basis == Basis::Conjectured {
            return Err(Error::invalid(
                CLAIM,
                "a conjecture cannot test it; give a smaller region",
            ));
        }
        let [first, last] =
            [region.corner(|it| it.start()), region.corner(|it| it.end())].map(|it| it.brief());
        let count = counted(count, "position", "positions");
        let reason = format!(
            "It holds for the {count} of the region from {first} to {last}. No other was tested."
        );
        Ok(least.refutes(text).unwrap_or(Tested::unrefuted(text, reason)))
    }
}
