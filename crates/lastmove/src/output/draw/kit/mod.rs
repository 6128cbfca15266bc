//! The parts that pictures are made of. They know nothing of games.
//!
//! A [`Sheet`] stacks panels under a title and ends with a legend. The panels are a [`Ring`] or a
//! [`Strip`] of [`Token`]s, a [`band`] for a ring of too many, a [`Plot`], and a [`Graph`].

mod band;
mod canvas;
mod colour;
mod graph;
mod lettering;
mod plot;
mod ring;
mod sheet;
mod strip;
#[cfg(test)]
mod tests;
mod token;

pub(crate) use band::{Callout, band};
pub(crate) use canvas::{Anchor, Font, Pen, Point};
pub(crate) use colour::Colour;
pub(crate) use graph::{Edge, Graph};
pub(crate) use lettering::{fitted, short, signed};
pub(crate) use plot::{Axis, Plot};
pub(crate) use ring::Ring;
pub(crate) use sheet::{Sheet, Swatch};
pub(crate) use strip::Strip;
pub(crate) use token::{Badge, Look, Token};
