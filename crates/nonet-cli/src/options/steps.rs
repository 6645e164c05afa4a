//! The options of the commands that report steps.

use std::ffi::OsString;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use nonet::Solver;
use nonet::report::steps::{Answers, Level, StepFormat};
use nonet::view::{Goal, Question};

use super::records::{FormArg, format_parser};
use super::variants::{EffortArgs, SetupArgs};
use super::without::WithoutArg;
use crate::exit::Exit;
use crate::stream::Stream;
use crate::stream::input::{Input, Inputs};

/// An explanation can be ten thousand times its puzzle, so chunks are as small as they come.
const CHUNK_DIVISOR: usize = 1 << 10;

const FORMATS: [(&str, StepFormat); 6] = [
    ("text", StepFormat::Text),
    ("json", StepFormat::Json),
    ("html", StepFormat::Html),
    ("trace", StepFormat::Trace),
    ("csv", StepFormat::TraceCsv),
    ("trace-json", StepFormat::TraceJson),
];
/// How many of [`FORMATS`] can tell a hint. The rest hold traces.
const HINT_FORMATS: usize = 3;

#[derive(Args)]
pub struct StepArgs {
    #[command(flatten)]
    inputs: Inputs,

    /// The board as filled so far, or a file or a picture that holds it
    #[arg(long, value_name = "GRID")]
    entries: Option<OsString>,

    #[command(flatten)]
    from: FormArg,

    /// Write the output as FORMAT
    #[arg(long, default_value = "text", ignore_case = true, value_parser = format_parser(&FORMATS[..HINT_FORMATS]))]
    format: StepFormat,

    /// Draw the pencil marks, with the pattern and what it removes
    #[arg(long)]
    pictures: bool,

    #[command(flatten)]
    without: WithoutArg,

    #[command(flatten)]
    setup: SetupArgs,

    #[command(flatten)]
    effort: EffortArgs,

    /// Whether CSV and JSON carry the input's other fields, for a command that offers that.
    #[arg(skip)]
    pub keep: bool,
}

/// Widens `--format` for a command whose steps are a whole path.
pub fn with_trace_formats(format: clap::Arg) -> clap::Arg {
    format.value_parser(format_parser(&FORMATS))
}

impl StepArgs {
    /// Writes each puzzle's answer to the question.
    pub fn run(self, mut stream: Stream, mut question: Question) -> Result<Exit> {
        question.without = self.without.techniques();
        stream.setup = self.setup.resolve()?;
        let mut answers = Answers::new(question, self.format(&stream, question.level)?);
        let read = |board| Input::from_argument(board).read_sudoku(&stream.setup);
        answers.board = self.entries.clone().map(read).transpose().context("--entries")?;
        answers.keep = self.keep;
        answers.effort = self.effort.resolve(&stream);
        if question.goal == Goal::EveryChoice {
            return self.run_exhaustive(stream, &answers);
        }
        stream.chunk_divisor = CHUNK_DIVISOR;
        stream.run(self.inputs, self.from.chosen(), move |solver, records, page| {
            Exit::of_records(answers.write(solver, records, page))
        })
    }

    /// Writes every available step as it is found. Only the thread that writes can do so.
    fn run_exhaustive(self, stream: Stream, answers: &Answers) -> Result<Exit> {
        let (mut solver, mut unexplained) = (Solver::with_backend(stream.backend), 0);
        let status = stream.run_in_order(
            self.inputs.into_list(),
            self.from.chosen(),
            |_| (),
            |records, (), page, turn| {
                unexplained += answers.stream(&mut solver, records, page, |it| turn.write(it))?;
                Ok(())
            },
        )?;
        Ok(status.max(Exit::of_records(unexplained)))
    }

    fn format(&self, stream: &Stream, level: Level) -> Result<StepFormat> {
        ensure!(!self.pictures || level == Level::Full, "--pictures needs --level 3");
        let has_fields =
            matches!(self.format, StepFormat::Json | StepFormat::TraceCsv | StepFormat::TraceJson);
        ensure!(has_fields || !self.keep, "--keep needs --format csv, json or trace-json");
        Ok(match self.format {
            format if !self.pictures => format,
            StepFormat::Text if stream.output.takes_color() => StepFormat::ColoredPictures,
            StepFormat::Text => StepFormat::Pictures,
            StepFormat::Html => StepFormat::Html,
            _ => bail!("--pictures needs --format text or html"),
        })
    }
}
