use crate::heap::octal::code::*;

#[test]
fn codes_are_shown_in_one_form() {
    let forms =
        [("0.77", "0.77"), (".137", "0.137"), (" 4.700 ", "4.7"), ("4.", "4.0"), (".00", "0.0")];
    for (text, shown) in forms {
        assert!(Code::looks_like(text));
        assert_eq!(Code::parse(text).unwrap().to_string(), shown);
    }
    assert_eq!(*Code::parse("4.07").unwrap().digits, [4, 0, 7]);
}

#[test]
fn wrong_codes_say_what_is_allowed() {
    let wrong = [("0.78", "0 to 7"), ("1.7", "0 or 4"), (".", "0.77"), ("77", "0.77")];
    for (text, advice) in wrong.into_iter().chain([("0.7.7", "0 to 7"), ("0.٧", "0 to 7")]) {
        assert!(Code::parse(text).unwrap_err().to_string().contains(advice), "{text}");
    }
    assert!(!["1..3", "77", "take:1.5", "kayles"].into_iter().any(Code::looks_like));
}
