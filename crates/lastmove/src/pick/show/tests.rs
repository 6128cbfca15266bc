use serde_json::{Value as Json, json};

use crate::base::limits::pick::BOTH_COUNTS;
use crate::output::report::Format;
use crate::pick::{Opponent, Pick, Question, RowStream, Score};
use crate::{Control, Error};

const QUESTIONS: [Question; 6] = [
    Question::Summary,
    Question::Totals,
    Question::Winner,
    Question::Margin,
    Question::Openings,
    Question::Line,
];

fn coci() -> Pick {
    Pick::ring([4, 10, 5, 2, 9, 8, 1, 7]).build().unwrap()
}

fn written(game: &Pick, question: &Question, format: Format) -> String {
    game.report(question, format).unwrap().into_string().unwrap()
}

fn parsed(game: &Pick, question: &Question) -> Json {
    serde_json::from_str(&written(game, question, Format::Json)).unwrap()
}

#[test]
fn plain_is_the_bare_answer() {
    let row = Pick::row([1, 5, 233, 7]).build().unwrap();
    assert_eq!(
        QUESTIONS.map(|question| written(&row, &question, Format::Plain)),
        ["234\n", "234 12\n", "first\n", "222\n", "222 -222\n", "1 2 3 4\n"]
    );
    assert_eq!(written(&coci(), &Question::Summary, Format::Plain), "5\n");
}

#[test]
fn csv_has_a_row_per_item() {
    let row = Pick::row([1, -5, 2]).build().unwrap();
    assert_eq!(
        QUESTIONS.map(|question| written(&row, &question, Format::Csv)),
        [
            "winning_openings,first,second\n0,-3,1\n",
            "winning_openings,first,second\n0,-3,1\n",
            "winner\nsecond\n",
            "margin\n-4\n",
            "seat,number,margin,winner\n1,1,-6,second\n3,2,-4,second\n",
            "turn,player,seat,number\n1,first,3,2\n2,second,1,1\n3,first,2,-5\n",
        ]
    );
}

#[test]
fn text_and_json_show_both_counts_whoever_the_opponent_is() {
    for &opponent in Opponent::ALL {
        let game = coci().with_opponent(opponent);
        let text = written(&game, &Question::Summary, Format::Text);
        assert!(text.contains("5 of 8 openings win against perfect play"), "{text}");
        assert!(text.contains("8 of 8 openings can win if the opponent may err"), "{text}");
        for question in [Question::Summary, Question::Totals] {
            let json = parsed(&game, &question);
            assert_eq!([&json["perfect_openings"], &json["cooperative_openings"]], [5, 8]);
            assert_eq!(json["winning_openings"], game.winning_openings().unwrap());
        }
    }
}

#[test]
fn the_second_count_is_left_out_past_its_size_or_the_limit_on_work() {
    let ring = |len: u64| Pick::ring((0..len).map(|at| at % 97 / 96)).build().unwrap();
    assert!(
        parsed(&ring(BOTH_COUNTS.value()), &Question::Summary)["cooperative_openings"].is_u64()
    );
    let hurried = ring(10_000).with_control(Control::new().max_work(4_000_000));
    for game in [ring(BOTH_COUNTS.value() + 1), hurried] {
        assert_eq!(parsed(&game, &Question::Summary).get("cooperative_openings"), None);
        let text = written(&game, &Question::Summary, Format::Text);
        assert!(text.contains("add --opponent cooperative"), "{text}");
    }
}

#[test]
fn wide_totals_are_strings_in_json() {
    let row = Pick::row([i64::MAX, i64::MIN, i64::MAX, i64::MIN]).build().unwrap();
    assert_eq!(parsed(&row, &Question::Totals)["first"], "18446744073709551614");
    assert_eq!(parsed(&row, &Question::Margin)["margin"], "36893488147419103230");
    assert_eq!(parsed(&row, &Question::Line)["seats"], json!([1, 2, 3, 4]));
}

#[test]
fn a_stream_reports_what_the_whole_row_does() {
    let mut random = fastrand::Rng::with_seed(1);
    for len in [1, 2, 50, BOTH_COUNTS.value() + 1] {
        let values: Vec<i64> = (0..len).map(|_| random.i64(-99..99)).collect();
        let mut stream = RowStream::new(Score::Sum);
        values.iter().for_each(|&value| stream.push(value).unwrap());
        let row = Pick::row(values).build().unwrap();
        for &format in Format::ALL {
            for question in &QUESTIONS[..5] {
                // A b-file refuses a winner's name on both paths.
                let [streamed, whole] =
                    [stream.report(question, format), row.report(question, format)].map(|report| {
                        report.unwrap().into_string().map_err(|error| error.to_string())
                    });
                assert_eq!(streamed, whole);
            }
            assert!(matches!(stream.report(&Question::Line, format), Err(Error::Invalid { .. })));
        }
    }
}

#[test]
fn long_lists_in_text_are_complete() {
    let ring = Pick::ring(0..1001).score(Score::Sum).build().unwrap();
    for question in [Question::Openings, Question::Line] {
        let list = written(&ring, &question, Format::Plain);
        assert_eq!(list.split(' ').count(), 1001);
        assert!(written(&ring, &question, Format::Text).contains(&list));
    }
}
