//! Following one assumption, breadth first.

use super::Mode;
use super::graph::Places;
use crate::explain::State;
use crate::explain::forcing::fact::{Fact, Facts, peers_with};
use crate::grid::{Candidate, DigitSet};

/// The true facts that an assumption leads to, each by the first route to arrive.
pub(super) struct Tree<'a> {
    state: &'a State,
    mode: Mode,
    start: Fact,
    known: Facts,
    /// The candidates that are worth following, and not yet false.
    not_false: Places,
    nodes: Vec<Node>,
}

#[derive(Clone, Copy)]
struct Node {
    candidate: Candidate,
    /// The false fact before it, and the node before that.
    after: Option<Candidate>,
    parent: Option<u16>,
    /// The facts on its route, itself included.
    size: u16,
}

impl<'a> Tree<'a> {
    /// It follows only those false facts that are among `useful`.
    pub fn new(state: &'a State, mode: Mode, start: Fact, useful: Places) -> Self {
        let nodes = Vec::with_capacity(64);
        let mut tree = Self { state, mode, start, known: Facts::EMPTY, not_false: useful, nodes };
        if start.holds {
            tree.known.insert(start);
            tree.nodes.push(Node {
                candidate: start.candidate,
                after: None,
                parent: None,
                size: 1,
            });
        } else {
            tree.follow_false(start.candidate, None, 1);
        }
        tree
    }

    /// The shortest route from the assumption to its opposite, which must exist.
    pub fn route_to_opposite(mut self) -> Vec<Fact> {
        let goal = self.start.candidate;
        let mut route = Vec::new();
        for at in 0.. {
            let candidate = self.nodes[at].candidate;
            if if self.start.holds { self.excludes(candidate, goal) } else { candidate == goal } {
                self.route(at, &mut route);
                break;
            }
            self.follow_true(at);
        }
        route.extend(self.start.holds.then_some(self.start.opposite()));
        route
    }

    /// Visits each way back to the start in 4 to `longest` links.
    pub fn cycles(mut self, longest: u32, mut visit: impl FnMut(&[Fact])) {
        let closers: Vec<_> = self.partners(self.start.candidate).collect();
        let mut route = Vec::new();
        let mut at = 0;
        while let Some(&node) = self.nodes.get(at) {
            if at > 0 && closers.iter().any(|&closer| self.excludes(node.candidate, closer)) {
                self.route(at, &mut route);
                let Candidate { cell, digit } = node.candidate;
                let peers = self.state.places(digit) & cell.peers();
                for closer in self.cell_mates(node.candidate).chain(peers_with(cell, digit, peers))
                {
                    if closers.contains(&closer) && !route.contains(&Fact::off(closer)) {
                        route.push(Fact::off(closer));
                        visit(&route);
                        route.pop();
                    }
                }
            }
            if u32::from(node.size) + 3 <= longest {
                self.follow_true(at);
            }
            at += 1;
        }
    }

    fn route(&self, end: usize, route: &mut Vec<Fact>) {
        route.clear();
        let earlier = |node: &Node| node.parent.map(|parent| self.nodes[usize::from(parent)]);
        for node in std::iter::successors(Some(self.nodes[end]), earlier) {
            route.push(Fact::on(node.candidate));
            route.extend(node.after.map(Fact::off));
        }
        route.reverse();
    }

    fn excludes(&self, one: Candidate, other: Candidate) -> bool {
        if one.digit == other.digit {
            one.cell.peers().contains(other.cell)
        } else {
            one.cell == other.cell && self.mode != Mode::Houses
        }
    }

    fn cell_mates(
        &self,
        Candidate { cell, digit }: Candidate,
    ) -> impl Iterator<Item = Candidate> + use<> {
        let own = self.state.candidates(cell);
        let others = if self.mode == Mode::Houses { DigitSet::EMPTY } else { own.without(digit) };
        others.iter().map(move |other| Candidate::new(cell, other))
    }

    #[inline]
    fn partners(&self, candidate: Candidate) -> impl Iterator<Item = Candidate> + use<> {
        let partners = self.state.partners(candidate);
        let allowed = match self.mode {
            Mode::Houses => partners.in_houses(),
            Mode::Cells => partners.in_cell(),
            Mode::Mixed => partners,
        };
        allowed.iter().map(|partner| partner.0)
    }

    fn follow_true(&mut self, at: usize) {
        let Node { candidate, size, .. } = self.nodes[at];
        let Candidate { cell, digit } = candidate;
        let peers = peers_with(cell, digit, self.not_false[digit.index()] & cell.peers());
        // In a bivalue cell, the way through the other candidate only leads back.
        if self.mode == Mode::Mixed {
            for mate in self.cell_mates(candidate) {
                if self.not_false[mate.digit.index()].contains(cell) {
                    self.follow_false(mate, Some(at as u16), size + 1);
                }
            }
        }
        peers.for_each(|peer| self.follow_false(peer, Some(at as u16), size + 1));
    }

    #[inline]
    fn follow_false(&mut self, after: Candidate, parent: Option<u16>, size: u16) {
        let places = &mut self.not_false[after.digit.index()];
        *places = places.without(after.cell);
        for candidate in self.partners(after) {
            if !self.known.contains(Fact::on(candidate)) {
                self.known.insert(Fact::on(candidate));
                self.nodes.push(Node { candidate, after: Some(after), parent, size: size + 1 });
            }
        }
    }
}
