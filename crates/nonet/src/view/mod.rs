//! What to show, as plain data that a terminal, a page or another language can take.
//!
//! A [`StepView`] is one step, an [`Explanation`] a whole hint or path, and a [`Drawing`] the
//! picture of a grid, a position, a step or a variant.

mod drawing;
pub(crate) mod explanation;
pub(crate) mod frame;
pub(crate) mod html;
pub(crate) mod json;
mod lattice;
pub(crate) mod mark;
pub(crate) mod picture;
mod rules;
mod sketch;
pub(crate) mod step;
mod svg;
pub(crate) mod text;

pub use drawing::{Drawing, Point, RulePart, Shape, ShapeRole};
pub use explanation::{Explanation, Listing};
pub use mark::Mark;
pub use step::{
    AreaView, CandidateView, CellView, InferenceView, Level, LinkView, MarkView, NodeView,
    PartView, PatternView, StepView,
};
pub use svg::svg;
