//! `nonet batch`

use anyhow::Result;
use clap::{Args, ValueEnum};
use nonet::format::Form;
use nonet::report::{self, BatchStyle};

use crate::exit::Exit;
use crate::stream::Stream;
use crate::stream::input::Inputs;

const DETAILS: &str = "\
Every line is a record: exactly 81 characters, each 1-9 or `.`, with no digit twice in a row,
column or box. Anything else is an `Error`, whose cause goes to standard error; the exit status
is still 0.

Examples:
  nonet batch < course.in | diff - course.out
  nonet batch --style line course.in";

/// Echo and solve each line, as the course's filter does
#[derive(Args)]
#[command(after_help = DETAILS)]
pub struct Batch {
    #[command(flatten)]
    inputs: Inputs,

    /// The layout of the answers
    #[arg(long, value_enum, default_value_t)]
    style: ChosenStyle,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum ChosenStyle {
    /// As the assignment's text has it
    #[default]
    Grid,
    /// As the answer files with grids have it
    Tight,
    /// As the answer files with one-line solutions have it
    Line,
}

impl Batch {
    pub fn of_stdin(style: ChosenStyle) -> Self {
        Self { inputs: Inputs::default(), style }
    }

    pub fn run(self, stream: Stream) -> Result<Exit> {
        let style = match self.style {
            ChosenStyle::Grid => BatchStyle::Grid,
            ChosenStyle::Tight => BatchStyle::Tight,
            ChosenStyle::Line => BatchStyle::Line,
        };
        stream.run(self.inputs, Form::Course, move |solver, records, page| {
            report::batch(solver, records, style, page);
            Exit::Fine
        })
    }
}
