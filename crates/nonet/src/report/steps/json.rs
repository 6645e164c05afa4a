//! Steps as JSON. Keys keep their order, which `serde_json`'s own objects would not.

use std::fmt::Display;

use super::Level;
use super::lesson::{Lesson, Outcome};
use crate::explain::{Branch, Inference, Link, Mistake, Node, Obstacle, Part, Role, Step};
use crate::grid::{Candidate, CellSet, Grid};
use crate::rate::Grade;
use crate::report::columns::candidates;

/// The step as a JSON object, as `nonet explain --format json` lists it.
///
/// ```
/// use nonet::explain::Technique;
///
/// let grid: nonet::Grid = format!("{:.<81}", "12345678").parse()?;
/// let json = nonet::report::steps::to_json(&Technique::FullHouse.instances(&grid.into())[0]);
/// assert!(json.starts_with(r#"{"technique":"full-house","placements":[{"cell":"r1c9","digit":9}]"#));
/// # Ok::<(), nonet::ParseGridError>(())
/// ```
pub fn to_json(step: &Step) -> String {
    let argument = step.argument();
    Object::default()
        .with("technique", string(step.technique))
        .with_some("rating", step.rating)
        .with("placements", array(step.placements.iter().map(candidate)))
        .with("eliminations", array(step.eliminations.iter().map(candidate)))
        .with("text", string(step))
        .with("where", string(step.place_to_look()))
        .with("pattern", pattern(step))
        .with_some("argument", (!argument.is_empty()).then(|| strings(&argument)))
        .end()
}

/// The record's line.
pub(super) fn object(lesson: &Lesson) -> String {
    let position = lesson.position.as_ref();
    let entries = position.map(|start| start.entries()).filter(|&&entries| entries != Grid::EMPTY);
    let marks = position.filter(|start| start.marks().is_some()).map(candidates);
    let (status, remarks) = (lesson.status(), lesson.remarks());
    let object = Object::default()
        .with("puzzle", position.map_or("null".to_owned(), |start| string(start.givens())))
        .with_some("entries", entries.map(string))
        .with_some("candidates", marks.map(string))
        .with("status", string(status))
        .with("steps", array(lesson.steps().iter().map(|step| told(lesson, step))))
        .with_some("message", (!remarks.is_empty()).then(|| string(remarks.join(" "))));
    let object = lesson.ratings().into_iter().fold(object, |object, [er, ep, ed]| {
        object.with("er", er).with("ep", ep).with("ed", ed).with("grade", string(Grade::of(er)))
    });
    let object = match &lesson.outcome {
        Outcome::Blocked(Obstacle::Mistakes(mistakes)) => {
            object.with("mistakes", array(mistakes.iter().map(|made| mistake(lesson, made))))
        }
        Outcome::Blocked(Obstacle::Multiple { differing }) => {
            object.with("differ", strings(differing.iter()))
        }
        Outcome::Blocked(Obstacle::Clash(clash)) => object.with("error", string(clash)),
        Outcome::Invalid(fault) => object.with("error", string(&fault.cause)),
        Outcome::OtherPuzzle(difference) => object.with("error", string(difference)),
        Outcome::Steps(_) | Outcome::Blocked(Obstacle::NoSolution { .. }) => object,
    };
    object.with_some("name", lesson.title.as_ref().map(string)).end() + "\n"
}

fn told(lesson: &Lesson, step: &Step) -> String {
    let level = lesson.style.level;
    if level == Level::Full {
        return to_json(step);
    }
    Object::default()
        .with("technique", string(step.technique))
        .with_some("rating", step.rating)
        .with_some("where", (level == Level::Place).then(|| string(step.place_to_look())))
        .end()
}

fn mistake(lesson: &Lesson, mistake: &Mistake) -> String {
    let (kind, at, may_tell) = match mistake {
        Mistake::WrongEntry(entry) => ("wrong-entry", entry, true),
        Mistake::RemovedAnswer(answer) => {
            ("removed-answer", answer, lesson.style.level == Level::Full)
        }
    };
    Object::default()
        .with("kind", string(kind))
        .with("cell", string(at.cell))
        .with_some("digit", may_tell.then_some(at.digit))
        .with("text", string(lesson.describe(mistake)))
        .end()
}

fn pattern(step: &Step) -> String {
    let pattern = &step.pattern;
    let inferences = pattern.branches.iter().flat_map(|branch| &branch.inferences);
    let cells = (pattern.parts.iter().map(|part| part.cells))
        .chain(pattern.links.iter().map(|link| link.from.cells | link.to.cells))
        .chain(inferences.map(|inference| CellSet::only(inference.candidate.cell)))
        .fold(CellSet::EMPTY, |all, cells| all | cells);
    Object::default()
        .with("cells", strings(cells.iter()))
        .with("houses", strings(&pattern.houses))
        .with("covers", strings(&pattern.covers))
        .with("parts", array(pattern.parts.iter().map(part)))
        .with("links", array(pattern.links.iter().map(link)))
        .with("branches", array(pattern.branches.iter().map(branch)))
        .with_some("type", pattern.variant)
        .end()
}

fn part(part: &Part) -> String {
    let (role, group) = match part.role {
        Role::Base => ("base", None),
        Role::Fin => ("fin", None),
        Role::Wing => ("wing", None),
        Role::Group(group) => ("group", Some(group)),
    };
    Object::default()
        .with("role", string(role))
        .with_some("group", group)
        .with("cells", strings(part.cells.iter()))
        .with("digits", array(part.digits.iter()))
        .end()
}

fn link(link: &Link) -> String {
    let node = |node: Node| {
        Object::default().with("cells", strings(node.cells.iter())).with("digit", node.digit).end()
    };
    let ends = Object::default().with("from", node(link.from)).with("to", node(link.to));
    ends.with("strong", link.strong).end()
}

fn branch(branch: &Branch) -> String {
    let inference = |inference: &Inference| {
        located(&inference.candidate)
            .with("holds", inference.holds)
            .with("premises", array(&inference.premises))
            .end()
    };
    array(branch.inferences.iter().map(inference))
}

fn candidate(candidate: &Candidate) -> String {
    located(candidate).end()
}

fn located(candidate: &Candidate) -> Object {
    Object::default().with("cell", string(candidate.cell)).with("digit", candidate.digit)
}

/// Members so far. Their values display as JSON.
#[derive(Default)]
struct Object(Vec<String>);

impl Object {
    fn with(mut self, key: &str, value: impl Display) -> Self {
        self.0.push(format!("\"{key}\":{value}"));
        self
    }

    fn with_some(self, key: &str, value: Option<impl Display>) -> Self {
        value.into_iter().fold(self, |object, value| object.with(key, value))
    }

    fn end(self) -> String {
        format!("{{{}}}", self.0.join(","))
    }
}

fn array(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    format!("[{}]", items.join(","))
}

fn strings(items: impl IntoIterator<Item = impl Display>) -> String {
    array(items.into_iter().map(string))
}

fn string(text: impl Display) -> String {
    let mut quoted = Vec::new();
    crate::report::json::put_string(&text.to_string(), &mut quoted);
    String::from_utf8_lossy(&quoted).into_owned()
}
