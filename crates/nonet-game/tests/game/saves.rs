use std::time::Duration;

use nonet_game::{BestTimes, LARGEST_SAVE, OpenError};

use super::*;

/// These files stand for what players have on disk. Never change them.
const SAVE_V1: &str = include_str!("../fixtures/save-v1.json");
const SAVE_V2: &str = include_str!("../fixtures/save-v2.json");
const BEST_V1: &str = include_str!("../fixtures/best-times-v1.json");

#[test]
fn a_version_1_save_opens_whole() {
    let (mut game, when) = Game::open(SAVE_V1.as_bytes()).unwrap();
    assert_eq!((game.elapsed.as_millis(), game.hints), (83_250, 2));
    assert_eq!((game.cursor(), game.is_pencil), (cell(2, 3), true));
    assert_eq!(game.daily, "2026-12-25".parse().ok());
    assert!(game.sheet().is_automatic() && digits(&game).starts_with("41."));
    assert_eq!([marks(&game, cell(1, 3)), marks(&game, cell(2, 1))], ["7", "26789"]);
    let rewritten = SAVE_V1.replace("\"version\": 1", "\"version\": 2");
    assert!(game.save(when).lines().eq(rewritten.lines()));
    assert!((0..2).all(|_| game.play(Move::Redo)));
    assert!(digits(&game).ends_with('3') && !game.sheet().is_automatic());
    assert!((0..7).all(|_| game.play(Move::Undo)));
    assert!(digits(&game).starts_with("44."));
}

#[test]
fn a_damaged_save_is_told_from_a_newer_one() {
    assert_eq!(Game::open(br#"{"version": 4, "moves": 7}"#), Err(OpenError::Newer(4)));
    assert_eq!(BestTimes::open(br#"{"version": 3}"#), Err(OpenError::Newer(3)));
    let no_grade = BestTimes::open(BEST_V1.replace("easy", "soft").as_bytes());
    assert!(matches!(no_grade, Err(OpenError::Damaged(_))));

    let changed = |from, to| SAVE_V1.replacen(from, to, 1);
    for (text, cause) in [
        (String::new(), "EOF"),
        (SAVE_V1[..300].to_owned(), "EOF"),
        (changed("\"version\": 1", "\"version\": 0"), "there is no version 0"),
        (changed("r1c2=4", "r1c1=5"), "move 1: r1c1 is a given"),
        (changed("r1c2=4", "r1c1^5"), "move 1: r1c1 is a given"),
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
        let best = times.get(&game).unwrap();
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

#[test]
fn a_version_2_save_opens_whole() {
    let (mut game, when) = Game::open(SAVE_V2.as_bytes()).unwrap();
    let noted = |game: &Game| {
        let (sheet, [given, open]) = (game.sheet(), [cell(1, 1), cell(1, 3)]);
        [sheet.corner(open), sheet.colours(open), sheet.colours(given)].map(listed)
    };
    assert_eq!(noted(&game), ["17", "25", "2"]);
    assert!(game.save(when).lines().eq(SAVE_V2.lines()));
    assert_eq!(Game::open(format!("\u{feff}{SAVE_V2}").as_bytes()).unwrap().0, game);
    assert!(game.play(Move::Redo));
    assert_eq!(noted(&game), ["", "", ""]);
    assert!((0..6).all(|_| game.play(Move::Undo)));
    assert_eq!(noted(&game), ["1", "", ""]);
}

fn any_move(random: &mut impl Rng) -> Move {
    let digit = random.random_range(1..=9);
    let size = random.random_range(1..5);
    let cells: Vec<usize> = (0..size).map(|_| random.random_range(0..30)).collect();
    let layers = [Layer::Digit, Layer::Centre, Layer::Corner, Layer::Colour];
    let rare =
        [Move::FillMarks, Move::ClearMarks, Move::ClearAllMarks, Move::Restart, Move::Automatic];
    match random.random_range(0..20) {
        nth @ 0..12 => Move::Toggle(layers[nth % 4], cells, digit),
        12 => Move::EraseLayer(cells),
        13 => Move::Erase(cells[0]),
        14 => rare[random.random_range(0..rare.len())].clone(),
        15..18 => Move::Undo,
        _ => Move::Redo,
    }
}

#[test]
fn any_game_opens_as_it_was_saved_with_every_sheet_that_it_has_had() {
    for seed in 0..20 {
        let (mut game, mut random) = (after(&[]), Xoshiro256PlusPlus::seed_from_u64(seed));
        let mut sheets = vec![game.sheet().clone()];
        for turn in 0..200 {
            let next = any_move(&mut random);
            if game.play(next.clone()) && !matches!(next, Move::Undo | Move::Redo) {
                sheets.truncate(game.made());
                sheets.push(game.sheet().clone());
            }
            assert_eq!(*game.sheet(), sheets[game.made()], "seed {seed}, turn {turn}");
            if turn % 20 == 19 {
                assert_eq!(reopened(&game), game, "seed {seed}, turn {turn}");
            }
        }
        let mut opened = reopened(&game);
        while opened.play(Move::Redo) {}
        for sheet in sheets.iter().rev() {
            assert_eq!(opened.sheet(), sheet, "seed {seed}");
            opened.play(Move::Undo);
        }
    }
}

#[test]
fn an_oversized_save_is_refused_and_no_game_grows_into_one() {
    let padded = |size: usize| Game::open((" ".repeat(size - SAVE_V2.len()) + SAVE_V2).as_bytes());
    assert!(padded(LARGEST_SAVE).is_ok());
    assert!(padded(LARGEST_SAVE + 1).unwrap_err().to_string().contains("at most 8 MiB"));

    // Each of these moves takes over 500 bytes.
    let (mut game, moves) = (after(&[write(1, 2, 1)]), LARGEST_SAVE / 500);
    let paint = Move::Toggle(Layer::Colour, (0..81).collect(), 1);
    assert!((0..moves).all(|_| game.play(paint.clone())));
    assert!((moves / 4..moves).contains(&game.made()), "{}", game.made());
    assert_eq!(reopened(&game), game);
    while game.play(Move::Undo) {}
    assert_eq!(game.sheet(), after(&[]).sheet());
}
