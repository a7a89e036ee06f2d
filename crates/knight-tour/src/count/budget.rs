//! The time and memory that the threads of one count share.

use std::ops::{Deref, DerefMut};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::CountError;
use crate::watch::Watch;

pub(super) struct Budget<'a> {
    pub watch: Watch<'a>,
    pub max_bytes: u64,
    bytes: AtomicU64,
    peak_bytes: AtomicU64,
}

impl<'a> Budget<'a> {
    pub fn new(watch: Watch<'a>, max_bytes: Option<u64>) -> Self {
        let max_bytes = max_bytes.unwrap_or(u64::MAX);
        Self { watch, max_bytes, bytes: AtomicU64::new(0), peak_bytes: AtomicU64::new(0) }
    }

    pub fn check_time(&self) -> Result<(), CountError> {
        if self.watch.is_out_of_time() { Err(CountError::OutOfTime) } else { Ok(()) }
    }

    pub fn peak_bytes(&self) -> u64 {
        self.peak_bytes.load(Relaxed)
    }

    /// An empty buffer with room for `capacity` items.
    pub fn buffer<T>(&self, capacity: usize) -> Result<Buffer<'_, T>, CountError> {
        let bytes = capacity as u64 * size_of::<T>() as u64;
        let held = self.bytes.fetch_add(bytes, Relaxed) + bytes;
        let mut buffer = Buffer { items: Vec::new(), bytes, budget: self };
        if held > self.max_bytes {
            return Err(CountError::OutOfMemory);
        }
        buffer.items.try_reserve_exact(capacity).map_err(|_| CountError::MemoryDenied)?;
        self.peak_bytes.fetch_max(held, Relaxed);
        Ok(buffer)
    }
}

/// A vector that is charged to a budget until it is dropped. It must not outgrow its capacity.
pub(super) struct Buffer<'a, T> {
    items: Vec<T>,
    bytes: u64,
    budget: &'a Budget<'a>,
}

impl<T: Copy> Buffer<'_, T> {
    /// Makes room for `capacity` items in all.
    pub fn grow_to(&mut self, capacity: usize) -> Result<(), CountError> {
        if capacity > self.capacity() {
            let mut larger = self.budget.buffer(capacity)?;
            larger.extend_from_slice(self);
            *self = larger;
        }
        Ok(())
    }
}

impl<T> Deref for Buffer<'_, T> {
    type Target = Vec<T>;

    fn deref(&self) -> &Vec<T> {
        &self.items
    }
}

impl<T> DerefMut for Buffer<'_, T> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.items
    }
}

impl<T> Drop for Buffer<'_, T> {
    fn drop(&mut self) {
        self.budget.bytes.fetch_sub(self.bytes, Relaxed);
    }
}
