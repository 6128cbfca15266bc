//! Names and numbers, as spreadsheets and editors save them.

use crate::run::{refusal, run, stdout};

const CLASS: &str = "Picnic 2026;;\r\n;;\r\nNr;Name;Team\r\n1;Zoé;A\r\n2;Lee;A\r\n3;Lee;B\r\n4;=1+1;B\r\n5;\x1b[2J;B\r\n";

#[test]
fn every_encoding_gives_the_same_people() {
    let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let marked = format!("\u{feff}{CLASS}");
    for bytes in [
        marked.clone().into_bytes(),
        wide(&marked, u16::to_be_bytes),
        wide(CLASS, u16::to_le_bytes),
        encoding_rs::WINDOWS_1252.encode(CLASS).0.into_owned(),
    ] {
        let order = stdout("josephus --names - --step 3 --order --format plain", bytes);
        assert_eq!(order, "Lee\nZoé\n\\u{1b}[2J\nLee\n=1+1\n");
    }
    let chinese = encoding_rs::GBK.encode("编号,姓名\n1,周杰\n2,吴敏\n").0;
    let outcome = run("josephus --names - --step 3 --format plain", &chinese);
    assert_eq!(outcome.stdout, "吴敏\n");
    assert!(outcome.stderr.contains("GBK") && outcome.stderr.contains("--encoding"));
}

#[test]
fn names_stay_text_and_the_reading_is_stated() {
    let text = stdout("josephus --names - --step 3 --order", CLASS);
    assert!(
        text.contains("Read 5 people from column 2, 'Name'.") && !text.contains('\x1b'),
        "{text}"
    );
    assert!(stdout("josephus --names - --step 3 --format csv", CLASS).contains(",'=1+1"));
    let shared = run("josephus --names - --step 3 --when-name Lee", CLASS);
    assert_eq!(shared.code, Some(2), "{shared:?}");
}

#[test]
fn workbooks_are_read_by_sheet_and_column() {
    let book = include_bytes!("../samples/class.xlsx");
    assert_eq!(
        stdout("josephus --names - --step 1 --order --format plain", book),
        "Ada\nLee, \"Kim\"\n周杰\n"
    );
    assert_eq!(stdout("row --column Mark --totals --format plain", book), "7 10\n");
    assert_eq!(stdout("row --sheet coins --totals --format plain", book), "11 5\n");
    assert_eq!(run("row", &book[..300]).code, Some(2));
}

#[test]
fn faults_name_the_file_the_place_and_the_flag() {
    let outcome = run("ring", "3\n3\n1\n5\n");
    assert_eq!(outcome.code, Some(2));
    assert!(
        outcome.stderr.starts_with("error: standard input: line 1, column 1:")
            && outcome.stderr.contains("--counted")
    );
    assert_eq!(stdout("ring --counted no --format plain", "3\n3\n1\n5\n"), "0\n");
    assert_eq!(stdout("row --comma groups --format plain", "1,000 2"), "1000\n");
    assert_eq!(stdout("heap nim --file - --format plain", "2\n1 100000000000000000000"), "true\n");
    assert!(refusal("ring --file no-such-file", 1).contains("no-such-file"));
    refusal("ring 1 2 --file no-such-file", 2);
}

#[test]
fn negative_values_may_be_arithmetic_or_ranges() {
    assert_eq!(stdout("row -2^63 -1..0 --totals --format plain", ""), "-9223372036854775808 -1\n");
    assert_eq!(stdout("batch", "row -3,-2 -1e1"), "-13\n");
}
