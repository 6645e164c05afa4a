//! A step as plain data, which needs nothing else to be shown. It serializes as the JSON of a step.

use serde::{Serialize, Serializer};

use crate::explain::{Branch, Inference, Link, Node, Part, Pattern, Role, Step};
use crate::grid::{Candidate, Cell, CellSet, Digit, House};
use crate::report::json::number;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct StepView {
    pub technique: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<f64>,
    pub placements: Vec<CandidateView>,
    pub eliminations: Vec<CandidateView>,
    pub text: String,
    #[serde(rename = "where")]
    pub place_to_look: String,
    pub pattern: PatternView,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub argument: Vec<String>,
}

/// Both count from 1. It serializes as `r4c2`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CellView {
    pub row: usize,
    pub column: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct CandidateView {
    pub cell: CellView,
    pub digit: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct PatternView {
    /// Every cell of the parts, links and branches.
    pub cells: Vec<CellView>,
    pub houses: Vec<String>,
    pub covers: Vec<String>,
    pub parts: Vec<PartView>,
    pub links: Vec<LinkView>,
    pub branches: Vec<Vec<InferenceView>>,
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub variant: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct PartView {
    #[serde(flatten)]
    pub role: RoleView,
    pub cells: Vec<CellView>,
    pub digits: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "role", rename_all = "lowercase")]
pub(crate) enum RoleView {
    Base,
    Fin,
    Wing,
    Group { group: u8 },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct LinkView {
    pub from: NodeView,
    pub to: NodeView,
    pub strong: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct NodeView {
    pub cells: Vec<CellView>,
    pub digit: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct InferenceView {
    pub cell: CellView,
    pub digit: u8,
    pub holds: bool,
    pub premises: Vec<usize>,
}

impl From<&Step> for StepView {
    fn from(step: &Step) -> Self {
        Self {
            technique: step.technique.to_string(),
            rating: step.rating.map(number),
            placements: step.placements.iter().map(CandidateView::from).collect(),
            eliminations: step.eliminations.iter().map(CandidateView::from).collect(),
            text: step.to_string(),
            place_to_look: step.place_to_look(),
            pattern: PatternView::from(&step.pattern),
            argument: step.argument(),
        }
    }
}

impl From<Cell> for CellView {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row() + 1, column: cell.column() + 1 }
    }
}

impl Serialize for CellView {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("r{}c{}", self.row, self.column))
    }
}

pub(super) fn cells(cells: CellSet) -> Vec<CellView> {
    cells.iter().map(CellView::from).collect()
}

impl From<&Candidate> for CandidateView {
    fn from(candidate: &Candidate) -> Self {
        Self { cell: candidate.cell.into(), digit: candidate.digit.get() }
    }
}

impl From<&Pattern> for PatternView {
    fn from(pattern: &Pattern) -> Self {
        let inferences = pattern.branches.iter().flat_map(|branch| &branch.inferences);
        let involved = (pattern.parts.iter().map(|part| part.cells))
            .chain(pattern.links.iter().map(|link| link.from.cells | link.to.cells))
            .chain(inferences.map(|inference| CellSet::only(inference.candidate.cell)))
            .fold(CellSet::EMPTY, |all, cells| all | cells);
        let branch = |branch: &Branch| branch.inferences.iter().map(InferenceView::from).collect();
        Self {
            cells: cells(involved),
            houses: pattern.houses.iter().map(House::to_string).collect(),
            covers: pattern.covers.iter().map(House::to_string).collect(),
            parts: pattern.parts.iter().map(PartView::from).collect(),
            links: pattern.links.iter().map(LinkView::from).collect(),
            branches: pattern.branches.iter().map(branch).collect(),
            variant: pattern.variant,
        }
    }
}

impl From<&Part> for PartView {
    fn from(part: &Part) -> Self {
        let role = match part.role {
            Role::Base => RoleView::Base,
            Role::Fin => RoleView::Fin,
            Role::Wing => RoleView::Wing,
            Role::Group(group) => RoleView::Group { group },
        };
        Self {
            role,
            cells: cells(part.cells),
            digits: part.digits.iter().map(Digit::get).collect(),
        }
    }
}

impl From<&Link> for LinkView {
    fn from(link: &Link) -> Self {
        let node = |node: Node| NodeView { cells: cells(node.cells), digit: node.digit.get() };
        Self { from: node(link.from), to: node(link.to), strong: link.strong }
    }
}

impl From<&Inference> for InferenceView {
    fn from(inference: &Inference) -> Self {
        let CandidateView { cell, digit } = CandidateView::from(&inference.candidate);
        Self { cell, digit, holds: inference.holds, premises: inference.premises.clone() }
    }
}
