//! `nonet convert`

use anyhow::Result;
use clap::Args;
use nonet::report::{self, Format};

use crate::exit::Exit;
use crate::options::records::{RecordArgs, with_puzzle_formats};
use crate::options::variants::SetupArgs;
use crate::stream::Stream;

const DETAILS: &str = "\
Prints each puzzle, by default as a line of cells with `.` for a blank, or `invalid` if it cannot be
read. One with extra rules or regions is a line of f-puzzles JSON, and --format link gives SudokuPad
links. Nothing is solved or checked. The exit status is 1 if any was `invalid`.
Of a photo or a screenshot, --format json gives the `puzzle`, the player's `entries` and the
`doubtful` cells. --format sdk gives the givens, and then all the digits, as grids: correct any
misreading there, and give that file to the other commands.

Examples:
  nonet convert forum-post.txt
  nonet convert --format opensudoku bank.csv -o bank.opensudoku
  nonet convert --format sdk page.jpg -o page.sdk
  nonet convert --format link killer.txt";

/// Rewrite puzzles in another form
#[derive(Args)]
#[command(after_help = DETAILS, mut_arg("format", with_puzzle_formats))]
pub struct Convert {
    #[command(flatten)]
    records: RecordArgs,

    #[command(flatten)]
    setup: SetupArgs,
}

impl Convert {
    pub fn run(self, mut stream: Stream) -> Result<Exit> {
        stream.setup = self.setup.resolve()?;
        self.records.run(stream, Format::Line, |_, records, style, page| {
            report::puzzles(records, style, page);
            Exit::of_records(page.faults().len())
        })
    }
}
