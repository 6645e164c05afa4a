//! Links that hold a puzzle, plainly or as a site packs it. Nothing is ever fetched.

use std::io::Read;
use std::ops::Range;

use data_encoding::BASE32_DNSSEC;
use flate2::read::ZlibDecoder;
use percent_encoding::percent_decode_str;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::run::Run;
use super::written::{self, Reading, Several};
use crate::format::fault::{Cause, Flaw};
use crate::format::{RECORD_LIMIT, marks, notation, pair};
use crate::grid::{Candidates, Cell, Digit, DigitSet, Grid, Position};

const COACH_PREFIX: &str = "SCv7_32_";
/// A value shorter than any packed puzzle is a placeholder, as in `?bd=PUZZLE`, and no damage.
const SHORTEST_PUZZLE: usize = 14;

/// Reads the puzzle in the links of a text, unless the text has a puzzle of its own.
pub(in crate::format) fn find(text: &str, several: Several) -> Option<Reading> {
    // Most lines are passed over at once: a rating has slashes too, but only between digits.
    let bytes = text.as_bytes();
    memchr::memchr2_iter(b'/', b'S', bytes).find(|&at| match bytes[at] {
        b'/' => at > 0 && !bytes[at - 1].is_ascii_digit(),
        _ => text[at..].starts_with(COACH_PREFIX) || text[at..].starts_with("S9B"),
    })?;
    let (mut runs, mut outside, mut end) = (Vec::new(), String::new(), 0);
    for (bytes, span) in links(text) {
        let run = |content: Result<Position, Cause>| Run {
            span: span.clone(),
            reading: content.map_err(|cause| Flaw::at(span.start, cause)),
        };
        runs.extend(puzzles(&text[bytes.clone()]).into_iter().map(run));
        outside.extend([&text[end..bytes.start], " "]);
        end = bytes.end;
    }
    runs.first()?;
    outside.push_str(&text[end..]);
    let reading = written::of_runs(runs, several)?;
    let is_beside = written::find(&outside, several).is_some_and(|own| {
        !(reading.content.is_ok() && own.content.is_ok_and(|own| pair::is_full(own.givens())))
    });
    (!is_beside).then_some(reading)
}

/// Why a link in the text gives no puzzle, though it leads to one. That is no fault in a title or
/// a note, so ask only where a puzzle is missing.
pub(in crate::format) fn refusal(text: &str) -> Option<Flaw> {
    links(text).find_map(|(bytes, span)| {
        let link = &text[bytes];
        let after = |mark| Some(link.split_once(mark)?.1).filter(|rest| !rest.is_empty());
        let pad = ["sudokupad.app/", "app.crackingthecryptic.com/", "sudokupad.svencodes.com/"];
        let pad_id = pad.into_iter().find_map(after);
        let is_packed = |id: &str| {
            let packings = ["fpuz", "scl", "ctc", "scf", "classic"];
            let is_packing = |part: &str| packings.iter().any(|name| part.starts_with(name));
            id.len() > 2 * SHORTEST_PUZZLE && id.split(['/', '=']).any(is_packing)
        };
        let is_of_setter = after("f-puzzles.com/?load=").or(after("sudokumaker.app/?puzzle="));
        let reason = if pad_id.is_some_and(is_packed) || is_of_setter.is_some() {
            let refusal = notation::read(link).and_then(Result::err);
            let cause = refusal.map_or_else(damaged, |refusal| Cause::Syntax(refusal.message));
            return Some(Flaw::at(span.start, cause));
        } else if pad_id.or(after("f-puzzles.com/?id=")).is_some()
            || (link.contains("sudoku.coach/") && after("/s/").is_some())
        {
            "this link holds only a short id, which needs the site's server; \
             open it there and copy the full link, which holds the whole puzzle"
        } else if after("/#v=").is_some_and(|game| game.len() > 2 * SHORTEST_PUZZLE) {
            "this link holds a game that only the app opens; export the puzzle there"
        } else if after("sudokuexchange.com/play/?s=").or(after("sudoku.htm?bd=")).is_some() {
            return Some(Flaw::at(span.start, damaged()));
        } else {
            return None;
        };
        Some(Flaw::at(span.start, Cause::Syntax(reason.into())))
    })
}

fn damaged() -> Cause {
    Cause::Syntax("the link is damaged or cut short; copy it again".into())
}

/// The bytes of each link, and the characters that it takes with its brackets.
fn links(text: &str) -> impl Iterator<Item = (Range<usize>, Range<usize>)> {
    let is_end = |c: char| c.is_whitespace() || "<>()[]{}\"'`|,;“”，。".contains(c);
    let (mut byte, mut character) = (0, 0);
    text.split_inclusive(is_end).filter_map(move |piece| {
        let word = piece.trim_end_matches(is_end);
        let bytes = byte..byte + word.len();
        let is_enclosed =
            text[..byte].ends_with(['<', '(']) && text[bytes.end..].starts_with(['>', ')']);
        let brackets = usize::from(is_enclosed);
        let span = character - brackets..character + word.chars().count() + brackets;
        byte += piece.len();
        character += piece.chars().count();
        is_link(word).then_some((bytes, span))
    })
}

/// An address with or without its scheme, or one of the codes that sites also hand out bare.
fn is_link(word: &str) -> bool {
    let domain = word.split_once('/').and_then(|(host, _)| host.rsplit_once('.'));
    let is_domain = |(_, last): (&str, &str)| {
        last.len() >= 2 && last.bytes().all(|byte| byte.is_ascii_alphabetic())
    };
    word.contains("://")
        || domain.is_some_and(is_domain)
        || word.starts_with(COACH_PREFIX)
        || (word.starts_with("S9B") && word.len() > 81)
}

/// Each part of the link that is a puzzle, or a damaged one.
fn puzzles(link: &str) -> Vec<Result<Position, Cause>> {
    let link = percent_decode_str(link).decode_utf8_lossy();
    let parts: Vec<_> = link.split(['/', '?', '#', '&', '=']).collect();
    let is_exchange = link.contains("sudokuexchange.com");
    let is_wiki = link.contains("sudokuwiki.org") || link.contains("sudoku.htm");
    let is_variant = is_wiki && parts.iter().any(|part| is_wiki_variant(part));
    let keys = std::iter::once(&"").chain(&parts);
    let read = |(&key, &part): (&&str, &&str)| {
        // A sentence or Markdown may leave its punctuation on a link.
        let code = part.trim_end_matches(|c: char| !c.is_alphanumeric());
        let unpacked = match key {
            _ if code.len() < SHORTEST_PUZZLE => return plain(part),
            "bd" if is_variant => return Some(Err(Cause::Variant)),
            _ if code.starts_with(COACH_PREFIX) => return Some(coach(&code[COACH_PREFIX.len()..])),
            "" | "bd" if code.starts_with("S9B") => wiki_base_36(&code[3..]),
            "bd" if is_wiki => wiki_base_32(code),
            "s" if is_exchange => exchange(code),
            _ => return plain(part),
        };
        let is_packed = code.contains(|c: char| c.is_alphabetic() && !matches!(c, 'x' | 'X'));
        match unpacked {
            Some(position) => Some(Ok(position)),
            None if is_packed => Some(Err(damaged())),
            None => plain(part).or_else(|| Some(Err(damaged()))),
        }
    };
    keys.zip(&parts).filter_map(read).collect()
}

/// The site's solvers for other rules take their givens in the same way.
fn is_wiki_variant(page: &str) -> bool {
    let page = page.to_ascii_lowercase();
    ["jigsaw", "killer", "sudokux", "windoku", "colour"].iter().any(|name| page.starts_with(name))
}

/// Cells as they stand in a line. Where `0` is the blank, `.` and `-` may set them off.
fn plain(part: &str) -> Option<Result<Position, Cause>> {
    let is_digits = |word: &&str| word.len() == 81 && word.bytes().all(|it| it.is_ascii_digit());
    let cells = part.split(['.', '-', '_', '*']).find(is_digits).unwrap_or(part);
    // Such a part would be taken for a link again.
    if cells.contains("S9B") || cells.contains(COACH_PREFIX) {
        return None;
    }
    Some(written::find(cells, Several::Refuse)?.content.map_err(|flaw| match flaw.cause {
        Cause::CellCount(count) | Cause::LostZeros(count) => {
            Cause::Syntax(format!("the link is damaged: expected 81 cells, found {count}"))
        }
        cause => cause,
    }))
}

/// Sudoku Exchange: a character of `0-9A-Za-x` is a number n, for n mod 10 and n div 10 blanks.
fn exchange(code: &str) -> Option<Position> {
    let mut values = Vec::new();
    for character in code.chars() {
        let number = character.to_digit(36)? + if character.is_lowercase() { 26 } else { 0 };
        (number < 60).then(|| values.push((number % 10) as u8))?;
        values.resize(values.len() + number as usize / 10, 0);
    }
    Grid::from_values(values.try_into().ok()?).map(Position::from)
}

/// A number for each cell, from two characters.
fn pairs(code: &str, base: u32) -> Option<impl Iterator<Item = (Cell, u16)>> {
    let digits: Vec<_> = code.chars().map(|digit| digit.to_digit(base)).collect::<Option<_>>()?;
    let digits: [u32; 162] = digits.try_into().ok()?;
    let number = move |at: usize| (digits[2 * at] * base + digits[2 * at + 1]) as u16;
    Some(Cell::all().map(move |cell| (cell, number(cell.index()))))
}

/// Digit d is bit d - 1. A cell that nobody has marked may still hold any digit.
fn marked(mask: u16) -> Option<DigitSet> {
    match mask {
        0 => Some(DigitSet::ALL),
        1..512 => Some(DigitSet::from_bits(mask)),
        _ => None,
    }
}

fn position(givens: Grid, entries: &Grid, marks: Candidates) -> Position {
    let position = Position::from(givens).with_entries(entries);
    if marks == Candidates::ALL { position } else { position.with_marks(marks) }
}

/// SudokuWiki's older form: a cell's mask, and below it a bit that is set on a given.
fn wiki_base_32(code: &str) -> Option<Position> {
    let (mut givens, mut marks) = (Grid::EMPTY, Candidates::ALL);
    for (cell, number) in pairs(code, 32)? {
        marks[cell] = marked(number >> 1)?;
        if number & 1 == 1 {
            givens.set(cell, Some(marks[cell].single()?));
        }
    }
    let filled = marks::position(marks.clone()).digits();
    for (cell, _) in givens.digits().chain(filled.digits()) {
        marks[cell] = DigitSet::ALL;
    }
    Some(position(givens, &filled, marks))
}

/// SudokuWiki's `S9B`: a given, or an entry plus 9, or a mask plus 18.
fn wiki_base_36(code: &str) -> Option<Position> {
    let (mut givens, mut entries, mut marks) = (Grid::EMPTY, Grid::EMPTY, Candidates::ALL);
    for (cell, number) in pairs(code, 36)? {
        match number {
            0..=9 => givens.set(cell, Digit::new(number as u8)),
            10..=18 => entries.set(cell, Digit::new(number as u8 - 9)),
            _ => marks[cell] = marked(number - 18)?,
        }
    }
    Some(position(givens, &entries, marks))
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct CoachState {
    grid_size: Option<usize>,
    given_digits: String,
    user_digits: String,
    /// Masks joined by `-`, in which digit d is bit d.
    user_cell_candidates: String,
    given_constraints: Vec<IgnoredAny>,
    /// The region of each cell, if the setter has touched the boxes.
    regions: Option<Vec<serde_json::Value>>,
}

/// sudoku.coach: base32hex of zlib of JSON.
fn coach(code: &str) -> Result<Position, Cause> {
    let state = CoachState::unpack(code).ok_or_else(damaged)?;
    match state.grid_size {
        Some(size) if size != 9 => Err(Cause::Size(size)),
        _ if !state.given_constraints.is_empty() || !state.has_boxes() => Err(Cause::Variant),
        _ => state.position().ok_or_else(damaged),
    }
}

impl CoachState {
    fn unpack(code: &str) -> Option<Self> {
        // Writers end the last group in different ways, and zlib knows its own end.
        let whole_groups = code.to_owned() + &"0".repeat(8 - code.len() % 8);
        let packed = BASE32_DNSSEC.decode(whole_groups.as_bytes()).ok()?;
        let mut json = Vec::new();
        ZlibDecoder::new(&packed[..]).take(RECORD_LIMIT as u64).read_to_end(&mut json).ok()?;
        serde_json::from_slice(&json).ok()
    }

    fn has_boxes(&self) -> bool {
        let Some(regions) = &self.regions else { return true };
        let agree = |a: Cell, b: Cell| {
            (regions[a.index()] == regions[b.index()]) == (a.box_index() == b.box_index())
        };
        regions.len() == 81 && Cell::all().all(|a| Cell::all().all(|b| agree(a, b)))
    }

    fn position(&self) -> Option<Position> {
        let grid = |digits: &str| {
            let values = digits.bytes().map(|digit| digit.wrapping_sub(b'0'));
            Grid::from_values(values.collect::<Vec<_>>().try_into().ok()?)
        };
        let entries =
            if self.user_digits.is_empty() { Grid::EMPTY } else { grid(&self.user_digits)? };
        let mut marks = Candidates::ALL;
        for (index, mask) in self.user_cell_candidates.split('-').enumerate() {
            let mask: u16 = if mask.is_empty() { 0 } else { mask.parse().ok()? };
            marks[Cell::new(index)?] = marked(mask >> 1)?;
        }
        Some(position(grid(&self.given_digits)?, &entries, marks))
    }
}
