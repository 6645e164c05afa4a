//! Finds the records in a JSON value, and tells a record from a collection of them.

use super::node::Node;
use super::shape::{self, Reading};
use crate::format::names::{Role, role};
use crate::format::scanner::Found;
use crate::format::{Cause, Fault, pair};
use crate::grid::Position;

/// Keys that say what a value is, and not which one.
const GENERIC_KEYS: [&str; 6] = ["data", "value", "values", "rows", "cells", "candidates"];

/// The most elements of an array that is taken for a table's row, as `[id, puzzle, solution]`.
const TUPLE_LIMIT: usize = 8;

type Grids<'n> = Vec<(&'n Node, Reading)>;

/// Finds records in values that were parsed from `source`.
#[derive(Clone, Copy)]
pub(super) struct Finder<'s> {
    pub source: &'s [u8],
}

impl Finder<'_> {
    /// The records in a value. There are none if nothing in it looks like a puzzle.
    pub fn within(self, node: &Node) -> Vec<Found> {
        if let Some(reading) = shape::grid(node) {
            return vec![self.record(node, node, reading)];
        }
        if node.is_object() {
            return self.object(node);
        }
        if node.children().len() == 2
            && let Some(record) = self.tuple(node)
        {
            return vec![record];
        }
        self.collection(node.children())
    }

    /// The records of siblings, among which one without a puzzle keeps its place.
    pub fn collection(self, children: &[Node]) -> Vec<Found> {
        let found: Vec<_> = children.iter().map(|child| self.child(child)).collect();
        if found.iter().all(Vec::is_empty) {
            return Vec::new();
        }
        children.iter().zip(found).flat_map(|(child, found)| self.or_gap(child, found)).collect()
    }

    /// The records of one child of a value that is known to be a collection.
    pub fn item(self, child: &Node) -> Vec<Found> {
        self.or_gap(child, self.child(child))
    }

    /// What was found in `node`, or else an invalid record if it stands in the place of one.
    pub fn or_gap(self, node: &Node, found: Vec<Found>) -> Vec<Found> {
        // Beside the puzzles of an object there may be a title or a count, but not a numbered one.
        let is_place = node.key.is_none()
            || node.key().ends_with(|last: char| last.is_ascii_digit()) && !is_aside(node);
        if found.is_empty() && is_place {
            return vec![self.record(node, node, Err(shape::diagnose(node)))];
        }
        found
    }

    fn child(self, child: &Node) -> Vec<Found> {
        if is_aside(child) {
            return Vec::new();
        }
        let tuple = child.key.is_none().then(|| self.tuple(child)).flatten();
        let mut found = tuple.map_or_else(|| self.within(child), |record| vec![record]);
        if let [only] = &mut found[..]
            && only.name.is_none()
        {
            (only.name, only.key) = (name_in_key(child), name_in_key(child));
        }
        found
    }

    fn tuple(self, node: &Node) -> Option<Found> {
        let elements = node.elements().filter(|elements| elements.len() <= TUPLE_LIMIT)?;
        let grids = grids(elements.iter());
        let scalars =
            elements.iter().filter(|it| it.scalar().is_some() && shape::grid(it).is_none());
        let is_pair = grids.len() == 2;
        if grids.len() + scalars.count() < elements.len() || !(is_pair || grids.len() == 1) {
            return None;
        }
        // `[puzzle, "junk"]` is a list with a gap; a table's row has its id first.
        if !is_pair && shape::grid(&elements[0]).is_some() {
            return None;
        }
        let (puzzle, reading) = choose(&grids)?;
        let mut record = self.record(node, puzzle, reading);
        record.name = shape::grid(&elements[0]).is_none().then(|| elements[0].to_field());
        Some(record)
    }

    fn object(self, node: &Node) -> Vec<Found> {
        let members = node.children();
        if let Some((puzzle, reading)) = self.own_puzzle(members) {
            return vec![self.described(node, puzzle, reading)];
        }
        let mut found = self.collection(members);
        if found.is_empty() {
            if let Some(marks) = members.iter().find(|member| member.key() == "candidates")
                && let Some(reading) = shape::grid(marks)
            {
                return vec![self.described(node, marks, reading)];
            }
            let Some(place) = members.iter().find(|it| is_puzzle_key(it)) else { return found };
            return vec![self.described(node, place, Err(shape::diagnose(place)))];
        }
        if let Some(rules) = members.iter().find(|member| is_variant(member)) {
            found.iter_mut().for_each(|record| record.content = Err(fault(rules, Cause::Variant)));
        }
        if let [only] = &mut found[..]
            && only.name.is_none()
        {
            only.name = name_member(members).map(Node::to_field);
        }
        found
    }

    /// The puzzle of an object that is one record.
    fn own_puzzle(self, members: &[Node]) -> Option<(&Node, Reading)> {
        let grids = grids(members.iter().filter(|member| !is_aside(member)));
        let (declared, others): (Grids, Grids) =
            grids.into_iter().partition(|it| is_puzzle_key(it.0));
        if let Some(&(first, _)) = declared.first() {
            // `puzzle1` and `puzzle2` are names.
            let is_numbered = first.key().ends_with(|last: char| last.is_ascii_digit());
            return choose(&declared).or((!is_numbered).then_some((first, Err(Cause::Ambiguous))));
        }
        let chosen = choose(&others)?;
        let mut rest = members.iter().filter(|it| !is_aside(it) && shape::grid(it).is_none());
        if is_full(&chosen.1)
            && let Some(lost) = rest.clone().find(|it| is_puzzle_key(it) && it.scalar().is_some())
        {
            return Some((lost, Err(shape::diagnose(lost))));
        }
        let is_numbered = |member: &Node| member.key().parse::<u64>().is_ok();
        (!rest.any(|member| is_numbered(member) || holds_grid(member))).then_some(chosen)
    }

    /// The record of an object, with all that its other members say.
    fn described(self, node: &Node, puzzle: &Node, mut reading: Reading) -> Found {
        let name = name_member(node.children());
        let mut fields = Vec::new();
        for member in node.children() {
            if std::ptr::eq(member, puzzle) || name.is_some_and(|it| std::ptr::eq(member, it)) {
                continue;
            }
            if is_variant(member) {
                reading = Err(Cause::Variant);
            }
            match is_progress(member).then(|| shape::grid(member)).flatten() {
                Some(progress) => {
                    reading = reading.and_then(|it| Ok(advance(it, member, &progress?)))
                }
                None => fields.push((member.key().to_owned(), member.to_field())),
            }
        }
        // An object that came under a key of its own is better named by that.
        let name =
            name.map(Node::to_field).or_else(|| name_in_key(node)).or_else(|| name_in_key(puzzle));
        Found { name, fields, ..self.record(node, puzzle, reading) }
    }

    fn record(self, node: &Node, puzzle: &Node, reading: Reading) -> Found {
        Found {
            line: node.line,
            content: reading.map_err(|cause| fault(puzzle, cause)),
            name: name_in_key(node),
            key: name_in_key(node),
            fields: Vec::new(),
            source: self.source.get(node.span.clone()).unwrap_or_default().to_vec(),
        }
    }
}

/// Whether a member holds something that belongs to a puzzle, and is never one itself.
pub(super) fn is_aside(node: &Node) -> bool {
    let is_beside = |key: &String| matches!(role(key), Role::Solution | Role::Variant);
    node.key.as_ref().is_some_and(is_beside) || is_progress(node) && shape::grid(node).is_some()
}

/// Whether an object, perhaps unfinished, has a grid that it calls its puzzle.
pub(super) fn declares_puzzle(node: &Node) -> bool {
    let mut declared =
        node.children().iter().filter(|it| is_puzzle_key(it) && shape::grid(it).is_some());
    node.is_object() && declared.next().is_some() && declared.nth(1).is_none()
}

fn holds_grid(node: &Node) -> bool {
    node.children().iter().any(|it| !is_aside(it) && (shape::grid(it).is_some() || holds_grid(it)))
}

fn is_puzzle_key(member: &Node) -> bool {
    member.key.as_ref().is_some_and(|key| matches!(role(key), Role::Puzzle))
}

fn is_progress(member: &Node) -> bool {
    matches!(member.key(), "entries" | "candidates")
}

fn is_variant(member: &Node) -> bool {
    let plain = ["", "null", "false", "0", "none", "classic", "standard", "normal", "sudoku"];
    matches!(role(member.key()), Role::Variant)
        && member.scalar().map_or(!member.children().is_empty(), |text| {
            !plain.iter().any(|word| word.eq_ignore_ascii_case(text))
        })
}

fn name_member(members: &[Node]) -> Option<&Node> {
    members.iter().find(|member| {
        matches!(role(member.key()), Role::Name)
            && !member.is_null()
            && member.scalar().is_some_and(|name| !name.is_empty())
    })
}

fn name_in_key(node: &Node) -> Option<String> {
    let key = node.key.as_ref()?;
    let is_list = node.elements().is_some() && shape::grid(node).is_none();
    let is_generic = is_puzzle_key(node) && !key.ends_with(|last: char| last.is_ascii_digit())
        || GENERIC_KEYS.contains(&key.as_str());
    (!is_list && !is_generic).then(|| key.clone())
}

fn grids<'n>(nodes: impl Iterator<Item = &'n Node>) -> Grids<'n> {
    nodes.filter_map(|node| Some((node, shape::grid(node)?))).collect()
}

/// The puzzle among grids that belong together.
fn choose<'n>(grids: &Grids<'n>) -> Option<(&'n Node, Reading)> {
    let index = match &grids[..] {
        [_] => 0,
        [(_, Err(_)), (_, other)] if is_full(other) => 0,
        [(_, other), (_, Err(_))] if is_full(other) => 1,
        [_, _] | [_, _, _] if grids.iter().any(|(_, reading)| is_full(reading)) => {
            let whole: Option<Vec<_>> = grids.iter().map(|(_, it)| it.clone().ok()).collect();
            pair::choose(&whole?)?
        }
        [(first, one), (_, other)] if is_puzzle_key(first) && one == other => 0,
        _ => return None,
    };
    grids.get(index).cloned()
}

fn is_full(reading: &Reading) -> bool {
    reading.as_ref().is_ok_and(|position| !position.givens().values().contains(&0))
}

fn advance(position: Position, member: &Node, progress: &Position) -> Position {
    match (member.key(), progress.marks()) {
        ("entries", _) => position.with_entries(&progress.digits()),
        (_, Some(marks)) => position.with_marks(marks.clone()),
        (_, None) => position.with_marks(progress.candidates()),
    }
}

fn fault(node: &Node, cause: Cause) -> Fault {
    Fault { line: node.line, column: node.column, cause }
}
