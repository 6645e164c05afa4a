//! Fonts, and text shaped in them.

use krilla::text::{Font, GlyphId, KrillaGlyph};
use rustybuzz::{Direction, Face, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;

use crate::Error;

pub const REGULAR: &[u8] = include_bytes!("../fonts/Inter-Regular.otf");
pub const BOLD: &[u8] = include_bytes!("../fonts/Inter-Bold.otf");

pub struct Typeface<'a> {
    face: Face<'a>,
    font: Font,
}

/// Text as glyphs from left to right. Their measures are in ems.
#[derive(Clone)]
pub struct Line {
    pub font: Font,
    pub text: String,
    pub glyphs: Vec<KrillaGlyph>,
}

impl<'a> Typeface<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self, Error> {
        let face = Face::from_slice(bytes, 0).ok_or(Error::Font)?;
        let font = Font::new(bytes.to_vec().into(), 0).ok_or(Error::Font)?;
        Ok(Self { face, font })
    }

    /// The height of capitals and digits, in ems.
    pub fn cap_height(&self) -> f32 {
        self.face.capital_height().map_or(0.7, |height| self.ems(height.into()))
    }

    pub fn shape(&self, text: &str) -> Line {
        let mut line = Line { font: self.font.clone(), text: text.to_owned(), glyphs: Vec::new() };
        if text.is_empty() {
            return line;
        }
        let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        for run in runs {
            let mut buffer = UnicodeBuffer::new();
            for (offset, character) in text[run.clone()].char_indices() {
                buffer.add(character, (run.start + offset) as u32);
            }
            let is_rtl = levels[run.start].is_rtl();
            buffer.set_direction(if is_rtl {
                Direction::RightToLeft
            } else {
                Direction::LeftToRight
            });
            let shaped = rustybuzz::shape(&self.face, &[], buffer);
            let starts = || shaped.glyph_infos().iter().map(|info| info.cluster as usize);
            for (info, place) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
                let start = info.cluster as usize;
                let end = starts().filter(|&other| other > start).min().unwrap_or(run.end);
                line.glyphs.push(KrillaGlyph::new(
                    GlyphId::new(info.glyph_id),
                    self.ems(place.x_advance),
                    self.ems(place.x_offset),
                    self.ems(place.y_offset),
                    0.0,
                    start..end,
                    None,
                ));
            }
        }
        line
    }

    /// The characters of the text that cannot be drawn, each once.
    pub fn missing(&self, text: &str) -> Vec<char> {
        let mut missing = Vec::new();
        // Shaping decides, since it builds accented letters from their parts and hides joiners.
        for glyph in self.shape(text).glyphs.iter().filter(|glyph| glyph.glyph_id.to_u32() == 0) {
            for character in text[glyph.text_range.clone()].chars() {
                if self.face.glyph_index(character).is_none() && !missing.contains(&character) {
                    missing.push(character);
                }
            }
        }
        missing.sort_by_key(|&character| text.find(character));
        missing
    }

    fn ems(&self, units: i32) -> f32 {
        units as f32 / self.font.units_per_em()
    }
}

impl Line {
    /// In ems.
    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.x_advance).sum()
    }
}
