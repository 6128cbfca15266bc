use crate::Control;
use crate::base::divisors::*;

fn by_trial(n: u64) -> Vec<u64> {
    let small = (1..=n.isqrt()).filter(|&d| n.is_multiple_of(d));
    let mut all: Vec<_> = small.flat_map(|d| [d, n / d]).collect();
    all.sort_unstable();
    all.dedup();
    all
}

#[test]
fn factoring_agrees_with_trial_division() {
    for n in (0..20_000).chain((1 << 32) - 20..(1 << 32) + 20) {
        let expected = by_trial(n);
        assert_eq!(divisors(n), expected, "{n}");
        assert_eq!(is_prime(n), expected.len() == 2, "{n}");
    }
}

#[test]
fn products_of_known_primes_are_taken_apart() {
    let primes = [2, 3, 5, 7, 719, 727, 733, 1093, 3511, 65_521, 2_642_239, 4_294_967_291];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..3000 {
        let (mut n, mut expected) = (1_u64, std::collections::BTreeMap::new());
        let few = [(); 3].map(|()| primes[random.usize(..primes.len())]);
        for _ in 0..random.usize(1..30) {
            let prime = few[random.usize(..3)];
            if let Some(product) = n.checked_mul(prime) {
                n = product;
                *expected.entry(prime).or_insert(0) += 1;
            }
        }
        assert_eq!(factors(n), Vec::from_iter(expected), "{n}");
    }
    assert_eq!(divisors(u64::MAX).len(), 128);
    assert_eq!(divisors(18_401_055_938_125_660_800).len(), 184_320);
    assert!(is_prime(u64::MAX - 58));
}

#[test]
fn the_sieve_agrees_with_factoring() {
    let mut meter = Control::new().budget().open_meter("sieving");
    let mut sieve = DivisorSieve::default();
    assert_eq!(sieve.get(0), None);
    for first in (1..70).chain([2047, 2048, 2049, 9_999_999, DivisorSieve::END - 1]) {
        sieve.sieve_from(first, &mut meter).unwrap();
        assert_eq!(sieve.get(first - 1), None);
        assert!(sieve.get(first).is_some());
        for (n, found) in (first..).map_while(|n| Some((n, sieve.get(n)?))) {
            assert!(found.iter().map(|&d| u64::from(d)).eq(divisors(n)), "{n}");
        }
    }
}
