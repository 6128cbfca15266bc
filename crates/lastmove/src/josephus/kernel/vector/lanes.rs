//! The vector operations of the kernels, and their portable form.

use super::reciprocal::Reciprocal;

/// How many indexes are traced back together: as many as the registers hold.
pub(crate) const TRACED: usize = 32;

/// How many neighbouring leavers are traced back together while they are still near each other.
pub(crate) const RUN: usize = 256;
/// How many of them share a base.
pub(crate) const GROUP: usize = 128;

/// The distance between the leavers of a lap, with division by one less than it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spacing {
    pub(crate) step: u32,
    /// For 32 bits, and for 16.
    pub(crate) wide: Reciprocal,
    pub(crate) near: Reciprocal,
}

impl Spacing {
    /// Each leaver's distance from the first of its group.
    #[inline(always)]
    pub(crate) fn distances<const N: usize>(&self) -> [u16; N] {
        let mut distances = [0; N];
        for (index, distance) in distances.iter_mut().enumerate() {
            *distance = index as u16 * self.step as u16;
        }
        distances
    }

    /// Carries `base` back one lap. Returns what each distance from it adds before it is divided.
    #[inline(always)]
    pub(crate) fn carry(&self, base: &mut u32, offset: u32) -> u16 {
        let sum = base.wrapping_add(offset);
        let quotient = self.wide.divide(sum);
        *base = base.wrapping_add(quotient);
        sum.wrapping_sub(quotient * (self.step - 1)).wrapping_add(self.near.increment) as u16
    }
}

/// Adds `base` to each distance. `array::map` is not always inlined, and then uses no vectors.
#[inline(always)]
pub(crate) fn widen<const N: usize>(indexes: &mut [u32; N], base: u32, distances: &[u16; N]) {
    for (index, &distance) in indexes.iter_mut().zip(distances) {
        *index = base.wrapping_add(distance.into());
    }
}

/// The operations that each instruction set provides.
///
/// Each `take` is a [`Search::search`] that also moves the later children's starts down by one.
/// Lanes are signed because AVX2 compares no others.
pub(crate) trait Lanes: Copy {
    fn take_i8x16(self, starts: &mut [i8; 16], place: i8) -> (u32, u32);
    fn take_i8x32(self, starts: &mut [i8; 32], place: i8) -> (u32, u32);
    fn take_i16x16(self, starts: &mut [i16; 16], place: i16) -> (u32, u32);
    fn take_i32x16(self, starts: &mut [i32; 16], place: i32) -> (u32, u32);

    /// Moves the items after `index` down by one. The last keeps its value.
    fn close_gap(self, items: &mut [u32; 16], index: u32);

    /// For each offset from last to first, adds `(index + offset) / by` to every index. An index
    /// that passes 32 bits on the way becomes nonsense.
    fn trace_back(self, indexes: &mut [u32; TRACED], offsets: &[u32], by: Reciprocal);

    /// [`trace_back`](Self::trace_back) for `base`, `base + step` and so on, as one base and
    /// 16-bit distances from it. The offsets must be few enough for those not to overflow.
    fn trace_near(self, base: u32, offsets: &[u32], by: &Spacing) -> (u32, [u16; GROUP]);
}

/// The ascending starts of a node's children.
pub(crate) trait Search<Lane> {
    /// The last child that starts at or before `place`, as the first must, and how far into it
    /// `place` lies.
    fn search(&self, place: Lane) -> (u32, u32);
}

macro_rules! search {
    ($($lane:ty)*) => {$(
        impl<const LEN: usize> Search<$lane> for [$lane; LEN] {
            #[inline(always)]
            fn search(&self, place: $lane) -> (u32, u32) {
                let later = self.iter().fold(0, |n, &start| <$lane>::from(start > place).wrapping_add(n));
                let child = LEN - 1 - later as usize;
                (child as u32, place.wrapping_sub(self[child]) as u32)
            }
        }
    )*};
}
search!(i8 i16 i32);

/// Plain loops, shaped so that the compiler can use whatever vectors the target always has.
#[derive(Clone, Copy)]
pub(crate) struct Portable;

macro_rules! portable_take {
    ($name:ident, $lane:ty, $len:literal) => {
        #[inline(always)]
        fn $name(self, starts: &mut [$lane; $len], place: $lane) -> (u32, u32) {
            let found = starts.search(place);
            for start in starts {
                *start = start.wrapping_sub((*start > place).into());
            }
            found
        }
    };
}

impl Lanes for Portable {
    portable_take!(take_i8x16, i8, 16);
    portable_take!(take_i8x32, i8, 32);
    portable_take!(take_i16x16, i16, 16);
    portable_take!(take_i32x16, i32, 16);

    #[inline(always)]
    fn close_gap(self, items: &mut [u32; 16], index: u32) {
        items.copy_within(index as usize + 1.., index as usize);
    }

    #[inline(always)]
    fn trace_back(self, indexes: &mut [u32; TRACED], offsets: &[u32], by: Reciprocal) {
        for &offset in offsets.iter().rev() {
            for index in indexes.iter_mut() {
                *index = index.wrapping_add(by.divide(index.wrapping_add(offset)));
            }
        }
    }

    #[inline(always)]
    fn trace_near(self, mut base: u32, offsets: &[u32], by: &Spacing) -> (u32, [u16; GROUP]) {
        let (mut distances, factor, shift) =
            (by.distances(), by.near.factor as u16, by.near.shift % 16);
        for &offset in offsets.iter().rev() {
            let rest = by.carry(&mut base, offset);
            for distance in &mut distances {
                let product = u32::from(*distance + rest) * u32::from(factor);
                *distance += (product >> 16) as u16 >> shift;
            }
        }
        (base, distances)
    }
}
