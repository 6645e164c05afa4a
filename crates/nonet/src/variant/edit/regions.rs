//! Painting regions, and saying what is left to paint.

use super::{Draft, DraftError};
use crate::variant::rule::Spot;
use crate::variant::rules::Rules;

impl Draft {
    pub(super) fn paint(&mut self, cells: &[Spot], region: Option<u8>) -> Result<(), DraftError> {
        self.check_cells(cells)?;
        if region.is_some_and(|region| usize::from(region) >= self.size()) {
            return Err(DraftError(format!("the regions run from 0 to {}", self.size() - 1)));
        }
        cells.iter().for_each(|&cell| self.regions[cell] = region);
        Ok(())
    }

    /// The regions as rules, or else each that has too many cells or too few. A region goes by the
    /// symbol of the digit with its number.
    pub(super) fn finished_regions(&self) -> Result<Rules, DraftError> {
        let size = self.size();
        let mut counts = vec![0; size];
        self.regions.iter().flatten().for_each(|&region| counts[usize::from(region)] += 1);
        let symbols = self.sudoku.alphabet.symbols().iter().map(|&symbol| char::from(symbol));
        let unfinished: Vec<_> = (symbols.zip(counts))
            .filter(|&(_, count)| count != 0 && count != size)
            .map(|(symbol, count)| format!("region {symbol} has {count}"))
            .collect();
        let list = match &unfinished[..] {
            [] => return Ok(Rules::with_regions(size, &self.regions)?),
            [only] => only.clone(),
            [others @ .., last] => format!("{} and {last}", others.join(", ")),
        };
        Err(DraftError(format!("a region needs {size} cells, but {list}")))
    }
}
