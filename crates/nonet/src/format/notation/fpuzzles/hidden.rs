//! What a puzzle says beside its keys: prose, drawings, colours, and notes in cages.

use serde_json::Value;

use super::document::{Document, Drawing, says_nothing};
use super::keys::{Key, Kind};
use crate::format::notation::refusal::Names;
use crate::variant::About;

/// Takes out the cages that only carry a note for SudokuPad, such as `title: Spring`, or its fog.
pub(super) fn take_notes(document: &mut Document) {
    let Document { about, solution, lists, drawings, .. } = document;
    for (_, cages) in lists.iter_mut().filter(|(key, _)| key.kind == Kind::Cage) {
        cages.retain(|cage| !take_note(&cage.value, about, solution));
    }
    for (_, cages) in drawings.iter_mut().filter(|(name, _)| *name == "cage") {
        cages.retain(|cage| !take_note(&cage.value, about, solution));
    }
}

fn take_note(value: &Value, about: &mut About, solution: &mut Value) -> bool {
    let value = value.as_str().unwrap_or_default();
    let is_name = |name: &str| name.len() > 1 && name.bytes().all(|it| it.is_ascii_alphabetic());
    let Some((name, text)) = value.split_once(':').filter(|(name, _)| is_name(name)) else {
        return matches!(value, "FOW" | "FOGLIGHT");
    };
    let text = text.trim();
    match name {
        _ if text.is_empty() => {}
        "title" => _ = about.title.get_or_insert_with(|| text.into()),
        "author" => _ = about.author.get_or_insert_with(|| text.into()),
        "rules" => match &mut about.prose {
            Some(prose) => prose.extend(["\n", text]),
            None => about.prose = Some(text.into()),
        },
        "solution" if solution.is_null() => *solution = text.into(),
        _ => {}
    }
    true
}

/// One warning for all that may hold more rules.
pub(super) fn warnings(document: &Document) -> Vec<String> {
    let mut places = Vec::new();
    if document.about.prose.as_deref().is_some_and(|prose| !is_classic(prose)) {
        places.push("its prose".into());
    }
    let (mut drawn, mut scripted) = (Names::default(), Vec::<&Key>::new());
    for &(key, _) in document.lists.iter().filter(|(key, it)| key.tag.is_some() && !it.is_empty()) {
        if scripted.iter().all(|other| other.name != key.name) {
            scripted.push(key);
        }
    }
    for (name, drawings) in &document.drawings {
        if !drawings.iter().all(|drawing| scripted.iter().any(|key| mirrors(drawing, key))) {
            drawn.add(name);
        }
    }
    places.extend(drawn.list().map(|list| format!("its drawings ({list})")));
    if document.grid.iter().flatten().any(|square| square.is_coloured) {
        places.push("its colours".into());
    }
    if places.is_empty() {
        return places;
    }
    vec![format!("the puzzle may have more rules in {}, which are not read", places.join(" and "))]
}

/// Whether the prose says only that the usual rules apply.
fn is_classic(prose: &str) -> bool {
    let usual = ["normal", "standard", "classic", "sudoku", "rules", "apply"];
    let mut words = prose.split([' ', '.', '\n']).filter(|word| !word.is_empty());
    words.all(|word| usual.iter().any(|usual| word.eq_ignore_ascii_case(usual)))
}

/// Whether the drawing is tagged as the picture of a script's key.
fn mirrors(drawing: &Drawing, key: &Key) -> bool {
    match (&drawing.from_constraint, key.tag) {
        // As in `German Whispers` and `Slow Thermo`.
        (Some(name), Some(tag)) if !name.0.is_empty() => {
            name.0.contains(tag) || tag.starts_with(&*name.0)
        }
        _ if !says_nothing(&drawing.is_lockout) => key.kind == Kind::Lockout,
        _ => !says_nothing(&drawing.is_new_constraint),
    }
}
