//! Chunk sizes for work whose cost cannot be told from the input.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

/// The reader puts one record in a chunk of this size.
const SMALLEST: usize = 64;
/// About a hundred puzzles, which bounds the wait where easy ones turn into hard ones.
const LARGEST: usize = 8 << 10;
/// Long beside the cost of handing a chunk over, and short for someone who watches.
const TARGET: Duration = Duration::from_millis(20);

/// A chunk size that starts at one record, and grows for as long as chunks are quickly done.
#[derive(Clone)]
pub struct Pace(Arc<AtomicUsize>);

impl Default for Pace {
    fn default() -> Self {
        Self(Arc::new(SMALLEST.into()))
    }
}

impl Pace {
    pub fn chunk_size(&self) -> usize {
        self.0.load(Ordering::Relaxed)
    }

    /// Learns from the time that a chunk took.
    pub fn observe(&self, time: Duration) {
        let factor = TARGET.div_duration_f64(time).min(1.5);
        let size = (self.chunk_size() as f64 * factor) as usize;
        self.0.store(size.clamp(SMALLEST, LARGEST), Ordering::Relaxed);
    }
}

#[test]
fn chunks_grow_while_they_are_quick_and_shrink_at_once() {
    let pace = Pace::default();
    (0..20).for_each(|_| pace.observe(Duration::ZERO));
    assert_eq!(pace.chunk_size(), LARGEST);
    pace.observe(Duration::from_secs(5));
    assert_eq!(pace.chunk_size(), SMALLEST);
}
