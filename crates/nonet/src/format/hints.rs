//! Members and columns beside plain cells that seem to state rules, which are not read there.

use super::general::layout::resembled_size;
use super::names::{Role, role};
use crate::variant::rules::usual_boxes;

/// Parts of words that name a rule, in a key or in the value of one such as `type`.
const RULES: &str = "knight antiking diagonal windoku hyper consecutive disjoint killer cage \
    thermo arrow sandwich kropki whisper renban palindrome quadruple jigsaw irregular extraregion";
/// Keys that hold rules, or say whether one holds.
const RULE_KEYS: &str = "rule rules ruleset constraint constraints variant variants xv sudokux";
/// Keys that may as well hold a measurement.
const CLUE_KEYS: &str = "x odd even ratio difference minimum maximum clone negative";
const KIND_KEYS: &str = "type kind mode style";
const NO_RULE: &str = "null false no 0 none classic standard normal regular sudoku \
    normalsudokurulesapply classicsudoku 9x9";

fn plain(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).map(|it| it.to_ascii_lowercase()).collect()
}

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|it| it == word)
}

fn names_rule(text: &str) -> bool {
    RULES.split(' ').any(|rule| text.contains(rule)) && !text.contains("symm")
}

/// Whether any value but an empty one would state a rule under this key.
pub(super) fn is_rule_key(key: &str) -> bool {
    let key = plain(key);
    names_rule(&key) || is_among(RULE_KEYS, &key)
}

/// Whether the value, as a field, states more than the usual boxes of a grid of this size.
pub(super) fn states_rule(key: &str, field: &str, size: usize) -> bool {
    if resembled_size(field) == Some(size) && role(key) != Role::Solution {
        return true;
    }
    // Most such values are ratings and counts, of which there may be millions.
    let is_number = field.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    if is_number && field != "1" && !key.starts_with(['b', 'B']) {
        return false;
    }
    let (name, value, (height, width)) = (plain(key), plain(field), usual_boxes(size));
    let usual = match &*name {
        _ if value.is_empty() || is_among(NO_RULE, &value) => return false,
        "boxwidth" | "boxcols" | "boxcolumns" => width.to_string(),
        "boxheight" | "boxrows" => height.to_string(),
        "box" | "boxes" | "boxsize" | "boxshape" => {
            let sides: Vec<usize> =
                field.split(|it: char| !it.is_ascii_digit()).flat_map(str::parse).collect();
            return matches!(sides[..], [rows, columns] if (rows, columns) != (height, width));
        }
        name if is_among(KIND_KEYS, name) => return names_rule(&value) || value == "x",
        name if is_among(CLUE_KEYS, name) => return value == "true" || field.starts_with('['),
        _ => return is_rule_key(key),
    };
    value != usual
}

pub(super) fn warning(key: &str) -> String {
    let key: String = key.chars().take(48).collect();
    format!("{key:?} may state rules or boxes, and is not read; give the puzzle as f-puzzles JSON")
}
