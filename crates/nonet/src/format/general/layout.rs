//! A jigsaw's layout among the words of a line, whole or damaged.

use std::ops::Range;

use super::{General, Spotted, spot};
use crate::format::Cause;
use crate::format::cells::is_fancy_blank;
use crate::format::fault::Flaw;
use crate::format::notation::{is_jigsaw, jigsaw_damage};
use crate::format::sized::cells::{self, Symbol};
use crate::grid::Position;

/// How many labels of a damaged layout may be missing, extra or wrong.
const MOST_SLIPS: usize = 2;
/// The bytes of a line with a classic puzzle and a layout.
pub(in crate::format) const SHORTEST_CLASSIC: usize = 2 * 81 - MOST_SLIPS;

/// Whether these may be a jigsaw's labels: two far corners differ, and each is beside its like.
/// The cells of a classic puzzle can hardly be so unless they clash.
#[inline(always)]
pub(in crate::format) fn may_be_layout(cells: &[u8]) -> bool {
    let Some(size) = cells::size_of(cells.len()) else { return false };
    let last = cells.len() - 1;
    // In arithmetic, since a branch on each corner's cells would often be guessed wrong.
    let gap = |corner: usize, beside: usize, across: usize| {
        (cells[corner] ^ cells[beside]).min(cells[corner] ^ cells[across])
    };
    gap(0, 1, size) | gap(last, last - 1, last - size) | u8::from(cells[0] == cells[last]) == 0
}

/// The size of the grid whose layout this is, but for a slip or two. Unlike in a solution, most
/// labels are beside their like, and unlike a puzzle's blank, none is far too common.
pub(in crate::format) fn resembled_size(word: &str) -> Option<usize> {
    let (labels, size) = (word.as_bytes(), (4 * word.len()).isqrt().div_ceil(2));
    cells::size_of(size * size).filter(|_| labels.len().abs_diff(size * size) <= MOST_SLIPS)?;
    let is_like = |at: usize, other: usize| labels.get(other) == Some(&labels[at]);
    let is_joined = |&at: &usize| {
        [1, size].iter().any(|&step| is_like(at, at + step) || is_like(at, at.wrapping_sub(step)))
    };
    let count = |label: &u8| labels.iter().filter(|&other| other == label).count();
    let pairs = labels.iter().zip(&labels[1..]).filter(|(one, next)| one == next).count();
    let is_layout = pairs >= size - 1
        && labels.iter().all(|label| count(label) <= size + MOST_SLIPS)
        && labels.iter().filter(|label| !label.is_ascii_alphanumeric()).count() <= MOST_SLIPS
        && (0..labels.len()).filter(is_joined).count() * 3 > labels.len() * 2;
    is_layout.then_some(size)
}

/// Whether labels may stand beside or above their like as often as in a damaged 9×9 layout.
/// The digits of a puzzle and its solution do not, and this tells so at little cost.
fn has_like_neighbours(text: &[u8]) -> bool {
    const FEWEST_PAIRS: u8 = 16;
    // Counting in bytes is several times faster.
    let pairs = |step: usize| -> u8 {
        let pairs = text.iter().zip(text.get(step..).unwrap_or_default());
        pairs.map(|(&one, &other)| u8::from((one == other) & (one > b'0'))).sum()
    };
    text.len() > u8::MAX.into() || pairs(1).saturating_add(pairs(9)) >= FEWEST_PAIRS
}

/// A jigsaw's regions, alone or with its givens as another word on either side. `classic` is what
/// the classic readers found in the text.
pub(in crate::format) fn find(text: &str, classic: Option<&Position>) -> Option<Spotted> {
    if classic.is_some() && !has_like_neighbours(text.as_bytes()) {
        return None;
    }
    let is_break = |byte: &u8| matches!(byte, 0..=b' ' | b',' | b';' | b':' | b'|' | b'"');
    let grids = || {
        let grids = text.as_bytes().split(is_break).filter(|word| word.len() >= 16 - MOST_SLIPS);
        grids.map(|word| {
            let start = word.as_ptr().addr() - text.as_ptr().addr();
            start..start + word.len()
        })
    };
    let is_whole = |word: &Range<usize>| {
        may_be_layout(text[word.clone()].as_bytes()) && is_jigsaw(&text[word.clone()])
    };
    let resembles = |word: &Range<usize>| resembled_size(&text[word.clone()]).is_some();
    let layout = grids().find(is_whole).or_else(|| grids().find(resembles))?;
    let size = (4 * layout.len()).isqrt().div_ceil(2);
    if classic.is_some() && size != 9 {
        return None;
    }
    let blanks =
        |word: &Range<usize>| text[word.clone()].matches(['.', '0', '-', '_', '*']).count();
    // A full grid after a layout is its solution, and one before it is to be checked.
    let is_full_before = |word: &Range<usize>| {
        let symbols: Vec<_> = text[word.clone()].chars().map(Symbol::of_character).collect();
        word.end < layout.start && is_whole(&layout) && cells::misfits(&symbols, size) == 0
    };
    let is_givens = |word: &Range<usize>| {
        let is_exact = word.len() == size * size;
        let is_near = is_whole(&layout) && 2 * word.len() > layout.len();
        *word != layout
            && (is_exact && (blanks(word) > 0 || is_full_before(word))
                || is_near && blanks(word) * 8 > word.len())
    };
    let Some(givens) = grids().filter(is_givens).max_by_key(blanks) else {
        return spot::read(text, layout);
    };
    let span = givens.start.min(layout.start)..givens.end.max(layout.end);
    let refuse = |cause| Some(Spotted::sure(span.clone(), Err(Flaw::at(0, cause))));
    let found = text[givens.clone()].chars().count();
    if found != size * size {
        return refuse(cells::wrong_count(size, found));
    }
    match (jigsaw_damage(&text[layout.clone()], size), classic) {
        // A classic puzzle has always been read beside such a word.
        (Some(damage), Some(position)) => {
            let mut general = General::plain(position.into());
            general.doubt(format!("what looks like a jigsaw's layout is not read: {damage}"));
            Some(Spotted::sure(givens, Ok(general)))
        }
        (Some(damage), None) => refuse(Cause::Syntax(format!("in the jigsaw's layout, {damage}"))),
        (None, _) => {
            let narrow = |cell: char| if is_fancy_blank(cell) { '.' } else { cell };
            let joined = text[givens].chars().map(narrow).collect::<String>() + " " + &text[layout];
            Some(Spotted { span, ..spot::read(&joined, 0..joined.len())? })
        }
    }
}
