//! A grid of another size, found by looking ahead from its first row.
//!
//! Whatever may be a classic grid, with labels or with damage, is left for the classic reader.

use std::io;
use std::ops::Range;

use super::cells::{self, Symbol};
use super::row::{self, EMPTY, Line, Row};
use super::{Sizes, sheet};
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
pub(super) const WIDEST_CLASSIC: usize = 13;

/// A grid, or several that stand side by side.
pub(in crate::format) struct Band {
    /// The bytes of the empty rows above.
    pub margin: usize,
    pub grids: Vec<Passage>,
}

struct Gathered {
    rows: Vec<Row>,
    /// The bytes of each.
    spans: Vec<Range<usize>>,
    width: usize,
}

/// The grid, whole or damaged, whose first row starts `offset` bytes ahead.
pub(in crate::format) fn peek(
    text: &mut Text,
    offset: usize,
    sizes: Sizes,
) -> io::Result<Option<Band>> {
    let first = text.peek_line(offset)?;
    if is_classic_row(first) {
        return Ok(None);
    }
    if let Some(band) = sheet::peek(text, offset, sizes)? {
        return Ok(Some(band));
    }
    let Some(mut grid) = gather(text, offset, sizes)? else { return Ok(None) };
    if grid.rows.len() == 2 * grid.width {
        // Another grid follows with nothing between.
        grid.rows.truncate(grid.width);
    }
    let end = grid.spans[grid.rows.len() - 1].end;
    grid.drop_margins();
    Ok(grid.read(sizes).map(|content| {
        let content = content.map(General::plain).map_err(|cause| {
            let start = grid.odd_row().map_or(offset, |nth| grid.spans[nth].start);
            Flaw::at(String::from_utf8_lossy(&text.held()[offset..start]).chars().count(), cause)
        });
        Band { margin: 0, grids: vec![Passage::new(end - offset, content)] }
    }))
}

/// The commonest first rows, which are told at a glance.
fn is_classic_row(line: &[u8]) -> bool {
    let is_cell = |byte: &&u8| matches!(byte, b'0'..=b'9' | b'.');
    line.iter().filter(is_cell).count() == 9
        && line.iter().all(|byte| is_cell(&byte) || matches!(byte, b' ' | b'|' | b'\r' | b'\n'))
        && line.iter().filter(|&&byte| byte == b'|').count() <= 4
}

/// Whether the line may be a row of a grid of another size, with its cells set apart.
pub(in crate::format) fn is_spaced_row(line: &str) -> bool {
    let Line::Row(row) = row::read(line) else { return false };
    let size = row.symbols.len();
    SIZES.contains(&size)
        && size != 9
        && line.trim().chars().count() + 1 >= 2 * size
        && cells::misfits(&row.symbols, size) == 0
}

/// The rows of one grid, and those of another if no gap parts them.
fn gather(text: &mut Text, mut offset: usize, sizes: Sizes) -> io::Result<Option<Gathered>> {
    let mut grid = Gathered { rows: Vec::new(), spans: Vec::new(), width: 0 };
    let mut gap = 0;
    while grid.rows.len() < VOTERS.max(2 * grid.width) && gap <= WIDEST_GAP {
        let is_whole = grid.rows.len() >= VOTERS.max(grid.width);
        let line_size = grid.size_as_line();
        if line_size.is_some() && line_size == sizes.stated {
            return Ok(None);
        }
        if (is_whole || line_size.is_some()) && text.is_paused_at(offset) {
            break;
        }
        let line = text.peek_line(offset)?;
        offset += line.len();
        match row::of_bytes(line) {
            _ if line.is_empty() => break,
            Line::Row(row) if grid.rows.is_empty() && row.symbols.len() == 9 => break,
            Line::Row(row) if !grid.is_rule(&row) => {
                if grid.rows.len() >= VOTERS && row.symbols.len().abs_diff(grid.width) > SLACK {
                    break;
                }
                grid.add(row, offset - line.len()..offset);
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
    fn add(&mut self, row: Row, span: Range<usize>) {
        self.rows.push(row);
        self.spans.push(span);
        if self.rows.len() <= VOTERS {
            let mut widths: Vec<_> = self.rows.iter().map(|row| row.symbols.len()).collect();
            widths.sort_unstable();
            self.width = widths[widths.len() / 2];
        }
    }

    fn symbols(&self) -> Vec<Symbol> {
        self.rows.iter().flat_map(|row| &row.symbols).copied().collect()
    }

    /// The size of the puzzle that the only row so far may be by itself.
    fn size_as_line(&self) -> Option<usize> {
        let [row] = &self.rows[..] else { return None };
        cells::size_of(self.width).filter(|&size| cells::misfits(&row.symbols, size) == 0)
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
            self.spans.remove(0);
        }
        if is_labelled {
            self.width -= 1;
            for row in &mut self.rows {
                (row.symbols, row.box_width) = (row.symbols.split_off(1), None);
            }
        }
    }

    fn odd_row(&self) -> Option<usize> {
        self.rows.iter().position(|row| row.symbols.len() != self.width)
    }

    /// Whether a square may be a smaller grid, with a row and a column of a sheet that are not its own.
    fn may_be_padded(&self) -> bool {
        let is_empty = |column: usize| self.rows.iter().all(|row| row.symbols[column] == EMPTY);
        self.rows.iter().any(|row| row.symbols.iter().all(|&symbol| symbol == EMPTY))
            && (0..self.width).any(is_empty)
            && cells::misfits(&self.symbols(), self.width - 1) == 0
    }

    /// `None` if the rows may be something else.
    fn read(&self, sizes: Sizes) -> Option<Result<Sudoku, Cause>> {
        let (size, symbols) = (self.width, self.symbols());
        let odd_row = self.odd_row();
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
        let count = self.rows.len();
        let advice =
            if symbols.contains(&EMPTY) { format!("; {}", sheet::ADVICE) } else { String::new() };
        is_ours.then(|| match (odd_row, sizes.stated) {
            (Some(nth), _) => {
                let found = self.rows[nth].symbols.len();
                damage(format!("expected {size} cells in row {}, found {found}", nth + 1))
            }
            (_, Some(stated)) if stated != size => damage(format!(
                "expected a {stated}x{stated} grid, found {count} rows of {size} cells{advice}"
            )),
            _ if !is_square => damage(format!("expected {size} rows, found {count}{advice}")),
            (_, None) if self.may_be_padded() => damage(format!(
                "this may be a {size}x{size} grid or a smaller one; state its size, or remove the \
                 empty rows and columns that are no part of it"
            )),
            _ => self.puzzle(&symbols),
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
