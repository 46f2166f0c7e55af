//! How the threads of one search keep out of each other's way.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// The turns that some thread is searching, by their hashes. A mistake here only costs time.
/// A thread that is alone has no slots.
#[derive(Clone, Copy)]
pub(crate) struct Claims<'a>(pub &'a [AtomicU64]);

impl<'a> Claims<'a> {
    #[inline(always)]
    pub fn are_needed(self) -> bool {
        !self.0.is_empty()
    }

    fn slot(self, hash: u64) -> &'a AtomicU64 {
        &self.0[hash as usize % self.0.len()]
    }

    /// Whether nobody had it.
    pub fn claim(self, hash: u64) -> bool {
        self.slot(hash).swap(hash, Relaxed) != hash
    }

    pub fn release(self, hash: u64) {
        self.slot(hash).store(0, Relaxed);
    }
}
