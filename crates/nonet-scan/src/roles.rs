//! Telling givens from entries.
//!
//! On paper, the network tells print from handwriting. An app prints both, and sets its entries apart
//! by their colour, their weight or their cells' shade. So digits that look alike are grouped, and the
//! group that is most like a puzzle is taken for the givens.

use std::array;

use nonet::{Answer, Cell, CellSet, DigitSet, Grid, Solver};

use crate::groups::{chained, halved, union};
use crate::ink::{Colour, Ink, brightness, distance, is_screen};
use crate::network::Sight;
use crate::sight::FEWEST_GIVENS;

/// Colours that are nearer than this, as a share of white, are one. A lens blurs them more than a screen.
const SAME_ON_SCREEN: f64 = 0.07;
const SAME_ON_PAPER: f64 = 0.14;
/// Strokes whose widths are nearer than this share are of one weight, and shades are as exact as a JPEG.
const SAME_WEIGHT: f64 = 0.07;
const SAME_SHADE: f64 = 0.015;
/// A highlight may take a few of the givens out of their group.
const FEWEST_IN_GROUP: usize = FEWEST_GIVENS - 4;
/// Merits, where black on white has 1. One solution outweighs any look, but late in a game the
/// entries have one too: each digit beyond the usual givens then counts against them.
const PUZZLE_MERIT: f64 = 2.0;
const SYMMETRY_MERIT: f64 = 0.5;
const STROKE_MERIT: f64 = 0.15;
const EXCESS_COST: f64 = 0.04;
const MOST_USUAL_GIVENS: usize = 40;
/// The chance of an entry in the givens' group, in another group, and in what may be a highlight.
const AMONG_GIVENS: f64 = 0.01;
const APART: f64 = 0.97;
const HIGHLIGHTED: f64 = 0.7;
/// An app's rounded type may look a little like writing.
const SURELY_WRITTEN: f64 = 0.8;

struct Digits {
    grid: Grid,
    inks: [Ink; 81],
    /// The brightest of the inks and backgrounds.
    white: f64,
}

/// For each cell, the chance that a digit in it is an entry.
pub fn entry_chances(inks: &[Ink; 81], sights: &[Sight; 81]) -> [f64; 81] {
    let digits = Digits::new(inks, sights);
    let all = digits.grid.filled();
    let printed = select(all, |cell| sights[cell.index()].written < 0.5);
    // With no print, the givens were copied by hand, or are set in a script.
    let has_print = printed.len() >= FEWEST_IN_GROUP;
    let typed = select(all, |cell| !has_print || sights[cell.index()].written <= SURELY_WRITTEN);
    let groups_on_screen = is_screen(inks).then(|| digits.groups_on_screen(typed)).flatten();
    let is_set_apart = groups_on_screen.is_some();
    let groups = groups_on_screen
        .unwrap_or_else(|| digits.by_colour(if has_print { printed } else { all }, SAME_ON_PAPER));

    let mut chances = sights.map(|sight| {
        let is_heeded = has_print && (!is_set_apart || sight.written > SURELY_WRITTEN);
        if is_heeded { sight.written } else { AMONG_GIVENS }
    });
    if let Some(givens) = digits.givens_among(&groups) {
        let is_symmetric = 5 * (givens & mirrored(givens)).len() > 4 * givens.len();
        for &group in groups.iter().filter(|&&group| group != givens) {
            for cell in group.iter().filter(|&cell| !digits.may_be_light(cell, givens)) {
                chances[cell.index()] = match digits.may_be_highlight(group) {
                    true if is_symmetric && mirrored(givens).contains(cell) => 1.0 - HIGHLIGHTED,
                    true => HIGHLIGHTED,
                    false => APART,
                };
            }
        }
    }
    chances
}

impl Digits {
    fn new(inks: &[Ink; 81], sights: &[Sight; 81]) -> Self {
        let mut grid = Grid::EMPTY;
        Cell::all().for_each(|cell| grid.set(cell, sights[cell.index()].digit()));
        let brightest = |ink: &Ink| brightness(ink.colour).max(brightness(ink.background));
        let white = inks.iter().map(brightest).fold(1.0, f64::max);
        Self { grid, inks: *inks, white }
    }

    fn ink(&self, cell: Cell) -> &Ink {
        &self.inks[cell.index()]
    }

    /// The groups by whichever look sets a puzzle apart. Colour does so even if it gives none.
    fn groups_on_screen(&self, cells: CellSet) -> Option<Vec<CellSet>> {
        let by_colour = self.by_colour(cells, SAME_ON_SCREEN);
        let main = self.givens_among(&by_colour)?;
        let others = by_colour.iter().copied().filter(|&group| group != main);
        if others.clone().any(|group| !self.may_be_highlight(group)) {
            return Some(by_colour);
        }
        let by_weight = chained(main, |a, b| {
            let (a, b) = (self.ink(a).stroke, self.ink(b).stroke);
            (a - b).abs() < SAME_WEIGHT * a.min(b)
        });
        // A shade that an empty cell has too is a highlight, or a box's.
        let has_own_shade = |group: CellSet| {
            (!self.grid.filled())
                .iter()
                .all(|blank| group.iter().all(|cell| !self.has_same_shade(cell, blank)))
        };
        let (shaded, plain): (Vec<CellSet>, _) = chained(main, |a, b| self.has_same_shade(a, b))
            .into_iter()
            .partition(|&it| has_own_shade(it));
        let by_shade =
            shaded.into_iter().chain([union(&plain)]).filter(|it| !it.is_empty()).collect();
        // A JPEG smears the colours of small digits into each other.
        let by_hue = halved(main, |cell| self.ink(cell).colour);
        let splits =
            [by_weight, by_shade, by_hue].map(|split| [split, others.clone().collect()].concat());
        let sets_puzzle_apart = |split: &Vec<CellSet>| {
            // A 4 may seem heavier than a 1, so some digit must come in both looks.
            self.givens_among(split).is_some_and(|givens| {
                !(self.digits_in(givens) & self.digits_in(main - givens)).is_empty()
                    && self.is_puzzle(givens, split)
            })
        };
        splits.into_iter().find(sets_puzzle_apart).or((by_colour.len() > 1).then_some(by_colour))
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

    fn has_same_shade(&self, a: Cell, b: Cell) -> bool {
        distance(self.ink(a).background, self.ink(b).background) < SAME_SHADE * self.white
    }

    /// Apps pick out the selected cell, the others with its digit, and digits that clash.
    fn may_be_highlight(&self, group: CellSet) -> bool {
        self.digits_in(group).len() == 1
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

    fn givens_among(&self, groups: &[CellSet]) -> Option<CellSet> {
        let large = groups.iter().filter(|group| group.len() >= FEWEST_IN_GROUP);
        let merits = large.map(|&group| (self.merit(group, groups), group));
        merits.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, group)| group)
    }

    /// Givens have one solution. Beyond that, they tend to be the plain, strong and heavy digits, and
    /// to lie symmetrically.
    fn merit(&self, group: CellSet, groups: &[CellSet]) -> f64 {
        let of_cell = |cell: Cell| {
            let Ink { colour, background, stroke, .. } = *self.ink(cell);
            let contrast = (brightness(colour) - brightness(background)).abs() / self.white;
            let tint = distance(colour, [brightness(colour); 3]) / self.white;
            contrast - tint + STROKE_MERIT * stroke
        };
        let symmetry = SYMMETRY_MERIT * (group & mirrored(group)).len() as f64;
        let look = (group.iter().map(of_cell).sum::<f64>() + symmetry) / group.len() as f64;
        let excess = group.len().saturating_sub(MOST_USUAL_GIVENS) as f64;
        look - EXCESS_COST * excess + if self.is_puzzle(group, groups) { PUZZLE_MERIT } else { 0.0 }
    }

    /// Whether a group has one solution, alone or with some of the highlights.
    fn is_puzzle(&self, group: CellSet, groups: &[CellSet]) -> bool {
        let highlights: Vec<CellSet> =
            groups.iter().copied().filter(|&it| self.may_be_highlight(it)).collect();
        let extras = [CellSet::EMPTY, union(&highlights)].into_iter().chain(highlights);
        extras.map(|extra| group | extra).filter(|it| it.len() >= FEWEST_GIVENS).any(|cells| {
            let mut givens = Grid::EMPTY;
            cells.iter().for_each(|cell| givens.set(cell, self.grid.get(cell)));
            matches!(Solver::small().solve(&givens), Answer::Unique(_))
        })
    }
}

fn select(cells: CellSet, test: impl Fn(Cell) -> bool) -> CellSet {
    cells.iter().filter(|&cell| test(cell)).collect()
}

/// The cells after half a turn.
fn mirrored(cells: CellSet) -> CellSet {
    cells.iter().filter_map(|cell| Cell::new(80 - cell.index())).collect()
}
