//! Large allocations that are refused with a message, where a plain `Vec` would abort.

use crate::base::text::grouped;
use crate::{Control, Error, Result, limits};

impl Control {
    /// Refuses `what` ("the circle") if its size passes the memory limit.
    pub(crate) fn check_memory(&self, what: &str, bytes: u128) -> Result<()> {
        if bytes <= u128::from(self.max_memory) {
            return Ok(());
        }
        let problem = format!("{what} needs {} bytes", grouped(bytes));
        Err(Error::raised_limit(limits::MEMORY, self.max_memory, problem, "--max-memory raises it"))
    }

    /// An empty vector with room for `len` items, or a refusal that names it as `what` if that
    /// passes the limit on memory. With it a caller can collect a streamed answer safely.
    pub fn allocate<T>(&self, what: &str, len: u64) -> Result<Vec<T>> {
        let mut items = Vec::new();
        self.reserve_exact(what, &mut items, len)?;
        Ok(items)
    }

    /// `len` copies of `value`.
    pub(crate) fn filled<T: Clone>(&self, what: &str, len: u64, value: T) -> Result<Vec<T>> {
        let mut items = self.allocate(what, len)?;
        items.resize(len as usize, value);
        Ok(items)
    }

    /// Makes room for `len` items in all.
    pub(crate) fn reserve_exact<T>(&self, what: &str, items: &mut Vec<T>, len: u64) -> Result<()> {
        let bytes = u128::from(len) * size_of::<T>() as u128;
        self.check_memory(what, bytes)?;
        let more = usize::try_from(len).unwrap_or(usize::MAX).saturating_sub(items.len());
        items.try_reserve_exact(more).map_err(|_| Error::Limit {
            limit: limits::MEMORY,
            message: format!(
                "{what} needs {} bytes, which passes the system's limit on memory",
                grouped(bytes)
            ),
        })
    }

    /// Adds to a vector whose final length is unknown, or refuses if it has to grow past the limit
    /// on memory.
    #[inline]
    pub fn push<T>(&self, what: &str, items: &mut Vec<T>, item: T) -> Result<()> {
        if items.len() == items.capacity() {
            let len = items.len() as u64;
            self.reserve_exact(what, items, len + len / 2 + 16)?;
        }
        items.push(item);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_counts_bytes() {
        let control = Control::new().max_memory(40);
        assert_eq!(control.filled("a table", 10, 7_u32).unwrap(), [7; 10]);
        let refused = control.filled("a table", 11, 7_u32);
        assert!(matches!(refused, Err(Error::Limit { limit: limits::MEMORY, .. })));
    }

    #[test]
    fn memory_that_the_system_lacks_is_refused_too() {
        let refused = Control::new().max_memory(u64::MAX).filled("a table", 1 << 62, 0_u8);
        assert!(refused.unwrap_err().to_string().contains("system's limit"));
    }
}
