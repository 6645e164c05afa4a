use crate::explain::{State, step::Sink};
use std::ops::ControlFlow;
pub(crate) fn remote_pairs(_: &State, _: &mut Sink) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
pub(crate) fn x_chains(_: &State, _: &mut Sink) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
pub(crate) fn xy_chains(_: &State, _: &mut Sink) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
pub(crate) fn aics(_: &State, _: &mut Sink) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
