//! `lastmove play`, on a pipe.

use crate::run::{refusal, stdout};

#[test]
fn each_game_is_played_to_its_end() {
    let games = [
        ("play divisor 4", "1\n1\n", "You win."),
        ("play divisor 2 --second", "", "You lose."),
        ("play divisor 2 --misere", "1\n", "You lose."),
        ("play divisor 2 3", "3: 1\n2: 1\n", "You win."),
        ("play heap kayles 3", "3 -> 1 1\n1 -> 0\n", "You win."),
        ("play --second heap nim 1 1", "1 -> 0\n", "You win."),
        ("play heap 'n - k for k in 1..K' 3 --set K=3", "3 -> 0", "You win."),
        ("play ring 4 10 5 2", "3\n1\n2\n4\n", "You win."),
        ("play row 2 2", "\u{feff}1\r\n", "It is a draw."),
        ("play row 1 -5 --opponent greedy", "2\n", "You lose."),
    ];
    for (line, moves, result) in games {
        assert_eq!(stdout(line, moves).lines().last(), Some(result), "{line}");
    }
}

#[test]
fn a_bad_line_gets_a_reason_and_another_try() {
    let dialogue = stdout("play divisor 4", b"3\n\n\xff\x1b[2J\nundo\n1\n1\n");
    for said in ["3 does not divide 4", "is not a move", "no move to take back", "You win."] {
        assert!(dialogue.contains(said), "{said}: {dialogue}");
    }
    assert!(!dialogue.contains('\x1b'));
}

#[test]
fn a_slip_can_be_taken_back() {
    let dialogue = stdout("play divisor 8", "2\nhint\nUNDO\nhint\nmoves\n");
    for said in ["No move saves", "You take back 8 - 2 = 6.", "play 1 (8 - 1 = 7)", "4 | 2 | 1"] {
        assert!(dialogue.contains(said), "{said}: {dialogue}");
    }
}

#[test]
fn quitting_and_the_end_of_input_end_it_cleanly() {
    for moves in ["", "quit\n1\n"] {
        assert!(stdout("play divisor 2", moves).ends_with("\nThe game is left unfinished.\n"));
    }
}

#[test]
fn what_cannot_be_played_is_refused() {
    let refusals = [
        ("play divisor", "N"),
        ("play divisor 0", "1 or more"),
        ("play heap nim", "HEAP"),
        ("play ring", "standard input"),
        ("play row 1 2 --second --opponent greedy", "--second"),
        ("play divisor 4 --format json", "--format"),
        ("play divisor 4 --svg game.svg", "--svg"),
    ];
    for (line, word) in refusals {
        assert!(refusal(line, 2).contains(word), "{line}");
    }
}
