//! What a running rule needs beside its own state.

use crate::base::budget::{Budget, Meter};
use crate::base::cpu::Isa;

pub(super) struct Context<'a> {
    pub(super) text: &'a str,
    pub(super) budget: &'a Budget,
    pub(super) meter: &'a mut Meter,
    pub(super) isa: Isa,
}
