//! What the short chains prove, with no work on their routes or their order.

use super::{Mode, SMALLEST, Workspace};
use crate::explain::State;
use crate::explain::forcing::Fact;

/// The largest chain that rates 7.5.
const LARGEST: u32 = 26;
/// Once there are chains, larger ones than this are left for the next call. Most will be needless.
const WORTHWHILE: u32 = 10;

/// Facts that a chain rated 7.5 or less refutes. There are some if there is such a chain.
pub(crate) fn refuted_by_short(state: &State, room: &mut Workspace) -> Vec<Fact> {
    room.load(state, Mode::Mixed);
    let Workspace { graph, widths, .. } = room;
    let rounds = widths.fitting(graph);
    rounds.start(graph);
    let mut refuted = Vec::new();
    for size in (SMALLEST..=LARGEST).step_by(2) {
        if !rounds.advance(graph, &mut refuted) || size >= WORTHWHILE && !refuted.is_empty() {
            break;
        }
    }
    refuted
}
