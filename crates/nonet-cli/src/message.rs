//! What goes to standard error.

use std::fmt::Write as _;
use std::io::{self, Write as _};

use nonet::format::Fault;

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

/// Adds `file:line:column: cause` for each fault. The name must be escaped already.
pub fn add_faults(messages: &mut String, input_name: &str, faults: &[Fault]) {
    for fault in faults {
        // Writing to a string cannot fail.
        writeln!(messages, "{input_name}:{fault}").ok();
    }
}

pub fn of_failure(error: &anyhow::Error) -> String {
    format!("nonet: {}\n", escape(&format!("{error:#}")))
}

/// A failure to write is ignored: there is nowhere to report it, and the answers still matter.
pub fn emit(messages: &str) {
    io::stderr().write_all(messages.as_bytes()).ok();
}
