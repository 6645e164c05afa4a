//! A step drawn on the grid of pencil marks, for a terminal.

use crate::explain::Step;
use crate::grid::Position;
use crate::view::mark::{Mark, Square, legend, squares};

const RESET: &str = "\x1b[0m";

/// What shows the marks.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ink {
    Symbols,
    Color,
}

/// Text, with the columns that it takes on a screen.
struct Span {
    text: String,
    width: usize,
}

/// The lines of the grid, and then a legend.
pub(super) fn draw(position: &Position, step: &Step, ink: Ink) -> Vec<String> {
    let squares = squares(position, Some(step));
    let spans: Vec<_> = squares.iter().map(|square| span(square, ink)).collect();
    let widths: [usize; 9] = std::array::from_fn(|column| {
        spans.iter().skip(column).step_by(9).fold(2, |widest, span| widest.max(span.width))
    });
    let rule = |[left, middle, right]: [&str; 3]| {
        let stacks = widths.chunks(3).map(|stack| "─".repeat(stack.iter().sum::<usize>() + 4));
        format!("   {left}{}{right}", stacks.collect::<Vec<_>>().join(middle))
    };
    let labels: Vec<_> = (1..=9).map(|nth| Span { text: format!("c{nth}"), width: 2 }).collect();
    let mut lines = vec![row("  ", &labels, &widths, ' '), rule(["┌", "┬", "┐"])];
    for (index, spans) in spans.chunks(9).enumerate() {
        if index == 3 || index == 6 {
            lines.push(rule(["├", "┼", "┤"]));
        }
        lines.push(row(&format!("r{}", index + 1), spans, &widths, '│'));
    }
    lines.push(rule(["└", "┴", "┘"]));
    let key = |mark: Mark| format!("{} {}", marked('n', mark, ink), mark.meaning());
    let keys: Vec<_> = legend(&squares).into_iter().map(key).collect();
    lines.push(format!("   [n] filled   {}", keys.join("   ")));
    lines
}

fn row(label: &str, spans: &[Span], widths: &[usize; 9], bar: char) -> String {
    let mut line = format!("{label} {bar}");
    for (column, (span, width)) in spans.iter().zip(widths).enumerate() {
        line += &format!(" {}{}", span.text, " ".repeat(width - span.width));
        if column % 3 == 2 {
            line.extend([' ', bar]);
        }
    }
    line.trim_end().to_owned()
}

fn span(square: &Square, ink: Ink) -> Span {
    let (mut text, mut width) = (String::new(), square.digits.len());
    for &(digit, mark) in &square.digits {
        let digit = char::from(b'0' + digit.get());
        text += &mark.map_or(digit.to_string(), |mark| marked(digit, mark, ink));
        width += usize::from(mark.is_some() && ink == Ink::Symbols);
    }
    match ink {
        _ if !square.is_filled => Span { text, width },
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
