//! The ranks of the leavers for one fixed step, with few divisions.

/// The rank of each leaver among those left, when rank 0 says the first 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ranks {
    skip: u64,
    left: u64,
    rank: u64,
    /// `skip` is always `laps * left + rest`. A leaver adds `laps` to `rest`, so a division is due
    /// only when that reaches `left`.
    laps: u64,
    rest: u64,
}

impl Ranks {
    /// `step` is at least 1.
    pub(super) fn new(people: u32, step: u64) -> Self {
        Self { skip: step - 1, left: people.into(), rank: 0, laps: 0, rest: step - 1 }
    }

    /// Writes the next ranks and returns how many: fewer than fit only at the end.
    pub(super) fn fill(&mut self, out: &mut [u32]) -> usize {
        let Self { skip, mut left, mut rank, mut laps, mut rest } = *self;
        let len = out.len().min(left as usize);
        for slot in &mut out[..len] {
            if rest >= left {
                (laps, rest) = (skip / left, skip % left);
            }
            rank += rest;
            // Takes off `left` if it fits, with no branch to mispredict.
            rank = rank.min(rank.wrapping_sub(left));
            *slot = rank as u32;
            left -= 1;
            rest += laps;
        }
        *self = Self { skip, left, rank, laps, rest };
        len
    }
}
