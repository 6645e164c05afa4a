//! What a clue's candidates leave open, in the shortest form that shows the conclusion.

use std::collections::BTreeSet;

use super::{Teller, capitalized};
use crate::explain::words;
use crate::variant::deduce::clue::Clue;
use crate::variant::deduce::fillings::Fillings;
use crate::variant::deduce::finder::Effect;
use crate::variant::digit_sets;
use crate::variant::layout::each_once;
use crate::variant::rule::Spot;
use crate::variant::solve::compile::parts::Test;
use crate::variant::solve::filter::Filter;
use crate::variant::solve::mask::{self, Mask};

/// A longer list is only counted.
const MOST_LISTED: usize = 12;
/// More filled cells than this are not named.
const MOST_FILLED_NAMED: usize = 3;

impl Teller<'_> {
    /// The least and the most of each side of a sum, or else of each cell.
    pub(super) fn bounds(&self, clue: &Clue) -> String {
        let mut masks = self.pencil.masks_of(&clue.cells);
        if let Some(extremes) = clue.sum().and_then(|sum| sum.extremes(&masks)) {
            let terms = clue.equation().map(|it| it.terms).unwrap_or_default();
            let sides = [1, -1].map(|sign| self.side(&terms, sign)).into_iter().zip(extremes);
            let ranges = sides.filter(|(side, _)| !side.is_empty()).map(|(side, [least, most])| {
                if least == most {
                    format!("{side} is {least}")
                } else {
                    format!("{side} is from {least} to {most}")
                }
            });
            return format!(
                "As the candidates stand, {}.",
                ranges.collect::<Vec<_>>().join(", and ")
            );
        }
        clue.narrow(&mut masks);
        let each =
            |end: fn(Mask) -> i32| words::and(masks.iter().map(|&mask| self.symbol(end(mask))));
        let (least, most) = (each(mask::lowest), each(mask::highest));
        format!("In turn, {} are at least {least}, and at most {most}.", self.cells(&clue.cells))
    }

    /// The ways of filling the clue, and if the effect lies outside it, the digits that all need.
    pub(super) fn ways(&self, clue: &Clue, effect: &Effect) -> String {
        let masks = self.pencil.masks_of(&clue.cells);
        let mut narrowed = masks.clone();
        clue.narrow(&mut narrowed);
        let fillings = Fillings::of(clue, &self.logic.layout, &narrowed);
        let lost = effect.losses.iter().fold(0, |lost, (_, digits)| lost | digits);
        let is_outside = effect.losses.iter().any(|&(cell, digits)| {
            let place = clue.cells.iter().position(|&it| it == cell);
            let kept = |place| fillings.as_ref().map_or(narrowed[place], |it| it.digits_at(place));
            place.is_none_or(|place| kept(place) & digits != 0)
        });
        let open: Vec<_> =
            each_once(&clue.cells).into_iter().filter(|&it| self.pencil.is_open(it)).collect();
        let sets = self.sets(clue, &masks).filter(|sets| sets.len() <= MOST_LISTED);
        let sets_tell_all = |sets: &Vec<Mask>| is_outside || mask::union(sets) & lost == 0;
        let cells = self.cells(&open);
        let ways = match (&sets, &fillings) {
            _ if matches!(clue.test(), Some(Test::Filter(Filter::Sandwich(_)))) => {
                self.sandwiches(clue, &masks)
            }
            (Some(sets), _) if sets_tell_all(sets) => {
                format!("{cells} can hold only {}", self.sums(sets))
            }
            (_, Some(fillings)) if fillings.iter().len() <= MOST_LISTED => {
                self.in_turn(fillings, &open)
            }
            _ if open.len() == 2 && !is_outside => {
                let telling =
                    open.iter().filter(|&&cell| effect.losses.iter().any(|it| it.0 != cell));
                words::and(telling.map(|&cell| self.cell_is(cell, self.pencil.masks[cell])))
            }
            (Some(sets), _) => {
                format!("{cells} must share out {} among their candidates", self.sums(sets))
            }
            (_, Some(fillings)) => {
                let count = fillings.iter().len();
                format!("the candidates of {cells} meet that in {count} ways")
            }
            _ => format!("the candidates of {cells} must meet that together"),
        };
        let is_listed = !ways.starts_with("the candidates");
        let ways = self.with_filled(&clue.cells, &ways);
        if is_outside {
            let places = |digit: Mask| {
                let has_it = |&place: &usize| {
                    fillings.as_ref().map_or(narrowed[place], |it| it.digits_at(place)) & digit != 0
                };
                let holders: Vec<_> =
                    (0..masks.len()).filter(has_it).map(|it| clue.cells[it]).collect();
                format!(
                    "{} in {}",
                    self.symbol(mask::lowest(digit)),
                    words::or(self.cell_views(&holders))
                )
            };
            let needs: Vec<_> = mask::bits(lost).map(|index| places(1 << index)).collect();
            format!("{ways}. Every way puts {}.", needs.join(", and "))
        } else if is_listed {
            format!("{ways}.")
        } else {
            format!("{ways}, and no way uses the digits that follow.")
        }
    }

    /// The sets of digits that the open cells can hold, if the cells all differ.
    fn sets(&self, clue: &Clue, masks: &[Mask]) -> Option<Vec<Mask>> {
        let filled = clue.cells.iter().filter(|&&cell| !self.pencil.is_open(cell));
        let placed = filled.fold(0, |placed, &cell| placed | self.pencil.masks[cell]);
        let sets: Vec<Mask> = match clue.test()? {
            Test::Filter(Filter::Sum(sum)) => sets_with_sum(masks, sum.total_of_cage()?),
            Test::Filter(Filter::Sets(sets)) => {
                let digits = |set: Mask| mask::digits(set).map(|it| it as u8).collect::<Vec<_>>();
                sets.iter()
                    .filter(|&set| digit_sets::can_be_shared_out(&digits(set), masks))
                    .collect()
            }
            _ => return None,
        };
        Some(sets.into_iter().map(|set| set & !placed).collect())
    }

    /// `1+6, 2+5 or 3+4`
    fn sums(&self, sets: &[Mask]) -> String {
        let sum = |&set: &Mask| self.symbols(set).map(String::from).collect::<Vec<_>>().join("+");
        words::or(sets.iter().map(sum))
    }

    /// `r1c1 and r1c2 can be only (1, 6) or (5, 2), in that order`
    fn in_turn(&self, fillings: &Fillings, open: &[Spot]) -> String {
        let places: Vec<_> = open
            .iter()
            .filter_map(|cell| fillings.cells.iter().position(|it| it == cell))
            .collect();
        let written = |filling: &[Mask]| {
            let digits: Vec<_> =
                places.iter().flat_map(|&it| self.symbols(filling[it])).map(String::from).collect();
            if digits.len() == 1 { digits.concat() } else { format!("({})", digits.join(", ")) }
        };
        let ways: BTreeSet<_> = fillings.iter().map(written).collect();
        let order = if open.len() > 1 { ", in that order" } else { "" };
        format!("{} can be only {}{order}", self.cells(open), words::or(ways))
    }

    /// Where the lowest and the highest digit can stand, and what can lie between.
    fn sandwiches(&self, clue: &Clue, masks: &[Mask]) -> String {
        let (size, crusts) = (self.size(), mask::only(1) | mask::only(self.size() as i32));
        let Some(Test::Filter(Filter::Sandwich(total))) = clue.test() else { return String::new() };
        let (mut ends, mut lengths, mut sets) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
        for (first, last) in
            (0..size).flat_map(|first| (first + 1..size).map(move |it| (first, it)))
        {
            let kept = |(place, mask): (usize, &Mask)| {
                mask & if place == first || place == last { crusts } else { !crusts }
            };
            let mut masks: Vec<_> = masks.iter().enumerate().map(kept).collect();
            if clue.narrow(&mut masks).is_some() {
                ends.push(format!(
                    "{}-{}",
                    self.cell(clue.cells[first]),
                    self.cell(clue.cells[last])
                ));
                lengths.insert(last - first - 1);
                sets.extend(
                    sets_with_sum(&masks[first + 1..last], *total)
                        .into_iter()
                        .map(|it| (it.count_ones(), it)),
                );
            }
        }
        let sets: Vec<_> = sets.into_iter().map(|(_, set)| set).collect();
        let between = match sets.len() {
            _ if *total == 0 => "they are next to each other".to_owned(),
            1..=MOST_LISTED => format!("only {} can lie between", self.sums(&sets)),
            _ => format!("{} cells lie between", words::or(lengths)),
        };
        if ends.len() > MOST_LISTED / 2 {
            between
        } else {
            format!("{between}, and those two can be only at {}", words::or(ends))
        }
    }

    /// The clause as the start of a sentence, after the filled cells that it takes into account.
    fn with_filled(&self, cells: &[Spot], clause: &str) -> String {
        let filled: Vec<_> =
            each_once(cells).into_iter().filter(|&it| !self.pencil.is_open(it)).collect();
        let digit_in = |&cell: &Spot| {
            format!("{} in {}", self.symbol(self.pencil.digits[cell].into()), self.cell(cell))
        };
        match filled.len() {
            0 if clause.starts_with('r') || clause.starts_with(|it: char| it.is_ascii_digit()) => {
                clause.to_owned()
            }
            0 => capitalized(clause),
            1..=MOST_FILLED_NAMED => {
                format!("With {}, {clause}", words::and(filled.iter().map(digit_in)))
            }
            _ => format!("With the digits in place, {clause}"),
        }
    }
}

fn sets_with_sum(masks: &[Mask], total: i32) -> Vec<Mask> {
    let as_mask = |set: Vec<u8>| set.into_iter().map(|digit| mask::only(digit.into())).sum();
    digit_sets::with_sum(masks, total as u32).into_iter().map(as_mask).collect()
}
