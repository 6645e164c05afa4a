//! `nonet check`

use anyhow::Result;
use clap::Args;
use nonet::report::{self, Format};

use crate::exit::Exit;
use crate::options::records::RecordArgs;
use crate::stream::Stream;

const DETAILS: &str = "\
Prints each puzzle, its status (unique, multiple, none or invalid), and:
  clues      the number of givens
  symmetry   of their pattern: rotate4, rotate, mirror, diagonal or none
  minimal    if unique: whether every given is needed
  differ     if multiple: the cells in which the two smallest solutions differ
  clashes    if invalid: the cells whose digits clash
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
}

impl Check {
    pub fn run(self, mut stream: Stream) -> Result<Exit> {
        // A check takes dozens of solves, so small chunks keep the progress bar moving.
        stream.chunk_divisor = 16;
        self.records.run(stream, Format::Line, |solver, records, style, page| {
            report::checks(solver, records, style, page);
            Exit::of_records(page.faults().len() + page.unsolvable() + page.ambiguous())
        })
    }
}
