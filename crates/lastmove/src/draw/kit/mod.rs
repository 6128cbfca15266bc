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
mod token;

pub(super) use band::{Callout, band};
pub(super) use canvas::{Anchor, Font, Pen, Point};
pub(super) use colour::Colour;
pub(super) use graph::{Edge, Graph};
pub(super) use lettering::{fitted, short, signed};
pub(super) use plot::{Axis, Plot};
pub(super) use ring::Ring;
pub(super) use sheet::{Sheet, Swatch};
pub(super) use strip::Strip;
pub(super) use token::{Badge, Look, Token};
