//! Readings against their labels.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use nonet::{Cell, CellSet, Grid, Position};
use nonet_scan::{Reading, ScanError};

use super::sets::{Label, Pictures};

const REFUSALS: [&str; 5] = ["no-grid", "other-size", "cages", "regions", "no-digits"];

/// Counts of pictures, but for `doubtful_cells`.
#[derive(Default)]
pub struct Tally {
    pictures: usize,
    right: usize,
    with_labelled_givens: usize,
    right_with_givens: usize,
    refused: usize,
    wrong_unmarked: usize,
    with_doubts: usize,
    doubtful_cells: usize,
}

impl Tally {
    pub const HEADER: [&str; 8] = [
        "set",
        "pictures",
        "all 81 right",
        "givens and entries too",
        "refused",
        "a wrong cell unmarked",
        "any doubtful",
        "doubtful cells a reading",
    ];

    /// Counts a picture, and says what is amiss in it.
    fn add(
        &mut self,
        label: &Label,
        read: Result<(&Position, CellSet), &ScanError>,
    ) -> Vec<String> {
        self.pictures += 1;
        self.with_labelled_givens += usize::from(label.givens.is_some());
        let (position, doubtful) = match read {
            Ok(read) => read,
            Err(error) => {
                self.refused += 1;
                return vec![error.to_string()];
            }
        };
        let digits = position.digits();
        let wrong = differences(&digits, &label.digits);
        let miscast = label.givens.map(|givens| differences(position.givens(), &givens) - wrong);
        self.right += usize::from(wrong.is_empty());
        self.right_with_givens += usize::from(wrong.is_empty() && miscast == Some(CellSet::EMPTY));
        self.wrong_unmarked += usize::from(!(wrong - doubtful).is_empty());
        self.with_doubts += usize::from(!doubtful.is_empty());
        self.doubtful_cells += doubtful.len();

        let symbol = |grid: &Grid, cell: Cell| char::from(grid.to_ascii()[cell.index()]);
        let describe = |cell: Cell| {
            let taken = match position.givens().get(cell) {
                _ if wrong.contains(cell) => symbol(&digits, cell).to_string(),
                Some(_) => "a given".into(),
                None => "an entry".into(),
            };
            let mark = if doubtful.contains(cell) { " (doubtful)" } else { "" };
            format!("{cell} {} as {taken}{mark}", symbol(&label.digits, cell))
        };
        (wrong | miscast.unwrap_or(CellSet::EMPTY)).iter().map(describe).collect()
    }

    pub fn row(&self, name: &str) -> Vec<String> {
        let readings = (self.pictures - self.refused).max(1);
        vec![
            name.into(),
            self.pictures.to_string(),
            share(self.right, self.pictures),
            share(self.right_with_givens, self.with_labelled_givens),
            share(self.refused, self.pictures),
            share(self.wrong_unmarked, self.pictures),
            share(self.with_doubts, self.pictures),
            format!("{:.2}", self.doubtful_cells as f64 / readings as f64),
        ]
    }
}

fn differences(one: &Grid, other: &Grid) -> CellSet {
    Cell::all().filter(|&cell| one.get(cell) != other.get(cell)).collect()
}

fn share(count: usize, total: usize) -> String {
    match total {
        0 => "-".into(),
        _ => format!("{:.1}% ({count})", 100.0 * count as f64 / total as f64),
    }
}

fn read(path: &Path) -> Result<Result<Reading, ScanError>> {
    Ok(nonet_scan::read(&fs::read(path).with_context(|| path.display().to_string())?))
}

/// `report` gets a line for each picture that is not read rightly.
pub fn tally(set: &Pictures, report: impl Fn(String)) -> Result<Tally> {
    let mut tally = Tally::default();
    for path in &set.paths {
        let reading = read(path)?;
        let read = reading.as_ref().map(|reading| (reading.position(), reading.doubtful()));
        let faults = tally.add(&Label::of(path)?, read);
        if !faults.is_empty() {
            report(format!("{}: {}", path.display(), faults.join(", ")));
        }
    }
    Ok(tally)
}

/// A table of pictures that hold no classic puzzle, by the refusal that their names start with.
pub fn refusals(set: &Pictures, report: impl Fn(String)) -> Result<Vec<Vec<String>>> {
    let mut outcomes = BTreeMap::<&str, Vec<Option<&str>>>::new();
    for path in &set.paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let expected = REFUSALS.into_iter().find(|kind| name.starts_with(kind));
        let expected = expected.with_context(|| format!("{name} starts with no refusal"))?;
        let kind = read(path)?.err().map(|error| error.kind());
        if kind != Some(expected) {
            report(format!("{}: {}", path.display(), kind.unwrap_or("read as a puzzle")));
        }
        outcomes.entry(expected).or_default().push(kind);
    }
    let header = ["to refuse", "pictures", "refused", "for that reason"];
    let rows = outcomes.into_iter().map(|(expected, kinds)| {
        let refused = kinds.iter().flatten();
        let rightly = refused.clone().filter(|&&kind| kind == expected).count();
        let total = kinds.len();
        vec![
            expected.into(),
            total.to_string(),
            share(refused.count(), total),
            share(rightly, total),
        ]
    });
    Ok([header.map(String::from).to_vec()].into_iter().chain(rows).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid(start: &str) -> Grid {
        format!("{start:.<81}").parse().unwrap()
    }

    #[test]
    fn each_kind_of_miss_counts_in_its_own_column() {
        let label = Label { digits: grid("12"), givens: Some(grid("1")) };
        let second = CellSet::only(Cell::at(0, 1).unwrap());
        let mut tally = Tally::default();
        let mut add = |givens, entries, doubtful| {
            let position = Position::from(grid(givens)).with_entries(&grid(entries));
            tally.add(&label, Ok((&position, doubtful))).concat()
        };
        assert_eq!(add("1", ".2", CellSet::EMPTY), "");
        assert_eq!(add("12", "", CellSet::EMPTY), "r1c2 2 as a given");
        assert_eq!(add("1", ".7", second), "r1c2 2 as 7 (doubtful)");
        assert_eq!(add("", ".2", second), "r1c1 1 as .");
        tally.add(&label, Err(&ScanError::NoGrid));
        let (one, two) = ("20.0% (1)", "40.0% (2)");
        assert_eq!(tally.row("set"), ["set", "5", two, one, one, one, two, "0.50"]);
    }
}
