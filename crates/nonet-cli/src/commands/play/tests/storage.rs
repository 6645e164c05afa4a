use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use tempfile::tempdir;

use super::super::store::{Best, save};
use super::*;

/// These two files stand for what players have on disk. Never change them.
const SAVE_V1: &str = include_str!("../../../../tests/fixtures/save-v1.json");
const BEST_V1: &str = include_str!("../../../../tests/fixtures/best-times-v1.json");

fn put(folder: &TempDir, name: &str, text: &str) -> PathBuf {
    let path = folder.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, text).unwrap();
    path
}

fn resumed(folder: &TempDir) -> App {
    let mut app = App::new(store(folder));
    app.resume_last();
    app
}

#[test]
fn a_version_1_save_opens_whole() {
    let folder = tempdir().unwrap();
    put(&folder, "games/old.json", SAVE_V1);
    let mut app = resumed(&folder);
    let opened = game(&app);
    assert_eq!((opened.elapsed.as_millis(), opened.hints), (83_250, 2));
    assert_eq!((opened.cursor, opened.is_pencil), (cell(2, 3), true));
    assert_eq!(opened.puzzle.daily, "2026-12-25".parse().ok());
    assert!(opened.sheet().is_automatic && digits(opened).starts_with("41."));
    assert_eq!([marks(opened, cell(1, 3)), marks(opened, cell(2, 1))], ["7", "26789"]);
    let written = save::encode(opened, "2026-12-25T10:30:00.25Z".parse().unwrap());
    let original: serde_json::Value = serde_json::from_str(SAVE_V1).unwrap();
    assert_eq!(serde_json::to_value(written).unwrap(), original);
    press(&mut app, "rr");
    assert!(digits(game(&app)).ends_with('3') && !game(&app).sheet().is_automatic);
    press(&mut app, "uuuuuuu");
    assert!(digits(game(&app)).starts_with("44."));
}

#[test]
fn every_move_is_on_disk_at_once() {
    let folder = tempdir().unwrap();
    let mut app = start(&folder);
    for keys in ["1", "lm2", "7", "a", "m9", "x", "u", "u", "r", "H", "H", "c"] {
        app.pass_time(Duration::from_millis(1500));
        press(&mut app, keys);
        if keys != "H" {
            assert_eq!(store(&folder).list()[0].game, *game(&app), "after {keys}");
        }
    }
}

#[test]
fn games_side_by_side_keep_their_own_files_and_can_be_picked_later() {
    let folder = tempdir().unwrap();
    let (mut first, mut second) = (start(&folder), start(&folder));
    press(&mut first, "1");
    press(&mut second, "6");
    let mut third = resumed(&folder);
    assert!(third.game.is_none() && third.notices == ["That game is open in another window."]);
    drop((first, second));
    press(&mut third, "8");
    assert!(digits(game(&third)).starts_with("41."));
    press(&mut third, "n8");
    assert!(digits(game(&third)).starts_with("46."));
}

#[test]
fn a_damaged_or_newer_save_is_set_aside_unchanged() {
    let folder = tempdir().unwrap();
    let changed = |from, to| SAVE_V1.replacen(from, to, 1);
    let cases = [
        (String::new(), "damaged"),
        (SAVE_V1[..300].to_owned(), "damaged"),
        (r#"{"version": 2, "moves": 7}"#.to_owned(), "newer nonet"),
        (changed("r1c2=4", "r1c1=5"), "move 1: r1c1 is a given"),
        (changed("r1c2=4", "r1c2=45"), "move 1"),
        (changed("r1c2=4", "r1é=4"), "move 1"),
        (changed("r1c2=\"", "r1c2=4\""), "move 2 is impossible"),
        (changed("\"undone\": 2", "\"undone\": 9"), "cannot be undone"),
        (changed("\"41..", "\"46.."), "do not lead to the digits"),
        (changed("\"4...", "\"44.."), "no solution"),
        (changed("r2c3", "r0c3"), "cursor"),
        (changed("\"hints\"", "\"score\": 1, \"hints\""), "unknown field"),
    ];
    for (text, cause) in &cases {
        let path = put(&folder, "games/old.json", text);
        let app = resumed(&folder);
        assert!(app.game.is_none() && !path.exists(), "{cause}");
        assert!(
            app.notices[0].contains("set aside") && app.notices[0].contains(cause),
            "{:?}",
            app.notices
        );
    }
    for (number, (text, _)) in (1..).zip(&cases) {
        let aside = folder.path().join(format!("set-aside/old.{number}.json"));
        assert_eq!(fs::read_to_string(aside).unwrap(), *text);
    }
}

#[test]
fn a_folder_that_cannot_be_written_warns_until_it_can() {
    let folder = tempdir().unwrap();
    let obstacle = put(&folder, "file", "");
    let mut app = App::new(Store::at(Some(obstacle.join("nonet"))));
    act(&mut app, Action::Paste(PUZZLE.to_owned()));
    press(&mut app, "1");
    assert!(digits(game(&app)).starts_with("41.") && app.save_failure.is_some());
    fs::remove_file(obstacle).unwrap();
    press(&mut app, "l7");
    assert_eq!(app.save_failure, None);
}

#[test]
fn the_best_time_is_the_fastest_and_hints_rank_last() {
    let folder = tempdir().unwrap();
    let path = put(&folder, "best-times.json", BEST_V1);
    let mut finished = game(&start(&folder)).clone();
    for (seconds, hints, best) in
        [(500, 1, (440, 3)), (100, 9, (100, 9)), (900, 0, (900, 0)), (5, 1, (900, 0))]
    {
        (finished.elapsed, finished.hints) = (Duration::from_secs(seconds), hints);
        let expected = Best { elapsed_ms: best.0 * 1000, hints: best.1 };
        assert_eq!(store(&folder).record(&finished), Some(expected));
    }
    (finished.hints, finished.puzzle.has_head_start) = (0, true);
    assert_eq!(store(&folder).record(&finished).unwrap().elapsed_ms, 900_000);
    assert!(fs::read_to_string(path).unwrap().contains("201500"));
}

#[test]
fn best_times_survive_games_that_finish_at_once() {
    let folder = tempdir().unwrap();
    let finished = game(&start(&folder)).clone();
    std::thread::scope(|scope| {
        for grade in nonet::rate::Grade::all() {
            let (mut finished, mut store) = (finished.clone(), store(&folder));
            finished.puzzle.grade = grade;
            scope.spawn(move || store.record(&finished));
        }
    });
    let text = fs::read_to_string(folder.path().join("best-times.json")).unwrap();
    assert_eq!(text.matches("elapsed_ms").count(), 5);
}

#[test]
fn newer_best_times_are_set_aside() {
    let (folder, newer) = (tempdir().unwrap(), r#"{"version": 2}"#);
    put(&folder, "best-times.json", newer);
    let mut app = start(&folder);
    finish(&mut app);
    assert!(app.best.is_some() && app.close()[0].contains("newer nonet"));
    let aside = folder.path().join("set-aside/best-times.1.json");
    assert_eq!(fs::read_to_string(aside).unwrap(), newer);
}

#[test]
fn the_menu_warns_before_an_unsaved_game_is_lost() {
    let mut unsaved = App::new(Store::at(None));
    act(&mut unsaved, Action::Paste(PUZZLE.to_owned()));
    press(&mut unsaved, "1n");
    assert!(unsaved.notices.concat().contains("choosing another loses it"));

    let folder = tempdir().unwrap();
    let mut saved = start(&folder);
    press(&mut saved, "1n");
    assert!(saved.notices.is_empty());
}
