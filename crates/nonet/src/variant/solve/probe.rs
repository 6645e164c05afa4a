//! Many short searches under one set of rules, as the generator needs them.
//!
//! Each has a limit in work, of which 50,000 take about a millisecond, so that giving up is the
//! same on every machine.

use super::Stages;
use super::backtrack::backtracker;
use super::compile::compile;
use super::mask::{self, Mask};
use super::model::Model;
use super::search::Tally;
use super::turns::Turns;
use crate::stop::{Stop, Stopped};
use crate::variant::Sudoku;
use crate::variant::rules::Rules;

pub(crate) struct Probe {
    model: Model,
}

impl Probe {
    pub fn new(rules: &Rules) -> Self {
        let empty = Sudoku::new(rules.clone(), vec![0; rules.cell_count()]);
        Self { model: empty.expect("an empty grid fits").model() }
    }

    /// Without what the rules imply, which costs more than it saves where solutions abound.
    pub fn bare(rules: &Rules) -> Self {
        let empty = Sudoku::new(rules.clone(), vec![0; rules.cell_count()]);
        Self { model: compile(&empty.expect("an empty grid fits")).0 }
    }

    /// The candidates that a search of these givens starts from.
    pub fn masks(&self, givens: &[u8]) -> Vec<Mask> {
        let mask = |(&digit, &start): (&u8, &Mask)| match digit {
            0 => start,
            _ => start & mask::only(digit.into()),
        };
        givens.iter().zip(&self.model.start).map(mask).collect()
    }

    /// A solution that leans towards each cell's favourite digits, if guessing alone finds one.
    pub fn favouring(&self, masks: &[Mask], favourites: &[Mask], work: u64) -> Option<Vec<u8>> {
        let mut search = backtracker(&self.model, favourites);
        search.start(masks, 1);
        first_digits(search.run(work)?)
    }

    /// Any solution, if all the stages find one.
    pub fn first(&self, masks: &[Mask], work: u64, stop: Stop) -> Result<Option<Vec<u8>>, Stopped> {
        let tally = Turns::new(&self.model, Stages::All).search(masks, 1, work, stop)?;
        Ok(tally.as_ref().and_then(first_digits))
    }

    /// How many solutions there are, up to two, if that is known in time.
    pub fn count(&self, masks: &[Mask], work: u64, stop: Stop) -> Result<Option<u64>, Stopped> {
        let tally = Turns::new(&self.model, Stages::All).search(masks, 2, work, stop)?;
        Ok(tally.map(|tally| tally.count))
    }
}

fn first_digits(tally: &Tally) -> Option<Vec<u8>> {
    Some(tally.first.as_ref()?.iter().map(|&digit| mask::lowest(digit) as u8).collect())
}
