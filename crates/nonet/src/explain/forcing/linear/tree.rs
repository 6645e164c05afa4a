//! Following one assumption at a time, breadth first.

use std::ops::Range;

use super::Mode;
use super::graph::Places;
use crate::explain::State;
use crate::explain::forcing::Fact;
use crate::grid::scan::in_peer_order;
use crate::grid::{Candidate, DigitSet};

/// The true facts that an assumption leads to, each by the first route to arrive. Where most cells
/// are bivalue, dozens of assumptions pass the same candidates, so their ways on are kept.
pub(super) struct Tree<'a> {
    state: &'a State,
    mode: Mode,
    /// The candidates whose falsehood is worth following.
    useful: Places,
    /// From a true candidate: a false one, and the true one after that.
    ways: Vec<[Candidate; 2]>,
    /// Where each candidate's ways are, once they are known.
    spans: Vec<Option<(u32, u16)>>,
    is_true: [bool; 729],
    nodes: Vec<Node>,
}

#[derive(Clone, Copy)]
struct Node {
    candidate: Candidate,
    /// The false fact before it, unless it is the assumption.
    after: Candidate,
    /// The node before that, or [`NO_PARENT`].
    parent: u16,
    /// The facts on its route, itself included.
    size: u16,
}

const NO_PARENT: u16 = u16::MAX;

impl<'a> Tree<'a> {
    pub fn new(state: &'a State, mode: Mode, useful: Places) -> Self {
        let (ways, nodes) = (Vec::with_capacity(256), Vec::with_capacity(64));
        Self { state, mode, useful, ways, spans: vec![None; 729], is_true: [false; 729], nodes }
    }

    /// The shortest route from the assumption to its opposite, which must exist.
    pub fn route_to_opposite(&mut self, start: Fact) -> Vec<Fact> {
        self.assume(start);
        let goal = start.candidate;
        let mut route = Vec::new();
        for at in 0.. {
            let node = self.nodes[at];
            if if start.holds {
                self.excludes(node.candidate, goal)
            } else {
                node.candidate == goal
            } {
                self.route(at, &mut route);
                break;
            }
            self.ways_from(node.candidate).for_each(|way| self.follow(at, node, self.ways[way]));
        }
        route.extend(start.holds.then_some(start.opposite()));
        route
    }

    /// Visits each way from the candidate's truth back to it, in 4 to `longest` links.
    pub fn cycles(&mut self, start: Candidate, longest: u32, mut visit: impl FnMut(&[Fact])) {
        self.assume(Fact::on(start));
        let mut route = Vec::with_capacity(32);
        let mut at = 0;
        while let Some(&node) = self.nodes.get(at).filter(|it| u32::from(it.size) < longest) {
            for way in self.ways_from(node.candidate) {
                let way @ [closer, next] = self.ways[way];
                if next == start {
                    self.route(at, &mut route);
                    if !route.contains(&Fact::off(closer)) {
                        route.push(Fact::off(closer));
                        visit(&route);
                    }
                }
                self.follow(at, node, way);
            }
            at += 1;
        }
    }

    fn assume(&mut self, Fact { candidate: start, holds }: Fact) {
        self.nodes.clear();
        self.is_true.fill(false);
        let node = |candidate, size| Node { candidate, after: start, parent: NO_PARENT, size };
        if holds {
            self.add(node(start, 1));
        } else {
            self.partners(start).for_each(|partner| self.add(node(partner, 2)));
        }
    }

    #[inline]
    fn follow(&mut self, at: usize, from: Node, [after, candidate]: [Candidate; 2]) {
        self.add(Node { candidate, after, parent: at as u16, size: from.size + 2 });
    }

    /// Adds the node unless its candidate is known, without a branch on that.
    #[inline]
    fn add(&mut self, node: Node) {
        let is_known = std::mem::replace(&mut self.is_true[node.candidate.index()], true);
        self.nodes.push(node);
        self.nodes.truncate(self.nodes.len() - usize::from(is_known));
    }

    fn route(&self, end: usize, route: &mut Vec<Fact>) {
        route.clear();
        let earlier = |node: &&Node| self.nodes.get(usize::from(node.parent));
        for node in std::iter::successors(self.nodes.get(end), earlier) {
            route.push(Fact::on(node.candidate));
            if node.size > 1 {
                route.push(Fact::off(node.after));
            }
        }
        route.reverse();
    }

    #[inline]
    fn ways_from(&mut self, candidate: Candidate) -> Range<usize> {
        let known = self.spans[candidate.index()];
        let (first, count) = known.unwrap_or_else(|| self.find_ways(candidate));
        first as usize..first as usize + usize::from(count)
    }

    /// Through the cell's other candidates, and then through the peers.
    fn find_ways(&mut self, from @ Candidate { cell, digit }: Candidate) -> (u32, u16) {
        let first = self.ways.len();
        // With links in cells alone, the way through the other candidate only leads back.
        let own =
            if self.mode == Mode::Mixed { self.state.candidates(cell) } else { DigitSet::EMPTY };
        let mates = own.without(digit).iter().map(|other| Candidate::new(cell, other));
        let peers = in_peer_order(cell, self.useful[digit.index()] & cell.peers());
        for after in mates.chain(peers.map(|peer| Candidate::new(peer, digit))) {
            for next in self.partners(after).filter(|&next| next != from) {
                if !self.ways[first..].ends_with(&[[after, next]]) {
                    self.ways.push([after, next]);
                }
            }
        }
        *self.spans[from.index()].insert((first as u32, (self.ways.len() - first) as u16))
    }

    fn excludes(&self, one: Candidate, other: Candidate) -> bool {
        if one.digit == other.digit {
            one.cell.peers().contains(other.cell)
        } else {
            one.cell == other.cell && self.mode != Mode::Houses
        }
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
}
