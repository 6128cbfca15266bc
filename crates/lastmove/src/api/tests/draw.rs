use roxmltree::Document;

use crate::heap::{self, PatternOf};
use crate::josephus::{self, Steps};
use crate::output::draw::{Picture, sample};
use crate::pick::{self, Opponent, Shape};
use crate::{Heap, Int, Josephus, Pick};

fn ints(numbers: impl IntoIterator<Item = u64>) -> Vec<Int> {
    numbers.into_iter().map(Int::from).collect()
}

fn contents(picture: &Picture, tag: &str) -> Vec<String> {
    let document = Document::parse(picture.svg()).unwrap();
    let elements = document.descendants().filter(|node| node.has_tag_name(tag));
    elements.map(|node| node.text().unwrap_or_default().into()).collect()
}

fn shows(picture: &Picture, text: &str) -> bool {
    contents(picture, "text").iter().any(|line| line.contains(text))
}

/// What every picture promises.
fn check(picture: &Picture) {
    let (title, document) = (picture.title(), Document::parse(picture.svg()).unwrap());
    assert_eq!(contents(picture, "title")[0], title);
    assert!(picture.svg().len() < 600_000, "{title}: {} bytes", picture.svg().len());
    assert!(picture.width() <= 1700 && picture.height() <= 2400, "{title}");
    let plain = ["svg", "title", "desc", "g", "rect", "circle", "path", "text"];
    for node in document.descendants().filter(|node| node.is_element()) {
        assert!(plain.contains(&node.tag_name().name()), "{title}: {node:?}");
        for attribute in node.attributes() {
            let (name, value) = (attribute.name(), attribute.value());
            assert!(!["id", "class", "style", "href"].contains(&name), "{title}: {node:?}");
            assert!(!value.contains("NaN") && !value.contains("inf"), "{title}: {node:?}");
            let most = match name {
                "x" | "cx" | "width" => picture.width(),
                "y" | "cy" | "height" => picture.height(),
                _ => continue,
            };
            assert!((0.0..=f64::from(most)).contains(&value.parse().unwrap()), "{title}: {node:?}");
        }
    }
}

#[test]
fn every_question_about_a_circle_is_drawn_at_every_size() {
    use josephus::Question::*;
    for people in [1, 2, 3, 41, 65, 200, 201, 6000] {
        let games = [
            Josephus::builder(people).step(3),
            Josephus::builder(people).step(2).zero_based(true).reverse(true),
            Josephus::builder(people).zigzag(true),
        ];
        for game in games.map(|game| game.build().unwrap()) {
            let seat = Int::from(people - u64::from(game.zero_based()));
            let questions = [
                Survivor,
                Order,
                Nth(ints(1..=people)),
                Last(people.into()),
                Remaining(1.into()),
                When(vec![seat.clone()]),
                Table,
                Repeat(2.into()),
                Cycles,
                Orbit(seat),
            ];
            questions.iter().for_each(|question| check(&game.draw(question).unwrap()));
        }
    }
}

#[test]
fn every_set_up_of_a_circle_is_drawn() {
    for people in [9, 300] {
        let games = [
            Josephus::builder(people).steps(Steps::Primes).flip_every(2),
            Josephus::builder(people).steps(Steps::list([2, -3])).start(4),
            Josephus::builder(people).own(1..=people).first_out(2),
            Josephus::builder(people).across(true),
        ];
        for game in games.map(|game| game.build().unwrap()) {
            let picture = game.draw(&josephus::Question::Survivor).unwrap();
            check(&picture);
            assert!(
                picture.title().ends_with(&format!(": seat {} survives", game.survivor().unwrap()))
            );
        }
    }
}

#[test]
fn the_circle_gives_each_seat_its_turn() {
    let picture = Josephus::new(10, 3).unwrap().draw(&josephus::Question::Order).unwrap();
    // Each person is a turn and then a seat. The order is 3 6 9 2 7 1 8 5 10 4.
    let expected = "6 1 4 2 1 3 10 4 8 5 2 6 5 7 7 8 3 9 9 10";
    assert!(contents(&picture, "text").join(" ").contains(expected));
    assert!(contents(&picture, "title").contains(&"seat 4, survives".into()));
}

#[test]
fn a_search_is_drawn_with_the_step_it_found_or_with_none() {
    let game = Josephus::builder(17).first_out(1).build().unwrap();
    let found = game.draw(&josephus::Question::StepSaving(13.into())).unwrap();
    assert_eq!(found.title(), "17 people: 7 is the least step that saves seat 13");
    assert!(contents(&found, "title").contains(&"seat 13, survives".into()));
    let game = Josephus::builder(9).build().unwrap();
    let none = game.draw(&josephus::Question::StepRemoving(ints([3, 4, 6, 7]))).unwrap();
    assert_eq!(none.title(), "9 people: no step removes the marked seats first");
    [found, none].iter().for_each(check);
}

#[test]
fn a_huge_circle_is_summarised_even_if_its_survivor_is_out_of_reach() {
    let people: Int = "10^100".parse().unwrap();
    let picture = Josephus::new(&people, 2).unwrap().draw(&josephus::Question::Survivor).unwrap();
    assert!(
        picture.title().starts_with("1e100 people, step 2: seat ≈") && shows(&picture, "turn N−1")
    );
    let hard = Josephus::new(people, 10_u64.pow(15)).unwrap();
    assert!(hard.survivor().is_err());
    let early = hard.draw(&josephus::Question::Nth(ints([1]))).unwrap();
    assert!(shows(&early, "seat 1e15") && !shows(&early, "survivor"));
    [picture, early].iter().for_each(check);
}

#[test]
fn names_stay_text() {
    let odd = [
        "<b>Kim</b>",
        "A & \"B\" ]]>",
        "欧阳修",
        "nul\0 esc\x1b\n\u{ffff}\u{202e}",
        &"long ".repeat(500),
    ];
    for others in [0, 300] {
        let names = odd.iter().copied().chain(std::iter::repeat_n("Ann", others));
        let game = Josephus::named(names).step(1).build().unwrap();
        let picture = game.draw(&josephus::Question::When(ints([1]))).unwrap();
        check(&picture);
        assert!(picture.title().contains("<b>Kim</b> leaves on turn 1"));
        assert!(odd[..3].iter().all(|name| shows(&picture, name)) && shows(&picture, "nul\\u{0}"));
    }
}

#[test]
fn every_question_about_heaps_is_drawn() {
    use heap::Question::*;
    let rule = "n - d for d in divisors(n) if 1 < d < n";
    let games = ["divisor", "nim", "kayles", "grundy", "take:1,3,4", rule];
    for (name, misere) in games.map(|name| (name, false)).into_iter().chain([("take:1,3,4", true)])
    {
        let game = Heap::builder(name).misere(misere).limit(600).build().unwrap();
        let mut questions =
            vec![Pattern(None), Pattern(Some(PatternOf::Outcome)), Solve(ints([3, 2, 2]))];
        for n in [0, 1, 3, 40, 200, 201, 1000] {
            questions.extend([Solve(ints([n])), Each(ints(0..=n)), Losing(n.into())]);
            questions.extend((!misere).then(|| Table(n.into())));
        }
        questions.iter().for_each(|question| check(&game.draw(question).unwrap()));
    }
}

#[test]
fn a_period_is_marked_with_how_it_is_known() {
    let kayles = Heap::new("kayles").unwrap();
    let pattern = kayles.draw(&heap::Question::Pattern(None)).unwrap();
    assert_eq!(pattern.title(), "kayles: period 12 from heap 71, proved");
    let table = kayles.draw(&heap::Question::Table(1_000_000_000.into())).unwrap();
    check(&table);
    assert!(shows(&table, "preperiod: heaps below 71") && shows(&table, "a sample"));
    let guessed =
        Heap::builder("n - d for d in divisors(n) if d < n - 1").limit(600).build().unwrap();
    let guessed = guessed.draw(&heap::Question::Pattern(None)).unwrap();
    assert!(guessed.title().contains("conjectured") && !guessed.svg().contains("Proved"));
}

#[test]
fn a_small_position_has_its_move_graph_and_a_large_one_its_moves() {
    let game = Heap::new("kayles").unwrap();
    let small = game.draw(&heap::Question::Solve(ints([3]))).unwrap();
    assert!(contents(&small, "text").join(" ").contains("3 G=3 2 G=2 1+1 G=0 1 G=1 0 G=0"));
    let large = game.draw(&heap::Question::Solve(ints([7, 5]))).unwrap();
    assert!(contents(&large, "text").join(" ").contains("The winning moves 7 → 5 5 → 1 + 3 "));
    check(&game.draw(&heap::Question::Solve(vec!["10^100".parse().unwrap(); 500])).unwrap());
}

#[test]
fn every_question_about_a_ring_or_row_is_drawn() {
    use pick::Question::*;
    let mut random = fastrand::Rng::with_seed(8);
    for count in [1, 2, 3, 40, 61, 200, 201, 2000] {
        for (round, question) in
            [Summary, Totals, Winner, Margin, Openings, Line].iter().enumerate()
        {
            for shape in [Shape::Ring, Shape::Row] {
                let values = (0..count).map(|_| random.i64(..) >> [0, 58][round % 2]);
                let builder = Pick::builder(shape, values).opponent(Opponent::ALL[round % 3]);
                let game = builder.score(pick::Score::ALL[round / 3]).build().unwrap();
                check(&game.draw(question).unwrap());
            }
        }
    }
}

#[test]
fn the_ring_gives_each_opening_its_margin() {
    let game = Pick::ring([4, 10, 5, 2, 9, 8, 1, 7]).build().unwrap();
    let tips = contents(&game.draw(&pick::Question::Summary).unwrap(), "title");
    for (opening, value) in game.openings().unwrap().iter().zip(game.values()) {
        let (seat, margin) = (opening.seat, opening.margin);
        assert!(
            tips.contains(&format!("seat {seat}: {value}; opening here ends with margin {margin}"))
        );
    }
}

#[test]
fn a_sample_ascends_and_keeps_out_of_step_with_periods() {
    assert!(sample(7, 10).eq(0..7));
    let picked: Vec<u64> = sample(12_000, 1000).collect();
    assert!(picked.len() == 1000 && picked.is_sorted_by(|a, b| a < b) && picked[999] < 12_000);
    assert!((0..12).all(|residue| picked.iter().any(|each| each % 12 == residue)));
}
