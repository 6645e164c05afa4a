use crate::explain::{State, step::Sink};
use std::ops::ControlFlow;
pub(crate) fn xy(_: &State, _: &mut Sink) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
pub(crate) fn xyz(_: &State, _: &mut Sink) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
pub(crate) fn w(_: &State, _: &mut Sink) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
