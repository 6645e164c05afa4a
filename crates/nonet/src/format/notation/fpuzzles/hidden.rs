//! What a puzzle says beside its keys: prose, drawings, colours, and notes in cages.

use std::collections::HashSet;

use serde_json::Value;

use super::document::{Clue, Document, Drawing, Text, says_nothing};
use super::keys::{KEYS, Key, Kind};
use crate::format::notation::refusal::Names;
use crate::variant::About;

const MORE_RULES: &str = "the puzzle may have more rules in";
/// How the notes begin that are only for the player's screen.
const SCREEN_NOTES: [&str; 3] = ["msg", "foglight", "bgimage"];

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
    let Some((name, text)) = value.split_once(':') else {
        return matches!(value, "FOW" | "FOGLIGHT");
    };
    let text = text.trim();
    match &*name.to_ascii_lowercase() {
        _ if text.is_empty() => {}
        "title" => _ = about.title.get_or_insert_with(|| text.into()),
        "author" => _ = about.author.get_or_insert_with(|| text.into()),
        "rules" => match &mut about.prose {
            Some(prose) => prose.extend(["\n", text]),
            None => about.prose = Some(text.into()),
        },
        "solution" if solution.is_null() => *solution = text.into(),
        "solution" => {}
        name => return SCREEN_NOTES.iter().any(|start| name.starts_with(start)),
    }
    true
}

/// One warning for all that may hold more rules.
pub(super) fn warnings(document: &Document) -> Vec<String> {
    let mut places = Vec::new();
    if document.about.prose.as_deref().is_some_and(|prose| !is_classic(prose)) {
        places.push("its prose".into());
    }
    let (mut drawn, scripted) = (Names::default(), scripted_cells(document));
    let is_mirror = |drawing: &Drawing| {
        let named = drawing.cells.iter().chain(drawing.lines.iter().flatten());
        let mut tagged = scripted.iter().filter(|(key, _)| is_tagged(drawing, key));
        tagged.any(|(_, cells)| named.clone().all(|Text(cell)| cells.contains(&**cell)))
    };
    for (name, drawings) in &document.drawings {
        if !drawings.iter().all(is_mirror) {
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
    vec![format!("{MORE_RULES} {}, which are not read", places.join(" and "))]
}

/// The prose to write. Drawings and colours are not written, so it must then keep their warning.
pub(super) fn prose_to_write(about: &About) -> Option<String> {
    let is_doubtful = about.warnings.iter().any(|warning| warning.starts_with(MORE_RULES));
    if is_doubtful && about.prose.as_deref().is_none_or(is_classic) {
        return Some("The original had drawings or colours, which may hold more rules.".into());
    }
    about.prose.clone()
}

/// The scripts' keys that are in use, each with the names of its cells.
fn scripted_cells<'a>(document: &'a Document) -> Vec<(&'static Key, HashSet<&'a str>)> {
    let of_key = |key: &'static Key| {
        let lists = document.lists.iter().filter(|(other, _)| other.name == key.name);
        let names =
            lists.flat_map(|(_, clues)| clues).flat_map(|Clue { cell, cells, lines, .. }| {
                lines.iter().flatten().chain(cells).chain([cell]).map(|Text(name)| &**name)
            });
        Some((key, names.collect::<HashSet<_>>())).filter(|(_, names)| !names.is_empty())
    };
    KEYS.iter().filter(|key| key.tag.is_some()).filter_map(of_key).collect()
}

/// Whether the prose says only that the usual rules apply.
fn is_classic(prose: &str) -> bool {
    let usual = ["normal", "standard", "classic", "sudoku", "rules", "apply"];
    let mut words = prose.split([' ', '.', '\n']).filter(|word| !word.is_empty());
    words.all(|word| usual.iter().any(|usual| word.eq_ignore_ascii_case(usual)))
}

/// Whether the drawing is tagged as the picture of a script's key.
fn is_tagged(drawing: &Drawing, key: &Key) -> bool {
    match (&drawing.from_constraint, key.tag) {
        // As in `German Whispers` and `Slow Thermo`.
        (Some(name), Some(tag)) if !name.0.is_empty() => {
            name.0.contains(tag) || tag.starts_with(&*name.0)
        }
        _ if !says_nothing(&drawing.is_lockout) => key.kind == Kind::Lockout,
        _ => !says_nothing(&drawing.is_new_constraint),
    }
}
