use crate::explain::{State, step::Sink};
use std::ops::ControlFlow;
pub(crate) fn sue_de_coq(_: &State, _: &mut Sink) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
pub(crate) fn xz(_: &State, _: &mut Sink) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
pub(crate) fn xy_wings(_: &State, _: &mut Sink) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
pub(crate) fn death_blossoms(_: &State, _: &mut Sink) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
pub(crate) fn chains(_: &State, _: &mut Sink) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
