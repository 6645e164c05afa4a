//! Cuts JSON into tokens, and leaves the meaning of strings and numbers to `serde_json`.
//!
//! Its parser of whole documents can neither pause inside a collection nor go on after a break.

use std::io::{self, BufRead};

use crate::format::text::Text;
use crate::format::{Cause, RECORD_LIMIT};

pub(super) enum Token {
    Space,
    LineEnd,
    Open {
        is_object: bool,
    },
    Close {
        is_object: bool,
    },
    Comma,
    Colon,
    String(String),
    /// A number, `true`, `false` or `null` as written, so that 81 digits are not rounded.
    Literal(String),
    Broken(Cause),
    End,
}

pub(super) fn peek(text: &mut Text) -> io::Result<Option<u8>> {
    Ok(text.fill_buf()?.first().copied())
}

/// Reads a token, and appends its bytes to `source`.
pub(super) fn read(text: &mut Text, source: &mut Vec<u8>) -> io::Result<Token> {
    let Some(first) = peek(text)? else { return Ok(Token::End) };
    text.consume(1);
    source.push(first);
    Ok(match first {
        b' ' | b'\t' => Token::Space,
        b'\r' if peek(text)? == Some(b'\n') => Token::Space,
        b'\n' | b'\r' => Token::LineEnd,
        b'[' | b'{' => Token::Open { is_object: first == b'{' },
        b']' | b'}' => Token::Close { is_object: first == b'}' },
        b',' => Token::Comma,
        b':' => Token::Colon,
        b'"' => string(text, source)?,
        _ => literal(text, source)?,
    })
}

/// Skips to the line end, and leaves it unread.
pub(super) fn skip_line(text: &mut Text) -> io::Result<()> {
    take_while(text, &mut Vec::new(), |byte| !b"\r\n".contains(&byte)).map(drop)
}

pub(super) fn syntax(problem: impl Into<String>) -> Cause {
    Cause::Syntax(problem.into())
}

fn string(text: &mut Text, source: &mut Vec<u8>) -> io::Result<Token> {
    let start = source.len() - 1;
    let (mut escaped, mut closed) = (false, false);
    let mut belongs = |byte| {
        let belongs = byte != b'\n' && (escaped || byte != b'"');
        closed = !belongs && byte == b'"';
        escaped = !escaped && byte == b'\\';
        belongs
    };
    let fits = take_while(text, source, &mut belongs)?;
    if closed {
        text.consume(1);
        source.push(b'"');
    }
    Ok(match (fits, closed) {
        (false, _) => Token::Broken(Cause::TooLong),
        (_, false) => Token::Broken(syntax("a JSON string has no closing quote")),
        _ => match serde_json::from_str(&String::from_utf8_lossy(&source[start..])) {
            Ok(string) => Token::String(string),
            Err(_) => Token::Broken(syntax("a JSON string has a bad escape or control character")),
        },
    })
}

fn literal(text: &mut Text, source: &mut Vec<u8>) -> io::Result<Token> {
    let start = source.len() - 1;
    if !take_while(text, source, |byte| !b" \t\r\n[]{},:\"".contains(&byte))? {
        return Ok(Token::Broken(Cause::TooLong));
    }
    let word = String::from_utf8_lossy(&source[start..]);
    // Python writes `NaN` for the empty cells of a data frame.
    let is_valid = word.bytes().all(|byte| byte.is_ascii_digit())
        || word == "NaN"
        || serde_json::from_str::<serde_json::Value>(&word).is_ok();
    Ok(if is_valid {
        Token::Literal(word.into_owned())
    } else {
        let start: String = word.chars().take(20).collect();
        Token::Broken(syntax(format!("{start:?} is not a JSON value")))
    })
}

/// Consumes the bytes that belong. Returns whether they were few enough to be all kept.
fn take_while(
    text: &mut Text,
    kept: &mut Vec<u8>,
    mut belongs: impl FnMut(u8) -> bool,
) -> io::Result<bool> {
    let mut total = 0usize;
    loop {
        let buffer = text.fill_buf()?;
        let length = buffer.iter().take_while(|&&byte| belongs(byte)).count();
        let is_done = length < buffer.len() || buffer.is_empty();
        kept.extend_from_slice(&buffer[..length.min(RECORD_LIMIT.saturating_sub(total))]);
        total = total.saturating_add(length);
        text.consume(length);
        if is_done {
            return Ok(total <= RECORD_LIMIT);
        }
    }
}
