//! The last resort: a candidate is assumed, and followed until something cannot be filled.
//!
//! Consequences are drawn in rounds, each from the grid as the last round left it, so that they
//! lie close to the assumption. Those that the failure does not rest on are then dropped.

mod proof;

use std::collections::HashSet;

use super::Pencil;
use super::cause::Cause;
use super::logic::{Logic, Source};
use crate::explain::Technique;
use crate::stop::{Stop, Stopped, poll};
use crate::variant::rule::Spot;
use crate::variant::solve::board::WideBoard;
use crate::variant::solve::mask::{self, Mask, is_single};
pub(super) use proof::{Line, Proof};

/// A proof of more consequences than this is not short.
const MOST_LINES: usize = 15;
/// A sum that no rule states is hard to keep in mind with more open cells than this.
const MOST_OPEN_INNIES: usize = 4;

/// A cell keeps only some digits. If it keeps one, that is placed.
#[derive(Clone, Copy)]
struct Event {
    cell: Spot,
    kept: Mask,
    /// The assumption has none.
    cause: Option<Cause>,
    /// How many events lay before its round, and so can be its grounds.
    horizon: usize,
}

struct Trial<'a> {
    logic: &'a Logic,
    start: &'a Pencil,
    /// The clues that are looked at, each with its cells.
    clues: Vec<(Source, WideBoard)>,
    now: Pencil,
    events: Vec<Event>,
    /// For each cell and digit that the trial has removed, the event that did.
    removers: Vec<usize>,
    /// The cells that the round has changed.
    changed: WideBoard,
}

/// The shortest proof. Cells with few candidates are favoured, since they are soonest filled.
pub(super) fn shortest(
    logic: &Logic,
    start: &Pencil,
    stop: Stop,
) -> Result<Option<Proof>, Stopped> {
    let mut trial = Trial::new(logic, start);
    let choices = |cell: Spot| start.masks[cell].count_ones() as usize;
    let mut cells: Vec<_> = (0..start.masks.len()).filter(|&cell| choices(cell) > 1).collect();
    cells.sort_by_key(|&cell| choices(cell));
    let (mut best, mut least_cost) = (None, usize::MAX);
    for cell in cells {
        poll(stop)?;
        for digit in mask::bits(start.masks[cell]).map(|index| 1 << index) {
            let Some(most) = least_cost.checked_sub(choices(cell) + 1) else { return Ok(best) };
            if let Some(proof) = trial.refute(cell, digit, most.min(MOST_LINES)) {
                least_cost = proof.consequences() + choices(cell);
                best = Some(proof);
            }
        }
    }
    Ok(best)
}

impl<'a> Trial<'a> {
    fn new(logic: &'a Logic, start: &'a Pencil) -> Self {
        let mut seen = HashSet::new();
        let balances = logic.sources(Technique::InniesOuties).filter(|&source| {
            let is_short = (1..=MOST_OPEN_INNIES).contains(&logic.open_cells(source, start));
            is_short && {
                let cells = logic.clue(source).cells.iter().filter(|&&cell| start.is_open(cell));
                seen.insert(cells.collect::<Vec<_>>())
            }
        });
        let sources = (logic.sources(Technique::Combinations))
            .chain(balances)
            .chain(logic.sources(Technique::Leftovers));
        Self {
            logic,
            start,
            clues: sources.map(|it| (it, WideBoard::of(&logic.clue(it).cells))).collect(),
            now: start.clone(),
            events: Vec::new(),
            removers: vec![0; start.masks.len() * logic.layout.size()],
            changed: WideBoard::EMPTY,
        }
    }

    /// A proof of at most so many consequences that the cell does not hold the digit.
    fn refute(&mut self, cell: Spot, digit: Mask, most: usize) -> Option<Proof> {
        self.now.clone_from(self.start);
        self.events.clear();
        self.changed = WideBoard::EMPTY;
        self.record(Event { cell, kept: digit, cause: None, horizon: 0 });
        let (mut events, mut failures) = (Vec::new(), Vec::new());
        // Each round adds a line at least.
        for _ in 0..=most {
            self.survey(&mut events, &mut failures);
            if !failures.is_empty() {
                let proofs = failures.into_iter().filter_map(|it| self.proof(it, most));
                return proofs.min_by_key(Proof::consequences);
            } else if events.is_empty() {
                break;
            }
            self.changed = WideBoard::EMPTY;
            events.drain(..).for_each(|event| self.record(event));
        }
        None
    }

    /// Finds what the last round's changes lead to, simplest first.
    fn survey(&self, events: &mut Vec<Event>, failures: &mut Vec<Cause>) {
        let (now, layout, horizon) = (&self.now, &self.logic.layout, self.events.len());
        let mut note =
            |cell, kept, cause| events.push(Event { cell, kept, cause: Some(cause), horizon });
        for cell in self.changed.cells() {
            match now.masks[cell] {
                0 => failures.push(Cause::Cell(cell)),
                last if is_single(last) && now.is_open(cell) => note(cell, last, Cause::Cell(cell)),
                _ => {}
            }
        }
        let mut confined = Vec::new();
        for (index, house) in layout.houses().iter().enumerate() {
            let changed = house.cells.iter().filter(|&&cell| self.changed.contains(cell));
            let lost = changed.fold(0, |lost, &it| lost | self.start.masks[it] & !now.masks[it]);
            for digit in mask::bits(lost).map(|index| 1 << index) {
                let cause = Cause::House(index, digit);
                let mut places = house.cells.iter().filter(|&&it| now.masks[it] & digit != 0);
                match (places.next(), places.next()) {
                    (None, _) => failures.push(cause),
                    (Some(&cell), None) if now.is_open(cell) => note(cell, digit, cause),
                    (Some(&first), Some(&second)) => {
                        let both = *layout.seen_from(first) & *layout.seen_from(second);
                        let seeing = places.fold(both, |all, &it| all & *layout.seen_from(it));
                        let victims = seeing.cells().filter(|&it| now.masks[it] & digit != 0);
                        confined.extend(victims.map(|victim| (victim, !digit, cause)));
                    }
                    _ => {}
                }
            }
        }
        if !failures.is_empty() {
            return;
        }
        let mut masks = Vec::new();
        for &(source, _) in self.clues.iter().filter(|it| !(it.1 & self.changed).is_empty()) {
            let clue = self.logic.clue(source);
            masks.clear();
            masks.extend(clue.cells.iter().map(|&cell| now.masks[cell]));
            if clue.narrow(&mut masks).is_none() {
                failures.push(Cause::Clue(source));
                continue;
            }
            let narrowed =
                clue.cells.iter().zip(&masks).filter(|(it, kept)| now.masks[**it] != **kept);
            narrowed.for_each(|(&cell, &kept)| note(cell, kept, Cause::Clue(source)));
        }
        confined.into_iter().for_each(|(cell, kept, cause)| note(cell, kept, cause));
    }

    fn record(&mut self, event: Event) {
        let Event { cell, kept, .. } = event;
        let is_placed = is_single(kept) && self.now.masks[cell] & kept != 0;
        let is_new = self.now.masks[cell] & !kept != 0 || is_placed && self.now.is_open(cell);
        // Where two events of a round disagree, the next round finds the failure in simpler terms.
        if !is_new || is_single(kept) && !is_placed {
            return;
        }
        self.remove(cell, !kept);
        if is_placed {
            self.now.digits[cell] = mask::lowest(kept) as u8;
            self.logic.layout.peers(cell).iter().for_each(|&peer| self.remove(peer, kept));
        }
        self.events.push(event);
    }

    /// The event that is being recorded takes these digits from the cell.
    #[inline]
    fn remove(&mut self, cell: Spot, digits: Mask) {
        for index in mask::bits(self.now.masks[cell] & digits) {
            self.removers[cell * self.logic.layout.size() + index] = self.events.len();
            self.changed.insert(cell);
        }
        self.now.masks[cell] &= !digits;
    }
}
