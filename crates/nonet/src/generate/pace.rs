//! How many puzzles to ask for at once. The caller has the clock.

use std::time::Duration;

/// Enough to keep the solver's lanes full for nearly all of a batch.
const LARGEST_BATCH: u64 = 1 << 14;
/// Long enough for thousands of common puzzles, and short for someone who watches. A stop loses
/// the searches of the batch that is under way.
const BATCH_TIME: Duration = Duration::from_millis(500);
/// A small batch may have been lucky, so the next is at most this many times larger.
const GROWTH: f64 = 8.0;

/// How many numbers to give [`Generator::puzzles`](super::Generator::puzzles) next, if the last
/// `size` took `time`. Start with one.
pub fn next_batch(size: u64, time: Duration) -> u64 {
    ((size as f64 * BATCH_TIME.div_duration_f64(time).min(GROWTH)) as u64).clamp(1, LARGEST_BATCH)
}

#[test]
fn batches_grow_while_they_are_quick_and_shrink_at_once() {
    assert_eq!(next_batch(1, Duration::ZERO), 8);
    assert_eq!(next_batch(1000, Duration::from_millis(250)), 2000);
    assert_eq!(next_batch(1, Duration::from_millis(300)), 1);
    assert_eq!(next_batch(64, Duration::from_secs(600)), 1);
}
