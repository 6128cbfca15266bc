//! One best game on a row, read off its valley.

use super::PUSH_WORK;
use crate::Result;
use crate::base::budget::Budget;
use crate::pick::End;

/// An odd number of neighbours fused into one item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::pick) struct Block {
    /// Their sum with alternating signs: what the player who starts on them gains.
    pub(in crate::pick) value: i128,
    /// The index of the leftmost.
    pub(in crate::pick) start: usize,
    /// How many they are.
    pub(in crate::pick) len: usize,
}

/// Fuses a row into its valley, and shows `fused` each peak between its two neighbours.
pub(in crate::pick) fn blocks(
    points: &[i64],
    budget: &Budget,
    mut fused: impl FnMut([Block; 3]),
) -> Result<Vec<Block>> {
    let work = 2 * PUSH_WORK;
    let mut meter = budget.meter("fusing the row", u128::from(work) * points.len() as u128)?;
    let mut valley: Vec<Block> = Vec::new();
    for (start, &points) in points.iter().enumerate() {
        meter.tick(work)?;
        let mut block = Block { value: points.into(), start, len: 1 };
        while let [.., before, peak] = valley[..]
            && peak.value >= before.value.max(block.value)
        {
            fused([before, peak, block]);
            let value = before.value - peak.value + block.value;
            block = Block { value, start: before.start, len: before.len + peak.len + block.len };
            valley.truncate(valley.len() - 2);
        }
        budget.push("the fused row", &mut valley, block)?;
    }
    Ok(valley)
}

/// The ends taken under perfect play. The mover starts on the larger end of the valley, and the
/// two players then take that whole block from the same side.
pub(in crate::pick) fn row_line(points: &[i64], budget: &Budget) -> Result<Vec<End>> {
    let scratch = budget.scratch();
    let valley = blocks(points, &scratch, |_| ())?;
    let mut ends = budget.allocate("the line", points.len() as u64)?;
    let mut rest = &valley[..];
    while let (Some(left), Some(right)) = (rest.first(), rest.last()) {
        let (end, block);
        (end, block, rest) = if left.value >= right.value {
            (End::Left, left, &rest[1..])
        } else {
            (End::Right, right, &rest[..rest.len() - 1])
        };
        ends.extend(std::iter::repeat_n(end, block.len));
    }
    Ok(ends)
}
