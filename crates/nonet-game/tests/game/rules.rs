use nonet::generate::Request;
use nonet::rate::Grade;
use nonet_game::Error;

use super::*;

#[test]
fn a_clash_can_be_written_but_a_given_cannot_be_changed() {
    let mut game = after(&[write(1, 2, 4)]);
    for refused in [write(1, 1, 9), mark(1, 1, 9), Move::Erase(cell(1, 1))] {
        assert!(!game.play(refused));
    }
    assert!(digits(&game).starts_with("44."));
    assert_eq!(game.sheet().clashes(), [cell(1, 1), cell(1, 2)]);
}

#[test]
fn undo_and_redo_retrace_every_move_and_a_new_move_ends_the_redo() {
    let end = after(&[write(1, 2, 1), mark(1, 3, 2), Move::FillMarks, Move::Automatic]);
    let mut game = end.clone();
    while game.play(Move::Undo) {}
    assert_eq!((game.sheet(), game.undone()), (after(&[]).sheet(), 4));
    while game.play(Move::Redo) {}
    assert_eq!(game.sheet(), end.sheet());
    assert!(game.play(Move::Undo) && game.play(write(1, 3, 6)) && !game.play(Move::Redo));
    assert!(digits(&game).starts_with("416"));
}

#[test]
fn a_finished_game_takes_no_move() {
    let mut game = finished(PUZZLE);
    assert!(!game.play(Move::Undo) && !game.play(Move::Erase(cell(1, 2))));
}

#[test]
fn automatic_marks_are_what_the_rules_allow_after_any_entries_and_erasures() {
    let (mut game, mut random) = (after(&[Move::Automatic]), Xoshiro256PlusPlus::seed_from_u64(9));
    for _ in 0..400 {
        let (row, column) = (random.random_range(1..=9), random.random_range(1..=9));
        game.play(match game.sheet().digit(cell(row, column)) {
            Some(_) if random.random_bool(0.7) => Move::Erase(cell(row, column)),
            _ => write(row, column, random.random_range(1..=9)),
        });
        let sheet = game.sheet();
        let board = nonet::Board::new(digits(&game).parse().unwrap());
        for cell in nonet::Cell::all().filter(|cell| sheet.digit(cell.index()).is_none()) {
            let choices: Digits = board.choices(cell).iter().map(|digit| digit.get()).collect();
            assert_eq!(sheet.marks(cell.index()), choices, "{cell}");
        }
    }
}

#[test]
fn automatic_marks_keep_what_the_player_struck_out() {
    let mut game = after(&[Move::Automatic]);
    for (next, left) in
        [(mark(1, 2, 9), "167"), (write(1, 3, 7), "16"), (Move::Erase(cell(1, 3)), "167")]
    {
        game.play(next);
        assert_eq!(marks(&game, cell(1, 2)), left);
    }
}

#[test]
fn hints_alone_finish_the_game_whatever_the_marks() {
    let jotted = [mark(1, 2, 1), mark(1, 2, 7)];
    for opening in [&[][..], &[Move::Automatic], &[Move::FillMarks], &jotted] {
        let mut game = after(opening);
        while !game.is_finished() {
            let before = game.sheet().clone();
            let whole = hint(&game).advance(&mut game).unwrap().advance(&mut game).unwrap();
            assert_eq!(*game.sheet(), before);
            assert!(whole.advance(&mut game).is_none() && *game.sheet() != before);
        }
        assert_eq!(digits(&game), SOLUTION);
    }
}

#[test]
fn marks_rule_digits_out_only_once_they_have_listed_all_that_fit() {
    // In r1c2, 1, 6, 7 and 9 fit, and 1 is the answer.
    let marked = |digits: &[u8]| digits.iter().map(|&digit| mark(1, 2, digit)).collect();
    let cases: [(Vec<_>, _); 4] = [
        (marked(&[6]), false),
        (marked(&[1, 6, 1]), false),
        (marked(&[1, 6, 7, 9, 1]), true),
        (vec![Move::FillMarks, mark(1, 2, 1)], true),
    ];
    for (moves, is_mistake) in cases {
        assert_eq!(matches!(hint(&after(&moves)), Hint::Mistakes { .. }), is_mistake, "{moves:?}");
    }
    assert_eq!(after(&[mark(1, 2, 1)]).sheet().candidates(cell(1, 2)).iter().count(), 4);
}

#[test]
fn a_mistake_comes_first_and_the_next_press_goes_back_to_before_it() {
    let mut game =
        after(&[write(1, 2, 1), Move::FillMarks, write(1, 3, 9), write(1, 4, 3), mark(1, 5, 6)]);
    let hint = hint(&game);
    let Hint::Mistakes { wrong, mismarked, moves_back: 3, .. } = &hint else { panic!("{hint:?}") };
    assert_eq!([wrong, mismarked], [&[cell(1, 3)], &[cell(1, 5)]]);
    hint.advance(&mut game);
    assert!(digits(&game).starts_with("41...."));
    assert_eq!(game.undone(), 3);
}

#[test]
fn going_back_in_an_adopted_position_takes_away_only_its_mistakes() {
    // The wrong 9 rules out r1c6's answer. Striking out r2c1's 2 is right, and r1c5's 6 is not.
    let right = [write(1, 2, 1), write(1, 4, 3), write(9, 9, 3)];
    let wrong = [write(1, 3, 9), write(5, 1, 3)];
    for marking in [&[][..], &[Move::FillMarks, mark(2, 1, 2), mark(1, 5, 6)]] {
        let played = after(&[&right[..], &wrong, marking].concat());
        let position = played.sheet().progress().to_position().unwrap();
        let mut game = reopened(&Game::adopt(&position).unwrap());
        assert_eq!(game.sheet().position(), played.sheet().position());

        hint(&game).advance(&mut game);
        assert_eq!(digits(&game), digits(&after(&right)));
        assert!(matches!(hint(&game), Hint::Step { .. }));
        let is_struck_out = !game.sheet().candidates(cell(2, 1)).contains(2);
        assert_eq!(is_struck_out, !marking.is_empty());
        assert!(game.play(Move::Redo) && digits(&game) == digits(&played));
    }
}

#[test]
fn the_daily_puzzle_is_that_of_a_seed_made_of_the_date_and_the_grade() {
    let daily = Game::daily("2026-03-01".parse().unwrap(), Grade::Medium, &|| false).unwrap();
    let mut request = Request::default();
    (request.grade, request.seed) = (Some(Grade::Medium), 202_603_012);
    assert_eq!(daily.sheet(), Game::generate(&request, &|| false).unwrap().sheet());
    assert_eq!(daily.title, "daily 2026-03-01");
}

#[test]
fn an_adopted_puzzle_has_the_grade_that_it_was_made_for() {
    for grade in Grade::all() {
        let made = Game::daily("2026-03-01".parse().unwrap(), grade, &|| false).unwrap();
        assert_eq!(adopt(&digits(&made)).grade, grade);
    }
}

#[test]
fn a_hint_that_needs_a_long_search_can_be_stopped() {
    // AI Escargot, after its one single.
    let mut game =
        adopt("1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..41.....7..7...3..");
    game.play(Move::FillMarks);
    assert!(matches!(game.hint(&|| true), Err(Error::Stopped)));
}

#[test]
fn making_a_puzzle_can_be_stopped() {
    let stopped = Game::daily("2026-03-01".parse().unwrap(), Grade::Extreme, &|| true);
    assert!(matches!(stopped, Err(Error::Stopped)));
}
