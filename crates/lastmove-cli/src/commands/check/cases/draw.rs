//! Cases by intent: all of them, the smallest, the boundaries, of any scale, and the largest.

use lastmove::Int;

use super::domain::{Case, Domain, Space, is_list, size};
use super::random::Random;
use crate::failure::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Each variable at its least or greatest. In corner 0 all are greatest.
    Boundary(u64),
    /// Of any size and shape.
    Varied,
    /// At the largest size, with random contents. The number tells such cases apart.
    Largest(u64),
}

/// A case with this intent, or `None` if a range turns out empty. `tries` counts the draws that
/// were just rejected; after a few, the contents of the largest cases vary more.
pub fn draw(
    space: &Space,
    intent: Intent,
    tries: usize,
    random: &mut Random,
) -> Result<Option<Case>> {
    let count = space.variables().len();
    let has_lists = space.variables().iter().any(is_list);
    space.build(|place, domain| {
        let [least, greatest] = domain.extremes();
        // Many games turn on whether a length is odd, so some lists are one short of the longest.
        let nearly = |is_short: bool| {
            let short = domain.rank(&(domain.value(&greatest) - 1));
            vec![short.filter(|_| is_short).unwrap_or(greatest.clone()); domain.length]
        };
        match intent {
            Intent::Boundary(number) => {
                // With lists, each corner after the first comes with both lengths.
                let corner = if has_lists { number.div_ceil(2) } else { number };
                match corner.checked_shr((count - 1 - place) as u32).unwrap_or(0) % 2 {
                    0 => nearly(space.is_length(place) && number > 0 && number % 2 == 0),
                    _ => vec![least; domain.length],
                }
            }
            Intent::Varied => random.varied(domain),
            Intent::Largest(number) if space.is_length(place) => nearly(number % 3 == 2),
            Intent::Largest(_) if place == 0 && !has_lists => {
                // The first variable is taken for the size, and is drawn from its top tenth.
                let (tenth, _) = domain.size.div_rem_euclid(&10.into()).unwrap_or_default();
                let reach = (tenth + 1 + tries).min(domain.size.clone());
                vec![&domain.size - 1 - random.below(&reach)]
            }
            Intent::Largest(number) if number % 6 == 4 || tries >= 2 => random.varied(domain),
            Intent::Largest(_) => random.even(domain),
        }
    })
}

/// Every case, the smallest first, if there are at most `most`.
pub fn all_cases(space: &Space, most: usize) -> Result<Option<Vec<Case>>> {
    simplest_cases(space, most + 1, most)
}

/// Up to `most` cases made of the simplest values, the smallest first.
pub fn smallest_cases(space: &Space, most: usize) -> Result<Vec<Case>> {
    let (mut width, mut found) = (1, Vec::new());
    while found.len() < most && width <= most + 1 {
        let Some(cases) = simplest_cases(space, width, 64 + 4 * most)? else { break };
        (found, width) = (cases, width + width.div_ceil(8));
    }
    found.truncate(most);
    Ok(found)
}

/// Every case in which each value is among its `width` simplest, unless there are over `most`.
fn simplest_cases(space: &Space, width: usize, most: usize) -> Result<Option<Vec<Case>>> {
    let mut cases = vec![Case::new()];
    for _ in space.variables() {
        let mut longer = Vec::new();
        for case in cases {
            let Some(domain) = space.domain(&case)?.filter(|domain| domain.size > 0) else {
                continue;
            };
            let Some(choices) = simplest(&domain, width, most - longer.len()) else {
                return Ok(None);
            };
            longer.extend(choices.map(|choice| [case.as_slice(), &[choice]].concat()));
        }
        cases = longer;
    }
    cases.sort_by_cached_key(size);
    Ok(Some(cases))
}

fn simplest(domain: &Domain, width: usize, most: usize) -> Option<impl Iterator<Item = Vec<Int>>> {
    let width = domain.size.to_u64().map_or(width, |size| size.min(width as u64) as usize);
    let places = domain.length as u32;
    let count = width.checked_pow(places).filter(|&count| count <= most)?;
    let digit = move |number: usize, place: u32| Int::from(number / width.pow(place) % width);
    Some(
        (0..count).map(move |number| (0..places).rev().map(|place| digit(number, place)).collect()),
    )
}
