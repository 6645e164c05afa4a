use std::time::Duration;

use nonet::generate::Kind;
use nonet::rate::Grade;
use nonet::{GridRule, Sudoku};
use nonet_game::{BestTimes, Error, OpenError};

use super::*;

/// These files stand for what players have on disk. Never change them.
const SAVE_V3: &str = include_str!("../fixtures/save-v3.json");
const BEST_V1: &str = include_str!("../fixtures/best-times-v1.json");
const BEST_V2: &str = include_str!("../fixtures/best-times-v2.json");

const SIX: &str = include_str!("../../../../examples/six.txt");
const KILLER: &str = include_str!("../../../../examples/killer.txt");
const THERMO: &str = include_str!("../../../../examples/thermo.json");

fn try_adopt(sudoku: &Sudoku) -> Result<Game, Error> {
    Game::adopt_any(sudoku, &|| false)
}

fn of_text(text: &str) -> Game {
    try_adopt(&Sudoku::read(text).unwrap()).unwrap()
}

/// A full 25×25 grid, less its first row.
fn largest() -> Game {
    let symbol = |cell: usize| match (cell / 25, cell % 25) {
        (0, _) => '.',
        (row, column) => b"123456789ABCDEFGHIJKLMNOP"[(row * 5 + row / 5 + column) % 25].into(),
    };
    of_text(&(0..625).map(symbol).collect::<String>())
}

fn solved(mut game: Game) -> Game {
    let outcome = game.puzzle().sudoku().solve();
    for (cell, &digit) in outcome.solution().unwrap().digits().iter().enumerate() {
        game.play(Move::Write(cell, digit));
    }
    assert!(game.is_finished());
    game
}

#[test]
fn marks_and_clashes_go_by_the_cages() {
    // r1c2, r1c3, r1c4 and r2c2 are a cage of 14. Only that joins the last two.
    let (mut game, far, near) = (of_text(KILLER), cell(1, 4), cell(2, 2));
    assert!(game.play(Move::Automatic) && game.play(Move::Write(far, 2)));
    assert_eq!([marks(&game, near), marks(&game, cell(2, 3))], ["13456789", "123456789"]);
    assert!(game.sheet().clashes().is_empty() && game.play(Move::Write(near, 2)));
    assert_eq!(game.sheet().clashes(), [far, near]);
    assert!(game.play(Move::Write(near, 9)) && game.play(write(1, 2, 4)));
    assert_eq!(game.sheet().clashes(), [cell(1, 2), cell(1, 3), far, near]);
}

#[test]
fn a_cage_has_the_sets_that_some_filling_of_its_candidates_has() {
    let (mut game, mut random) = (of_text(KILLER), Xoshiro256PlusPlus::seed_from_u64(3));
    game.play(Move::FillMarks);
    for turn in 0..300 {
        let (at, digit) = (random.random_range(0..27), random.random_range(1..=9));
        game.play(if turn % 40 == 39 { Move::Write(at, digit) } else { Move::Mark(at, digit) });
        let found = game.sheet().position().combinations(at).remove(0);
        let mut fillings: Vec<Vec<u8>> = vec![Vec::new()];
        for &cell in &found.cells {
            let longer = |digits: &Vec<u8>| {
                let more = game.sheet().candidates(cell).iter().filter(|it| !digits.contains(it));
                more.map(|it| [&digits[..], &[it]].concat()).collect::<Vec<_>>()
            };
            fillings = fillings.iter().flat_map(longer).collect();
        }
        fillings.retain(|digits| u32::from(digits.iter().sum::<u8>()) == found.sum);
        fillings.iter_mut().for_each(|digits| digits.sort());
        fillings.sort();
        fillings.dedup();
        assert_eq!(found.sets, fillings, "turn {turn}");
    }
}

#[test]
fn hints_mend_a_mistake_and_finish_a_variant() {
    for text in [SIX, KILLER, THERMO] {
        let mut game = of_text(text);
        let (at, end) = (game.cursor(), solved(game.clone()));
        game.play(Move::Write(at, end.sheet().digit(at).unwrap() % 4 + 1));
        assert_eq!(
            hint(&game),
            Hint::Mistakes { wrong: vec![at], mismarked: vec![], moves_back: 1 }
        );
        while !game.is_finished() {
            let found = hint(&game);
            assert!(game.apply(&found) && !game.apply(&found), "{found:?}");
        }
        assert_eq!(game.sheet().digits(), end.sheet().digits());
    }
}

#[test]
fn a_move_must_fit_the_grid() {
    let mut game = of_text(SIX);
    for refused in [Move::Write(0, 7), Move::Write(0, 0), Move::Mark(36, 1), Move::Erase(36)] {
        assert!(!game.play(refused));
    }
    assert!(game.play(Move::Toggle(Layer::Colour, vec![35], 9)));
    assert_eq!(reopened(&game), game);
}

#[test]
fn the_largest_grid_has_its_digits_and_cells_saved() {
    let mut game = largest();
    assert!(game.play(Move::Write(24, 25)) && game.play(Move::Mark(11, 10)));
    game.point_at(624);
    let text = game.save(Default::default());
    assert!(["r1c25=P", "r1c12~A", "r25c25"].iter().all(|it| text.contains(it)), "{text}");
    assert_eq!(reopened(&game), game);
    assert!(solved(game).has_head_start);
}

#[test]
fn a_setters_marks_are_rules() {
    // Without them, the 1s and 2s of the first and third rows could change places.
    let cells = "..343412..434321".chars().map(|it| match it {
        '.' => "{}".to_owned(),
        _ => format!(r#"{{"value": {it}, "given": true}}"#),
    });
    let rows: Vec<_> = cells.collect::<Vec<_>>().chunks(4).map(|row| row.join(",")).collect();
    let text = format!(r#"{{"size": 4, "grid": [[{}]]}}"#, rows.join("],["));
    let several = try_adopt(&Sudoku::read(&text).unwrap()).unwrap_err().to_string();
    assert!(several.contains("several solutions"), "{several}");

    let mut game = of_text(&text.replacen("{}", r#"{"givenPencilMarks": [1, 3]}"#, 1));
    assert_eq!((marks(&game, 0), game.made()), ("13".to_owned(), 0));
    assert!(game.play(Move::Write(0, 2)) && game.sheet().clashes() == [0]);
    assert_eq!(reopened(&game), game);
    assert!(game.play(Move::Restart) && marks(&game, 0) == "13");
    assert!(game.apply(&hint(&game)));
}

#[test]
fn a_position_is_adopted_with_its_entries_and_marks() {
    let mut game = of_text(THERMO);
    assert!(
        [Move::Write(0, 2), Move::FillMarks, Move::Mark(6, 6)]
            .iter()
            .all(|it| game.play(it.clone()))
    );
    let adopted = try_adopt(&game.sheet().progress()).unwrap();
    assert_eq!(adopted.sheet(), game.sheet());
    assert_eq!(
        (adopted.made(), adopted.has_head_start, &*adopted.title),
        (2, true, "Thermometers")
    );
    assert!(matches!(hint(&game), Hint::Mistakes { .. }));
    assert!(matches!(hint(&adopted), Hint::Mistakes { moves_back: 1, .. }));
    assert!(matches!(try_adopt(&solved(game).sheet().progress()), Err(Error::Solved)));
    let broken = Sudoku::read("1....1..........").unwrap().with_rule(GridRule::X).unwrap();
    assert!(try_adopt(&broken).unwrap_err().to_string().contains("1 appears twice"));
}

#[test]
fn a_new_game_has_the_size_and_rules_that_were_asked_for() {
    let made =
        |size, rules| Game::generate_any(&Game::request_any(size, rules, None, 7), &|| false);
    let game = made(6, vec![Kind::Killer]).unwrap();
    assert_eq!((game.puzzle().kind(), game.grade), ("6×6 killer", Grade::Medium));
    assert_eq!(reopened(&game), game);
    assert_eq!(made(4, vec![]).unwrap().puzzle().kind(), "4×4");
    assert_eq!(
        made(9, vec![]).unwrap(),
        Game::generate(&Game::request(None, None, 7), &|| false).unwrap()
    );
    assert!(matches!(made(6, vec![Kind::Windoku]), Err(Error::Impossible(_))));
}

#[test]
fn a_version_3_save_opens_whole() {
    let (mut game, when) = Game::open(SAVE_V3.as_bytes()).unwrap();
    assert!(game.save(when).lines().eq(SAVE_V3.lines()));
    assert_eq!((game.puzzle().kind(), game.hints, game.undone()), ("6×6 killer", 1, 1));
    assert_eq!((game.sheet().digit(0), marks(&game, 1)), (Some(1), "26".to_owned()));
    assert!(game.play(Move::Redo) && listed(game.sheet().colours(35)) == "9");
    solved(game);
}

#[test]
fn a_damaged_save_of_a_variant_is_refused() {
    let solution = digits(&solved(Game::open(SAVE_V3.as_bytes()).unwrap().0));
    let changed = |from: &str, to: &str| SAVE_V3.replacen(from, to, 1);
    // This keeps the rows, columns and boxes, but not the sums.
    let relabelled = solution.replace('1', "x").replace('6', "1").replace('x', "6");
    for (text, cause) in [
        (changed(&solution, &relabelled), "does not solve"),
        (changed(&solution, &solution[1..]), "does not fill"),
        (changed(&solution, &solution.replace('1', "7")), "does not fill"),
        (changed("\"puzzle\": \".", "\"puzzle\": \"1"), "not that of the rules"),
        (changed("size\\\":6", "size\\\":9"), "not those of a variant"),
        (changed("\"version\": 3", "\"version\": 2"), "version 3 has rules"),
        (changed("r1c1=1", "r1c1=7"), "move 1"),
        (changed("r1c1=1", "r1c7=1"), "move 1"),
    ] {
        let opened = Game::open(text.as_bytes());
        assert!(matches!(&opened, Err(OpenError::Damaged(it)) if it.contains(cause)), "{opened:?}");
    }
    for place in 0..SAVE_V3.len() {
        let mut bytes = SAVE_V3.as_bytes().to_vec();
        bytes[place] = b'9';
        if let Ok((game, _)) = Game::open(&bytes) {
            assert_eq!(reopened(&game), game, "byte {place}");
        }
    }
}

#[test]
fn best_times_keep_the_kinds_apart() {
    let mut times = BestTimes::open(BEST_V1.as_bytes()).unwrap();
    let timed = |text, seconds| {
        let mut game = solved(of_text(text));
        (game.grade, game.elapsed) = (Grade::Easy, Duration::from_secs(seconds));
        game
    };
    assert!(times.record(&timed(SIX, 60)) && times.record(&timed(KILLER, 900)));
    assert!(!times.record(&timed(SIX, 61)) && times.get(&timed(THERMO, 1)).is_none());
    assert!(times.save().lines().eq(BEST_V2.lines()), "{}", times.save());
    assert_eq!(BestTimes::open(BEST_V2.as_bytes()), Ok(times));
}
