use crate::explain::{State, step::Sink};
use std::ops::ControlFlow;
pub(crate) fn simple(_: &State, _: &mut Sink) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
pub(crate) fn multi(_: &State, _: &mut Sink) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
