//! `nonet print`

use std::fs::File;
use std::io::{IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Args;
use nonet::format::{Cause, Chunk, Form, Parser, ReadError, Record};
use nonet::rate::Rater;
use nonet::report::warnings;
use nonet::{Answer, Backend, Grid, Solver, pipeline, report};
use nonet_pdf::{Book, Design, Entry, Error, Length, MAX_PUZZLES, Paper, PerPage};

use crate::exit::Exit;
use crate::message::{self, Complaints};
use crate::options::records::FormArg;
use crate::output::Losses;
use crate::stream::Stream;
use crate::stream::input::Inputs;
use crate::stream::source::Source;

const DETAILS: &str = "\
-o NAME.pdf makes a book of up to 10000 puzzles: a title page, contents, each puzzle with its number
and grade, and the answers. Without -o, the PDF goes to standard output, unless that is a terminal.
-o NAME.svg draws the first puzzle alone, for a web page.
A puzzle that is invalid or has not exactly one solution is reported and left out, and the exit
status is 1.

Examples:
  nonet print puzzles.txt -o book.pdf
  nonet print puzzles.txt --paper 6x9in --per-page 2 --gutter 0.25in --sections -o book.pdf
  nonet print puzzle.sdk -o puzzle.svg";

/// Several times the largest collections of Chinese, Japanese and Korean fonts.
const MAX_FONT_BYTES: u64 = 256 << 20;
/// Keeps chunks small, so that reading stops soon after the last puzzle that is wanted.
const CHUNK_DIVISOR: usize = 16;
/// How many puzzles a worker grades at a time.
const GRADED_TOGETHER: usize = 32;

/// Set puzzles as a book in PDF, or draw one as SVG
#[derive(Args)]
#[command(after_help = DETAILS)]
pub struct Print {
    #[command(flatten)]
    inputs: Inputs,

    #[command(flatten)]
    from: FormArg,

    #[command(flatten)]
    book: BookArgs,
}

#[derive(Args, Default, PartialEq)]
struct BookArgs {
    /// Puzzles on a page: 1, 2, 4 or 6 [default: 4]
    #[arg(long, value_name = "N")]
    per_page: Option<PerPage>,

    /// a4, a5, letter, or a trim size such as 6x9in or 170x240mm [default: a4]
    #[arg(long, value_name = "SIZE")]
    paper: Option<Paper>,

    /// Widen the inner margin for the binding, such as by 10mm or 0.25in [default: 0]
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true)]
    gutter: Option<Length>,

    /// The title of the book [default: Sudoku]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// Set the title in this TrueType or OpenType font
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,

    /// Sort the puzzles by grade, and give each grade a heading
    #[arg(long)]
    sections: bool,

    /// Leave out the answers
    #[arg(long)]
    no_answers: bool,
}

/// A puzzle with its only solution.
struct Solved {
    givens: Grid,
    solution: Grid,
}

impl Print {
    /// `path` is the argument of `-o`, whose extension chooses the format.
    pub fn run(self, mut stream: Stream, path: Option<&Path>) -> Result<Exit> {
        let form = self.from.chosen();
        let extension = path.and_then(Path::extension).map(|text| text.to_ascii_lowercase());
        let (bytes, status) = match extension.as_ref().map(|text| text.to_string_lossy()).as_deref()
        {
            None | Some("pdf") if stream.output.is_terminal() || path.is_some_and(is_terminal) => {
                bail!("a PDF cannot go to a terminal: use -o NAME.pdf")
            }
            None | Some("pdf") => make_book(&self.book, self.inputs, form, &stream)?,
            Some("svg") => make_image(self.book, self.inputs, form, stream.backend)?,
            Some(other) => bail!("cannot print to a .{other} file: use -o NAME.pdf or -o NAME.svg"),
        };
        match bytes {
            Some(bytes) => {
                stream.output.write(&bytes)?;
                let has_unjudged = status != Exit::Fine;
                stream.output.finish_despite(Losses { has_unjudged, ..Losses::default() })?;
            }
            None => message::emit("nonet: no puzzle to print, so nothing was written\n"),
        }
        Ok(status)
    }
}

/// Whether the path leads to a terminal, as `/dev/stdout` may.
fn is_terminal(path: &Path) -> bool {
    File::options().append(true).open(path).is_ok_and(|file| file.is_terminal())
}

fn make_book(
    args: &BookArgs,
    inputs: Inputs,
    form: Form,
    stream: &Stream,
) -> Result<(Option<Vec<u8>>, Exit)> {
    let design = args.design()?;
    let book = Book::new(&design).map_err(|error| args.advise(error))?;
    let (puzzles, status) = read(inputs, form, stream.backend, MAX_PUZZLES + 1)?;
    ensure!(
        puzzles.len() <= MAX_PUZZLES,
        "a book holds at most {MAX_PUZZLES} puzzles, and the input has more: split it into volumes"
    );
    if puzzles.is_empty() {
        return Ok((None, Exit::BadRecords));
    }
    let pdf = book.to_pdf(&grade(&puzzles, stream)?).map_err(|error| args.advise(error))?;
    Ok((Some(pdf), status))
}

fn make_image(
    args: BookArgs,
    inputs: Inputs,
    form: Form,
    backend: Backend,
) -> Result<(Option<Vec<u8>>, Exit)> {
    ensure!(
        BookArgs { no_answers: false, ..args } == BookArgs::default(),
        "an SVG is one bare grid: --per-page, --paper, --gutter, --title, --font and --sections \
         need -o NAME.pdf"
    );
    let (puzzles, status) = read(inputs, form, backend, 2)?;
    let Some(first) = puzzles.first() else { return Ok((None, Exit::BadRecords)) };
    if puzzles.len() > 1 {
        message::emit("nonet: an SVG holds one grid, so only the first puzzle was drawn\n");
    }
    Ok((Some(report::svg(&first.givens, None).into_bytes()), status))
}

impl BookArgs {
    fn design(&self) -> Result<Design> {
        let mut design = Design::default();
        design.per_page = self.per_page.unwrap_or(design.per_page);
        design.paper = self.paper.unwrap_or(design.paper);
        design.gutter = self.gutter.unwrap_or(design.gutter);
        design.title = self.title.clone().unwrap_or(design.title);
        (design.sections, design.answers) = (self.sections, !self.no_answers);
        if let Some(path) = &self.font {
            design.title_font = Some(read_font(path).with_context(|| path.display().to_string())?);
        }
        Ok(design)
    }

    /// Names the option that would put the error right.
    fn advise(&self, error: Error) -> anyhow::Error {
        match (&error, &self.font) {
            (Error::MissingCharacters(_), _) => {
                anyhow!("{error}; choose a font that has them with --font FILE")
            }
            (Error::NoRoom, _) => {
                anyhow!("{error}; use a smaller --per-page or --gutter, or a larger --paper")
            }
            (Error::Font, Some(path)) => anyhow!("{}: {error}", path.display()),
            _ => error.into(),
        }
    }
}

fn read_font(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let length = File::open(path)?.take(MAX_FONT_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(
        length as u64 <= MAX_FONT_BYTES,
        "over {} MiB, too large for a font",
        MAX_FONT_BYTES >> 20
    );
    Ok(bytes)
}

/// The first `most` puzzles that have one solution. It reports the records that it passes over.
fn read(inputs: Inputs, form: Form, backend: Backend, most: usize) -> Result<(Vec<Solved>, Exit)> {
    let mut source = Source::new(inputs.into_list(), form, 1, CHUNK_DIVISOR);
    let (mut chunk, mut parser) = (Chunk::default(), Parser::default());
    let (mut solver, mut puzzles, mut bad) = (Solver::with_backend(backend), Vec::new(), 0);
    let mut complaints = Complaints::capped();
    while puzzles.len() < most {
        match source.fill(&mut chunk) {
            Ok(true) => {}
            Ok(false) => break,
            Err(error) => {
                let was_read = matches!(error, ReadError::NoPuzzle | ReadError::NotText(_));
                let failure = anyhow!("{}: {error}", source.name());
                ensure!(was_read, failure);
                complaints.emit(&message::of_failure(&failure));
                bad += 1;
                continue;
            }
        }
        let records = parser.parse(&chunk);
        for doubt in warnings(&records).iter().filter(|it| matches!(it.cause, Cause::Doubt(_))) {
            complaints.emit(&format!("{}:{doubt}\n", source.name()));
        }
        for record in records.iter() {
            match solve(&mut solver, record) {
                Ok(puzzle) => puzzles.push(puzzle),
                Err(complaint) => {
                    complaints.emit(&format!("{}:{complaint}\n", source.name()));
                    bad += 1;
                }
            }
            if puzzles.len() == most {
                break;
            }
        }
    }
    Ok((puzzles, Exit::of_records(bad)))
}

/// Only the givens are printed, so they alone must settle the solution.
fn solve(solver: &mut Solver, record: Record<'_>) -> Result<Solved, String> {
    let givens = *record.position().map_err(ToString::to_string)?.givens();
    let left_out = |count| format!("{}: left out: its givens have {count}", record.line());
    match solver.solve(&givens) {
        Answer::Unique(solution) => Ok(Solved { givens, solution }),
        Answer::Multiple(_) => Err(left_out("several solutions")),
        Answer::None => {
            Err(record.clash().map_or_else(|| left_out("no solution"), |clash| clash.to_string()))
        }
    }
}

fn grade(puzzles: &[Solved], stream: &Stream) -> Result<Vec<Entry>> {
    let backend = stream.backend;
    let new_worker = || {
        let (mut solver, mut rater) = (Solver::with_backend(backend), Rater::new());
        move |puzzles: &[Solved]| -> Vec<Entry> {
            let entries = puzzles.iter().map(|&Solved { givens, solution }| {
                let grade = rater.grade(&mut solver, &givens.into());
                Entry::new(givens, solution, grade.expect("it has one solution"))
            });
            entries.collect()
        }
    };
    let mut entries = Vec::with_capacity(puzzles.len());
    pipeline::run_slice(stream.workers, puzzles, GRADED_TOGETHER, new_worker, |graded| {
        entries.extend(graded);
        anyhow::Ok(())
    })?;
    Ok(entries)
}
