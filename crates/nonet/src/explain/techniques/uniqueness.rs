use crate::explain::{State, step::Sink};
use std::ops::ControlFlow;
pub(crate) fn rectangles(_: &State, _: &mut Sink) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
pub(crate) fn hidden_rectangles(_: &State, _: &mut Sink) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
pub(crate) fn avoidable_rectangles(_: &State, _: &mut Sink) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
pub(crate) fn bugs(_: &State, _: &mut Sink) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
pub(crate) fn loops(_: &State, _: &mut Sink) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
