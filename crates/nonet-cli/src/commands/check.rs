//! `nonet check`

use anyhow::Result;
use clap::Args;
use nonet::report::{self, Format};

use crate::exit::Exit;
use crate::options::records::RecordArgs;
use crate::options::variants::{EffortArgs, SetupArgs};
use crate::stream::Stream;

const DETAILS: &str = "\
Prints each puzzle, its status (unique, multiple, none, invalid or timeout), and:
  clues      the number of givens
  symmetry   of their pattern: rotate4, rotate, mirror, diagonal or none
  minimal    if unique: whether every given is needed
  differ     if multiple: the cells in which the two smallest solutions differ
  clashes    if invalid: the cells whose digits clash
  rule       if an invalid variant: the first rule that its digits break
It takes any size and variant, as `solve` does.
The exit status is 1 unless every puzzle is `unique`.

Examples:
  nonet check puzzles.txt
  nonet check --format grid draft.txt    # exit status 1";

/// Check puzzles as a setter would: validity, clues, symmetry, minimality
#[derive(Args)]
#[command(after_help = DETAILS)]
pub struct Check {
    #[command(flatten)]
    records: RecordArgs,

    #[command(flatten)]
    setup: SetupArgs,

    #[command(flatten)]
    effort: EffortArgs,
}

impl Check {
    pub fn run(self, mut stream: Stream) -> Result<Exit> {
        stream.setup = self.setup.resolve()?;
        let effort = self.effort.resolve(&stream);
        // A check takes dozens of solves, so small chunks keep the progress bar moving.
        stream.chunk_divisor = 16;
        self.records.run(stream, Format::Line, move |solver, records, style, page| {
            report::checks_within(solver, records, style, &effort, page);
            Exit::of_records(
                page.faults().len() + page.unsolvable() + page.ambiguous() + page.undecided(),
            )
        })
    }
}
