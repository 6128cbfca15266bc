//! The vector operations of the kernels, and their portable form.

use super::reciprocal::Reciprocal;

/// How many indexes are traced back together: as many as the registers hold.
pub(super) const TRACED: usize = 32;

/// The operations that each instruction set provides.
///
/// Each `take` is a [`Search::search`] that also moves the later children's starts down by one.
/// Lanes are signed because AVX2 compares no others.
pub(super) trait Lanes: Copy {
    fn take_i8x16(self, starts: &mut [i8; 16], place: i8) -> (u32, u32);
    fn take_i8x32(self, starts: &mut [i8; 32], place: i8) -> (u32, u32);
    fn take_i16x16(self, starts: &mut [i16; 16], place: i16) -> (u32, u32);
    fn take_i32x16(self, starts: &mut [i32; 16], place: i32) -> (u32, u32);

    /// Moves the items after `index` down by one. The last keeps its value.
    fn close_gap(self, items: &mut [u32; 16], index: u32);

    /// For each offset from last to first, adds `(index + offset) / by` to every index. An index
    /// that passes 32 bits on the way becomes nonsense.
    fn trace_back(self, indexes: &mut [u32; TRACED], offsets: &[u32], by: Reciprocal);
}

/// The ascending starts of a node's children.
pub(super) trait Search<Lane> {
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
pub(super) struct Portable;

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
}
