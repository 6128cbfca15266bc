use crate::base::cpu::Isa;
use crate::heap::octal::sift::*;
use crate::heap::table::values::Lane;

fn marks_what_a_loop_marks<T: Lane>(bound: usize) {
    let mut random = fastrand::Rng::with_seed(41);
    for sum in [2, 130, 511, 514, 579, 1001, 3000, 15_001] {
        // Large values are seldom, so that new ones turn up to the end.
        let mut value = |_| random.usize(..bound) >> random.u32(..40).min(5);
        let items: Vec<_> = (0..sum).map(&mut value).map(|it| T::narrow(it as u32)).collect();
        let parts = random.usize(1..3)..sum / 2 + 1;
        let mut expected = vec![false; bound.max(SHORTEST_ROW)];
        for part in parts.clone() {
            expected[(items[part] ^ items[sum - part]).widen() as usize] = true;
        }
        for isa in Isa::available() {
            let mut row = vec![false; expected.len()];
            mark(&mut row, &items, sum, parts.clone(), isa);
            assert!(row == expected, "{isa:?}, sum {sum}, bound {bound}");
        }
    }
}

#[test]
fn every_kernel_is_right_at_every_width_and_bound() {
    marks_what_a_loop_marks::<u8>(256);
    [1024, 2048, 4096, 8192].into_iter().for_each(marks_what_a_loop_marks::<u16>);
    marks_what_a_loop_marks::<u32>(2048);
}
