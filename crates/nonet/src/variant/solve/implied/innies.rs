//! The rule of 45: an area less the cages that cover most of it leaves a few cells of known sum.

use std::cmp::Reverse;

use super::{MOST_REGIONS, REGIONS_IN_ANY_SET};
use crate::variant::rule::Spot;
use crate::variant::solve::board::WideBoard;
use crate::variant::solve::model::{Equation, Model};

/// The most cells in a sum: of innies or outies, and of both.
#[derive(Clone, Copy)]
pub(in crate::variant) struct Lengths {
    pub one_sided: usize,
    pub mixed: usize,
}

/// Takes each sum that is found, with the cells of the area that it comes from.
type Sink<'a> = &'a mut dyn FnMut(Equation, &WideBoard);

/// A sum whose cells all count once.
pub(in crate::variant) struct Piece {
    pub cells: Vec<Spot>,
    pub total: i32,
}

pub(in crate::variant) fn find(
    model: &Model,
    regions: &[Vec<Spot>],
    stated: &[Equation],
    longest: Lengths,
    sink: Sink,
) {
    let pieces = apart_pieces(stated, model);
    if pieces.is_empty() {
        return;
    }
    let size = model.size;
    let mut survey = Survey::new(model, pieces, longest, sink);
    let rows: Vec<_> = model.houses().take(size).collect();
    let columns: Vec<_> = model.houses().skip(size).take(size).collect();
    for lines in [rows, columns] {
        for first in 0..size {
            lines[first..].iter().for_each(|line| survey.include(line));
            lines[first..].iter().for_each(|line| survey.exclude(line));
        }
    }
    if regions.len() <= REGIONS_IN_ANY_SET {
        survey.try_every_set(regions, MOST_REGIONS);
    }
    for house in model.houses().skip(2 * size) {
        survey.include(house);
        survey.exclude(house);
    }
}

/// Plain sums that do not overlap, cages before the others and large before small.
pub(in crate::variant) fn apart_pieces(stated: &[Equation], model: &Model) -> Vec<Piece> {
    let plain = stated.iter().filter(|it| it.is_plain());
    let piece = |it: &Equation| Piece {
        cells: it.terms.iter().map(|&(cell, _)| cell).collect(),
        total: it.total,
    };
    let mut pieces: Vec<_> = plain.map(piece).collect();
    // A puzzle's grade rests on the choice, so the order of its rules must not sway it.
    let may_repeat = |cells: &[Spot]| !cells[1..].iter().all(|&it| model.sees(cells[0], it));
    pieces.sort_by_cached_key(|it| {
        (may_repeat(&it.cells), Reverse(it.cells.len()), it.cells.clone())
    });
    let mut taken = WideBoard::EMPTY;
    pieces.retain(|piece| {
        let cells = WideBoard::of(&piece.cells);
        let is_apart = (cells & taken).is_empty();
        taken = if is_apart { taken | cells } else { taken };
        is_apart
    });
    pieces
}

/// An area of whole houses, and how it cuts the pieces.
struct Survey<'a> {
    size: usize,
    pieces: Vec<Piece>,
    boards: Vec<WideBoard>,
    piece_of: Vec<Option<usize>>,
    area: WideBoard,
    houses: usize,
    /// For each piece, how many of its cells are in the area.
    inside: Vec<i16>,
    /// For each piece, how many cells it has. Narrow numbers let many be compared at once.
    lengths: Vec<i16>,
    /// The area's cells that are in no piece.
    loose: i16,
    /// Room for the places of the pieces in one sum.
    chosen: Vec<usize>,
    longest: Lengths,
    sink: Sink<'a>,
}

impl<'a> Survey<'a> {
    fn new(model: &Model, pieces: Vec<Piece>, longest: Lengths, sink: Sink<'a>) -> Self {
        let mut piece_of = vec![None; model.start.len()];
        for (index, piece) in pieces.iter().enumerate() {
            piece.cells.iter().for_each(|&cell| piece_of[cell] = Some(index));
        }
        let (inside, area) = (vec![0; pieces.len()], WideBoard::EMPTY);
        Self {
            size: model.size,
            boards: pieces.iter().map(|piece| WideBoard::of(&piece.cells)).collect(),
            lengths: pieces.iter().map(|piece| piece.cells.len() as i16).collect(),
            chosen: vec![0; pieces.len()],
            pieces,
            piece_of,
            area,
            houses: 0,
            inside,
            loose: 0,
            longest,
            sink,
        }
    }

    fn try_every_set(&mut self, regions: &[Vec<Spot>], most: usize) {
        for (index, region) in regions.iter().enumerate() {
            self.include(region);
            if most > 1 {
                self.try_every_set(&regions[index + 1..], most - 1);
            }
            self.exclude(region);
        }
    }

    /// Adds a house, and notes the sums that the area then gives.
    fn include(&mut self, house: &[Spot]) {
        for &cell in house {
            self.area.insert(cell);
            *self.piece_of[cell].map_or(&mut self.loose, |piece| &mut self.inside[piece]) += 1;
        }
        self.houses += 1;
        self.note_sums();
    }

    fn exclude(&mut self, house: &[Spot]) {
        for &cell in house {
            self.area.remove(cell);
            *self.piece_of[cell].map_or(&mut self.loose, |piece| &mut self.inside[piece]) -= 1;
        }
        self.houses -= 1;
    }

    /// A piece that the border cuts gives either its innies or its outies.
    fn note_sums(&mut self) {
        let (mut innies, mut outies, mut fewest) = (self.loose, self.loose, self.loose);
        for (&length, &inside) in self.lengths.iter().zip(&self.inside) {
            let outside = length - inside;
            innies += if outside == 0 { 0 } else { inside };
            outies += if inside == 0 { 0 } else { outside };
            fewest += inside.min(outside);
        }
        let [innies, outies, fewest] = [innies, outies, fewest].map(|count| count as usize);
        let Lengths { one_sided, mixed } = self.longest;
        let most_innies = if self.houses == 1 { self.size - 1 } else { one_sided };
        if innies <= most_innies {
            self.note_sum(|_, outside| outside == 0);
        }
        if outies <= one_sided {
            self.note_sum(|inside, _| inside > 0);
        }
        if fewest <= mixed && fewest < innies.min(outies) {
            self.note_sum(|inside, outside| outside < inside);
        }
    }

    /// The area less the pieces that are chosen by their numbers of cells inside and outside.
    fn note_sum(&mut self, is_chosen: impl Fn(i16, i16) -> bool) {
        let mut total = (self.houses * self.size * (self.size + 1) / 2) as i32;
        // The choice is hard to predict, so it is listed without a branch.
        let (mut covered, mut count) = (WideBoard::EMPTY, 0);
        for (at, (&length, &inside)) in self.lengths.iter().zip(&self.inside).enumerate() {
            self.chosen[count] = at;
            count += usize::from(is_chosen(inside, length - inside));
        }
        for &at in &self.chosen[..count] {
            total -= self.pieces[at].total;
            covered = covered | self.boards[at];
        }
        let mut terms = Vec::with_capacity(self.size);
        (self.area | covered).without(self.area & covered).visit(|cell| {
            terms.push((cell, if self.area.contains(cell) { 1 } else { -1 }));
        });
        (self.sink)(Equation::new(terms, total), &self.area);
    }
}
