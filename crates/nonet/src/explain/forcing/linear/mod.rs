//! Chains without branches, on the links that the position has.
//!
//! A *forcing chain* leads from a fact to its opposite. A *cycle* leads from a true fact back to
//! it, and removes what sees both a true and a false fact of its digit on the way.
//!
//! [`reach`] follows all assumptions at once, which tells where chains start and how long they are.
//! [`tree`] follows one, which gives the route.

mod graph;
mod reach;
mod tree;

use super::{Fact, Wanted};
use crate::explain::instance::Node;
use crate::explain::techniques::chains::{self, wording};
use crate::explain::{Rating, State, Step, Technique};
use crate::grid::{Candidate, CellSet, Digit};
use crate::sort;
pub(crate) use reach::Workspace;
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

/// The chains at the position, best first.
pub(crate) fn find(state: &State, wanted: Wanted, room: &mut Workspace) -> Vec<Chain> {
    room.load(state);
    let mut chains: Vec<Chain> = Vec::new();
    let modes = match wanted {
        Wanted::Best => [Mode::Houses, Mode::Cells, Mode::Mixed],
        // Mixed links include the others, so if they prove nothing, nothing does.
        Wanted::Each => [Mode::Mixed, Mode::Houses, Mode::Cells],
    };
    for mode in modes {
        let best = chains.iter().map(Chain::rating).min();
        if mode == Mode::Mixed && best.is_some_and(|best| best < Rating::from_tenths(70)) {
            break;
        }
        if mode == Mode::Cells && !may_have_cell_cycle(state) {
            continue;
        }
        let leads = room.leads(mode, wanted);
        if mode == Mode::Mixed && leads.refuted.is_empty() {
            break;
        }
        if mode != Mode::Cells {
            let forcing = |&(start, size)| Chain { mode, start, cycle: None, size };
            chains.extend(leads.refuted.iter().map(forcing));
        }
        for &(start, mut longest) in &leads.circling {
            if let Some(best) =
                chains.iter().min_by_key(|it| it.order()).filter(|_| wanted == Wanted::Best)
            {
                longest = longest.min(best.longest_rival_cycle(mode));
            }
            if longest > 0 {
                add_cycles(state, mode, start, longest, &mut chains);
            }
        }
    }
    match wanted {
        Wanted::Best => chains.into_iter().min_by_key(Chain::order).into_iter().collect(),
        Wanted::Each => {
            sort::by_cached_key(&mut chains, Chain::order);
            chains
        }
    }
}

/// Whether some candidate sees two cells that could lie on a cycle of bivalue cells. Such a cell
/// shares each of its digits with another of them.
fn may_have_cell_cycle(state: &State) -> bool {
    let (mut core, mut before) = (state.bivalue(), CellSet::EMPTY);
    while core != before {
        before = core;
        for digit in Digit::all() {
            let holders = core & state.places(digit);
            let seen = holders.iter().fold(CellSet::EMPTY, |seen, cell| seen | cell.peers());
            core -= holders - seen;
        }
    }
    let mut places = Digit::all().map(|digit| state.places(digit));
    places.any(|places| !((core & places).seen_by_two() & places).is_empty())
}

fn add_cycles(state: &State, mode: Mode, start: Candidate, longest: u32, chains: &mut Vec<Chain>) {
    let start = Fact::on(start);
    Tree::new(state, mode, start).cycles(longest, |facts| {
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
        if !victims.is_empty() {
            victims.sort_unstable();
            let size = facts.len() as u32;
            chains.push(Chain { mode, start, cycle: Some((facts.to_vec(), victims)), size });
        }
    });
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

    fn order(&self) -> impl Ord + use<> {
        let rating = self.rating();
        // The scale was defined in floating point, where these sums come out a little low.
        let is_low = self.mode == Mode::Houses
            && self.cycle.is_none()
            && matches!(rating.tenths(), 67 | 69 | 72 | 74 | 77 | 79);
        let found = (self.start.candidate, self.cycle.is_none(), !self.start.holds);
        (rating, !is_low, self.size, self.mode, found)
    }

    /// The most links that a cycle can have and be preferred, if it is looked for after this.
    fn longest_rival_cycle(&self, mode: Mode) -> u32 {
        let rival = |size| Self { mode, start: self.start, cycle: Some(Default::default()), size };
        let wins = |&size: &u32| match self.cycle {
            Some(_) => rival(size).order() < self.order(),
            None => (rival(size).rating(), size) <= (self.rating(), self.size),
        };
        (4..).step_by(2).take_while(wins).last().unwrap_or(0)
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
            None => Tree::new(state, self.mode, self.start).route_to_opposite(),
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
