//! The book's two weights of type, with each text shaped only once.

use std::collections::HashMap;
use std::rc::Rc;

use crate::title;
use crate::typeface::{Line, Typeface};

pub struct Fonts<'a> {
    regular: &'a Typeface<'a>,
    bold: &'a Typeface<'a>,
    shaped: HashMap<(Weight, String), Line>,
    /// By the text and the bits of its width.
    wrapped: HashMap<(String, u32), Rc<[Line]>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

impl<'a> Fonts<'a> {
    pub fn new(regular: &'a Typeface<'a>, bold: &'a Typeface<'a>) -> Self {
        Self { regular, bold, shaped: HashMap::new(), wrapped: HashMap::new() }
    }

    pub fn typeface(&self, weight: Weight) -> &'a Typeface<'a> {
        if weight == Weight::Bold { self.bold } else { self.regular }
    }

    pub fn line(&mut self, weight: Weight, text: &str) -> &Line {
        let typeface = self.typeface(weight);
        self.shaped.entry((weight, text.to_owned())).or_insert_with(|| typeface.shape(text))
    }

    /// Regular lines of at most `width` ems.
    pub fn paragraph(&mut self, text: &str, width: f32) -> Rc<[Line]> {
        let lines = self.wrapped.entry((text.to_owned(), width.to_bits()));
        Rc::clone(lines.or_insert_with(|| title::wrap(text, self.regular, width).into()))
    }
}
