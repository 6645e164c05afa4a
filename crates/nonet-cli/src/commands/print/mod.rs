//! `nonet print`

mod puzzles;

use std::fs::File;
use std::io::{IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Args;
use nonet::format::Form;
use nonet::report;
use nonet_pdf::{Book, Design, Error, Length, MAX_PUZZLES, Paper, PerPage};

use self::puzzles::{Gatherer, Solved};
use crate::exit::Exit;
use crate::message;
use crate::options::records::FormArg;
use crate::options::variants::{EffortArgs, SetupArgs};
use crate::output::Losses;
use crate::stream::Stream;
use crate::stream::input::Inputs;

const DETAILS: &str = "\
-o NAME.pdf makes a book of up to 10000 puzzles: a title page, contents, each puzzle with its number
and grade, and the answers. Without -o, the PDF goes to standard output, unless that is a terminal.
It takes any sizes and variants that solve does, mixed as you like, and states their rules.
-o NAME.svg draws the first puzzle alone, for a web page.
A puzzle that is invalid or has not exactly one solution is reported and left out, and the exit
status is 1.

Examples:
  nonet print puzzles.txt -o book.pdf
  nonet print puzzles.txt --paper 6x9in --per-page 2 --gutter 0.25in --sections -o book.pdf
  nonet print six.txt --sheet --per-page 6 -o sheet.pdf
  nonet print killer.txt thermo.json -o variants.pdf
  nonet print puzzle.sdk -o puzzle.svg";

/// Several times the largest collections of Chinese, Japanese and Korean fonts.
const MAX_FONT_BYTES: u64 = 256 << 20;

/// Set puzzles as a book in PDF, or draw one as SVG
#[derive(Args)]
#[command(after_help = DETAILS)]
pub struct Print {
    #[command(flatten)]
    inputs: Inputs,

    #[command(flatten)]
    from: FormArg,

    #[command(flatten)]
    setup: SetupArgs,

    #[command(flatten)]
    effort: EffortArgs,

    #[command(flatten)]
    book: BookArgs,
}

#[derive(Args, Default, PartialEq)]
struct BookArgs {
    /// Puzzles on a page: 1, 2, 4 or 6, or fewer where they need the room [default: 4]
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

    /// Make loose sheets, with no title page or contents, and a variant's rules under its grid
    #[arg(long)]
    sheet: bool,
}

impl Print {
    /// `path` is the argument of `-o`, whose extension chooses the format.
    pub fn run(self, mut stream: Stream, path: Option<&Path>) -> Result<Exit> {
        stream.setup = self.setup.resolve()?;
        let (form, mut gatherer) =
            (self.from.chosen(), Gatherer::new(&stream, self.effort.resolve(&stream)));
        let extension = path.and_then(Path::extension).map(|text| text.to_ascii_lowercase());
        let bytes = match extension.as_ref().map(|text| text.to_string_lossy()).as_deref() {
            None | Some("pdf") if stream.output.is_terminal() || path.is_some_and(is_terminal) => {
                bail!("a PDF cannot go to a terminal: use -o NAME.pdf")
            }
            None | Some("pdf") => make_book(&self.book, self.inputs, form, &mut gatherer)?,
            Some("svg") => make_image(self.book, self.inputs, form, &mut gatherer)?,
            Some(other) => bail!("cannot print to a .{other} file: use -o NAME.pdf or -o NAME.svg"),
        };
        let status = gatherer.finish().max(Exit::of_records(bytes.is_none().into()));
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
    gatherer: &mut Gatherer<'_>,
) -> Result<Option<Vec<u8>>> {
    let design = args.design()?;
    let book = Book::new(&design).map_err(|error| args.advise(error))?;
    let puzzles = gatherer.read(inputs, form, MAX_PUZZLES + 1)?;
    ensure!(
        puzzles.len() <= MAX_PUZZLES,
        "a book holds at most {MAX_PUZZLES} puzzles, and the input has more: split it into volumes"
    );
    let entries = gatherer.grade(&puzzles, &book)?;
    if entries.is_empty() {
        return Ok(None);
    }
    book.any_to_pdf(&entries).map(Some).map_err(|error| args.advise(error))
}

fn make_image(
    args: BookArgs,
    inputs: Inputs,
    form: Form,
    gatherer: &mut Gatherer<'_>,
) -> Result<Option<Vec<u8>>> {
    ensure!(
        BookArgs { no_answers: false, ..args } == BookArgs::default(),
        "an SVG is one bare grid: --per-page, --paper, --gutter, --title, --font, --sections and \
         --sheet need -o NAME.pdf"
    );
    let puzzles = gatherer.read(inputs, form, 2)?;
    if puzzles.len() > 1 {
        message::emit("nonet: an SVG holds one grid, so only the first puzzle was drawn\n");
    }
    let image = puzzles.first().map(|first| match first {
        Solved::Classic { givens, .. } => report::svg(givens, None),
        Solved::Variant { sudoku, .. } => sudoku.to_svg(None),
    });
    Ok(image.map(String::into_bytes))
}

impl BookArgs {
    fn design(&self) -> Result<Design> {
        let mut design = Design::default();
        design.per_page = self.per_page.unwrap_or(design.per_page);
        design.paper = self.paper.unwrap_or(design.paper);
        design.gutter = self.gutter.unwrap_or(design.gutter);
        design.title = self.title.clone().unwrap_or(design.title);
        (design.sections, design.answers) = (self.sections, !self.no_answers);
        design.front_matter = !self.sheet;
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
