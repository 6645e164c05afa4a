//! How far each true candidate is from what it implies, by the links that the position has.

use super::graph::Graph;
use super::reach::WIDEST;
use super::{Mode, Workspace};
use crate::explain::State;
use crate::explain::forcing::Fact;
use crate::grid::{Candidate, DigitSet};

pub(crate) struct Distances<'a> {
    state: &'a State,
    graph: &'a Graph,
    /// For each round and each vertex, a mask of what is false if it is true.
    history: &'a [u64],
    /// The words in a mask, and in a round.
    width: usize,
    stride: usize,
}

impl Workspace {
    pub(crate) fn distances<'a>(&'a mut self, state: &'a State) -> Distances<'a> {
        let Self { graph, widths, history, refuted, .. } = self;
        graph.load(state, Mode::Mixed, DigitSet::ALL, state.bivalue());
        graph.follow_unlinked();
        let rounds = widths.fitting(graph);
        rounds.start(graph);
        history.clear();
        rounds.record(graph, history);
        let stride = history.len();
        while rounds.advance(graph, refuted) {
            rounds.record(graph, history);
        }
        refuted.clear();
        Distances { state, graph, history, width: stride / graph.vertices.len().max(1), stride }
    }
}

impl Distances<'_> {
    /// Whether the cases all lead to some one fact.
    pub fn meet(&self, cases: &[Candidate]) -> bool {
        self.false_in_all(cases)[..self.width].iter().any(|&word| word != 0)
    }

    /// The fewest facts in chains, one from each case, that all end in the same fact.
    pub fn least_size(&self, cases: &[Candidate]) -> Option<u32> {
        let common = &self.false_in_all(cases)[..self.width];
        let total = |end| cases.iter().map(|&case| self.size(case, end)).sum::<Option<u32>>();
        let mut least = None;
        for (word, mut rest) in common.iter().copied().enumerate() {
            while rest != 0 {
                let victim = self.graph.vertices[64 * word + rest.trailing_zeros() as usize];
                rest &= rest - 1;
                least = least.into_iter().chain(total(Fact::off(victim))).min();
                // If all cases make a candidate true, they make its partners and its rivals false.
                for (partner, _) in self.state.partners(victim).iter() {
                    let rivals = self.mask(0, partner).iter().zip(common);
                    if rivals.fold(0, |left, (rivals, common)| left | rivals & !common) == 0 {
                        least = least.into_iter().chain(total(Fact::on(partner))).min();
                    }
                }
            }
        }
        least
    }

    #[inline]
    fn false_in_all(&self, cases: &[Candidate]) -> [u64; WIDEST] {
        let mut common = [u64::MAX; WIDEST];
        for &case in cases {
            let own = self.mask(self.history.len() - self.stride, case);
            common.iter_mut().zip(own).for_each(|(common, own)| *common &= own);
        }
        common
    }

    /// A candidate's mask in the round that starts at this word.
    fn mask(&self, round: usize, of: Candidate) -> &[u64] {
        &self.history[round + self.graph.vertex(of) * self.width..][..self.width]
    }

    /// The facts on the shortest way from a true candidate to `end`.
    fn size(&self, from: Candidate, end: Fact) -> Option<u32> {
        if !end.holds {
            return self.size_to_false(from, end.candidate);
        }
        if from == end.candidate {
            return Some(1);
        }
        let partners = self.state.partners(end.candidate).iter();
        Some(partners.filter_map(|it| self.size_to_false(from, it.0)).min()? + 1)
    }

    #[inline(never)]
    fn size_to_false(&self, from: Candidate, to: Candidate) -> Option<u32> {
        let (from, to) = (self.graph.vertex(from), self.graph.vertex(to));
        let words = self.history[from * self.width + to / 64..].iter().step_by(self.stride);
        let (mut rounds_without, mut is_reached) = (0, false);
        for word in words {
            is_reached = word >> (to % 64) & 1 != 0;
            rounds_without += u32::from(!is_reached);
        }
        is_reached.then_some(2 * rounds_without + 2)
    }
}
