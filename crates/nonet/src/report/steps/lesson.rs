//! What is said of one record, whatever the format.

use super::{Level, Listing, Style};
use crate::explain::{Choices, Mistake, Obstacle, Selection, Step, Technique};
use crate::format::{Fault, Record};
use crate::grid::{CellSet, Position};
use crate::rate::{Grade, Rating};
use crate::report::page::fault_of;
use crate::report::table::title;

/// A shorter run of singles takes no more room spelled out.
const SHORTEST_RUN: usize = 3;

pub(super) struct Lesson {
    pub style: Style,
    pub title: Option<String>,
    /// Absent if the record is malformed.
    pub position: Option<Position>,
    pub outcome: Outcome,
}

pub(super) enum Outcome {
    Steps(Selection),
    /// Two steps or more, which are found as they are written.
    Streamed(Box<Choices>),
    Blocked(Obstacle),
    Invalid(Fault),
    /// The player's board contradicts a given, as this says.
    OtherPuzzle(String),
}

/// A step in its place.
pub(super) struct Scene<'a> {
    /// From 1.
    pub number: usize,
    pub step: &'a Step,
    pub before: Position,
}

impl Lesson {
    pub fn new(
        record: Record<'_>,
        board: Option<&Position>,
        style: Style,
        find: impl FnOnce(&Position) -> Result<Outcome, Obstacle>,
    ) -> Self {
        let lesson = |position, outcome| Self { style, title: title(record), position, outcome };
        let mut position = match record.position() {
            Ok(position) => position.clone(),
            Err(fault) => return lesson(None, Outcome::Invalid(fault.clone())),
        };
        if let Some(board) = board {
            if let Some(difference) = changed_given(&position, board) {
                return lesson(Some(position), Outcome::OtherPuzzle(difference));
            }
            position = position.with_entries(&board.digits());
            if let Some(marks) = board.marks() {
                position = position.with_marks(marks.clone());
            }
        }
        let outcome = match find(&position) {
            Ok(outcome) => outcome,
            Err(clash @ Obstacle::Clash(_)) => {
                fault_of(record).map_or(Outcome::Blocked(clash), Outcome::Invalid)
            }
            Err(obstacle) => Outcome::Blocked(obstacle),
        };
        lesson(Some(position), outcome)
    }

    /// Whether the position was fit to have steps.
    pub fn is_explained(&self) -> bool {
        matches!(self.outcome, Outcome::Steps(_) | Outcome::Streamed(_))
    }

    pub fn has_several_steps(&self) -> bool {
        matches!(self.outcome, Outcome::Streamed(_)) || self.held_steps().len() > 1
    }

    fn held_steps(&self) -> &[Step] {
        match &self.outcome {
            Outcome::Steps(selection) => &selection.steps,
            _ => &[],
        }
    }

    pub fn try_for_each_step<Error>(
        &self,
        mut visit: impl FnMut(&Step) -> Result<(), Error>,
    ) -> Result<(), Error> {
        match &self.outcome {
            Outcome::Streamed(choices) => choices.try_for_each(|step| visit(&step)),
            _ => self.held_steps().iter().try_for_each(visit),
        }
    }

    /// Visits the scenes that are shown, each with the singles folded after it.
    pub fn try_for_each_scene<Error>(
        &self,
        mut visit: impl FnMut(&Scene<'_>, &[Scene<'_>]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut position = self.position.clone().unwrap_or_default();
        if self.style.listing == Listing::Choices {
            let mut number = 0;
            return self.try_for_each_step(|step| {
                number += 1;
                visit(&Scene { number, step, before: position.clone() }, &[])
            });
        }
        let scene = |(step, number): (_, usize)| {
            let after = Step::apply_to(step, &position);
            Scene { number, step, before: std::mem::replace(&mut position, after) }
        };
        let scenes: Vec<_> = self.held_steps().iter().zip(1..).map(scene).collect();
        let folds = self.tells_whole_path();
        for run in scenes.chunk_by(|a, b| folds && is_single(a.step) && is_single(b.step)) {
            if run.len() >= SHORTEST_RUN {
                visit(&run[0], &run[1..])?;
            } else {
                run.iter().try_for_each(|scene| visit(scene, &[]))?;
            }
        }
        Ok(())
    }

    fn tells_whole_path(&self) -> bool {
        self.style.listing == Listing::Path && self.style.level == Level::Full
    }

    /// The full grid, if the steps lead all the way to it and may be told.
    pub fn solution(&self) -> Option<Position> {
        let tells = self.tells_whole_path() && !self.held_steps().is_empty();
        tells.then(|| self.end()).flatten().filter(is_solved)
    }

    /// The position after all the steps.
    fn end(&self) -> Option<Position> {
        let steps = self.held_steps().iter();
        Some(steps.fold(self.position.clone()?, |before, step| step.apply_to(&before)))
    }

    /// How many steps were left out, if any were.
    pub fn left_out(&self) -> Option<u64> {
        match self.outcome {
            Outcome::Steps(Selection { left_out: count @ 1.., .. }) => Some(count),
            _ => None,
        }
    }

    /// The same as a last line.
    pub fn omission(&self) -> Option<String> {
        let count = self.left_out()?;
        let steps = if count == 1 { "step that repeats" } else { "steps that repeat" };
        Some(format!("(Left out: {count} {steps} these conclusions. --exhaustive lists all.)"))
    }

    /// ER, EP and ED, if the steps are the path behind a rating.
    pub fn ratings(&self) -> Option<[Rating; 3]> {
        let (Outcome::Steps(Selection { steps, .. }), true) =
            (&self.outcome, self.style.tells_rating)
        else {
            return None;
        };
        let hardest = |count: usize| {
            let ratings = steps.iter().take(count).filter_map(|step| step.rating);
            ratings.max().unwrap_or(Rating::from_tenths(0))
        };
        let placing = steps.iter().position(|step| !step.placements.is_empty());
        let end = self.end()?;
        let rating =
            if is_solved(&end) { hardest(steps.len()) } else { *Grade::Extreme.ratings().end() };
        Some([rating, hardest(placing.map_or(0, |index| index + 1)), hardest(1)])
    }

    /// The same as a last line.
    pub fn verdict(&self) -> Option<String> {
        let [er, ep, ed] = self.ratings()?;
        Some(format!("Rating: ED={er}/{ep}/{ed} {}", Grade::of(er)))
    }

    pub fn status(&self) -> &'static str {
        match &self.outcome {
            Outcome::Steps(_) if self.position.as_ref().is_some_and(is_solved) => "solved",
            Outcome::Steps(_) | Outcome::Streamed(_) => "unique",
            Outcome::Blocked(Obstacle::Mistakes(_)) => "mistakes",
            Outcome::Blocked(Obstacle::NoSolution { .. }) => "none",
            Outcome::Blocked(Obstacle::Multiple { .. }) => "multiple",
            Outcome::Blocked(Obstacle::Clash(_))
            | Outcome::Invalid(_)
            | Outcome::OtherPuzzle(_) => "invalid",
        }
    }

    /// Why there are no steps, a line for each reason.
    pub fn remarks(&self) -> Vec<String> {
        let remark = match &self.outcome {
            Outcome::Steps(selection) if !selection.steps.is_empty() => return Vec::new(),
            Outcome::Streamed(_) => return Vec::new(),
            Outcome::Blocked(Obstacle::Mistakes(mistakes)) => {
                let line = |mistake| format!("Mistake: {}", self.describe(mistake));
                return mistakes.iter().map(line).collect();
            }
            Outcome::Steps(_) if self.status() == "solved" => "The puzzle is solved.".to_owned(),
            Outcome::Steps(_) => "No such step applies here.".to_owned(),
            Outcome::Blocked(obstacle) => obstacle.to_string(),
            Outcome::Invalid(fault) => format!("The puzzle is invalid: {}.", fault.cause),
            Outcome::OtherPuzzle(difference) => difference.clone(),
        };
        vec![remark]
    }

    pub fn describe(&self, mistake: &Mistake) -> String {
        match mistake {
            Mistake::RemovedAnswer(answer) if self.style.level < Level::Full => {
                format!("The pencil marks of {} lack its answer.", answer.cell)
            }
            _ => mistake.to_string(),
        }
    }

    /// What follows the technique's name.
    pub fn told(&self, step: &Step) -> Option<String> {
        (self.style.level > Level::Technique)
            .then(|| crate::view::step::sentence(step, self.style.level))
    }
}

/// The technique, with the rating if the step has one.
pub(super) fn heading(step: &Step) -> String {
    match step.rating {
        Some(rating) => format!("{} ({rating})", step.technique),
        None => step.technique.to_string(),
    }
}

/// `8 more singles`, with their highest rating if they have any.
pub(super) fn run_heading(singles: &[Scene<'_>]) -> String {
    let rating = singles.iter().filter_map(|scene| scene.step.rating).max();
    let rating = rating.map(|rating| format!(" (up to {rating})")).unwrap_or_default();
    format!("{} more singles{rating}", singles.len())
}

/// `r5c2=7 (box 4)` for each, naming the house in which the digit has no other place.
pub(super) fn run_items(singles: &[Scene<'_>]) -> Vec<String> {
    let item = |step: &Step| {
        let reason = step.pattern.houses.first().map_or("cell".to_owned(), ToString::to_string);
        let placed = step.placements.iter();
        placed.map(|placed| format!("{}={} ({reason})", placed.cell, placed.digit)).collect()
    };
    singles.iter().map(|scene| item(scene.step)).collect()
}

pub(super) fn is_single(step: &Step) -> bool {
    use Technique::{FullHouse, HiddenSingle, NakedSingle};
    matches!(step.technique, FullHouse | HiddenSingle | NakedSingle)
}

fn is_solved(position: &Position) -> bool {
    position.digits().filled() == CellSet::ALL
}

fn changed_given(puzzle: &Position, board: &Position) -> Option<String> {
    let digits = board.digits();
    puzzle.givens().digits().find_map(|(cell, given)| {
        let entry = digits.get(cell).filter(|&entry| entry != given)?;
        Some(format!("The entries have {entry} in {cell}, where the puzzle gives {given}."))
    })
}
