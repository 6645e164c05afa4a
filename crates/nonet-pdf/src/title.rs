//! Fits a title to its page and to the running head.

use crate::Error;
use crate::layout::Layout;
use crate::typeface::{Line, Typeface};

const MOST_CHARACTERS: usize = 300;
const SMALLEST_SIZE: f32 = 7.0;
/// From one baseline to the next, in ems.
pub const LEADING: f32 = 1.2;

pub struct Title {
    pub text: String,
    pub lines: Vec<Line>,
    pub size: f32,
}

impl Title {
    /// Wraps the text, at the largest size at which it fits the top of the title page.
    pub fn fit(text: &str, typeface: &Typeface<'_>, layout: &Layout) -> Result<Self, Error> {
        let words = text.split(|c: char| c.is_control() && c.is_whitespace() || c == ' ');
        let text = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        if text.trim().is_empty() {
            return Err(Error::EmptyTitle);
        }
        if text.chars().count() > MOST_CHARACTERS {
            return Err(Error::LongTitle);
        }
        let missing = typeface.missing(&text);
        if !missing.is_empty() {
            return Err(Error::MissingCharacters(missing));
        }
        let mut size = 5.0 * layout.em;
        while size >= SMALLEST_SIZE {
            let width = 0.92 * layout.width / size;
            let lines = wrap(&text, typeface, width);
            let is_short = lines.len() as f32 * LEADING * size <= 0.3 * layout.body_height;
            if is_short && lines.iter().all(|line| line.width() <= width) {
                let lines = balance(&text, typeface, lines);
                return Ok(Self { text, lines, size });
            }
            size *= 0.94;
        }
        Err(Error::LongTitle)
    }

    /// The title on one line of at most `width` ems, cut short if need be.
    pub fn abridge(&self, typeface: &Typeface<'_>, width: f32) -> Line {
        let ellipsis = if typeface.missing("…").is_empty() { "…" } else { "" };
        let cuts = self.text.char_indices().rev().map(|(end, _)| self.text[..end].trim_end());
        std::iter::once(self.text.clone())
            .chain(cuts.map(|start| format!("{start}{ellipsis}")))
            .map(|text| typeface.shape(&text))
            .find(|line| line.width() <= width)
            .unwrap_or_else(|| typeface.shape(""))
    }
}

/// Lines of at most `width` ems, except where one word is wider.
pub fn wrap(text: &str, typeface: &Typeface<'_>, width: f32) -> Vec<Line> {
    let shape = |start: usize, end: usize| typeface.shape(text[start..end].trim_end());
    let (mut lines, mut start, mut fitted) = (Vec::new(), 0, 0);
    for (end, _) in unicode_linebreak::linebreaks(text) {
        if fitted > start && shape(start, end).width() > width {
            lines.push(shape(start, fitted));
            start = fitted;
        }
        fitted = end;
    }
    lines.push(shape(start, fitted));
    lines
}

/// As many lines, as narrow as they can be, so that the last is not left with a stray word.
fn balance(text: &str, typeface: &Typeface<'_>, mut lines: Vec<Line>) -> Vec<Line> {
    let widest = |lines: &[Line]| lines.iter().map(Line::width).fold(0.0, f32::max);
    loop {
        let narrower = wrap(text, typeface, 0.99 * widest(&lines));
        if narrower.len() > lines.len() || widest(&narrower) >= widest(&lines) {
            return lines;
        }
        lines = narrower;
    }
}
