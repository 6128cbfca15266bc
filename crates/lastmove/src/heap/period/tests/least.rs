use crate::heap::period::least::*;
use crate::{Control, Int};

fn literal(items: &[u32], window: usize) -> Option<Period> {
    let len = items.len();
    let period = (1..=len - window)
        .find(|period| items[len - window..] == items[len - window - period..len - period])?;
    let preperiod = (0..).find(|&start| items[start..len - period] == items[start + period..])?;
    Some(Period { preperiod, period })
}

/// Checks one table, and gives the work that it took.
fn check(items: &[u32], window: usize) -> u64 {
    let mut meter = Control::new().budget().open_meter("fitting");
    let found = fit(items.len(), window, |index| items[index], &mut meter).unwrap();
    assert_eq!(found, literal(items, window), "{items:?}, window {window}");
    meter.done()
}

#[test]
fn every_short_table_gets_its_least_period() {
    for (letters, longest) in [(2_u32, 13), (3, 8)] {
        for len in 1..=longest {
            for word in 0..letters.pow(len) {
                let items: Vec<_> = (0..len).map(|at| word / letters.pow(at) % letters).collect();
                for window in 1..=items.len() {
                    check(&items, window);
                }
            }
        }
    }
}

#[test]
fn periods_with_flaws_are_found() {
    let mut random = fastrand::Rng::with_seed(41);
    for _ in 0..3000 {
        let block: Vec<_> = (0..random.usize(1..30)).map(|_| random.u32(0..3)).collect();
        let mut items: Vec<_> = block.into_iter().cycle().take(random.usize(1..200)).collect();
        let len = items.len();
        (0..random.usize(0..3)).for_each(|_| items[random.usize(0..len)] = 1);
        check(&items, random.usize(1..=len));
    }
}

#[test]
fn near_misses_take_linear_work() {
    let len = 4096_usize;
    let lone_one = |place| (0..len).map(|index| u32::from(index == place)).collect::<Vec<_>>();
    let thue_morse = (0..len).map(|index| index.count_ones() % 2).collect();
    for items in [lone_one(len / 2), lone_one(len - 1), lone_one(3 * len / 4), thue_morse] {
        assert!(check(&items, len / 2) < 12 * len as u64);
    }
}

#[test]
fn heaps_fold_into_the_first_round() {
    let period = Period { preperiod: 5, period: 3 };
    let folded = [0, 4, 5, 7, 8, 12, u64::MAX].map(|heap| period.reduce(&Int::from(heap)));
    assert_eq!(folded, [0, 4, 5, 7, 5, 6, 6]);
}
