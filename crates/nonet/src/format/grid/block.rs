//! From rows that belong together to the grids that they hold.

use std::ops::Range;

use super::shift;
use crate::format::general::General;
use crate::format::item::{self, Item};
use crate::format::{Cause, Fault, marks, pair};
use crate::grid::{Candidates, Cell, Digit, DigitSet, Grid, Position};

/// Sizes of the grids that are refused here, if their own reader has not taken them.
const OTHER_SIZES: [usize; 5] = [4, 6, 12, 16, 25];

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub line: u64,
    pub items: Vec<Item>,
    /// Its line's offsets in the input.
    pub span: Range<u64>,
    pub title: Option<String>,
}

/// A grid or a fault, and the text that it takes.
#[derive(Clone)]
pub(super) struct Piece {
    pub line: u64,
    pub span: Range<u64>,
    pub content: Result<Position, Fault>,
    pub general: Option<Box<General>>,
    pub name: Option<String>,
    pub fields: Vec<(String, String)>,
    pub is_one_line: bool,
}

impl Piece {
    pub fn new(line: u64, span: Range<u64>, content: Result<Position, Cause>) -> Self {
        let content = content.map_err(|cause| Fault { line, column: 1, cause });
        Self {
            line,
            span,
            content,
            general: None,
            name: None,
            fields: Vec::new(),
            is_one_line: false,
        }
    }

    fn of_rows(rows: &[&Row], content: Result<Position, Fault>) -> Self {
        let span = rows[0].span.start..rows[rows.len() - 1].span.end;
        Self { content, ..Self::new(rows[0].line, span, Err(Cause::NoPuzzle)) }
    }

    fn of_fault(rows: &[&Row], cause: Cause) -> Self {
        Self::of_rows(rows, Err(rows[0].fault(cause)))
    }

    pub fn refuse(&mut self, line: u64, cause: Cause) {
        (self.content, self.general) = (Err(Fault { line, column: 1, cause }), None);
    }

    pub fn is_shifted(&self) -> bool {
        matches!(self.content, Err(Fault { cause: Cause::Shifted, .. }))
    }
}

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

    fn has_spaces_for_blanks(&self) -> bool {
        self.items.contains(&Item::Blank(' '))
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
    if !rows.iter().any(Row::is_faint) {
        return;
    }
    let mut blanks: Vec<Item> = Vec::new();
    for row in rows.iter().chain(beside).filter(|row| !row.is_faint()) {
        let is_padded = row.items.len() > 9 && row.items[..9].iter().all(|item| !item.is_padding());
        for item in
            row.items.iter().filter(|item| matches!(item, Item::Blank(_)) || item.is_faint())
        {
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
        let may_be_blank = blanks.is_empty() && row.items[0].other().is_none();
        !row.is_faint() || !is_labelled && (may_be_blank || blanks.contains(&row.items[0]))
    });
}

/// The grids in the rows, of which the first has the title above them.
pub(super) fn resolve(rows: &[Row]) -> Vec<Piece> {
    let mut pieces = match size(rows) {
        9 => classic_grids(&without_headings(rows)),
        size => {
            let rows: Vec<_> = rows.iter().collect();
            let grids = rows.chunks(size).filter(|rows| rows.len() > 2);
            grids.map(|rows| Piece::of_fault(rows, Cause::Size(size))).collect()
        }
    };
    if let [Piece { content: Err(Fault { cause, .. }), .. }] = &mut pieces[..]
        && matches!(cause, Cause::RowCount(..9) | Cause::RowLength(..9))
        && rows.iter().any(|row| row.has_spaces_for_blanks() && !row.is_faint())
        && rows.len() != 8
    {
        *cause = Cause::TrimmedSpaces;
    }
    if let Some(first) = pieces.first_mut() {
        first.name.clone_from(&rows[0].title);
    }
    pieces
}

fn classic_grids(rows: &[&Row]) -> Vec<Piece> {
    /// With fewer rows than this, there is one grid and nothing that it could be mixed with.
    const TWO_GRIDS: usize = 14;
    let substantial = rows.iter().filter(|row| row.is_substantial()).count();
    let is_stray_row = |row: &&Row| {
        row.is_substantial()
            && row.items.len() == 9
            && row.items.iter().filter(|item| matches!(item, Item::Blank(_))).count() > 3
    };
    if substantial < 2 && rows.len() < 8 && !rows.iter().any(is_stray_row) {
        return Vec::new();
    }
    match &readings(rows)[..] {
        [] if rows.len() < TWO_GRIDS => vec![Piece::of_fault(rows, Cause::RowCount(rows.len()))],
        [] if rows.iter().all(|row| row.items.len() > TWO_GRIDS) => {
            vec![Piece::of_fault(rows, Cause::RowLength(rows[0].items.len()))]
        }
        // With rules or numbers among the rows, there is no telling where the grids start.
        [] if rows.iter().any(|row| !row.is_substantial() && row.items.len() != 9)
            || has_separators(rows) =>
        {
            vec![Piece::of_fault(rows, Cause::Shifted)]
        }
        [] => up_to_shift(rows),
        [only] => up_to_shift(only),
        [first, ..] => {
            first.chunks(9).map(|grid| Piece::of_fault(grid, Cause::Ambiguous)).collect()
        }
    }
}

/// Whether there are more empty rows than puzzles have.
fn has_separators(rows: &[&Row]) -> bool {
    rows.iter().filter(|row| row.is_faint()).count() * 11 >= rows.len()
}

/// Each nine rows as a grid, but from a missing or extra row on, one fault for all the rest.
fn up_to_shift(rows: &[&Row]) -> Vec<Piece> {
    let mut pieces: Vec<_> =
        rows.chunks_exact(9).map(|grid| Piece::of_rows(grid, read(grid))).collect();
    let is_sound_at = |start: usize| match start % 9 {
        0 => is_sound(&pieces[start / 9].content),
        _ => is_sound(&read(&rows[start..start + 9])),
    };
    if rows.len() > 9
        && let Some(doubt) = shift::first_in_doubt(rows.len(), is_sound_at)
    {
        pieces.truncate(doubt / 9);
        pieces.push(Piece::of_fault(&rows[doubt..], Cause::Shifted));
    }
    pieces
}

fn is_sound(grid: &Result<Position, Fault>) -> bool {
    grid.as_ref().is_ok_and(|position| position.givens().first_clash().is_none())
}

/// The arrangements that give different grids. If some have no clash, only those.
fn readings<'a>(rows: &[&'a Row]) -> Vec<Vec<&'a Row>> {
    let mut readings = arrangements(rows);
    if readings.len() > 1 {
        let grids = |rows: &[&Row]| rows.chunks(9).map(read).collect::<Vec<_>>();
        let mut seen = Vec::new();
        readings.retain(|rows| {
            let positions: Vec<_> = grids(rows).into_iter().map(Result::ok).collect();
            let is_new = !seen.contains(&positions);
            seen.push(positions);
            is_new
        });
        let has_no_clash = |rows: &Vec<&Row>| grids(rows).iter().all(is_sound);
        if readings.iter().any(has_no_clash) {
            readings.retain(has_no_clash);
        }
    }
    readings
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
fn arrangements<'a>(rows: &[&'a Row]) -> Vec<Vec<&'a Row>> {
    if rows.len() == 9 || (rows.len().is_multiple_of(9) && !rows.iter().any(|row| row.is_faint())) {
        return vec![rows.to_vec()];
    }
    let leading = rows.iter().take(9).take_while(|row| row.is_faint()).count();
    let patterns = (0..=leading).flat_map(|before| {
        (0..4).flat_map(move |between| [0, 1].map(|within| (before, between, within)))
    });
    let arrange = |(before, between, within): (usize, usize, usize)| {
        let (mut rest, mut grids) = (&rows[before..], Vec::new());
        while !rest.iter().all(|row| row.is_faint()) {
            for skipped in [within, within, between] {
                let (band, after) = rest.split_at_checked(3)?;
                let (gap, after) = after.split_at(skipped.min(after.len()));
                gap.iter().all(|row| row.is_faint()).then_some(())?;
                grids.extend(band);
                rest = after;
            }
        }
        Some(grids).filter(|grids| !grids.is_empty())
    };
    patterns.filter_map(arrange).collect()
}

/// The columns that hold the cells, once labels and padding are set aside.
fn columns(rows: &[&Row], width: usize) -> Vec<usize> {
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
    // Where rows differ, the shortest full one says how wide they are meant to be.
    let width =
        rows.iter().map(|row| row.items.len()).filter(|&width| width >= 9).min().unwrap_or(9);
    let columns = columns(rows, width);
    let has_empty_cells =
        rows.iter().flat_map(|row| row.items.iter().take(width - 1)).any(Item::is_padding);
    let mut cells = Vec::with_capacity(81);
    for row in rows {
        // Where no cell is an empty field, one after the last is only a comma too many.
        let has_last_comma = !has_empty_cells && row.items.last().is_some_and(Item::is_padding);
        let length = row.items.len() - usize::from(has_last_comma && row.items.len() > width);
        if length != width || columns.len() != 9 {
            return Err(row.fault(Cause::RowLength(length + columns.len() - width)));
        }
        cells.extend(columns.iter().map(|&column| &row.items[column]));
    }
    position(&cells).map_err(|(index, cause)| rows[index / 9].fault(cause))
}

/// The position in 81 items, or the index of one that is wrong.
fn position(cells: &[&Item]) -> Result<Position, (usize, Cause)> {
    let has = |blanks: &[char]| blanks.iter().any(|&blank| cells.contains(&&Item::Blank(blank)));
    let has_blank = cells.iter().any(|item| matches!(item, Item::Blank(_)));
    let has_usual_blank = has(&['.', '0']);
    // In a full grid, one stray symbol is a slip and no blank.
    let has_own_blank = item::sole_symbol(cells.iter().copied()).is_some()
        && cells.iter().filter_map(|item| item.other()).count() > 1;
    let (mut givens, mut entries, mut candidates) = (Grid::EMPTY, Grid::EMPTY, None);
    for (cell, &item) in Cell::all().zip(cells) {
        let stray = |text: String| Err((cell.index(), Cause::Cell(text)));
        match item {
            Item::Digit(digit) => givens.set(cell, Digit::new(*digit)),
            Item::Entry(digit) => entries.set(cell, Digit::new(*digit)),
            Item::Blank(blank @ (' ' | 'x' | 'X' | '?')) if has_usual_blank => {
                return stray(blank.to_string());
            }
            Item::Blank(_) => {}
            // Beside blanks, two digits together are a slip and no pencil marks.
            Item::Marks(digits) if has_blank => {
                return stray(digits.iter().map(|digit| digit.to_string()).collect());
            }
            Item::Marks(digits) => candidates.get_or_insert(Candidates::ALL)[cell] = *digits,
            Item::Other(_) if has_own_blank => {}
            Item::Other(text) => return stray(text.clone()),
        }
    }
    match candidates {
        None if pair::is_region_map(givens.values()) => Err((0, Cause::Variant)),
        None => Ok(Position::from(givens).with_entries(&entries)),
        Some(mut candidates) => {
            let lone = givens.digits().chain(entries.digits());
            lone.for_each(|(cell, digit)| candidates[cell] = DigitSet::only(digit));
            Ok(marks::position_with_entries(candidates, &entries))
        }
    }
}
