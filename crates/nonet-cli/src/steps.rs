//! The options of the commands that report steps.

use std::ffi::OsString;

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueEnum};
use nonet::explain::{Obstacle, Selection, Technique};
use nonet::format::{Chunk, Form, Parser, Reader};
use nonet::report::steps::{self, Format, Level, Listing, Style};
use nonet::{Position, Solver};

use crate::input::{Input, Inputs};
use crate::records::InputForm;
use crate::status::Status;
use crate::stream::Stream;

/// An explanation can be ten thousand times its puzzle, so chunks are as small as they come.
const CHUNK_DIVISOR: usize = 1 << 10;

#[derive(Args)]
pub struct StepArgs {
    #[command(flatten)]
    inputs: Inputs,

    /// The board as filled so far, or a file that holds it
    #[arg(long, value_name = "GRID")]
    entries: Option<OsString>,

    /// Read the input as FORM [default: recognise it by its content]
    #[arg(long, value_name = "FORM", ignore_case = true)]
    from: Option<InputForm>,

    /// Write the output as FORMAT
    #[arg(long, default_value = "text", ignore_case = true)]
    format: StepFormat,

    /// Draw the pencil marks, with the pattern and what it removes
    #[arg(long)]
    pictures: bool,

    /// Set by a command whose steps are those behind a rating.
    #[arg(skip)]
    pub tells_rating: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum StepFormat {
    Text,
    Json,
    Html,
}

impl StepArgs {
    /// Writes the steps that `find` gives for each position.
    pub fn run<Found: Into<Selection>>(
        self,
        mut stream: Stream,
        listing: Listing,
        level: Level,
        find: impl Fn(&mut Solver, &Position) -> Result<Found, Obstacle> + Copy + Send + Sync + 'static,
    ) -> Result<Status> {
        let style = self.style(&stream, listing, level)?;
        // Every worker borrows it until the command ends.
        let board: Option<&Position> = self.board()?.map(|board| &*Box::leak(Box::new(board)));
        stream.chunk_divisor = CHUNK_DIVISOR;
        stream.run(self.inputs, InputForm::chosen(self.from), move |solver, records, page| {
            let find = |position: &Position| find(solver, position).map(Found::into);
            Status::of_records(steps::write_selection(records, board, style, page, find))
        })
    }

    /// Writes every available step as it is found. Only the thread that writes can do so.
    pub fn run_exhaustive(
        self,
        stream: Stream,
        level: Level,
        only: Option<Technique>,
    ) -> Result<Status> {
        let (style, board) = (self.style(&stream, Listing::Choices, level)?, self.board()?);
        let (mut solver, mut unexplained) = (Solver::with_backend(stream.backend), 0);
        let status = stream.run_in_order(
            self.inputs.into_list(),
            InputForm::chosen(self.from),
            |_| (),
            |records, (), page, turn| {
                let (board, write) = (board.as_ref(), |page: &mut _| turn.write(page));
                unexplained +=
                    steps::write_available(&mut solver, records, board, only, style, page, write)?;
                Ok(())
            },
        )?;
        Ok(status.max(Status::of_records(unexplained)))
    }

    fn board(&self) -> Result<Option<Position>> {
        self.entries.clone().map(read_board).transpose().context("--entries")
    }

    fn style(&self, stream: &Stream, listing: Listing, level: Level) -> Result<Style> {
        ensure!(!self.pictures || level == Level::Full, "--pictures needs --level 3");
        let mut style = Style::default();
        (style.listing, style.level, style.tells_rating) = (listing, level, self.tells_rating);
        style.format = match self.format {
            StepFormat::Text if !self.pictures => Format::Text,
            StepFormat::Text if stream.output.takes_color() => Format::ColoredPictures,
            StepFormat::Text => Format::Pictures,
            StepFormat::Json if self.pictures => bail!("--pictures needs --format text or html"),
            StepFormat::Json => Format::Json,
            StepFormat::Html => Format::Html,
        };
        Ok(style)
    }
}

/// The one position that the argument is or names.
pub fn read_board(argument: OsString) -> Result<Position> {
    let input = Input::from_argument(argument);
    let form = if matches!(input, Input::Puzzle(_)) { Form::Argument } else { Form::Auto };
    let name = input.name();
    only_board(Reader::new(input.open().context(name.clone())?.bytes, form), &name)
}

/// The one position that the reader holds. Messages call it `name`.
pub fn only_board(mut reader: Reader, name: &str) -> Result<Position> {
    let (mut chunk, mut parser, mut board) = (Chunk::default(), Parser::default(), None);
    while reader.fill(&mut chunk).context(name.to_owned())? {
        for record in parser.parse(&chunk).iter() {
            ensure!(board.is_none(), "{name}: expected one board, found several");
            match record.position() {
                Ok(position) => board = Some(position.clone()),
                Err(fault) => bail!("{name}:{fault}"),
            }
        }
    }
    board.with_context(|| format!("{name}: expected a board, found none"))
}
