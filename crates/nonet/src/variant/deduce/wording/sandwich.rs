//! What a sandwich's candidates leave open.

use std::collections::BTreeSet;

use super::Teller;
use super::ways::{MOST_LISTED, sets_with_sum};
use crate::explain::words;
use crate::variant::deduce::clue::Clue;
use crate::variant::solve::mask::{self, Mask};

impl Teller<'_> {
    /// Where the lowest and the highest digit can stand, and what can lie between.
    pub(super) fn sandwiches(&self, clue: &Clue, masks: &[Mask], total: i32) -> String {
        let (size, crusts) = (self.size(), mask::only(1) | mask::only(self.size() as i32));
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
                    sets_with_sum(&masks[first + 1..last], total)
                        .into_iter()
                        .map(|it| (it.count_ones(), it)),
                );
            }
        }
        let sets: Vec<_> = sets.into_iter().map(|(_, set)| set).collect();
        let between = match sets.len() {
            _ if total == 0 => "they are next to each other".to_owned(),
            1..=MOST_LISTED => format!("only {} can lie between", self.sums(&sets)),
            _ => format!("the number of cells between is {}", words::or(lengths)),
        };
        if ends.len() > MOST_LISTED / 2 {
            between
        } else {
            format!("{between}, and those two can be only at {}", words::or(ends))
        }
    }
}
