//! Following every assumption at once, a strong link further in each round.
//!
//! Each candidate has a mask of the linked candidates that come true if it is true, and one of
//! those that come true if it is false. No step of a round depends on what the masks hold.

use std::ops::{BitAnd, BitOr, BitOrAssign};

use super::Mode;
use super::graph::{GROUPS, Graph};
use crate::explain::State;
use crate::explain::forcing::{Fact, Wanted};
use crate::grid::Candidate;

/// Memory that searches reuse.
#[derive(Default)]
pub(crate) struct Workspace {
    graph: Graph,
    leads: Leads,
    small: Reach<1>,
    medium: Reach<2>,
    large: Reach<4>,
    any: Reach<12>,
}

/// Where chains start.
#[derive(Default)]
pub(super) struct Leads {
    /// Facts that lead to their opposites, and the size of the shortest chain.
    pub refuted: Vec<(Fact, u32)>,
    /// Candidates that may lie on a cycle that matters, and how many links it can have at most.
    pub circling: Vec<(Candidate, u32)>,
}

impl Workspace {
    pub(super) fn load(&mut self, state: &State) {
        self.graph.load(state);
    }

    pub(super) fn leads(&mut self, mode: Mode, wanted: Wanted) -> &Leads {
        let (graph, leads) = (&self.graph, &mut self.leads);
        leads.refuted.clear();
        leads.circling.clear();
        match graph.linked {
            0..=64 => self.small.run(graph, mode, wanted, leads),
            65..=128 => self.medium.run(graph, mode, wanted, leads),
            129..=256 => self.large.run(graph, mode, wanted, leads),
            _ => self.any.run(graph, mode, wanted, leads),
        }
        leads
    }
}

/// A set of linked candidates.
#[derive(Clone, Copy, PartialEq)]
struct Mask<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Mask<WORDS> {
    const EMPTY: Self = Self([0; WORDS]);

    fn only(member: usize) -> Self {
        Self(std::array::from_fn(|word| u64::from(word == member / 64) << (member % 64)))
    }

    fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    fn when(self, condition: bool) -> Self {
        Self(self.0.map(|word| word & u64::from(condition).wrapping_neg()))
    }

    fn meets(self, other: Self) -> bool {
        (self & other).0.iter().fold(0, |any, word| any | word) != 0
    }

    fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let word = self.0.iter().position(|&word| word != 0)?;
            let member = 64 * word + self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(member)
        })
    }
}

impl<const WORDS: usize> BitOr for Mask<WORDS> {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const WORDS: usize> BitAnd for Mask<WORDS> {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> BitOrAssign for Mask<WORDS> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

#[derive(Clone, Copy)]
struct Row<const WORDS: usize> {
    /// The candidate itself, if it is linked.
    own: Mask<WORDS>,
    /// Those that cannot be true with it.
    rivals: Mask<WORDS>,
    /// Each includes the candidate itself only if a chain leads back to it.
    if_true: Mask<WORDS>,
    if_false: Mask<WORDS>,
    /// `if_true` after the first round.
    if_true_at_once: Mask<WORDS>,
    /// Whether its falsehood, and its truth, have been refuted.
    refuted: [bool; 2],
    /// The most links that a cycle through it can have and matter.
    longest_cycle: u32,
}

#[derive(Default)]
struct Reach<const WORDS: usize> {
    rows: Vec<Row<WORDS>>,
    /// For each group, what is in at least one, and at least two, of its members' masks.
    tallies: Vec<[Mask<WORDS>; 2]>,
    /// Strong links, in both directions.
    links: Vec<[u16; 2]>,
    /// Refuted candidates whose cycles are yet to be looked for, and the round in which to look.
    victims: Vec<(usize, u32)>,
}

impl<const WORDS: usize> Reach<WORDS> {
    fn run(&mut self, graph: &Graph, mode: Mode, wanted: Wanted, leads: &mut Leads) {
        self.start(graph, mode);
        for round in 1.. {
            let grew = self.follow_strong_links();
            if grew {
                self.follow_weak_links(graph, mode, |row| row.if_false, |row| &mut row.if_true);
                self.note_refutations(graph, round, leads);
            }
            if round == 1 {
                self.rows.iter_mut().for_each(|row| row.if_true_at_once = row.if_true);
            }
            // A longer cycle would lose to its victim's own chain. In the other modes it is cheaper.
            let is_timed = mode == Mode::Mixed;
            let has_best = leads.refuted.iter().any(|&(_, size)| size <= 2 * round);
            let is_last = !grew || is_timed && wanted == Wanted::Best && has_best;
            let longest = if is_timed { 2 * round } else { u32::MAX };
            for nth in 0..self.victims.len() {
                let (victim, due) = self.victims[nth];
                if is_timed && due == round || is_last && (!is_timed || due > round) {
                    let longest = if grew { longest } else { longest.max(2 * due) };
                    self.note_cycles(graph, victim, longest, is_timed);
                }
            }
            if is_last {
                break;
            }
        }
        let circling = graph.vertices.iter().zip(&self.rows).filter(|it| it.1.longest_cycle > 0);
        leads.circling.extend(circling.map(|(vertex, row)| (vertex.candidate, row.longest_cycle)));
    }

    fn start(&mut self, graph: &Graph, mode: Mode) {
        let row = |index| Row {
            own: Mask::only(index).when(index < graph.linked),
            rivals: Mask::EMPTY,
            if_true: Mask::EMPTY,
            if_false: Mask::EMPTY,
            if_true_at_once: Mask::EMPTY,
            refuted: [false; 2],
            longest_cycle: 0,
        };
        self.rows.clear();
        self.rows.extend((0..graph.vertices.len()).map(row));
        self.victims.clear();
        self.follow_weak_links(graph, mode, |row| row.own, |row| &mut row.rivals);
        self.links.clear();
        let usable = [mode != Mode::Houses, mode != Mode::Cells];
        for (from, vertex) in graph.vertices[..graph.linked].iter().enumerate() {
            let mut partners = Mask::EMPTY;
            for (nth, group) in vertex.groups.into_iter().enumerate() {
                let is_link = vertex.is_strong[nth] & usable[nth.min(1)];
                partners |= self.tallies[usize::from(group)][0].when(is_link);
            }
            let others = partners.without(self.rows[from].own);
            self.links.extend(others.iter().map(|to| [from as u16, to as u16]));
        }
    }

    /// A false candidate's partner is true. Returns whether that adds anything.
    fn follow_strong_links(&mut self) -> bool {
        let mut added = Mask::EMPTY;
        for &[from, to] in &self.links {
            let Row { own, if_true, .. } = self.rows[usize::from(to)];
            let if_false = &mut self.rows[usize::from(from)].if_false;
            added |= (own | if_true).without(*if_false);
            *if_false |= own | if_true;
        }
        added != Mask::EMPTY
    }

    /// Sets each candidate's `target` to the union of its rivals' `source`.
    #[inline]
    fn follow_weak_links(
        &mut self,
        graph: &Graph,
        mode: Mode,
        source: impl Fn(&Row<WORDS>) -> Mask<WORDS>,
        target: impl Fn(&mut Row<WORDS>) -> &mut Mask<WORDS>,
    ) {
        if mode == Mode::Houses {
            self.spread::<1>(graph, source, target);
        } else {
            self.spread::<0>(graph, source, target);
        }
    }

    /// The same, through each candidate's groups from the `FIRST` on.
    #[inline]
    fn spread<const FIRST: usize>(
        &mut self,
        graph: &Graph,
        source: impl Fn(&Row<WORDS>) -> Mask<WORDS>,
        target: impl Fn(&mut Row<WORDS>) -> &mut Mask<WORDS>,
    ) {
        self.tallies.clear();
        self.tallies.resize(GROUPS, [Mask::EMPTY; 2]);
        let tallies = &mut self.tallies[..];
        for (vertex, row) in graph.vertices[..graph.linked].iter().zip(&self.rows) {
            let mask = source(row);
            for &group in &vertex.groups[FIRST..] {
                let [once, twice] = &mut tallies[usize::from(group)];
                *twice |= *once & mask;
                *once |= mask;
            }
        }
        for (vertex, row) in graph.vertices.iter().zip(&mut self.rows) {
            let [mut once, mut twice] = [Mask::EMPTY; 2];
            for &group in &vertex.groups[FIRST..] {
                once |= tallies[usize::from(group)][0];
                twice |= tallies[usize::from(group)][1];
            }
            *target(row) = twice | once.without(source(row));
        }
    }

    fn note_refutations(&mut self, graph: &Graph, round: u32, leads: &mut Leads) {
        for (index, (vertex, row)) in graph.vertices.iter().zip(&mut self.rows).enumerate() {
            let refuted = [row.if_false.meets(row.own), row.if_true.meets(row.rivals)];
            if refuted != row.refuted {
                if refuted[0] != row.refuted[0] {
                    leads.refuted.push((Fact::off(vertex.candidate), 2 * round));
                }
                if refuted[1] != row.refuted[1] {
                    leads.refuted.push((Fact::on(vertex.candidate), 2 * round + 2));
                    self.victims.push((index, round + 1));
                }
                row.refuted = refuted;
            }
        }
    }

    /// A cycle that removes `victim` has a false and a true peer of it, which imply each other.
    fn note_cycles(&mut self, graph: &Graph, victim: usize, longest: u32, is_timed: bool) {
        let digit = graph.vertices[victim].candidate.digit;
        let rivals = self.rows[victim].rivals;
        let is_peer = |&index: &usize| graph.vertices[index].candidate.digit == digit;
        for anchor in rivals.iter().filter(is_peer) {
            let Row { if_false, rivals: against, .. } = self.rows[anchor];
            let leads_back = |row: &Row<WORDS>| (row.own | row.if_true).meets(against);
            // The way out is as long as the victim's chain, which leaves one link for the way back.
            let closes = |row: &Row<WORDS>| {
                if is_timed {
                    (row.own | row.if_true_at_once).meets(against)
                } else {
                    leads_back(row)
                }
            };
            if (if_false & rivals).iter().filter(is_peer).any(|peer| closes(&self.rows[peer])) {
                for index in if_false.iter() {
                    let row = &mut self.rows[index];
                    if leads_back(row) {
                        row.longest_cycle = longest.max(row.longest_cycle);
                    }
                }
            }
        }
    }
}
