//! A position's strong and weak links.

use crate::explain::{Node, State};
use crate::grid::{Candidate, CellSet, Digit, DigitSet, House};

/// The links that a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Links {
    /// Between two places of one digit.
    Houses,
    /// Strong within a cell, and weak between cells.
    Cells,
    /// The same, but only between cells with the same two candidates.
    EqualPairs,
    /// Any, with groups.
    All,
}

/// A node that has a strong link: no other can be part of a chain.
pub(super) struct Vertex {
    pub node: Node,
    /// The places of its digit that see all of it.
    pub seen: CellSet,
    /// Its cell's candidates. A group has none.
    pub digits: DigitSet,
}

impl Vertex {
    fn new(state: &State, node: Node) -> Self {
        let digits = node.cells.single().map_or(DigitSet::EMPTY, |cell| state.candidates(cell));
        Self { node, seen: state.seeing_all(node.cells, node.digit), digits }
    }

    /// The places that see both, if they are of one digit.
    pub fn seen_with(&self, other: &Self) -> CellSet {
        if self.node.digit == other.node.digit { self.seen & other.seen } else { CellSet::EMPTY }
    }

    /// Whether the two cannot both be true.
    pub fn excludes(&self, other: &Self) -> bool {
        if self.node.digit == other.node.digit {
            (other.node.cells - self.seen).is_empty()
        } else {
            self.node.cells == other.node.cells && !self.digits.is_empty()
        }
    }
}

/// Links between vertices, which go by their place in `vertices`.
pub(super) struct Graph {
    pub vertices: Vec<Vertex>,
    /// Sorted, and each in both directions.
    strong: Vec<(usize, usize)>,
    /// Where each vertex's strong links begin, and at last where they all end.
    offsets: Vec<usize>,
    /// A bit set for each vertex.
    weak: Vec<u64>,
}

impl Graph {
    pub fn new(state: &State, links: Links) -> Self {
        let pairs = strong_links(state, links);
        let key = |node: &Node| (node.digit, node.cells.bits());
        let mut nodes = pairs.as_flattened().to_vec();
        nodes.sort_unstable_by_key(key);
        nodes.dedup();
        let index = |node: Node| nodes.partition_point(|other| key(other) < key(&node));
        let mut strong: Vec<_> =
            pairs.iter().map(|pair| pair.map(index)).flat_map(|[a, b]| [(a, b), (b, a)]).collect();
        strong.sort_unstable();
        strong.dedup();
        let offset = |vertex| strong.partition_point(|link| link.0 < vertex);
        let offsets = (0..=nodes.len()).map(offset).collect();
        let vertices: Vec<_> = nodes.iter().map(|&node| Vertex::new(state, node)).collect();
        Self { weak: weak_links(&vertices, links), vertices, strong, offsets }
    }

    /// The length of a bit set of vertices.
    pub fn words(&self) -> usize {
        self.vertices.len().div_ceil(64)
    }

    pub fn strong(&self, vertex: usize) -> impl Iterator<Item = usize> {
        self.strong[self.offsets[vertex]..self.offsets[vertex + 1]].iter().map(|link| link.1)
    }

    pub fn weak(&self, vertex: usize) -> &[u64] {
        &self.weak[vertex * self.words()..][..self.words()]
    }
}

fn strong_links(state: &State, links: Links) -> Vec<[Node; 2]> {
    let mut pairs = Vec::new();
    if links != Links::Houses {
        for cell in state.bivalue().iter() {
            let mut nodes = state.candidates(cell).iter().map(|digit| Candidate::new(cell, digit));
            pairs.extend(nodes.next().zip(nodes.next()).map(|(a, b)| [a.into(), b.into()]));
        }
    }
    if matches!(links, Links::Houses | Links::All) {
        for digit in Digit::all() {
            for house in House::all() {
                let places = state.places_in(house, digit);
                let mut link = |sides: [CellSet; 2]| {
                    pairs.push(sides.map(|cells| Node { cells, digit }));
                };
                match (places.len(), places.first().map(CellSet::only)) {
                    (2, Some(first)) => link([first, places - first]),
                    (3..=6, _) if links == Links::All => splits(house, places).for_each(link),
                    _ => {}
                }
            }
        }
    }
    pairs
}

/// The ways to cover a house's places with two nodes. Where a box's row and column cross, the
/// shared cell goes to both sides, unless that would make a group of a single cell.
fn splits(house: House, places: CellSet) -> impl Iterator<Item = [CellSet; 2]> {
    // The house's places in each other house that holds all of `cells`.
    let segments = move |cells: CellSet| {
        let crossing = cells.first().into_iter().flat_map(|cell| cell.houses());
        crossing
            .filter(move |&other| other != house && (cells - other.cells()).is_empty())
            .map(move |other| places & other.cells())
    };
    let side = move |rest: CellSet| rest.single().map(CellSet::only).or(segments(rest).next());
    places.iter().flat_map(move |cell| segments(CellSet::only(cell))).filter_map(move |group| {
        let other = side(places - group)?;
        Some([side(places - other)?, other])
    })
}

fn weak_links(vertices: &[Vertex], links: Links) -> Vec<u64> {
    let words = vertices.len().div_ceil(64);
    let mut weak = vec![0; vertices.len() * words];
    for (a, one) in vertices.iter().enumerate() {
        for (b, other) in vertices[..a].iter().enumerate() {
            let allowed = (links == Links::All || one.node.digit == other.node.digit)
                && (links != Links::EqualPairs || one.digits == other.digits);
            if allowed && one.excludes(other) {
                weak[a * words + b / 64] |= 1 << (b % 64);
                weak[b * words + a / 64] |= 1 << (a % 64);
            }
        }
    }
    weak
}
