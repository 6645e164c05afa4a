//! Which digits look like the givens.
//!
//! An app sets its entries apart by their colour, their weight or their cells' shade. So digits that
//! look alike are grouped, and the group that is most like a puzzle is taken for the givens.

use std::array;

use nonet::{Answer, Cell, CellSet, DigitSet, Grid, Solver};

use crate::groups::{chained, halved, mirrored, select, union};
use crate::ink::{Colour, Ink, brightness, distance};
use crate::sight::FEWEST_GIVENS;

/// Colours that are nearer than this, as a share of white, are one. A lens blurs them more than a screen.
const SAME_ON_SCREEN: f64 = 0.07;
const SAME_ON_PAPER: f64 = 0.14;
/// Strokes whose widths are nearer than this share are of one weight, and shades are as exact as a JPEG.
const SAME_WEIGHT: f64 = 0.07;
const SAME_SHADE: f64 = 0.015;
/// A highlight may take a few of the givens out of their group.
pub const FEWEST_IN_GROUP: usize = FEWEST_GIVENS - 4;
/// Merits, where black on white has 1. One solution outweighs any look, but late in a game the
/// entries have one too: each digit beyond the usual givens then counts against them.
const PUZZLE_MERIT: f64 = 2.0;
const SYMMETRY_MERIT: f64 = 0.5;
const STROKE_MERIT: f64 = 0.15;
const EXCESS_COST: f64 = 0.04;
pub const MOST_USUAL_GIVENS: usize = 40;
/// Shaded givens lie among unshaded cells in at least so many boxes. Shaded boxes do so in none.
const FEWEST_MIXED_BOXES: usize = 5;

pub struct Split {
    pub givens: CellSet,
    pub entries: CellSet,
    /// These may be either.
    pub highlighted: CellSet,
}

pub struct Looks<'a> {
    grid: Grid,
    inks: &'a [Ink; 81],
    /// The brightest of the inks and backgrounds.
    white: f64,
}

impl<'a> Looks<'a> {
    pub fn new(inks: &'a [Ink; 81], grid: Grid) -> Self {
        let brightest = |ink: &Ink| brightness(ink.colour).max(brightness(ink.background));
        Self { grid, inks, white: inks.iter().map(brightest).fold(1.0, f64::max) }
    }

    pub fn split_on_paper(&self, cells: CellSet) -> Option<Split> {
        self.split(&self.by_colour(cells, SAME_ON_PAPER))
    }

    /// The split by whichever look sets a puzzle apart, unless these cells are all alike.
    pub fn split_on_screen(&self, cells: CellSet) -> Option<Split> {
        let colours = self.by_colour(cells, SAME_ON_SCREEN);
        let by_colour = self.split(&colours)?;
        let main = by_colour.givens;
        if !by_colour.entries.is_empty() {
            return Some(by_colour);
        }
        let weights = chained(main, |a, b| {
            let (a, b) = (self.ink(a).stroke, self.ink(b).stroke);
            (a - b).abs() < SAME_WEIGHT * a.min(b)
        });
        // A JPEG smears the colours of small digits into each other.
        let hues = halved(main, |cell| self.ink(cell).colour);
        let puzzle_apart = |mut groups: Vec<CellSet>| {
            groups.extend(colours.iter().filter(|&&group| group != main));
            // A 4 may seem heavier than a 1, so some digit must come in both looks.
            self.split(&groups).filter(|split| {
                !(self.digits_in(split.givens) & self.digits_in(main - split.givens)).is_empty()
                    && self.is_puzzle(split.givens, &groups)
            })
        };
        puzzle_apart(weights)
            .or_else(|| self.split_by_shade(cells))
            .or_else(|| puzzle_apart(hues))
            .or((main != cells).then_some(by_colour))
    }

    /// The givens have a shade that no empty cell has, and entries that of most empty cells.
    fn split_by_shade(&self, cells: CellSet) -> Option<Split> {
        let blanks = !self.grid.filled();
        let shades = chained(cells | blanks, |a, b| {
            distance(self.ink(a).background, self.ink(b).background) < SAME_SHADE * self.white
        });
        let plain = *shades.iter().max_by_key(|&&shade| ((shade & blanks).len(), shade.len()))?;
        let own = shades.into_iter().filter(|&shade| shade != plain && (shade & blanks).is_empty());
        let givens =
            own.filter(|&shade| self.digits_in(shade).len() > 1).max_by_key(|shade| shade.len())?;
        let is_mixed = |index: &usize| {
            [givens, plain].iter().all(|shade| shade.iter().any(|cell| cell.box_index() == *index))
        };
        let split = Split { givens, entries: plain - blanks, highlighted: cells - givens - plain };
        ((0..9).filter(is_mixed).count() >= FEWEST_MIXED_BOXES).then_some(split)
    }

    fn split(&self, groups: &[CellSet]) -> Option<Split> {
        let large = groups.iter().filter(|group| group.len() >= FEWEST_IN_GROUP);
        let merits = large.map(|&group| (self.merit(group, groups), group));
        let (_, givens) = merits.max_by(|a, b| a.0.total_cmp(&b.0))?;
        let others = select(union(groups) - givens, |cell| !self.may_be_light(cell, givens));
        let highlighted = others & union(&self.highlights(givens, groups));
        Some(Split { givens, entries: others - highlighted, highlighted })
    }

    fn ink(&self, cell: Cell) -> &Ink {
        &self.inks[cell.index()]
    }

    fn by_colour(&self, cells: CellSet, tolerance: f64) -> Vec<CellSet> {
        // A highlight changes the background alone, and a shadow dims both.
        let plain = |ink: &Ink| {
            let white = if ink.is_light() { self.white } else { brightness(ink.background) + 1.0 };
            ink.colour.map(|value| value / white)
        };
        let relative = |ink: &Ink| -> Colour {
            array::from_fn(|channel| ink.colour[channel] / (ink.background[channel] + 1.0))
        };
        chained(cells, |a, b| {
            let (a, b) = (self.ink(a), self.ink(b));
            distance(plain(a), plain(b)).min(distance(relative(a), relative(b))) < tolerance
        })
    }

    /// Apps pick out the selected cell, the others with its digit, and digits that clash: in a colour
    /// of their own, or in reverse.
    fn highlights(&self, givens: CellSet, groups: &[CellSet]) -> Vec<CellSet> {
        let is_light = |group: CellSet| group.first().map(|cell| self.ink(cell).is_light());
        let is_highlight = |&group: &CellSet| {
            self.digits_in(group).len() == 1
                || (group.len() < FEWEST_IN_GROUP && is_light(group) != is_light(givens))
        };
        groups.iter().copied().filter(is_highlight).collect()
    }

    /// The light in a cell that a shadow's edge crosses may be taken for its ink.
    fn may_be_light(&self, cell: Cell, givens: CellSet) -> bool {
        let is_like_paper = |given: Cell| {
            let paper = self.ink(given);
            let scale =
                brightness(self.ink(cell).background) / (brightness(paper.background) + 1.0);
            !paper.is_light()
                && distance(paper.background.map(|it| it * scale), self.ink(cell).background)
                    < SAME_ON_SCREEN * self.white
        };
        self.ink(cell).is_light() && givens.iter().any(is_like_paper)
    }

    fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self.grid.get(cell)).collect()
    }

    /// Givens have one solution. Beyond that, they tend to be the plain, strong and heavy digits, and
    /// to lie symmetrically.
    fn merit(&self, group: CellSet, groups: &[CellSet]) -> f64 {
        let of_cell = |cell: Cell| {
            let ink = self.ink(cell);
            let tint = distance(ink.colour, [brightness(ink.colour); 3]) / self.white;
            ink.contrast() / self.white - tint + STROKE_MERIT * ink.stroke
        };
        let symmetry = SYMMETRY_MERIT * (group & mirrored(group)).len() as f64;
        let look = (group.iter().map(of_cell).sum::<f64>() + symmetry) / group.len() as f64;
        let excess = group.len().saturating_sub(MOST_USUAL_GIVENS) as f64;
        look - EXCESS_COST * excess + if self.is_puzzle(group, groups) { PUZZLE_MERIT } else { 0.0 }
    }

    /// Whether a group has one solution, alone or with some of the highlights.
    fn is_puzzle(&self, group: CellSet, groups: &[CellSet]) -> bool {
        let highlights = self.highlights(group, groups);
        let extras = [CellSet::EMPTY, union(&highlights)].into_iter().chain(highlights);
        extras.map(|extra| group | extra).filter(|it| it.len() >= FEWEST_GIVENS).any(|cells| {
            let mut givens = Grid::EMPTY;
            cells.iter().for_each(|cell| givens.set(cell, self.grid.get(cell)));
            matches!(Solver::small().solve(&givens), Answer::Unique(_))
        })
    }
}
