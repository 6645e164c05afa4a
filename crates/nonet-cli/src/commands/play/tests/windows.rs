//! Events as crossterm makes them of a Windows console's records.

use ratatui::crossterm::event::{KeyEvent, KeyEventKind, KeyModifiers};

use super::super::windows::gather;
use super::*;

const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);

/// On a German keyboard, which has `|` on AltGr and no `·`.
fn strokes(text: &str) -> Vec<Event> {
    let stroke = |character| {
        let code = if character == '\n' { KeyCode::Enter } else { KeyCode::Char(character) };
        let modifiers = if character == '|' { ALT_GR } else { KeyModifiers::NONE };
        let event = move |kind| Event::Key(KeyEvent::new_with_kind(code, modifiers, kind));
        let press = (character != '·').then(|| event(KeyEventKind::Press));
        press.into_iter().chain([event(KeyEventKind::Release)])
    };
    text.chars().flat_map(stroke).collect()
}

fn actions(at_once: Vec<Event>) -> Vec<Action> {
    let mut events = at_once.into_iter();
    let gathered = gather(events.next().unwrap(), |_| Ok(events.next())).unwrap();
    gathered.iter().filter_map(|event| keys::action(event, &Shown::default())).collect()
}

#[test]
fn a_burst_of_keys_is_a_paste_but_keys_struck_together_act_once_each() {
    for text in [PUZZLE, "Rätsel\n4··|···|8·5\nquit\n"] {
        assert_eq!(actions(strokes(text)), [Action::Paste(text.to_owned())]);
    }
    assert_eq!(actions(strokes("lx\n")), [Action::Move(0, 1), Action::Erase, Action::Confirm]);
}

#[test]
fn alt_gr_types_its_character_and_gives_no_command() {
    let with = |character, modifiers| {
        actions(vec![Event::Key(KeyEvent::new(KeyCode::Char(character), modifiers))])
    };
    assert_eq!(with(']', ALT_GR), actions(strokes("]")));
    assert_eq!(with('5', ALT_GR), [Action::Digit(5)]);
    assert_eq!(with('c', ALT_GR), []);
    assert_eq!(with('5', KeyModifiers::ALT), [Action::Mark(5)]);
    assert_eq!(with('c', KeyModifiers::CONTROL), [Action::Quit]);
}
