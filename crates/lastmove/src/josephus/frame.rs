//! Turns positions into seats, so that no solver needs to know where a game starts or which way.

use dashu_int::UBig;

use super::setup::{Counting, Setup, unsigned};
use crate::Int;

/// Where position 0 sits, and which way positions run.
#[derive(Clone, Debug)]
pub(super) struct Frame {
    people: UBig,
    /// How many seats come before position 0.
    origin: UBig,
    reverse: bool,
    first_seat: u64,
}

impl Frame {
    /// Position 0 is the start seat or the first out, except under a fixed step: there it is the
    /// seat from which a count would reach the first out, and the game is the classic one.
    pub(super) fn new(setup: &Setup) -> Self {
        let (people, first_seat) = (setup.people().clone(), setup.first_seat());
        let origin = match setup.counting {
            Counting::Zigzag { .. } if setup.reverse => &people - 1_u8,
            _ => unsigned(&setup.seat) - first_seat,
        };
        let mut frame = Self { people, origin, reverse: setup.reverse, first_seat };
        if let Some(step) = setup.fixed_step().filter(|_| setup.first_out) {
            let passed = (step - 1_u8) % &frame.people;
            frame.origin = frame.index((&frame.people - passed) % &frame.people);
        }
        frame
    }

    /// How many seats come before `position`.
    pub(super) fn index(&self, position: UBig) -> UBig {
        let ahead = if self.reverse { &self.people - position } else { position };
        self.wrap(ahead + &self.origin)
    }

    fn wrap(&self, index: UBig) -> UBig {
        if index >= self.people { index - &self.people } else { index }
    }

    pub(super) fn seat(&self, position: UBig) -> Int {
        Int::from_unsigned(self.index(position) + self.first_seat)
    }

    /// The position of the seat that has `index` seats before it.
    pub(super) fn position(&self, index: &UBig) -> UBig {
        let (from, to) = if self.reverse { (index, &self.origin) } else { (&self.origin, index) };
        self.wrap(to + &self.people - from)
    }

    /// The same frame in machine words, if the circle is small enough.
    pub(super) fn small(&self) -> Option<SmallFrame> {
        let (people, origin) =
            (u32::try_from(&self.people).ok()?, u32::try_from(&self.origin).ok()?);
        Some(SmallFrame { people, origin, reverse: self.reverse, first_seat: self.first_seat })
    }
}

impl Setup {
    pub(super) fn seat_at(&self, position: &Int) -> Int {
        Frame::new(self).seat(unsigned(position).clone())
    }

    pub(super) fn position_of(&self, seat: &Int) -> Int {
        Int::from_unsigned(Frame::new(self).position(&(unsigned(seat) - self.first_seat())))
    }
}

/// A [`Frame`] for a circle that can be stored.
#[derive(Clone, Copy, Debug)]
pub(super) struct SmallFrame {
    pub(super) people: u32,
    origin: u32,
    pub(super) reverse: bool,
    pub(super) first_seat: u64,
}

impl SmallFrame {
    /// How many seats come before `position`.
    #[inline]
    pub(super) fn index(&self, position: u32) -> u32 {
        let (index, wrapped) = if self.reverse {
            self.origin.overflowing_sub(position)
        } else {
            position.overflowing_sub(self.people - self.origin)
        };
        index.wrapping_add(if wrapped { self.people } else { 0 })
    }

    #[inline]
    pub(super) fn seat(&self, position: u32) -> u64 {
        u64::from(self.index(position)) + self.first_seat
    }

    pub(super) fn write_seats(self, positions: &[u32], seats: &mut [u64]) {
        let pairs = seats.iter_mut().zip(positions);
        if self.origin == 0 && !self.reverse {
            pairs.for_each(|(seat, &position)| *seat = u64::from(position) + self.first_seat);
        } else {
            pairs.for_each(|(seat, &position)| *seat = self.seat(position));
        }
    }
}
