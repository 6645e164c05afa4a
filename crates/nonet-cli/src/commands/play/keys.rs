//! From the terminal's events to actions.

use nonet::Digit;
use nonet_game::Move;
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseEventKind};

use super::app::Action;
use super::view::Shown;

const PAGE: isize = 8;

pub const HELP: [(&str, &str); 15] = [
    ("arrows hjkl", "move, as does a click"),
    ("1-9", "fill the cell; with Alt, mark it"),
    ("0 x Del", "erase the digit, or else the marks"),
    ("m Space", "switch between pen and pencil marks"),
    ("f", "fill in all marks afresh"),
    ("a", "keep the marks up automatically"),
    ("c", "clear all marks"),
    ("u r", "undo, redo"),
    ("H Enter", "hint: technique, where, whole step, apply"),
    ("Esc", "put the hint away"),
    ("PgUp PgDn [ ]", "scroll the text"),
    ("p", "pause"),
    ("n", "new game, or an unfinished one"),
    ("paste a grid", "play it"),
    ("q", "quit; every move is saved"),
];

/// What the event asks for, on the screen that was last drawn.
pub fn action(event: &Event, shown: &Shown) -> Option<Action> {
    match event {
        Event::Key(key) if !key.is_release() => of_key(key),
        Event::Paste(text) => Some(Action::Paste(text.clone())),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(_) => shown.click(mouse.column, mouse.row),
            MouseEventKind::ScrollUp => Some(Action::Scroll(-1)),
            MouseEventKind::ScrollDown => Some(Action::Scroll(1)),
            _ => None,
        },
        _ => None,
    }
}

fn of_key(key: &KeyEvent) -> Option<Action> {
    if key.modifiers.contains(KeyModifiers::CONTROL) {
        return match key.code {
            KeyCode::Char('c') => Some(Action::Quit),
            KeyCode::Char('z') => Some(Action::Play(Move::Undo)),
            KeyCode::Char('r' | 'y') => Some(Action::Play(Move::Redo)),
            // Some terminals send this for Backspace.
            KeyCode::Char('h') => Some(Action::Erase),
            _ => None,
        };
    }
    Some(match key.code {
        KeyCode::Left | KeyCode::Char('h') => Action::Move(0, -1),
        KeyCode::Down | KeyCode::Char('j') => Action::Move(1, 0),
        KeyCode::Up | KeyCode::Char('k') => Action::Move(-1, 0),
        KeyCode::Right | KeyCode::Char('l') => Action::Move(0, 1),
        KeyCode::Char(character @ '1'..='9') => {
            let digit = Digit::new(character as u8 - b'0')?;
            let is_mark = key.modifiers.contains(KeyModifiers::ALT);
            if is_mark { Action::Mark(digit) } else { Action::Digit(digit) }
        }
        KeyCode::Char('0' | '.' | 'x') | KeyCode::Delete | KeyCode::Backspace => Action::Erase,
        KeyCode::Char('m' | ' ') => Action::Pencil,
        KeyCode::Char('f') => Action::Play(Move::FillMarks),
        KeyCode::Char('a') => Action::Play(Move::Automatic),
        KeyCode::Char('c') => Action::Play(Move::ClearMarks),
        KeyCode::Char('u') => Action::Play(Move::Undo),
        KeyCode::Char('r') => Action::Play(Move::Redo),
        KeyCode::Char('H') => Action::Hint,
        KeyCode::Enter => Action::Confirm,
        KeyCode::Esc => Action::Cancel,
        KeyCode::PageUp | KeyCode::Char('[') => Action::Scroll(-PAGE),
        KeyCode::PageDown | KeyCode::Char(']') => Action::Scroll(PAGE),
        KeyCode::Char('p') => Action::Pause,
        KeyCode::Char('n') => Action::Menu,
        KeyCode::Char('?') | KeyCode::F(1) => Action::Help,
        KeyCode::Char('q' | 'Q') => Action::Quit,
        _ => return None,
    })
}
