//! Who loses the small positions, worked out from the automata of the moves.
//!
//! Positions are taken in the order that moves descend, and the lost ones are kept in a trie. One
//! walk through the trie and an automaton together looks for a move to any of them. It costs about
//! as many steps as the position has digits, however the rule writes its loops. Its twin is the
//! literal search in the tests.

use super::evaluate::value;
use super::words::{Members, Speller, Trie};
use crate::Result;
use crate::lang::arithmetic::Op;
use crate::lang::syntax::Expr;
use crate::proof::trusted::{Arena, Attempt, Automaton, Ground, Logic, Obstacle, State};

/// A region that moves do not leave may be this many times as large as the table in it.
const OVERHANG: u64 = 40;

/// All positions whose numbers are below `side`.
pub(crate) struct Table {
    pub(crate) arity: usize,
    pub(crate) side: u32,
    numbers: Vec<u32>,
    pub(crate) lost: Vec<bool>,
}

impl Table {
    pub(crate) fn row(&self, row: usize) -> &[u32] {
        &self.numbers[row * self.arity..][..self.arity]
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = (&[u32], bool)> {
        self.numbers.chunks(self.arity).zip(self.lost.iter().copied())
    }

    pub(crate) fn lost_rows(&self) -> impl Iterator<Item = &[u32]> {
        self.rows().filter(|row| row.1).map(|row| row.0)
    }

    /// The greatest value of each part.
    pub(crate) fn corner(&self) -> Vec<u32> {
        corner(&self.numbers, self.arity)
    }

    /// The members of `positions` with at most `length` digits, where `lost` is already known.
    pub(crate) fn read(
        [positions, lost]: [&Automaton; 2],
        length: usize,
        logic: &mut Logic,
    ) -> Result<Self> {
        let (numeration, arity) = (logic.numeration, positions.tracks().len());
        let numbers = Members::new(positions, length, &mut logic.meter)?
            .list(numeration, &mut logic.meter)?;
        logic.meter.tick(8 * (numbers.len() * length) as u64)?;
        let mut speller = Speller::new(numeration, length);
        let lost = numbers.chunks(arity).map(|row| speller.is_in(lost, row)).collect();
        Ok(Self { arity, side: numeration.small_weights()[length], numbers, lost })
    }

    /// The positions with at most `length` digits.
    pub(crate) fn solve(
        ground: &Ground,
        arena: &Arena,
        length: usize,
        logic: &mut Logic,
    ) -> Attempt<Self> {
        let (numeration, arity) = (logic.numeration, ground.game().arity());
        let side = numeration.small_weights()[length];
        let (region, length) = closed_region(ground, arena, length, logic)?;
        let meter = &mut logic.meter;
        let mut numbers = Members::new(&region, length, meter)?.list(numeration, meter)?;
        let row = |at: u32| &numbers[at as usize * arity..][..arity];
        let len = numbers.len() / arity;
        meter.budget().hold("a table", 24 * len as u128)?;
        let mut order = Vec::from_iter(0..len as u32);
        for (_, measure) in ground.measures().iter().rev() {
            meter.tick(80 * len as u64)?;
            order.sort_by_cached_key(|&at| value(measure, row(at)));
        }
        let kinds: Vec<_> = arena.graph().moves.iter().map(|kind| (kind, kind.dead())).collect();
        let (mut speller, mut trie) =
            (Speller::new(numeration, length), Trie::new(numeration.radix()));
        let mut lost = vec![false; len];
        for at in order {
            if !speller.is_in(arena.open(), row(at)) {
                continue;
            }
            let (word, mut steps) = (speller.word(), 0);
            let has_winning_move = kinds.iter().any(|(kind, dead)| {
                Walk { kind, dead, trie: &trie, steps: &mut steps }.arrives(word, 0, 0, 0)
            });
            meter.tick(10 * steps + 8 * word.len() as u64)?;
            if !has_winning_move {
                lost[at as usize] = true;
                trie.insert(word, meter)?;
            }
        }
        let inside: Vec<_> =
            numbers.chunks(arity).map(|it| it.iter().all(|&it| it < side)).collect();
        // Rows with fewer digits come first, so those inside the table do.
        let len = inside.partition_point(|&inside| inside);
        numbers.truncate(len * arity);
        lost.truncate(len);
        Ok(Self { arity, side, numbers, lost })
    }
}

fn corner(numbers: &[u32], arity: usize) -> Vec<u32> {
    let greatest = |part| numbers.iter().skip(part).step_by(arity).copied().max().unwrap_or(0);
    (0..arity).map(greatest).collect()
}

/// Positions that no move leaves, among them all with `length` digits, and their own most digits.
fn closed_region(
    ground: &Ground,
    arena: &Arena,
    length: usize,
    logic: &mut Logic,
) -> Attempt<(Automaton, usize)> {
    let (arity, weights) = (ground.game().arity(), logic.numeration.small_weights());
    let step = |read: &usize, layer, digit| match (*read, digit) {
        (0, 0) => 0,
        (0, _) => layer + 1,
        (read, _) => (read + 1).min(length * arity + 1),
    };
    let short = logic.words(ground.game().tracks(), 0, step, |&read| read <= length * arity)?;
    let inside = logic.and(&short, arena.positions())?;
    let outside = logic.not(&short)?;
    if !arena.graph().joins(logic, &inside, &outside)? {
        return Ok((inside, length));
    }
    let members = Members::new(&inside, length, &mut logic.meter)?;
    let corner = corner(&members.list(logic.numeration, &mut logic.meter)?, arity);
    let most = (OVERHANG * members.len()).max(1 << 14);
    // After the box itself come the positions under a plane through its corner.
    let slopes: [fn(usize, usize) -> usize; 4] =
        [|_, _| 0, |_, _| 1, |part, _| 1 + 2 * part, |part, arity| 2 * (arity - part) - 1];
    for slope in slopes {
        let apply = |op, a, b| Expr::apply(op, a, b, &(0..0));
        let height = (0..arity).fold(Expr::Number(0), |sum, part| {
            let slope = Expr::Number(slope(part, arity) as i128);
            apply(Op::Add, sum, apply(Op::Multiply, slope, Expr::Variable(part)))
        });
        let mut region = match value(&height, &corner) {
            Some(top @ 1..) => {
                let under = ground
                    .game()
                    .positions(logic, &[apply(Op::AtMost, height, Expr::Number(top))])?;
                logic.and(&under, arena.positions())?
            }
            _ => inside.clone(),
        };
        for _ in 0..3 {
            let Some(length) = logic.longest(&region)?.filter(|&it| it < weights.len()) else {
                break;
            };
            if Members::new(&region, length, &mut logic.meter)?.len() > most {
                break;
            }
            let image = arena.graph().image(logic, &region)?;
            if logic.without(&image, &region)?.is_empty() {
                return Ok((region, length));
            }
            region = logic.or(&region, &image)?;
        }
    }
    Obstacle::unfit("it makes numbers grow too fast for a table")
}

struct Walk<'a> {
    kind: &'a Automaton,
    dead: &'a [State],
    trie: &'a Trie,
    steps: &'a mut u64,
}

impl Walk<'_> {
    /// Whether the rest of a position has a move to the rest of a word below `node`.
    fn arrives(&mut self, word: &[u8], layer: usize, state: State, node: usize) -> bool {
        let Some((&digit, rest)) = word.split_first() else { return self.kind.accepts(state) };
        *self.steps += 1;
        let state = self.kind.step(layer, state, digit.into());
        if state == self.dead[layer + 1] {
            return false;
        }
        let next = if layer + 2 == self.dead.len() { 0 } else { layer + 2 };
        let children = &self.trie.children[node * self.trie.radix..][..self.trie.radix];
        children.iter().enumerate().any(|(digit, &child)| {
            let state = self.kind.step(layer + 1, state, digit);
            child != 0
                && state != self.dead[next]
                && self.arrives(rest, next, state, child as usize)
        })
    }
}

/// Numbers of digits for ever larger tables of `positions`, each with its number of rows.
pub(crate) fn sizes(
    positions: &Automaton,
    most: u64,
    logic: &mut Logic,
) -> Result<Vec<(usize, u64)>> {
    let weights = logic.numeration.small_weights();
    let mut sizes = vec![(0, 0)];
    for length in 1..weights.partition_point(|&weight| weight <= 1 << 24) {
        let rows = Members::new(positions, length, &mut logic.meter)?.len();
        let (last_length, last_rows) = sizes[sizes.len() - 1];
        if rows > most {
            break;
        } else if rows >= (3 * last_rows).max(200) || length >= last_length + 4 {
            sizes.push((length, rows));
        }
    }
    sizes.remove(0);
    Ok(sizes)
}
