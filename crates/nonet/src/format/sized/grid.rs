//! A grid of another size, found by looking ahead from its first row.
//!
//! Whatever may be a classic grid, with labels or with damage, is left for the classic reader.

use std::io;

use super::Sizes;
use super::cells::{self, Symbol};
use super::row::{self, Line, Row};
use crate::format::fault::Flaw;
use crate::format::general::{General, Passage};
use crate::format::source::text::Text;
use crate::format::{Cause, notation};
use crate::variant::Sudoku;
use crate::variant::rules::SIZES;

/// The first rows vote on the width, so that one of them may be damaged.
const VOTERS: usize = 3;
/// A row that is wider or narrower by more than this is no part of the grid.
const SLACK: usize = 2;
/// The empty lines and rules that may stand between two rows.
const WIDEST_GAP: usize = 3;
/// A classic grid with labels and padding is no wider than this.
const WIDEST_CLASSIC: usize = 13;

struct Gathered {
    rows: Vec<Row>,
    /// The offset after each.
    ends: Vec<usize>,
    width: usize,
}

/// The grid, whole or damaged, whose first row starts `offset` bytes ahead.
pub(in crate::format) fn peek(
    text: &mut Text,
    offset: usize,
    sizes: Sizes,
) -> io::Result<Option<Passage>> {
    let Some(mut grid) = gather(text, offset, sizes)? else { return Ok(None) };
    if grid.rows.len() == 2 * grid.width {
        // Another grid follows with nothing between.
        grid.rows.truncate(grid.width);
    }
    let end = grid.ends[grid.rows.len() - 1];
    grid.drop_margins();
    Ok(grid.read(sizes).map(|content| {
        let content = content.map(General::plain).map_err(|cause| Flaw::at(0, cause));
        Passage::new(end - offset, content)
    }))
}

/// The rows of one grid, and those of another if no gap parts them.
fn gather(text: &mut Text, mut offset: usize, sizes: Sizes) -> io::Result<Option<Gathered>> {
    let mut grid = Gathered { rows: Vec::new(), ends: Vec::new(), width: 0 };
    let mut gap = 0;
    while grid.rows.len() < VOTERS.max(2 * grid.width) && gap <= WIDEST_GAP {
        let is_whole = grid.rows.len() >= VOTERS.max(grid.width);
        if is_whole && text.is_paused_at(offset) {
            break;
        }
        let line = text.peek_line(offset)?;
        offset += line.len();
        match row::read(String::from_utf8_lossy(line).trim_end_matches(['\r', '\n'])) {
            _ if line.is_empty() => break,
            Line::Row(row) if grid.rows.is_empty() && row.symbols.len() == 9 => break,
            Line::Row(row) if !grid.is_rule(&row) => {
                if grid.rows.len() >= VOTERS && row.symbols.len().abs_diff(grid.width) > SLACK {
                    break;
                }
                grid.add(row, offset);
                gap = 0;
                if grid.is_classic(sizes) {
                    return Ok(None);
                }
            }
            _ if grid.rows.is_empty() => break,
            Line::Text => break,
            Line::Empty if is_whole || !grid.ends_band() => break,
            _ => gap += 1,
        }
    }
    Ok((grid.rows.len() >= VOTERS).then_some(grid))
}

impl Gathered {
    fn add(&mut self, row: Row, end: usize) {
        self.rows.push(row);
        self.ends.push(end);
        if self.rows.len() <= VOTERS {
            let mut widths: Vec<_> = self.rows.iter().map(|row| row.symbols.len()).collect();
            widths.sort_unstable();
            self.width = widths[widths.len() / 2];
        }
    }

    fn symbols(&self) -> Vec<Symbol> {
        self.rows.iter().flat_map(|row| &row.symbols).copied().collect()
    }

    /// A faint row is a rule, unless it has the width and the blank of the others.
    fn is_rule(&self, row: &Row) -> bool {
        let is_like_others = || {
            let symbols = self.symbols();
            row.symbols.len() == self.width && symbols.contains(&row.symbols[0])
        };
        let is_after_last = self.rows.len() == self.width;
        row.is_faint() && !self.rows.is_empty() && (is_after_last || !is_like_others())
    }

    /// Whether an empty line may stand here, so that a short grid borrows no row from the next.
    fn ends_band(&self) -> bool {
        let count = self.rows.len();
        let is_spaced_out = |height: usize| count.is_multiple_of(height);
        count < VOTERS
            || count + 1 < self.width
            || (2..self.width)
                .any(|height| self.width.is_multiple_of(height) && is_spaced_out(height))
    }

    /// Said as early as can be, so that a classic grid on a pipe is not kept waiting.
    fn is_classic(&self, sizes: Sizes) -> bool {
        match self.rows.len() {
            VOTERS => self.width == 9,
            9 => (10..=WIDEST_CLASSIC).contains(&self.width) && !self.is_large(sizes),
            _ => false,
        }
    }

    /// Whether the rows are plainly those of a grid larger than 9×9. Labels do not show that.
    fn is_large(&self, sizes: Sizes) -> bool {
        let symbols = self.symbols();
        let skipped = usize::from(self.width <= WIDEST_CLASSIC);
        let mut inner = self.rows[skipped..]
            .iter()
            .flat_map(|row| &row.symbols[skipped..row.symbols.len() - skipped]);
        let is_empty =
            symbols.iter().all(|symbol| matches!(symbol, Symbol::Blank('.') | Symbol::Zero));
        let is_plain = match sizes.stated {
            Some(stated) if stated == self.width => true,
            Some(stated) if stated * stated == self.width => false,
            _ => is_empty,
        };
        (is_plain || inner.any(|symbol| symbol.is_beyond_nine()))
            && cells::misfits(&symbols, self.width)
                <= SLACK.max(self.width.saturating_sub(WIDEST_CLASSIC))
    }

    /// Drops a rule or labels above the rows, and the labels beside them.
    fn drop_margins(&mut self) {
        let counts_up = |labels: &[Symbol]| {
            let number = |nth: u8| if nth == 0 { Symbol::Zero } else { Symbol::Number(nth) };
            let character = |nth: u8| if nth > 9 { Symbol::Letter(nth - 10) } else { number(nth) };
            let runs: [(u8, &dyn Fn(u8) -> Symbol); 5] = [
                (0, &number),
                (1, &number),
                (0, &character),
                (1, &character),
                (0, &Symbol::Letter),
            ];
            runs.iter()
                .any(|(first, label)| (*first..).zip(labels).all(|(nth, it)| label(nth) == *it))
        };
        let (top, rest) = self.rows.split_first().expect("a grid has rows");
        let side: Vec<_> = rest.iter().map(|row| row.symbols[0]).collect();
        let has_corner = top.symbols.len() == self.width && top.symbols[0].is_blank();
        let is_labelled = rest.len() + 1 == self.width
            && (has_corner || top.symbols.len() == rest.len())
            && counts_up(&top.symbols[usize::from(has_corner)..])
            && counts_up(&side);
        let is_headed = rest.len() == self.width && (top.is_faint() || counts_up(&top.symbols));
        if is_labelled || is_headed {
            self.rows.remove(0);
        }
        if is_labelled {
            self.width -= 1;
            for row in &mut self.rows {
                (row.symbols, row.box_width) = (row.symbols.split_off(1), None);
            }
        }
    }

    /// `None` if the rows may be something else.
    fn read(&self, sizes: Sizes) -> Option<Result<Sudoku, Cause>> {
        let (size, symbols) = (self.width, self.symbols());
        let odd_row = self.rows.iter().map(|row| row.symbols.len()).find(|&length| length != size);
        let is_square = odd_row.is_none() && self.rows.len() == size;
        let has_blank = symbols.iter().any(|symbol| symbol.is_blank());
        let is_ours = match size {
            _ if !SIZES.contains(&size) || self.rows.iter().all(Row::is_faint) => false,
            9 => false,
            10.. => self.is_large(sizes),
            // With spaces for blanks, a classic grid has short rows too.
            _ if cells::misfits(&symbols, size) == 0 => is_square || has_blank,
            _ => is_square && has_blank,
        };
        let damage = |problem| Err(Cause::Syntax(problem));
        is_ours.then(|| match odd_row {
            Some(found) => damage(format!("expected {size} cells in each row, found {found}")),
            None if is_square => self.puzzle(&symbols),
            None => damage(format!("expected {size} rows, found {}", self.rows.len())),
        })
    }

    fn puzzle(&self, symbols: &[Symbol]) -> Result<Sudoku, Cause> {
        let is_agreed = |&width: &usize| self.rows.iter().all(|row| row.box_width == Some(width));
        let width = self.rows[0].box_width.filter(is_agreed);
        let sudoku = cells::puzzle(symbols, width.map(|width| (self.width / width, width)))?;
        // A map of regions belongs to the grid above it.
        let cells = sudoku.alphabet.write(&sudoku.givens).replace('.', "0");
        if notation::recognises(&cells) { Err(Cause::Variant) } else { Ok(sudoku) }
    }
}
