//! A step drawn on the grid of pencil marks, for a terminal.

use super::frame::{Frame, Ruling};
use super::{Mark, StepView};
use crate::grid::{Candidate, Cell, DigitSet, Position};

const RESET: &str = "\x1b[0m";
const RULING: Ruling = Ruling {
    row: ["│ ", " ", " │ ", " │"],
    rules: [
        Some(["┌─", "─", "─┬─", "─┐"]),
        Some(["├─", "─", "─┼─", "─┤"]),
        Some(["└─", "─", "─┴─", "─┘"]),
    ],
    dash: "─",
};
/// The width of `r1` or `c1`.
const LABEL: usize = 2;

/// What shows the marks.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ink {
    Symbols,
    Color,
}

/// Text, with the columns that it takes on a screen.
struct Span {
    text: String,
    width: usize,
}

/// The lines of the grid, and then a legend.
pub(super) fn draw(position: &Position, step: &StepView, ink: Ink) -> Vec<String> {
    let (frame, digits, candidates) = (Frame::CLASSIC, position.digits(), position.candidates());
    let span = |cell| span(cell, candidates[cell], digits.get(cell).is_some(), step, ink);
    let spans: Vec<_> = Cell::all().map(span).collect();
    let widths = frame.column_widths(|index| spans[index].width.max(LABEL));
    let mut grid = Vec::new();
    frame.put_line(["  ", " ", "   ", ""], &mut grid, |column, out| {
        out.extend(format!("c{:<1$}", column + 1, widths[column] - 1).bytes());
    });
    let put_span = |index: usize, out: &mut Vec<u8>| {
        let Span { text, width } = &spans[index];
        out.extend(
            text.bytes().chain(std::iter::repeat_n(b' ', widths[index % frame.size] - width)),
        );
    };
    frame.put_grid(&RULING, &mut grid, |column| widths[column], put_span);

    let mut rows = (1..).map(|nth| format!("r{nth}"));
    let labelled = |line: &str| {
        let label = line.starts_with(RULING.row[0]).then(|| rows.next()).flatten();
        format!("{:LABEL$} {}", label.unwrap_or_default(), line.trim_end())
    };
    let mut lines: Vec<_> = String::from_utf8_lossy(&grid).lines().map(labelled).collect();
    let key = |mark: Mark| format!("{} {}", marked('n', mark, ink), mark.meaning());
    let keys: Vec<_> = step.legend().into_iter().map(key).collect();
    lines.push(format!("   [n] filled   {}", keys.join("   ")));
    lines
}

fn span(cell: Cell, digits: DigitSet, is_filled: bool, step: &StepView, ink: Ink) -> Span {
    let (mut text, mut width) = (String::new(), digits.len());
    for digit in digits.iter() {
        let mark = step.mark(Candidate::new(cell, digit));
        let digit = char::from(b'0' + digit.get());
        text += &mark.map_or(digit.to_string(), |mark| marked(digit, mark, ink));
        width += usize::from(mark.is_some() && ink == Ink::Symbols);
    }
    match ink {
        _ if !is_filled => Span { text, width },
        Ink::Symbols => Span { text: format!("[{text}]"), width: width + 2 },
        Ink::Color => Span { text: format!("\x1b[2m[{text}]{RESET}"), width: width + 2 },
    }
}

fn marked(digit: char, mark: Mark, ink: Ink) -> String {
    let look = mark.look();
    match ink {
        Ink::Symbols => format!("{}{digit}", look.symbol),
        Ink::Color => format!("\x1b[38;5;16;48;5;{}m{digit}{RESET}", look.ansi),
    }
}
