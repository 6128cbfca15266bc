//! When a table is long enough to suggest that a pattern's exceptions have stopped.

/// Anything fits a shorter table.
pub(super) const SHORTEST_TABLE: usize = 16;

/// Whether a table of `len` heaps runs far enough past these exceptions, which ascend.
///
/// Exceptions that thin out, as the powers of 10 do, leave a long quiet stretch at the end of
/// every table, and "there are no more" would fit it. So that stretch, as a ratio, must be twice
/// the square of the widest late gap between exceptions. The square covers 2, 4, 16, 256, ….
pub(super) fn have_stopped(exceptions: impl DoubleEndedIterator<Item = usize>, len: usize) -> bool {
    // From 1, so that heap 0 has a ratio.
    let mut places = exceptions.rev().map(|heap| heap as u128 + 1);
    let Some(last) = places.next() else { return true };
    let mut later = last;
    for earlier in places {
        if later * later < last {
            break;
        }
        if (2 * last).saturating_mul(later * later)
            > (earlier * earlier).saturating_mul(len as u128)
        {
            return false;
        }
        later = earlier;
    }
    4 * last <= len as u128
}
