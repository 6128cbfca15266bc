use super::*;

#[test]
fn a_shortened_number_says_when_it_is_not_exact() {
    let numbers = [0_i64, -12, 9999, 123_456, 1_000_000, 1_200_000, -1_234_567];
    let expected = ["0", "−12", "9999", "123,456", "1e6", "1.2e6", "≈−1.23e6"];
    assert_eq!(numbers.map(|number| short(number, 6)), expected);
    assert_eq!([3, 0, 1_234_567].map(|number| signed(number, 6)), ["+3", "0", "≈+1.23e6"]);
}

#[test]
fn fitted_text_stays_in_its_room() {
    assert_eq!(fitted("Kim", 10.0, 50.0), "Kim");
    assert_eq!(fitted("欧阳修欧阳修欧阳修", 10.0, 52.0), "欧阳修欧…");
    assert!(fitted(&"\u{301}".repeat(10_000), 10.0, 50.0).len() < 1000);
}
