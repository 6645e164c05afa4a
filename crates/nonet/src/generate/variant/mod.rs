//! Puzzles of other sizes and rules.
//!
//! An attempt makes a `full` grid, or a `jigsaw` with one, and draws `clues` that fit it. Then it
//! chooses `givens`, or changes a `killer`'s cages, until the `judge` finds the grade. If the puzzle
//! could do without one of its kinds of rule, the next attempt starts with `rivals`.

mod batch;
mod cages;
mod clues;
mod full;
mod givens;
mod jigsaw;
mod judge;
mod killer;
mod kind;
mod limits;
mod maker;
mod regions;
mod request;
mod rivals;
mod sieve;
mod square;
mod swaps;

use std::fmt;

use super::{Generator, Impossible, Request};
use crate::grid::Position;
use crate::rate::Grade;
use crate::solve::Solver;
use crate::stop::{Stop, Stopped};
use crate::variant::Sudoku;
pub use kind::{Kind, UnknownKind};
use maker::Maker;
pub use request::VariantRequest;

/// Makes the numbered puzzles of a [`VariantRequest`].
///
/// Each has one solution, and more than one if any of its kinds of rule is dropped. It depends only
/// on the request and its number, but may differ in a later release.
///
/// ```
/// use nonet::generate::{Kind, VariantGenerator, VariantRequest};
///
/// let mut request = VariantRequest::default();
/// (request.size, request.rules) = (6, vec![Kind::Killer]);
/// let killer = VariantGenerator::new(&request)?.puzzle(0, &|| false)?;
/// assert_eq!((killer.given_count(), killer.count(2)), (0, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct VariantGenerator {
    request: VariantRequest,
    source: Source,
}

enum Source {
    /// A classic puzzle has its grade from the classic scale.
    Classic(Box<(Generator, Solver)>),
    Variant(Box<Maker>),
}

impl VariantGenerator {
    /// A generator, unless no puzzle can meet the request.
    pub fn new(request: &VariantRequest) -> Result<Self, Impossible> {
        let source = if request.is_classic() {
            let VariantRequest { seed, grade, symmetry, .. } = *request;
            let generator =
                Generator::new(&Request { seed, grade, symmetry, ..Request::default() })?;
            Source::Classic(Box::new((generator, Solver::new())))
        } else {
            let mut maker = Maker::new(request.plan()?);
            maker.try_out()?;
            Source::Variant(Box::new(maker))
        };
        Ok(Self { request: request.clone(), source })
    }

    /// The puzzle with this number. For a rare request there is no limit to the wait.
    ///
    /// # Errors
    ///
    /// If `stop` says so before it is found.
    pub fn puzzle(&mut self, number: u64, stop: Stop) -> Result<Sudoku, Stopped> {
        match &mut self.source {
            Source::Variant(maker) => maker.puzzle(number, stop),
            Source::Classic(classic) => {
                let (generator, solver) = &mut **classic;
                let made = generator.make(solver, [number].into_iter(), stop)[0].ok_or(Stopped)?;
                Ok(Sudoku::from(&Position::from(made)))
            }
        }
    }

    /// The grade that was asked for, and that each puzzle has.
    pub(crate) fn grade(&self) -> Option<Grade> {
        self.request.grade
    }
}

impl fmt::Debug for VariantGenerator {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("VariantGenerator").field(&self.request).finish()
    }
}
