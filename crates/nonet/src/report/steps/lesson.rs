//! What is said of one record, whatever the format.

use super::{Level, Listing, Style};
use crate::explain::{Mistake, Obstacle, Step, Technique};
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
    Steps(Vec<Step>),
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
        find: impl FnOnce(&Position) -> Result<Vec<Step>, Obstacle>,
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
            Ok(steps) => Outcome::Steps(steps),
            Err(clash @ Obstacle::Clash(_)) => {
                fault_of(record).map_or(Outcome::Blocked(clash), Outcome::Invalid)
            }
            Err(obstacle) => Outcome::Blocked(obstacle),
        };
        lesson(Some(position), outcome)
    }

    pub fn steps(&self) -> &[Step] {
        match &self.outcome {
            Outcome::Steps(steps) => steps,
            _ => &[],
        }
    }

    pub fn scenes(&self) -> Vec<Scene<'_>> {
        let mut position = self.position.clone().unwrap_or_default();
        let scene = |(step, number)| {
            let scene = Scene { number, step, before: position.clone() };
            if self.style.listing != Listing::Choices {
                position = step.apply_to(&position);
            }
            scene
        };
        self.steps().iter().zip(1..).map(scene).collect()
    }

    /// Splits the scenes into those that are shown, each with the singles folded after it.
    pub fn fold<'a>(&self, scenes: &'a [Scene<'a>]) -> Vec<(&'a Scene<'a>, &'a [Scene<'a>])> {
        let folds = self.style.listing == Listing::Path && self.style.level == Level::Full;
        let mut shown = Vec::new();
        for run in scenes.chunk_by(|a, b| folds && is_single(a.step) && is_single(b.step)) {
            if run.len() >= SHORTEST_RUN {
                shown.extend(run.split_first());
            } else {
                shown.extend(run.iter().map(|scene| (scene, &run[..0])));
            }
        }
        shown
    }

    /// The full grid, if the steps lead all the way to it and may be told.
    pub fn solution(&self, scenes: &[Scene<'_>]) -> Option<Position> {
        let tells = self.style.listing == Listing::Path && self.style.level == Level::Full;
        let end = scenes.last().filter(|_| tells).map(|last| last.step.apply_to(&last.before));
        end.filter(is_solved)
    }

    /// ER, EP and ED, if the steps are the path behind a rating.
    pub fn ratings(&self) -> Option<[Rating; 3]> {
        let (Outcome::Steps(steps), true) = (&self.outcome, self.style.tells_rating) else {
            return None;
        };
        let hardest = |count: usize| {
            let ratings = steps.iter().take(count).filter_map(|step| step.rating);
            ratings.max().unwrap_or(Rating::from_tenths(0))
        };
        let placing = steps.iter().position(|step| !step.placements.is_empty());
        let end = steps.iter().fold(self.position.clone()?, |before, step| step.apply_to(&before));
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
            Outcome::Steps(_) => "unique",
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
            Outcome::Steps(steps) if !steps.is_empty() => return Vec::new(),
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
        match self.style.level {
            Level::Technique => None,
            Level::Place => Some(format!("Look at {}.", step.place_to_look())),
            Level::Full => Some(step.to_string()),
        }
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
