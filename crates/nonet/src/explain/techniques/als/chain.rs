//! Sets in a row, each with a restricted common to the next, and no digit twice running. If the
//! first lacks a digit `z`, each in turn takes a digit from the next, and the last holds `z`.
//!
//! Routes are too many to try blindly. So we first work out, for all candidates at once, what each
//! port can reach in a number of sets, and follow only routes that lead to an elimination.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::catalog::Catalog;
use super::evidence;
use super::targets::Targets;
use crate::explain::geometry::{Geometry, Set};
use crate::explain::step::Sink;
use crate::explain::{State, Technique};

/// Every row of three sets, fewest cells first.
pub(crate) fn xy_wings<G: Geometry>(state: &State<G>, sink: &mut Sink<G>) -> ControlFlow<()> {
    let catalog = Catalog::new(state);
    let (sets, reach) = (&catalog.sets, reach(&catalog, 2));
    let starts = starts(&catalog, &reach[1]);
    let (limits, mut tries) = (state.geometry.limits(), 0_usize);
    for total in 3..=3 * limits.set_cells {
        // Each wing is met from both ends, and is taken from the smaller.
        for &(first, x, ref targets) in starts.iter().filter(|start| 2 * sets[start.0].size < total)
        {
            if tries > limits.set_tries {
                return ControlFlow::Continue(());
            }
            let left = total - sets[first].size;
            for middle in catalog.linked(&sets[first], x, left - sets[first].size) {
                let (pivot, size) = (&sets[middle], left - sets[middle].size);
                if size > limits.set_cells {
                    continue;
                }
                for y in pivot.digits.without(x).iter() {
                    tries = tries.saturating_add(1);
                    if !targets.meets(&reach[0][pivot.port(y)]) {
                        continue;
                    }
                    for last in catalog.linked(pivot, y, size) {
                        if last <= first || sets[last].size != size {
                            continue;
                        }
                        tries = tries.saturating_add(1);
                        let victims = targets.and(&sets[last].seen).without(y);
                        if !victims.is_empty() {
                            sink(step(state, &catalog, &[(first, x), (middle, y)], last, victims))?;
                        }
                    }
                }
            }
        }
    }
    ControlFlow::Continue(())
}

/// Rows of four or more sets: the shortest first, and of those the ones whose largest set is
/// smallest. Of the many routes to the same eliminations, only the first is passed.
pub(crate) fn chains<G: Geometry>(state: &State<G>, sink: &mut Sink<G>) -> ControlFlow<()> {
    let catalog = Catalog::new(state);
    let mut search = Search {
        state,
        catalog: &catalog,
        reach: reach(&catalog, 3),
        largest: 0,
        tries: 0,
        route: Vec::new(),
        visited: Vec::new(),
        passed: HashSet::new(),
    };
    let mut reached = vec![Targets::<G>::default(); catalog.ports.len()];
    for _ in 4..=state.geometry.limits().chain_sets {
        let furthest = &search.reach[search.reach.len() - 1];
        let mut grew = false;
        for (reached, targets) in reached.iter_mut().zip(furthest) {
            grew |= reached.and(targets) != *targets;
            *reached |= targets;
        }
        if !grew {
            break;
        }
        let (starts, further) = (starts(&catalog, furthest), extend(&catalog, furthest));
        search.all_from(&starts, sink)?;
        search.reach.push(further);
    }
    ControlFlow::Continue(())
}

/// At `[n][port]`: the candidates ruled out by the last of `n + 1` more sets, if the port holds.
fn reach<G: Geometry>(catalog: &Catalog<G>, depth: usize) -> Vec<Vec<Targets<G>>> {
    let mut reach = vec![spread(catalog, |set, lost| catalog.sets[set].seen.without(lost))];
    while reach.len() < depth {
        reach.push(extend(catalog, &reach[reach.len() - 1]));
    }
    reach
}

fn extend<G: Geometry>(catalog: &Catalog<G>, reach: &[Targets<G>]) -> Vec<Targets<G>> {
    spread(catalog, |set, lost| {
        let (set, mut targets) = (&catalog.sets[set], Targets::<G>::default());
        set.digits.without(lost).iter().for_each(|held| targets |= &reach[set.port(held)]);
        targets
    })
}

/// For each port, the union of `effect` over the sets that lose a digit if it holds.
fn spread<G: Geometry>(
    catalog: &Catalog<G>,
    effect: impl Fn(usize, G::Digit) -> Targets<G>,
) -> Vec<Targets<G>> {
    let mut if_lost = vec![Targets::default(); catalog.ports.len()];
    let mut if_held = if_lost.clone();
    for (port, targets) in catalog.ports.iter().zip(&mut if_lost) {
        if !catalog.rivals(port).is_empty() {
            catalog.holders(port).iter().for_each(|&set| *targets |= &effect(set, port.digit));
        }
    }
    for (port, targets) in catalog.ports.iter().zip(&mut if_held) {
        catalog.rivals(port).iter().for_each(|&rival| *targets |= &if_lost[rival]);
    }
    if_held
}

/// A first set, its restricted common with the second, and what rows from there can remove.
type Start<G> = (usize, <G as Geometry>::Digit, Targets<G>);

fn starts<G: Geometry>(catalog: &Catalog<G>, reach: &[Targets<G>]) -> Vec<Start<G>> {
    let mut starts = Vec::new();
    for (index, set) in catalog.sets.iter().enumerate() {
        for digit in set.digits.iter() {
            let targets = set.seen.and(&reach[set.port(digit)]).without(digit);
            if !targets.is_empty() {
                starts.push((index, digit, targets));
            }
        }
    }
    starts
}

struct Search<'a, G: Geometry> {
    state: &'a State<G>,
    catalog: &'a Catalog<G>,
    /// One layer for each link of the chains being sought.
    reach: Vec<Vec<Targets<G>>>,
    largest: usize,
    tries: usize,
    /// The sets so far, each with its restricted common to the next.
    route: Vec<(usize, G::Digit)>,
    /// By links left and then set: the digits by which it has been left, from the present start.
    visited: Vec<G::Digits>,
    passed: HashSet<Targets<G>>,
}

impl<G: Geometry> Search<'_, G> {
    fn all_from(&mut self, starts: &[Start<G>], sink: &mut Sink<G>) -> ControlFlow<()> {
        let sets = &self.catalog.sets;
        for largest in 1..=sets.last().map_or(0, |set| set.size) {
            self.largest = largest;
            for &(first, digit, ref targets) in
                starts.iter().filter(|at| sets[at.0].size <= largest)
            {
                if self.tries > self.state.geometry.limits().chain_tries {
                    return ControlFlow::Continue(());
                }
                self.visited.clear();
                self.visited.resize(self.reach.len() * sets.len(), G::Digits::EMPTY);
                self.follow(first, digit, targets, sink)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Adds a set that holds `common` to the route, and tries each set that then lacks it.
    fn follow(
        &mut self,
        from: usize,
        common: G::Digit,
        targets: &Targets<G>,
        sink: &mut Sink<G>,
    ) -> ControlFlow<()> {
        let catalog = self.catalog;
        self.route.push((from, common));
        let left = self.reach.len() - self.route.len();
        for next in catalog.linked(&catalog.sets[from], common, self.largest) {
            self.tries += 1;
            let (set, slot) = (&catalog.sets[next], left * catalog.sets.len() + next);
            let untried = set.digits.without(common) - self.visited[slot];
            if untried.is_empty() || self.route.iter().any(|&(earlier, _)| earlier == next) {
                continue;
            }
            self.visited[slot] |= untried;
            if left == 0 {
                let victims = targets.and(&set.seen).without(common);
                if !victims.is_empty() && self.passed.insert(victims) {
                    sink(step(self.state, catalog, &self.route, next, victims))?;
                }
                continue;
            }
            for digit in untried.iter() {
                if targets.meets(&self.reach[left - 1][set.port(digit)]) {
                    self.follow(next, digit, targets, sink)?;
                }
            }
        }
        self.route.pop();
        ControlFlow::Continue(())
    }
}

fn step<G: Geometry>(
    state: &State<G>,
    catalog: &Catalog<G>,
    route: &[(usize, G::Digit)],
    last: usize,
    victims: Targets<G>,
) -> G::Step {
    let indices = route.iter().map(|&(set, _)| set).chain([last]);
    let sets: Vec<_> = indices.map(|set| &catalog.sets[set]).collect();
    let mut pattern = evidence::pattern(state, &sets);
    for (ends, &(_, common)) in sets.windows(2).zip(route) {
        evidence::join(&mut pattern, state, common, [ends[0].cells, ends[1].cells]);
    }
    let technique = if sets.len() == 3 { Technique::AlsXyWing } else { Technique::AlsChain };
    state.removing(technique, victims.candidates(), pattern, evidence::row_sentence)
}
