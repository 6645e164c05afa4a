//! Cages, and other sets of cells.

use super::outline::Outline;
use super::{NOTE_WIDTH, Room, Sheet, moved};
use crate::variant::rule::{Rule, Spot};
use crate::view::{RulePart, Shape};

/// How far inside its cells an outline runs: the first, and those that overlap it.
const INSETS: [f64; 3] = [0.1, 0.16, 0.22];
const NOTE_HEIGHT: f64 = 0.23;
const QUADRUPLE: f64 = 0.33;

impl Sheet<'_> {
    pub(super) fn cage(&mut self, part: RulePart, cells: &[Spot], sum: Option<u32>) {
        self.group(part, cells);
        if let Some(sum) = sum {
            self.corner_note(cells, &sum.to_string());
        }
    }

    pub(super) fn extra_region(&mut self, cells: &[Spot]) {
        cells.iter().for_each(|&cell| self.shade(cell));
        self.group(RulePart::Stroke, cells);
    }

    /// A clone's own clones get its label too.
    pub(super) fn clones(&mut self, cells: &[Spot]) {
        let mut letter = None;
        for (place, &first) in (1..).zip(cells) {
            let mut unlabelled = vec![first];
            while let Some(cell) = unlabelled.pop() {
                if self.take(Room::Clone(cell), 1) == 0 {
                    let letter = letter.get_or_insert_with(|| self.next_letter());
                    self.shade(cell);
                    self.label(cell, &format!("{letter}{place}"));
                    unlabelled.extend(twins(self.sudoku.rules.extra(), cell));
                }
            }
        }
    }

    pub(super) fn same_values(&mut self, sets: &[Vec<Spot>]) {
        let label = format!("={}", self.next_letter());
        for cells in sets {
            self.group(RulePart::Stroke, cells);
            self.corner_note(cells, &label);
        }
    }

    /// A circle on the corner that its four cells share, or else an outline.
    pub(super) fn quadruple(&mut self, cells: &[Spot], digits: &[u8]) {
        let (size, alphabet) = (self.size, self.sudoku.alphabet);
        let mut sorted = cells.to_vec();
        sorted.sort_unstable();
        let first = sorted[0];
        if sorted != [first, first + 1, first + size, first + size + 1] || first % size == size - 1
        {
            self.group(RulePart::Stroke, cells);
            return self.corner_note(cells, &format!("has {}", alphabet.write(digits)));
        }
        let centre = moved(self.centre(first), (1.0, 1.0), 0.5);
        self.circle(RulePart::WhiteDot, centre, QUADRUPLE);
        let rows = digits.chunks(2);
        let middle = (rows.len() as f64 - 1.0) / 2.0;
        for (nth, row) in rows.enumerate() {
            let symbols: Vec<_> = row.iter().map(|&digit| alphabet.write(&[digit])).collect();
            let place = moved(centre, (0.0, 0.25), nth as f64 - middle);
            self.text(RulePart::Note, place, symbols.join(" "));
        }
    }

    /// An outline. If it is in pieces, a letter in each cell ties them together.
    fn group(&mut self, part: RulePart, cells: &[Spot]) {
        let depths = cells.iter().map(|&cell| self.take(Room::Outlines(cell), 0));
        let depth = depths.max().unwrap_or(0);
        self.taken.extend(cells.iter().map(|&cell| (Room::Outlines(cell), depth + 1)));
        let outline = Outline::of(cells, self.size);
        outline.paths(INSETS[depth % INSETS.len()]).for_each(|points| self.path(part, points));
        if outline.is_scattered() {
            let letter = self.next_letter();
            cells.iter().for_each(|&cell| self.label(cell, &letter));
        }
    }

    /// Text that interrupts the outline, at the top left of the first cell.
    fn corner_note(&mut self, cells: &[Spot], text: &str) {
        let Some(&first) = cells.iter().min() else { return };
        let before = self.take(Room::Sums(first), text.len() + 1) as f64 * NOTE_WIDTH;
        let corner = moved(self.centre(first), (before - 0.44, -0.44), 1.0);
        let (width, height) = (text.len() as f64 * NOTE_WIDTH + 0.04, NOTE_HEIGHT);
        self.add(RulePart::Backing, Shape::Rectangle { corner, width, height, radius: 0.0 });
        self.text(RulePart::Note, moved(corner, (width, height), 0.5), text);
    }

    /// From `a` to `z`, then `aa` and so on.
    fn next_letter(&mut self) -> String {
        let (mut number, mut letters) = (self.take(Room::Letters, 1) + 1, String::new());
        while number > 0 {
            letters.insert(0, char::from(b'a' + ((number - 1) % 26) as u8));
            number = (number - 1) / 26;
        }
        letters
    }
}

/// The cells that a clone pairs with this one.
fn twins(rules: &[Rule], cell: Spot) -> impl Iterator<Item = Spot> {
    let clones = rules.iter().filter_map(|rule| match rule {
        Rule::Clone([left, right]) => Some(left.iter().zip(right).chain(right.iter().zip(left))),
        _ => None,
    });
    clones.flatten().filter(move |&(&one, _)| one == cell).map(|(_, &other)| other)
}
