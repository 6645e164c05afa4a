//! Finding the smallest forcing chains, by comparing the traces of all assumptions.

use super::trace::Trace;
use super::weigh::Scales;
use super::{Fact, Rules, Wanted, linear, templates};
use crate::explain::State;
use crate::grid::mask::bits;
use crate::grid::{Candidate, Cell, CellSet, Digit, House};
use crate::sort;
use crate::stop::{NEVER, Stop, Stopped, poll};

/// A forcing chain, as it is found. Its proof is made again if it is wanted.
#[derive(Clone, Copy)]
pub(crate) struct Chain {
    pub rules: Rules,
    pub cases: Cases,
    pub conclusion: Fact,
    /// The facts in its branches, and the sizes of its inner chains.
    pub size: u32,
    /// Settles ties between chains of one size.
    rank: u32,
}

/// What a chain supposes. In a tie, the earlier kind is preferred.
#[derive(Clone, Copy)]
pub(crate) enum Cases {
    /// The candidate is true; it is false.
    Either(Candidate),
    /// Each candidate of the cell is true.
    Cell(Cell),
    /// Each place of the digit in the house is true.
    Region(House, Digit),
    /// The opposite of the conclusion holds.
    Refuted(Fact),
}

impl Cases {
    pub(super) fn each(self, state: &State, mut visit: impl FnMut(Fact)) {
        match self {
            Self::Either(it) => [Fact::on(it), Fact::off(it)].into_iter().for_each(visit),
            Self::Cell(cell) => {
                state
                    .candidates(cell)
                    .iter()
                    .for_each(|it| visit(Fact::on(Candidate::new(cell, it))));
            }
            Self::Region(house, digit) => bits(state.spots(house, digit))
                .for_each(|nth| visit(Fact::on(Candidate::new(house.cell(nth), digit)))),
            Self::Refuted(fact) => visit(fact),
        }
    }

    fn rank(self) -> u32 {
        match self {
            Self::Either(_) => 0,
            Self::Cell(_) => 1,
            Self::Region(..) => 2,
            Self::Refuted(_) => 3,
        }
    }
}

/// Memory that searches reuse.
#[derive(Default)]
pub(crate) struct Workspace {
    pub linear: linear::Workspace,
    traces: Vec<Trace>,
    scales: Scales,
    nested: Option<Box<Workspace>>,
}

impl Workspace {
    /// The chains at the position under these rules, best first.
    pub fn search(
        &mut self,
        state: &State,
        rules: Rules,
        wanted: Wanted,
        stop: Stop,
    ) -> Result<Vec<Chain>, Stopped> {
        poll(stop)?;
        let mut search = Search::new(self, state, rules, wanted);
        match rules {
            Rules::OneDigit => search.on_one_digit(),
            Rules::Static => search.by_static_links(),
            Rules::Dynamic(level) => search.by_dynamic_links(level, stop)?,
        }
        sort::unstable_by_key(&mut search.chains, |chain| (chain.size, chain.rank));
        Ok(search.chains)
    }

    /// The chain that refutes this one assumption, if there is one.
    pub(super) fn refute(&mut self, state: &State, assumed: Fact, rules: Rules) -> Option<Chain> {
        let mut search = Search::new(self, state, rules, Wanted::Best);
        search.refute(assumed);
        search.chains.pop()
    }
}

fn candidates(state: &State, cell: Cell) -> impl Iterator<Item = Candidate> {
    state.candidates(cell).iter().map(move |digit| Candidate::new(cell, digit))
}

/// Visits the cases that belong to this cell, with a candidate both ways in `either` only.
fn cases_from(state: &State, cell: Cell, either: CellSet, mut visit: impl FnMut(Cases)) {
    for candidate in candidates(state, cell) {
        if either.contains(cell) {
            visit(Cases::Either(candidate));
        }
        for house in cell.houses() {
            let spots = state.spots(house, candidate.digit);
            if !spots.is_power_of_two() && house.cell(spots.trailing_zeros() as usize) == cell {
                visit(Cases::Region(house, candidate.digit));
            }
        }
    }
    visit(Cases::Cell(cell));
}

/// No trace, or no chain, yet.
const NONE: u16 = u16::MAX;

struct Search<'a> {
    room: &'a mut Workspace,
    state: &'a State,
    rules: Rules,
    wanted: Wanted,
    /// Each assumption's trace.
    traced: [u16; Fact::COUNT],
    trace_count: usize,
    /// Each conclusion's chain. If only the best is wanted, all share the first.
    concluded: [u16; Fact::COUNT],
    chains: Vec<Chain>,
    offers: u32,
}

impl<'a> Search<'a> {
    fn new(room: &'a mut Workspace, state: &'a State, rules: Rules, wanted: Wanted) -> Self {
        let (traced, concluded) = ([NONE; Fact::COUNT], [NONE; Fact::COUNT]);
        let chains = Vec::new();
        Self { room, state, rules, wanted, traced, trace_count: 0, concluded, chains, offers: 0 }
    }

    /// The position must have a solution.
    fn on_one_digit(&mut self) {
        let state = self.state;
        let unused: [_; 9] =
            std::array::from_fn(|it| templates::unused(state, Digit::from_index(it)));
        let [_, two, ..] = state.with_at_least();
        for candidate @ Candidate { cell, digit } in two.iter().flat_map(|it| candidates(state, it))
        {
            let unused = unused[digit.index()];
            if unused.contains(cell) {
                self.refute(Fact::on(candidate));
            } else if ((state.places(digit) & cell.peers()) - unused).is_empty() {
                // A place that is in every template leaves none for its peers.
                self.refute(Fact::off(candidate));
            }
        }
    }

    /// Distances tell which cases lead anywhere, and how soon. Only those are traced.
    fn by_static_links(&mut self) {
        let state = self.state;
        let distances = self.room.linear.distances(state);
        let (mut promising, mut assumed) = (Vec::new(), Vec::with_capacity(9));
        let [_, _, three, _] = state.with_at_least();
        for cell in three.iter() {
            cases_from(state, cell, CellSet::EMPTY, |cases| {
                assumed.clear();
                cases.each(state, |fact| assumed.push(fact.candidate));
                let least = match self.wanted {
                    Wanted::Best => distances.least_size(&assumed),
                    Wanted::Each => distances.meet(&assumed).then_some(0),
                };
                if let Some(least) = least {
                    promising.push((least, promising.len() as u32, cases));
                }
            });
        }
        sort::unstable_by_key(&mut promising, |it| it.0);
        for (least, nth, cases) in promising {
            if self.chains.first().is_some_and(|best| best.size < least) {
                break;
            }
            // Ties go by the order of the cases, not of their comparison.
            self.offers = nth * Fact::COUNT as u32;
            self.compare(cases);
        }
    }

    fn by_dynamic_links(&mut self, level: u8, stop: Stop) -> Result<(), Stopped> {
        let state = self.state;
        let [_, two, three, _] = state.with_at_least();
        let stop = if level >= 2 { stop } else { NEVER };
        // Without help, a false candidate leads nowhere unless it has a strong link.
        let may_deny = |candidate| level >= 1 || !state.partners(candidate).is_empty();
        // These are cheap to weigh, and bound the weighing of the rest.
        for candidate in two.iter().flat_map(|cell| candidates(state, cell)) {
            poll(stop)?;
            self.refute(Fact::on(candidate));
            if may_deny(candidate) {
                self.refute(Fact::off(candidate));
            }
        }
        for cell in two.iter() {
            poll(stop)?;
            cases_from(state, cell, three, |cases| match cases {
                Cases::Either(candidate) if !may_deny(candidate) => {}
                _ => self.compare(cases),
            });
        }
        Ok(())
    }

    fn trace(&mut self, assumed: Fact) -> usize {
        if self.traced[assumed.index()] == NONE {
            let Workspace { traces, nested, .. } = self.room;
            if traces.len() == self.trace_count {
                traces.push(Trace::default());
            }
            let nested = nested.get_or_insert_default();
            traces[self.trace_count].follow(self.state, assumed, self.rules, nested);
            self.traced[assumed.index()] = self.trace_count as u16;
            self.trace_count += 1;
        }
        self.traced[assumed.index()].into()
    }

    fn refute(&mut self, assumed: Fact) {
        let trace = self.trace(assumed);
        if self.room.traces[trace].clashes {
            let ends = self.room.traces[trace].clash().map(|end| (trace, end));
            self.offer(Cases::Refuted(assumed), assumed.opposite(), &ends);
        }
    }

    /// Offers each fact that all the cases reach.
    fn compare(&mut self, cases: Cases) {
        let (mut ends, mut count) = ([(0, 0); 9], 0);
        let mut common = None;
        let mut any = true;
        cases.each(self.state, |assumed| {
            if any {
                ends[count].0 = self.trace(assumed);
                let known = &self.room.traces[ends[count].0].known;
                match &mut common {
                    None => common = Some(known.clone()),
                    Some(common) => any = common.narrow(known),
                }
                count += 1;
            }
        });
        let Some(common) = common.filter(|_| any) else { return };
        let (first, ends) = (ends[0].0, &mut ends[..count]);
        for holds in [true, false] {
            for at in 0..self.room.traces[first].entries.len() {
                let fact = self.room.traces[first].entries[at].fact;
                if fact.holds == holds && common.contains(fact) {
                    for (trace, end) in ends.iter_mut() {
                        *end = self.room.traces[*trace].slot(fact.candidate);
                    }
                    self.offer(cases, fact, ends);
                }
            }
        }
    }

    /// Keeps the chain if it beats the one that it competes with.
    fn offer(&mut self, cases: Cases, conclusion: Fact, ends: &[(usize, usize)]) {
        self.offers += 1;
        let rank = cases.rank() << 28 | self.offers;
        let key = if self.wanted == Wanted::Each { conclusion.index() } else { 0 };
        let rival = self.chains.get(usize::from(self.concluded[key]));
        let limit = rival.map_or(u32::MAX, |rival| rival.size + u32::from(rank < rival.rank));
        let Workspace { traces, scales, .. } = self.room;
        let Some(size) = scales.size(traces, ends, self.state, limit) else { return };
        let chain = Chain { rules: self.rules, cases, conclusion, size, rank };
        if let Some(rival) = self.chains.get_mut(usize::from(self.concluded[key])) {
            *rival = chain;
        } else {
            self.concluded[key] = self.chains.len() as u16;
            self.chains.push(chain);
        }
    }
}
