//! `nonet hint`

use anyhow::Result;
use clap::{Args, ValueEnum};
use nonet::explain::{self, Selection, Technique};
use nonet::report::steps::{Level, Listing};

use crate::exit::Exit;
use crate::options::steps::StepArgs;
use crate::stream::Stream;

const DETAILS: &str = "\
Mistakes come first: a wrong entry, or a pencil mark removed that was the answer. With pencil marks
the hint is one step. Without, it is the steps that the next digit needs.
--all lists at most 729 steps, one for each candidate, and says how many it left out. --exhaustive
can list hundreds of thousands. Both leave out forcing chains, unless --technique asks for them.
The exit status is 1 if any puzzle is invalid, has a mistake, or has not exactly one solution.

Examples:
  nonet hint --level 1 puzzle.sdk
  nonet hint --entries board.txt --pictures puzzle.sdk
  nonet hint --all --technique x-wing pencil-marks.txt";

/// Give the next step from a player's own position
#[derive(Args)]
#[command(after_help = DETAILS)]
pub struct Hint {
    #[command(flatten)]
    steps: StepArgs,

    /// How much to give away
    #[arg(long, default_value = "3")]
    level: HintLevel,

    /// List the simplest step for each digit that can be placed or candidate removed
    #[arg(long)]
    all: bool,

    /// List every available step, even those that repeat a conclusion
    #[arg(long)]
    exhaustive: bool,

    /// Keep to this technique; `nonet techniques` lists the names
    #[arg(long, value_name = "TECHNIQUE", value_parser = technique)]
    technique: Option<Technique>,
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
        let level = match self.level {
            HintLevel::Technique => Level::Technique,
            HintLevel::Place => Level::Place,
            HintLevel::Full => Level::Full,
        };
        let (all, only) = (self.all, self.technique);
        if self.exhaustive {
            return self.steps.run_exhaustive(stream, level, only);
        }
        let listing = if all { Listing::Choices } else { Listing::Hint };
        self.steps.run(stream, listing, level, move |solver, position| {
            if all {
                explain::simplest_available(solver, position, only)
            } else {
                explain::hint(solver, position, only).map(Selection::from)
            }
        })
    }
}

pub(super) fn technique(name: &str) -> Result<Technique, String> {
    name.parse().map_err(|unknown| format!("{unknown}; `nonet techniques` lists the names"))
}
