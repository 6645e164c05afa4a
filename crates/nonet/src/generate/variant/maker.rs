//! Attempts at a puzzle, until one has its grade and needs all its rules.

use std::cell::Cell;

use super::cages::Cutter;
use super::clues::{self, Sheet};
use super::full::{self, Solved};
use super::givens::Dig;
use super::judge::{Judge, Verdict};
use super::request::Plan;
use super::rivals::Rivals;
use super::{Kind, jigsaw, killer, sieve};
use crate::generate::Impossible;
use crate::random::Random;
use crate::rate::Grade;
use crate::stop::{Stop, Stopped, poll};
use crate::variant::rules::Rules;
use crate::variant::{Probe, Sudoku};

/// After so many attempts, the kinds that have rivals are chosen afresh.
const ROUND: usize = 8;
/// The steps that a small grid's first puzzle may take: about half a second. Clues make a step
/// ten times as long, and so does rating each draft.
const MOST_STEPS: usize = 40_000;
/// The work that may go into showing that a kind is needed: about 10 ms.
const MOST_WORK: u64 = 500_000;

pub(super) struct Maker {
    plan: Plan,
    /// These two have the plan's own rules. The judge is kept while no attempt adds to them.
    probe: Probe,
    judge: Option<Judge>,
}

impl Maker {
    pub fn new(plan: Plan) -> Self {
        Self { probe: Probe::new(&plan.rules), judge: None, plan }
    }

    pub fn puzzle(&mut self, number: u64, stop: Stop) -> Result<Sudoku, Stopped> {
        self.search(Random::new(self.plan.seed, number), stop)
    }

    /// Small grids have no room for many mixes and grades, and are quick to try.
    pub fn try_out(&mut self) -> Result<(), Impossible> {
        let Plan { size, grade, .. } = self.plan;
        // The answer must depend on neither the seed nor the machine, so steps stand in for time.
        let is_slow = |kind: &Kind| kind.is_clue() || *kind == Kind::NonConsecutive;
        let has_slow_steps = grade > Some(Grade::Hard) || self.plan.kinds.iter().any(is_slow);
        let most_steps = if has_slow_steps { MOST_STEPS / 10 } else { MOST_STEPS };
        let steps = Cell::new(0);
        let stop = || steps.replace(steps.get() + 1) > most_steps;
        if size > 6 || self.search(Random::new(0, 0), &stop).is_ok() {
            return Ok(());
        }
        let grade = grade.map(|grade| format!("{grade} ")).unwrap_or_default();
        let needs = match &self.plan.kinds[..] {
            [] => String::new(),
            kinds => format!(" that needs {}", Kind::list(kinds)),
        };
        Err(Impossible(format!("a search finds no {grade}{size}x{size} puzzle{needs}")))
    }

    fn search(&mut self, mut random: Random, stop: Stop) -> Result<Sudoku, Stopped> {
        let mut rivalled = Vec::new();
        for attempt in 0_usize.. {
            poll(stop)?;
            if attempt % ROUND == 0 {
                // Cages alone nearly always give the solution away.
                let has_cages = self.plan.has(Kind::Killer);
                rivalled.clone_from(&self.plan.kinds);
                rivalled.retain(|&kind| has_cages && kind != Kind::Killer);
            }
            let Some(solved) = self.solved(&mut random, stop)? else { continue };
            let Some((puzzle, rivals)) =
                self.draft(solved, &rivalled, attempt, &mut random, stop)?
            else {
                continue;
            };
            let mut is_done = true;
            for &kind in self.plan.kinds.iter().filter(|&&kind| !rivals.has(kind)) {
                if !needs(&puzzle, kind, stop)? {
                    rivalled.push(kind);
                    is_done = false;
                }
            }
            if is_done && !(self.plan.has(Kind::Jigsaw) && works_with_boxes(&puzzle, stop)?) {
                return Ok(puzzle);
            }
            rivalled.sort_unstable();
        }
        Err(Stopped)
    }

    fn solved(&self, random: &mut Random, stop: Stop) -> Result<Option<Solved>, Stopped> {
        let rules = &self.plan.rules;
        if self.plan.has(Kind::Jigsaw) {
            return jigsaw::jigsaw(rules, &self.probe, random, stop);
        }
        let digits = full::searched(rules, &self.probe, random, stop)?;
        Ok(Some(Solved { rules: rules.clone(), digits }))
    }

    /// A puzzle of the grade, which needs at least the `rivalled` kinds.
    fn draft(
        &mut self,
        mut solved: Solved,
        rivalled: &[Kind],
        attempt: usize,
        random: &mut Random,
        stop: Stop,
    ) -> Result<Option<(Sudoku, Rivals)>, Stopped> {
        let plan = &self.plan;
        let mut sheet = Sheet::new(plan.size);
        let Some(rivals) = Rivals::find(rivalled, &solved, &mut sheet, random, stop)? else {
            return Ok(None);
        };
        draw_clues(plan, &solved, &rivals, attempt, &mut sheet, random);
        sheet.clues.sort_by_key(Kind::of);
        for clue in sheet.clues.into_iter().filter(|clue| Kind::of(clue) != Some(Kind::Killer)) {
            solved.rules.add(clue).expect("a clue fits");
        }
        let made = if plan.has(Kind::Killer) {
            let rules = killer::killer(plan, &Cutter::new(&solved, &rivals), random, stop)?;
            rules.map(|rules| (rules, vec![0; solved.digits.len()]))
        } else {
            self.judge.take_if(|judge| *judge.rules() != solved.rules);
            let judge = self.judge.get_or_insert_with(|| Judge::new(&solved.rules, plan.grade));
            let givens = if sieve::suits(plan) {
                sieve::sift(plan, &mut solved, random)
                    .filter(|it| judge.verdict(it) == Verdict::Right)
            } else {
                let floor = fewest_givens(plan, attempt);
                Dig::new(plan, judge, &solved.digits, &rivals).run(floor, random, stop)?
            };
            givens.map(|givens| (solved.rules, givens))
        };
        Ok(made
            .map(|(rules, givens)| (Sudoku::new(rules, givens).expect("the givens fit"), rivals)))
    }
}

/// The kinds share the grid, and later attempts may have fewer clues.
fn draw_clues(
    plan: &Plan,
    solved: &Solved,
    rivals: &Rivals,
    attempt: usize,
    sheet: &mut Sheet,
    random: &mut Random,
) {
    let kinds = plan.kinds.iter().filter(|kind| kind.is_clue());
    let shares = kinds.clone().count() + usize::from(plan.has(Kind::Killer)) + 1;
    for &kind in kinds.filter(|&&kind| kind != Kind::Killer) {
        let percent = 100 - random.below((attempt / ROUND * 20).min(70));
        let wanted = (clues::usual_count(kind, plan.size) * 2 * percent).div_ceil(100 * shares);
        let mut count = sheet.count(kind);
        for clue in clues::candidates(kind, &solved.digits, plan.size, random) {
            if count < wanted && sheet.has_room_for(&clue) && rivals.allow(&solved.rules, &clue) {
                sheet.draw(clue);
                count += 1;
            }
        }
    }
}

/// An easy puzzle keeps more givens than it must, unless earlier attempts have failed that way.
fn fewest_givens(plan: &Plan, attempt: usize) -> usize {
    if plan.grade != Some(Grade::Easy) || attempt >= ROUND {
        return 0;
    }
    let rules = plan.kinds.iter().filter(|&&kind| kind != Kind::Jigsaw).count();
    let percent = if plan.size > 9 { 48 } else { 42 };
    plan.size * plan.size * percent * 2 / (100 * (2 + rules))
}

/// Whether the puzzle is known to have several solutions without this kind of rule.
fn needs(puzzle: &Sudoku, kind: Kind, stop: Stop) -> Result<bool, Stopped> {
    let rest = kind.taken_from(&puzzle.rules);
    // Nothing is left to tell one digit from another.
    if puzzle.given_count() == 0 && rest.extra().is_empty() {
        return Ok(true);
    }
    let probe = Probe::new(&rest);
    Ok(probe.count(&probe.masks(&puzzle.givens), MOST_WORK, stop)? == Some(2))
}

/// Whether a jigsaw could be taken for a puzzle with the usual boxes.
fn works_with_boxes(puzzle: &Sudoku, stop: Stop) -> Result<bool, Stopped> {
    let boxes = Rules::new(puzzle.size()).expect("it is a size");
    if !boxes.keeps_houses(&puzzle.givens) {
        return Ok(false);
    }
    let probe = Probe::new(&boxes.with_extra_of(&puzzle.rules));
    Ok(matches!(probe.count(&probe.masks(&puzzle.givens), MOST_WORK, stop)?, None | Some(1)))
}
