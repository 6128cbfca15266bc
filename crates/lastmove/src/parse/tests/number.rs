use proptest::prelude::*;

use crate::Error;
use crate::base::testing::seeded;
use crate::parse::number;

#[test]
fn arithmetic_binds_as_in_python() {
    for (text, value) in [
        ("1_000_000", 1_000_000_i128),
        ("1e18", 10_i128.pow(18)),
        ("2.50E+3", 2500),
        ("100e-2", 1),
        ("0e999999999999", 0),
        ("2^64+1", (1 << 64) + 1),
        ("2**3**2", 512),
        ("-2^2", -4),
        ("(-2)^3", -8),
        ("(-1)^(10^30+1)", -1),
        ("(-1)^10^30", 1),
        ("0^0", 1),
        (" 10 - 2 - 3*2 ", 2),
        ("−5", -5),
    ] {
        assert_eq!(number("N", text).unwrap(), value, "{text}");
    }
}

#[test]
fn what_is_not_a_whole_number_names_its_argument() {
    for text in
        ["", "ten", "1.5", "1.000", "1e-1", "2^-1", "1,000", "1 2", "(1", "_1", "1__0", "1e"]
    {
        let error = number("STEP", text).unwrap_err();
        assert!(matches!(&error, Error::Invalid { argument, .. } if argument == "STEP"), "{text}");
    }
}

#[test]
fn huge_numbers_are_refused_without_being_worked_out() {
    for text in ["9^9^9", "1e1000001", "2^3321930", "(-2)^1e30", &"(".repeat(100_000)] {
        assert!(matches!(number("N", text), Err(Error::Limit { .. })), "{text:.20}");
    }
    assert!(number("N", "10^999999").is_ok());
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn what_is_read_prints_as_the_same_number(text in "[-+*^()._e0-3 −é]{0,8}") {
        if let Ok(value) = number("N", &text) {
            prop_assert_eq!(number("N", &value.to_string()).unwrap(), value);
        }
    }
}
