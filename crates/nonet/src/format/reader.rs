//! From a stream to chunks.

use std::io::{self, Cursor, Read};
use std::sync::Arc;
use std::{fmt, mem, vec};

use super::alternation::Alternation;
use super::chunk::{Kind, Shape};
use super::cutter::Cutter;
use super::detect::{Detected, detect};
use super::general::scanner::Generals;
use super::picture::{Picture, PictureReader};
use super::prediction::{self, MOST_WITHOUT, PREDICTION};
use super::scanner::{Found, Scanner};
use super::sized::{Company, Sizes};
use super::source::decode::{self, Input, IsPaused, Opened};
use super::source::text::Text;
use super::{Chunk, Form, ReadError, Setup, Wrapping, grid, json, line, xml};

/// What a scanned record takes in memory besides its text.
const RECORD_OVERHEAD: usize = 256;
/// A variant takes a hundred times as long to solve, so its answer waits for only a few others.
const MOST_VARIANTS: usize = 32;
const VARIANT_CHUNK: usize = MOST_VARIANTS * 82;

/// Cuts a stream into [`Chunk`]s, in memory that depends on the chunk size alone.
///
/// It never reads again while it holds a whole record, so it does not keep a waiting writer from
/// its answer. Chunks are therefore no larger than the reads that the input grants.
pub struct Reader<'a> {
    stage: Stage<'a>,
    shape: Arc<Shape>,
    chunk_size: usize,
    is_paused: IsPaused<'a>,
    alternation: Option<Alternation>,
    has_found: bool,
    /// The scanner's first record has given the shape.
    has_shape: bool,
    setup: Setup,
    sizes: Sizes,
    company: Company,
    sheet: Option<String>,
    pictures: Option<PictureReader>,
}

enum Stage<'a> {
    Unopened(Input<'a>, Form),
    Cutting(Cutter<'a>),
    /// What one scanner has left for another reader.
    Resumed(Text<'a>, Detected),
    Scanning(Box<dyn Scanner<'a> + 'a>),
    /// A reader of one sheet of a workbook, and the sheets that follow.
    Sheets(Box<Reader<'a>>, vec::IntoIter<(String, Vec<u8>)>, Form),
    Picture(Picture),
    /// Scanning failed, after records that had to come out first.
    Failed(io::Error),
    Ended,
}

impl<'a> Reader<'a> {
    /// A reader of puzzles in this form, with chunks of about a megabyte.
    pub fn new(input: impl Read + Send + 'a, form: Form) -> Self {
        Self {
            stage: Stage::Unopened(Box::new(input), form),
            shape: Arc::default(),
            chunk_size: 1 << 20,
            is_paused: Arc::new(|| false),
            alternation: (!matches!(form, Form::Course | Form::Argument)).then(Default::default),
            has_found: false,
            has_shape: false,
            setup: Setup::default(),
            sizes: Sizes::default(),
            company: Company::default(),
            sheet: None,
            pictures: None,
        }
    }

    /// The reader with chunks of about this many bytes, held between 1 and 2<sup>30</sup>.
    #[must_use]
    pub fn with_chunk_size(mut self, bytes: usize) -> Self {
        self.set_chunk_size(bytes);
        self
    }

    /// The reader of puzzles with this size, these boxes or these rules.
    #[must_use]
    pub fn with_setup(self, setup: Setup) -> Self {
        let chunk_size = self.chunk_size;
        Self { setup, ..self }.with_chunk_size(chunk_size)
    }

    /// The reader to which a picture is one record, in whichever form it reads text.
    #[doc(hidden)]
    #[must_use]
    pub fn with_pictures(self, pictures: PictureReader) -> Self {
        Self { pictures: Some(pictures), ..self }
    }

    /// The reader of one of several inputs whose records are written together, and must be read
    /// back together. `earlier` has read the input before it.
    #[doc(hidden)]
    #[must_use]
    pub fn among_others(self, earlier: Option<&Reader<'_>>) -> Self {
        Self { company: Company::among(earlier.map(|it| it.company)), ..self }
    }

    /// Changes the size of the chunks to come, for work whose cost shows only as it is done.
    pub fn set_chunk_size(&mut self, bytes: usize) {
        self.chunk_size =
            bytes.clamp(1, if self.setup.changes_classic() { VARIANT_CHUNK } else { 1 << 30 });
        if let Stage::Cutting(cutter) = &mut self.stage {
            cutter.chunk_size = self.chunk_size;
        }
    }

    /// The reader for a writer that waits for each answer. Whenever the input runs dry after a
    /// grid's ninth row, it delivers the grid, where it would otherwise wait to see what follows.
    #[must_use]
    pub fn live(self) -> Self {
        self.live_when(|| true)
    }

    /// The reader that is [live](Self::live) only where `is_paused` says that the writer has
    /// stopped. That may take its time, so that a writer that is merely slow changes nothing.
    #[must_use]
    pub fn live_when(self, is_paused: impl Fn() -> bool + Send + Sync + 'a) -> Self {
        Self { is_paused: Arc::new(is_paused), ..self }
    }

    /// The sheet that the last chunk came from, if the input is a workbook with several.
    pub fn sheet(&self) -> Option<&str> {
        self.sheet.as_deref()
    }

    /// Puts the next stretch of input in `chunk`. At the end, empties it and returns `false`.
    ///
    /// # Errors
    ///
    /// If the input fails, or ends without a single record (except in [`Form::Course`]).
    pub fn fill(&mut self, chunk: &mut Chunk) -> Result<bool, ReadError> {
        chunk.clear();
        let is_filled = self.advance(chunk)?;
        chunk.company = self.company;
        let alternating = self.alternation.as_mut().and_then(|watcher| watcher.watch(chunk));
        chunk.warning = chunk.warning.take().or(alternating);
        Ok(is_filled)
    }

    fn advance(&mut self, chunk: &mut Chunk) -> Result<bool, ReadError> {
        loop {
            match mem::replace(&mut self.stage, Stage::Ended) {
                Stage::Unopened(input, form) => self.open(input, form)?,
                Stage::Cutting(mut cutter) => {
                    chunk.shape = Arc::clone(&self.shape);
                    let filled = cutter.fill(chunk);
                    self.stage = Stage::Cutting(cutter);
                    return Ok(filled?);
                }
                Stage::Resumed(text, detected) => self.start(text, detected, Form::Auto),
                Stage::Scanning(scanner) => {
                    let is_first = !self.has_shape;
                    self.scan(scanner, &mut chunk.found);
                    if let Some(name) = self.setup.predictions().filter(|_| is_first) {
                        prediction::expect_member(&chunk.found, name)
                            .inspect_err(|_| self.stage = Stage::Ended)?;
                    }
                    if !chunk.found.is_empty() {
                        chunk.shape = Arc::clone(&self.shape);
                        return Ok(true);
                    }
                }
                Stage::Sheets(mut reader, rest, form) => {
                    reader.set_chunk_size(self.chunk_size);
                    let advanced = reader.advance(chunk);
                    self.company = reader.company;
                    match advanced {
                        Ok(true) => {
                            (self.stage, self.has_found) =
                                (Stage::Sheets(reader, rest, form), true);
                            return Ok(true);
                        }
                        Ok(false) | Err(ReadError::NoPuzzle) => self.open_sheet(rest, form),
                        Err(ReadError::NoPrediction(_)) if self.has_found || rest.len() > 0 => {
                            self.open_sheet(rest, form);
                        }
                        Err(error) => return Err(error),
                    }
                }
                Stage::Picture(picture) => {
                    self.deliver(&picture, chunk);
                    return Ok(true);
                }
                Stage::Failed(error) => {
                    self.has_found = true;
                    return Err(error.into());
                }
                Stage::Ended if mem::replace(&mut self.has_found, true) => return Ok(false),
                Stage::Ended => return Err(ReadError::NoPuzzle),
            }
        }
    }

    fn open(&mut self, input: Input<'a>, form: Form) -> Result<(), ReadError> {
        if form == Form::Course {
            self.stage = Stage::Cutting(Cutter::of_bytes(input, self.chunk_size));
            return Ok(());
        }
        let mut text = match decode::open(input, Arc::clone(&self.is_paused))? {
            Opened::Text(decoded) => Text::new(decoded)?,
            Opened::Workbook(sheets) => {
                self.open_sheet(sheets.into_iter(), form);
                return Ok(());
            }
            Opened::Picture(bytes, refusal) => {
                self.stage = Stage::Picture(self.pictures.ok_or(refusal)?.look_at(bytes)?);
                return Ok(());
            }
        };
        self.sizes = Sizes::stated(self.setup.size());
        let detected = match self.setup.predictions() {
            Some(name) => prediction::opening::detect(&mut text, form, name, &mut self.sizes)?,
            None => detect(&mut text, form, &mut self.sizes)?,
        };
        self.start(text, detected, form);
        Ok(())
    }

    fn start(&mut self, text: Text<'a>, detected: Detected, form: Form) {
        let sizes = self.sizes;
        let (columns, kind, header, separator) = match detected {
            Detected::Lines(several, header) => {
                (vec![line::NOTE.into()], Kind::Lines(several), header, None)
            }
            Detected::Column(layout, header) => {
                let separator = Some(layout.separator);
                (layout.other_titles(), Kind::Column(layout), header, separator)
            }
            Detected::Pairs => (vec![PREDICTION.into()], Kind::Pairs, Vec::new(), None),
            Detected::Predicted(layout, column) => {
                let separator = Some(layout.separator);
                (layout.other_titles(), Kind::Predicted(layout, column), Vec::new(), separator)
            }
            scanned => {
                self.has_shape = false;
                self.stage = Stage::Scanning(match scanned {
                    Detected::General => Box::new(Generals::new(text, form, sizes)),
                    Detected::Grid => Box::new(grid::Grids::new(text, sizes)),
                    Detected::Json => {
                        Box::new(json::Json::new(text, sizes, self.setup.predictions()))
                    }
                    Detected::Xml => Box::new(xml::Xml::new(text)),
                    _ => return,
                });
                return;
            }
        };
        self.company = self.company.with(sizes);
        self.shape = self.shape(kind, columns, Wrapping::Rows(header), &text);
        let mut cutter = Cutter::of_text(text, self.chunk_size, separator);
        cutter.has_predictions = self.setup.predictions().is_some();
        self.stage = Stage::Cutting(cutter);
    }

    fn open_sheet(&mut self, mut sheets: vec::IntoIter<(String, Vec<u8>)>, form: Form) {
        let is_one_of_several = self.sheet.take().is_some() || sheets.len() > 1;
        if let Some((name, csv)) = sheets.next() {
            self.sheet = is_one_of_several.then_some(name);
            let reader = Reader::new(Cursor::new(csv), form).with_setup(self.setup.clone());
            let reader = Reader { company: self.company, ..reader };
            self.stage = Stage::Sheets(Box::new(reader), sheets, form);
        }
    }

    /// A filter gives the picture's record back as a line of JSON.
    fn deliver(&mut self, picture: &Picture, chunk: &mut Chunk) {
        self.has_found = true;
        self.company = self.company.with(Sizes::default().after(None));
        chunk.shape = Arc::new(Shape {
            kind: Kind::Scanned,
            wrapping: Wrapping::JsonLines,
            setup: self.setup.clone(),
            doubtful: Some(picture.doubtful),
            picture_warnings: picture.warnings(&self.setup),
            ..Shape::default()
        });
        chunk.found.push(picture.record(self.setup.predictions()));
    }

    /// Gathers a chunk's worth of records, or those that are ready.
    fn scan(&mut self, mut scanner: Box<dyn Scanner<'a> + 'a>, found: &mut Vec<Found>) {
        let (mut size, mut variants) = (0, 0);
        // The first chunk goes on until it shows whether there are predictions.
        let mut awaited = self.setup.predictions().filter(|_| !self.has_shape).map(String::from);
        while awaited.is_some() || size < self.chunk_size && variants < MOST_VARIANTS {
            let known = found.len();
            let stepped = scanner.step(found);
            if let Some(first) = found.first()
                && !mem::replace(&mut self.has_shape, true)
            {
                self.has_found = true;
                if first.content.is_ok() || first.general.is_some() {
                    self.sizes = self.sizes.after(first.general.as_ref().map(|it| &it.sudoku));
                }
                let (columns, wrapping) = (scanner.columns(first), scanner.wrapping());
                self.shape = self.shape(Kind::Scanned, columns, wrapping, scanner.text());
            }
            if let Some(valid) =
                found[known..].iter().find(|it| it.content.is_ok() || it.general.is_some())
            {
                let sudoku = valid.general.as_ref().map(|it| &it.sudoku);
                self.company = self.company.with(Sizes::default().after(sudoku));
            }
            awaited.take_if(|name| {
                found.len() >= MOST_WITHOUT
                    || found[known..].iter().any(|it| prediction::member(it, name).is_some())
            });
            match stepped {
                Ok(true) if scanner.is_drained() && !found.is_empty() && awaited.is_none() => break,
                Ok(true) => {}
                Ok(false) => {
                    if let Some((text, detected, sizes)) = scanner.into_rest() {
                        (self.stage, self.sizes) = (Stage::Resumed(text, detected), sizes);
                    }
                    return;
                }
                Err(error) => return self.stage = Stage::Failed(error),
            }
            for record in &found[known..] {
                size += record.source.len() + RECORD_OVERHEAD;
                variants += usize::from(record.general.is_some() && record.content.is_err());
            }
        }
        self.stage = Stage::Scanning(scanner);
    }

    fn shape(
        &self,
        kind: Kind,
        columns: Vec<String>,
        wrapping: Wrapping,
        text: &Text,
    ) -> Arc<Shape> {
        let (has_crlf, charset) = (text.has_crlf(), text.charset());
        let (setup, sizes) = (self.setup.clone(), self.sizes);
        Arc::new(Shape {
            kind,
            columns,
            wrapping,
            has_crlf,
            setup,
            sizes,
            charset,
            doubtful: None,
            picture_warnings: Vec::new(),
        })
    }
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("shape", &self.shape).finish_non_exhaustive()
    }
}
