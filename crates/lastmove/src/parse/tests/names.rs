use proptest::prelude::*;

use crate::base::testing::seeded;
use crate::parse::NameReader;
use crate::parse::table::RowUse;
use crate::{Control, Error};

fn on_lines(lines: &str) -> NameReader {
    let mut reader = NameReader::new();
    reader.0.set_lines(lines).unwrap();
    reader
}

#[test]
fn each_example_is_read_or_refused_as_stated() {
    let read = |text: &str| Ok(NameReader::new().read(text)?.into_names());
    super::check_examples(include_str!("names.txt"), read);
}

#[test]
fn what_is_read_and_skipped_is_said() {
    let list = NameReader::new().read("Class 7b;\n\nNo;Name\n1;Ada\n2;Bo\nTotal;2\n").unwrap();
    assert_eq!(list.notes(), ["skipped line 1: 'Class 7b'", "skipped line 6: 'Total 2'"]);
    assert_eq!(
        list.remarks()[..2],
        [
            "read 2 people from column 2, 'Name': first 'Ada', last 'Bo'",
            "skipped line 3, the header: 'No Name'"
        ]
    );
}

#[test]
fn chosen_lines_are_read_whatever_they_hold() {
    let text = "Name,Score\nAda,9\nTotal,9\n\nSubject,Teacher name\nArt,Lee\nLatin,Ng\n";
    let read = |lines| on_lines(lines).read(text).unwrap().into_names();
    assert_eq!(read("2"), ["Ada"]);
    assert_eq!(read("1..3"), ["Name", "Ada", "Total"]);
    assert_eq!(read("6.."), ["Lee", "Ng"]);
    for lines in ["0..2", "3,2", "2..3,3", "x"] {
        assert!(NameReader::new().0.set_lines(lines).is_err(), "{lines}");
    }
}

#[test]
fn a_preview_marks_the_rows_of_a_refused_table() {
    let text = "Class 7b\nNo,Name\n1,Ada\n2,#REF!\n\n3,Cy\n4,Di\n";
    let preview = NameReader::new().preview(text, 5, &Control::new().budget()).unwrap();
    let uses: Vec<_> = preview.rows.iter().map(|row| (row.line, row.used)).collect();
    use RowUse::*;
    assert_eq!(uses, [(1, Skipped), (2, Header), (3, Read), (4, Doubtful), (6, Read)]);
    assert_eq!((preview.more_rows, preview.columns, preview.lines), (1, vec![1], vec![3..=7]));
    assert!(preview.names.unwrap_err().to_string().contains("--lines 3,6..7 leaves it out"));
}

#[test]
fn names_count_against_the_budget() {
    let (text, reader) = ("Ada\n".repeat(2000), NameReader::new());
    let read = |bytes| reader.preview(&text, 0, &Control::new().max_memory(bytes).budget())?.names;
    assert!(matches!(read(100_000), Err(Error::Limit { .. })));
    assert_eq!(read(1_000_000).unwrap().names().len(), 2000);
}

#[test]
fn options_settle_the_layout() {
    let text = "a,b\nAda,x\nBo,y\n";
    let read = |reader: NameReader| reader.read(text).unwrap().into_names();
    assert_eq!(read(NameReader::new().column("B")), ["x", "y"]);
    assert_eq!(read(NameReader::new().column("1").header(true)), ["Ada", "Bo"]);
    assert_eq!(read(NameReader::new().column("1").header(false)), ["a", "Ada", "Bo"]);
    assert!(NameReader::new().column("3").read(text).is_err());
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_text_gives_people_or_an_error(
        text in "(Name|Total|sep=|Al|é|张|[017]|Class 7|---|[-,;:|\t\"\n\n\r ，\\[\\]]){0,16}",
        column in proptest::option::of("[12]|Al"),
        header: Option<bool>,
    ) {
        let reader = column.into_iter().fold(NameReader::new(), NameReader::column);
        if let Ok(list) = header.into_iter().fold(reader, NameReader::header).read(&text) {
            prop_assert!(!list.names().is_empty() && list.names().iter().all(|name| !name.is_empty()));
        }
    }
}
