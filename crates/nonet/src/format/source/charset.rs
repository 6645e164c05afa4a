//! The encoding in which an input was saved, for writing its records back.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// A byte order mark. Within a text, it is a space of no width.
pub(crate) const BOM: char = '\u{feff}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Charset {
    pub encoding: &'static Encoding,
    pub has_bom: bool,
}

impl Default for Charset {
    fn default() -> Self {
        Self { encoding: UTF_8, has_bom: false }
    }
}

impl Charset {
    pub fn is_utf_16(self) -> bool {
        self.encoding == UTF_16LE || self.encoding == UTF_16BE
    }

    /// Whether decoding had to replace some of the bytes that this text was saved as.
    pub fn has_lost(self, text: &[u8]) -> bool {
        self.encoding != UTF_8
            && String::from_utf8_lossy(text).contains(char::REPLACEMENT_CHARACTER)
    }

    /// The bytes that the text was decoded from.
    pub fn encode(self, text: &[u8]) -> Cow<'_, [u8]> {
        if self.encoding == UTF_8 {
            return text.into();
        }
        let text = String::from_utf8_lossy(text);
        if !self.is_utf_16() {
            return self.encoding.encode(&text).0.into_owned().into();
        }
        // `encoding_rs` reads UTF-16, but does not write it.
        let bytes = if self.encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        text.encode_utf16().flat_map(bytes).collect()
    }
}
