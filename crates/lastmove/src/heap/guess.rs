//! Stands in for the conjecture finder, and finds nothing.

use super::pattern::Repeat;
use super::values::Values;
use crate::control::Meter;
use crate::{Int, Result};

#[derive(Debug)]
pub(super) enum Conjecture {}

impl Conjecture {
    pub(super) fn of_values(_: &Values, _: &mut Meter) -> Result<Option<Self>> {
        Ok(None)
    }
    pub(super) fn of_outcomes(_: &Values, _: &mut Meter) -> Result<Option<Self>> {
        Ok(None)
    }
    pub(super) fn description(&self) -> String {
        match *self {}
    }
    pub(super) fn outcome_description(&self) -> Option<String> {
        match *self {}
    }
    pub(super) fn periodic(&self) -> Option<Repeat> {
        match *self {}
    }
    pub(super) fn fitted_to(&self) -> u64 {
        match *self {}
    }
    pub(super) fn checked_to(&self) -> u64 {
        match *self {}
    }
    pub(super) fn predict(&self, _: &Int) -> Result<Int> {
        match *self {}
    }
}
