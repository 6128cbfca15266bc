//! Reports, explanations, pictures and matches.

use super::*;
use crate::play::{Match, Outcome, Player, Side};

fn shown(line: &str, format: Format) -> String {
    under(Control::new(), line, format).unwrap()
}

#[test]
fn json_has_the_stated_fields() {
    let cases = [
        ("wythoff | at=5 8", r#""best_moves":[[4,7],[5,3]],"more_moves":false,"grundy":2"#),
        ("wythoff | at=5 8 | max-moves=1", r#""best_moves":[[4,7]],"more_moves":true"#),
        ("wythoff | at=1 2 0 1", r#"{"position":2,"to":[[0,0]]}"#),
        ("chomp | at=[3,3]", r#""best_moves":[[[3,2]]]"#),
        (
            "n -> n-k gain k for k in {1,4} | at=10",
            r#""winner":"draw","best_moves":[[6],[9]],"more_moves":false,"margin":0"#,
        ),
        ("wythoff | at=0..1 0..2 | table", r#""values":[[0,1,2],[1,2,0]]"#),
        (
            "wythoff | at=0..1 0..2 | table | of=outcome | where=a < b",
            r#"[[null,"W","W"],[null,null,"L"]]"#,
        ),
        ("fibonacci-nim | at=4..5 | losing", r#""positions":[[5,4]]"#),
        ("n -> split(n/2, n/2) if n | at=1 | line", r#""positions":[[[1]],[[0],[0]]]"#),
    ];
    for (line, part) in cases {
        let json = shown(line, Format::Json).replace(' ', "");
        assert!(json.contains(part), "{line}: {json}");
    }
}

#[test]
fn plain_and_csv_have_a_line_for_each_item() {
    assert_eq!(plain("wythoff | at=0..1 0..2 | table"), "0 1 2\n1 2 0");
    assert_eq!(plain("n -> (n+1) % 2 if n < 2; 3 if n == 2 | at=0..3 | table"), "D D W L");
    assert_eq!(
        plain("chomp | at=[1..3,0..2] | losing | where=h[0] >= h[1]"),
        "[1,0]\n[2,1]\n[3,2]"
    );
    assert_eq!(plain("n -> (n+1) % 2 | at=0 | line"), "0\n1\n0");
    assert_eq!(shown("wythoff | at=1 1..2 | table", Format::Csv), "position,grundy\n1 1,2\n1 2,0");
    assert_eq!(shown("n -> n-2 | at=3..4 | table", Format::Bfile), "3 1\n4 0");
}

#[test]
fn explanations() {
    let scored = Game::builder("n -> n-k gain k for k in S").set("S", "[1,4]").build().unwrap();
    let all = [
        game("wythoff").explain([3, 6]),
        game("wythoff").explain([1, 2, 0, 1]),
        scored.explain([5]),
        game("chomp").explain([list(&[2, 2])]),
    ];
    insta::assert_snapshot!(all.map(|it| it.unwrap().to_string()).join("\n-----\n"));
}

#[test]
fn pictures_have_a_grid_or_a_graph() {
    let grid = game("wythoff").draw([30, 20]).unwrap();
    assert!(
        grid.svg().matches("<rect").count() > 31 * 31 && grid.svg().contains("Some of the moves")
    );
    let looping = game("h -> h[1:] + h[:1]").draw([list(&[1, 2, 3])]).unwrap();
    assert!(
        looping.svg().contains("Every position that can be reached")
            && !looping.svg().contains("NaN")
    );
    assert_eq!(looping.title(), "From [1, 2, 3] the game is a draw");
}

/// Plays to the end, with your moves picked by `pick` among so many.
fn finish(mut contest: Match, pick: impl Fn(usize) -> usize) -> Outcome {
    while let Some(side) = contest.turn() {
        assert!(contest.history().len() < 100);
        if side == Side::Solver {
            contest.reply().unwrap();
        } else {
            let legal = contest.legal_moves().unwrap();
            contest.play(&legal.moves()[pick(legal.moves().len())].to_string()).unwrap();
        }
    }
    contest.ending().unwrap().unwrap().outcome()
}

#[test]
fn the_solver_never_lets_a_win_go() {
    let starts: [(&str, &[i64]); 5] = [
        ("wythoff", &[9, 8]),
        ("wythoff", &[2, 3, 3, 3]),
        ("n -> split(a, n-2-a) for a in 0..n-2", &[7]),
        ("n -> n-k gain k for k in {1,2,3,6}", &[11]),
        // The least winning move from 0 only goes round.
        ("n -> 1 if n == 0; 0 if n == 1; 2 if n == 0", &[0]),
    ];
    for (rule, start) in starts {
        for pick in [|_| 0, |count| count - 1, |count| count / 2] {
            let contest = Match::game(&game(rule), start.iter().copied(), Player::Second).unwrap();
            assert_eq!(finish(contest, pick), Outcome::Lose, "{rule}");
        }
    }
    let endless = Match::game(&game("n -> 1 - n"), [0], Player::First).unwrap();
    assert_eq!(finish(endless, |_| 0), Outcome::Draw);
}

#[test]
fn a_move_is_checked_at_any_size() {
    let mut contest = Match::game(&game("wythoff"), [10_i64.pow(18), 5], Player::First).unwrap();
    assert!(contest.play("7 4").unwrap_err().to_string().contains("no move to (7, 4)"));
    assert!(contest.play("seven").unwrap_err().to_string().contains("its new a b"));
    contest.play("(10^17, 5)").unwrap();
    assert_eq!(contest.reply().unwrap().to_string(), "3 5");
}
