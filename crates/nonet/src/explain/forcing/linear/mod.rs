//! Chains without branches, on the links that the position has.
//!
//! A *forcing chain* leads from a fact to its opposite. A *cycle* leads from a true fact back to
//! it, and removes what sees both a true and a false fact of its digit on the way.
//!
//! [`reach`] follows all assumptions at once, which tells where chains start and how long they are.
//! [`tree`] follows one, which gives the route. [`distances`] serves chains with branches.

mod distances;
mod graph;
mod mask;
mod reach;
mod short;
mod tree;

use super::{Fact, Wanted};
use crate::explain::instance::Node;
use crate::explain::techniques::chains::{self, wording};
use crate::explain::{Rating, State, Step, Technique};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::sort;
use graph::Graph;
use reach::{Cycles, Widths};
pub(crate) use short::refuted_by_short;
use tree::Tree;

/// Which links a chain may use. In a tie, the earlier is preferred.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mode {
    /// Those on one digit.
    Houses,
    /// Strong ones within cells only. It has cycles alone.
    Cells,
    Mixed,
}

pub(crate) struct Chain {
    mode: Mode,
    start: Fact,
    /// A cycle's facts, from its start, and its victims.
    cycle: Option<(Vec<Fact>, Vec<Candidate>)>,
    /// A forcing chain's facts, both ends included, or a cycle's links.
    pub size: u32,
}

/// The lower is preferred: by rating, a quirk, size, mode, and then the order of discovery.
type Order = (Rating, bool, u32, Mode, (Candidate, bool, bool));

/// Memory that searches reuse.
#[derive(Default)]
pub(crate) struct Workspace {
    graph: Graph,
    widths: Widths,
    refuted: Vec<Fact>,
    members: Vec<usize>,
    /// Where cycles may start, and how many links they may have.
    starts: Vec<(Candidate, u32)>,
    history: Vec<u64>,
    /// For each digit, the latest places among which it had no chain of its own.
    barren: [CellSet; 9],
}

/// The chains at the position, best first.
pub(crate) fn find(state: &State, wanted: Wanted, room: &mut Workspace) -> Vec<Chain> {
    let mut found = Found { state, wanted, chains: Vec::new(), to_beat: None };
    let modes = match wanted {
        Wanted::Best => [Mode::Houses, Mode::Cells, Mode::Mixed],
        // Mixed links include the others, so if they prove nothing, nothing does.
        Wanted::Each => [Mode::Mixed, Mode::Houses, Mode::Cells],
    };
    for mode in modes {
        if found.has_room_for(mode, SMALLEST) && room.load(state, mode) {
            room.search(mode, &mut found);
        }
        if mode == Mode::Mixed && found.chains.is_empty() {
            break;
        }
    }
    sort::by_cached_key(&mut found.chains, Chain::order);
    found.chains
}

/// The size of the smallest chain.
const SMALLEST: u32 = 4;

impl Workspace {
    /// Loads the part of the position that may have a chain, if any does.
    fn load(&mut self, state: &State, mode: Mode) -> bool {
        let (digits, bivalue) = match mode {
            Mode::Houses => {
                let is_new = |&digit: &Digit| state.places(digit) != self.barren[digit.index()];
                (Digit::all().filter(is_new).collect(), CellSet::EMPTY)
            }
            Mode::Cells => match cycle_cells(state) {
                Some(cells) => (DigitSet::ALL, cells),
                None => return false,
            },
            Mode::Mixed => (DigitSet::ALL, state.bivalue()),
        };
        self.graph.load(state, mode, digits, bivalue);
        true
    }

    /// Offers the loaded graph's chains, size by size, for as long as one may be wanted.
    fn search(&mut self, mode: Mode, found: &mut Found) {
        let Self { graph, widths, refuted, members, starts, barren, .. } = self;
        let rounds = widths.fitting(graph);
        // With mixed links, a cycle costs as much as a forcing chain. Otherwise it is cheaper.
        let cycles = if mode == Mode::Mixed { Cycles::Competitive } else { Cycles::All };
        let mut fertile = DigitSet::EMPTY;
        rounds.start(graph);
        for size in (SMALLEST..).step_by(2) {
            let is_last = !rounds.advance(graph, refuted);
            for start in refuted.drain(..).filter(|_| mode != Mode::Cells) {
                fertile = fertile.with(start.candidate.digit);
                found.offer(Chain { mode, start, cycle: None, size });
            }
            let is_final = is_last || !found.has_room_for(mode, size + 2);
            let is_best = found.wanted == Wanted::Best;
            if is_final || cycles == Cycles::Competitive {
                let longest = if is_last && cycles == Cycles::All { u32::MAX } else { size };
                rounds.circling(graph, cycles, members);
                starts.extend(members.drain(..).map(|member| (graph.vertices[member], longest)));
            }
            if (is_best || is_final) && !starts.is_empty() {
                let shortest =
                    if is_best && cycles == Cycles::Competitive { size } else { SMALLEST };
                found.offer_cycles(graph, mode, starts, shortest);
            }
            if is_last && mode == Mode::Houses {
                (!fertile).iter().for_each(|it| barren[it.index()] = found.state.places(it));
            }
            if is_final || !found.has_room_for(mode, size + 2) {
                break;
            }
        }
    }
}

/// The cells that could lie on a cycle of bivalue cells, if some candidate sees two of them. Such a
/// cell shares each of its digits with another of them.
fn cycle_cells(state: &State) -> Option<CellSet> {
    let (mut core, mut before) = (state.bivalue(), CellSet::EMPTY);
    while core != before {
        before = core;
        for cell in before.iter() {
            let pair = state.candidates(cell).bits();
            let [low, high] = [pair.trailing_zeros(), pair.ilog2()]
                .map(|nth| state.places(Digit::from_index(nth as usize)) & cell.peers());
            // With one neighbour, it lies only on a naked pair, which is mostly spent.
            let twin = ((low | high) & core).single();
            let is_out = (low & core).is_empty()
                || (high & core).is_empty()
                || twin.is_some_and(|twin| ((low | high) & twin.peers()).is_empty());
            if is_out {
                core = core.without(cell);
            }
        }
    }
    let mut places = Digit::all().map(|digit| state.places(digit));
    places.any(|places| !((core & places).seen_by_two() & places).is_empty()).then_some(core)
}

/// The chains so far. If only the best is wanted, there is one at most.
struct Found<'a> {
    state: &'a State,
    wanted: Wanted,
    chains: Vec<Chain>,
    to_beat: Option<Order>,
}

impl Found<'_> {
    fn offer(&mut self, chain: Chain) {
        if self.wanted == Wanted::Best {
            let order = chain.order();
            if self.to_beat.is_some_and(|best| best <= order) {
                return;
            }
            self.to_beat = Some(order);
            self.chains.clear();
        }
        self.chains.push(chain);
    }

    /// Whether a chain of this size or more may be wanted. None is preferred to a cycle as small.
    fn has_room_for(&self, mode: Mode, size: u32) -> bool {
        self.would_take_cycle(mode, size, Candidate::new(Cell::from_index(0), Digit::from_index(0)))
    }

    #[inline(never)]
    fn would_take_cycle(&self, mode: Mode, size: u32, start: Candidate) -> bool {
        let cycle = Chain { mode, start: Fact::on(start), cycle: Some(Default::default()), size };
        self.to_beat.is_none_or(|best| cycle.order() < best)
    }

    /// Empties `starts`. Their cycles of fewer than `shortest` links have been offered before.
    fn offer_cycles(
        &mut self,
        graph: &Graph,
        mode: Mode,
        starts: &mut Vec<(Candidate, u32)>,
        shortest: u32,
    ) {
        sort::unstable_by_key(starts, |&(start, longest)| (start, !longest));
        starts.dedup_by_key(|it| it.0);
        let state = self.state;
        let mut tree = Tree::new(state, mode, graph.linked_places);
        for (start, mut longest) in starts.drain(..) {
            if self.to_beat.is_some() {
                let mut size = shortest - 2;
                while size < longest && self.would_take_cycle(mode, size + 2, start) {
                    size += 2;
                }
                if size < shortest {
                    break;
                }
                longest = size;
            }
            tree.cycles(start, longest, |facts| {
                let victims = cycle_victims(state, facts);
                if !victims.is_empty() {
                    let (start, size) = (Fact::on(start), facts.len() as u32);
                    self.offer(Chain { mode, start, cycle: Some((facts.to_vec(), victims)), size });
                }
            });
        }
    }
}

fn cycle_victims(state: &State, facts: &[Fact]) -> Vec<Candidate> {
    let (mut own, mut seen) = (CellSet::EMPTY, [[CellSet::EMPTY; 2]; 9]);
    for &Fact { candidate: Candidate { cell, digit }, holds } in facts {
        own = own.with(cell);
        seen[digit.index()][usize::from(holds)] |= cell.peers();
    }
    let mut victims = Vec::new();
    for (digit, [by_false, by_true]) in Digit::all().zip(seen) {
        let cells = (state.places(digit) & by_false & by_true) - own;
        victims.extend(cells.iter().map(|cell| Candidate::new(cell, digit)));
    }
    victims.sort_unstable();
    victims
}

impl Chain {
    pub fn rating(&self) -> Rating {
        let base = match (self.mode, &self.cycle) {
            (Mode::Mixed, _) => 70,
            (_, Some(_)) => 65,
            (_, None) => 66,
        };
        Rating::from_tenths(base).with_length(self.size)
    }

    pub fn technique(&self) -> Technique {
        [Technique::XChain, Technique::XyChain, Technique::Aic][self.mode as usize]
    }

    #[inline(never)]
    fn order(&self) -> Order {
        let rating = self.rating();
        // The scale was defined in floating point, where these sums come out a little low.
        let is_low = self.mode == Mode::Houses
            && self.cycle.is_none()
            && matches!(rating.tenths(), 67 | 69 | 72 | 74 | 77 | 79);
        let found = (self.start.candidate, self.cycle.is_none(), !self.start.holds);
        (rating, !is_low, self.size, self.mode, found)
    }

    /// The digit that it places, if it does.
    pub fn placement(&self) -> Option<Candidate> {
        (!self.start.holds).then_some(self.start.candidate)
    }

    /// What it removes, by cell and then digit. A placement removes its cell's other digits.
    pub fn victims(&self, state: &State) -> Vec<Candidate> {
        let cell = CellSet::only(self.start.candidate.cell);
        match &self.cycle {
            Some((_, victims)) => victims.clone(),
            None => state.among(cell, self.start.opposite().removes(state)),
        }
    }

    /// Its facts, from the start.
    pub fn facts(&self, state: &State) -> Vec<Fact> {
        match &self.cycle {
            Some((facts, _)) => facts.clone(),
            None => {
                let places = std::array::from_fn(|digit| state.places(Digit::from_index(digit)));
                Tree::new(state, self.mode, places).route_to_opposite(self.start)
            }
        }
    }

    /// The step. `state` is the one in which the chain was found.
    pub fn step(&self, state: &State) -> Step {
        let node = |fact: &Fact| Node::new(fact.candidate.cell, fact.candidate.digit);
        let mut nodes: Vec<_> = self.facts(state).iter().map(node).collect();
        // A chain is written from a false fact, and without its victim.
        if self.cycle.is_some() {
            nodes.rotate_left(1);
        } else if self.start.holds {
            nodes = nodes[1..nodes.len() - 1].to_vec();
        }
        let pattern = chains::pattern_along(state, nodes, self.cycle.is_some());
        let technique = self.technique();
        let wording = if self.cycle.is_some() { wording::continuous } else { wording::open };
        match self.placement() {
            Some(placement) => state.placing(technique, placement, pattern, wording),
            None => state.removing(technique, self.victims(state), pattern, wording),
        }
    }
}
