use crate::explain::{State, step::Sink};
use std::ops::ControlFlow;
pub(crate) fn finned<const SIZE: usize>(_: &State, _: &mut Sink) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
pub(crate) fn sashimi<const SIZE: usize>(_: &State, _: &mut Sink) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
