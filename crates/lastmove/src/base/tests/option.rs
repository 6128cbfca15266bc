use crate::Error;
use crate::base::option::{FLAGS, Spelling, options};
use crate::base::text::quoted;

options! {
    /// How many
    PEOPLE: Setup "people" as "N" = Number("N"), or_flag;
    /// In place of {first-out}, as {2,3}
    METHOD: Setup "method" = Text("NAME"), hidden;
}

const KEYWORDS: Spelling<'static> = &|it| format!("{}={}", it.name, it.value.unwrap_or_default());

#[test]
fn each_front_end_spells_an_error_its_own_way() {
    let error = Error::invalid(PEOPLE, format!("try {}", METHOD.with("table")));
    assert_eq!(error.to_string(), "N: try --method table");
    assert_eq!(error.spelled(KEYWORDS).to_string(), "people=: try method=table");
}

#[test]
fn advice_is_spelled_with_the_rest() {
    let error = Error::past(crate::limits::WORK, PEOPLE).advise(METHOD.mention);
    assert_eq!(error.spelled(KEYWORDS).to_string(), "people=; method=");
}

#[test]
fn users_text_is_never_taken_for_an_option() {
    let error = Error::invalid("name", quoted(&format!("--method {METHOD}")));
    assert_eq!(error.clone().spelled(KEYWORDS).to_string(), error.to_string());
    assert!(error.to_string().contains("\\u{fdd0}method"));
}

#[test]
fn help_mentions_other_options() {
    assert_eq!(METHOD.help(FLAGS), "In place of --first-out, as {2,3}");
}
