//! Random choices that depend on the seed alone: not on the platform, nor on a library's version.

use lastmove::Int;

use super::domain::Domain;

/// SplitMix64 (Steele, Lea and Flood).
pub struct Random(pub u64);

impl Random {
    fn word(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    fn index(&mut self, bound: usize) -> usize {
        (self.word() % bound as u64) as usize
    }

    /// A number below `bound`. A spare word makes the bias too small to matter.
    fn below(&mut self, bound: &Int) -> Int {
        let (mut number, mut span) = (Int::from(self.word()), Int::from(1));
        while span < *bound {
            (number, span) = (number * (1_u128 << 64) + self.word(), span * (1_u128 << 64));
        }
        number.div_rem_euclid(bound).expect("a domain is not empty").1
    }

    /// A bound of up to `size` whose number of digits is uniform, so that every scale is tried.
    fn scale(&mut self, size: &Int) -> Int {
        let digits = self.index(size.to_string().len()) + 1;
        (0..digits).fold(Int::from(1), |power, _| power * 10).min(size.clone())
    }

    /// Ranks for one variable. A list gets one of the shapes that catch wrong solutions.
    pub fn ranks(&mut self, domain: &Domain) -> Vec<Int> {
        let bound = if self.index(2) == 0 { domain.size.clone() } else { self.scale(&domain.size) };
        let mut ranks: Vec<_> = (0..domain.length).map(|_| self.below(&bound)).collect();
        if ranks.len() < 2 {
            return ranks;
        }
        let shape = self.index(10);
        if shape < 3 {
            ranks.sort_by_cached_key(|rank| domain.value(rank));
        }
        match shape {
            0 => ranks,
            1 => ranks.into_iter().rev().collect(),
            // A valley.
            2 => ranks
                .iter()
                .step_by(2)
                .rev()
                .chain(ranks.iter().skip(1).step_by(2))
                .cloned()
                .collect(),
            // All equal.
            3 => vec![ranks[0].clone(); ranks.len()],
            // Ties.
            4 | 5 => {
                (0..ranks.len()).map(|_| ranks[self.index(ranks.len().min(3))].clone()).collect()
            }
            _ => ranks,
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_stream_is_splitmix64() {
        assert_eq!(super::Random(0).word(), 0xe220_a839_7b1d_cdaf);
    }
}
