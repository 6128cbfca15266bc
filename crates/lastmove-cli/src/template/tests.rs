use lastmove::Control;
use lastmove::question::{Detail, Solver};
use lastmove::report::Format;

use super::*;
use crate::ask::Ask;
use crate::failure::Result;

fn template(text: &str) -> Result<Template> {
    Template::new(text, &Offer::Fields, &mut LineParser::default())
}

fn filled(text: &str) -> Result<Vec<String>> {
    let words = Words::from_iter(["it's", "2", "03"]);
    template(text)?.words(Values { words: &words, bounds: &[0, 3] })
}

#[test]
fn values_never_change_how_words_are_split() {
    assert_eq!(filled("a {1} {2..} '{1..2} x'").unwrap(), ["a", "it's", "2", "03", "it's,2 x"]);
}

#[test]
fn a_flag_that_takes_a_list_gets_one_word() {
    let words = filled("--own {2..} --nth={2..} --totals {2..}").unwrap();
    assert_eq!(words, ["--own", "2,03", "--nth=2,03", "--totals", "2", "03"]);
}

#[test]
fn sets_keep_their_braces_and_unknown_blanks_are_refused() {
    let words = filled("{1,3} '{ 1 }' S={{2},{3}} }{").unwrap();
    assert_eq!(words, ["{1,3}", "{ 1 }", "S={2,03}", "}{"]);
    assert!(filled("{m}").is_err() && filled("{0}").is_err());
}

#[test]
fn filled_holes_ask_what_the_words_would() {
    let solver = Solver::from(Control::new());
    let answer = |ask: &Ask| {
        let answer = solver.ask(ask.command, &ask.fields, Detail::FULL).ok()?;
        answer.report(Format::Json).ok()?.into_string().ok()
    };
    let lines =
        ["7 3", "9 2 4", "5", "6 -1 2", "4 1e1", "2^3 2 --misere", "1,3 4", "5 2..3", "0 0"];
    let mut answered = 0;
    for (text, is_compiled) in [
        ("josephus {1} {2}", true),
        ("josephus {1..}", true),
        ("josephus {1} 2 --nth {2..}", true),
        ("josephus {1} --steps={2..} --order", true),
        ("heap nim 5 {1..}", true),
        ("heap take:{1} {2..}", true),
        ("heap 'n-k for k in L..R' {1} --set L=1 --set R={2}", true),
        ("row {1..} --totals", true),
        ("{1..}", false),
        ("row 1 2 --{1}", false),
    ] {
        let template = template(text).unwrap();
        assert_eq!(template.compiled().is_some(), is_compiled, "{text}");
        let (mut filler, mut parser) =
            (template.filler(LineParser::default()), LineParser::default());
        for line in lines {
            let words: Words = line.split(' ').collect();
            let values = Values { words: &words, bounds: &[0, words.len()] };
            let read = template.words(values).and_then(|words| parser.parse(&words));
            let expected = read.ok().and_then(|ask| answer(&ask));
            assert_eq!(
                template.question(values, &mut filler).ok().and_then(answer),
                expected,
                "{text}: {line}"
            );
            answered += usize::from(expected.is_some());
        }
    }
    assert!(answered > 30, "{answered}");
}

#[test]
fn a_range_may_use_earlier_variables() {
    let variable = Variable { name: "k".into(), values: String::new() };
    let earlier = [("e", "-2"), ("n", "5")];
    assert_eq!(variable.range("e^2..n*1e1", &earlier).unwrap(), 4.into()..=50.into());
    assert!(variable.range("6..n", &earlier).unwrap().is_empty());
    assert!(variable.range("6..5", &earlier).is_err());
    assert!(variable.range("1..nn", &earlier).is_err());
}
