//! The narrowest integers that hold a table's cells: half the width is twice the speed.

/// An integer type for cells.
pub(super) trait Lane: Copy + Default + Ord + Send + Sync {
    /// Sixteenths of a unit of work for one cell.
    const COST: u128;

    fn narrow(value: u64) -> Self;
    fn widen(self) -> i128;
    /// Wraps, but only in the padding past a tile's last cell: [`Scale`] bounds every real cell.
    fn plus(self, other: Self) -> Self;

    fn work(cells: u128) -> u128 {
        cells * Self::COST / 16
    }
}

macro_rules! lanes {
    ($($lane:ty = $cost:literal),*) => {$(
        impl Lane for $lane {
            const COST: u128 = $cost;

            fn narrow(value: u64) -> Self {
                value as Self
            }

            fn widen(self) -> i128 {
                self.into()
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }
        }
    )*};
}
// The wide lanes are signed because AVX2 compares only signed 64-bit integers.
lanes!(u8 = 1, u16 = 2, u32 = 4, i64 = 12, i128 = 56);

/// Lowers all points by the least of them. The first player takes a fixed number of seats, so
/// this changes no choice, and it keeps cells from 0 up to a bound that is often small.
pub(super) struct Scale {
    least: i64,
    /// No cell and no lowered point passes this.
    pub(super) bound: u128,
}

impl Scale {
    pub(super) fn of(points: &[i64]) -> Self {
        let least = points.iter().copied().min().unwrap_or(0);
        let lowered = points.iter().map(|points| u128::from(points.abs_diff(least)));
        let by_count = lowered.clone().max().unwrap_or(0) * points.len().div_ceil(2) as u128;
        Self { least, bound: by_count.min(lowered.sum()) }
    }

    pub(super) fn lower<T: Lane>(&self, points: i64) -> T {
        T::narrow(points.abs_diff(self.least))
    }

    /// The true value of a cell for a stretch of `len`.
    pub(super) fn restore(&self, cell: i128, len: usize) -> i128 {
        cell + i128::from(self.least) * len.div_ceil(2) as i128
    }
}

/// Evaluates `$body` with `$lane` as the narrowest type that holds `$scale`'s bound.
macro_rules! with_lane {
    ($scale:expr, $lane:ident => $body:expr) => {
        with_lane!($scale, $lane => $body; u8, u16, u32, i64)
    };
    ($scale:expr, $lane:ident => $body:expr; $($narrow:ty),*) => {
        $(if $scale.bound <= <$narrow>::MAX as u128 {
            type $lane = $narrow;
            $body
        } else)* {
            type $lane = i128;
            $body
        }
    };
}
pub(super) use with_lane;
