use crate::base::cpu::Isa;
use crate::heap::octal::keys::{COMMON, Key, Keys};
use crate::heap::octal::planes::*;

#[test]
fn every_kernel_marks_the_ranks_that_a_loop_marks() {
    let mut random = fastrand::Rng::with_seed(41);
    let mut key = || Key { low: random.u8(..64), high: random.u8(..2) | random.u8(..) & COMMON };
    for (count, ranks) in (0..40).zip([1, 16, 17, 33, 49, 64, 100].into_iter().cycle()) {
        let (low, high) = (0..400).map(|_| key()).map(|key| (key.low, key.high)).unzip();
        let keys = Keys { first: 1000, low, high };
        let parts: Vec<_> = (0..count).map(|index| Part::new(1 + 7 * index, key())).collect();
        let word = Word { keys: &keys, sum: 1300, high: key().high, ranks };
        let mut expected = [1; BATCH];
        for part in &parts {
            let first = word.sum - part.distance;
            for (set, partner) in expected.iter_mut().zip(keys.range(first..first + BATCH)) {
                let (low, high) = (partner.low ^ part.key().low, partner.high ^ part.key().high);
                let is_marked =
                    high == word.high && usize::from(low) < ranks.next_multiple_of(GROUP);
                *set |= u64::from(is_marked) << low;
            }
        }
        for isa in Isa::available() {
            let mut sets = [1; BATCH];
            word.mark(&mut sets, &parts, isa);
            assert_eq!(sets, expected, "{isa:?}, {count} parts");
        }
    }
}
