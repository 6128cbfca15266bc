use crate::output::report::digits::append;

fn check(numbers: &[u64]) {
    let mut bytes = b"kept".to_vec();
    append(&mut bytes, numbers, b',');
    let expected: String = numbers.iter().map(|number| format!(",{number}")).collect();
    assert_eq!(String::from_utf8(bytes).unwrap(), format!("kept{expected}"));
}

#[test]
fn small_numbers() {
    check(&[]);
    check(&(0..110_000).collect::<Vec<_>>());
}

#[test]
fn both_sides_of_every_length() {
    for power in (0..20).map(|exponent| 10_u64.pow(exponent)) {
        check(&[power - 1, power, power + 1]);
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
