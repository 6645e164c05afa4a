//! The JSON as it stands, with strings borrowed from the text.

use std::borrow::Cow;
use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::Value;

use super::keys::{DRAWINGS, FLAGS, KEYS, Key, NEGATIVES};
use crate::format::notation::refusal::{Names, Refusal};
use crate::variant::About;
use crate::variant::rule::Rule;

/// The keys that are for the editor or the player, and no rule.
const IGNORED: [&str; 6] = [
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
    "fogofwar",
    "foglight",
];

#[derive(Default)]
pub(super) struct Document<'a> {
    pub size: Value,
    pub grid: Vec<Vec<Square>>,
    /// All but the solution.
    pub about: About,
    pub solution: Value,
    pub flags: Vec<Rule>,
    pub lists: Vec<(&'static Key, Vec<Clue<'a>>)>,
    pub drawings: Vec<(&'static str, Vec<Drawing<'a>>)>,
    pub unknown: Names,
}

#[derive(Default)]
pub(super) struct Square {
    pub value: Value,
    pub is_given: bool,
    pub candidates: Vec<Value>,
    /// Without the key a cell is in its box, and with `null` in no region.
    pub region: Option<Option<usize>>,
    pub is_odd: Option<bool>,
    pub is_coloured: bool,
    unknown: Vec<String>,
}

/// A string, which is copied only if it has escapes.
#[derive(Default, Deserialize)]
pub(super) struct Text<'a>(#[serde(borrow)] pub Cow<'a, str>);

/// Each kind has some of these fields. Any other might change the rule.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase", expecting = "a clue")]
pub(super) struct Clue<'a> {
    #[serde(borrow)]
    pub cell: Text<'a>,
    pub cells: Vec<Text<'a>>,
    pub clone_cells: Vec<Text<'a>>,
    pub lines: Vec<Vec<Text<'a>>>,
    pub direction: Text<'a>,
    pub value: Value,
    pub values: Vec<Value>,
    /// SudokuPad's word for whether a cage's digits differ.
    pub unique: Option<bool>,
    // How it looks.
    outline_c: IgnoredAny,
    base_c: IgnoredAny,
    font_c: IgnoredAny,
    width: IgnoredAny,
    style: IgnoredAny,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a drawing")]
pub(super) struct Drawing<'a> {
    pub value: Value,
    pub cells: Vec<Text<'a>>,
    pub lines: Vec<Vec<Text<'a>>>,
    #[serde(borrow)]
    pub from_constraint: Option<Text<'a>>,
    #[serde(rename = "isLLConstraint")]
    pub is_lockout: Value,
    #[serde(alias = "fromRangskSolver")]
    pub is_new_constraint: Value,
}

/// Whether a value is there in name only.
pub(super) fn says_nothing(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.trim().is_empty(),
        Value::Array(items) => items.is_empty(),
        _ => false,
    }
}

impl<'a> Document<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Refusal> {
        let mut json = serde_json::Deserializer::from_str(text);
        let document = json.deserialize_map(Self::default());
        document.and_then(|document| json.end().map(|()| document)).map_err(|error| {
            let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
            let end = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
            let offset = text.char_indices().take_while(|&(at, _)| at < end).count();
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            let cause = cause.split_once(", expected one of").map_or(cause, |(cause, _)| cause);
            // It may quote a string of any length.
            let cause: String = cause.chars().take(120).collect();
            Refusal::at(offset, format!("bad f-puzzles JSON: {cause}"))
        })
    }

    fn read_rules<A: MapAccess<'a>>(&mut self, name: &str, map: &mut A) -> Result<(), A::Error> {
        if let Some(key) = KEYS.iter().find(|key| key.name == name) {
            self.lists.push((key, list(map)?));
        } else if let Some(name) = DRAWINGS.into_iter().find(|&drawing| drawing == name) {
            self.drawings.push((name, list(map)?));
        } else if let Some((_, rule)) = FLAGS.iter().find(|(flag, _)| *flag == name) {
            self.flags.extend(is_true(map)?.then(|| rule.clone()));
        } else if !says_nothing(&map.next_value()?) && !IGNORED.contains(&name) {
            self.unknown.add(name);
        }
        Ok(())
    }

    fn add_negative(&mut self, name: &str) {
        match NEGATIVES.iter().find(|(negative, _)| *negative == name) {
            Some((_, rule)) => self.flags.push(rule.clone()),
            None if IGNORED.contains(&name) => {}
            None => self.unknown.add(&format!("negative {name}")),
        }
    }
}

fn list<'a, T: Deserialize<'a>, A: MapAccess<'a>>(map: &mut A) -> Result<Vec<T>, A::Error> {
    Ok(map.next_value::<Option<_>>()?.unwrap_or_default())
}

fn is_true<'a, A: MapAccess<'a>>(map: &mut A) -> Result<bool, A::Error> {
    Ok(map.next_value::<Option<_>>()? == Some(true))
}

fn words<'a, A: MapAccess<'a>>(map: &mut A) -> Result<Option<String>, A::Error> {
    Ok(map.next_value::<Option<String>>()?.filter(|text| !text.trim().is_empty()))
}

impl<'a> Visitor<'a> for Document<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a puzzle")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(Text(name)) = map.next_key()? {
            match &*name {
                "size" => self.size = map.next_value()?,
                "grid" => self.grid = map.next_value()?,
                "title" => self.about.title = words(&mut map)?,
                "author" => self.about.author = words(&mut map)?,
                "ruleset" => self.about.prose = words(&mut map)?,
                "solution" => self.solution = map.next_value()?,
                "negative" => list(&mut map)?.iter().for_each(|Text(it)| self.add_negative(it)),
                name => self.read_rules(name, &mut map)?,
            }
        }
        for name in self.grid.iter().flatten().flat_map(|square| &square.unknown) {
            self.unknown.add(name);
        }
        Ok(self)
    }
}

impl<'a> Deserialize<'a> for Square {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'a> Visitor<'a> for Square {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a cell")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(Text(name)) = map.next_key()? {
            match &*name {
                "value" => self.value = map.next_value()?,
                "given" => self.is_given = is_true(&mut map)?,
                "givenPencilMarks" => self.candidates = list(&mut map)?,
                "region" => self.region = Some(map.next_value()?),
                "c" | "cArray" => self.is_coloured |= !says_nothing(&map.next_value()?),
                "centerPencilMarks" | "cornerPencilMarks" | "highlight" => {
                    map.next_value::<IgnoredAny>()?;
                }
                name => match (name, map.next_value::<Value>()?) {
                    (_, value) if says_nothing(&value) => {}
                    ("parity", value) if value == "Odd" || value == "Even" => {
                        self.is_odd = Some(value == "Odd");
                    }
                    _ => self.unknown.push(format!("{name} of a cell")),
                },
            }
        }
        Ok(self)
    }
}
