//! Some of a position's candidates and their links, numbered for [`super::reach`].

use wide::u16x8;

use super::Mode;
use crate::explain::State;
use crate::explain::groups::SPOTS;
use crate::grid::mask::size;
use crate::grid::{Candidate, CellSet, Digit, DigitSet, House};

/// Cells, then digits in houses. Each holds one true candidate.
const GROUPS: usize = 81 + 27 * 9;
/// A candidate has this many rivals in a group at most.
const MATES: usize = 8;

/// For each digit, some of its places.
pub(super) type Places = [CellSet; 9];

#[derive(Default)]
pub(super) struct Graph {
    /// Those with a strong link come first.
    pub vertices: Vec<Candidate>,
    /// How many have a strong link.
    pub linked: usize,
    /// Those, by digit.
    pub linked_places: Places,
    /// Strong links, in one direction.
    pub links: Vec<[u16; 2]>,
    pub rivals: Rivals,
    /// How many of the pairs matter after the first round. They come first.
    pub followed_rivals: usize,
    /// Each candidate's vertex, if it has one.
    numbers: Vec<u16>,
}

/// Pairs of vertices that cannot both be true, in one direction. Some are listed twice.
#[derive(Default)]
pub(super) struct Rivals {
    pub count: usize,
    /// These are longer than `count`, so that a group is copied whole, with no branch on its size.
    later: Vec<u16>,
    earlier: Vec<u16>,
    /// Each group's members so far, but for a ninth.
    members: Vec<u16x8>,
    sizes: Vec<u8>,
}

/// For each size of a group, all bits in the lanes that its members take.
static TAKEN: [[u16; MATES]; 16] = {
    let mut taken = [[0; MATES]; 16];
    let mut index = 0;
    while index < 16 * MATES {
        let (size, lane) = (index / MATES, index % MATES);
        taken[size][lane] = if lane < size { u16::MAX } else { 0 };
        index += 1;
    }
    taken
};

impl Rivals {
    pub fn first(&self, count: usize) -> impl Iterator<Item = (usize, usize)> {
        let pairs = self.later[..count].iter().zip(&self.earlier[..count]);
        pairs.map(|(&later, &earlier)| (later.into(), earlier.into()))
    }

    fn clear(&mut self) {
        self.count = 0;
        self.members.resize(GROUPS, u16x8::ZERO);
        self.sizes.clear();
        self.sizes.resize(GROUPS, 0);
    }

    /// Pairs each of these candidates, numbered from `first`, with the members of its groups. If it
    /// `joins` them, it is a member for those after it.
    fn add(&mut self, candidates: &[Candidate], first: usize, mode: Mode, joins: bool) {
        let room = self.count + 4 * MATES * candidates.len();
        if self.later.len() < room {
            self.later.resize(room, 0);
            self.earlier.resize(room, 0);
        }
        let (later, earlier) = (&mut self.later[..room], &mut self.earlier[..room]);
        let (members, sizes) = (&mut self.members[..GROUPS], &mut self.sizes[..GROUPS]);
        let mut count = self.count;
        for (vertex, &Candidate { cell, digit }) in (first as u16..).zip(candidates) {
            let own = u16x8::splat(vertex);
            let mut pair_with = |group: usize| {
                let (mates, size) = (members[group], usize::from(sizes[group]));
                earlier[count..][..MATES].copy_from_slice(&mates.to_array());
                later[count..][..MATES].copy_from_slice(&own.to_array());
                count += size;
                if joins {
                    let taken = u16x8::from_array(TAKEN[size % 16]);
                    members[group] = mates & taken | own & !taken;
                    sizes[group] += 1;
                }
            };
            if mode != Mode::Houses {
                pair_with(cell.index());
            }
            for (house, _) in SPOTS[cell.index()] {
                pair_with(81 + 9 * usize::from(house) + digit.index());
            }
        }
        self.count = count;
    }
}

impl Graph {
    /// Takes these digits' places, with the strong links of those digits in houses and of these
    /// bivalue cells. Two vertices without a strong link are not listed as rivals.
    pub fn load(&mut self, state: &State, mode: Mode, digits: DigitSet, bivalue: CellSet) {
        let linked = self.find_links(state, mode, digits, bivalue);
        self.linked_places = linked;
        self.vertices.clear();
        self.numbers.resize(729, 0);
        digits.iter().for_each(|digit| self.number(digit, linked[digit.index()]));
        self.linked = self.vertices.len();
        for digit in digits.iter() {
            let linked = linked[digit.index()];
            // In a cycle, a victim sees two of its members.
            let useful = if mode == Mode::Cells { linked.seen_by_two() } else { CellSet::ALL };
            self.number(digit, (state.places(digit) & useful) - linked);
        }
        for end in self.links.as_flattened_mut() {
            *end = self.numbers[usize::from(*end)];
        }
        self.rivals.clear();
        self.rivals.add(&self.vertices[..self.linked], 0, mode, true);
        self.followed_rivals = self.rivals.count;
        self.rivals.add(&self.vertices[self.linked..], self.linked, mode, false);
    }

    /// Makes the rounds follow the truth of unlinked vertices too, with mixed links.
    pub fn follow_unlinked(&mut self) {
        self.rivals.count = self.followed_rivals;
        self.rivals.add(&self.vertices[self.linked..], self.linked, Mode::Mixed, true);
        self.followed_rivals = self.rivals.count;
    }

    pub fn vertex(&self, candidate: Candidate) -> usize {
        self.numbers[candidate.index()].into()
    }

    /// Lists the links by their candidates' indexes, and returns those candidates.
    fn find_links(
        &mut self,
        state: &State,
        mode: Mode,
        digits: DigitSet,
        cells: CellSet,
    ) -> Places {
        let mut linked: Places =
            std::array::from_fn(|it| state.places(Digit::from_index(it)) & cells);
        let index = |cell, digit| Candidate::new(cell, digit).index() as u16;
        let ends = |mask: u16| [mask.trailing_zeros() as usize, mask.ilog2() as usize];
        self.links.clear();
        self.links.extend(cells.iter().map(|cell| {
            ends(state.candidates(cell).bits()).map(|nth| index(cell, Digit::from_index(nth)))
        }));
        if mode == Mode::Cells {
            return linked;
        }
        let (mut conjugates, mut count) = ([(House::nth_box(0), Digit::from_index(0)); 256], 0);
        for digit in digits.iter() {
            for house in House::all() {
                conjugates[count % 256] = (house, digit);
                count += usize::from(size(state.spots(house, digit)) == 2);
            }
        }
        self.links.extend(conjugates[..count].iter().map(|&(house, digit)| {
            linked[digit.index()] |= state.places_in(house, digit);
            ends(state.spots(house, digit)).map(|nth| index(house.cell(nth), digit))
        }));
        linked
    }

    #[inline]
    fn number(&mut self, digit: Digit, cells: CellSet) {
        for cell in cells.iter() {
            let candidate = Candidate::new(cell, digit);
            self.numbers[candidate.index()] = self.vertices.len() as u16;
            self.vertices.push(candidate);
        }
    }
}
