//! Telling givens from entries: by the network where they are handwritten, and otherwise by their `looks`.

use nonet::{Cell, CellSet};

use crate::groups::{mirrored, select};
use crate::ink::Ink;
use crate::looks::{FEWEST_IN_GROUP, Looks, MOST_USUAL_GIVENS, Split};
use crate::network::Sight;
use crate::sight;

/// The chance of an entry among what look like givens, and among what look otherwise.
const AMONG_GIVENS: f64 = 0.01;
const APART: f64 = 0.97;
/// That among more digits than a puzzle has, which an app draws all alike.
const AMONG_ALL: f64 = 0.15;
/// The chance of the likelier role, where a highlight hides it.
const GUESSED: f64 = 0.7;
/// An app's rounded type may look a little like writing.
pub const SURELY_WRITTEN: f64 = 0.8;

/// For each cell, the chance that a digit in it is an entry.
pub fn entry_chances(inks: &[Ink; 81], sights: &[Sight; 81], is_screen: bool) -> [f64; 81] {
    let digits = sight::digits(sights);
    let all = digits.filled();
    let printed = select(all, |cell| sights[cell.index()].written < 0.5);
    // With no print, the givens were copied by hand, or are set in a script.
    let has_print = printed.len() >= FEWEST_IN_GROUP;
    let written = |cell: Cell| if has_print { sights[cell.index()].written } else { AMONG_GIVENS };
    let typed = select(all, |cell| written(cell) <= SURELY_WRITTEN);

    let looks = Looks::new(inks, digits);
    let mut chances = [0.0; 81];
    Cell::all().for_each(|cell| chances[cell.index()] = written(cell));
    let mut set =
        |cells: CellSet, chance: f64| cells.iter().for_each(|it| chances[it.index()] = chance);
    let on_screen = is_screen.then(|| looks.split_on_screen(typed)).flatten();
    if on_screen.is_some() {
        set(typed, AMONG_GIVENS);
    } else if is_screen && typed == all && all.len() > MOST_USUAL_GIVENS {
        set(all, AMONG_ALL);
    }
    if let Some(split) =
        on_screen.or_else(|| looks.split_on_paper(if has_print { printed } else { all }))
    {
        set(split.entries, APART);
        set(split.highlighted, GUESSED);
        set(likely_givens(&split), 1.0 - GUESSED);
    }
    chances
}

/// The highlighted digits that are taken for givens, unless the solver finds otherwise.
fn likely_givens(&Split { givens, highlighted, .. }: &Split) -> CellSet {
    let telling = givens - mirrored(highlighted);
    let is_symmetric = 10 * (telling & mirrored(givens)).len() >= 9 * telling.len();
    if is_symmetric {
        highlighted & mirrored(givens | highlighted)
    } else if highlighted.len() > 9 {
        // Whole houses are highlighted. The solver finds one mistake sooner than many givens.
        highlighted
    } else {
        CellSet::EMPTY
    }
}
