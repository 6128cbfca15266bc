//! One leaver, or one leaver's turn, with no circle in memory.

pub(super) mod across;
mod batches;
mod digits;
pub(super) mod jump;
pub(super) mod phases;
mod recurrence;
mod recursive;
pub(super) mod zigzag;

use dashu_int::UBig;
use zigzag::Sweeps;

use super::options::{ACROSS, METHOD, ZIGZAG};
use super::question::Way;
use super::setup::{Counting, Setup};
use super::{Method, cost};
use crate::base::budget::Meter;
use crate::{Error, Result};

#[derive(Clone, Copy, Debug)]
enum Kind<'a> {
    Jump(&'a UBig),
    Table(&'a UBig),
    Recursive(&'a UBig),
    Across { first_out: bool },
    Zigzag { keep_first: bool },
}

/// Finds the leaver of a turn, or the turn of a position, for one game.
#[derive(Clone, Copy, Debug)]
pub(super) struct Formula<'a> {
    people: &'a UBig,
    kind: Kind<'a>,
}

impl Setup {
    pub(super) fn has_formula(&self) -> bool {
        let known =
            matches!(self.counting, Counting::Step(_) | Counting::Across | Counting::Zigzag { .. });
        known && self.flips().is_none()
    }

    /// The formula, if the set-up has one and the method allows it.
    pub(super) fn formula(&self) -> Option<Formula<'_>> {
        let kind = match (self.method, self.fixed_step(), &self.counting) {
            _ if !self.has_formula() => return None,
            (Method::Auto | Method::Jump, Some(step), _) => Kind::Jump(step),
            (Method::Auto | Method::Jump, _, &Counting::Zigzag { keep_first }) => {
                Kind::Zigzag { keep_first }
            }
            (Method::Auto | Method::Jump, ..) => Kind::Across { first_out: self.first_out },
            (Method::Table, Some(step), _) => Kind::Table(step),
            (Method::Recursive, Some(step), _) => Kind::Recursive(step),
            _ => return None,
        };
        Some(Formula { people: self.people(), kind })
    }

    /// Refuses a formula that the set-up does not have.
    pub(super) fn check_method(&self) -> Result<()> {
        let needs = match self.method {
            _ if self.formula().is_some() || matches!(self.counting, Counting::Open) => {
                return Ok(());
            }
            Method::Jump => format!("a fixed step, {ACROSS} or {ZIGZAG}"),
            Method::Table | Method::Recursive => "a fixed step".into(),
            _ => return Ok(()),
        };
        let message = format!(
            "{} needs {needs}, and a direction that never flips; auto, tree, array, list and matrix \
             play every set-up",
            self.method
        );
        Err(Error::invalid(METHOD, message))
    }
}

impl Formula<'_> {
    pub(super) fn way(self) -> Way {
        match self.kind {
            Kind::Jump(step) if jump::has_long_laps(self.people, step) => Way::Jumps,
            Kind::Jump(_) | Kind::Table(_) => Way::Recurrence,
            Kind::Recursive(_) => Way::Recursion,
            Kind::Across { .. } => Way::Across,
            Kind::Zigzag { .. } => Way::Zigzag,
        }
    }

    /// Who leaves on `turn`.
    pub(super) fn position(self, turn: &UBig, meter: &mut Meter) -> Result<UBig> {
        let people = self.people;
        meter.tick(self.overhead() as u64)?;
        Ok(match self.kind {
            Kind::Jump(step) => jump::position(people, step, turn, meter)?,
            Kind::Table(step) => recurrence::position(people, step, turn, meter)?,
            Kind::Recursive(step) => recursive::position(people, step, turn, meter)?,
            Kind::Across { first_out: false } => across::position(people, turn),
            Kind::Across { first_out: true } if turn.is_one() => UBig::ZERO,
            Kind::Across { .. } => across::position(&(people - 1_u8), &(turn - 1_u8)) + 1_u8,
            Kind::Zigzag { keep_first } => Sweeps::new(people, keep_first).position(turn),
        })
    }

    /// When `position` leaves.
    pub(super) fn turn(self, position: &UBig, meter: &mut Meter) -> Result<UBig> {
        let people = self.people;
        meter.tick(self.overhead() as u64)?;
        Ok(match self.kind {
            Kind::Jump(step) => jump::turn(people, step, position, meter)?,
            Kind::Table(step) => recurrence::turn(people, step, position, meter)?,
            Kind::Recursive(step) => recursive::turn(people, step, position, meter)?,
            Kind::Across { first_out: false } => across::turn(people, position),
            Kind::Across { first_out: true } if position.is_zero() => UBig::ONE,
            Kind::Across { .. } => across::turn(&(people - 1_u8), &(position - 1_u8)) + 1_u8,
            Kind::Zigzag { keep_first } => Sweeps::new(people, keep_first).turn(position),
        })
    }

    /// An estimate of the work to find the leaver of `turn`, or to find `turn` from that leaver.
    pub(super) fn work(self, turn: &UBig) -> f64 {
        self.overhead()
            + match self.kind {
                Kind::Jump(step) => jump::work(self.people, step, turn),
                Kind::Table(step) => cost::size(turn) * recurrence::work_each(self.people, step),
                Kind::Recursive(step) => cost::size(turn) * recursive::work_each(self.people, step),
                Kind::Across { .. } | Kind::Zigzag { .. } => 0.0,
            }
    }

    /// An estimate for a turn or seat taken at random.
    pub(super) fn typical_work(self) -> f64 {
        self.work(&(self.people - self.people / 3_u8))
    }

    /// Refuses a turn that the method cannot reach, whatever the limit on work.
    pub(super) fn check_reach(self, turn: &UBig) -> Result<()> {
        if let Kind::Recursive(_) = self.kind { recursive::check_depth(turn) } else { Ok(()) }
    }

    /// What would work where this formula costs too much.
    pub(super) fn advice(self) -> &'static str {
        match self.kind {
            Kind::Jump(_) => {
                "the cost of a seat grows with the step and the number of people, so make one of \
                 them smaller, or ask for fewer or earlier turns"
            }
            Kind::Table(_) | Kind::Recursive(_) => cost::TRY_AUTO,
            Kind::Across { .. } | Kind::Zigzag { .. } => "ask for fewer seats",
        }
    }

    fn overhead(self) -> f64 {
        let words = cost::words(self.people);
        match self.kind {
            Kind::Across { .. } => 400.0 + 40.0 * words * words.sqrt(),
            _ => 200.0 + 10.0 * words,
        }
    }
}
