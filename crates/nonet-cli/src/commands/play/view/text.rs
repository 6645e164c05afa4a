//! Text that wraps and scrolls.

use std::time::Duration;

use nonet_game::Game;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::theme::{BOLD, PLAIN};
use crate::message;

/// Lines, already wrapped, so that their number is known.
pub struct Page {
    pub width: usize,
    pub lines: Vec<Line<'static>>,
}

impl Page {
    pub fn new(area: Rect) -> Self {
        Self { width: area.width.max(1).into(), lines: Vec::new() }
    }

    /// Adds a paragraph, and keeps its indentation.
    pub fn add(&mut self, text: &str, style: Style) {
        let text = message::escape(text);
        let body = text.trim_start_matches(' ');
        let indent = " ".repeat((text.len() - body.len()).min(self.width / 3));
        let room = self.width - indent.len();
        for line in textwrap::wrap(body, room) {
            self.lines.push(Line::from(Span::styled(format!("{indent}{line}"), style)));
        }
    }

    /// Leaves an empty line, unless there is one or nothing came before.
    pub fn gap(&mut self) {
        if self.lines.last().is_some_and(|line| line.width() > 0) {
            self.add("", PLAIN);
        }
    }

    /// Returns the furthest that it can be scrolled.
    pub fn draw(&self, buffer: &mut Buffer, area: Rect, scroll: usize) -> usize {
        let most = self.lines.len().saturating_sub(area.height.into());
        let scroll = scroll.min(most);
        let more = Line::from(Span::styled("↓ more: PgDn", BOLD.reversed()));
        for (y, line) in (area.top()..area.bottom()).zip(&self.lines[scroll..]) {
            let line = if scroll < most && y + 1 == area.bottom() { &more } else { line };
            buffer.set_line(area.x, y, line, area.width);
        }
        most
    }
}

pub fn clock(time: Duration) -> String {
    let (hours, minutes, seconds) =
        (time.as_secs() / 3600, time.as_secs() / 60 % 60, time.as_secs() % 60);
    match hours {
        0 => format!("{minutes}:{seconds:02}"),
        _ => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Such as `medium` or `6×6 killer, medium`.
pub fn level(game: &Game) -> String {
    match game.puzzle().is_classic() {
        true => game.grade.to_string(),
        false => format!("{}, {}", game.puzzle().kind(), game.grade),
    }
}

pub fn name(game: &Game) -> String {
    format!("{}, {}", level(game), message::escape(&game.title))
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
