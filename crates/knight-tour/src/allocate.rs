//! Vectors that grow with the board. Making one can be stopped, and can fail without an abort.

use crate::watch::{ITEMS_PER_POLL, Stop, Watch};

/// Fewer bytes are simply taken, as any program takes them.
const SMALL_BYTES: usize = 1 << 16;

impl Watch<'_> {
    /// Makes room in `items` for `more`.
    #[inline]
    pub fn reserve<T>(&self, items: &mut Vec<T>, more: usize) -> Result<(), Stop> {
        if items.capacity() - items.len() >= more { Ok(()) } else { self.grow(items, more) }
    }

    #[cold]
    fn grow<T>(&self, items: &mut Vec<T>, more: usize) -> Result<(), Stop> {
        // At least doubling keeps a long run of pushes linear.
        let more = more.max(items.len());
        let bytes = more.saturating_mul(size_of::<T>());
        if bytes < SMALL_BYTES {
            items.reserve(more);
            return Ok(());
        }
        let is_free = self.has_memory.is_none_or(|has_memory| has_memory(bytes as u64));
        if is_free && items.try_reserve_exact(more).is_ok() { Ok(()) } else { Err(Stop::Memory) }
    }

    #[inline]
    pub fn push<T>(&self, items: &mut Vec<T>, item: T) -> Result<(), Stop> {
        self.reserve(items, 1).map(|()| items.push(item))
    }

    /// A vector of `length` times `item`.
    pub fn filled<T: Copy>(&self, item: T, length: usize) -> Result<Vec<T>, Stop> {
        let mut items = Vec::new();
        self.reserve(&mut items, length)?;
        while items.len() < length {
            self.poll(items.len())?;
            items.resize(length.min(items.len() + ITEMS_PER_POLL), item);
        }
        Ok(items)
    }

    /// A vector of `source`, which has at most `capacity` items.
    pub fn collect<T>(
        &self,
        capacity: usize,
        mut source: impl Iterator<Item = T>,
    ) -> Result<Vec<T>, Stop> {
        let mut items = Vec::new();
        self.reserve(&mut items, capacity)?;
        source.try_for_each(|item| self.poll(items.len()).map(|()| items.push(item)))?;
        Ok(items)
    }
}
