//! Text of any length, written a page at a time.

use std::io::{self, Write};

use crate::report::page::{FULL_PAGE, Page};

type HandOver<'a, Error> = &'a mut dyn FnMut(&mut Page) -> Result<(), Error>;

/// Adds to a page, and hands it over whenever it is full.
pub(super) struct Pages<'a, Error> {
    page: &'a mut Page,
    hand_over: HandOver<'a, Error>,
    /// The caller's own error, which cannot travel in an [`io::Error`].
    outcome: Result<(), Error>,
}

impl<'a, Error> Pages<'a, Error> {
    /// Runs `write`, which may fail only because a page could not be handed over.
    pub fn fill(
        page: &'a mut Page,
        hand_over: HandOver<'a, Error>,
        write: impl FnOnce(&mut Self) -> io::Result<()>,
    ) -> Result<(), Error> {
        let mut pages = Self { page, hand_over, outcome: Ok(()) };
        let written = write(&mut pages);
        pages.outcome.map(|()| written.expect("a page takes any text"))
    }
}

impl<Error> Write for Pages<'_, Error> {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        if self.outcome.is_ok() && self.page.text.len() >= FULL_PAGE {
            self.outcome = (self.hand_over)(self.page);
        }
        if self.outcome.is_err() {
            return Err(io::ErrorKind::Other.into());
        }
        self.page.put(text);
        Ok(text.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
