//! The command's reports on each puzzle of a text.

use nonet::Solver;
use nonet::format::{Chunk, Form, Parser, PictureReader, Reader, Records, Setup};
use nonet::report::{self, Effort, Format, Page, Ratings};

use crate::options::Options;
use crate::reply::{Failure, Reply};

/// As the command's `--limit`.
const USUAL_LIMIT: u64 = 1_000_000;
/// Most calls have one puzzle, and should not pay for the reader's usual megabyte.
const CHUNK_SIZE: usize = 1 << 16;

/// The options of every call that takes puzzles.
pub struct Reading {
    form: Form,
    /// Only `convert` has one, so that a static link can leave it out of other programs.
    pictures: Option<PictureReader>,
    pub setup: Setup,
    pub effort: Effort,
}

impl Reading {
    /// These are the last options to be taken.
    pub fn new(mut options: Options) -> Result<Self, Failure> {
        let (rules, boxes) = (options.list("rules")?, options.text("boxes")?);
        let setup = Setup::of_options(Some(&rules), options.whole("size")?, boxes.as_deref());
        let form = options.named("from")?.unwrap_or(Form::Argument);
        let mut effort = Effort::default();
        effort.timeout = options.timeout()?;
        options.finish()?;
        Ok(Self { form, pictures: None, setup: setup.map_err(Failure::BadArgument)?, effort })
    }

    /// Adds what `write` makes of the records, and their faults and warnings in order of line.
    pub fn report(
        &self,
        puzzles: &[u8],
        reply: &mut Reply,
        mut write: impl FnMut(&mut Solver, &Records<'_>, &mut Page),
    ) -> Result<(), Failure> {
        let reader = Reader::new(puzzles, self.form).with_chunk_size(CHUNK_SIZE);
        let reader = self.pictures.into_iter().fold(reader, Reader::with_pictures);
        let mut reader = reader.with_setup(self.setup.clone());
        let (mut chunk, mut parser) = (Chunk::default(), Parser::default());
        let (mut solver, mut page) = (Solver::new(), Page::default());
        while reader.fill(&mut chunk).map_err(|cause| Failure::at("puzzles", cause))? {
            let records = parser.parse(&chunk);
            page.clear();
            write(&mut solver, &records, &mut page);
            reply.json.extend_from_slice(page.text());

            let warnings = report::warnings(&records);
            let mut faults: Vec<_> =
                [page.faults(), &warnings, page.warnings()].into_iter().flatten().collect();
            faults.retain(|fault| !page.covers(fault));
            faults.sort_by_key(|fault| fault.line);
            reply.messages.extend(faults.iter().map(ToString::to_string));
        }
        Ok(())
    }
}

pub fn convert(puzzles: &[u8], options: Options, reply: &mut Reply) -> Result<(), Failure> {
    let reading = Reading { pictures: Some(nonet_scan::PICTURES), ..Reading::new(options)? };
    reading.report(puzzles, reply, |_, records, page| {
        report::puzzles(records, Format::Json.into(), page);
    })
}

pub fn solve(puzzles: &[u8], options: Options, reply: &mut Reply) -> Result<(), Failure> {
    let reading = Reading::new(options)?;
    reading.report(puzzles, reply, |solver, records, page| {
        report::solutions_within(solver, records, Format::Json.into(), &reading.effort, page);
    })
}

pub fn count(puzzles: &[u8], mut options: Options, reply: &mut Reply) -> Result<(), Failure> {
    let limit = match options.whole("limit")? {
        Some(0) => u64::MAX,
        limit => limit.unwrap_or(USUAL_LIMIT),
    };
    let reading = Reading::new(options)?;
    reading.report(puzzles, reply, |solver, records, page| {
        report::counts_within(solver, records, limit, Format::Json.into(), &reading.effort, page);
    })
}

pub fn check(puzzles: &[u8], mut options: Options, reply: &mut Reply) -> Result<(), Failure> {
    let checks = if options.flag("redundant")? {
        report::checks_with_redundant
    } else {
        report::checks_within
    };
    let reading = Reading::new(options)?;
    reading.report(puzzles, reply, |solver, records, page| {
        checks(solver, records, Format::Json.into(), &reading.effort, page);
    })
}

pub fn rate(puzzles: &[u8], mut options: Options, reply: &mut Reply) -> Result<(), Failure> {
    let mut ratings = Ratings::default();
    ratings.has_minutes = options.flag("minutes")?;
    let reading = Reading::new(options)?;
    ratings.timeout = reading.effort.timeout;
    reading.report(puzzles, reply, |solver, records, page| {
        ratings.write(solver, records, Format::Json.into(), page);
    })
}
