use proptest::prelude::*;

use super::*;
use crate::base::testing::seeded;

fn read(text: &str) -> Vec<String> {
    NameReader::new().read(text).unwrap_or_else(|error| panic!("{text:?}: {error}")).into_names()
}

fn refusal(text: &str) -> String {
    NameReader::new().read(text).unwrap_err().to_string()
}

#[test]
fn every_layout_gives_the_same_people() {
    for text in [
        "Ada\nLee\nLee",
        "\u{feff}Ada\r\n\r\n Lee \r\nLee\r\n\x1a",
        "Name\rAda\rLee\rLee\r",
        "Class 7b\n\nAda\nLee\nLee\n",
        "Our picnic\nName\nAda\nLee\nLee\n",
        "Ada, Lee, Lee",
        "[\"Ada\", 'Lee',\n \"Lee\"]\n",
        "Students\nName\nAda\nLee\nLee\nTotal: 3\n",
        "Ada、Lee、Lee",
        "\"Ada\"\n\"Lee\"\n\"Lee\"\n",
        "Ada;;\n;;\nLee;;\nLee;;\n",
        "1,Ada\n2,Lee\n3,Lee\n",
        "1, Ada\n2, Lee\n3, Lee\n",
        "Ada,\nLee,9\nLee,8\n",
        "id\twho\n1\tAda\n2\tLee\n3\tLee\n",
        "学号,姓名,班\n1,Ada,甲\n2,Lee,甲\n3,Lee,乙\n",
        "sep=;\nNo;NAME;Mark\n1;Ada;1,5\n2;Lee;2,5\n3;Lee;3,0\n",
        "Picnic, in May;;\n;;\nNo;Name;Group\n1;Ada;A\n2;Lee;A\n3;Lee;B\n;;\nTotal;3;\n",
        "Students\nTeacher:,Ms Cy\nStudent,Full name\n1,Ada\n2,Lee\nStudent,Full name\n3,Lee\n",
        "Name,Role\nAda,Student\nLee,Student\nLee,Player\n",
    ] {
        assert_eq!(read(text), ["Ada", "Lee", "Lee"], "{text:?}");
    }
}

#[test]
fn names_keep_their_own_punctuation() {
    assert_eq!(read("Lee, Kim\nNg, Al\n"), ["Lee, Kim", "Ng, Al"]);
    assert_eq!(read("Name\nLee, Kim\nNg, Al\n"), ["Lee, Kim", "Ng, Al"]);
    assert_eq!(read("Bo\nLee, Kim\n\"Cy\n=1+1\n"), ["Bo", "Lee, Kim", "\"Cy", "=1+1"]);
    assert_eq!(read("No;Name\n1;\"Núñez; Ana\"\n2;\"A \"\"B\"\"\"\n"), ["Núñez; Ana", "A \"B\""]);
    assert_eq!(read("Last name,First name\nLee,Kim\nNg,Al\n"), ["Kim Lee", "Al Ng"]);
    assert_eq!(read("Name\n\"Al\nNg\"\nBo&amp;\n"), ["Al Ng", "Bo&amp;"]);
    assert_eq!(read("Name\nAl\nNimi\n"), ["Al", "Nimi"]);
    assert_eq!(read("Al\nNome\nBo\n"), ["Al", "Nome", "Bo"]);
    assert_eq!(read("Franz List\nBo\n"), ["Franz List", "Bo"]);
}

#[test]
fn what_is_passed_over_is_said() {
    let list = NameReader::new().read("Class 7b;\n\nNo;Name\n1;Ada\nTotal;1\n").unwrap();
    assert_eq!(list.notes(), ["skipped line 1: 'Class 7b'", "skipped line 5: 'Total 1'"]);
}

#[test]
fn doubt_is_refused_with_its_place() {
    assert!(refusal("a,b\nAda,x\nBo,y\n").ends_with("header or number: 1 'a', 2 'b'"));
    assert!(
        refusal("No,Name\n1,Ada\n\n2,\n3,Bo\n")
            .starts_with("line 4, column 2: the row '2' has no name")
    );
    assert!(
        refusal("No,Name\n1,Lee,Kim\n2,Bo\n")
            .starts_with("line 2, column 3: this row has more cells")
    );
    assert!(refusal("No,Name\n1,Al\n2,\"Ada\n3,Bo\n").starts_with("line 3, column 2: a quote"));
    assert!(refusal("No,Name\n").contains("no names"));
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
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_gives_people_or_an_error(
        text in "(Name|Total|sep=|Al|é|7|Class 7|[,;\t\"\n\r ，]){0,14}",
        column in proptest::option::of("[12]|Al"),
        header: Option<bool>,
    ) {
        if let Ok(list) = (NameReader { column, header }).read(&text) {
            prop_assert!(!list.names().is_empty() && list.names().iter().all(|name| !name.is_empty()));
        }
    }
}
