//! `--svg`, and the pictures of the manual. `REDRAW=1` writes those afresh.

use std::fs;
use std::path::Path;

use crate::run::{plain, refusal, stdout};

const PICTURES: [(&str, &str); 5] = [
    ("circle.svg", "josephus 41 3"),
    ("moves.svg", "divisor 12"),
    ("period.svg", "heap kayles --pattern"),
    ("ring.svg", "ring 4 10 5 2 9 8 1 7"),
    ("survivors.svg", "josephus 200 2 --table"),
];

fn with_svg(line: &str, file: &Path) -> String {
    format!("{line} --svg {}", shlex::try_quote(file.to_str().unwrap()).unwrap())
}

#[test]
fn the_pictures_of_the_manual_are_current() {
    let images = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/images");
    let scratch = tempfile::tempdir().unwrap();
    let folder = if std::env::var_os("REDRAW").is_some() { &images } else { scratch.path() };
    for (name, line) in PICTURES {
        stdout(&with_svg(line, &folder.join(name)), "");
        let [drawn, kept] = [folder, &images].map(|it| fs::read_to_string(it.join(name)).unwrap());
        assert!(drawn.lines().eq(kept.lines()), "{name} is stale: run this test with REDRAW=1");
    }
}

#[test]
fn a_picture_leaves_the_answer_as_it_is() {
    let scratch = tempfile::tempdir().unwrap();
    let file = scratch.path().join("picture.svg");
    for line in ["josephus 10 3 --order", "heap nim --losing 9", "row 4 5 1 3"] {
        assert_eq!(plain(&with_svg(line, &file)), plain(line));
        assert!(fs::read_to_string(&file).unwrap().starts_with("<svg "));
        fs::remove_file(&file).unwrap();
    }
}

#[test]
fn a_failure_leaves_no_picture_and_no_answer() {
    let scratch = tempfile::tempdir().unwrap();
    let file = scratch.path().join("picture.svg");
    refusal(&with_svg("josephus 0 3", &file), 2);
    assert!(refusal(&with_svg("heap --list", &file), 2).contains("picture"));
    assert!(
        refusal(&with_svg("josephus 5 3", &file.join("inside.svg")), 1).contains("cannot write")
    );
    assert!(!file.exists());
}
