//! Where lines end, and which of them say nothing.

use memchr::{memchr, memchr_iter, memchr2, memrchr, memrchr2};

use super::source::charset::BOM;

/// What ends a line. A CR at the very end of a text counts as a whole line end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ends {
    /// LF or CRLF, as the course's filter has it.
    Lf,
    /// A lone CR too.
    Any,
}

impl Ends {
    /// The length of the first line with its end, if it has one.
    #[inline]
    pub fn first(self, text: &[u8]) -> Option<usize> {
        let at = if self == Self::Lf { memchr(b'\n', text) } else { memchr2(b'\n', b'\r', text) }?;
        Some(at + 1 + usize::from(text[at..].starts_with(b"\r\n")))
    }

    /// The text up to its last line end.
    pub fn whole(self, text: &[u8]) -> &[u8] {
        let last =
            if self == Self::Lf { memrchr(b'\n', text) } else { memrchr2(b'\n', b'\r', text) };
        &text[..last.map_or(0, |last| last + 1)]
    }

    pub fn count(self, text: &[u8]) -> usize {
        let is_lone = |&at: &usize| text.get(at + 1) != Some(&b'\n');
        let lone =
            if self == Self::Lf { 0 } else { memchr_iter(b'\r', text).filter(is_lone).count() };
        memchr_iter(b'\n', text).count() + lone
    }

    /// The length of the first `count` lines, or of all the text if it has fewer.
    pub fn span(self, text: &[u8], count: usize) -> usize {
        let next = |length: usize, _| Some(length + self.first(&text[length..])?);
        (0..count).try_fold(0, next).unwrap_or(text.len())
    }
}

/// The line without its LF, CRLF or CR.
pub(super) fn without_end(line: &[u8]) -> &[u8] {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    line.strip_suffix(b"\r").unwrap_or(line)
}

/// Files that were joined have a BOM in the middle, and Ctrl-Z ends a DOS text file.
pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(|character: char| {
        character.is_whitespace() || [BOM, '\x1a'].contains(&character)
    })
}

/// Whether the line is a comment, in a puzzle file or in the code that puzzles are pasted from.
pub(super) fn is_comment(line: &str) -> bool {
    let line = trim(line);
    // These marks are blanks and separators too, so only a word makes them a comment's.
    let before_word = |mark: &&str| {
        line.strip_prefix(*mark).is_some_and(|rest| rest.starts_with(char::is_alphabetic))
    };
    let is_block = line.starts_with("/*") && (line.ends_with("*/") || !line.contains("*/"));
    is_block
        || ["#", "//", "%"].iter().any(|mark| line.starts_with(mark))
        || ["-- ", ";; "].iter().any(before_word)
}

/// Whether the line is empty, a comment, or the fence of a Markdown block.
pub(super) fn is_silent(line: &str) -> bool {
    const LONGEST_FENCE: usize = 18;
    let line = trim(line);
    line.is_empty() || is_comment(line) || (line.starts_with("```") && line.len() <= LONGEST_FENCE)
}
