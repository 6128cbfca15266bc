use crate::base::cpu::Isa;
use crate::heap::octal::moves::*;
use crate::heap::table::values::Lane;

fn a_lone_split_is_found_exactly_within_the_range<T: Lane>() {
    for (isa, sum) in Isa::available().into_iter().flat_map(|isa| [(isa, 400), (isa, 401)]) {
        for lone in 1..sum {
            let mut items = vec![T::default(); sum];
            items[lone] = T::narrow(T::LARGEST);
            for parts in [1..1, 1..64, 1..65, 2..67, 9..137, 1..200] {
                let expected = parts.contains(&lone.min(sum - lone));
                assert_eq!(has_split(isa, &items, sum, parts, items[lone], &mut 0), expected);
            }
        }
    }
}

#[test]
fn the_search_is_right_at_every_width() {
    a_lone_split_is_found_exactly_within_the_range::<u8>();
    a_lone_split_is_found_exactly_within_the_range::<u16>();
    a_lone_split_is_found_exactly_within_the_range::<u32>();
}
