//! `nonet minimize`

use anyhow::Result;
use clap::Args;
use nonet::report::{self, Format};

use crate::exit::Exit;
use crate::options::records::{RecordArgs, with_puzzle_formats};
use crate::stream::Stream;

const DETAILS: &str = "\
Prints each puzzle with givens taken away until every one that is left is needed. The solution stays
the same. The exit status is 1 if any is `invalid`, has no solution (`none`), or has several (it is
printed unchanged, with ` multiple`).

Examples:
  nonet minimize puzzles.txt -o minimal.txt
  nonet solve puzzles.txt | nonet minimize";

/// Remove the givens that a puzzle does not need
#[derive(Args)]
#[command(after_help = DETAILS, mut_arg("format", with_puzzle_formats))]
pub struct Minimize {
    #[command(flatten)]
    records: RecordArgs,
}

impl Minimize {
    pub fn run(self, mut stream: Stream) -> Result<Exit> {
        // Each puzzle is solved once for each of its givens.
        stream.chunk_divisor = stream.chunk_divisor.max(16);
        self.records.run(stream, Format::Line, |solver, records, style, page| {
            report::minimal(solver, records, style, page);
            Exit::of_records(page.faults().len() + page.unsolvable() + page.ambiguous())
        })
    }
}
