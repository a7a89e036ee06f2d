//! What a long job needs from the program around it.

/// The caller's part in reading or writing a tour. The default grants all memory and shows nothing.
#[derive(Clone, Copy)]
pub struct Host<'a> {
    /// Whether so many more bytes may be taken. It is asked before each large allocation, since a
    /// system may grant memory now and kill the process for using it later.
    pub has_memory: &'a dyn Fn(u64) -> bool,
    /// Is told now and then how many bytes have been read, or how many squares written.
    pub on_progress: &'a dyn Fn(u64),
}

impl Default for Host<'_> {
    fn default() -> Self {
        Self { has_memory: &|_| true, on_progress: &|_| {} }
    }
}
