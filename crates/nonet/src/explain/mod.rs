//! Solving as a person would, a step at a time.

pub(crate) mod forcing;
mod pattern;
mod state;
pub(crate) mod step;
mod technique;
pub(crate) mod techniques;
pub(crate) mod words;

pub use pattern::{Branch, Inference, Link, Node, Part, Pattern, Reason, Role, Truth};
pub(crate) use state::State;
pub use step::Step;
pub use technique::{Technique, UnknownTechnique};
