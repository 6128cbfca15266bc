use dashu_int::IBig;

use crate::base::int::*;

#[test]
fn bytes_are_twos_complement_on_both_sides_of_each_width() {
    for bits in 0..200 {
        let power = Int(IBig::ONE << bits);
        for value in [&power - 1, power.clone(), -power.clone(), -power - 1] {
            assert_eq!(Int::from_le_bytes(&value.to_le_bytes()), value);
        }
    }
    assert_eq!(Int::from_le_bytes(&[0xff]), -1);
    assert_eq!(Int::from_le_bytes(&[0xff, 0]), 255);
}

#[test]
fn the_remainder_is_never_negative() {
    assert_eq!(Int::from(-7).div_rem_euclid(&2.into()), Some(((-4).into(), 1.into())));
    assert_eq!(Int::from(7).div_rem_euclid(&0.into()), None);
}
