use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use nonet::format::Setup;
use tempfile::tempdir;

use super::*;
use crate::commands::play::import;
use crate::stream::input::Input;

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
    let cases = [("", "damaged"), (r#"{"version": 4, "moves": 7}"#, "newer nonet")];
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
fn a_slower_game_shows_the_best_time_from_the_file() {
    let folder = tempdir().unwrap();
    for (seconds, best) in [(500, 500), (100, 100), (900, 100)] {
        let mut app = start(&folder);
        app.pass_time(Duration::from_secs(seconds));
        finish(&mut app);
        assert_eq!(app.best.unwrap().elapsed_ms, best * 1000);
    }
}

#[test]
fn best_times_survive_games_that_finish_at_once() {
    let folder = tempdir().unwrap();
    let mut app = App::new(Store::at(None));
    act(&mut app, Action::Paste(PUZZLE.to_owned()));
    finish(&mut app);
    std::thread::scope(|scope| {
        for grade in nonet::rate::Grade::all() {
            let (mut finished, mut store) = (game(&app).clone(), store(&folder));
            finished.grade = grade;
            scope.spawn(move || store.record(&finished));
        }
    });
    let text = fs::read_to_string(folder.path().join("best-times.json")).unwrap();
    assert_eq!(text.matches("elapsed_ms").count(), 5);
}

#[test]
fn newer_best_times_are_set_aside() {
    let (folder, newer) = (tempdir().unwrap(), r#"{"version": 3}"#);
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

const SAVE_V2: &str = include_str!("../../../../../nonet-game/tests/fixtures/save-v2.json");

fn import(folder: &TempDir, text: &str) -> anyhow::Result<App> {
    let mut app = App::new(store(folder));
    let file = Input::File(put(folder, "export.json", text));
    app.begin(import::from_input(file, &Setup::default())?.0);
    run_job(&mut app);
    Ok(app)
}

#[test]
fn an_exported_game_opens_beside_the_others_and_keeps_its_corner_marks_and_colours() {
    let (folder, (exported, _)) = (tempdir().unwrap(), Game::open(SAVE_V2.as_bytes()).unwrap());
    press(&mut start(&folder), "6");
    let mut app = import(&folder, SAVE_V2).unwrap();
    assert_eq!(*game(&app), exported);
    for key in ["u", "r"] {
        press(&mut app, key);
        assert!(app.notices.concat().contains("corner marks or colours"), "{key}");
    }
    press(&mut app, "7xxfc");
    assert!(app.notices.is_empty());
    let saved = store(&folder).list();
    let noted = |game: &Game, cell| (game.sheet().corner(cell), game.sheet().colours(cell));
    assert!((0..81).all(|cell| noted(&saved[0].game, cell) == noted(&exported, cell)));
    assert!(saved.len() == 2 && digits(&saved[1].game).starts_with("46."));
    assert_eq!(fs::read_to_string(folder.path().join("export.json")).unwrap(), SAVE_V2);

    act(&mut app, Action::Paste(SAVE_V2.to_owned()));
    assert_eq!(*game(&app), exported);
}

#[test]
fn an_export_that_does_not_open_is_not_played_as_a_bare_puzzle() {
    let folder = tempdir().unwrap();
    for (text, cause) in [
        (SAVE_V2.replace("\"version\": 2", "\"version\": 4"), "newer nonet"),
        (SAVE_V2.replace("r1c2=1", "r1c1=1"), "move 4"),
        (SAVE_V2.to_owned() + &" ".repeat(nonet_game::LARGEST_SAVE), "at most 8 MiB"),
    ] {
        let error = format!("{:#}", import(&folder, &text).err().unwrap());
        assert!(error.contains("export.json") && error.contains(cause), "{error}");
    }
    let plain = import(&folder, &format!(r#"{{"version": 3, "puzzle": "{PUZZLE}"}}"#)).unwrap();
    assert_eq!(digits(game(&plain)), PUZZLE);
}
