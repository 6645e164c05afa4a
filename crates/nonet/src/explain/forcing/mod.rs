use crate::explain::{State, step::Sink};
use std::ops::ControlFlow;
pub(crate) fn simplest(_: &State, _: &mut Sink) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
