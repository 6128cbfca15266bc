use crate::base::cpu::Isa;
use crate::output::report::digits::append;

fn check(numbers: &[u64]) {
    let expected: String = numbers.iter().map(|number| format!(",{number}")).collect();
    for isa in Isa::available() {
        let mut bytes = b"kept".to_vec();
        append(isa, &mut bytes, numbers, b',');
        assert!(bytes == format!("kept{expected}").as_bytes(), "{isa:?}");
    }
}

#[test]
fn both_sides_of_every_ten_thousand() {
    check(&(0..10_000).flat_map(|high| [high * 10_000, high * 10_000 + 9999]).collect::<Vec<_>>());
}

#[test]
fn small_numbers() {
    check(&[]);
    check(&(0..110_000).collect::<Vec<_>>());
}

#[test]
fn both_sides_of_every_length() {
    for power in (0..20).map(|exponent| 10_u64.pow(exponent)) {
        check(&[power - 1, power, power + 1].repeat(9));
    }
}

#[test]
fn whole_batches_of_the_longest_number() {
    check(&[u64::MAX; 200]);
}

#[test]
fn mixed_lengths() {
    let mut random = fastrand::Rng::with_seed(41);
    check(&(0..50_000).map(|_| random.u64(..) >> random.u32(..64)).collect::<Vec<_>>());
}
