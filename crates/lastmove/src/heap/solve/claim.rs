//! Tests a user's own description of the lost heaps: on small ones, and then by a proof.

use super::solver::Solver;
use crate::base::basis::Basis;
use crate::base::budget::affordable;
use crate::base::player::Winner;
use crate::base::text::{brief, grouped};
use crate::heap::options::CLAIM;
use crate::heap::{Pattern, PatternOf};
use crate::lang::arithmetic::Op;
use crate::lang::general::{Action, Clause};
use crate::lang::syntax::{Expr, N, Qualifier, Set, merge};
use crate::output::proof::Tested;
use crate::proof::{self, Game, Ruling};
use crate::{Error, Int, Result};

/// The last heaps of ever longer tables. Only the first comes before a proof.
const LOOKS: [u64; 5] = [20, 1_000, 10_000, 100_000, 1_000_000];
/// The most work on those tables, and on proving a period.
const WORK: u64 = 2_000_000_000;
/// The most heaps in a preperiod and a period that a claim is compared with.
const LONGEST_PERIOD: u64 = 1 << 16;

impl Solver {
    pub(crate) fn claim(&self, text: &str) -> Result<Tested<Int>> {
        let (setup, game) = (&self.setup, self.by_any_method());
        let claim = setup.linear.game_of(Vec::new(), false)?.rule.expression(text)?;
        let refuted = |heap: Int, is_lost| {
            Tested::refuted(text, heap.clone(), &format!("heap {}", brief(heap)), is_lost)
        };
        let looks = LOOKS.map(|last| last.min(setup.limit.unwrap_or(u64::MAX)));
        if let Some((heap, is_lost)) = game.first_wrong(&claim, looks[0])? {
            return Ok(refuted(heap.into(), is_lost));
        }
        let from_one = [Expr::Variable(N)];
        let conditions = if setup.from_one { &from_one[..] } else { &[] };
        let (known, period) = match setup.linear.game(&setup.kind, setup.misere)? {
            Some(known) => (Some(known), None),
            None => game.periodic_twin()?.unzip(),
        };
        let why = match known
            .map(|it| proof::judge(&it, conditions, &claim, &self.budget))
            .transpose()?
        {
            Some(Ruling::Proved(solution)) => {
                let proved = Tested::proved(text, solution.measures());
                let same = "The condition was compared with that pattern for every heap.";
                return Ok(match period {
                    Some(it) => {
                        Tested { reason: format!("{} {same}", it.reason), measures: None, ..proved }
                    }
                    None => proved,
                });
            }
            Some(Ruling::False(mut parts, is_lost)) => {
                return Ok(refuted(parts.swap_remove(0), is_lost));
            }
            Some(Ruling::Open(why)) => why,
            None => "the game has no linear rule on one heap and no proved period".into(),
        };
        let (long, mut checked) = (game.attempt(WORK), looks[0]);
        for last in looks {
            match affordable(long.first_wrong(&claim, last))? {
                Some(Some((heap, is_lost))) => return Ok(refuted(heap.into(), is_lost)),
                Some(None) => checked = last,
                None => break,
            }
        }
        let reason = format!(
            "It holds for the heaps up to {}. There is no proof, since {why}.",
            grouped(checked)
        );
        Ok(Tested::unrefuted(text, reason))
    }

    /// The least heap up to `last` at which the claim is wrong, and whether it is lost.
    fn first_wrong(&self, claim: &Expr, last: u64) -> Result<Option<(u64, bool)>> {
        let (source, mut meter) =
            (self.covering(last, PatternOf::Outcome)?, self.budget.open_meter("testing the claim"));
        for heap in u64::from(self.setup.from_one)..=last {
            meter.tick(200)?;
            let no_value =
                || Error::invalid(CLAIM, format!("it cannot be worked out for heap {heap}"));
            let is_lost = source.small(heap) == Some(0);
            if (proof::value(claim, &[heap]).ok_or_else(no_value)? != 0) != is_lost {
                return Ok(Some((heap, is_lost)));
            }
        }
        Ok(None)
    }

    /// If a period is proved, a game without moves that has the same lost heaps.
    fn periodic_twin(&self) -> Result<Option<(Game, Pattern)>> {
        if self.theorem().is_none() && self.setup.kind.most_taken().is_none() {
            return Ok(None);
        }
        let pattern = affordable(self.attempt(WORK).pattern(Some(PatternOf::Outcome)))?;
        let Some(pattern) = pattern.filter(|it| it.basis() == Basis::Proved) else {
            return Ok(None);
        };
        let span = pattern.preperiod().zip(pattern.period().and_then(Int::to_u64));
        let (Some((start, period)), Some(source)) =
            (span.filter(|it| it.0.saturating_add(it.1) <= LONGEST_PERIOD), &pattern.source)
        else {
            return Ok(None);
        };
        let n = || Expr::Variable(N);
        let is_won = |item: Expr, heaps: std::ops::Range<u64>, modulus: u64| {
            let won = heaps
                .filter(|&heap| source.small(heap) != Some(0))
                .map(|it| i128::from(it % modulus));
            let mut runs = won.map(|it| (it, it)).collect();
            merge(&mut runs);
            Expr::In((item, Set::Fixed(runs.into())).into(), 0..0)
        };
        let is_early = Expr::Compare(vec![Op::Less], vec![n(), Expr::Number(start.into())]);
        let rest = Expr::apply(Op::Remainder, n(), Expr::Number(period.into()), &(0..0));
        let cases = [
            is_early,
            is_won(n(), 0..start, u64::MAX),
            is_won(rest, start..start + period, period),
        ];
        let qualifiers = vec![Qualifier::If(Expr::Choice(cases.into()))];
        let wins = Clause { qualifiers, action: Action::End(Winner::First), span: 0..0 };
        Ok(Some((self.setup.linear.game_of(vec![wins], false)?, pattern)))
    }
}
