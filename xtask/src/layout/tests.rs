use super::*;

fn faults(library: &[(&str, &str)]) -> Vec<String> {
    let read = |(name, text): &(&str, &str)| (name.to_string(), Source::read(text).unwrap());
    rules::faults(&library.iter().map(read).collect(), true)
}

#[test]
fn a_reexport_is_followed_and_is_no_import() {
    let library = [
        ("lib.rs", "pub use base::{int::Int}; pub use heap::Heap as Game;"),
        ("base/mod.rs", ""),
        ("base/int.rs", "pub struct Int; fn f(_: crate::Game) {}"),
        ("heap/mod.rs", "pub use game::*;"),
        ("heap/game.rs", "use crate::Int; pub struct Heap;"),
    ];
    assert_eq!(
        faults(&library),
        [
            "an import circle of 2 files:\n    base/int.rs imports heap/game.rs\n    \
             heap/game.rs imports base/int.rs",
            "base/int.rs imports heap/game.rs, which is not in an earlier layer",
        ]
    );
}

#[test]
fn families_keep_apart_and_solvers_do_not_show() {
    let library = [
        ("lib.rs", ""),
        ("pick/mod.rs", "pub struct Pick;"),
        ("heap/mod.rs", ""),
        ("heap/command.rs", "use super::{show::Shown, table::Table};"),
        ("heap/show/mod.rs", "pub struct Shown;"),
        (
            "heap/table/mod.rs",
            "use super::show::{self}; use crate::pick::Pick; type A = show::Shown;",
        ),
        ("heap/tests.rs", "use crate::pick::Pick; #[test] fn flag() { run(\"--each\") }"),
    ];
    assert_eq!(
        faults(&library),
        [
            "heap/table/mod.rs imports heap/show/mod.rs, though it is a solver",
            "heap/table/mod.rs imports pick/mod.rs, which is not in an earlier layer",
        ]
    );
}

#[test]
fn tests_and_flags_are_found_in_code_but_not_in_comments() {
    let text = r#"
        /// As `--each` does.
        fn advice() -> [&'static str; 2] { ["try --each", "a--b ---"] }
        mod tests { #[test] fn one() {} }
    "#;
    assert_eq!(
        faults(&[("base/a.rs", text), ("misc.rs", "")]),
        [
            "base/a.rs holds tests, which go in tests.rs or tests/",
            "base/a.rs names a flag in \"try --each\"",
            "misc.rs is in no layer",
        ]
    );
}
