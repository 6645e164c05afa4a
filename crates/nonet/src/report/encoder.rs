//! A filter's output in the encoding that its input was saved in.

use std::borrow::Cow;

use super::Page;
use crate::format::{BOM, Charset};

/// Turns the text of a filter's pages, which is UTF-8, back into the input's bytes. The text of
/// other reports passes as it is. One encoder serves one output.
#[derive(Clone, Debug, Default)]
pub struct Encoder {
    first: Option<Charset>,
    current: Charset,
}

impl Encoder {
    /// Says that the text to come belongs to this page.
    pub fn turn_to(&mut self, page: &Page) {
        self.current = page.charset;
    }

    /// The bytes for this text, after a BOM if it starts an output whose input had one.
    pub fn encode<'a>(&mut self, text: &'a [u8]) -> Cow<'a, [u8]> {
        match self.first {
            _ if text.is_empty() => text.into(),
            None => {
                self.first = Some(self.current);
                let bom = String::from_iter(self.current.has_bom.then_some(BOM));
                self.current.encode(&[bom.as_bytes(), text].concat()).into_owned().into()
            }
            // UTF-16 can share a file with no other encoding.
            Some(first) if first.is_utf_16() => first.encode(text),
            Some(_) if self.current.is_utf_16() => text.into(),
            Some(_) => self.current.encode(text),
        }
    }
}
