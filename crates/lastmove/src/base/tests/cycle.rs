use crate::base::cycle::*;

#[test]
fn every_small_tail_and_loop_is_measured() {
    for start in 0..20 {
        for length in 1..20 {
            let next = |x| Some(if x + 1 == start + length { start } else { x + 1 });
            assert_eq!(find(0, next), Some(Cycle { start, length }));
        }
        assert_eq!(find(start, |x| x.checked_sub(1)), None);
    }
}

#[test]
fn an_error_ends_the_search() {
    assert_eq!(try_find(0, |x| if x < 9 { Ok(Some(x + 1)) } else { Err(x) }), Err(9));
}
