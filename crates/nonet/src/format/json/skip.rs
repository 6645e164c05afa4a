//! Passes over what lies between values, and over a value that is broken.

use std::io::{self, BufRead};

use super::is_line_end;
use super::node::Node;
use crate::format::RECORD_LIMIT;
use crate::format::source::text::Text;

/// Reads up to the byte at which `stops` first holds. Returns whether there was one.
fn until(text: &mut Text, mut stops: impl FnMut(u8) -> bool) -> io::Result<bool> {
    loop {
        let held = text.fill_buf()?;
        let (stop, length) = (held.iter().position(|&byte| stops(byte)), held.len());
        text.consume(stop.unwrap_or(length));
        if stop.is_some() || length == 0 {
            return Ok(stop.is_some());
        }
    }
}

pub(super) fn line(text: &mut Text) -> io::Result<()> {
    until(text, is_line_end).map(drop)
}

/// Returns whether anything follows.
pub(super) fn space(text: &mut Text) -> io::Result<bool> {
    until(text, |byte| !byte.is_ascii_whitespace())
}

/// Looks from `offset` for a byte that is not `ignored`, and gives it with its offset.
pub(super) fn next_byte(
    text: &mut Text,
    mut offset: usize,
    ignored: &[u8],
) -> io::Result<(usize, Option<u8>)> {
    while offset < RECORD_LIMIT && (offset < text.held().len() || text.hold_more()?) {
        match text.held()[offset] {
            byte if ignored.contains(&byte) => offset += 1,
            byte => return Ok((offset, Some(byte))),
        }
    }
    Ok((offset, None))
}

/// Whether an outermost value that broke at `offset` is a line of JSON Lines. If it is the first,
/// the second line starts as it does, and the break shows by the start of the third.
pub(super) fn is_cut_line(held: &[u8], offset: usize, is_lines: bool) -> bool {
    let mut lines = held[..offset].split(|&byte| is_line_end(byte)).filter(|it| !it.is_empty());
    let Some(first) = lines.next().filter(|first| first.trim_ascii().len() > 1) else {
        return false;
    };
    let next_start = match (lines.next(), lines.next()) {
        (None, _) if is_line_end(held[offset - 1]) => held.get(offset),
        (Some(second), None) if is_line_end(held[offset - 1]) => second.first(),
        _ => None,
    };
    is_lines || next_start == first.first()
}

/// Passes a broken outermost value: its line, if it seems to have only one, or else all up to a
/// `{` that starts a line and continues nothing. Returns whether it was one line.
pub(super) fn outermost(text: &mut Text, is_lines: bool, offset: usize) -> io::Result<bool> {
    let breaks_in_first_line = !text.held()[..offset].iter().copied().any(is_line_end);
    let (mut previous, mut last_mark, mut marks) = (0, 0, 0usize);
    until(text, |byte| {
        if !byte.is_ascii_whitespace() {
            (last_mark, marks) = (byte, marks.saturating_add(1));
        }
        is_line_end(byte)
    })?;
    let continues = |mark| b",:[".contains(&mark);
    if is_lines && marks > 1 || breaks_in_first_line && !continues(last_mark) {
        return Ok(true);
    }
    until(text, |byte| {
        let starts_value = byte == b'{' && is_line_end(previous) && !continues(last_mark);
        previous = byte;
        last_mark = if byte.is_ascii_whitespace() { last_mark } else { byte };
        starts_value
    })?;
    Ok(false)
}

/// Passes a child that broke at `offset`, in a collection that ends with `closer`.
///
/// It counts brackets with no regard for strings, since the fault may be a lost quote.
pub(super) fn child(text: &mut Text, node: &Node, offset: usize, closer: u8) -> io::Result<()> {
    let (before, after) = text.held().split_at(offset);
    let lost_opening = closer == b']' && node.scalar().is_some() && !node.span.is_empty();
    let lost_opening = lost_opening && after.starts_with(b":");
    let lost_closing = closer == b']' && node.is_object() && node.open_child().is_none();
    if lost_closing && before.trim_ascii().ends_with(b",") && after.starts_with(b"{") {
        text.consume(offset);
        return Ok(());
    }
    let counts_arrays = !(lost_opening || node.is_object());
    let (mut depth, mut has_closed) = (usize::from(lost_opening), false);
    until(text, |byte| {
        if has_closed || depth == 0 && (byte == b',' || byte == closer) {
            return true;
        }
        if byte == b'{' || byte == b'[' && counts_arrays {
            depth += 1;
        } else if byte == b'}' || byte == b']' && counts_arrays {
            depth = depth.saturating_sub(1);
            has_closed = depth == 0;
        }
        false
    })
    .map(drop)
}
