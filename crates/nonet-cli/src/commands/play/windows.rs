//! A Windows console's events, made like those of other terminals.
//!
//! It reports AltGr as Ctrl+Alt, and a paste as the keys that would type it.

use std::io;
use std::time::Duration;

use ratatui::crossterm::event::{Event, KeyCode, KeyModifiers};

/// Shorter than the 33 ms between the repeats of a held key.
const BURST_GAP: Duration = Duration::from_millis(10);
/// A long paste may come in pieces.
const PASTE_GAP: Duration = Duration::from_millis(100);
/// More keys than a hand strikes at once.
const FEWEST_PASTED: usize = 6;

/// The events that begin with `first`. `next` waits at most so long for another.
pub fn gather(
    first: Event,
    mut next: impl FnMut(Duration) -> io::Result<Option<Event>>,
) -> io::Result<Vec<Event>> {
    let (mut events, mut text) = (Vec::new(), Vec::new());
    let mut coming = Some(first);
    while let Some(event) = coming {
        if let Some(event) = without_alt_gr(event) {
            text.extend(typed(&event, events.last()));
            events.push(event);
        }
        coming = next(if text.len() < FEWEST_PASTED { BURST_GAP } else { PASTE_GAP })?;
    }
    if text.len() >= FEWEST_PASTED {
        events.retain(|event| !matches!(event, Event::Key(_)));
        events.push(Event::Paste(text.into_iter().collect()));
    }
    Ok(events)
}

fn without_alt_gr(mut event: Event) -> Option<Event> {
    let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
    if let Event::Key(key) = &mut event
        && key.modifiers.contains(alt_gr)
    {
        // A letter's key that types nothing with AltGr is reported as the letter.
        if key.code.as_char().is_some_and(|it| it.is_ascii_alphabetic()) {
            return None;
        }
        key.modifiers -= alt_gr;
    }
    Some(event)
}

/// The character that the event types, if it follows `before`.
fn typed(event: &Event, before: Option<&Event>) -> Option<char> {
    let key = event.as_key_event()?;
    let character = match key.code {
        KeyCode::Enter => '\n',
        KeyCode::Tab => '\t',
        code => code.as_char()?,
    };
    // A character that the keyboard lacks, such as `·`, comes as a release with no press.
    let pressed = before.and_then(Event::as_key_press_event).map(|before| before.code);
    let is_lone_release = !character.is_ascii() && pressed != Some(key.code);
    (!key.is_release() || is_lone_release).then_some(character)
}
