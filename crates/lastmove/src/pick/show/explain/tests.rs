use super::*;
use crate::output::explain::Block;
use crate::output::report::Format;
use crate::pick::literal::{KINDS, Literal, sample};
use crate::pick::{Method, Opponent, Score};

fn games(most_seats: usize) -> impl Iterator<Item = Pick> {
    let mut random = fastrand::Rng::with_seed(1);
    (0..30 * KINDS).map(move |kind| {
        let values = sample(kind, random.usize(1..=most_seats), &mut random);
        let builder = Pick::builder(*random.choice(Shape::ALL).unwrap(), values);
        let builder = builder.score(*random.choice(Score::ALL).unwrap());
        builder.opponent(*random.choice(Opponent::ALL).unwrap()).build().unwrap()
    })
}

fn numbers(text: &str) -> Vec<i128> {
    text.split([' ', ',', '.', '\n']).filter_map(|word| word.parse().ok()).collect()
}

/// The blocks under a heading.
fn section<'a>(explanation: &'a Explanation, title: &str) -> Vec<&'a Block> {
    let title = Block::Heading(title.into());
    let after = explanation.blocks().iter().skip_while(|&block| *block != title).skip(1);
    after.take_while(|block| !matches!(block, Block::Heading(_))).collect()
}

#[test]
fn snapshots() {
    let text = |builder: crate::pick::PickBuilder| {
        builder.build().unwrap().explain(&Question::Summary).unwrap().to_string()
    };
    insta::assert_snapshot!("ring", text(Pick::ring([4, 10, 5, 2, 9, 8, 1, 7])));
    insta::assert_snapshot!("row", text(Pick::row([3, 9, 1, -2, 7, 4])));
    let cake = Pick::ring([2, 8, 1, 10, 9]).score(Score::Sum).opponent(Opponent::Greedy);
    insta::assert_snapshot!("greedy", text(cake));
    insta::assert_snapshot!(
        "long",
        text(Pick::ring((0..5000).map(|at| at * at % 1009)).score(Score::Sum))
    );
    insta::assert_snapshot!("long_table", text(Pick::row(1..=21).method(Method::Table)));
}

#[test]
fn every_conclusion_equals_the_answer() {
    for game in games(20) {
        let both = |question| {
            let plain = game.report(&question, Format::Plain).unwrap().into_string().unwrap();
            (game.explain(&question).unwrap().conclusion().to_owned(), plain)
        };
        for question in [Question::Totals, Question::Margin, Question::Openings, Question::Line] {
            let (conclusion, plain) = both(question);
            assert_eq!(numbers(&conclusion), numbers(&plain));
        }
        let (conclusion, plain) = both(Question::Summary);
        assert_eq!(numbers(&conclusion)[..1], numbers(&plain));
        let (conclusion, plain) = both(Question::Winner);
        assert!(conclusion.contains(plain.trim()), "{conclusion}");
    }
}

#[test]
fn the_fusions_arrive_at_the_margin() {
    for game in games(14).filter(|game| game.values().len() > 1) {
        let fusing =
            Pick::builder(game.shape(), game.values().iter().copied()).method(Method::Fuse);
        let game = fusing.build().unwrap();
        let explanation = game.explain(&Question::Margin).unwrap();
        let last = match section(&explanation, "Fusing").pop() {
            Some(Block::Working(lines)) => &lines[0],
            Some(Block::Paragraph(text)) => text,
            other => panic!("{other:?}"),
        };
        assert_eq!(numbers(last).pop(), Some(game.margin().unwrap()), "{explanation}");
        let sum = explanation.blocks().iter().rev().find_map(|block| match block {
            Block::Working(lines) => Some(lines[0].replace(['(', ')'], "")),
            _ => None,
        });
        if let Some(sum) = sum.filter(|sum| !sum.contains('…')) {
            let mut terms = numbers(&sum);
            assert_eq!(terms.pop(), Some(terms.iter().rev().fold(0, |rest, term| term - rest)));
        }
    }
}

#[test]
fn every_cell_shown_equals_exhaustive_play() {
    for game in games(12).filter(|game| game.values().len() > 1) {
        let explanation = game.explain(&Question::Summary).unwrap();
        let Some(Block::Table(table)) =
            explanation.blocks().iter().find(|it| matches!(it, Block::Table(_)))
        else {
            panic!()
        };
        let (n, mut literal) =
            (game.values().len(), Literal::new(game.shape(), game.points(), game.opponent()));
        for (len, row) in (1..).zip(table.rows().iter().filter(|row| row[0].starts_with('D'))) {
            let starts = if game.shape() == Shape::Ring { n } else { n - len + 1 };
            let taken = |start: usize| (len..n).map(|offset| 1 << ((start + offset) % n)).sum();
            let cells: Vec<i128> = (0..starts).map(|start| literal.rest(taken(start))).collect();
            assert_eq!(numbers(&row[2..].join(" ")), cells, "{explanation}");
        }
    }
}

#[test]
fn the_default_explanation_fits_a_screen() {
    for game in games(300).chain(games(12)) {
        let text = game.explain(&Question::Summary).unwrap().to_string();
        assert!(text.lines().count() <= 50, "{text}");
    }
}
