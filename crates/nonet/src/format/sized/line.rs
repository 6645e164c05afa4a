//! A puzzle of another size on one line: its cells together, in even groups, or a word each.

use std::ops::Range;

use super::cells::{self, Symbol};
use super::{Certainty, Sizes};
use crate::format::fault::Flaw;
use crate::format::general::{General, Spotted, words};
use crate::format::{Cause, code};
use crate::variant::Sudoku;

const FEWEST_CELLS: usize = 16;
/// A longer run with letters among its digits and blanks is no damaged classic puzzle.
const FEWEST_OF_LARGE: usize = 90;

/// The puzzle in the line, whole or damaged. Of a puzzle and its solution, it is the puzzle.
pub(in crate::format) fn find(text: &str, sizes: Sizes) -> Option<Spotted> {
    let uncommented = text.find(" #").map_or(text, |comment| &text[..comment]);
    let is_break = |c: char| c.is_whitespace() || ",;:|/=#\"'`".contains(c) || is_bracket(c);
    let words: Vec<_> = words(uncommented, is_break).collect();
    let together = words.iter().filter(|word| word.len() >= FEWEST_CELLS).filter_map(|word| {
        let symbols: Vec<_> = text[word.clone()].chars().map(Symbol::of_character).collect();
        read(&symbols, word.clone(), sizes)
    });
    let runs: Vec<_> = together.collect();
    if !runs.is_empty() {
        return choose(runs);
    }
    let apart = delimited(uncommented).or_else(|| spaced(text, &words));
    let (symbols, span) = apart.or_else(|| grouped(text, &words))?;
    read(&symbols, span, sizes)
}

fn is_bracket(character: char) -> bool {
    code::BRACKETS.contains(&character)
}

/// `None` unless the input admits these cells as a puzzle, or they are plainly a damaged one.
pub(in crate::format) fn read(
    symbols: &[Symbol],
    span: Range<usize>,
    sizes: Sizes,
) -> Option<Spotted> {
    let count = symbols.len();
    if symbols.iter().all(|symbol| matches!(symbol, Symbol::Blank(blank) if *blank != '.')) {
        // It is a rule, or an empty row of a sheet.
        return None;
    }
    let is_lettered = symbols.iter().any(|symbol| symbol.is_beyond_nine());
    // A hash in hexadecimal has letters too, but a sixteenth of it is zeros.
    let has_blanks = symbols.iter().filter(|symbol| symbol.is_blank()).count() * 5 > count;
    let nearest = (4 * count).isqrt().div_ceil(2);
    let is_damaged_large = count >= FEWEST_OF_LARGE
        && is_lettered
        && has_blanks
        && nearest <= 25
        && cells::misfits(symbols, nearest) * 20 < count;
    let content = match cells::size_of(count) {
        Some(size) => cells::puzzle(symbols, None).map_err(|cause| (size, cause)),
        None => Err((nearest, cells::wrong_count(nearest, count))),
    };
    let (size, certainty) = match &content {
        Ok(sudoku) => match (sudoku.size(), cells::certainty(sudoku, symbols)) {
            (9, Certainty::Doubtful | Certainty::Likely) => return None,
            other => other,
        },
        Err((size, _)) if is_damaged_large || matches!(count, 256 | 625) && has_blanks => {
            (*size, Certainty::Sure)
        }
        Err((size, _)) if sizes.expected() == Some(*size) && cells::misfits(symbols, *size) < 3 => {
            (*size, Certainty::Doubtful)
        }
        Err(_) => return None,
    };
    let content = content.map(General::plain).map_err(|(_, cause)| Flaw::at(0, cause));
    sizes.admits(size, certainty).then_some(Spotted { span, content, certainty })
}

/// A solution never stands in for a damaged puzzle, nor a number for a real one.
fn choose(mut runs: Vec<Spotted>) -> Option<Spotted> {
    let is_open = |run: &Spotted| !run.is_full();
    let longest = runs.iter().map(|run| run.span.len()).max()?;
    runs.retain(|run| run.span.len() * 4 > longest * 3);
    if runs.iter().any(is_open) {
        runs.retain(is_open);
    }
    let givens = |run: &Spotted| run.sudoku().map_or(0, Sudoku::given_count);
    let mut chosen = runs.swap_remove((0..runs.len()).min_by_key(|&at| givens(&runs[at]))?);
    if let Some(puzzle) = chosen.sudoku()
        && !puzzle.is_full()
        && !runs.iter().all(|run| run.sudoku().is_some_and(|other| other.extends(puzzle)))
    {
        chosen.content = Err(Flaw::at(0, Cause::Ambiguous));
    }
    Some(chosen)
}

type Cells = (Vec<Symbol>, Range<usize>);

/// A cell a field, of which some may be empty.
fn delimited(text: &str) -> Option<Cells> {
    let has_enough = |&separator: &char| text.matches(separator).count() >= FEWEST_CELLS - 1;
    let separator = [',', ';', '\t'].into_iter().find(has_enough)?;
    let field = |field: &str| Symbol::of_field(field.trim_matches(|c| is_bracket(c) || c == ' '));
    let mut symbols: Vec<_> = text.split(separator).map(field).collect::<Option<_>>()?;
    if cells::size_of(symbols.len()).is_none() {
        symbols.pop_if(|last| *last == Symbol::Blank(' '));
    }
    Some((symbols, 0..text.len()))
}

/// The longest stretch of words that are a cell each.
fn spaced(text: &str, words: &[Range<usize>]) -> Option<Cells> {
    let symbol = |word: &Range<usize>| Symbol::of_field(&text[word.clone()]);
    let stretch = words.split(|word| symbol(word).is_none()).max_by_key(|words| words.len())?;
    let span = stretch.first()?.start..stretch.last()?.end;
    (stretch.len() >= FEWEST_CELLS).then(|| (stretch.iter().filter_map(symbol).collect(), span))
}

/// Words of one length that make a grid, each a row or an even part of one.
fn grouped(text: &str, words: &[Range<usize>]) -> Option<Cells> {
    let groups = words.chunk_by(|one, next| one.len() == next.len()).find(|groups| {
        let length = groups[0].len();
        cells::size_of(groups.len() * length).is_some_and(|size| size.is_multiple_of(length))
    })?;
    let characters = groups.iter().flat_map(|group| text[group.clone()].chars());
    Some((characters.map(Symbol::of_character).collect(), groups[0].start..groups.last()?.end))
}
