//! Following every assumption at once, a strong link further in each round.
//!
//! Each candidate has a mask of those that are false if it is true, and one of those that are
//! false if it is false. No step of a round depends on what the masks hold. Round `n` shows the
//! chains of size `2n + 2`.

use super::graph::Graph;
use super::mask::Mask;
use crate::explain::forcing::Fact;
use crate::grid::Candidate;

/// The search, whatever the width of its masks.
pub(super) trait Rounds {
    fn start(&mut self, graph: &Graph);

    /// Takes a round, and adds the facts that it is the first to lead to their opposites. Returns
    /// whether it reached anything new.
    fn advance(&mut self, graph: &Graph, refuted: &mut Vec<Fact>) -> bool;

    /// Adds the vertices that may lie on one of these cycles, if it has a victim and is no larger
    /// than this round's size. After a round that reached nothing new, it may have any size.
    fn circling(&mut self, graph: &Graph, cycles: Cycles, members: &mut Vec<usize>);

    /// Adds each vertex's mask of what is false if it is true.
    fn record(&mut self, graph: &Graph, words: &mut Vec<u64>);
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cycles {
    All,
    /// Those of this round's size that are no larger than their victim's own chain.
    Competitive,
}

/// The words in a mask that has room for every candidate.
pub(super) const WIDEST: usize = 729_usize.div_ceil(64);

/// Memory for masks of each width.
#[derive(Default)]
pub(super) struct Widths(Reach<2>, Reach<3>, Reach<4>, Reach<WIDEST>);

impl Widths {
    pub fn fitting(&mut self, graph: &Graph) -> &mut dyn Rounds {
        // The browser's download is spared three copies of the code.
        const HAS_NARROW: bool = !cfg!(target_family = "wasm");
        match graph.vertices.len() {
            0..=128 if HAS_NARROW => &mut self.0,
            0..=192 if HAS_NARROW => &mut self.1,
            0..=256 if HAS_NARROW => &mut self.2,
            _ => &mut self.3,
        }
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Row<const WORDS: usize> {
    if_true: Mask<WORDS>,
    /// It includes the candidate itself.
    if_false: Mask<WORDS>,
    /// `if_true` before the first round, and after it.
    rivals: Mask<WORDS>,
    near: Mask<WORDS>,
    /// The other ends of its strong links.
    partners: Mask<WORDS>,
}

#[derive(Default)]
struct Reach<const WORDS: usize> {
    rows: Vec<Row<WORDS>>,
    round: u32,
    /// Whether `if_true` is a round behind. The last round seldom needs it.
    lags: bool,
    /// Each digit's linked vertices.
    of_digit: [Mask<WORDS>; 9],
    /// Those whose falsehood is refuted.
    proved: Mask<WORDS>,
    /// Those whose truth is refuted: by the last round, by this one, and by the next.
    victims: [Mask<WORDS>; 3],
}

impl<const WORDS: usize> Reach<WORDS> {
    /// A true candidate's rivals are false.
    fn follow_weak_links(&mut self, graph: &Graph, pairs: usize) {
        let rows = &mut self.rows[..];
        for (one, other) in graph.rivals.first(pairs) {
            let (from_one, from_other) = (rows[one].if_false, rows[other].if_false);
            rows[one].if_true |= from_other;
            rows[other].if_true |= from_one;
        }
    }

    fn catch_up(&mut self, graph: &Graph) {
        if std::mem::take(&mut self.lags) {
            self.follow_weak_links(graph, graph.followed_rivals);
        }
    }

    /// A false candidate's partner is true. Returns whether that adds anything.
    fn follow_strong_links(&mut self, graph: &Graph) -> bool {
        let (rows, mut added) = (&mut self.rows[..], Mask::default());
        for link in &graph.links {
            let [one, other] = link.map(usize::from);
            let (from_one, from_other) = (rows[one].if_true, rows[other].if_true);
            added |=
                from_other.without(rows[one].if_false) | from_one.without(rows[other].if_false);
            rows[one].if_false |= from_other;
            rows[other].if_false |= from_one;
        }
        self.lags = !added.is_empty();
        self.lags
    }

    /// Most ways back only retrace the way out. On a cycle, each has a partner and another rival.
    fn without_dead_ends(&self, mut members: Mask<WORDS>) -> Mask<WORDS> {
        loop {
            let before = members;
            for member in before.iter() {
                let Row { rivals, partners, .. } = &self.rows[member];
                if !partners.meets(members) || (*rivals & members).iter().nth(1).is_none() {
                    members.flip(member);
                }
            }
            if members.0 == before.0 {
                return members;
            }
        }
    }

    /// A cycle that removes `victim` has a false and a true peer of it, which imply each other.
    /// These are the false ones.
    fn anchors(&self, graph: &Graph, victim: usize, cycles: Cycles) -> Mask<WORDS> {
        let digit = graph.vertices[victim].digit;
        let peers = self.rows[victim].rivals & self.of_digit[digit.index()];
        let is_refuted = self.victims[1].contains(victim);
        let mut anchors = Mask::default();
        for anchor in peers.iter() {
            let row = &self.rows[anchor];
            // The way out is as long as the victim's chain, which leaves little for the way back.
            let leading_back = match cycles {
                Cycles::All => row.if_true,
                Cycles::Competitive if is_refuted => row.near,
                Cycles::Competitive => row.rivals,
            };
            let mut closers = (peers & leading_back).iter();
            if closers.any(|closer| self.rows[closer].partners.meets(row.if_false)) {
                anchors.flip(anchor);
            }
        }
        anchors
    }
}

impl<const WORDS: usize> Rounds for Reach<WORDS> {
    fn start(&mut self, graph: &Graph) {
        let mut rows = std::mem::take(&mut self.rows);
        let row = |vertex| Row { if_false: Mask::only(vertex), ..Row::default() };
        rows.clear();
        rows.extend((0..graph.vertices.len()).map(row));
        *self = Self { rows, ..Self::default() };
        self.follow_weak_links(graph, graph.rivals.count);
        self.rows.iter_mut().for_each(|row| row.rivals = row.if_true);
        for (candidate, row) in graph.vertices[..graph.linked].iter().zip(&self.rows) {
            self.of_digit[candidate.digit.index()] |= row.if_false;
        }
        for link in &graph.links {
            let [one, other] = link.map(usize::from);
            let (own, others) = (self.rows[one].if_false, self.rows[other].if_false);
            self.rows[one].partners |= others;
            self.rows[other].partners |= own;
        }
    }

    fn advance(&mut self, graph: &Graph, refuted: &mut Vec<Fact>) -> bool {
        self.catch_up(graph);
        let grew = self.follow_strong_links(graph);
        self.round += 1;
        if self.round == 1 {
            self.catch_up(graph);
            self.rows[..graph.linked].iter_mut().for_each(|row| row.near = row.if_true);
        }
        let [mut proved, mut now, mut next] = [Mask::default(); 3];
        for (vertex, row) in self.rows[..graph.linked].iter().enumerate() {
            // What is false whether a candidate is true or false, is false.
            now |= row.rivals & row.if_false;
            next |= row.near & row.if_false;
            if row.partners.meets(row.if_false) {
                proved.flip(vertex);
            }
        }
        let candidate = |vertex: usize| -> Candidate { graph.vertices[vertex] };
        refuted.extend(proved.without(self.proved).iter().map(candidate).map(Fact::off));
        refuted.extend(now.without(self.victims[1]).iter().map(candidate).map(Fact::on));
        (self.proved, self.victims) = (proved, [self.victims[1], now, next]);
        grew
    }

    fn circling(&mut self, graph: &Graph, cycles: Cycles, members: &mut Vec<usize>) {
        let [earlier, _, victims] = self.victims;
        let victims = if cycles == Cycles::All { victims } else { victims.without(earlier) };
        if cycles == Cycles::All && !victims.is_empty() {
            self.catch_up(graph);
        }
        let mut anchors = Mask::default();
        victims.iter().for_each(|victim| anchors |= self.anchors(graph, victim, cycles));
        if anchors.is_empty() {
            return;
        }
        self.catch_up(graph);
        let mut found = Mask::<WORDS>::default();
        for anchor in anchors.iter() {
            let Row { if_true: leading_back, if_false, .. } = self.rows[anchor];
            for member in leading_back.without(found).iter() {
                if self.rows[member].partners.meets(if_false) {
                    found.flip(member);
                }
            }
        }
        members.extend(self.without_dead_ends(found).iter());
    }

    fn record(&mut self, graph: &Graph, words: &mut Vec<u64>) {
        self.catch_up(graph);
        words.extend(self.rows.iter().flat_map(|row| row.if_true.0));
    }
}
