//! The searches against plain recursion, on seeded random graphs.

use proptest::prelude::*;

use super::*;
use crate::base::budget::Meter;
use crate::base::limits::game::STORED;
use crate::base::limits::proof::PARTS;
use crate::base::player::Winner;
use crate::base::testing::seeded;
use crate::{Control, Result};

/// For each node, where its moves lead and what they gain.
#[derive(Clone, Debug)]
struct Listed(Vec<Vec<(u64, i64)>>);

impl Rules for Listed {
    type Position = u64;

    fn moves(
        &mut self,
        &from: &u64,
        moves: &mut Moves<u64>,
        _: &mut Meter,
    ) -> Result<Option<Winner>> {
        self.0[from as usize].iter().try_for_each(|&(to, gain)| moves.push(to, gain)).map(|()| None)
    }

    fn misere(&self) -> bool {
        false
    }
}

impl Single for Listed {}

impl Listed {
    fn grundy(&self, from: u64) -> i64 {
        let after: Vec<_> = self.0[from as usize].iter().map(|it| self.grundy(it.0)).collect();
        (0..).find(|value| !after.contains(value)).unwrap()
    }

    fn margin(&self, from: u64) -> i64 {
        self.0[from as usize].iter().map(|&(to, gain)| gain - self.margin(to)).max().unwrap_or(0)
    }

    /// Who wins if the game is a draw after so many moves.
    fn within(&self, from: u64, moves: u32) -> Winner {
        let after = |&(to, _): &(u64, i64)| {
            if moves == 0 { Winner::Draw } else { self.within(to, moves - 1) }
        };
        let all: Vec<_> = self.0[from as usize].iter().map(after).collect();
        [Winner::Second, Winner::Draw]
            .into_iter()
            .find(|it| all.contains(it))
            .map_or(Winner::Second, Winner::other)
    }
}

fn graphs(nodes: u64) -> impl Strategy<Value = Listed> {
    let gain = prop_oneof![-9..9_i64, -(1_i64 << 33)..1 << 33];
    prop::collection::vec(prop::collection::vec((0..nodes, gain), 0..3), nodes as usize)
        .prop_map(Listed)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn values_where_play_ends(mut game in graphs(12), bound in 0..14_u64) {
        game.0.iter_mut().zip(0..).for_each(|(moves, from)| moves.retain(|it| it.0 < from));
        let (budget, twin) = (Control::new().budget(), game.clone());
        let meter = &mut budget.open_meter("a test");
        let mut outcomes = Dense::<2>::new(bound, STORED, &budget);
        let (mut values, mut margins) = (Hashed::new(STORED, &budget), Dense::<32>::new(bound, STORED, &budget));
        for node in (0..12).rev() {
            let wins = (twin.grundy(node) != 0).into();
            prop_assert_eq!(value::<Outcome, _>(&mut game, &node, &mut outcomes, meter)?, Some(wins));
            prop_assert_eq!(value::<Grundy, _>(&mut game, &node, &mut values, meter)?, Some(twin.grundy(node)));
            prop_assert_eq!(value::<Margin, _>(&mut game, &node, &mut margins, meter)?, Some(twin.margin(node)));
        }
        let sum = Sum::new(&[Part { size: 10, count: 3 }, Part { size: 11, count: 1 }]);
        let found = value::<Outcome, _>(&mut Sums::new(game), &sum, &mut Hashed::new(STORED, &budget), meter)?;
        prop_assert_eq!(found, Some((twin.grundy(10) != twin.grundy(11)).into()));
    }

    #[test]
    fn winners_where_play_may_not_end(mut game in graphs(7)) {
        let meter = &mut Control::new().budget().open_meter("a test");
        let winners = Graph::new(&mut game, 0..7, 7, meter)?.unwrap().winners(meter)?;
        for (node, (winner, moves)) in (0..).zip(winners) {
            prop_assert_eq!(game.within(node, 7), winner);
            prop_assert_eq!((0..7).find(|&it| game.within(node, it) != Winner::Draw).unwrap_or(0), moves);
        }
    }
}

#[test]
fn a_large_array_is_made_once_it_is_worth_it_and_keeps_the_values() {
    let budget = Control::new().budget();
    let mut table = Dense::<32>::new(1 << 27, STORED, &budget);
    table.worth_it = 3;
    for (position, value) in [(5, -7), (1 << 26, 1 << 40), (1 << 28, 2)] {
        table.set(&position, value, 0).unwrap();
    }
    let before = budget.memory_left();
    table.set(&6, 0, 0).unwrap();
    assert!(before - budget.memory_left() > 500_000_000);
    assert_eq!(
        [5, 6, 7, 1 << 26, 1 << 28].map(|it| table.get(&it)),
        [Some(-7), Some(0), None, Some(1 << 40), Some(2)]
    );
}

#[test]
fn a_table_stops_at_its_limit_on_positions() {
    let mut table = Hashed::new(PARTS, &Control::new().budget());
    assert!((0..PARTS.value()).all(|position| table.set(&position, 1, 0).is_ok()));
    assert!(table.set(&0, 2, 0).is_ok() && table.set(&PARTS.value(), 1, 0).is_err());
}

#[test]
fn a_sum_drops_finished_positions_and_equal_pairs() {
    let meter = &mut Control::new().budget().open_meter("a test");
    let mut sums = Sums::new(Listed(vec![vec![], vec![(0, 0)], vec![(1, 0)], vec![(2, 0)]]));
    let leaf = |position| Leaf { position, gain: 0, copies: 1, ends_move: true };
    let parts = [1, 2, 3].map(|size| Part { size, count: 1 });
    assert_eq!(sums.after(&parts, 3, &[leaf(0), leaf(1)], meter).unwrap(), [parts[1]]);
}
