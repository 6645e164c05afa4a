//! The two vector tiers of one backend, behind an interface that hides the vector type.

use super::lanes::{Batch, Lanes};
use super::puzzle::Start;
use super::query::{Query, Tally};
use super::simd::{ForVector, Vector};
use super::single::Single;
use crate::grid::{Candidates, Grid};
use crate::stop::{Stop, Stopped};

pub(super) trait Kernels: Send {
    /// See [`Single::search`].
    fn single(&mut self, start: Start, query: Query, first: Option<&mut Grid>) -> Tally;
    /// See [`Single::unexplored`].
    fn unexplored(&self) -> Vec<Candidates>;
    /// See [`Lanes::search`].
    fn lanes(&mut self, batch: Batch, stop: Stop) -> Result<(), Stopped>;
}

/// Without `LANES`, that tier gives up at once, and its code is not linked.
struct KernelsFor<V: Vector, const LANES: bool> {
    single: Single<V>,
    /// Made on first use: it takes up to a third of a megabyte.
    lanes: Option<Box<Lanes<V>>>,
}

pub(super) struct AnyKernels<const LANES: bool>(pub Box<dyn Kernels>);

impl<const LANES: bool> ForVector for AnyKernels<LANES> {
    fn new<V: Vector>() -> Self {
        Self(Box::new(KernelsFor::<V, LANES> { single: Single::new(), lanes: None }))
    }
}

impl<V: Vector, const LANES: bool> Kernels for KernelsFor<V, LANES> {
    fn single(&mut self, start: Start, query: Query, first: Option<&mut Grid>) -> Tally {
        self.single.search(start, query, first)
    }

    fn unexplored(&self) -> Vec<Candidates> {
        self.single.unexplored()
    }

    fn lanes(&mut self, batch: Batch, stop: Stop) -> Result<(), Stopped> {
        if !LANES {
            batch.tallies.iter_mut().for_each(|tally| tally.gave_up = true);
            return Ok(());
        }
        self.lanes.get_or_insert_with(Lanes::new).search(batch, stop)
    }
}
