//! `nonet hint`

use anyhow::Result;
use clap::{Args, ValueEnum};
use nonet::explain::Technique;
use nonet::view::{CellView, Goal, Level, Question};

use crate::exit::Exit;
use crate::options::steps::StepArgs;
use crate::options::without::with_advice;
use crate::stream::Stream;

const DETAILS: &str = "\
Mistakes come first: a wrong entry, or a pencil mark removed that was the answer. With pencil marks
the hint is one step that the solution needs. Without, it is the steps that the next digit needs.
In a photo or a screenshot, print is the puzzle, and handwriting or coloured digits are the entries.
--all lists at most one step for each candidate, and says how many it left out. --exhaustive
can list hundreds of thousands. Both leave out forcing chains, unless --technique asks for them.
It takes every size and variant that `nonet solve` does. On those the last resort is a short
contradiction; where there is none, it says that it is stuck.
The exit status is 1 if any puzzle is invalid, has a mistake, has not exactly one solution, is stuck
or timed out.

Examples:
  nonet hint page.jpg
  nonet hint --level 1 puzzle.sdk
  nonet hint --entries board.txt --pictures puzzle.sdk
  nonet hint --all --technique x-wing pencil-marks.txt
  nonet hint --cell r4c3 --without uniqueness puzzle.sdk
  nonet hint --level 2 thermo.json";

/// Give the next step from a player's own position
#[derive(Args)]
#[command(after_help = DETAILS)]
pub struct Hint {
    #[command(flatten)]
    steps: StepArgs,

    /// How much to give away
    #[arg(long, default_value = "3")]
    level: HintLevel,

    /// List the simplest step for each placement or removal
    #[arg(long)]
    all: bool,

    /// List every available step, even those that repeat a conclusion (classic puzzles only)
    #[arg(long, conflicts_with = "puzzle_timeout")]
    exhaustive: bool,

    /// Keep to this technique; `nonet techniques [--variants]` lists the names
    #[arg(long, value_name = "TECHNIQUE", value_parser = technique)]
    technique: Option<Technique>,

    /// Explain the shortest way to this cell's digit, such as r4c2
    #[arg(long, conflicts_with_all = ["all", "exhaustive", "technique"])]
    cell: Option<CellView>,
}

#[derive(Clone, Copy, ValueEnum)]
enum HintLevel {
    /// The technique
    #[value(name = "1")]
    Technique,
    /// The technique, and where to look
    #[value(name = "2")]
    Place,
    /// The whole step
    #[value(name = "3")]
    Full,
}

impl Hint {
    pub fn run(self, stream: Stream) -> Result<Exit> {
        let mut question = Question::new(match (self.exhaustive, self.all) {
            (true, _) => Goal::EveryChoice,
            (_, true) => Goal::Choices,
            _ => Goal::Hint,
        });
        (question.only, question.cell) = (self.technique, self.cell);
        question.level = match self.level {
            HintLevel::Technique => Level::Technique,
            HintLevel::Place => Level::Place,
            HintLevel::Full => Level::Full,
        };
        self.steps.run(stream, question)
    }
}

pub(super) fn technique(name: &str) -> Result<Technique, String> {
    name.parse().map_err(with_advice)
}
