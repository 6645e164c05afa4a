//! A step as a finder writes it, in any geometry.
//!
//! The public [`Step`] and its parts are plain 9×9 types, and stay free of type parameters. These
//! have the same names and meanings, and a classic instance becomes a `Step` as soon as it is made.

use super::geometry::{AnyHouse, Classic, Geometry, Member, Set};
use super::{Role, State, Step, Technique, pattern as public, step, words};

pub(crate) struct Instance<G: Geometry> {
    pub geometry: G,
    pub technique: Technique,
    pub placements: Vec<G::Candidate>,
    /// By cell and then digit.
    pub eliminations: Vec<G::Candidate>,
    pub pattern: Pattern<G>,
    pub wording: Wording<G>,
}

/// Puts an instance into words, from its own data.
pub(crate) type Wording<G> = fn(&Instance<G>) -> String;

pub(crate) struct Pattern<G: Geometry> {
    pub truths: Vec<Truth<G>>,
    pub parts: Vec<Part<G>>,
    pub houses: Vec<G::House>,
    pub covers: Vec<G::House>,
    pub links: Vec<Link<G>>,
    pub variant: Option<u8>,
}

#[derive(Clone, Copy)]
pub(crate) enum Truth<G: Geometry> {
    Cell(G::Cell, G::Digits),
    Place(G::House, G::Digit, G::Cells),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Part<G: Geometry> {
    pub role: Role,
    pub cells: G::Cells,
    pub digits: G::Digits,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Node<G: Geometry> {
    pub cells: G::Cells,
    pub digit: G::Digit,
}

#[derive(Clone, Copy)]
pub(crate) struct Link<G: Geometry> {
    pub from: Node<G>,
    pub to: Node<G>,
    pub strong: bool,
}

impl<G: Geometry> State<G> {
    pub fn placing(
        &self,
        technique: Technique,
        placement: G::Candidate,
        pattern: Pattern<G>,
        wording: Wording<G>,
    ) -> G::Step {
        let (geometry, placements, eliminations) = (self.geometry, vec![placement], Vec::new());
        Instance { geometry, technique, placements, eliminations, pattern, wording }.into()
    }

    pub fn removing(
        &self,
        technique: Technique,
        mut eliminations: Vec<G::Candidate>,
        pattern: Pattern<G>,
        wording: Wording<G>,
    ) -> G::Step {
        eliminations.sort_unstable();
        eliminations.dedup();
        let (geometry, placements) = (self.geometry, Vec::new());
        Instance { geometry, technique, placements, eliminations, pattern, wording }.into()
    }
}

impl<G: Geometry> Instance<G> {
    pub fn symbol(&self, digit: G::Digit) -> char {
        self.geometry.symbol(digit)
    }

    pub fn symbols(&self, digits: G::Digits) -> impl Iterator<Item = char> {
        digits.iter().map(|digit| self.symbol(digit))
    }

    /// The cells that lose a candidate.
    pub fn victims(&self) -> G::Cells {
        self.eliminations.iter().map(|&gone| G::cell_and_digit(gone).0).collect()
    }

    /// The digit of the first elimination.
    pub fn removed_digit(&self) -> G::Digit {
        G::cell_and_digit(self.eliminations[0]).1
    }

    pub fn conclusion(&self) -> String {
        words::effects(self.geometry, &self.placements, &self.eliminations)
    }

    /// The letter of a [`Role::Group`], after its noun if digits are letters too.
    pub fn group_name(&self, noun: &str, group: usize) -> String {
        let highest = self.symbol(G::Digit::from_index(self.geometry.size() - 1));
        let letter = group_letter(group);
        if highest.is_ascii_digit() { letter.into() } else { format!("{noun} {letter}") }
    }
}

pub(crate) fn group_letter(group: usize) -> char {
    char::from(b'A' + group as u8)
}

/// The cells of all these houses.
pub(crate) fn cells_of<H: AnyHouse>(houses: impl IntoIterator<Item = H>) -> H::Cells {
    houses.into_iter().fold(H::Cells::EMPTY, |cells, house| cells | house.cells())
}

impl<G: Geometry> Node<G> {
    #[inline]
    pub fn new(cell: G::Cell, digit: G::Digit) -> Self {
        Self { cells: G::Cells::only(cell), digit }
    }
}

impl<G: Geometry> Default for Pattern<G> {
    fn default() -> Self {
        Self {
            truths: Vec::new(),
            parts: Vec::new(),
            houses: Vec::new(),
            covers: Vec::new(),
            links: Vec::new(),
            variant: None,
        }
    }
}

impl From<Instance<Classic>> for Step {
    #[inline]
    fn from(instance: Instance<Classic>) -> Self {
        let Instance { technique, placements, eliminations, pattern, wording, .. } = instance;
        let (pattern, wording) = (pattern.into(), step::Words::OfInstance(wording));
        Self { technique, placements, eliminations, pattern, rating: None, wording }
    }
}

impl Instance<Classic> {
    /// The instance that a step was made from.
    pub(super) fn of(step: &Step, wording: Wording<Classic>) -> Self {
        let truth = |truth: &public::Truth| match *truth {
            public::Truth::Cell(cell, digits) => Truth::Cell(cell, digits),
            public::Truth::Place(house, digit, cells) => Truth::Place(house, digit, cells),
        };
        let pattern = Pattern {
            truths: step.pattern.truths.iter().map(truth).collect(),
            parts: step.pattern.parts.iter().map(Part::from).collect(),
            houses: step.pattern.houses.clone(),
            covers: step.pattern.covers.clone(),
            links: step.pattern.links.iter().map(Link::from).collect(),
            variant: step.pattern.variant,
        };
        let (placements, eliminations) = (step.placements.clone(), step.eliminations.clone());
        let technique = step.technique;
        Self { geometry: Classic, technique, placements, eliminations, pattern, wording }
    }
}

impl From<&public::Part> for Part<Classic> {
    fn from(&public::Part { role, cells, digits }: &public::Part) -> Self {
        Self { role, cells, digits }
    }
}

impl From<&public::Link> for Link<Classic> {
    fn from(&public::Link { from, to, strong }: &public::Link) -> Self {
        let node = |public::Node { cells, digit }| Node { cells, digit };
        Self { from: node(from), to: node(to), strong }
    }
}

/// The twins have one layout, so each vector is converted where it is.
impl From<Pattern<Classic>> for public::Pattern {
    #[inline]
    fn from(Pattern { truths, parts, houses, covers, links, variant }: Pattern<Classic>) -> Self {
        let truth = |truth: Truth<Classic>| match truth {
            Truth::Cell(cell, digits) => public::Truth::Cell(cell, digits),
            Truth::Place(house, digit, cells) => public::Truth::Place(house, digit, cells),
        };
        let part = |Part::<Classic> { role, cells, digits }| public::Part { role, cells, digits };
        let node = |Node::<Classic> { cells, digit }| public::Node { cells, digit };
        let link =
            |Link { from, to, strong }| public::Link { from: node(from), to: node(to), strong };
        Self {
            truths: truths.into_iter().map(truth).collect(),
            parts: parts.into_iter().map(part).collect(),
            houses,
            covers,
            links: links.into_iter().map(link).collect(),
            branches: Vec::new(),
            variant,
        }
    }
}
