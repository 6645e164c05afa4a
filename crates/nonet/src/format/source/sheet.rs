//! The cells of one sheet of a workbook, as the CSV that a spreadsheet would save.

use std::collections::BTreeMap;
use std::io;

use calamine::Data;

use crate::format::{cells, line};
use crate::grid::Grid;
use crate::solve::Solver;

/// A number this large has lost digits, and a spreadsheet shows it with an exponent.
const ROUNDED: f64 = 1e17;
/// An empty row this near to a cell may be a grid's. Farther off, nine of them must not make one.
const EMPTY_ROW_REACH: u32 = 2;

/// A row and a column, from 0.
type Place = (u32, u32);

#[derive(Default)]
pub(in crate::format) struct Sheet {
    cells: BTreeMap<Place, String>,
    last: Place,
}

impl Sheet {
    /// Returns the bytes that the value takes.
    pub fn set(&mut self, place: Place, value: &Data) -> usize {
        let text = match value {
            Data::Float(number) if *number >= ROUNDED => format!("{number:E}").replace('E', "E+"),
            // A row must stay one line.
            _ => value.to_string().replace(char::is_control, " "),
        };
        let size = text.len();
        if !text.trim().is_empty() {
            self.last = (self.last.0.max(place.0), self.last.1.max(place.1));
            self.cells.insert(place, text);
        }
        size
    }

    /// The cells from A1 to the last row and column.
    pub fn extent(&self) -> u64 {
        (u64::from(self.last.0) + 1).saturating_mul(u64::from(self.last.1) + 1)
    }

    pub fn into_csv(self) -> io::Result<Vec<u8>> {
        let first_column = self.cells.keys().map(|place| place.1).min().unwrap_or(0);
        let corners = self.grids().unwrap_or_default();
        // A small grid is placed by its reader, which needs room for an empty edge.
        let room = u32::from(corners.is_empty() && self.has_small_grids());
        let (first_column, last_column) = (first_column.saturating_sub(room), self.last.1 + room);
        let last_row = corners.last().map_or(0, |(top, _)| top + 8).max(self.last.0 + room);
        let reach = if corners.is_empty() { EMPTY_ROW_REACH } else { 0 };
        let mut csv = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
        for row in 0..=last_row {
            let next = corners.get(corners.partition_point(|(top, _)| top + 8 < row));
            // An empty field by itself would be written in quotes, so it is a space.
            let (columns, empty) = match next {
                Some(&(top, left)) if top <= row => (left..=left + 8, "0"),
                _ if self.is_gap(row, reach) => (0..=0, " "),
                _ if first_column == last_column => (first_column..=first_column, " "),
                _ => (first_column..=last_column, ""),
            };
            let field = |column| self.cells.get(&(row, column)).map_or(empty, String::as_str);
            csv.write_record(columns.map(field))?;
        }
        csv.into_inner().map_err(|error| error.into_error())
    }

    /// Whether it holds titles and grids up to 6×6, with no labels above them.
    fn has_small_grids(&self) -> bool {
        const SHORTEST_PUZZLE: usize = 16;
        let places = || self.cells.iter().filter(|(_, text)| text.len() == 1).map(|(at, _)| at);
        let Some(&(top, _)) = places().next() else { return false };
        let left = places().map(|at| at.1).min().unwrap_or(0);
        let width = places().map(|at| (at.1 - left) as usize + 1).max().unwrap_or(0);
        let is_title = |text: &String| text.split(' ').all(|word| word.len() < SHORTEST_PUZZLE);
        (2..=6).contains(&width)
            && self.row(top).count() < (width - 1).max(4)
            && self.cells.values().all(|text| is_title(text) && !line::resembles_puzzle(text))
            && places().count() * 2 > self.cells.len()
    }

    fn is_gap(&self, row: u32, reach: u32) -> bool {
        self.cells.range((row.saturating_sub(reach), 0)..=(row + reach, u32::MAX)).next().is_none()
    }

    fn row(&self, row: u32) -> impl Iterator<Item = (&Place, &String)> {
        self.cells.range((row, 0)..=(row, u32::MAX))
    }

    /// The first cell of each grid, if the sheet holds plain grids, one below another.
    ///
    /// A workbook keeps no trace of a grid's outer row or column if that has no given, so the
    /// grid is put where its boxes give it one solution. A proper puzzle lacks one row and one
    /// column at most, since two empty rows of a band could swap their digits.
    fn grids(&self) -> Option<Vec<Place>> {
        let places = || self.cells.keys().filter(|&&place| self.value(place).is_some());
        let (left, right) = (places().map(|at| at.1).min()?, places().map(|at| at.1).max()?);
        let mut rows: Vec<_> = places().map(|at| at.0).collect();
        rows.dedup();
        if !(8..=9).contains(&(right - left + 1)) {
            return None;
        }
        // Where blanks are written out, an empty cell is something missing.
        let empty = places().all(|&place| self.value(place) != Some(0)).then_some(0);
        let (mut solver, mut corners, mut rest) = (Solver::new(), Vec::<Place>::new(), &rows[..]);
        while let Some(&top) = rest.first() {
            let highest = corners.last().map_or(0, |(top, _)| top + 9).max(top.saturating_sub(1));
            let columns = right.saturating_sub(8)..=left;
            let tries = (highest..=top).flat_map(|row| columns.clone().map(move |it| (row, it)));
            let misfits = tries.filter_map(|corner| {
                let grid = self.grid_at(corner, empty)?;
                Some((solver.count(&grid, 2) != 1, grid.first_clash().is_some(), corner))
            });
            let (is_improper, _, corner) = misfits.min()?;
            rest = &rest[rest.partition_point(|&row| row < corner.0 + 9)..];
            // An improper puzzle shows no place, so it is taken only if it has the sheet alone.
            let is_alone = corners.is_empty() && rest.is_empty() && rows.len() >= 8;
            (!is_improper || is_alone).then(|| corners.push(corner))?;
        }
        Some(corners)
    }

    fn value(&self, place: Place) -> Option<u8> {
        cells::value(self.cells.get(&place).filter(|text| text.len() == 1)?)
    }

    /// `None` if other text stands among the cells, or a puzzle beside them.
    fn grid_at(&self, (top, left): Place, empty: Option<u8>) -> Option<Grid> {
        let mut values = [0; 81];
        for (value, index) in values.iter_mut().zip(0..) {
            let place = (top + index / 9, left + index % 9);
            *value = if self.cells.contains_key(&place) { self.value(place)? } else { empty? };
        }
        let mut beside = (top..top + 9).flat_map(|row| self.row(row));
        let is_table = beside.any(|(_, text)| text.len() > 1 && line::resembles_puzzle(text));
        Grid::from_values(values).filter(|_| !is_table)
    }
}
