//! Changing a killer's cages until it has its grade with no givens.
//!
//! Where the techniques are stuck, a few cages are cut anew, and stay if no more candidates are
//! left than before. A killer that is too easy gets larger cages in the same way.

use super::cages::{Cage, Cutter, Style};
use super::judge::{Judge, Verdict};
use super::request::Plan;
use crate::random::Random;
use crate::rate::Grade;
use crate::stop::{Stop, Stopped, poll};
use crate::variant::rules::Rules;

/// A killer that is too easy is cut anew in one place for so many cells. Fewer seldom tell.
const CELLS_PER_LOOSENING: usize = 16;
const LOOSE: Style = Style { lengths: [1, 7, 2], choices: 1 };

fn style(Plan { size, grade, .. }: &Plan) -> Style {
    match grade {
        Some(Grade::Easy) if *size > 9 => Style { lengths: [10, 0, 0], choices: 6 },
        Some(Grade::Easy) => Style { lengths: [8, 2, 0], choices: 4 },
        Some(Grade::Medium) => Style { lengths: [6, 3, 1], choices: 2 },
        _ => Style { lengths: [3, 7, 0], choices: 1 },
    }
}

/// The rules with cages that make a puzzle of the grade, if they are found soon.
pub(super) fn killer(
    plan: &Plan,
    cutter: &Cutter,
    random: &mut Random,
    stop: Stop,
) -> Result<Option<Rules>, Stopped> {
    let (cells, style) = (plan.size * plan.size, style(plan));
    let most_singles = if plan.grade == Some(Grade::Easy) { plan.size / 3 } else { 0 };
    let givens = vec![0; cells];
    let (mut cages, mut fewest, mut stuck) = (Vec::new(), u32::MAX, Vec::new());
    // So many changes may bring no gain before the grid is given up.
    let mut patience = cells;
    while patience > 0 {
        poll(stop)?;
        patience -= 1;
        let trial = match fewest {
            u32::MAX => cutter.cut(style, random),
            0 => (0..cells / CELLS_PER_LOOSENING).fold(cages.clone(), |cages, _| {
                cutter.recut(&cages, random.below(cells), LOOSE, random)
            }),
            _ => cutter.recut(&cages, stuck[random.below(stuck.len())], style, random),
        };
        let Some(trial) = mended(cutter, trial, style, most_singles, random) else {
            patience = if cages.is_empty() { 0 } else { patience };
            continue;
        };
        let rules = cutter.rules(&trial);
        let (mut judge, mut left) = (Judge::new(&rules, plan.grade), 0);
        match judge.verdict(&givens) {
            Verdict::Right => return Ok(Some(rules)),
            Verdict::TooEasy => {}
            Verdict::Stuck => {
                left = judge.deducer.masks().iter().map(|mask| mask.count_ones()).sum();
                if left <= fewest {
                    stuck.clear();
                    stuck.extend((0..cells).filter(|&cell| !judge.deducer.has_filled(&[cell])));
                }
                if plan.grade > Some(Grade::Hard) {
                    match judge.grade(&givens, stop)? {
                        grade if grade == plan.grade => return Ok(Some(rules)),
                        Some(grade) if Some(grade) < plan.grade => left = 0,
                        _ => {}
                    }
                }
            }
        }
        if left < fewest {
            patience = cells;
        }
        if left <= fewest {
            (cages, fewest) = (trial, left);
        }
    }
    Ok(None)
}

/// The cages, cut anew where they have plain flaws, if those all go.
fn mended(
    cutter: &Cutter,
    mut cages: Vec<Cage>,
    style: Style,
    most_singles: usize,
    random: &mut Random,
) -> Option<Vec<Cage>> {
    let mut flaws = cutter.flaws(&cages, most_singles);
    for _ in 0..cutter.solved.digits.len() {
        let Some(&cell) = random.pick(flaws.iter()) else { return Some(cages) };
        let trial = cutter.recut(&cages, cell, style, random);
        let left = cutter.flaws(&trial, most_singles);
        if left.len() <= flaws.len() {
            (cages, flaws) = (trial, left);
        }
    }
    None
}
