//! What to show, as plain data that a terminal, a page or another language can take.

pub(crate) mod mark;
pub(crate) mod step;

pub use mark::Mark;
pub use step::{
    AreaView, CandidateView, CellView, InferenceView, Level, LinkView, MarkView, NodeView,
    PartView, PatternView, StepView,
};
