use crate::heap::table::bitmap::*;

#[test]
fn every_distance_reaches_exactly_its_heaps() {
    let mut random = fastrand::Rng::with_seed(41);
    let members: Vec<_> = (0..2 * TILE).map(|heap| heap == 0 || random.u8(..5) == 0).collect();
    let mut bitmap = vec![0; PADDING + 2 * TILE / 8];
    (0..2 * TILE).filter(|&it| members[it]).for_each(|it| insert(&mut bitmap, 8 * PADDING + it));
    for distance in 0..3 * TILE {
        let distances = [distance, random.usize(..3 * TILE), random.usize(..TILE)];
        let (mut shifts, mut tile) = (Shifts::default(), Tile([u64::MAX; WORDS]));
        distances.into_iter().for_each(|distance| shifts.push(distance));
        shifts.remove_from(&mut tile, &bitmap, PADDING + TILE / 8);
        let reached = |heap| distances.iter().any(|&it| it <= heap && members[heap - it]);
        let expected = (0..TILE).filter(|place| !reached(TILE + place));
        assert!(std::iter::from_fn(|| tile.pop_first()).eq(expected), "{distances:?}");
    }
}
