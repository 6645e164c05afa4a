//! The fields of an explanation, as the command's JSON and the bindings give them.

use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

use super::explanation::{Explanation, Outcome};
use super::step::{cells, number};
use super::{CellView, Level, StepView};
use crate::explain::{Mistake, Obstacle};
use crate::grid::{Cell, Digit, Grid, Position};

impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Line::new(self).serialize(serializer)
    }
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
    steps: &'a Explanation,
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
    fn new(explanation: &'a Explanation) -> Self {
        let position = explanation.position.as_ref();
        let entries = position.map(|start| start.entries()).filter(|&&it| it != Grid::EMPTY);
        Self {
            puzzle: position.map(|start| start.givens().to_string()),
            entries: entries.map(Grid::to_string),
            candidates: position.filter(|start| start.marks().is_some()).map(candidates),
            status: explanation.status(),
            steps: explanation,
            left_out: explanation.left_out(),
            message: explanation.remarks().join(" "),
            ratings: explanation.rated().map(|rated| Ratings {
                er: number(rated.rating),
                ep: number(rated.pearl),
                ed: number(rated.diamond),
                grade: rated.grade().name(),
            }),
            trouble: trouble(explanation),
            name: explanation.title.as_deref(),
        }
    }
}

fn serialize_steps<S: Serializer>(
    explanation: &Explanation,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let mut list = serializer.serialize_seq(None)?;
    explanation.try_for_each_step(|step| match explanation.level {
        Level::Full => list.serialize_element(&StepView::bare(step)),
        level => list.serialize_element(&Outline {
            technique: step.technique.name(),
            rating: step.rating.map(number),
            place_to_look: (level == Level::Place).then(|| step.place_to_look()),
        }),
    })?;
    list.end()
}

fn trouble(explanation: &Explanation) -> Option<Trouble> {
    Some(match &explanation.outcome {
        Outcome::Blocked(Obstacle::Mistakes(mistakes)) => {
            Trouble::Mistakes(mistakes.iter().map(|mistake| told(explanation, mistake)).collect())
        }
        Outcome::Blocked(Obstacle::Multiple { differing }) => Trouble::Differ(cells(*differing)),
        Outcome::Blocked(Obstacle::Clash(clash)) => Trouble::Error(clash.to_string()),
        Outcome::Invalid(cause) | Outcome::OtherPuzzle(cause) => Trouble::Error(cause.clone()),
        Outcome::Steps(_)
        | Outcome::Streamed(_)
        | Outcome::Blocked(Obstacle::NoSolution { .. }) => {
            return None;
        }
    })
}

fn told(explanation: &Explanation, mistake: &Mistake) -> ToldMistake {
    let (kind, at, may_tell) = match mistake {
        Mistake::WrongEntry(entry) => ("wrong-entry", entry, true),
        Mistake::RemovedAnswer(answer) => {
            ("removed-answer", answer, explanation.level == Level::Full)
        }
    };
    let digit = may_tell.then_some(at.digit.get());
    ToldMistake { kind, cell: at.cell.into(), digit, text: explanation.describe(mistake) }
}

pub(crate) fn candidates(position: &Position) -> String {
    let candidates = position.candidates();
    let places = Cell::all().flat_map(|cell| Digit::all().map(move |digit| (cell, digit)));
    places
        .map(
            |(cell, digit)| {
                if candidates[cell].contains(digit) { b'0' + digit.get() } else { b'.' }
            },
        )
        .map(char::from)
        .collect()
}
