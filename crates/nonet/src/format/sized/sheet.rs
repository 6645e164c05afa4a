//! Grids of other sizes in a sheet, where an empty field may be a blank or a margin.
//!
//! Two empty rows at an edge could swap their digits, so a proper puzzle starts at its first
//! given's row or the one before, and likewise for columns. Each such place is tried.

use std::io;
use std::ops::Range;

use super::Sizes;
use super::cells::{self, Symbol};
use super::grid::{Band, WIDEST_CLASSIC};
use super::row::{self, EMPTY, Line};
use crate::format::Cause;
use crate::format::fault::Flaw;
use crate::format::general::{General, Passage};
use crate::format::source::text::Text;
use crate::variant::Sudoku;
use crate::variant::rules::SIZES;

/// The most empty rows above a grid.
const DEEPEST_MARGIN: usize = 30;

/// How to mend a sheet whose grid cannot be placed.
pub(super) const ADVICE: &str = "write 0 in each of the grid's blank cells, so that its edges show";

/// Rows of one width, as far as they may matter to the first grid.
#[derive(Default)]
struct Sheet {
    rows: Vec<Vec<Symbol>>,
    /// The bytes of each, from the start of the first.
    spans: Vec<Range<usize>>,
    /// How many of the first are empty.
    margin: usize,
    stated: Option<usize>,
}

/// A way to cover all that some rows hold with grids that stand side by side.
struct Placing {
    rows: Range<usize>,
    grids: Vec<Sudoku>,
    /// No grid has an empty edge.
    is_tight: bool,
}

/// The first grids of the sheet that starts `offset` bytes ahead. `None` leaves the rows to be read
/// as they stand.
pub(super) fn peek(text: &mut Text, offset: usize, sizes: Sizes) -> io::Result<Option<Band>> {
    let (mut sheet, mut end) = (Sheet { stated: sizes.stated, ..Sheet::default() }, 0);
    while sheet.margin <= DEEPEST_MARGIN && sheet.rows.len() <= sheet.margin + sheet.width() {
        let may_be_whole = || sheet.rows.len() >= sheet.width().min(9) || sheet.read().is_some();
        let is_last_held = end > 0 && text.held().len() == offset + end;
        if is_last_held && may_be_whole() && text.is_paused_at(offset + end) {
            break;
        }
        let line = text.peek_line(offset + end)?;
        let Line::Row(row) = row::of_bytes(line) else { break };
        if end == 0 && !row.symbols.contains(&EMPTY) {
            return Ok(None);
        }
        if end > 0 && row.symbols.len() != sheet.width() {
            // It may be a damaged row of the grid.
            return Ok(None);
        }
        sheet.margin += usize::from(sheet.margin == sheet.rows.len() && is_empty(&row.symbols));
        sheet.rows.push(row.symbols);
        sheet.spans.push(end..end + line.len());
        end += line.len();
        if sheet.is_classic() {
            return Ok(None);
        }
    }
    Ok(sheet.read())
}

fn is_empty(symbols: &[Symbol]) -> bool {
    symbols.iter().all(|&symbol| symbol == EMPTY)
}

impl Sheet {
    fn width(&self) -> usize {
        self.rows.first().map_or(0, Vec::len)
    }

    fn is_large(&self) -> bool {
        self.stated > Some(9) || self.rows.iter().flatten().any(|symbol| symbol.is_beyond_nine())
    }

    /// Said as early as can be, so that a classic grid is not kept waiting.
    fn is_classic(&self) -> bool {
        let is_known = self.width() <= 9 || self.width() <= WIDEST_CLASSIC && self.rows.len() >= 9;
        is_known
            && self.rows.iter().flatten().any(|&it| it == Symbol::Number(9))
            && !self.is_large()
    }

    fn read(&self) -> Option<Band> {
        let largest = if self.is_large() { *SIZES.end() } else { 9 };
        let sizes = self.stated.map_or(*SIZES.start()..=largest, |size| size..=size);
        let sizes = sizes.filter(|_| self.margin < self.rows.len());
        let mut all: Vec<_> = sizes.flat_map(|size| self.placings(size)).collect();
        let bottom = all.iter().map(|it| it.rows.end).max()?;
        let is_as_it_stands = matches!(&all[..], [only] if only.size() == self.width());
        let mut may_be_classic = self.stated.is_none_or(|size| size == 9) && self.width() >= 9;

        let sound: Vec<_> = all.extract_if(.., |it| it.grids.iter().all(is_sound)).collect();
        let is_evident =
            |it: &Placing| it.is_tight && (self.stated.is_some() || it.has_top_digit());
        if sound.iter().any(|it| it.size() == 9) {
            return None;
        }
        may_be_classic &= sound.is_empty();
        let mut best = match sound.len() {
            0 => all.into_iter().filter(|it| is_evident(it) && !may_be_classic).collect(),
            1 => sound,
            // A large grid is not solved here, so it would be sound with a margin too.
            _ => sound.into_iter().filter(|it| is_evident(it) && it.size() > 9).collect(),
        };
        match best.pop().filter(|_| best.is_empty()) {
            Some(Placing { rows, grids, .. }) => {
                Some(self.band(rows, grids.into_iter().map(General::plain).map(Ok)))
            }
            None if may_be_classic || is_as_it_stands => None,
            None => {
                let or_size = if self.stated.is_some() { "" } else { ", or state its size" };
                let problem =
                    format!("the grid's place in the sheet is unclear; {ADVICE}{or_size}");
                Some(self.band(self.margin..bottom, [Err(Flaw::at(0, Cause::Syntax(problem)))]))
            }
        }
    }

    /// The first of the grids has the text of all.
    fn band(
        &self,
        rows: Range<usize>,
        grids: impl IntoIterator<Item = Result<General, Flaw>>,
    ) -> Band {
        let margin = self.spans[rows.start].start;
        let mut length = self.spans[rows.end - 1].end - margin;
        let grids = grids.into_iter().map(|grid| Passage::new(std::mem::take(&mut length), grid));
        Band { margin, grids: grids.collect() }
    }

    /// Grids have an empty row or column between them.
    fn placings(&self, size: usize) -> Vec<Placing> {
        let mut placings = Vec::new();
        for top in self.margin.saturating_sub(1)..=self.margin {
            let is_apart = self.rows.get(top + size).is_none_or(|below| is_empty(below));
            let Some(rows) = self.rows.get(top..top + size).filter(|_| is_apart) else { continue };
            let is_used = |column| rows.iter().any(|row| row[column] != EMPTY);
            let used: Vec<_> = (0..self.width()).map(is_used).collect();
            let is_tall = !is_empty(&rows[0]) && !is_empty(&rows[size - 1]);
            placings.extend(left_edges(&used, 0, size).into_iter().filter_map(|lefts| {
                let grid = |&left: &usize| {
                    let symbols = rows.iter().flat_map(|row| &row[left..left + size]);
                    cells::puzzle(&symbols.copied().collect::<Vec<_>>(), None).ok()
                };
                let is_tight = is_tall && lefts.iter().all(|&it| used[it] && used[it + size - 1]);
                let grids = lefts.iter().map(grid).collect::<Option<_>>()?;
                Some(Placing { rows: top..top + size, grids, is_tight })
            }));
        }
        placings
    }
}

/// Each way to cover the used columns from `start` on, as the first column of each grid.
fn left_edges(used: &[bool], start: usize, size: usize) -> Vec<Vec<usize>> {
    let Some(first) = (start..used.len()).find(|&column| used[column]) else {
        return vec![Vec::new()];
    };
    let fits = |&left: &usize| left + size <= used.len() && used.get(left + size) != Some(&true);
    let with_rest = |left: usize| {
        let rests = left_edges(used, left + size + 1, size);
        rests.into_iter().map(move |rest| [vec![left], rest].concat())
    };
    (first.saturating_sub(1).max(start)..=first).filter(fits).flat_map(with_rest).collect()
}

impl Placing {
    fn size(&self) -> usize {
        self.rows.len()
    }

    fn has_top_digit(&self) -> bool {
        self.grids.iter().all(|grid| top_digit(grid) == self.size())
    }
}

fn top_digit(grid: &Sudoku) -> usize {
    grid.givens.iter().max().map_or(0, |&digit| digit.into())
}

/// Whether it has one solution. A large grid may take too long for that, and need only not clash.
fn is_sound(grid: &Sudoku) -> bool {
    top_digit(grid) + 1 >= grid.size()
        && !cells::has_repeat(&grid.givens, &grid.rules)
        && (grid.size() > 9 || grid.count(2) == 1)
}
