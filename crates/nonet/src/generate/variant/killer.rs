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

/// So many changes for each cell may bring no gain before the grid is given up.
const PATIENCE_PER_CELL: usize = 4;
const LOOSE: Style = Style { lengths: [1, 5, 4], choices: 1 };

fn style(grade: Option<Grade>) -> Style {
    match grade {
        Some(Grade::Easy) => Style { lengths: [8, 2, 0], choices: 4 },
        Some(Grade::Medium) => Style { lengths: [6, 3, 1], choices: 2 },
        _ => Style { lengths: [5, 4, 1], choices: 1 },
    }
}

/// The rules with cages that make a puzzle of the grade, if they are found soon.
pub(super) fn killer(
    plan: &Plan,
    cutter: &Cutter,
    random: &mut Random,
    stop: Stop,
) -> Result<Option<Rules>, Stopped> {
    let (cells, style) = (plan.size * plan.size, style(plan.grade));
    let most_singles = if plan.grade == Some(Grade::Easy) { plan.size / 3 } else { 0 };
    let Some(mut cages) = first_cut(cutter, style, most_singles, random) else { return Ok(None) };
    let givens = vec![0; cells];
    let (mut trial, mut fewest, mut stuck) = (cages.clone(), u32::MAX, Vec::new());
    let mut patience = PATIENCE_PER_CELL * cells;
    while patience > 0 {
        poll(stop)?;
        patience -= 1;
        if cutter.singles(&trial) <= most_singles {
            let rules = cutter.rules(&trial);
            let (mut judge, mut left) = (Judge::new(&rules, plan.grade), 0);
            match judge.verdict(&givens) {
                Verdict::Right => return Ok(Some(rules)),
                Verdict::TooEasy => {}
                Verdict::Stuck => {
                    let masks = judge.deducer.masks();
                    left = masks.iter().map(|mask| mask.count_ones()).sum();
                    if left <= fewest {
                        // An easy killer can be stuck at cells that have one candidate.
                        stuck.clear();
                        stuck.extend((0..cells).filter(|&it| !judge.deducer.has_filled(&[it])));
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
                patience = PATIENCE_PER_CELL * cells;
            }
            if left <= fewest {
                (cages, fewest) = (trial, left);
            }
        }
        trial = match fewest {
            0 => cutter.recut(&cages, random.below(cells), LOOSE, random),
            _ => cutter.recut(&cages, stuck[random.below(stuck.len())], style, random),
        };
    }
    Ok(None)
}

fn first_cut(
    cutter: &Cutter,
    style: Style,
    most_singles: usize,
    random: &mut Random,
) -> Option<Vec<Cage>> {
    let mut cages = cutter.cut(style, random);
    for _ in 0..cutter.solved.digits.len() {
        let singles = cutter.singles(&cages);
        if singles <= most_singles {
            return Some(cages);
        }
        let alone = cages.iter().filter(|cage| cage.cells().len() == 1).flat_map(Cage::cells);
        let trial = cutter.recut(&cages, random.pick(alone)?, style, random);
        if cutter.singles(&trial) <= singles {
            cages = trial;
        }
    }
    None
}
