//! How many lines a puzzle in the Interactive Sudoku Solver's text takes.
//!
//! That text has no end mark, and people keep both a puzzle a line and an item a line. Lines are
//! joined, as ISS joins them, until one states something again or two both look whole. Wherever
//! that is a guess, the puzzles get a warning.

use std::collections::HashSet;
use std::io;

use super::items::{self, kind, look_whole};
use super::{General, Passage, words};
use crate::format::fault::Flaw;
use crate::format::sized::Sizes;
use crate::format::source::text::Text;
use crate::format::{Cause, LINE_LIMIT, RECORD_LIMIT, grid, line, lines};

/// So many lines with no plain word of ISS's are something else, such as a grid's rows.
const MOST_UNCLEAR: usize = 8;

/// How the puzzle before came to its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::format) enum Cut {
    #[default]
    Plain,
    /// The input has shown that it has a puzzle a line.
    Listed,
    Guessed,
}

/// What a puzzle states just once.
#[derive(Default)]
struct Claims {
    /// Its shape, and the cell of each given.
    basis: HashSet<String>,
    caged: HashSet<String>,
}

impl Claims {
    fn of(line: &str) -> Self {
        let (mut claims, line) = (Self::default(), line.to_ascii_lowercase());
        for item in items::each(&line).skip(usize::from(!line.starts_with('.'))) {
            let mut parts = item.split('~').map(str::trim);
            match parts.next().unwrap_or_default() {
                "shape" => claims.basis.extend(["shape".into()]),
                "cage" => claims.caged.extend(parts.skip(1).map(String::from)),
                "" | "given" => {
                    let digits = parts.filter_map(|part| part.split_once('_'));
                    let givens = digits.filter(|(_, digits)| !digits.contains('_'));
                    claims.basis.extend(givens.map(|(cell, _)| cell.into()));
                }
                _ => {}
            }
        }
        claims
    }

    /// A few cages may overlap within a puzzle, but not most of a killer's.
    fn repeat(&self, earlier: &Self) -> bool {
        const MOST_OVERLAP: usize = 27;
        !self.basis.is_disjoint(&earlier.basis)
            || self.caged.intersection(&earlier.caged).count() > MOST_OVERLAP
    }
}

/// The lines of a puzzle so far.
#[derive(Default)]
struct Joined {
    /// All but the items is blanked, so that a flaw's place is still its place in the input.
    text: String,
    /// The first line's items, and its comment.
    first: (String, String),
    claims: Claims,
    /// How many `Or`s and the like are open. Their items may repeat each other.
    depth: usize,
    /// Where it would end with the last line, and with the last before a gap.
    end: End,
    before_gap: Option<End>,
    /// The place of a line among them that holds no items.
    stray: Option<usize>,
}

#[derive(Clone, Copy, Default)]
struct End {
    offset: usize,
    text: usize,
    lines: usize,
    gaps: usize,
}

impl Joined {
    fn add(&mut self, whole: &str, items: &str, offset: usize, follows_gap: bool) {
        let (own, rest) = whole.split_at(whole.find(items).unwrap_or(0) + items.len());
        if self.end.lines == 0 {
            self.first = (items.into(), rest.into());
        }
        self.text.push_str(own);
        self.skip(rest);
        let Claims { basis, caged } = Claims::of(items);
        self.claims.basis.extend(basis);
        self.claims.caged.extend(caged);
        self.depth = items::each(items).fold(self.depth, |depth, item| match kind(item) {
            "Or" | "And" | "Replicate" => depth + 1,
            "End" => depth.saturating_sub(1),
            _ => depth,
        });
        self.before_gap = follows_gap.then_some(self.end).or(self.before_gap);
        let (lines, gaps) = (self.end.lines + 1, self.end.gaps + usize::from(follows_gap));
        self.end = End { offset, text: self.text.len(), lines, gaps };
    }

    /// Such a line is damage, unless it stands apart and no more of this puzzle follows.
    fn add_stray(&mut self, whole: &str, offset: usize, follows_gap: bool) {
        self.stray.get_or_insert(self.text.len());
        self.skip(whole);
        if self.is_spread() && !follows_gap {
            self.end = End { offset, text: self.text.len(), ..self.end };
        }
    }

    fn is_spread(&self) -> bool {
        self.end.lines > 1 || self.opens_with_shape() && items::each(&self.first.0).count() == 1
    }

    fn skip(&mut self, text: &str) {
        self.text.extend(text.chars().map(|_| ' '));
    }

    /// The next puzzle can then be expected to open with its shape too.
    fn opens_with_shape(&self) -> bool {
        self.first.0.starts_with(".Shape")
    }

    /// Where and how the puzzle ends, if this line is part of another.
    fn cut(&self, line: &str, follows_gap: bool, before: Cut) -> Option<(End, Cut)> {
        if self.end.lines == 0 || self.depth > 0 || !line.starts_with('.') {
            return None;
        }
        let (first, repeats) = (&*self.first.0, Claims::of(line).repeat(&self.claims));
        if self.end.lines == 1 {
            // However long they are, single items are how one puzzle is spread over lines.
            let has_several = [first, line].iter().any(|it| items::each(it).count() > 1);
            let are_whole =
                look_whole(first) && look_whole(line) && (has_several || before != Cut::Plain);
            let cut = if repeats || before == Cut::Listed { Cut::Listed } else { Cut::Guessed };
            return (repeats || are_whole).then_some((self.end, cut));
        }
        let is_start =
            if self.opens_with_shape() { line.starts_with(".Shape") } else { follows_gap };
        repeats.then_some(match self.before_gap {
            _ if is_start => (self.end, Cut::Plain),
            Some(end) if !follows_gap => (end, Cut::Guessed),
            _ => (self.end, Cut::Guessed),
        })
    }

    fn read(&self, end: End, is_cut: bool, before: Cut) -> Option<Result<General, Flaw>> {
        let mut content = items::read(&self.text[..end.text])?;
        if let Some(stray) = self.stray.filter(|&stray| stray < end.text && content.is_ok()) {
            let problem = "expected items, or # before a comment";
            let place = self.text[..stray].chars().count();
            content = Err(Flaw::at(place, Cause::Syntax(problem.into())));
        }
        let may_be_several =
            !self.opens_with_shape() && end.lines > 1 && (end.gaps > 0 || before == Cut::Listed);
        let warning = if is_cut {
            "the items next to these are read as another puzzle; if they are not, join the lines"
        } else if may_be_several {
            "these lines are read as one puzzle; if they are not, start each puzzle with .Shape"
        } else {
            return Some(content);
        };
        content.iter_mut().for_each(|it| it.doubt(warning));
        Some(content)
    }
}

/// The line's items, if it has nothing else but a comment. They may go on with those `before`.
fn items_of<'l>(line: &'l str, before: &str) -> Option<&'l str> {
    let comment = words(line, char::is_whitespace).find(|it| line[it.clone()].starts_with('#'));
    let line = line[..comment.map_or(line.len(), |word| word.start)].trim_end();
    let first = line.split_whitespace().next()?;
    // A link, or a row of a table, has items too.
    let head = first.split('~').next()?;
    let is_bare = head.chars().all(|it| it.is_ascii_alphanumeric() || "._-".contains(it));
    let is_all = line == "." || items::span(line).is_some_and(|span| span.len() == line.len());
    let is_rest = first == line && line.len() < 16 && items::goes_on(before, line);
    (is_bare && (is_all || is_rest)).then_some(line)
}

/// Whether a line that is not just items starts with some.
fn has_note(line: &str) -> bool {
    line.starts_with('.') && line.contains('~')
}

/// Whether a line that is not just items is a record of its own, or starts one.
fn is_other_puzzle(line: &str) -> bool {
    let is_part = |span: std::ops::Range<usize>| {
        line[span.clone()].starts_with('.') && !look_whole(&line[span])
    };
    line.starts_with(['{', '['])
        || line::is_placeholder(line)
        || line::resembles_puzzle(line)
        || !items::span(line).is_some_and(is_part)
            && (grid::is_row(line) || super::find(line, Sizes::ANY).is_some())
}

/// The puzzle whose first line starts `start` bytes ahead, if that line has nothing but items.
pub(super) fn peek(text: &mut Text, start: usize, cut: &mut Cut) -> io::Result<Option<Passage>> {
    let (mut joined, mut offset, mut follows_gap) = (Joined::default(), start, false);
    let (mut ending, mut is_clear) = (None, false);
    while offset == start || (offset - start < RECORD_LIMIT && !text.is_paused_at(offset)) {
        let bytes = text.peek_line(offset)?;
        if bytes.is_empty() || lines::without_end(bytes).len() > LINE_LIMIT {
            break;
        }
        offset += bytes.len();
        let whole = String::from_utf8_lossy(bytes);
        let line = lines::trim(&whole);
        let before = if follows_gap { "" } else { joined.text[..joined.end.text].trim_end() };
        if let Some(items) = items_of(line, before).filter(|_| !lines::is_silent(line)) {
            ending = joined.cut(items, follows_gap, *cut);
            if ending.is_some() {
                break;
            }
            joined.add(&whole, items, offset, std::mem::take(&mut follows_gap));
            is_clear = is_clear || items::are_plain(&joined.text);
            if joined.end.lines == MOST_UNCLEAR && !is_clear {
                return Ok(None);
            }
        } else if joined.end.lines == 0 {
            break;
        } else if lines::is_silent(line) {
            follows_gap |= line.is_empty();
            joined.skip(&whole);
        } else if !(joined.is_spread() && has_note(line)) && is_other_puzzle(line)
            || joined.stray.is_some() && !is_clear
        {
            break;
        } else {
            joined.add_stray(&whole, offset, std::mem::replace(&mut follows_gap, true));
        }
    }
    let unchanged = if *cut == Cut::Listed { Cut::Listed } else { Cut::Plain };
    let (end, after) = ending.unwrap_or((joined.end, unchanged));
    let Some(content) = joined.read(end, [*cut, after].contains(&Cut::Guessed), *cut) else {
        return Ok(None);
    };
    *cut = after;
    let length = end.offset - start;
    let content = if length < RECORD_LIMIT { content } else { Err(Flaw::at(0, Cause::TooLong)) };
    Ok(Some(Passage { length, content, details: line::details_around("", &joined.first.1) }))
}
