//! What goes to standard error.

use std::fmt::Write as _;
use std::io::{self, IsTerminal, Write as _};

use anyhow::anyhow;
use nonet::format::{Fault, ReadError};
use nonet::report::{Page, advice};

/// About a screenful, so that the first message, which is often the cause, stays in sight.
const MOST_ON_TERMINAL: usize = 20;

/// The messages on a run's input, of which a terminal gets only the first. Dropping it counts the
/// rest.
pub struct Complaints {
    room: usize,
    withheld: usize,
}

impl Complaints {
    pub fn capped() -> Self {
        let room = if io::stderr().is_terminal() { MOST_ON_TERMINAL } else { usize::MAX };
        Self { room, withheld: 0 }
    }

    /// For someone who types puzzles, and waits for the answer to each.
    pub fn uncapped() -> Self {
        Self { room: usize::MAX, withheld: 0 }
    }

    /// Each line is one message.
    pub fn emit(&mut self, messages: &str) {
        let (mut lines, mut shown_bytes) = (messages.split_inclusive('\n'), 0);
        for line in lines.by_ref().take(self.room) {
            shown_bytes += line.len();
            self.room -= 1;
        }
        self.withheld += lines.count();
        emit(&messages[..shown_bytes]);
    }
}

impl Drop for Complaints {
    fn drop(&mut self) {
        let count = self.withheld;
        if count > 0 {
            let noun = if count == 1 { "message" } else { "messages" };
            emit(&format!("nonet: {count} more {noun} not shown; add 2> FILE to get them all\n"));
        }
    }
}

/// The text with nothing left that a terminal would obey or that would reorder a line.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        let reorders = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || reorders {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// Adds `file:line:column: cause` for each of the page's faults, and each warning in its turn. The
/// name must be escaped already.
pub fn add_faults(messages: &mut String, input_name: &str, page: &Page, warnings: &[Fault]) {
    let warnings = warnings.iter().filter(|warning| !page.covers(warning));
    let mut all: Vec<_> = warnings.chain(page.warnings()).chain(page.faults()).collect();
    if all.len() > page.faults().len() {
        all.sort_by_key(|fault| fault.line);
    }
    for fault in all {
        // Writing to a string cannot fail.
        writeln!(messages, "{}{}", fault.within(input_name), advice(&fault.cause)).ok();
    }
}

/// A whole line.
pub fn of_warning(input_name: &str, warning: &Fault) -> String {
    format!("{}{}\n", warning.within(input_name), advice(&warning.cause))
}

/// Why the input of this name is not one board.
pub fn of_board(name: &str, error: &ReadError) -> anyhow::Error {
    match error {
        ReadError::Invalid(fault) => anyhow!("{}", fault.within(name)),
        ReadError::Several => anyhow!("{name}: expected one board, found several"),
        _ => anyhow!("{name}: {error}"),
    }
}

pub fn of_failure(error: &anyhow::Error) -> String {
    format!("nonet: {}\n", escape(&format!("{error:#}")))
}

/// A failure to write is ignored: there is nowhere to report it, and the answers still matter.
pub fn emit(messages: &str) {
    io::stderr().write_all(messages.as_bytes()).ok();
}
