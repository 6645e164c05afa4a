//! What is said of one position, whatever the format.

use std::convert::Infallible;
use std::io;

use super::step::sentence;
use super::{Level, StepView};
use crate::check::Status;
use crate::explain::{Choices, Mistake, Obstacle, Selection, Step, Technique};
use crate::grid::{CellSet, Position};
use crate::rate::Rated;

/// A shorter run of singles takes no more room spelled out.
const SHORTEST_RUN: usize = 3;

/// What a list of steps is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Listing {
    /// The way to the solution. Runs of singles are folded.
    #[default]
    Path,
    /// A few steps, each taken after the one before.
    Hint,
    /// Steps that all apply to the same position.
    Choices,
}

/// A hint or a whole path, or else the obstacle or the mistakes in its way.
///
/// It serializes as a line of the command's JSON, which holds back what its level does not tell.
///
/// ```
/// use nonet::view::{Explanation, Level, Listing};
/// use nonet::{Grid, Solver, explain};
///
/// let puzzle: Grid =
///     "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......".parse()?;
/// let find = |position: &_| explain::hint(&mut Solver::new(), position, None);
/// let hint = Explanation::new(&puzzle.into(), None, Listing::Hint, Level::Technique, find);
/// assert_eq!(hint.to_text(), "hidden-single\n\n");
/// assert_eq!(hint.steps()[0].placements.len(), 1);
/// # Ok::<(), nonet::ParseGridError>(())
/// ```
pub struct Explanation {
    pub(crate) listing: Listing,
    pub(crate) level: Level,
    pub(crate) tells_rating: bool,
    pub(crate) title: Option<String>,
    /// Absent if the puzzle could not be read.
    pub(crate) position: Option<Position>,
    pub(crate) outcome: Outcome,
}

pub(crate) enum Outcome {
    Steps(Selection),
    /// Two steps or more, which are found as they are written.
    Streamed(Box<Choices>),
    Blocked(Obstacle),
    /// The puzzle as written is no puzzle, for this cause.
    Invalid(String),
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

impl Explanation {
    /// What `find` makes of the puzzle.
    ///
    /// The digits of `board` replace the puzzle's entries, and its pencil marks, if it has any, the
    /// puzzle's.
    pub fn new<Found: Into<Selection>>(
        puzzle: &Position,
        board: Option<&Position>,
        listing: Listing,
        level: Level,
        find: impl FnOnce(&Position) -> Result<Found, Obstacle>,
    ) -> Self {
        let find = |position: &_| Ok(Outcome::Steps(find(position)?.into()));
        let (position, outcome) = Outcome::find(puzzle, board, find);
        Self { listing, level, tells_rating: false, title: None, position: Some(position), outcome }
    }

    /// Says that the steps are a [rater's path](crate::rate::Rater::path), to end with its rating.
    #[must_use]
    pub fn with_rating(self) -> Self {
        Self { tells_rating: true, ..self }
    }

    /// Every step, whole, whatever the level.
    pub fn steps(&self) -> Vec<StepView> {
        let mut steps = Vec::new();
        let Ok(()) = self.try_for_each_scene::<Infallible>(|scene, singles| {
            steps.extend([scene].into_iter().chain(singles).map(Scene::view));
            Ok(())
        });
        steps
    }

    /// Whether the position was fit to have steps.
    pub(crate) fn is_explained(&self) -> bool {
        matches!(self.outcome, Outcome::Steps(_) | Outcome::Streamed(_))
    }

    pub(super) fn has_several_steps(&self) -> bool {
        matches!(self.outcome, Outcome::Streamed(_)) || self.held_steps().len() > 1
    }

    fn held_steps(&self) -> &[Step] {
        match &self.outcome {
            Outcome::Steps(selection) => &selection.steps,
            _ => &[],
        }
    }

    pub(super) fn try_for_each_step<Error>(
        &self,
        mut visit: impl FnMut(&Step) -> Result<(), Error>,
    ) -> Result<(), Error> {
        match &self.outcome {
            Outcome::Streamed(choices) => choices.try_for_each(|step| visit(&step)),
            _ => self.held_steps().iter().try_for_each(visit),
        }
    }

    /// Visits the scenes that are shown, each with the singles folded after it.
    pub(super) fn try_for_each_scene<Error>(
        &self,
        mut visit: impl FnMut(&Scene<'_>, &[Scene<'_>]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut position = self.position.clone().unwrap_or_default();
        if self.listing == Listing::Choices {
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
        self.listing == Listing::Path && self.level == Level::Full
    }

    /// The full grid, if the steps lead all the way to it and may be told.
    pub(super) fn solution(&self) -> Option<Position> {
        let tells = self.tells_whole_path() && !self.held_steps().is_empty();
        tells.then(|| self.end()).flatten().filter(is_solved)
    }

    /// The position after all the steps.
    fn end(&self) -> Option<Position> {
        let steps = self.held_steps().iter();
        Some(steps.fold(self.position.clone()?, |before, step| step.apply_to(&before)))
    }

    /// How many steps were left out, if any were.
    pub(super) fn left_out(&self) -> Option<u64> {
        match self.outcome {
            Outcome::Steps(Selection { left_out: count @ 1.., .. }) => Some(count),
            _ => None,
        }
    }

    /// The same as a last line.
    pub(super) fn omission(&self) -> Option<String> {
        let count = self.left_out()?;
        let steps = if count == 1 { "step that repeats" } else { "steps that repeat" };
        Some(format!("(Left out: {count} {steps} these conclusions. --exhaustive lists all.)"))
    }

    /// ER, EP and ED, if the steps are the path behind a rating.
    pub(super) fn rated(&self) -> Option<Rated> {
        let Outcome::Steps(selection) = &self.outcome else { return None };
        let end = self.tells_rating.then(|| self.end())??;
        Some(Rated::of_path(&selection.steps, is_solved(&end)))
    }

    /// The same as a last line.
    pub(super) fn verdict(&self) -> Option<String> {
        self.rated().map(|rated| format!("Rating: ED={rated} {}", rated.grade()))
    }

    pub(super) fn status(&self) -> &'static str {
        match &self.outcome {
            Outcome::Steps(_) if self.position.as_ref().is_some_and(is_solved) => "solved",
            Outcome::Steps(_) | Outcome::Streamed(_) => Status::Unique.word(),
            Outcome::Blocked(Obstacle::Mistakes(_)) => "mistakes",
            Outcome::Blocked(Obstacle::NoSolution { .. }) => Status::None.word(),
            Outcome::Blocked(Obstacle::Multiple { .. }) => Status::Multiple.word(),
            Outcome::Blocked(Obstacle::Clash(_))
            | Outcome::Invalid(_)
            | Outcome::OtherPuzzle(_) => Status::Invalid.word(),
        }
    }

    /// Why there are no steps, a line for each reason.
    pub(super) fn remarks(&self) -> Vec<String> {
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
            Outcome::Invalid(cause) => format!("The puzzle is invalid: {cause}."),
            Outcome::OtherPuzzle(difference) => difference.clone(),
        };
        vec![remark]
    }

    pub(super) fn describe(&self, mistake: &Mistake) -> String {
        match mistake {
            Mistake::RemovedAnswer(answer) if self.level < Level::Full => {
                format!("The pencil marks of {} lack its answer.", answer.cell)
            }
            _ => mistake.to_string(),
        }
    }

    /// What follows the technique's name.
    pub(super) fn told(&self, step: &Step) -> Option<String> {
        (self.level > Level::Technique).then(|| sentence(step, self.level))
    }
}

impl std::fmt::Debug for Explanation {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Explanation").field("position", &self.position).finish_non_exhaustive()
    }
}

impl Outcome {
    /// The puzzle with the player's board on it, and what `find` makes of that.
    pub fn find(
        puzzle: &Position,
        board: Option<&Position>,
        find: impl FnOnce(&Position) -> Result<Self, Obstacle>,
    ) -> (Position, Self) {
        let mut position = puzzle.clone();
        if let Some(board) = board {
            if let Some(difference) = changed_given(puzzle, board) {
                return (position, Self::OtherPuzzle(difference));
            }
            position = position.with_entries(&board.digits());
            if let Some(marks) = board.marks() {
                position = position.with_marks(marks.clone());
            }
        }
        let outcome = find(&position).unwrap_or_else(Self::Blocked);
        (position, outcome)
    }
}

impl Scene<'_> {
    pub fn view(&self) -> StepView {
        StepView::new(self.step, &self.before)
    }
}

pub(super) fn written(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> String {
    let mut text = Vec::new();
    write(&mut text).expect("a vector takes any text");
    String::from_utf8(text).expect("only strings were written")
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
