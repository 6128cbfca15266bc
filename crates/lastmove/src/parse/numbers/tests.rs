use proptest::prelude::*;

use super::*;
use crate::base::testing::seeded;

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
fn every_form_gives_the_same_values() {
    for text in [
        "4 10 -5",
        "\u{feff}4\r\n10\r\n\r\n-5\r\n\x1a",
        "4\r10\r-5",
        "[4, 10, −5]",
        "nums = [4,10,-5];",
        "{\n  4,\n  10,\n  -5\n}",
        "[\"4\", '10', \"-5\"]",
        "３\r\n４，１０，－５\r\n",
        "3\n4 10 -5\n",
        "3\n[4 10\n-5]\n",
        "+4;10;-5;",
        "4.0\t10.00\t-5",
        "# three values\n4 | 10 | -5",
        "4;;\n;;\n10;;\n-5;;\n",
        "value\n4\n\n10\n-5\n",
        "Week 3\n\nvalue\n\"4\"\n\"10\"\n\"-5\"\n",
        "Our values\n4, 10, -5\n",
        "sep=;\nwho;value\nAl;4\nBo;10\nCy;-5\n",
        "No,value\n1,4\n2,10\n3,-5\n",
        "Al,4\nBo,10\nCy,-5\nTotal,9\n",
        "```text\n4 10 -5\n```\n",
        "```\nvalue\n4\n10\n-5\n```",
    ] {
        assert_eq!(read(text), [4, 10, -5], "{text:?}");
    }
}

#[test]
fn a_count_is_told_from_a_value() {
    assert_eq!(read("1\n7\n"), [7]);
    assert_eq!(read("1 7\n"), [1, 7]);
    assert_eq!(read("2\n7\n"), [2, 7]);
    assert_eq!(read("2\n7,8\n"), [7, 8]);
    assert_eq!(read("2 7 8\n"), [2, 7, 8]);
    assert_eq!(read("value\n2\n7\n8\n"), [2, 7, 8]);
    let settled =
        |counted| read_with(NumberReader::new().counted(counted), &b"2\n7\n8"[..]).unwrap();
    assert_eq!((settled(true), settled(false)), (vec![7, 8], vec![2, 7, 8]));
}

#[test]
fn commas_are_read_as_told() {
    let settled =
        |comma| read_with(NumberReader::new().comma(comma), &b"-1,000 2,500"[..]).unwrap();
    assert_eq!(settled(Comma::Groups), [-1000, 2500]);
    assert_eq!(settled(Comma::Separates), [-1, 0, 2, 500]);
    assert_eq!(read("[1,000]"), [1, 0]);
    assert_eq!(read("4,10,500\n100,200"), [4, 10, 500, 100, 200]);
    assert_eq!(read(&["100"; 1000].join(",")), [100; 1000]);
    let column = NumberReader::new().comma(Comma::Groups).column("Value");
    assert_eq!(read_with(column, &b"value\n1,000\n2,500\n"[..]).unwrap(), [1000, 2500]);
}

#[test]
fn doubts_and_faults_name_their_place() {
    for (text, start, mend) in [
        ("7 1,000", "line 1, column 3: '1,000'", "--comma"),
        ("1\u{202f}500", "line 1, column 1: '1 500'", "--comma"),
        ("5 1 000", "line 1, column 5", "--comma"),
        ("4\n1,5\n2,5", "line 2, column 1: '1,5'", "--comma"),
        ("4\r\n５ 1.5", "line 2, column 3: '1.5'", "not a whole number"),
        ("1.000", "line 1, column 1", "thousands"),
        ("1'000 2", "line 1, column 1", "plain whole number"),
        ("1e3", "line 1, column 1", "plain whole number"),
        ("4 5 1-2", "line 1, column 5", "plain whole number"),
        ("x 4 5 6\n7 8", "line 1, column 1", "plain whole number"),
        ("3\n3\n1\n5\n", "line 1, column 1", "--counted"),
        ("8\n4 10 5\n", "line 1, column 1: the count says 8, but 3 numbers follow", "--counted"),
        ("1\n3\n1 2 3\n", "line 3, column 3", "many tests"),
        ("1,,2", "line 1, column 3", "missing"),
        ("[1, 2", "line 1, column 1", "never closed"),
        ("4\n7\n(5)\n", "line 3, column 1", "bracket"),
        ("[1, 2] 3", "line 1, column 8", "closing bracket"),
        ("9223372036854775808", "line 1, column 1", "64-bit"),
        ("value\n4\n#N/A\n", "line 3, column 1", "plain whole number"),
        ("value\nNaN\n4\n", "line 2, column 1", "plain whole number"),
        ("NaN\n4\n", "line 1, column 1", "plain whole number"),
        ("value\nabout 3\n4\n", "line 2, column 1", "plain whole number"),
        ("value\n7E+00\n4\n", "line 2, column 1", "plain whole number"),
        ("who,value\nAl,\nBo,4\n", "line 2, column 2", "missing"),
        ("value\n1,5\n2,5\n", "line 2, column 1", "not one whole number"),
        ("who,value\nAl,4\nBo,\n", "line 3, column 2", "missing"),
        ("1\t5\n2\t7\n3\t9\n", "--column", "several columns"),
        ("Al,\nBo,4\n", "line 1, column 2", "missing"),
        ("a,b\n5,4\n7,1\n", "--column", "1 'a', 2 'b'"),
        (" \n", "input", "no numbers"),
    ] {
        let message = read_with(NumberReader::new(), text.as_bytes()).expect_err(text).to_string();
        assert!(message.starts_with(start) && message.contains(mend), "{text:?}: {message}");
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
    #![proptest_config(seeded(5000))]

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
