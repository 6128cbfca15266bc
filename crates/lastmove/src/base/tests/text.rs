use crate::base::text::*;

#[test]
fn thousands_are_grouped() {
    assert_eq!(
        [0, 999, 1000, -100, -123456].map(grouped),
        ["0", "999", "1,000", "-100", "-123,456"]
    );
}

#[test]
fn long_numbers_keep_their_ends() {
    assert_eq!(brief("7".repeat(40)), "7".repeat(40));
    assert_eq!(brief(format!("1{}2", "0".repeat(39))), "1000000000…0000000002 (41 digits)");
}

#[test]
fn text_cannot_steer_a_terminal() {
    assert_eq!(printable("a\x1b[2J\n\u{202e}刘"), "a\\u{1b}[2J\\n\\u{202e}刘");
}

#[test]
fn only_near_names_are_suggested() {
    assert_eq!(closest("divisor", ["squares", "divisors"]), Some("divisors"));
    assert_eq!(closest("cubes", ["squares", "divisors"]), None);
}
