use crate::explain::{State, step::Sink};
use std::ops::ControlFlow;
pub(crate) fn skyscrapers(_: &State, _: &mut Sink) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
pub(crate) fn kites(_: &State, _: &mut Sink) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
pub(crate) fn turbot_fish(_: &State, _: &mut Sink) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
pub(crate) fn empty_rectangles(_: &State, _: &mut Sink) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
