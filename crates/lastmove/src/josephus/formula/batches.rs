//! Many jumps at once on a long countdown.
//!
//! With q = m − 1, j jumps take a·q^j + b to a·m^j + (b after j jumps). So one division and one
//! multiplication leave only the low part b to follow, and b's jumps are split in half the same
//! way, down to what fits a word. Jumps the other way swap q and m.
//!
//! A batch costs a few long multiplications. The twin is one division for each jump.

use dashu_int::UBig;
use dashu_int::ops::{BitTest, DivRem};

use crate::Result;
use crate::base::budget::Meter;
use crate::josephus::cost;

/// The work of one jump by a machine division.
pub(super) const WORD_JUMP: u64 = 12;

pub(super) struct Batches<'a> {
    step: &'a UBig,
    /// The step, if a batch of level 0 can work in words.
    word_step: Option<u64>,
    /// The jumps in a batch of level 0. Each level doubles them.
    least: u64,
    /// q^j and m^j for the j jumps of each level, as far as they have been needed.
    powers: Vec<(UBig, UBig)>,
    work_each: u64,
}

/// The work of one jump in a batch.
pub(super) fn work_each(people: &UBig, step: &UBig) -> f64 {
    let share_of_a_word = step.bit_len() as f64 / 64.0;
    WORD_JUMP as f64 + share_of_a_word * (300.0 + 50.0 * cost::words(people).sqrt())
}

/// The work of one jump alone.
pub(super) fn single_work(people: &UBig, step: &UBig) -> u64 {
    (200.0 + 8.0 * cost::words(people) * cost::words(step).sqrt()) as u64
}

impl<'a> Batches<'a> {
    pub(super) fn new(step: &'a UBig, people: &UBig) -> Self {
        // The low part ends below 2·m^j, which must fit a word.
        const ROOM: u64 = 1 << 63;
        let word_step = u64::try_from(step).ok().filter(|&step| step <= ROOM);
        let least = word_step.map_or(1, |step| ROOM.ilog(step).into());
        let work_each = work_each(people, step) as u64;
        Self { step, word_step, least, powers: Vec::new(), work_each }
    }

    /// The countdown up to `jumps` jumps earlier, and at least one.
    pub(super) fn earlier(
        &mut self,
        countdown: &UBig,
        jumps: u64,
        meter: &mut Meter,
    ) -> Result<UBig> {
        if jumps < self.least {
            meter.tick(100 + 8 * cost::words(countdown) as u64)?;
            return Ok(countdown + countdown / (self.step - 1_u8) + 1_u8);
        }
        let level = self.level(countdown, jumps);
        self.rise(countdown, level, meter)
    }

    /// The countdown some jumps later, or where its speaker leaves.
    pub(super) fn later(&mut self, countdown: &UBig, meter: &mut Meter) -> Result<UBig> {
        // Most people leave within a few laps, so batches grow only as this one lasts.
        let level = self.level(countdown, self.least << self.powers.len().min(32));
        self.fall(countdown, level, meter).map(|(countdown, _)| countdown)
    }

    /// The level of the best batch of at most `jumps` jumps. A divisor of about a quarter of the
    /// countdown's length balances the outer division against the inner ones.
    fn level(&mut self, countdown: &UBig, jumps: u64) -> usize {
        let fitting = (countdown.bit_len() / self.step.bit_len() / 2) as u64;
        let level = (jumps.min(fitting) / self.least).max(1).ilog2() as usize;
        while self.powers.len() <= level {
            let least = self.least as usize;
            self.powers.push(match self.powers.last() {
                Some((skip, step)) => (skip.sqr(), step.sqr()),
                None => ((self.step - 1_u8).pow(least), self.step.pow(least)),
            });
        }
        level
    }

    fn rise(&self, countdown: &UBig, level: usize, meter: &mut Meter) -> Result<UBig> {
        let (divisor, factor) = &self.powers[level];
        let (high, low) = countdown.div_rem(divisor);
        let low = if let Some(lower) = level.checked_sub(1) {
            self.rise(&self.rise(&low, lower, meter)?, lower, meter)?
        } else {
            meter.tick(self.least * self.work_each)?;
            match (self.word_step, u64::try_from(&low)) {
                (Some(step), Ok(low)) => {
                    (0..self.least).fold(low, |low, _| low + low / (step - 1) + 1).into()
                }
                _ => low + 1_u8,
            }
        };
        Ok(high * factor + low)
    }

    /// Also gives the number of jumps made, which is short if the speaker leaves.
    fn fall(&self, countdown: &UBig, level: usize, meter: &mut Meter) -> Result<(UBig, u64)> {
        let (factor, divisor) = &self.powers[level];
        let whole = self.least << level;
        let (high, low) = countdown.div_rem(divisor);
        let (low, made) = if let Some(lower) = level.checked_sub(1) {
            match self.fall(&low, lower, meter)? {
                (low, made) if made < whole / 2 => (low, made),
                (low, made) => {
                    let (low, more) = self.fall(&low, lower, meter)?;
                    (low, made + more)
                }
            }
        } else {
            meter.tick(self.least * self.work_each)?;
            self.fall_least(low)
        };
        if made == whole {
            return Ok((high * factor + low, made));
        }
        let factor = (self.step - 1_u8).pow(made as usize) * self.step.pow((whole - made) as usize);
        Ok((high * factor + low, made))
    }

    fn fall_least(&self, low: UBig) -> (UBig, u64) {
        let (Some(step), Ok(mut low)) = (self.word_step, u64::try_from(&low)) else {
            return if low.is_zero() { (low, 0) } else { (low - 1_u8, 1) };
        };
        let mut made = 0;
        while made < self.least && low % step != 0 {
            low -= low / step + 1;
            made += 1;
        }
        (low.into(), made)
    }
}
