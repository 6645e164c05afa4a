//! A position's candidates and links, numbered for [`super::reach`].

use crate::explain::State;
use crate::grid::Candidate;

/// Cells, then digits in houses. Each holds one true candidate.
pub(super) const GROUPS: usize = 81 + 27 * 9;

/// The candidates that are not alone in their cells. Those with a strong link come first.
#[derive(Default)]
pub(super) struct Graph {
    pub vertices: Vec<Vertex>,
    /// How many have a strong link.
    pub linked: usize,
    unlinked: Vec<Vertex>,
}

#[derive(Clone, Copy)]
pub(super) struct Vertex {
    pub candidate: Candidate,
    /// Its cell, box, row and column.
    pub groups: [u16; 4],
    /// Whether each of those has just one other candidate.
    pub is_strong: [bool; 4],
}

impl Graph {
    pub fn load(&mut self, state: &State) {
        self.vertices.clear();
        self.unlinked.clear();
        let [one, two, ..] = state.with_at_least();
        for cell in one.iter() {
            let houses = cell.houses().map(|house| 81 + 9 * house.index());
            for digit in state.candidates(cell).iter() {
                let candidate = Candidate::new(cell, digit);
                let partners = state.partners(candidate);
                if two.contains(cell) || !(state.places(digit) & cell.peers()).is_empty() {
                    let [block, row, column] = houses.map(|first| first + digit.index());
                    let groups = [cell.index(), block, row, column].map(|group| group as u16);
                    let is_strong = partners.exist();
                    let list =
                        if partners.is_empty() { &mut self.unlinked } else { &mut self.vertices };
                    list.push(Vertex { candidate, groups, is_strong });
                }
            }
        }
        self.linked = self.vertices.len();
        self.vertices.append(&mut self.unlinked);
    }
}
