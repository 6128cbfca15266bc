//! Names and numbers, as spreadsheets and editors save them.

use std::io::{Cursor, Write};

use crate::run::{plain, refusal, run, stdout};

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
        wide(&marked, u16::to_le_bytes),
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
fn old_encodings_are_guessed_or_named() {
    let order = "josephus --names - --step 1 --order --format plain";
    for (encoding, list) in [
        (encoding_rs::WINDOWS_1250, "Jiří\nTomáš\nŠárka\n"),
        (encoding_rs::WINDOWS_1254, "Ayşe\nÇağla\nGökhan\nIşık\nOğuz\nBarış\n"),
        (encoding_rs::KOI8_R, "Иван\nМария\nОльга\n"),
    ] {
        assert_eq!(stdout(order, encoding.encode(list).0), list);
    }
    let unmarked = b"A\0l\0\n\0B\0o\0";
    assert!(run(order, unmarked).stderr.contains("--encoding utf-16le"));
    assert_eq!(stdout(&format!("{order} --encoding utf-16le"), unmarked), "Al\nBo\n");
    assert_eq!(run(&format!("{order} --encoding utf-8"), b"Zo\xeb\nAl").code, Some(2));
}

#[test]
fn names_stay_text_and_the_reading_is_stated() {
    for format in ["text", "plain", "json", "csv"] {
        let outcome = run(&format!("josephus --names - --step 3 --order --format {format}"), CLASS);
        let stated = ["read 5 people from column 2, 'Name': first 'Zoé', last", "skipped line 1"];
        assert!(stated.iter().all(|part| outcome.stderr.contains(part)), "{outcome:?}");
        assert!(!(outcome.stdout + &outcome.stderr).contains('\x1b'), "{format}");
    }
    assert_eq!(
        stdout("josephus --names - --step 3 --when-name Zoe\u{301} --format plain", CLASS),
        "2\n"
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

/// A workbook with a hidden sheet of other numbers, and then a sheet with this XML inside.
fn workbook(sheet: &str) -> Vec<u8> {
    let link = |id, target| {
        format!(
            r#"<Relationship Id="{id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{target}"/>"#
        )
    };
    let to_sheet = |id| link(id, format!(r#"worksheet" Target="worksheets/{id}.xml"#));
    let to_book = link("w", r#"officeDocument" Target="xl/workbook.xml"#.into());
    let sheets = r#"<sheet name="Old" state="hidden" r:id="a"/><sheet name="New" r:id="b"/>"#;
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (part, root, xml) in [
        ("_rels/.rels", "Relationships", to_book),
        ("xl/_rels/workbook.xml.rels", "Relationships", to_sheet("a") + &to_sheet("b")),
        ("xl/workbook.xml", "workbook", format!("<sheets>{sheets}</sheets>")),
        ("xl/worksheets/a.xml", "worksheet", column(&["<v>99</v>"])),
        ("xl/worksheets/b.xml", "worksheet", sheet.into()),
    ] {
        archive.start_file(part, zip::write::SimpleFileOptions::default()).unwrap();
        write!(archive, "<{root}>{xml}</{root}>").unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn column(cells: &[&str]) -> String {
    let rows: String = cells.iter().map(|cell| format!("<row><c>{cell}</c></row>")).collect();
    format!("<sheetData>{rows}</sheetData>")
}

#[test]
fn a_workbook_is_read_as_it_is_shown() {
    let totals = |sheet: &str| stdout("row --totals --format plain", workbook(sheet));
    let shown = column(&["<v>110.00000000000001</v>", "<f>10^15</f><v>1E+15</v>"]);
    assert_eq!(totals(&shown), "1000000000000000 110\n");
    let hidden = r#"<cols><col min="2" max="2" hidden="1"/></cols><sheetData>
        <row><c><v>4</v></c><c><v>8</v></c></row><row hidden="1"><c><v>50</v></c></row>
        <row><c><v>5</v></c><c><v>9</v></c></row></sheetData>"#;
    let outcome = run("row --totals --format plain", workbook(hidden));
    assert_eq!(outcome.stdout, "5 4\n");
    assert!(outcome.stderr.contains("hidden rows: 2") && outcome.stderr.contains("columns: 2"));
    assert_eq!(stdout("row --sheet old --format plain", workbook(hidden)), "99\n");
}

#[test]
fn a_cell_that_is_no_value_is_refused_with_its_reason() {
    for (cell, reason) in [
        ("<f>2+3</f><v/>", "no stored value"),
        ("<v>12345678901234567890</v>", "lost digits"),
        ("<f>SUM(A1:A2)</f><v>9</v>", "a total"),
    ] {
        let outcome = run("row", workbook(&column(&["<v>4</v>", "<v>5</v>", cell])));
        assert!(outcome.code == Some(2) && outcome.stderr.contains(reason), "{outcome:?}");
    }
}

#[test]
fn lists_are_typed_as_problems_print_them() {
    assert_eq!(plain("row 'piles = [3,2,7]'"), "9");
    assert_eq!(plain("heap take:1，3，4 --losing 9"), "0 2 7 9");
}

#[test]
fn a_b_file_holds_only_integers() {
    assert_eq!(stdout("divisor 1..2 --each --format bfile", ""), "1 0\n2 1\n");
    assert!(refusal("row 1 2 --winner --format bfile", 2).contains("only integers"));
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
    assert!(run("heap nim --file -", "4 -7").stderr.contains("line 1, column 3: a size"));
    assert!(refusal("ring --file no-such-file", 1).contains("no-such-file"));
    refusal("ring 1 2 --file no-such-file", 2);
}

#[test]
fn negative_values_may_be_arithmetic_or_ranges() {
    assert_eq!(stdout("row -2^63 -1..0 --totals --format plain", ""), "-9223372036854775808 -1\n");
    assert_eq!(stdout("batch", "row -3,-2 -1e1"), "-13\n");
}

#[test]
fn a_column_that_only_the_upper_of_two_headers_has_is_empty() {
    let table = "Name,Age,City,Team,Score\nName,Age\n1,Ada,3\n2,Bo,4\n";
    let outcome = run("josephus --names - --step 2 --column Score", table);
    assert!(outcome.code == Some(2) && outcome.stderr.contains("missing"), "{outcome:?}");
}

#[test]
fn a_number_in_groups_is_held_to_the_limit_on_digits() {
    let outcome = run("heap nim --file - --comma groups", ["123"; 333_334].join(","));
    assert!(outcome.code == Some(3) && outcome.stderr.contains("too long"), "{outcome:?}");
}
