//! Running code with the best vector instructions that this processor has.

use pulp::{Arch, Simd, WithSimd};

/// Work that is compiled once for each kind of processor. Only what is inlined into `run` is, so it
/// and its hot callees are `#[inline(always)]`; a closure would not be.
pub trait Work {
    /// What the work gives.
    type Output;

    /// Does the work.
    fn run(self) -> Self::Output;
}

/// Chooses among the compiled versions: AVX-512, AVX2, NEON, or the plain one.
#[derive(Clone, Copy)]
pub struct Processor(Arch);

impl Processor {
    /// The processor that this is running on.
    pub fn detect() -> Self {
        Self(Arch::new())
    }

    #[cfg(test)]
    pub(crate) const PLAIN: Self = Self(Arch::Scalar);

    /// The versions with vector instructions that can run here. AVX-512 would hide AVX2.
    #[cfg(test)]
    pub(crate) fn vector_versions() -> Vec<Self> {
        match Arch::new() {
            #[cfg(target_arch = "x86_64")]
            Arch::V4(wide) => vec![Self(Arch::V4(wide)), Self(Arch::V3(*wide))],
            only => vec![Self(only)],
        }
    }

    /// Does `work` with its instructions.
    #[inline]
    pub fn run<W: Work>(self, work: W) -> W::Output {
        self.0.dispatch(Dispatched(work))
    }
}

struct Dispatched<W>(W);

impl<W: Work> WithSimd for Dispatched<W> {
    type Output = W::Output;

    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) -> W::Output {
        self.0.run()
    }
}

/// Starts to load `value` into the processor's cache, where there is an instruction for that.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse) = pulp::core_arch::x86::Sse::try_new() {
        sse._mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}
