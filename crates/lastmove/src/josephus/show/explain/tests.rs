use crate::Int;
use crate::josephus::{Josephus, JosephusBuilder, Method, Question, Steps};
use crate::output::explain::{Block, Explanation};
use crate::output::report::Format;
use crate::question::Detail;

fn game(people: &str, step: u64) -> JosephusBuilder {
    Josephus::builder(people.parse::<Int>().unwrap()).step(step)
}

fn list(numbers: &[u64]) -> Vec<Int> {
    numbers.iter().map(|&number| number.into()).collect()
}

fn numbers_in(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_ascii_digit())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

#[test]
fn snapshots() {
    let named = Josephus::named(["Ann", "<b>Kim</b>", "刘洋", "Di"]).step(3);
    let cases = [
        (game("7", 3), Question::Order),
        (game("6", 2), Question::Survivor),
        (named.flip_every(1), Question::When(list(&[2]))),
        (Josephus::builder(1000).steps(Steps::Primes), Question::Nth(list(&[500]))),
        (game("6", 3).start(2).method(Method::Recursive), Question::Survivor),
        (game("100", 1000), Question::Nth(list(&[70]))),
        (game("10", 3).method(Method::Jump), Question::Survivor),
        (game("1e12", 7).first_out(1), Question::Survivor),
        (game("1e50", 2), Question::Survivor),
        (game("4", 3).method(Method::Array), Question::Survivor),
        (game("4", 3).method(Method::List), Question::Survivor),
        (game("4", 3).method(Method::Matrix), Question::Survivor),
        (Josephus::builder(5).across(true), Question::Survivor),
        (Josephus::builder(1000).across(true), Question::Survivor),
        (Josephus::builder(100).zigzag(true), Question::Survivor),
        (game("5", 3), Question::Table),
        (game("7", 2), Question::Cycles),
        (game("7", 2), Question::Repeat(100.into())),
        (game("7", 2), Question::Orbit(1.into())),
        (Josephus::builder(17).first_out(1), Question::StepSaving(13.into())),
        (Josephus::builder(8), Question::StepRemoving(list(&[5, 6, 7, 8]))),
        (Josephus::builder(9), Question::StepRemoving(list(&[3, 4, 6, 7]))),
    ];
    let texts = cases.map(|(builder, question)| {
        let game = builder.build().unwrap();
        let report = game.report(&question, Format::Text).unwrap();
        report.with_explanation(&game.explain(&question).unwrap()).into_string().unwrap()
    });
    insta::assert_snapshot!(texts.join("\n--------\n\n"));
}

#[test]
fn a_picture_does_not_lengthen_the_explanation() {
    let game = game("300", 3).build().unwrap();
    let both = Detail { picture: true, ..Detail::EXPLANATION };
    let solved = game.solver().ask(Question::Table, both).unwrap();
    assert_eq!(solved.explain().unwrap(), game.explain(&Question::Table).unwrap());
}

/// The last number that the working reaches before its conclusion.
fn worked_out(explanation: &Explanation) -> String {
    let text = match explanation.blocks().last().unwrap() {
        Block::Table(table) => {
            let result = [
                "remain",
                "place",
                "says",
                "lowest place",
                "array after",
                "link after",
                "vector after",
            ];
            let column = table.header().iter().position(|title| result.contains(&title.as_str()));
            table.rows().last().unwrap()[column.unwrap()].clone()
        }
        Block::Working(lines) => lines.concat(),
        Block::Paragraph(text) | Block::Heading(text) => text.clone(),
    };
    numbers_in(&text).pop().unwrap()
}

fn set_ups(people: u64) -> Vec<JosephusBuilder> {
    let circle = || Josephus::builder(people);
    let rules = [1, 2, 3, 7, 200].map(|step| circle().step(step)).into_iter();
    let rules = rules.chain([circle().across(true), circle().steps(Steps::list([2, -5]))]);
    let starts = |rule: JosephusBuilder| {
        let second = rule.clone().first_out(people / 2).zero_based(true);
        [rule.clone().start(people).reverse(true), rule.clone().flip_every(3), second, rule]
    };
    rules
        .flat_map(starts)
        .chain((0..4).map(|it| circle().zigzag(true).reverse(it % 2 == 1).keep_first(it > 1)))
        .collect()
}

#[test]
fn the_working_arrives_at_the_answer() {
    for people in [2, 3, 9, 50, 51, 130] {
        for (builder, &method) in
            set_ups(people).iter().flat_map(|b| Method::ALL.iter().map(move |m| (b, m)))
        {
            let Ok(game) = builder.clone().method(method).build() else { continue };
            let stores = matches!(method, Method::Array | Method::List | Method::Matrix);
            if !(stores && people > 50) {
                let explanation = game.explain(&Question::Survivor).unwrap();
                assert_eq!(
                    worked_out(&explanation),
                    game.survivor().unwrap().to_string(),
                    "{explanation}"
                );
            }
            if matches!(method, Method::Jump | Method::Table) {
                for turn in [2, people / 2 + 1, people * 9 / 10 + 1].map(Int::from) {
                    let explanation = game.explain(&Question::Nth(vec![turn.clone()])).unwrap();
                    assert_eq!(
                        worked_out(&explanation),
                        game.nth(turn).unwrap().to_string(),
                        "{explanation}"
                    );
                }
            }
        }
    }
}

#[test]
fn every_conclusion_holds_the_answer() {
    for people in [1, 2, 11, 20] {
        let (one, last) = (Int::from(1), Int::from(people));
        let seat = Int::from(people / 2 + 1);
        let questions = [
            Question::Survivor,
            Question::Order,
            Question::Nth(vec![one]),
            Question::Last(seat.clone()),
            Question::Remaining(last),
            Question::When(vec![seat.clone()]),
            Question::Table,
            Question::Repeat(5.into()),
            Question::Cycles,
            Question::Orbit(seat.clone()),
            Question::StepSaving(seat.clone()),
            Question::StepRemoving(vec![seat]),
        ];
        let open = [Josephus::builder(people), Josephus::builder(people).flip_every(2)];
        for builder in set_ups(people).into_iter().chain(open) {
            let game = builder.build().unwrap();
            for question in &questions {
                let (report, explanation) =
                    (game.report(question, Format::Plain), game.explain(question));
                assert_eq!(report.is_ok(), explanation.is_ok(), "{game:?} {question:?}");
                let (Ok(report), Ok(explanation)) = (report, explanation) else { continue };
                let answer = numbers_in(&report.into_string().unwrap());
                let said = numbers_in(explanation.conclusion());
                let holds = match question {
                    Question::Nth(_) => said.starts_with(&answer),
                    _ if answer.is_empty() => explanation.conclusion().starts_with("No step"),
                    _ => said.ends_with(&answer),
                };
                assert!(holds, "{question:?}: {answer:?} in {explanation}");
            }
        }
    }
}

#[test]
fn every_index_in_the_array_follows_from_its_sum() {
    for builder in [9, 130].into_iter().flat_map(set_ups) {
        let game = builder.method(Method::Array).build().unwrap();
        let explanation = game.explain(&Question::Survivor).unwrap();
        let Some(Block::Table(table)) = explanation.blocks().last() else {
            panic!("{explanation}")
        };
        let sums: Vec<_> =
            table.rows().iter().map(|row| &row[1]).filter(|it| it.contains("mod")).collect();
        assert!(sums.len() >= 7, "{explanation}");
        for sum in sums {
            let numbers: Vec<i64> = numbers_in(sum).iter().map(|it| it.parse().unwrap()).collect();
            let [index, m, 1, length, leaver] = numbers[..] else { panic!("{sum}") };
            let sign = if sum.contains("− 1)") { 1 } else { -1 };
            assert_eq!((index + sign * (m - 1)).rem_euclid(length), leaver, "{sum}");
        }
    }
}
