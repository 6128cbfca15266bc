use std::collections::BTreeSet;

use super::*;
use crate::heap::rule::Endless;

const SQUARES: Amounts = Amounts::Endless(Endless::Squares);

fn finite(amounts: impl IntoIterator<Item = u64>) -> Amounts {
    Amounts::Finite(BTreeSet::from_iter(amounts).into_iter().collect())
}

fn literal(amounts: &Amounts, len: usize) -> Values {
    let amounts = amounts.up_to(len as u64, &Control::new().budget()).unwrap();
    let mut values = Vec::new();
    for heap in 0..len {
        let mut reached = vec![false; amounts.len() + 1];
        for &amount in amounts.iter().take_while(|&&amount| amount as usize <= heap) {
            reached[values[heap - amount as usize] as usize] = true;
        }
        values.push(reached.iter().take_while(|&&reached| reached).count() as u32);
    }
    values.into_iter().collect()
}

/// Grows a table through `lens` with each instruction set, and says whether it ended in the sieve.
fn check(amounts: &Amounts, lens: &[usize]) -> bool {
    let (expected, control) = (literal(amounts, *lens.last().unwrap()), Control::new());
    let runs = Isa::available().into_iter().map(|isa| {
        let mut table = Table { isa, ..Table::new(amounts.clone()) };
        let mut meter = control.budget().open_meter("testing");
        lens.iter()
            .for_each(|&len| table.extend(len as u64, &control.budget(), &mut meter).unwrap());
        assert!(table.values == expected, "{amounts:?}");
        (meter.done(), table.sieve.len == expected.len())
    });
    let runs: Vec<_> = runs.collect();
    assert!(runs.iter().all(|run| *run == runs[0]));
    runs[0].1
}

#[test]
fn every_small_set_matches_a_plain_mex() {
    for set in 0..256 {
        check(&finite((1..=8).filter(|amount| set >> (amount - 1) & 1 == 1)), &[0, 1, 7, 60]);
    }
    check(&finite([2, u64::MAX]), &[9]);
}

#[test]
fn the_sieve_matches_a_plain_mex_on_random_sets() {
    let mut random = fastrand::Rng::with_seed(41);
    for _ in 0..40 {
        let edges = [1, 1023, 1024, 1025, 2048].into_iter().filter(|_| random.bool());
        let mut amounts: Vec<_> = edges.collect();
        amounts.extend((0..random.usize(60..150)).map(|_| random.u64(1..6000)));
        let mut lens: Vec<_> = (0..4).map(|_| random.usize(..7000)).chain([7000, 9000]).collect();
        lens.sort_unstable();
        assert!(check(&finite(amounts), &lens));
    }
}

#[test]
fn values_too_large_for_the_sieve_are_still_right() {
    // No amount is near, so the sieve starts; then the values climb past its last pass.
    let amounts = finite((1..=800).map(|step| 1024 * step));
    let (mut table, control) = (Table::new(amounts), Control::new());
    table
        .extend(801 << 10, &control.budget(), &mut control.budget().open_meter("testing"))
        .unwrap();
    assert!(table.values.iter().eq((0..801 << 10).map(|heap| heap >> 10)));
}

/// OEIS A030193.
#[test]
fn subtract_a_square_has_its_published_losing_heaps() {
    assert!(check(&SQUARES, &[5000, 5001, 30_000]));
    let values = literal(&SQUARES, 70);
    let losing: Vec<_> = (0..70).filter(|&heap| values.get(heap) == 0).collect();
    assert_eq!(losing, [0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39, 44, 52, 57, 62, 65, 67]);
}

#[test]
fn a_table_goes_on_rightly_after_a_refusal() {
    let (expected, free) = (literal(&SQUARES, 20_000), Control::new());
    let mut whole = free.budget().open_meter("testing");
    Table::new(SQUARES).extend(20_000, &free.budget(), &mut whole).unwrap();
    for limit in (1..12).map(|twelfths| whole.done() * twelfths / 12) {
        let (mut table, tight) = (Table::new(SQUARES), free.clone().max_work(limit));
        assert!(
            table
                .extend(20_000, &tight.budget(), &mut tight.budget().open_meter("testing"))
                .is_err()
        );
        table.extend(20_000, &free.budget(), &mut free.budget().open_meter("testing")).unwrap();
        assert!(table.values == expected);
    }
}
