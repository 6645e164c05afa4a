//! Lending idle threads to a worker whose job has several slow parts.

use std::sync::Arc;
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};

/// The threads that the workers of one pipeline may use between them. Clones share the count.
///
/// The reader cannot see how slow a chunk is, so a few hard puzzles may all land on one worker.
#[derive(Clone, Debug, Default)]
pub struct Crew {
    /// It is below 0 while more are at work than should be.
    idle: Arc<AtomicIsize>,
}

impl Crew {
    /// For a pipeline with so many workers. The default has only the calling thread.
    pub fn new(threads: usize) -> Self {
        Self { idle: Arc::new(AtomicIsize::new(threads.try_into().unwrap_or(isize::MAX))) }
    }

    /// What `work` makes of each item, in order.
    pub(crate) fn map<I: Sync, T: Send + Sync>(
        &self,
        items: &[I],
        work: impl Fn(&I) -> T + Sync,
    ) -> Vec<T> {
        self.idle.fetch_sub(1, Relaxed);
        #[cfg(feature = "threads")]
        if items.len() > 1 {
            return shared::map(&self.idle, items, &work);
        }
        let results = items.iter().map(work).collect();
        self.idle.fetch_add(1, Relaxed);
        results
    }
}

#[cfg(feature = "threads")]
mod shared {
    use std::sync::OnceLock;
    use std::sync::atomic::{AtomicIsize, AtomicUsize, Ordering::Relaxed};
    use std::thread::{self, Scope};

    use crate::pipeline::room;

    struct Task<'a, I, T> {
        idle: &'a AtomicIsize,
        items: &'a [I],
        work: &'a (dyn Fn(&I) -> T + Sync),
        next: AtomicUsize,
        results: Vec<OnceLock<T>>,
    }

    /// The calling thread has counted itself as busy.
    pub fn map<I: Sync, T: Send + Sync>(
        idle: &AtomicIsize,
        items: &[I],
        work: &(dyn Fn(&I) -> T + Sync),
    ) -> Vec<T> {
        let results = items.iter().map(|_| OnceLock::new()).collect();
        let task = Task { idle, items, work, next: AtomicUsize::new(0), results };
        thread::scope(|scope| task.work_on(scope, false));
        task.results.into_iter().map(|it| it.into_inner().expect("each item was taken")).collect()
    }

    impl<I: Sync, T: Send + Sync> Task<'_, I, T> {
        /// A helper leaves as soon as the workers need its thread.
        fn work_on<'s>(&'s self, scope: &'s Scope<'s, '_>, is_helper: bool) {
            while !is_helper || self.idle.load(Relaxed) >= 0 {
                let at = self.next.fetch_add(1, Relaxed);
                let Some(item) = self.items.get(at) else { break };
                if at + 1 < self.items.len() {
                    self.call_helper(scope);
                }
                self.results[at].get_or_init(|| (self.work)(item));
            }
            self.idle.fetch_add(1, Relaxed);
        }

        fn call_helper<'s>(&'s self, scope: &'s Scope<'s, '_>) {
            if self.idle.load(Relaxed) <= 0 {
                return;
            }
            let help = move || self.work_on(scope, true);
            let has_started = self.idle.fetch_sub(1, Relaxed) > 0
                && room::for_threads(1).is_ok_and(|room| room == 1)
                && thread::Builder::new().spawn_scoped(scope, help).is_ok();
            if !has_started {
                self.idle.fetch_add(1, Relaxed);
            }
        }
    }

    #[test]
    fn items_are_worked_on_at_once_and_come_back_in_order() {
        // Unless three threads meet here, the test never ends.
        let meeting = std::sync::Barrier::new(3);
        let crew = super::Crew::new(3);
        let doubled = crew.map(&[1, 2, 3], |item| {
            meeting.wait();
            2 * item
        });
        assert_eq!((doubled, crew.idle.load(Relaxed)), (vec![2, 4, 6], 3));
    }
}
