use std::io::Read;

use proptest::prelude::*;

use crate::base::testing::seeded;
use crate::parse::{Comma, NumberReader};
use crate::{Control, Error, Result};

fn read_with(reader: NumberReader, source: impl Read) -> Result<Vec<i64>> {
    let mut values = Vec::new();
    let each = |value| {
        values.push(value);
        Ok(())
    };
    reader.read(source, each).map(|_| values)
}

fn read(text: &str) -> Vec<i64> {
    read_with(NumberReader::new(), text.as_bytes())
        .unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

#[test]
fn each_example_is_read_or_refused_as_stated() {
    super::check_examples(include_str!("numbers.txt"), |text| {
        Ok(read_with(NumberReader::new(), text.as_bytes())?.iter().map(i64::to_string).collect())
    });
}

#[test]
fn options_settle_what_is_ambiguous() {
    let read = |reader, text: &str| read_with(reader, text.as_bytes()).unwrap();
    let new = NumberReader::new;
    assert_eq!(read(new().counted(true), "2\n7\n8"), [7, 8]);
    assert_eq!(read(new().counted(false), "2\n7\n8"), [2, 7, 8]);
    assert_eq!(read(new().comma(Comma::Groups), "-1,000 2,500"), [-1000, 2500]);
    assert_eq!(read(new().comma(Comma::Separates), "-1,000 2,500"), [-1, 0, 2, 500]);
    assert!(read_with(new().comma(Comma::Groups), "1,00 5".as_bytes()).is_err());
    let grouped = new().comma(Comma::Groups).column("Value");
    assert_eq!(read(grouped, "value\n1,000\n2,500\n"), [1000, 2500]);
    assert_eq!(read(new().column("2"), "1 4\n2 10\n3 5\n"), [4, 10, 5]);
    assert_eq!(read(new().counted(false), "1 4\n2 10\n3 5\n"), [1, 4, 2, 10, 3, 5]);
}

#[test]
fn a_long_run_of_groups_is_a_list() {
    assert_eq!(read(&["100"; 1000].join(",")), [100; 1000]);
}

#[test]
fn endless_input_stops_at_a_limit() {
    let budget = || Control::new().max_work(100_000).max_memory(100_000).budget();
    for byte in [b'\n', b'y'] {
        let read = NumberReader::new().read_placed(std::io::repeat(byte), &budget(), |_, _| Ok(()));
        assert!(matches!(read, Err(Error::Limit { .. })), "{byte}");
    }
}

#[test]
fn values_survive_every_buffer_boundary() {
    let mut random = fastrand::Rng::with_seed(7);
    let values: Vec<i64> = (0..40_000).map(|_| random.i64(..) >> random.u32(..64)).collect();
    for separator in [" ", "\r\n", ", ", "　"] {
        assert_eq!(read(&crate::base::text::joined(&values, separator)), values);
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_digit_is_lost_without_a_note(text in r#"([1-9]{1,3}|[-,;.()\[\]"' \n\r\ta=é−\u{a0}]){0,12}"#) {
        let mut digits = String::new();
        let each = |value: i64| {
            digits += &value.unsigned_abs().to_string();
            Ok(())
        };
        let outcome = NumberReader::new().counted(false).read(text.as_bytes(), each);
        if outcome.is_ok_and(|notes| notes.is_empty()) && !text.contains(char::is_alphabetic) {
            prop_assert_eq!(digits, text.replace(|c: char| !c.is_ascii_digit(), ""));
        }
    }

    #[test]
    fn any_bytes_give_values_or_a_typed_error(bytes: Vec<u8>) {
        let outcome = read_with(NumberReader::new(), bytes.as_slice());
        let is_typed = matches!(outcome, Err(Error::Input { .. } | Error::Invalid { .. }));
        prop_assert!(is_typed || !outcome.unwrap().is_empty());
    }
}
