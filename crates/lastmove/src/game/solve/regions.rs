//! Questions about every position of a region.

use super::solver::Solver;
use super::walk::{VISIT_WORK, Walk};
use crate::base::basis::Basis;
use crate::base::budget::Meter;
use crate::base::choices::named_choices;
use crate::base::limits::WORK;
use crate::base::player::Winner;
use crate::game::answer::Situation;
use crate::game::machine::Formula;
use crate::game::options::OF;
use crate::game::region::Region;
use crate::game::setup::Method;
use crate::{Error, Int, Result};

/// What a table shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Of {
    Grundy,
    Margin,
    /// 1 if the player to move wins, 0 for a draw and −1 for a loss.
    Outcome,
}
named_choices!(Of, OF: Grundy = "grundy", Margin = "margin", Outcome = "outcome");

/// The values of a region, in ascending order of their positions.
#[derive(Clone, Debug)]
pub(crate) struct Table {
    pub(crate) region: Region,
    pub(crate) of: Of,
    pub(crate) values: Vec<i64>,
}

impl Table {
    /// The value of a position that the condition leaves out.
    pub(crate) const ABSENT: i64 = i64::MIN;
}

impl Solver<'_> {
    /// Gives `visit` each state of the region and its value. Won ones may be passed over if
    /// `only_lost`.
    pub(crate) fn walk(
        &mut self,
        region: &Region,
        (of, only_lost): (Of, bool),
        mut visit: impl FnMut(&[i128], i64, &mut Meter) -> Result<()>,
    ) -> Result<Basis> {
        let (setup, mut walk) = (self.setup, Walk::new(self.setup, region)?);
        let mut top = region.corner(|axis| axis.end()).state()?;
        // A default may fail at a corner that the condition leaves out.
        let has_top =
            walk.defaults.iter_mut().all(|it| it.extend(&mut top, &mut self.meter).is_ok());
        top.extend(setup.rule.reads_player.then_some(1));
        let by_pattern = has_top && self.is_walked_by_pattern(region, &top)?;
        if has_top && !by_pattern && setup.method != Method::Formula {
            self.valuer.prepare(setup, &top, of == Of::Grundy, &mut self.meter)?;
        }
        let is_swept = has_top && self.valuer.swept().any(|sweep| sweep.winner(&top).is_some());
        let needs_ladder =
            !is_swept && (by_pattern || setup.theorem.is_some() || setup.method == Method::Formula);
        let skips = only_lost && is_swept && walk.defaults.is_empty();
        let least = region.volume().saturating_mul(VISIT_WORK.into());
        if !skips && least > self.meter.budget().work_left().into() {
            self.meter.budget().meter("going through the region", least)?;
        }
        let mut basis = Basis::Computed;
        self.walking = Some(region.clone());
        while walk.advance() {
            if let (true, Some(&(place, _, last))) = (skips, walk.axes.last()) {
                let rest = (last - walk.given[place]) as u64;
                let won = self.valuer.swept().map(|sweep| sweep.won_run(&walk.given, rest)).max();
                walk.given[place] += i128::from(won.unwrap_or(0));
            }
            let value = match walk.is_kept(&mut self.meter)? {
                true => self.cell(&walk.state, of, needs_ladder, &mut basis)?,
                false => Table::ABSENT,
            };
            visit(&walk.state, value, &mut self.meter)?;
        }
        self.walking = None;
        Ok(basis)
    }

    #[inline]
    pub(crate) fn cell(
        &mut self,
        state: &[i128],
        of: Of,
        needs_ladder: bool,
        basis: &mut Basis,
    ) -> Result<i64> {
        let setup = self.setup;
        let winner = match of {
            Of::Grundy if needs_ladder => {
                let (value, known) = self.grundy(&[setup.position(state)])?;
                *basis = weaker(*basis, known);
                return value
                    .to_i64()
                    .ok_or_else(|| Error::past(WORK, "a Grundy value is too large for a table"));
            }
            Of::Grundy => return self.grundy_of(state),
            Of::Margin => return self.margin_of(state),
            Of::Outcome if needs_ladder || setup.rule.splits() => {
                let verdict = self.verdict(&Situation::opening(vec![setup.position(state)]))?;
                *basis = weaker(*basis, verdict.basis);
                verdict.winner
            }
            Of::Outcome if setup.rule.gains() => return Ok(self.margin_of(state)?.signum()),
            Of::Outcome => self.winner_of(state)?,
        };
        Ok(i64::from(winner == Winner::First) - i64::from(winner == Winner::Second))
    }

    /// By default it shows margins, or Grundy values where the game has them, or else who wins.
    pub(crate) fn table(&mut self, region: &Region, asked: Option<Of>) -> Result<(Table, Basis)> {
        let (gains, no_grundy) = (self.setup.rule.gains(), self.setup.why_no_grundy());
        let of = match (asked, no_grundy) {
            (Some(Of::Margin), _) if !gains => {
                return Err(Error::invalid(OF, "the rule has no 'gain', so there are no margins"));
            }
            (Some(Of::Grundy), Some(reason)) => {
                return Err(Error::invalid(
                    OF,
                    format!("there are no Grundy values, since {reason}"),
                ));
            }
            (Some(of), _) => of,
            (None, _) if gains => Of::Margin,
            (None, Some(_)) => Of::Outcome,
            (None, None) => {
                return match self.table(region, Some(Of::Grundy)) {
                    // Positions repeat.
                    Err(Error::Invalid { .. }) => self.table(region, Some(Of::Outcome)),
                    table => table,
                };
            }
        };
        let len = u64::try_from(region.volume()).unwrap_or(u64::MAX);
        let mut values = self.meter.budget().allocate("the table", len)?;
        let basis = self.walk(region, (of, false), |_, value, _| {
            values.push(value);
            Ok(())
        })?;
        Ok((Table { region: region.clone(), of, values }, basis))
    }

    /// The states of the lost positions, each after its length.
    pub(crate) fn losing(&mut self, region: &Region) -> Result<(Vec<i128>, Basis)> {
        let mut words = Vec::new();
        let basis = self.walk(region, (Of::Outcome, true), |state, value, meter| {
            let mut stored = std::iter::once(state.len() as i128)
                .chain(state.iter().copied())
                .filter(|_| value == -1);
            stored
                .try_for_each(|word| meter.budget().push("the list of positions", &mut words, word))
        })?;
        Ok((words, basis))
    }

    /// How many positions `winner` wins.
    pub(crate) fn count(&mut self, region: &Region, winner: Winner) -> Result<(Int, Basis)> {
        let rule = &self.setup.rule;
        let has_no_draws =
            self.valuer.is_known_to_end && !rule.gains() && !rule.can_end_in(Winner::Draw);
        if winner == Winner::First && has_no_draws && self.setup.condition.is_none() {
            let (lost, basis) = self.count(region, Winner::Second)?;
            return Ok((region.sizes().fold(Int::from(1), |all, size| all * size) - lost, basis));
        }
        let (wanted, mut count) = (if winner == Winner::First { 1 } else { -1 }, 0_u64);
        let basis = self.walk(region, (Of::Outcome, wanted == -1), |_, value, _| {
            count += u64::from(value == wanted);
            Ok(())
        })?;
        Ok((count.into(), basis))
    }

    pub(crate) fn sum_lost(&mut self, region: &Region, text: &str) -> Result<(Int, Basis)> {
        let rule = &self.setup.rule;
        let (mut term, mut sum) =
            (Formula::new(rule, &rule.expression(text)?, text), Int::default());
        let basis = self.walk(region, (Of::Outcome, true), |state, value, meter| {
            if value == -1 {
                sum.0 += term.value(state, meter)?;
            }
            Ok(())
        })?;
        Ok((sum, basis))
    }
}

/// One conjectured value makes the whole answer a conjecture.
fn weaker(so_far: Basis, next: Basis) -> Basis {
    if so_far == Basis::Conjectured { so_far } else { next }
}
