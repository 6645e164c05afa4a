//! lz-string's base-64 form, in which f-puzzles packs its JSON: LZW on UTF-16 units.
//!
//! Codes are as wide as the dictionary needs, lowest bit first, and fill each character from its
//! highest bit. Codes 0 and 1 bring in a new unit of 8 or 16 bits, and 2 is the end. Every code but
//! the first also adds a phrase: the one before it, and its own first unit.
//!
//! A short text can stand for a very long one, and the crates for this form cannot be told a limit.

use std::collections::HashMap;
use std::ops::Range;

const SYMBOLS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const END: usize = 2;
const FIRST_PHRASE: usize = 3;
const NO_SYMBOL: u8 = u8::MAX;

/// For each character, its six bits with the first to be read lowest.
const BITS: [u8; 256] = {
    let (mut bits, mut value) = ([NO_SYMBOL; 256], 0);
    while value < 64 {
        bits[SYMBOLS[value as usize] as usize] = u8::reverse_bits(value) >> 2;
        value += 1;
    }
    // A `+` in a link often turns into a space, and the form for URIs has `-` for `/`.
    bits[b' ' as usize] = bits[b'+' as usize];
    bits[b'-' as usize] = bits[b'/' as usize];
    bits
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Failure {
    Damaged,
    TooLong,
}

struct BitReader<'a> {
    rest: &'a [u8],
    bits: u64,
    count: u32,
}

impl BitReader<'_> {
    fn take(&mut self, width: u32) -> Result<usize, Failure> {
        while self.count < width {
            let (&symbol, rest) = self.rest.split_first().ok_or(Failure::Damaged)?;
            let bits = BITS[usize::from(symbol)];
            if bits == NO_SYMBOL {
                return Err(Failure::Damaged);
            }
            self.bits |= u64::from(bits) << self.count;
            (self.rest, self.count) = (rest, self.count + 6);
        }
        let value = self.bits & ((1 << width) - 1);
        (self.bits, self.count) = (self.bits >> width, self.count - width);
        Ok(value as usize)
    }
}

/// The bits that a code takes, if none can be higher than this.
fn width(highest: usize) -> u32 {
    highest.ilog2() + 1
}

/// The text, of at most `limit` units, and what follows its end.
pub(super) fn unpack(packed: &[u8], limit: usize) -> Result<(String, &[u8]), Failure> {
    let mut reader = BitReader { rest: packed, bits: 0, count: 0 };
    let mut units: Vec<u16> = Vec::with_capacity(limit.min(2 * packed.len()));
    // A phrase is where it first stood in the text.
    let mut phrases: Vec<Range<usize>> = Vec::with_capacity(limit.min(packed.len()));
    let mut previous: Option<Range<usize>> = None;
    loop {
        let start = units.len();
        let highest = FIRST_PHRASE + phrases.len() - usize::from(previous.is_none());
        match reader.take(width(highest))? {
            END => return Ok((String::from_utf16_lossy(&units), reader.rest)),
            code @ (0 | 1) => {
                units.push(reader.take(8 << code)? as u16);
                phrases.push(start..start + 1);
            }
            code => match (phrases.get(code - FIRST_PHRASE), &previous) {
                (Some(phrase), _) => units.extend_from_within(phrase.clone()),
                // The phrase that this very code adds.
                (None, Some(previous)) if code == highest => {
                    units.extend_from_within(previous.clone());
                    units.push(units[start]);
                }
                _ => return Err(Failure::Damaged),
            },
        }
        if units.len() > limit {
            return Err(Failure::TooLong);
        }
        phrases.extend(previous.map(|previous| previous.start..start + 1));
        previous = Some(start..units.len());
    }
}

#[derive(Default)]
struct BitWriter {
    text: String,
    bits: u64,
    count: u32,
}

impl BitWriter {
    fn put(&mut self, value: usize, width: u32) {
        self.bits |= (value as u64) << self.count;
        self.count += width;
        while self.count >= 6 {
            self.text.push(SYMBOLS[usize::from((self.bits as u8).reverse_bits() >> 2)].into());
            (self.bits, self.count) = (self.bits >> 6, self.count - 6);
        }
    }
}

pub(super) fn pack(text: &str) -> String {
    const EMPTY: usize = 0;
    let mut writer = BitWriter::default();
    // The code of each phrase, by that of all but its last unit, and that unit.
    let mut codes: HashMap<(usize, u16), usize> = HashMap::new();
    let (mut units, mut highest) = (text.encode_utf16().peekable(), END);
    let mut unfinished = None;
    while let Some(first) = units.next() {
        let code_width = width(highest);
        let is_new = !codes.contains_key(&(EMPTY, first));
        for phrase in is_new.then_some((EMPTY, first)).into_iter().chain(unfinished) {
            let code = FIRST_PHRASE + codes.len();
            codes.insert(phrase, code);
        }
        let mut code = codes[&(EMPTY, first)];
        if is_new {
            let is_wide = first > 0xFF;
            writer.put(is_wide.into(), code_width);
            writer.put(first.into(), if is_wide { 16 } else { 8 });
        } else {
            while let Some(&longer) = units.peek().and_then(|&unit| codes.get(&(code, unit))) {
                code = longer;
                units.next();
            }
            writer.put(code, code_width);
        }
        unfinished = units.peek().map(|&unit| (code, unit));
        highest = FIRST_PHRASE + codes.len();
    }
    writer.put(END, width(highest));
    // As the original does, this pads with one to six bits.
    writer.put(0, 6 - writer.count);
    writer.text
}
