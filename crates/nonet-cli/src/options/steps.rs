//! The options of the commands that report steps.

use std::ffi::OsString;

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueEnum};
use nonet::explain::{Obstacle, Selection, Technique};
use nonet::report::steps::{self, Level, Listing, StepFormat, StepStyle};
use nonet::{Position, Solver};

use super::records::FormArg;
use crate::exit::Exit;
use crate::stream::Stream;
use crate::stream::input::{Input, Inputs};

/// An explanation can be ten thousand times its puzzle, so chunks are as small as they come.
const CHUNK_DIVISOR: usize = 1 << 10;

#[derive(Args)]
pub struct StepArgs {
    #[command(flatten)]
    inputs: Inputs,

    /// The board as filled so far, or a file that holds it
    #[arg(long, value_name = "GRID")]
    entries: Option<OsString>,

    #[command(flatten)]
    from: FormArg,

    /// Write the output as FORMAT
    #[arg(long, default_value = "text", ignore_case = true)]
    format: ChosenFormat,

    /// Draw the pencil marks, with the pattern and what it removes
    #[arg(long)]
    pictures: bool,

    /// Set by a command whose steps are those behind a rating.
    #[arg(skip)]
    pub tells_rating: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum ChosenFormat {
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
    ) -> Result<Exit> {
        let style = self.style(&stream, listing, level)?;
        // Every worker borrows it until the command ends.
        let board: Option<&Position> = self.board()?.map(|board| &*Box::leak(Box::new(board)));
        stream.chunk_divisor = CHUNK_DIVISOR;
        stream.run(self.inputs, self.from.chosen(), move |solver, records, page| {
            let find = |position: &Position| find(solver, position).map(Found::into);
            Exit::of_records(steps::write_selection(records, board, style, page, find))
        })
    }

    /// Writes every available step as it is found. Only the thread that writes can do so.
    pub fn run_exhaustive(
        self,
        stream: Stream,
        level: Level,
        only: Option<Technique>,
    ) -> Result<Exit> {
        let (style, board) = (self.style(&stream, Listing::Choices, level)?, self.board()?);
        let (mut solver, mut unexplained) = (Solver::with_backend(stream.backend), 0);
        let status = stream.run_in_order(
            self.inputs.into_list(),
            self.from.chosen(),
            |_| (),
            |records, (), page, turn| {
                let (board, write) = (board.as_ref(), |page: &mut _| turn.write(page));
                unexplained +=
                    steps::write_available(&mut solver, records, board, only, style, page, write)?;
                Ok(())
            },
        )?;
        Ok(status.max(Exit::of_records(unexplained)))
    }

    fn board(&self) -> Result<Option<Position>> {
        self.entries
            .clone()
            .map(|argument| Input::from_argument(argument).read_board())
            .transpose()
            .context("--entries")
    }

    fn style(&self, stream: &Stream, listing: Listing, level: Level) -> Result<StepStyle> {
        ensure!(!self.pictures || level == Level::Full, "--pictures needs --level 3");
        let mut style = StepStyle::default();
        (style.listing, style.level, style.tells_rating) = (listing, level, self.tells_rating);
        style.format = match self.format {
            ChosenFormat::Text if !self.pictures => StepFormat::Text,
            ChosenFormat::Text if stream.output.takes_color() => StepFormat::ColoredPictures,
            ChosenFormat::Text => StepFormat::Pictures,
            ChosenFormat::Json if self.pictures => bail!("--pictures needs --format text or html"),
            ChosenFormat::Json => StepFormat::Json,
            ChosenFormat::Html => StepFormat::Html,
        };
        Ok(style)
    }
}
