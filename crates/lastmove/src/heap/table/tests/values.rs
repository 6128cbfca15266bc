use crate::heap::table::values::*;

#[test]
fn the_table_widens_only_when_it_must() {
    let items = [0, 255, 256, 65_535, 65_536, u32::MAX];
    for (len, bytes) in (1..).zip([1, 1, 2, 2, 4, 4]) {
        let values: Values = items[..len].iter().copied().collect();
        assert_eq!(values.iter().collect::<Vec<_>>(), items[..len]);
        assert_eq!(with_values!(&values, items => size_of_val(&items[0])), bytes);
    }
    assert_eq!(Values::from_iter([7, 70_000]).get(1), 70_000);
}

#[test]
fn a_refused_widening_changes_nothing() {
    let mut values: Values = (0..100).collect();
    assert!(values.push(256, &crate::Control::new().max_memory(150).budget()).is_err());
    assert_eq!(values, (0..100).collect());
}
