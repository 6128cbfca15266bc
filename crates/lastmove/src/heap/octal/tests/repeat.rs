use crate::Control;
use crate::heap::octal::repeat::*;
use crate::heap::period::least::fit;

#[test]
fn nearly_periodic_tables_get_the_period_that_the_string_search_finds() {
    let (mut random, mut found) = (fastrand::Rng::with_seed(41), 0);
    let meter = &mut Control::new().budget().open_meter("testing");
    for round in 0..1500 {
        let (len, longest) = (random.usize(..700), [3, 40, 400][round % 3]);
        let block: Vec<_> = (0..random.usize(1..longest)).map(|_| random.u8(..9) / 8).collect();
        let mut items: Vec<_> = block.into_iter().cycle().take(len).collect();
        for _ in 0..random.usize(..3) {
            let near_half = (len / 2 + 4).saturating_sub(random.usize(..12));
            let heap = if random.bool() { near_half } else { random.usize(..=len) };
            items.get_mut(heap).into_iter().for_each(|item| *item ^= 1);
        }
        let expected = fit(len, len.div_ceil(2), |heap| items[heap], meter).unwrap();
        assert_eq!(of_second_half(&items, meter).unwrap(), expected, "{items:?}");
        found += usize::from(expected.is_some());
    }
    assert!((300..1200).contains(&found), "{found}");
}
