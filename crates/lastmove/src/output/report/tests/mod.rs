mod digits;

use super::*;
use crate::Error;

fn streamed(numbers: impl IntoIterator<Item = u64, IntoIter: Send + 'static>) -> Value {
    let mut numbers = numbers.into_iter();
    Value::numbers(move |chunk| {
        Ok(chunk.iter_mut().zip(&mut numbers).map(|(slot, number)| *slot = number).count())
    })
}

fn written(format: Format, value: impl Into<Value>) -> String {
    let report = Report::new(format).line("Seats:").column("turn", Value::counting(1));
    report.answer("seats", value).into_string().unwrap()
}

#[test]
fn a_list_in_every_format() {
    let all: Vec<_> = Format::ALL.iter().map(|&format| written(format, streamed([3, 1]))).collect();
    assert_eq!(
        all,
        ["Seats:\n3 1\n", "3 1\n", "{\"seats\":[3,1]}\n", "turn,seats\n1,3\n2,1\n", "1 3\n2 1\n"]
    );
}

#[test]
fn the_fast_list_equals_the_plain_one_across_chunks() {
    for &format in Format::ALL {
        for len in [0, 1, 64, 65, 256, 257, 40_000] {
            let numbers = (0..len).map(|index: u64| index.pow(4));
            let (fast, plain) = (streamed(numbers.clone()), Value::list(numbers));
            assert!(written(format, fast) == written(format, plain), "{format} {len}");
        }
    }
}

#[test]
fn json_quotes_integers_that_a_double_would_round() {
    let edge = (1_i64 << 53) - 1;
    assert_eq!(
        written(Format::Json, vec![edge, edge + 1, -edge, -edge - 1]),
        "{\"seats\":[9007199254740991,\"9007199254740992\",-9007199254740991,\"-9007199254740992\"]}\n"
    );
}

#[test]
fn users_text_stays_text() {
    let names = || vec!["=1+1", "\"Al\"; \\", "\x1b[2J\n", "-3"];
    assert_eq!(written(Format::Text, names()), "Seats:\n=1+1, \"Al\"; \\, \\u{1b}[2J\\n, -3\n");
    assert_eq!(written(Format::Plain, names()), "=1+1\n\"Al\"; \\\n\\u{1b}[2J\\n\n-3\n");
    assert_eq!(
        written(Format::Csv, names()),
        "turn,seats\n1,'=1+1\n2,\"\"\"Al\"\"; \\\"\n3,\"\\u{1b}[2J\n\"\n4,-3\n"
    );
    let read: serde_json::Value = serde_json::from_str(&written(Format::Json, names())).unwrap();
    assert_eq!(read["seats"], serde_json::json!(names()));
}

#[test]
fn single_values_make_one_row_and_share_a_line() {
    let totals = |format| Report::new(format).answer("first", 4).answer("second", None::<u64>);
    assert_eq!(totals(Format::Csv).into_string().unwrap(), "first,second\n4,\n");
    assert_eq!(totals(Format::Plain).into_string().unwrap(), "4 none\n");
    assert!(totals(Format::Bfile).into_string().is_err());
    let terms = Report::new(Format::Bfile).answer("first", 4).answer("wins", true).offset(0);
    assert_eq!(terms.into_string().unwrap(), "0 4\n1 1\n");
}

#[test]
fn a_list_that_fails_fails_the_report() {
    for &format in Format::ALL {
        let report =
            Report::new(format).answer("seats", Value::numbers(|_| Err(Error::Interrupted)));
        assert!(matches!(report.into_string(), Err(Error::Interrupted)), "{format}");
    }
}
