use crate::Error;
use crate::parse::{list, values};

#[test]
fn ranges_include_both_ends() {
    assert_eq!(list("L", "[3, -1..1, 7..7]").unwrap(), [3, -1, 0, 1, 7]);
}

#[test]
fn pasted_values_are_read_as_meant() {
    for text in
        ["4 100 -5", "[4,100,-5]", "(4, 100, −5)", "４，１００，－５", "4;100;-5;", "4,100,-5"]
    {
        assert_eq!(values("V", text).unwrap(), [4, 100, -5], "{text}");
    }
    assert_eq!(values("V", "(1+2)*(3+4)").unwrap(), [21]);
    for text in ["1,000", "1,500", "1,500 7", "1,,2", "[1 2", "1 - 2"] {
        assert!(values("V", text).is_err(), "{text}");
    }
}

#[test]
fn a_label_is_passed_over() {
    for text in ["piles = [3,2,7]", "Input: nums1 = [3, 2, 7];", "石子：【3，2，7】"] {
        assert_eq!(values("V", text).unwrap(), [3, 2, 7], "{text}");
        assert_eq!(list("L", text).unwrap(), [3, 2, 7], "{text}");
    }
    assert!(values("V", "k = 2, piles = [3,2,7]").is_err());
}

#[test]
fn a_space_inside_a_number_is_not_taken_to_separate() {
    for text in ["10^18 +1", "[10^18 +1]", "1 000 000", "7, 25 000", "1\u{a0}500"] {
        assert!(values("V", text).unwrap_err().to_string().contains("one number or two"), "{text}");
    }
    assert_eq!(values("V", "+4 -5 +6, +7 1000 000").unwrap(), [4, -5, 6, 7, 1000, 0]);
    assert_eq!(values("V", "001 002 1, 000").unwrap(), [1, 2, 1, 0]);
}

#[test]
fn nothing_is_dropped_in_silence() {
    for text in ["", "1,,2", "1,", "3..1", "1..2..3", "1...3", "[1,2", "1,000"] {
        assert!(matches!(list("L", text), Err(Error::Invalid { .. })), "{text}");
    }
}

#[test]
fn long_ranges_are_refused_before_they_are_written_out() {
    for text in ["1..1e30", "1..2e7,1", "1e99999..1e99999+1e7"] {
        assert!(matches!(list("L", text), Err(Error::Limit { .. })), "{text}");
    }
}
