//! One seat under a fixed step m, a lap at a time (after Graham, Knuth and Patashnik).
//!
//! The n people say n·m numbers in all. A *countdown* e stands for the moment after which e are
//! still to be said. So position p first speaks at e = n·m − 1 − p, and the leaver of turn t says
//! their last at e = (n − t)·m. Whoever speaks at e spoke before at
//!
//! ```text
//! earlier(e) = e + ⌊e/(m − 1)⌋ + 1
//! ```
//!
//! unless e ≥ n·(m − 1), which is the first lap; and speaks again at
//!
//! ```text
//! later(e) = e − ⌊e/m⌋ − 1
//! ```
//!
//! unless m divides e. Neither depends on n, so a countdown carries over between circle sizes.
//!
//! A seat takes O(min(n, m log n)) operations. The twins are the recurrence and the literal game.

use dashu_int::UBig;
use dashu_int::ops::{BitTest, DivRem};

use super::batches::{self, Batches, WORD_JUMP};
use super::{digits, recurrence};
use crate::Result;
use crate::base::budget::Meter;
use crate::josephus::cost;

/// In a circle of under this many steps, a lap holds so few leavers that the recurrence is faster.
const SHORT_LAP: u8 = 3;

/// A game whose countdowns fit a word, and whose step is too small for [`digits`] to pay.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WordGame {
    people: u64,
    step: u64,
}

impl WordGame {
    pub(crate) fn new(people: &UBig, step: &UBig) -> Option<Self> {
        Self::from_words(people.try_into().ok()?, step.try_into().ok()?)
    }

    pub(crate) fn from_words(people: u64, step: u64) -> Option<Self> {
        (step < digits::LEAST_STEP && people.checked_mul(step).is_some())
            .then_some(Self { people, step })
    }

    /// On average a person speaks `step` times.
    pub(crate) fn typical_work(self) -> f64 {
        (self.step * WORD_JUMP) as f64
    }

    /// Who leaves on `turn`, and the work that took.
    #[inline]
    pub(crate) fn position(self, turn: u64) -> (u64, u64) {
        let Self { people, step } = self;
        if step == 2 {
            // Each jump doubles e + 1, until it passes n.
            let odd = 2 * (people - turn) + 1;
            let doubled = odd << odd.leading_zeros().saturating_sub(people.leading_zeros());
            return (2 * people - (doubled << u32::from(doubled <= people)), WORD_JUMP);
        }
        let (mut countdown, mut jumps) = ((people - turn) * step, 1);
        while countdown < people * (step - 1) {
            countdown += countdown / (step - 1) + 1;
            jumps += 1;
        }
        (people * step - 1 - countdown, jumps * WORD_JUMP)
    }
}

/// Whether any lap is jumped. If not, the recurrence does all the work.
pub(super) fn has_long_laps(people: &UBig, step: &UBig) -> bool {
    *step <= UBig::from(2_u8) || WordGame::new(people, step).is_some() || *people > step * SHORT_LAP
}

pub(crate) fn position(people: &UBig, step: &UBig, turn: &UBig, meter: &mut Meter) -> Result<UBig> {
    let after = people - turn;
    if step.is_one() {
        return Ok(turn - 1_u8);
    }
    if *step == UBig::from(2_u8) {
        // Each jump doubles e + 1, until it passes n.
        let odd = (after << 1) + 1_u8;
        let shift = people.bit_len().saturating_sub(odd.bit_len());
        let doubled = odd << shift;
        return Ok((people << 1) - if doubled > *people { doubled } else { doubled << 1 });
    }
    if let (Some(game), Ok(turn)) = (WordGame::new(people, step), u64::try_from(turn)) {
        let (position, work) = game.position(turn);
        return meter.tick(work).map(|()| position.into());
    }
    let short = step * SHORT_LAP;
    if *people <= short {
        return recurrence::position(people, step, turn, meter);
    }
    let countdown = if after < short {
        let position = recurrence::position(&short, step, &(&short - after), meter)?;
        short * step - 1_u8 - position
    } else {
        after * step
    };
    Ok(people * step - 1_u8 - first_lap(countdown, people, step, meter)?)
}

/// Follows one person back from `countdown` to the first time that they spoke.
fn first_lap(mut countdown: UBig, people: &UBig, step: &UBig, meter: &mut Meter) -> Result<UBig> {
    let skip = step - 1_u8;
    let first_lap = people * &skip;
    let mut batches = Batches::new(step, people);
    let mut most = u64::MAX;
    while countdown < first_lap {
        // A jump multiplies e + m − 1 by at most m/(m − 1). This only proposes a number of jumps:
        // the comparison below decides whether they stand.
        let safe = jumps_between(&(&countdown + &skip), &(&first_lap - &countdown), &skip);
        let jumps = ((safe * 0.999_999) as u64).min(most);
        if jumps < 4 {
            countdown += &countdown / &skip + 1_u8;
            meter.tick(batches::single_work(people, step))?;
            continue;
        }
        let earlier = match digits::suited(&countdown, step) {
            Some(step) => digits::earlier(&countdown, step, jumps, meter)?,
            None => batches.earlier(&countdown, jumps, meter)?,
        };
        if earlier < first_lap {
            countdown = earlier;
        } else {
            most = jumps / 2;
        }
    }
    Ok(countdown)
}

pub(super) fn turn(people: &UBig, step: &UBig, position: &UBig, meter: &mut Meter) -> Result<UBig> {
    if step.is_one() {
        return Ok(position + 1_u8);
    }
    if *step == UBig::from(2_u8) {
        let doubled = (people << 1) - position;
        return Ok(people - (&doubled >> (doubled.trailing_zeros().unwrap_or(0) + 1)));
    }
    let short = step * SHORT_LAP;
    if *people <= short {
        return recurrence::turn(people, step, position, meter);
    }
    let mut countdown = people * step - 1_u8 - position;
    let mut batches = Batches::new(step, people);
    loop {
        let (others, rest) = (&countdown).div_rem(step);
        if rest.is_zero() {
            return Ok(people - others);
        }
        // From m − 1 others up, every countdown lies in the first lap of a circle of them and one.
        if others < short && &others + 1_u8 >= *step {
            let circle = others + 1_u8;
            let turn = recurrence::turn(&circle, step, &(step - 1_u8 - rest), meter)?;
            return Ok(people - circle + turn);
        }
        countdown = match digits::suited(&countdown, step) {
            Some(step) => digits::later(&countdown, step, meter)?,
            None => batches.later(&countdown, meter)?,
        };
    }
}

/// About `rate` × ln(1 + `gain`/`from`), for numbers of any size.
fn jumps_between(from: &UBig, gain: &UBig, rate: &UBig) -> f64 {
    let ln_ratio = cost::ln(gain) - cost::ln(from);
    let ln_growth = match ln_ratio {
        ..-40.0 => ln_ratio,
        ..40.0 => ln_ratio.exp().ln_1p().ln(),
        _ => ln_ratio.ln(),
    };
    (cost::ln(rate) + ln_growth).exp()
}

pub(crate) fn work(people: &UBig, step: &UBig, turn: &UBig) -> f64 {
    if *step <= UBig::from(2_u8) {
        return 0.0;
    }
    let after = people - turn;
    if WordGame::new(people, step).is_some() {
        let (people, step) = (cost::size(people), cost::size(step));
        return WORD_JUMP as f64 * step * (people / (cost::size(&after) + 0.5)).ln().max(0.0);
    }
    let short = (step * SHORT_LAP).min(people.clone());
    let mut work = 0.0;
    if after < short {
        work += cost::size(&(&short - &after)) * recurrence::work_each(&short, step);
    }
    let from = after.max(short);
    if from < *people {
        // The countdown's length grows evenly with the jumps, so the mean one is half way.
        let middle = UBig::ONE << ((from.bit_len() + people.bit_len()) / 2 + step.bit_len());
        let each = match digits::suited(&middle, step) {
            Some(step) => digits::work_each(&middle, step),
            None => batches::work_each(people, step),
        };
        work += jumps_between(&from, &(people - &from), step) * each;
    }
    work
}
