use super::*;
use crate::Control;

#[test]
fn the_ring_stays_closed_and_a_broken_one_is_noticed() {
    let budget = Control::new().budget();
    let meter = &mut budget.open_meter("testing");
    let mut list = List::new(6, &budget, meter).unwrap();
    for (rank, leaver) in [(0, 0), (4, 5), (1, 2)] {
        assert_eq!(list.take(rank), leaver);
        assert!(list.is_one_ring(meter).unwrap());
    }
    // 1 → 3 → 4 → 1 is left. A short loop, a loop with a tail, and a loose end:
    for (node, link) in [(3, 1), (4, 3), (4, 9)] {
        let sound = std::mem::replace(&mut list.next[node], link);
        assert!(!list.is_one_ring(meter).unwrap());
        list.next[node] = sound;
    }
}
