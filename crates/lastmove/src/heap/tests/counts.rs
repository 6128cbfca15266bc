//! Counts, against going through every sum and every move.

use super::*;
use crate::heap::{Count, Method};
use crate::{Control, Error};

/// How many sums of `heaps` values are lost and won.
fn by_listing(values: &[u64], heaps: u32, unordered: bool, xor: u64) -> [u64; 2] {
    if heaps == 0 {
        return [u64::from(xor == 0), u64::from(xor != 0)];
    }
    (0..values.len()).fold([0, 0], |[lost, won], first| {
        let rest = if unordered { &values[first..] } else { values };
        let more = by_listing(rest, heaps - 1, unordered, xor ^ values[first]);
        [lost + more[0], won + more[1]]
    })
}

#[test]
fn counts_agree_with_going_through_the_sums() {
    let mut random = fastrand::Rng::with_seed(21);
    for (text, moves) in games() {
        let (game, values) = (game(text), Literal::new(moves, false).grundy(130));
        for _ in 0..24 {
            let mut range = || {
                let first = random.u64(..120) >> random.u32(..6);
                first..=first + random.u64(..6)
            };
            let ranges = [range(), range()];
            let sizes: BTreeSet<_> = ranges.iter().cloned().flatten().collect();
            let values: Vec<_> = sizes.iter().map(|&size| values[size as usize]).collect();
            let (unordered, modulus) = (random.bool(), random.u64(1..100));
            let heaps = random.u32(1..if unordered { 8 } else { 5 });
            let counts = [Count::lost(ranges.clone()), Count::won(ranges)];
            for (count, expected) in
                counts.into_iter().zip(by_listing(&values, heaps, unordered, 0))
            {
                let count = count.heaps(heaps).unordered(unordered);
                assert_eq!(game.count(&count).unwrap(), expected, "{text} {count:?}");
                let count = count.modulo(modulus);
                assert_eq!(game.count(&count).unwrap(), expected % modulus, "{text} {count:?}");
            }
        }
    }
}

#[test]
fn theorems_and_periods_count_like_the_table() {
    for text in ["nim", "lasker", "divisor", "take:3..7", "take:1,3,4", "kayles"] {
        for misere in [false, true].into_iter().filter(|&misere| !misere || text != "lasker") {
            let build = |method| Heap::builder(text).misere(misere).method(method).build().unwrap();
            let (formula, table) = (build(Method::Formula), build(Method::Table));
            let last = if misere && text == "kayles" { 22 } else { 400 };
            for (first, last) in (0..9).map(|shift| (shift * shift / 6, last - shift)) {
                let count = Count::lost([first..=last]).heaps(if misere { 1 } else { 3 });
                assert_eq!(formula.count(&count).unwrap(), table.count(&count).unwrap(), "{text}");
            }
        }
    }
}

#[test]
fn project_euler_at_full_size() {
    let cases = [
        (
            509,
            "divisor",
            Count::won([1..=123_456_787_654_321_u64]).heaps(3).modulo(1_234_567_890),
            151_725_678,
        ),
        (
            649,
            "take:2,3,5,7",
            Count::won([0..=10_000_018]).heaps(200).modulo(1_000_000_000),
            924_668_016,
        ),
        (
            888,
            "n-k for k in {1,2,4,9}; (a, n-a) for a in 1..n-1",
            Count::lost([1..=12_491_249]).heaps(1249).unordered(true).modulo(912_491_249),
            227_429_102,
        ),
    ];
    for (problem, text, count, expected) in cases {
        assert_eq!(game(text).count(&count).unwrap(), expected, "{problem}");
    }
}

#[test]
fn huge_counts_take_little_work() {
    let game = Heap::builder("nim").control(Control::new().max_work(20_000_000)).build().unwrap();
    // Among the sizes below a power of 2, the last heap of a lost sum is fixed by the others.
    let sizes = || Count::lost([0..=(1_u64 << 47) - 1]);
    assert_eq!(game.count(&sizes().heaps(3)).unwrap(), int("2^94"));
    assert_eq!(game.count(&sizes().heaps(int("10^12+1")).modulo(5 << 20)).unwrap(), 1 << 20);
    let few = Count::lost([0..=1]).heaps(int("10^30")).unordered(true);
    assert_eq!(game.count(&few).unwrap(), int("5*10^29+1"));
    assert!(matches!(game.count(&sizes().heaps(int("10^12"))), Err(Error::Limit { .. })));
    for wrong in [sizes().heaps(0), sizes().modulo(0), Count::lost([-1..=3]), Count::lost::<u8>([])]
    {
        assert!(matches!(game.count(&wrong), Err(Error::Invalid { .. })), "{wrong:?}");
    }
}

#[test]
fn scattered_sizes_are_searched() {
    let primes = Count::lost([10_u64.pow(13)..=10_u64.pow(13) + 40]);
    assert_eq!(game("d for d in divisors(n) if 1 < d < n").count(&primes).unwrap(), 1);
}

#[test]
fn winning_moves_are_counted_like_their_list() {
    for (text, misere) in games().into_iter().flat_map(|it| [(it.0, false), (it.0, true)]) {
        let game = Heap::builder(text).misere(misere).build().unwrap();
        let far = if misere && !["kayles", "nim", "take:3..7"].contains(&text) { 6 } else { 400 };
        for heap in (0..8).chain(far..far + 5) {
            for heaps in [vec![heap], vec![heap, 3], vec![5, heap, 5], vec![heap, heap + 1, 7]] {
                let listed = game.solve(heaps.clone()).unwrap().winning_moves().len();
                assert_eq!(game.count_moves(heaps.clone()).unwrap(), listed, "{game:?} {heaps:?}");
            }
        }
    }
}

#[test]
fn huge_heaps_have_their_moves_counted() {
    let count = |text, heap| game(text).count_moves([int(heap)]).unwrap();
    assert_eq!(count("take:10^17..10^18", "10^18"), int("10^17"));
    // Two more periods of Kayles add the same number of splits at any size.
    let step = count("kayles", "1024") - count("kayles", "1000");
    assert_eq!(count("kayles", "1000+24*10^50"), count("kayles", "1000") + step * int("10^50"));
    assert!(matches!(game("divisor").count_moves([int("10^100")]), Err(Error::Limit { .. })));
}
