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

struct KernelsFor<V: Vector> {
    single: Single<V>,
    /// Made on first use: it takes a third of a megabyte.
    lanes: Option<Box<Lanes<V>>>,
}

impl ForVector for Box<dyn Kernels> {
    fn new<V: Vector>() -> Self {
        Box::new(KernelsFor::<V> { single: Single::new(), lanes: None })
    }
}

impl<V: Vector> Kernels for KernelsFor<V> {
    fn single(&mut self, start: Start, query: Query, first: Option<&mut Grid>) -> Tally {
        self.single.search(start, query, first)
    }

    fn unexplored(&self) -> Vec<Candidates> {
        self.single.unexplored()
    }

    fn lanes(&mut self, batch: Batch, stop: Stop) -> Result<(), Stopped> {
        self.lanes.get_or_insert_with(Lanes::new).search(batch, stop)
    }
}
