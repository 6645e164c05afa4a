//! A puzzle a line, with notes and comments.

use super::cells::{self, Alphabet};
use super::fault::{Cause, Flaw};
use super::parser::{LineForm, Reading};

pub(super) struct Line;

impl Alphabet for Line {
    #[inline(always)]
    fn is_cell(byte: u8) -> bool {
        // `-` and `.` are neighbours in ASCII.
        (byte.wrapping_sub(b'0') < 10) | (byte.wrapping_sub(b'-') < 2)
    }
}

impl LineForm for Line {
    fn read(line: &[u8]) -> Reading {
        let line = line.trim_ascii_end();
        // Otherwise a file with CR line ends would pass for one puzzle with a long note.
        if let Some(at) = memchr::memchr(b'\r', line) {
            let offset = String::from_utf8_lossy(&line[..at]).chars().count();
            return Reading::Flawed(Flaw { offset, cause: Cause::CarriageReturn });
        }
        let text = line.trim_ascii_start();
        let indent = line.len() - text.len();
        match (text.first(), cells::grid::<Self>(text)) {
            (None, _) => Reading::Empty,
            (Some(b'#'), _) => Reading::Comment,
            (_, Some(givens)) if is_set_off(&text[81..]) => Reading::Puzzle { givens, indent },
            _ => {
                let flaw = cells::diagnose::<Self>(text);
                Reading::Flawed(Flaw { offset: indent + flaw.offset, ..flaw })
            }
        }
    }
}

/// Whether the text after 81 cells is clearly not more of them.
fn is_set_off(note: &[u8]) -> bool {
    match cells::first_character(note) {
        None | Some(Ok('\t')) => true,
        Some(Ok(mark)) => !(mark.is_alphanumeric() || mark.is_control() || Line::is_cell(note[0])),
        Some(Err(_)) => false,
    }
}
