//! Steps as JSON.

use std::io::{self, Write};

use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

use super::Level;
use super::lesson::{Lesson, Outcome};
use crate::explain::{Mistake, Obstacle, Step};
use crate::grid::Grid;
use crate::rate::Grade;
use crate::report::columns::candidates;
use crate::report::json::{self, number};
use crate::view::step::{self as view, CellView, StepView};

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
    let mut text = Vec::new();
    json::put(&StepView::bare(step), &mut text);
    String::from_utf8(text).expect("JSON is UTF-8")
}

/// Writes the record's line.
pub(super) fn write_line(lesson: &Lesson, mut out: impl Write) -> io::Result<()> {
    json::write(&Line::new(lesson), &mut out)?;
    out.write_all(b"\n")
}

#[derive(Serialize)]
struct Line<'a> {
    puzzle: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    entries: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<String>,
    status: &'static str,
    #[serde(serialize_with = "serialize_steps")]
    steps: &'a Lesson,
    #[serde(skip_serializing_if = "Option::is_none")]
    left_out: Option<u64>,
    #[serde(skip_serializing_if = "String::is_empty")]
    message: String,
    #[serde(flatten)]
    ratings: Option<Ratings>,
    #[serde(flatten)]
    trouble: Option<Trouble>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
}

#[derive(Serialize)]
struct Ratings {
    er: f64,
    ep: f64,
    ed: f64,
    grade: &'static str,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Trouble {
    Mistakes(Vec<ToldMistake>),
    Differ(Vec<CellView>),
    Error(String),
}

#[derive(Serialize)]
struct ToldMistake {
    kind: &'static str,
    cell: CellView,
    #[serde(skip_serializing_if = "Option::is_none")]
    digit: Option<u8>,
    text: String,
}

/// What the lower levels tell of a step.
#[derive(Serialize)]
struct Outline {
    technique: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<f64>,
    #[serde(rename = "where", skip_serializing_if = "Option::is_none")]
    place_to_look: Option<String>,
}

impl<'a> Line<'a> {
    fn new(lesson: &'a Lesson) -> Self {
        let position = lesson.position.as_ref();
        let entries = position.map(|start| start.entries()).filter(|&&it| it != Grid::EMPTY);
        Self {
            puzzle: position.map(|start| start.givens().to_string()),
            entries: entries.map(Grid::to_string),
            candidates: position.filter(|start| start.marks().is_some()).map(candidates),
            status: lesson.status(),
            steps: lesson,
            left_out: lesson.left_out(),
            message: lesson.remarks().join(" "),
            ratings: lesson.ratings().map(|[er, ep, ed]| Ratings {
                er: number(er),
                ep: number(ep),
                ed: number(ed),
                grade: Grade::of(er).name(),
            }),
            trouble: trouble(lesson),
            name: lesson.title.as_deref(),
        }
    }
}

fn serialize_steps<S: Serializer>(lesson: &Lesson, serializer: S) -> Result<S::Ok, S::Error> {
    let mut list = serializer.serialize_seq(None)?;
    lesson.try_for_each_step(|step| match lesson.style.level {
        Level::Full => list.serialize_element(&StepView::bare(step)),
        level => list.serialize_element(&Outline {
            technique: step.technique.name(),
            rating: step.rating.map(number),
            place_to_look: (level == Level::Place).then(|| step.place_to_look()),
        }),
    })?;
    list.end()
}

fn trouble(lesson: &Lesson) -> Option<Trouble> {
    Some(match &lesson.outcome {
        Outcome::Blocked(Obstacle::Mistakes(mistakes)) => {
            Trouble::Mistakes(mistakes.iter().map(|mistake| told(lesson, mistake)).collect())
        }
        Outcome::Blocked(Obstacle::Multiple { differing }) => {
            Trouble::Differ(view::cells(*differing))
        }
        Outcome::Blocked(Obstacle::Clash(clash)) => Trouble::Error(clash.to_string()),
        Outcome::Invalid(fault) => Trouble::Error(fault.cause.to_string()),
        Outcome::OtherPuzzle(difference) => Trouble::Error(difference.clone()),
        Outcome::Steps(_)
        | Outcome::Streamed(_)
        | Outcome::Blocked(Obstacle::NoSolution { .. }) => {
            return None;
        }
    })
}

fn told(lesson: &Lesson, mistake: &Mistake) -> ToldMistake {
    let (kind, at, may_tell) = match mistake {
        Mistake::WrongEntry(entry) => ("wrong-entry", entry, true),
        Mistake::RemovedAnswer(answer) => {
            ("removed-answer", answer, lesson.style.level == Level::Full)
        }
    };
    let digit = may_tell.then_some(at.digit.get());
    ToldMistake { kind, cell: at.cell.into(), digit, text: lesson.describe(mistake) }
}
