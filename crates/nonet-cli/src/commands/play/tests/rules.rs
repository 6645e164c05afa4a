use std::time::Duration;

use nonet::rate::Grade;
use nonet::{Cell, CellSet, Digit, DigitSet};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use tempfile::tempdir;

use super::super::game::Hint;
use super::super::job::{self, Job};
use super::*;

/// With nowhere to save, which keeps long games quick.
fn unsaved() -> App {
    let mut app = App::new(Store::at(None));
    act(&mut app, Action::Paste(PUZZLE.to_owned()));
    app
}

#[test]
fn a_clash_can_be_typed_but_a_given_cannot_be_changed() {
    let mut app = unsaved();
    press(&mut app, "4h9x");
    assert!(digits(game(&app)).starts_with("44."));
    let clashes: CellSet = [cell(1, 1), cell(1, 2)].into_iter().collect();
    assert_eq!(game(&app).sheet().board.clashes(), clashes);
    assert_eq!(app.notices, ["r1c1 is a given."]);
}

#[test]
fn undo_and_redo_retrace_every_move_and_a_new_move_ends_the_redo() {
    let mut app = unsaved();
    press(&mut app, "1lm27mfa9");
    let end = game(&app).sheet().clone();
    press(&mut app, "uuuuuuuu");
    assert_eq!(digits(game(&app)), PUZZLE);
    assert_eq!(game(&app).sheet().marks, [DigitSet::EMPTY; 81]);
    press(&mut app, "rrrrrrrr");
    assert_eq!(*game(&app).sheet(), end);
    press(&mut app, "uu6r");
    assert_eq!(game(&app).undone(), 0);
    assert!(digits(game(&app)).starts_with("416"));
}

#[test]
fn automatic_marks_are_what_the_rules_allow_after_any_entries_and_erasures() {
    let (mut app, mut random) = (unsaved(), Xoshiro256PlusPlus::seed_from_u64(9));
    press(&mut app, "a");
    for _ in 0..400 {
        act(&mut app, Action::Point(Cell::new(random.random_range(0..81)).unwrap()));
        match game(&app).sheet().digit(game(&app).cursor) {
            Some(_) if random.random_bool(0.7) => act(&mut app, Action::Erase),
            _ => act(&mut app, Action::Digit(Digit::new(random.random_range(1..=9)).unwrap())),
        }
        let sheet = game(&app).sheet();
        for cell in Cell::all().filter(|&cell| sheet.digit(cell).is_none()) {
            assert_eq!(sheet.marks[cell.index()], sheet.board.choices(cell), "{cell}");
        }
    }
}

#[test]
fn automatic_marks_keep_what_the_player_struck_out() {
    let mut app = unsaved();
    press(&mut app, "am9m");
    assert_eq!(marks(game(&app), cell(1, 2)), "167");
    press(&mut app, "l7");
    assert_eq!(marks(game(&app), cell(1, 2)), "16");
    press(&mut app, "x");
    assert_eq!(marks(game(&app), cell(1, 2)), "167");
}

#[test]
fn hints_alone_finish_the_game_whatever_the_marks() {
    for opening in ["", "a", "f", "m17m"] {
        let mut app = unsaved();
        press(&mut app, opening);
        while !game(&app).is_finished() {
            let (before, hints) = (game(&app).sheet().clone(), game(&app).hints);
            press(&mut app, "HHH");
            assert!(matches!(app.hint, Some(Hint::Step(..))) && *game(&app).sheet() == before);
            press(&mut app, "H");
            assert!(*game(&app).sheet() != before && game(&app).hints == hints + 1 && hints < 200);
        }
        assert_eq!(digits(game(&app)), SOLUTION);
    }
}

#[test]
fn marks_rule_digits_out_only_once_they_have_listed_all_that_fit() {
    // In r1c2, 1, 6, 7 and 9 fit, and 1 is the answer.
    for (keys, is_mistake) in [("m6", false), ("m161", false), ("m16791", true), ("fm1", true)] {
        let mut app = unsaved();
        press(&mut app, keys);
        press(&mut app, "H");
        assert_eq!(matches!(app.hint, Some(Hint::Mistakes { .. })), is_mistake, "{keys}");
    }
    let mut app = unsaved();
    press(&mut app, "m1");
    assert_eq!(game(&app).sheet().candidates()[cell(1, 2)].len(), 4);
}

#[test]
fn a_mistake_comes_first_and_the_next_press_goes_back_to_before_it() {
    let mut app = unsaved();
    press(&mut app, "1fl9l3lm6mH");
    let Some(Hint::Mistakes { wrong, mismarked, moves_back: 3 }) = app.hint else {
        panic!("{:?}", app.hint)
    };
    assert_eq!((wrong.single(), mismarked.single()), (Some(cell(1, 3)), Some(cell(1, 5))));
    press(&mut app, "H");
    assert!(digits(game(&app)).starts_with("41...."));
    assert_eq!(game(&app).undone(), 3);
}

#[test]
fn the_clock_runs_only_while_the_grid_is_in_play() {
    let mut app = unsaved();
    for (keys, seconds) in [("", 1), ("p", 1), ("p", 2), ("?", 2), ("?", 3), ("n", 3), ("n", 4)] {
        press(&mut app, keys);
        app.pass_time(Duration::from_secs(1));
        assert_eq!(game(&app).elapsed.as_secs(), seconds, "after {keys:?}");
    }
    finish(&mut app);
    press(&mut app, "ux");
    assert!(app.running_game().is_none());
}

#[test]
fn a_bad_paste_says_why_and_leaves_the_game() {
    let mut app = unsaved();
    let clashing = format!("{:.<81}", "55");
    for (text, cause) in [
        (&PUZZLE[1..], "<pasted>:1:"),
        (&".".repeat(81), "several solutions"),
        (&clashing, "no solution"),
        (SOLUTION, "solved already"),
    ] {
        act(&mut app, Action::Paste(text.to_owned()));
        assert!(app.notices[0].contains(cause), "{:?}", app.notices);
        assert_eq!(digits(game(&app)), PUZZLE);
    }
}

#[test]
fn the_daily_puzzle_depends_on_date_and_grade_and_is_resumed() {
    let daily = |folder: &TempDir, date: &str, grade, keys| {
        let mut app = App::new(store(folder));
        app.play_daily(date.parse().unwrap(), grade);
        run_job(&mut app);
        press(&mut app, keys);
        digits(game(&app))
    };
    let (mine, yours) = (tempdir().unwrap(), tempdir().unwrap());
    let fresh = daily(&yours, "2026-03-01", Grade::Easy, "");
    assert_eq!(daily(&mine, "2026-03-01", Grade::Easy, ""), fresh);
    let begun = daily(&mine, "2026-03-01", Grade::Easy, "5");
    for (date, grade) in [("2026-03-02", Grade::Easy), ("2026-03-01", Grade::Medium)] {
        assert!(![&fresh, &begun].contains(&&daily(&mine, date, grade, "")));
    }
    assert!(begun != fresh && daily(&mine, "2026-03-01", Grade::Easy, "") == begun);
}

#[test]
fn making_a_puzzle_can_be_stopped() {
    let request = job::request(Some(Grade::Extreme), None, Some(1));
    assert!(Job::Generate { request, daily: None }.run(&|| true).is_err());
}

#[test]
fn a_nearly_full_grid_sets_no_best_time() {
    let folder = tempfile::tempdir().unwrap();
    for (puzzle, counts) in [(format!("..{}", &SOLUTION[2..]), false), (PUZZLE.to_owned(), true)] {
        let mut app = super::start(&folder);
        act(&mut app, Action::Paste(puzzle));
        super::finish(&mut app);
        assert_eq!((game(&app).is_finished(), app.best.is_some()), (true, counts));
    }
}
