//! How much memory can be had, so that a large job is refused instead of killed.

use sysinfo::System;

/// Anything smaller is taken to fit, without the cost of asking.
const ALWAYS_FITS: u64 = 1 << 24;

/// The bytes that this process could still use, within any limit on its container.
fn free_bytes() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory();
    // The page cache counts against a container's limit, but gives way; only `rss` does not.
    let in_container = system
        .cgroup_limits()
        .map_or(u64::MAX, |limits| limits.total_memory.saturating_sub(limits.rss));
    (system.total_memory() > 0).then(|| system.available_memory().min(in_container))
}

/// Whether `bytes` are within any limit on the address space.
fn can_reserve(bytes: u64) -> bool {
    let mut probe = Vec::<u8>::new();
    let is_reserved = usize::try_from(bytes.saturating_add(ALWAYS_FITS))
        .is_ok_and(|bytes| probe.try_reserve_exact(bytes).is_ok());
    std::hint::black_box(probe);
    is_reserved
}

/// What a job may take unless told otherwise: three quarters of what is free and can be reserved.
pub fn budget() -> Option<u64> {
    let mut bytes = free_bytes()?;
    while bytes > ALWAYS_FITS && !can_reserve(bytes) {
        bytes -= bytes / 16;
    }
    Some(bytes / 4 * 3)
}

/// Whether `bytes` are free, and within any limit on the address space.
pub fn fits(bytes: u64) -> bool {
    bytes <= ALWAYS_FITS || (free_bytes().is_none_or(|free| bytes <= free) && can_reserve(bytes))
}
