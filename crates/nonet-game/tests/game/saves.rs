use std::time::Duration;

use nonet_game::{BestTimes, OpenError};

use super::*;

/// These two files stand for what players have on disk. Never change them.
const SAVE_V1: &str = include_str!("../fixtures/save-v1.json");
const BEST_V1: &str = include_str!("../fixtures/best-times-v1.json");

#[test]
fn a_version_1_save_opens_whole() {
    let (mut game, when) = Game::open(SAVE_V1.as_bytes()).unwrap();
    assert_eq!((game.elapsed.as_millis(), game.hints), (83_250, 2));
    assert_eq!((game.cursor, game.is_pencil), (cell(2, 3), true));
    assert_eq!(game.daily, "2026-12-25".parse().ok());
    assert!(game.sheet().is_automatic() && digits(&game).starts_with("41."));
    assert_eq!([marks(&game, cell(1, 3)), marks(&game, cell(2, 1))], ["7", "26789"]);
    assert!(game.save(when).lines().eq(SAVE_V1.lines()));
    assert!((0..2).all(|_| game.play(Move::Redo)));
    assert!(digits(&game).ends_with('3') && !game.sheet().is_automatic());
    assert!((0..7).all(|_| game.play(Move::Undo)));
    assert!(digits(&game).starts_with("44."));
}

#[test]
fn a_damaged_save_is_told_from_a_newer_one() {
    let newer = br#"{"version": 2, "moves": 7}"#;
    assert_eq!(Game::open(newer), Err(OpenError::Newer(2)));
    assert_eq!(BestTimes::open(newer), Err(OpenError::Newer(2)));
    let no_grade = BestTimes::open(BEST_V1.replace("easy", "soft").as_bytes());
    assert!(matches!(no_grade, Err(OpenError::Damaged(_))));

    let changed = |from, to| SAVE_V1.replacen(from, to, 1);
    for (text, cause) in [
        (String::new(), "EOF"),
        (SAVE_V1[..300].to_owned(), "EOF"),
        (changed("\"version\": 1", "\"version\": 0"), "there is no version 0"),
        (changed("r1c2=4", "r1c1=5"), "move 1: r1c1 is a given"),
        (changed("r1c2=4", "r1c2=45"), "move 1"),
        (changed("r1c2=4", "r1é=4"), "move 1"),
        (changed("r1c2=\"", "r1c2=4\""), "move 2 is impossible"),
        (changed("\"undone\": 2", "\"undone\": 9"), "cannot be undone"),
        (changed("\"41..", "\"46.."), "do not lead to the digits"),
        (changed("\"4...", "\"44.."), "no solution"),
        (changed("r2c3", "r0c3"), "cursor"),
        (changed("\"hints\"", "\"score\": 1, \"hints\""), "unknown field"),
    ] {
        let opened = Game::open(text.as_bytes());
        assert!(matches!(&opened, Err(OpenError::Damaged(it)) if it.contains(cause)), "{opened:?}");
    }
}

#[test]
fn version_1_best_times_open_whole_and_times_with_hints_rank_last() {
    let (mut times, mut game) = (BestTimes::open(BEST_V1.as_bytes()).unwrap(), finished(PUZZLE));
    assert!(times.save().lines().eq(BEST_V1.lines()));
    for (seconds, hints, expected) in
        [(500, 1, (440, 3)), (100, 9, (100, 9)), (900, 0, (900, 0)), (5, 1, (900, 0))]
    {
        (game.elapsed, game.hints) = (Duration::from_secs(seconds), hints);
        assert_eq!(times.record(&game), expected == (seconds, hints));
        let best = times.get(game.grade).unwrap();
        assert_eq!((best.elapsed_ms / 1000, best.hints), expected);
    }
    assert!(times.save().contains("201500"));
}

#[test]
fn neither_a_nearly_full_grid_nor_an_unfinished_game_sets_a_best_time() {
    for game in [finished(&format!("..{}", &SOLUTION[2..])), after(&[])] {
        assert!(!BestTimes::default().record(&game));
    }
}
