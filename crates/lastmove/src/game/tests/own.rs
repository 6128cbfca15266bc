use crate::game::{Moves, Rules, Search, Winner};

/// Take a number from either end of a row, and score it.
struct Ends;

impl Rules for Ends {
    type Position = &'static [i64];

    fn moves(&self, row: &Self::Position, moves: &mut Moves<Self::Position>) {
        for (&taken, rest) in row.split_first().into_iter().chain(row.split_last()) {
            moves.gaining(rest, taken);
        }
    }
}

/// A token on a graph. Node 4 is a stated win.
struct Token(bool);

impl Rules for Token {
    type Position = usize;

    fn moves(&self, &node: &usize, moves: &mut Moves<usize>) {
        [&[1][..], &[0, 2], &[3], &[], &[3]][node].iter().for_each(|&next| moves.to(next));
        if node == 4 {
            moves.end(Winner::First);
        }
    }

    fn misere(&self) -> bool {
        self.0
    }
}

#[test]
fn one_search_answers_margins_and_grundy_values_apart() {
    // LeetCode 486.
    let (mut search, row) = (Search::new(Ends), &[1, 5, 233, 7][..]);
    assert_eq!(search.grundy(&row).unwrap(), 0);
    assert_eq!(search.margin(&row).unwrap(), 222);
}

#[test]
fn loops_endings_and_misere_play() {
    use Winner::{Draw, First, Second};
    let winners =
        |misere| [0, 1, 2, 3, 4].map(|node| Search::new(Token(misere)).winner(&node).unwrap());
    assert_eq!(winners(false), [Draw, Draw, First, Second, First]);
    assert_eq!(winners(true), [Second, First, Second, First, First]);
    let mut search = Search::new(Token(false));
    assert_eq!(search.best_moves(&1).unwrap(), [0]);
    assert_eq!(search.grundy(&2).unwrap(), 1);
    assert!(search.grundy(&0).is_err() && search.grundy(&4).is_err() && search.margin(&0).is_err());
}
