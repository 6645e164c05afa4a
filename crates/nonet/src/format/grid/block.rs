//! From rows that belong together to the grids that they hold.

use super::row::Item;
use crate::format::{Cause, Fault, marks, pair};
use crate::grid::{Candidates, Cell, Digit, DigitSet, Grid, Position};

/// Sizes of the grids that are recognised only to be refused.
const OTHER_SIZES: [usize; 5] = [4, 6, 12, 16, 25];

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub line: u64,
    pub items: Vec<Item>,
    /// The text since the row before, this one's included.
    pub source: Vec<u8>,
    pub title: Option<String>,
}

/// A grid or a fault, with the rows that it takes.
pub(super) type Piece<'a> = (Vec<&'a Row>, Result<Position, Fault>);

impl Row {
    /// Whether this may be a rule or a gap as well as an empty row.
    pub fn is_faint(&self) -> bool {
        self.items.iter().all(Item::is_faint)
    }

    /// Whether this is about as long as a row, and so no stray number.
    pub fn is_substantial(&self) -> bool {
        self.items.len() >= 8 && !self.is_faint()
    }

    /// Whether this reads 1 to 9 or 0 to 8, as the labels above columns do.
    pub fn counts_up(&self) -> bool {
        let labels: Vec<_> = self.items.iter().filter(|item| !item.is_padding()).collect();
        labels.len() == 9
            && (0..2).any(|first| (0..9).all(|index| labels[index].labels(index, first)))
    }

    fn fault(&self, cause: Cause) -> Fault {
        Fault { line: self.line, column: 1, cause }
    }
}

/// The rows and columns of the grid that starts with these rows.
pub(super) fn size(rows: &[Row]) -> usize {
    let width = rows.first().map_or(9, |row| row.items.len());
    let is_other = OTHER_SIZES.contains(&width)
        && rows.len() > 1
        && rows.iter().all(|row| row.items.len() == width)
        && (width < 9 || rows.iter().any(|row| !row.items[width - 1].is_padding()));
    if is_other { width } else { 9 }
}

/// Drops the faint rows that lack the blank, or the label, that the other rows have.
pub(super) fn drop_rules(rows: &mut Vec<Row>, beside: &[Row]) {
    let mut blanks: Vec<Item> = Vec::new();
    for row in rows.iter().chain(beside).filter(|row| !row.is_faint()) {
        let is_padded = row.items.len() > 9 && row.items[..9].iter().all(|item| !item.is_padding());
        for item in row.items.iter().filter(|item| matches!(item, Item::Blank(_))) {
            if !(blanks.contains(item) || is_padded && item.is_padding()) {
                blanks.push(item.clone());
            }
        }
    }
    // Where rows have labels, even an empty one has its own.
    let firsts: Vec<_> = rows
        .iter()
        .filter(|row| !row.is_faint() && !row.counts_up())
        .map(|row| &row.items[0])
        .collect();
    let is_labelled = firsts.len() >= 9
        && rows.iter().any(|row| row.items.len() > 9)
        && (0..2).any(|first| (0..9).all(|index| firsts[index].labels(index, first)));
    rows.retain(|row| {
        !row.is_faint() || !is_labelled && (blanks.is_empty() || blanks.contains(&row.items[0]))
    });
}

/// The grids in the rows. If those do not come out even, none of them can be trusted.
pub(super) fn resolve(rows: &[Row]) -> Vec<Piece<'_>> {
    let size = size(rows);
    if size != 9 {
        let refused = rows.chunks(size).filter(|rows| rows.len() > 2);
        return refused
            .map(|rows| (rows.iter().collect(), Err(rows[0].fault(Cause::Size(size)))))
            .collect();
    }
    let rows = without_headings(rows);
    let substantial = rows.iter().filter(|row| row.is_substantial()).count();
    let is_stray_row = |row: &&Row| {
        row.is_substantial()
            && row.items.len() == 9
            && row.items.iter().filter(|item| matches!(item, Item::Blank(_))).count() > 3
    };
    if substantial < 2 && rows.len() < 8 && !rows.iter().any(is_stray_row) {
        return Vec::new();
    }
    let mut readings: Vec<Vec<Piece>> = Vec::new();
    for grids in arrangements(&rows) {
        let pieces: Vec<Piece> =
            grids.into_iter().map(|grid| (grid.clone(), read(&grid))).collect();
        let positions =
            |pieces: &[Piece]| pieces.iter().map(|piece| piece.1.clone().ok()).collect::<Vec<_>>();
        if !readings.iter().any(|other| positions(other) == positions(&pieces)) {
            readings.push(pieces);
        }
    }
    let is_sound = |pieces: &Vec<Piece>| {
        pieces
            .iter()
            .all(|piece| piece.1.as_ref().is_ok_and(|at| at.givens().first_clash().is_none()))
    };
    if readings.len() > 1 && readings.iter().any(is_sound) {
        readings.retain(is_sound);
    }
    let cause = match readings.len() {
        0 => Cause::RowCount(rows.len()),
        1 => return readings.remove(0),
        _ => Cause::Ambiguous,
    };
    let grids = ((rows.len() + 4) / 9).max(1);
    rows.chunks(rows.len().div_ceil(grids))
        .map(|rows| (rows.to_vec(), Err(rows[0].fault(cause.clone()))))
        .collect()
}

/// Drops the column labels and the numbers that stand above grids, if the rest comes out even.
fn without_headings(rows: &[Row]) -> Vec<&Row> {
    let mut kept: Vec<&Row> = Vec::new();
    for row in rows {
        let is_heading = row.counts_up() || row.items.len() < 8;
        if !(is_heading && kept.len().is_multiple_of(9)) {
            kept.push(row);
        }
    }
    let is_better = !rows.len().is_multiple_of(9) || rows.len() == kept.len() / 9 * 10;
    if is_better && kept.len().is_multiple_of(9) { kept } else { rows.iter().collect() }
}

/// Each regular way to skip faint rows before, between and within grids, and be left with nines.
fn arrangements<'a>(rows: &[&'a Row]) -> Vec<Vec<Vec<&'a Row>>> {
    if rows.len() == 9 || (rows.len().is_multiple_of(9) && !rows.iter().any(|row| row.is_faint())) {
        return vec![rows.chunks(9).map(<[_]>::to_vec).collect()];
    }
    let leading = rows.iter().take(9).take_while(|row| row.is_faint()).count();
    let patterns = (0..=leading).flat_map(|before| {
        (0..4).flat_map(move |between| [0, 1].map(|within| (before, between, within)))
    });
    let arrange = |(before, between, within): (usize, usize, usize)| {
        let (mut rest, mut grids) = (&rows[before..], Vec::new());
        while !rest.iter().all(|row| row.is_faint()) {
            let mut grid = Vec::new();
            for skipped in [within, within, between] {
                let (band, after) = rest.split_at_checked(3)?;
                let (gap, after) = after.split_at(skipped.min(after.len()));
                gap.iter().all(|row| row.is_faint()).then_some(())?;
                grid.extend(band);
                rest = after;
            }
            grids.push(grid);
        }
        Some(grids).filter(|grids| !grids.is_empty())
    };
    patterns.filter_map(arrange).collect()
}

/// The columns that hold the cells, once labels and padding are set aside.
fn columns(rows: &[&Row]) -> Vec<usize> {
    // Where rows differ, the shortest full one says how wide they are meant to be.
    let width =
        rows.iter().map(|row| row.items.len()).filter(|&width| width >= 9).min().unwrap_or(9);
    let all = |column: usize, test: &dyn Fn(usize, &Item) -> bool| {
        rows.iter()
            .enumerate()
            .all(|(index, row)| row.items.get(column).is_none_or(|item| test(index, item)))
    };
    let is_label =
        |column| (0..2).any(|first| all(column, &|index, item| item.labels(index, first)));
    let is_padding = |column| all(column, &|_, item| item.is_padding());
    let mut columns: Vec<_> = (0..width).collect();
    let first_used = columns.iter().position(|&column| !is_padding(column)).unwrap_or(0);
    if width - first_used > 9 && is_label(first_used) {
        columns.drain(..=first_used);
    }
    if columns.len() == 11 && is_padding(columns[3]) && is_padding(columns[7]) {
        columns.remove(7);
        columns.remove(3);
    }
    while columns.len() > 9 {
        match (columns[0], columns[columns.len() - 1]) {
            (_, last) if is_padding(last) || is_label(last) => drop(columns.pop()),
            (first, _) if is_padding(first) => drop(columns.remove(0)),
            _ => break,
        }
    }
    columns
}

/// Reads nine rows as a grid of digits or of pencil marks.
fn read(rows: &[&Row]) -> Result<Position, Fault> {
    let columns = columns(rows);
    let width =
        rows.iter().map(|row| row.items.len()).filter(|&width| width >= 9).min().unwrap_or(9);
    let mut cells = Vec::new();
    for row in rows {
        if row.items.len() != width || columns.len() != 9 {
            return Err(row.fault(Cause::RowLength(row.items.len() + columns.len() - width)));
        }
        cells.extend(columns.iter().map(|&column| (row, &row.items[column])));
    }
    let blanks = || {
        cells
            .iter()
            .filter_map(|(_, item)| if let Item::Blank(blank) = item { Some(*blank) } else { None })
    };
    let (mut givens, mut candidates) = (Grid::EMPTY, None);
    for (cell, &(row, item)) in Cell::all().zip(&cells) {
        let stray = match item {
            Item::Digit(digit) => {
                givens.set(cell, Digit::new(*digit));
                continue;
            }
            Item::Blank(blank @ (' ' | 'x' | 'X' | '?'))
                if blanks().any(|other| matches!(other, '.' | '0')) =>
            {
                blank.to_string()
            }
            Item::Blank(_) => continue,
            // Beside blanks, two digits together are a slip and no pencil marks.
            Item::Marks(digits) if blanks().next().is_some() => {
                digits.iter().map(|digit| digit.to_string()).collect()
            }
            Item::Marks(digits) => {
                candidates.get_or_insert(Candidates::ALL)[cell] = *digits;
                continue;
            }
            Item::Other(text) => text.clone(),
        };
        return Err(row.fault(Cause::Cell(stray)));
    }
    match candidates {
        None if pair::is_region_map(givens.values()) => Err(rows[0].fault(Cause::Variant)),
        None => Ok(givens.into()),
        Some(mut candidates) => {
            givens.digits().for_each(|(cell, digit)| candidates[cell] = DigitSet::only(digit));
            Ok(marks::position(candidates))
        }
    }
}
