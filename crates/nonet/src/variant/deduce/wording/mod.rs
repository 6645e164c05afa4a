//! The rules' own techniques in sentences: what a rule asks, what that leaves, and what follows.

mod areas;
mod contradiction;
mod rules;
mod sandwich;
mod ways;

use super::blocked;
use super::cause::Cause;
use super::finder::{Effect, Finder};
use super::logic::{Logic, Source};
use super::pencil::{candidate_views, cell_view};
use super::{Deduction, Pencil};
use crate::explain::{Finders, Role, Technique, words};
use crate::variant::Alphabet;
use crate::variant::layout::each_once;
use crate::variant::rule::Spot;
use crate::variant::solve::mask::{self, Mask};
use crate::view::{AreaView, CellView, PartView, PatternView, StepView};

pub(super) struct Teller<'a> {
    pub logic: &'a Logic,
    pub classic: &'a Finders,
    pub alphabet: Alphabet,
    /// The position before the step.
    pub pencil: &'a Pencil,
}

/// What a clue asks, and where it comes from.
struct Demand {
    /// Whole sentences.
    text: String,
    /// The houses that it comes from, and those that they are set against.
    houses: Vec<usize>,
    covers: Vec<usize>,
    /// Its cells, in one group or as the two sides of a balance.
    sides: [Vec<Spot>; 2],
}

impl Teller<'_> {
    /// The step in which the technique has this effect on the clue.
    pub fn rule_step(&self, technique: Technique, source: Source, effect: &Effect) -> Deduction {
        let clue = self.logic.clue(source);
        let effect = &self.with_like_steps(technique, source, effect);
        let demand = self.demand(source);
        let mut conclusion = self.conclusion(effect);
        let mut causes = vec![Cause::Clue(source)];
        let evidence = match technique {
            Technique::DirectRule | Technique::RuleOf45 => {
                causes.clear();
                self.filled_cells(&clue.cells).map(|it| it + ".").unwrap_or_default()
            }
            Technique::BlockedCombination => {
                let blocked = blocked::find(self.logic, source, self.pencil).expect("it was found");
                causes.extend(blocked.ways.iter().map(|&(_, cause)| cause));
                self.blocked_ways(clue, &blocked)
            }
            Technique::Bounds => {
                if let Some(extremes) = self.extremes(clue) {
                    extremes
                } else if let Some(ranges) = self.ranges(clue, effect) {
                    conclusion = "remove their other candidates".into();
                    ranges
                } else {
                    self.ways(clue, effect)
                }
            }
            Technique::Leftovers => String::new(),
            _ => self.ways(clue, effect),
        };
        let sentences = [demand.text.clone(), evidence, format!("So {conclusion}.")];
        let sentences: Vec<_> = sentences.into_iter().filter(|it| !it.is_empty()).collect();
        let place = match source {
            Source::Stated(_) => self.name(source),
            _ => self.classic.houses_in_words(&demand.houses),
        };
        let (pattern, areas) = (self.pattern(&demand, effect), self.areas(&demand));
        let view = self.view(technique, effect, sentences.join(" "), place, pattern, areas);
        let premises = causes.into_iter().flat_map(|cause| self.premises(cause)).collect();
        Deduction { view, premises }
    }

    /// A rule of the whole grid is cut into pairs, but a player clears all round a digit at once.
    fn with_like_steps(&self, technique: Technique, source: Source, effect: &Effect) -> Effect {
        let (logic, mut effect) = (self.logic, effect.clone());
        let Source::Stated(index) = source else { return effect };
        let (rule, clue) = &logic.stated[index];
        let filled = clue.cells.iter().find(|&&cell| !self.pencil.is_open(cell));
        let (Technique::DirectRule, None, 2, Some(filled)) =
            (technique, effect.placement, clue.cells.len(), filled)
        else {
            return effect;
        };
        if logic.rules.extra()[*rule].named_cells().is_empty() {
            let mut finder = Finder::default();
            for (other, (its_rule, clue)) in logic.stated.iter().enumerate() {
                if other != index
                    && its_rule == rule
                    && clue.cells.contains(filled)
                    && finder.examine(logic, technique, Source::Stated(other), self.pencil)
                {
                    effect.losses.append(&mut finder.effect.losses);
                }
            }
        }
        effect
    }

    fn demand(&self, source: Source) -> Demand {
        match source {
            Source::Stated(index) => self.stated(index),
            Source::Balance(index) => self.balance(&self.logic.balances()[index]),
            Source::Leftovers(index) => self.leftovers(&self.logic.leftovers()[index].0),
        }
    }

    fn pattern(&self, demand: &Demand, effect: &Effect) -> PatternView {
        let has_two_sides = !demand.sides[1].is_empty();
        let sides = demand.sides.iter().zip(0..).filter(|(cells, _)| !cells.is_empty());
        let in_play = |cell: Spot| match effect.placement {
            Some((filled, digit)) if filled == cell => digit,
            _ => self.pencil.masks[cell],
        };
        let part = |(cells, group): (&Vec<Spot>, u8)| {
            let digits = mask::digits(cells.iter().fold(0, |all, &cell| all | in_play(cell)));
            PartView {
                role: if has_two_sides { Role::Group(group) } else { Role::Base },
                cells: self.cell_views(cells),
                digits: digits.map(|digit| digit as u8).collect(),
            }
        };
        let names = |houses: &[usize]| {
            houses.iter().map(|&house| self.logic.layout.houses()[house].to_string()).collect()
        };
        PatternView {
            cells: self.cell_views(&demand.sides.concat()),
            houses: names(&demand.houses),
            covers: names(&demand.covers),
            parts: sides.map(part).collect(),
            ..self.empty_pattern()
        }
    }

    fn empty_pattern(&self) -> PatternView {
        let (cells, houses, covers, parts, links, branches) = Default::default();
        PatternView { cells, houses, covers, parts, links, branches, variant: None }
    }

    fn areas(&self, demand: &Demand) -> Vec<AreaView> {
        let area = |cover| {
            move |&house: &usize| AreaView {
                cells: self.cell_views(&self.logic.layout.houses()[house].cells),
                cover,
            }
        };
        if demand.houses.is_empty() {
            return vec![AreaView { cells: self.cell_views(&demand.sides.concat()), cover: false }];
        }
        demand.houses.iter().map(area(false)).chain(demand.covers.iter().map(area(true))).collect()
    }

    fn view(
        &self,
        technique: Technique,
        effect: &Effect,
        text: String,
        place: String,
        pattern: PatternView,
        areas: Vec<AreaView>,
    ) -> StepView {
        let (size, masks) = (self.size(), &self.pencil.masks);
        let views = |&change: &(Spot, Mask)| candidate_views(change, size);
        let placed = effect.placement.iter().flat_map(views).collect();
        let mut removed: Vec<_> = effect.losses.iter().flat_map(views).collect();
        removed.sort_by_key(|it| (it.cell, it.digit));
        removed.dedup();
        StepView::from_parts(technique, placed, removed, text, place, pattern, areas, masks, size)
    }

    /// Removals go by digit, as in the classic techniques, unless by cell is shorter.
    fn conclusion(&self, effect: &Effect) -> String {
        let by_digit = self.classic.conclusion(effect.placement, &effect.losses);
        let phrase = |(digits, cells): (Mask, Vec<Spot>)| {
            format!("{} from {}", words::and(self.symbols(digits)), self.cells(&each_once(&cells)))
        };
        let groups = words::grouped(effect.losses.iter().map(|&(cell, digits)| (digits, cell)));
        let phrases: Vec<_> = groups.into_iter().map(phrase).collect();
        let by_cell = format!("remove {}", phrases.join(", and "));
        if effect.placement.is_none() && by_cell.len() < by_digit.len() {
            by_cell
        } else {
            by_digit
        }
    }

    /// `r1c1 is 5 and r1c2 is 3`, if any of the cells is filled.
    fn filled_cells(&self, cells: &[Spot]) -> Option<String> {
        let filled = each_once(cells).into_iter().filter(|&cell| !self.pencil.is_open(cell));
        let filled = words::and(filled.map(|cell| self.cell_is(cell, self.pencil.masks[cell])));
        (!filled.is_empty()).then_some(filled)
    }

    /// `r1c1 is 4 or 5`
    fn cell_is(&self, cell: Spot, digits: Mask) -> String {
        format!("{} is {}", self.cell(cell), words::or(self.symbols(digits)))
    }

    fn size(&self) -> usize {
        self.logic.layout.size()
    }

    fn cell(&self, cell: Spot) -> CellView {
        cell_view(cell, self.size())
    }

    fn cell_views(&self, cells: &[Spot]) -> Vec<CellView> {
        each_once(cells).into_iter().map(|cell| self.cell(cell)).collect()
    }

    /// `r1c1, r1c2 and r2c1`, in the order given.
    fn cells(&self, cells: &[Spot]) -> String {
        words::and(cells.iter().map(|&cell| self.cell(cell)))
    }

    fn symbol(&self, digit: i32) -> char {
        self.alphabet.symbols()[digit as usize - 1].into()
    }

    fn symbols(&self, digits: Mask) -> impl Iterator<Item = char> {
        mask::digits(digits).map(|digit| self.symbol(digit))
    }

    /// `r1c1 + r1c2 = r2c1 + 5`, for weighted cells that have this total.
    fn equation(&self, terms: &[(Spot, i32)], total: i32) -> String {
        let [added, taken] = [1, -1].map(|sign| self.side(terms, sign));
        match total {
            _ if taken.is_empty() => format!("{added} = {total}"),
            _ if added.is_empty() => format!("{taken} = {}", -total),
            0 => format!("{added} = {taken}"),
            1.. => format!("{added} = {taken} + {total}"),
            _ => format!("{added} + {} = {taken}", -total),
        }
    }

    /// `10×r1c1 + r1c2`, for the terms whose weights have this sign.
    fn side(&self, terms: &[(Spot, i32)], sign: i32) -> String {
        let term = |&(cell, weight): &(Spot, i32)| match weight.abs() {
            1 => self.cell(cell).to_string(),
            times => format!("{times}×{}", self.cell(cell)),
        };
        let terms: Vec<_> = terms.iter().filter(|it| it.1.signum() == sign).map(term).collect();
        terms.join(" + ")
    }
}

/// The cells that an equation adds, and those that it takes away.
fn sides(terms: &[(Spot, i32)]) -> [Vec<Spot>; 2] {
    [1, -1].map(|sign| terms.iter().filter(|it| it.1.signum() == sign).map(|it| it.0).collect())
}

fn capitalized(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().map(|it| it.to_ascii_uppercase()).into_iter().chain(characters).collect()
}
