//! Floyd's tortoise and hare, over any successor function.

/// Where a sequence x₀, x₁ = f(x₀), … starts to repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Cycle {
    /// The index of the first item on the cycle.
    pub start: u64,
    /// How many items are on the cycle.
    pub length: u64,
}

/// Finds the cycle that `next` leads into from `first`, or `None` if the sequence ends.
///
/// Takes O(start + length) calls of `next` and holds three items. A sequence that neither ends
/// nor repeats keeps it running; [`try_find`] can be stopped.
///
/// ```
/// // 3, 9, 81, 61, 21, 41, 81, …
/// let cycle = lastmove::cycle::find(3, |x| Some(x * x % 100)).unwrap();
/// assert_eq!((cycle.start, cycle.length), (2, 4));
/// assert_eq!(lastmove::cycle::find(3_u8, |x| x.checked_sub(1)), None);
/// ```
pub fn find<T: Clone + PartialEq>(first: T, mut next: impl FnMut(T) -> Option<T>) -> Option<Cycle> {
    let Ok(cycle) = try_find(first, |item| Ok::<_, std::convert::Infallible>(next(item)));
    cycle
}

/// As [`find`], with a successor function that can fail.
///
/// # Errors
/// The first error of `next`, which ends the search.
pub fn try_find<T: Clone + PartialEq, E>(
    first: T,
    mut next: impl FnMut(T) -> Result<Option<T>, E>,
) -> Result<Option<Cycle>, E> {
    macro_rules! advance {
        ($($runner:ident),+) => {$(
            let Some(item) = next($runner)? else { return Ok(None) };
            $runner = item;
        )+};
    }
    let (mut tortoise, mut hare) = (first.clone(), first.clone());
    loop {
        advance!(tortoise, hare, hare);
        if tortoise == hare {
            break;
        }
    }
    // The hare is now a multiple of the length ahead, so equal paces meet where the cycle starts.
    let mut start = 0;
    tortoise = first;
    while tortoise != hare {
        advance!(tortoise, hare);
        start += 1;
    }
    let mut length = 0;
    loop {
        advance!(hare);
        length += 1;
        if tortoise == hare {
            return Ok(Some(Cycle { start, length }));
        }
    }
}
