//! `nonet convert`

use anyhow::Result;
use clap::Args;
use nonet::report::{self, Format};

use crate::exit::Exit;
use crate::options::records::{RecordArgs, with_puzzle_formats};
use crate::stream::Stream;

const DETAILS: &str = "\
Prints each puzzle, by default as 81 characters with `.` for a blank, or `invalid` if it cannot be
read. Nothing is solved or checked. The exit status is 1 if any was `invalid`.

Examples:
  nonet convert forum-post.txt
  nonet convert --format opensudoku bank.csv -o bank.opensudoku";

/// Rewrite puzzles in another form
#[derive(Args)]
#[command(after_help = DETAILS, mut_arg("format", with_puzzle_formats))]
pub struct Convert {
    #[command(flatten)]
    records: RecordArgs,
}

impl Convert {
    pub fn run(self, stream: Stream) -> Result<Exit> {
        self.records.run(stream, Format::Line, |_, records, style, page| {
            report::puzzles(records, style, page);
            Exit::of_records(page.faults().len())
        })
    }
}
