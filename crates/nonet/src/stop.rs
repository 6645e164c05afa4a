//! Ending a long call early.

/// Says whether a long call should end. The call asks it now and then, on its own thread.
///
/// The library has no clock and needs no thread for this: the closure may count, read a clock, or
/// read a flag that another thread sets. Once it has returned true, it should go on doing so. A
/// call that is quick may finish without asking.
///
/// The functions whose names end in `_until` take one, and return [`Stopped`] in place of an answer.
/// [`Limits`](crate::rate::Limits) and [`Generator::puzzles`](crate::generate::Generator::puzzles)
/// take one too, and tell how far they got.
///
/// ```
/// use std::time::{Duration, Instant};
///
/// use nonet::{Grid, Solver, Stopped};
///
/// let start = Instant::now();
/// let stop = || start.elapsed() > Duration::from_millis(10);
/// assert_eq!(Solver::new().count_until(&Grid::EMPTY, u64::MAX, &stop), Err(Stopped));
/// ```
pub type Stop<'a> = &'a dyn Fn() -> bool;

/// A [`Stop`] ended the call before it had its answer. The solver or rater can be used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("stopped")]
pub struct Stopped;

pub(crate) const NEVER: Stop = &|| false;

#[inline]
pub(crate) fn poll(stop: Stop) -> Result<(), Stopped> {
    if stop() { Err(Stopped) } else { Ok(()) }
}

/// Runs work that could be stopped, and lets it finish.
#[inline]
pub(crate) fn to_the_end<T>(work: impl FnOnce(Stop) -> Result<T, Stopped>) -> T {
    work(NEVER).expect("nothing stops it")
}
