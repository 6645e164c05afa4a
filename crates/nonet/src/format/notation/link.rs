//! Links to f-puzzles, SudokuPad, ISS and Solo. Nothing is ever fetched.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::lz::{self, Failure};
use super::{RECORD_LIMIT, Reading, Refusal, fpuzzles, iss, solo};

const PAD_HOSTS: [&str; 3] = ["sudokupad.app", "crackingthecryptic.com", "sudokupad.svencodes.com"];
/// How packed JSON begins: `{"`.
const PACKED_START: &str = "N4I";
const CLASSIC_CELLS: usize = 81;

/// What a link holds, still percent-encoded.
enum Content<'a> {
    Packed(&'a str),
    Iss(&'a str),
    Solo(&'a str),
    /// One of SudokuPad's own packings.
    Drawn(&'static str),
    SudokuMaker,
    ShortId,
}

fn content(text: &str) -> Option<Content<'_>> {
    let link = text.trim_start_matches(['<', '(', '"', '\'']);
    if !link.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    let link = link.trim_end_matches(['>', ')', '"', '\'']);
    let address = ["https://", "http://"].iter().find_map(|scheme| link.strip_prefix(scheme));
    let address = address.unwrap_or(link);
    let is_in_host = |c: char| c.is_ascii_alphanumeric() || matches!(c, '.' | '-' | ':');
    let (host, path) = address.split_at(address.find(|c| !is_in_host(c))?);
    if !path.starts_with(['/', '?']) {
        return None;
    }
    let is_at = |site| host.strip_suffix(site).is_some_and(|it| it.is_empty() || it.ends_with('.'));
    if is_at("f-puzzles.com") {
        let short_id = || parameter(path, "id").map(|_| Content::ShortId);
        parameter(path, "load").map(Content::Packed).or_else(short_id)
    } else if PAD_HOSTS.into_iter().any(is_at) {
        let id = path.strip_prefix("/sudoku/").or(path.strip_prefix('/'));
        pad_content(parameter(path, "puzzleid").or(id)?)
    } else if is_at("sudokumaker.app") {
        parameter(path, "puzzle").map(|_| Content::SudokuMaker)
    } else if let Some((_, id)) = path.split_once("solo.html#") {
        Some(Content::Solo(id))
    } else if let Some((_, inner)) = path.rsplit_once("#p=") {
        // The app shares a variant as its own address round another link.
        content(inner)
    } else {
        parameter(path, "q").map(|items| Content::Iss(items.split(['&', '#']).next().unwrap_or("")))
    }
}

/// All that follows a parameter's `=`.
fn parameter<'a>(path: &'a str, name: &str) -> Option<&'a str> {
    let mut starts = memchr::memchr2_iter(b'?', b'&', path.as_bytes());
    starts.find_map(|at| path[at + 1..].strip_prefix(name)?.strip_prefix('='))
}

fn pad_content(id: &str) -> Option<Content<'_>> {
    let packed = id.strip_prefix("fpuzzles").or(id.strip_prefix("fpuz"));
    if let Some(packed) = packed.filter(|packed| packed.starts_with(PACKED_START)) {
        return Some(Content::Packed(packed));
    }
    // A setter may choose a short id that begins like a packing, but not one as long.
    let is_long = id.split('?').next()?.len() > 28;
    match ["scl", "ctc", "scf"].into_iter().find(|&name| is_long && id.starts_with(name)) {
        Some(name) => Some(Content::Drawn(name)),
        None => (1..CLASSIC_CELLS).contains(&id.len()).then_some(Content::ShortId),
    }
}

fn is_one_word(text: &[u8]) -> bool {
    // No early exit, so that it runs on whole vectors.
    !text.iter().fold(false, |found, byte| found | matches!(byte, 0..=b' ' | b',' | b';' | b'|'))
}

fn decoded(text: &str) -> Cow<'_, str> {
    if text.contains('%') { percent_decode_str(text).decode_utf8_lossy() } else { text.into() }
}

/// The link must be all of the text: beside other words it may be the source of a classic record.
pub(super) fn recognises(text: &str) -> bool {
    match content(text) {
        Some(Content::Packed(packed)) => {
            // Spaces belong to the link if they stand for its `+`.
            is_one_word(packed.as_bytes())
                || lz::unpack(decoded(packed).as_bytes(), RECORD_LIMIT)
                    .is_ok_and(|(_, rest)| is_one_word(rest))
        }
        Some(Content::Iss(items)) => {
            is_one_word(text.as_bytes()) && iss::recognises(&decoded(&items.replace('+', " ")))
        }
        Some(Content::Solo(id)) => solo::recognises(&decoded(id)),
        _ => false,
    }
}

/// Whether the text is a link to packed JSON, with no room for anything else. Such links are long,
/// so the other readers are spared their search.
#[inline]
pub(crate) fn is_packed_link(text: &str) -> bool {
    let is_packed =
        |byte: u8| byte.is_ascii_alphanumeric() | matches!(byte, b'+' | b'/' | b'=' | b'%');
    text.starts_with("http")
        && matches!(content(text), Some(Content::Packed(packed)) if text.ends_with(packed)
            && text.len() - packed.len() < CLASSIC_CELLS
            && packed.len() > CLASSIC_CELLS
            && is_one_word(text.as_bytes())
            && packed.bytes().fold(true, |all, byte| all & is_packed(byte)))
}

pub(super) fn read(text: &str) -> Result<Reading, Refusal> {
    let reading = match content(text) {
        Some(Content::Packed(packed)) => unpacked(packed).and_then(|json| fpuzzles::read(&json)),
        Some(Content::Iss(items)) => iss::read(&decoded(&items.replace('+', " "))),
        Some(Content::Solo(id)) => solo::read(&decoded(id)),
        _ => Err("the link holds no puzzle".into()),
    };
    // A place in the unpacked text is none in the link.
    reading.map_err(|refusal| Refusal { offset: 0, ..refusal })
}

fn unpacked(packed: &str) -> Result<String, Refusal> {
    match lz::unpack(decoded(packed).as_bytes(), RECORD_LIMIT) {
        Ok((json, _)) if json.trim_start().starts_with('{') => Ok(json),
        Err(Failure::TooLong) => {
            Err(format!("the link expands to more than {RECORD_LIMIT} characters").into())
        }
        _ => Err("the link is damaged or cut short; copy it again".into()),
    }
}

/// Why a link that leads to a puzzle does not give it, and what to do.
pub(super) fn why_closed(text: &str) -> Option<String> {
    let way_out = "use the puzzle's f-puzzles link or JSON, or its cells if it has no extra rules";
    let reason = match content(text).filter(|_| is_one_word(text.as_bytes()))? {
        Content::Drawn("scf") => "SudokuPad's scf links are not supported".into(),
        Content::Drawn(name) => format!("SudokuPad's {name} links hold a picture, not its rules"),
        Content::SudokuMaker => "SudokuMaker's links are not supported".into(),
        Content::ShortId => "this link holds only a short id, which needs the site's server".into(),
        _ => return None,
    };
    Some(format!("{reason}; {way_out}"))
}

pub(super) fn write(json: &str) -> String {
    // Some sites turn two slashes in a link into one.
    format!("https://sudokupad.app/fpuzzles{}", lz::pack(json).replace("//", "/%2F"))
}
