//! Drafts against the same puzzles as the readers give them.

use serde_json::{Value, json};

use crate::{Draft, DraftError, Edit, Sudoku};

fn read(text: &str) -> Sudoku {
    Sudoku::read(text).unwrap()
}

fn try_edits(draft: Draft, edits: Value) -> Result<Draft, DraftError> {
    serde_json::from_value::<Vec<Edit>>(edits).unwrap().iter().try_fold(draft, Draft::edited)
}

fn edited(text: &str, edits: Value) -> Draft {
    try_edits(read(text).into(), edits).unwrap()
}

fn add(name: &str, cells: &[usize], value: Option<u32>) -> Value {
    json!({ "kind": "add", "name": name, "cells": cells, "value": value })
}

fn shown(draft: &Draft) -> Value {
    serde_json::to_value(draft.view()).unwrap()
}

#[test]
fn each_clue_is_the_rule_that_a_notation_gives() {
    let cases = [
        (add("cage", &[0, 1], Some(7)), ".Cage~7~R1C1~R1C2"),
        (add("cage", &[0, 7], None), ".Cage~0~R1C1~R2C2"),
        (add("thermometer", &[7, 0, 1], None), ".Thermo~R2C2~R1C1~R1C2"),
        (add("arrow", &[7, 0, 1], None), ".Arrow~R2C2~R1C1~R1C2"),
        (add("whispers", &[0, 1], None), ".Whisper~3~R1C1~R1C2"),
        (add("white-dot", &[0, 1], None), ".WhiteDot~R1C1~R1C2"),
        (add("black-dot", &[0, 6], None), ".BlackDot~R1C1~R2C1"),
        (add("x", &[0, 1], None), ".X~R1C1~R1C2"),
        (add("v", &[0, 1], None), ".V~R1C1~R1C2"),
        (add("row-sandwich", &[8], Some(0)), ".Sandwich~0~R2"),
        (add("column-sandwich", &[8], Some(5)), ".Sandwich~5~C3"),
        (json!({ "kind": "switch", "name": "anti-king", "on": true }), ".AntiKing"),
    ];
    for (edit, notation) in cases {
        let draft = edited(".Shape~6x6", json!([edit, edit]));
        assert_eq!(draft.puzzle().unwrap().rules, read(&format!(".Shape~6x6{notation}")).rules);
    }
}

#[test]
fn rules_that_no_edit_adds_are_kept() {
    let rules = ".Shape~6x6.Diagonal~1.Sum~9~R1C1~R4C4.Quad~R2C2~1~2.Modular~2~R6C1~R6C2";
    let edits = json!([
        add("white-dot", &[0, 1], None),
        add("black-dot", &[1, 0], None),
        { "kind": "switch", "name": "anti-knight", "on": true },
        { "kind": "region", "cells": [0], "region": 3 },
        { "kind": "given", "cell": 2, "digit": 6 },
    ]);
    let reopened = Draft::open(&edited(rules, edits).save()).unwrap();
    let edits = json!([
        { "kind": "boxes" },
        { "kind": "switch", "name": "anti-knight", "on": false },
        { "kind": "remove", "clues": [4] },
    ]);
    let puzzle = try_edits(reopened, edits).unwrap().puzzle().unwrap();
    assert_eq!(puzzle, read(&format!("{rules}.~R1C3_6")));
}

#[test]
fn unfinished_regions_are_explained_and_drawn() {
    let paint =
        |cell: usize, region: u8| json!([{ "kind": "region", "cells": [cell], "region": region }]);
    let draft = edited(".Shape~4x4", paint(2, 0));
    let problem = "a region needs 4 cells, but region 1 has 5 and region 2 has 3";
    assert_eq!(draft.puzzle().unwrap_err().to_string(), problem);
    assert_ne!(draft.sketch().to_svg(None), read(".Shape~4x4").to_svg(None));
    let jigsaw = try_edits(draft, paint(5, 1)).unwrap().puzzle().unwrap();
    assert_eq!(jigsaw.rules.regions()[..2], [[0, 1, 2, 4], [3, 5, 6, 7]]);
}

#[test]
fn a_new_size_keeps_the_switches_that_fit() {
    let draft = edited(".Windoku.AntiKnight.Cage~3~R1C1~R1C2", json!([]));
    assert_eq!(shown(&draft)["clues"].as_array().unwrap().len(), 1);
    let resized = try_edits(draft, json!([{ "kind": "size", "size": 6 }])).unwrap();
    assert_eq!(resized.puzzle().unwrap().rules, read(".Shape~6x6.AntiKnight").rules);
}

#[test]
fn misshapen_edits_and_damaged_drafts_are_refused() {
    let draft = Draft::from(read(".Shape~4x4"));
    for (edit, cause) in [
        (add("cage", &[0, 1, 2, 3, 4], None), "more cells than there are digits"),
        (add("cage", &[16], None), "off the grid"),
        (add("white-dot", &[3, 4], None), "share a side"),
        (add("renban", &[0, 2], None), "each touch the next"),
        (add("row-sandwich", &[0], None), "needs a sum"),
        (add("lunchbox", &[0], None), "unknown clue"),
        (json!({ "kind": "given", "cell": 0, "digit": 5 }), "run from 1 to 4"),
        (json!({ "kind": "region", "cells": [0], "region": 4 }), "run from 0 to 3"),
        (json!({ "kind": "size", "size": 26 }), "not supported"),
        (json!({ "kind": "remove", "clues": [0] }), "no clue 0"),
    ] {
        let error = try_edits(draft.clone(), json!([edit])).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    let saved = draft.save();
    assert_eq!(Draft::open(&saved.replacen("\"version\":1", "\"version\":2", 1)), None);
    assert_eq!(Draft::open(&saved.replace("3]}", "4]}")), None);
}

#[test]
fn a_given_takes_the_place_of_a_setters_candidates() {
    let give = |cell, digit| json!({ "kind": "given", "cell": cell, "digit": digit });
    let marked = ".Shape~4x4.~R1C1_1_2~R4C4_3_4";
    let replaced = edited(marked, json!([give(0, 3)]));
    assert_eq!(replaced, read(".Shape~4x4.~R1C1_3~R4C4_3_4").into());
    let cleared = edited(marked, json!([give(0, 0), give(15, 0)]));
    assert_eq!(cleared, read(".Shape~4x4").into());
}
