//! Random choices that depend on the seed alone: not on the platform, nor on a library's version.

use lastmove::Int;

use super::domain::Domain;

/// SplitMix64 (Steele, Lea and Flood).
pub struct Random(pub u64);

impl Random {
    pub fn word(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    pub fn index(&mut self, bound: usize) -> usize {
        (self.word() % bound as u64) as usize
    }

    /// A number below `bound`. A spare word makes the bias too small to matter.
    pub fn below(&mut self, bound: &Int) -> Int {
        if let Some(small) = bound.to_u64() {
            let wide = u128::from(self.word()) << 64 | u128::from(self.word());
            return (wide % u128::from(small)).into();
        }
        let (mut number, mut span) = (Int::from(self.word()), Int::from(1));
        while span < *bound {
            (number, span) = (number * (1_u128 << 64) + self.word(), span * (1_u128 << 64));
        }
        number.div_rem_euclid(bound).expect("a domain is not empty").1
    }

    /// A bound of up to `size` whose number of digits is uniform, so that every scale is tried.
    fn scale(&mut self, size: &Int) -> Int {
        let digits = self.index(size.to_string().len());
        let first = Int::from([3, 10][self.index(2)]);
        (0..digits).fold(first, |power, _| power * 10).min(size.clone())
    }

    /// Ranks drawn evenly from the whole domain.
    pub fn even(&mut self, domain: &Domain) -> Vec<Int> {
        (0..domain.length).map(|_| self.below(&domain.size)).collect()
    }

    /// Ranks of any scale. A list often gets one of the shapes that catch wrong solutions.
    pub fn varied(&mut self, domain: &Domain) -> Vec<Int> {
        let bound = if self.index(4) == 0 { domain.size.clone() } else { self.scale(&domain.size) };
        let mut ranks: Vec<_> = (0..domain.length).map(|_| self.below(&bound)).collect();
        let (shape, len) = (self.index(12), ranks.len());
        if shape < 3 {
            ranks.sort_by_cached_key(|rank| domain.value(rank));
        }
        let place = |at: usize| match shape {
            1 => len - 1 - at,
            // A valley.
            2 => (2 * at).abs_diff(len - 1).saturating_sub(usize::from(2 * at < len)),
            // All equal, equal neighbours, and many ties.
            3 => 0,
            4 => at & !1,
            5 => self.index(len.min(3)),
            _ => at,
        };
        (0..len).map(place).map(|at| ranks[at].clone()).collect()
    }
}
