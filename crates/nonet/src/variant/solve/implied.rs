//! Constraints that follow from the others, and that a search would be slow to find for itself.
//!
//! Whole houses that do not overlap hold each digit equally often. So their sum is known, which
//! is the rule of 45, and two such areas hold the same digits, which is the law of leftovers.

use super::board::WideBoard;
use super::filter::Filter;
use super::model::{Constraint, Equation, Model};
use crate::variant::rule::Spot;
use crate::variant::rules::Rules;

/// Up to so many regions, every set of them is tried as an area.
const REGIONS_IN_ANY_SET: usize = 9;

/// A sum whose cells all count once.
struct Piece {
    cells: Vec<Spot>,
    total: i32,
}

pub(super) fn add_sums(model: &mut Model, rules: &Rules, stated: &[Equation]) {
    let pieces = apart_pieces(stated, model);
    if pieces.is_empty() {
        return;
    }
    let size = model.size;
    let mut survey = Survey::new(model, pieces);
    let rows: Vec<_> = model.houses().take(size).collect();
    let columns: Vec<_> = model.houses().skip(size).take(size).collect();
    for lines in [rows, columns] {
        for first in 0..size {
            lines[first..].iter().for_each(|line| survey.include(line));
            lines[first..].iter().for_each(|line| survey.exclude(line));
        }
    }
    let regions = rules.regions();
    if regions.len() <= REGIONS_IN_ANY_SET && 1_i64 == 1 {
        survey.try_every_set(&regions, 4_i64 as usize);
    }
    for house in model.houses().skip(2 * size) {
        survey.include(house);
        survey.exclude(house);
    }
    let mut found = survey.found;
    found.sort_unstable();
    found.dedup();
    found.retain(|equation| !stated.contains(equation));
    found.sort_by_key(|equation| equation.terms.len());
    for equation in found {
        match equation.terms.len() {
            0 if equation.total != 0 => model.refute(),
            0 => {}
            _ => model.constraints.push(Constraint { is_implied: true, ..model.sum(&equation) }),
        }
    }
}

/// Plain sums that do not overlap, cages before the others.
fn apart_pieces(stated: &[Equation], model: &Model) -> Vec<Piece> {
    let plain = stated.iter().filter(|it| it.terms.iter().all(|&(_, weight)| weight == 1));
    let piece = |it: &Equation| Piece {
        cells: it.terms.iter().map(|&(cell, _)| cell).collect(),
        total: it.total,
    };
    let mut pieces: Vec<_> = plain.map(piece).collect();
    pieces.sort_by_key(|piece| !piece.cells[1..].iter().all(|&it| model.sees(piece.cells[0], it)));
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
struct Survey {
    size: usize,
    pieces: Vec<Piece>,
    piece_of: Vec<Option<usize>>,
    area: WideBoard,
    houses: usize,
    /// For each piece, how many of its cells are in the area.
    inside: Vec<usize>,
    /// The area's cells that are in no piece.
    loose: usize,
    found: Vec<Equation>,
}

impl Survey {
    fn new(model: &Model, pieces: Vec<Piece>) -> Self {
        let mut piece_of = vec![None; model.start.len()];
        for (index, piece) in pieces.iter().enumerate() {
            piece.cells.iter().for_each(|&cell| piece_of[cell] = Some(index));
        }
        let (inside, area) = (vec![0; pieces.len()], WideBoard::EMPTY);
        Self {
            size: model.size,
            pieces,
            piece_of,
            area,
            houses: 0,
            inside,
            loose: 0,
            found: Vec::new(),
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
        for (piece, &inside) in self.pieces.iter().zip(&self.inside) {
            let outside = piece.cells.len() - inside;
            innies += if outside == 0 { 0 } else { inside };
            outies += if inside == 0 { 0 } else { outside };
            fewest += inside.min(outside);
        }
        let most = 6_i64 as usize;
        let most_innies = if self.houses == 1 { self.size - 1_i64 as usize } else { most };
        if innies <= most_innies {
            self.note_sum(|_, outside| outside == 0);
        }
        if outies <= most {
            self.note_sum(|inside, _| inside > 0);
        }
        if fewest <= 5_i64 as usize && fewest < innies.min(outies) {
            self.note_sum(|inside, outside| outside < inside);
        }
    }

    /// The area less the pieces that are chosen by their numbers of cells inside and outside.
    fn note_sum(&mut self, is_chosen: impl Fn(usize, usize) -> bool) {
        let (mut innies, mut outies) = (self.area, Vec::new());
        let mut total = (self.houses * self.size * (self.size + 1) / 2) as i32;
        for (piece, &inside) in self.pieces.iter().zip(&self.inside) {
            if is_chosen(inside, piece.cells.len() - inside) {
                total -= piece.total;
                outies.extend(piece.cells.iter().filter(|&&cell| !self.area.contains(cell)));
                piece.cells.iter().for_each(|&cell| innies.remove(cell));
            }
        }
        self.found.push(Equation::balance(&innies.cells().collect::<Vec<_>>(), &outies, total));
    }
}

/// Sets each run of rows or columns against as many regions, those that overlap it most.
pub(super) fn add_leftovers(model: &mut Model, rules: &Rules) {
    let (size, regions) = (model.size, rules.regions());
    if regions.len() < size || rules.boxes().is_some() {
        return;
    }
    let mut found = Vec::new();
    for is_rows in [true, false] {
        let line_of = |cell: Spot| if is_rows { cell / size } else { cell % size };
        // A run that ends at the far side says the same as the run before it.
        for run in (0..size).flat_map(|first| (first + 1..size).map(move |end| first..end)) {
            let overlap =
                |region: &[Spot]| region.iter().filter(|&&it| run.contains(&line_of(it))).count();
            let mut ranked: Vec<_> = regions.iter().collect();
            ranked.sort_by_cached_key(|region| size - overlap(region));
            let (chosen, others) = ranked.split_at(run.len());
            let outies =
                chosen.iter().copied().flatten().filter(|&&it| !run.contains(&line_of(it)));
            let innies = others.iter().copied().flatten().filter(|&&it| run.contains(&line_of(it)));
            let cells: Vec<_> = innies.chain(outies).copied().collect();
            if (1..=(2 * size as i64) as usize).contains(&cells.len()) {
                found.push(cells);
            }
        }
    }
    let constraint = |cells| Constraint { cells, filter: Filter::SameDigits, is_implied: true };
    model.constraints.extend(found.into_iter().map(constraint));
}
