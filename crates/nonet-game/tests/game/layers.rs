use super::*;

/// In row 1, whose first cell is a given.
fn columns(columns: &[usize]) -> Vec<usize> {
    columns.iter().map(|&column| cell(1, column)).collect()
}

fn toggle(layer: Layer, cells: &[usize], value: u8) -> Move {
    Move::Toggle(layer, columns(cells), value)
}

/// Each of the row's first three cells as `digit/centre/corner/colours`.
fn shown(game: &Game) -> String {
    let sheet = game.sheet();
    let text = |cell| {
        let digit = sheet.digit(cell).into_iter().collect();
        [digit, sheet.marks(cell), sheet.corner(cell), sheet.colours(cell)].map(listed).join("/")
    };
    [1, 2, 3].map(|column| text(cell(1, column))).join(" ")
}

#[test]
fn a_value_goes_into_all_the_cells_unless_all_have_it_and_is_one_step_of_undo() {
    for (layer, in_all) in [
        (Layer::Digit, "4/// 7/// 7///"),
        (Layer::Centre, "4/// /7// /7//"),
        (Layer::Corner, "4/// //7/ //7/"),
        (Layer::Colour, "4///7 ///7 ///7"),
    ] {
        let mut game = after(&[toggle(layer, &[2], 7), toggle(layer, &[1, 2, 3], 7)]);
        assert_eq!(shown(&game), in_all);
        assert!(game.play(toggle(layer, &[1, 2, 3], 7)));
        assert_eq!(game.sheet(), after(&[]).sheet());
        assert!(game.play(Move::Undo) && !game.play(toggle(layer, &[], 7)));
        assert_eq!((shown(&game).as_str(), game.made()), (in_all, 2));
    }
}

fn decorated() -> Game {
    after(&[
        toggle(Layer::Colour, &[1, 2, 3], 5),
        toggle(Layer::Corner, &[2, 3], 6),
        toggle(Layer::Centre, &[2, 3], 7),
        write(1, 2, 1),
    ])
}

#[test]
fn erasing_takes_the_digits_then_the_marks_then_the_colours() {
    let (mut game, erase) = (decorated(), Move::EraseLayer(columns(&[1, 2, 3])));
    for left in ["4///5 /7/6/5 /7/6/5", "4///5 ///5 ///5", "4/// /// ///"] {
        assert!(game.play(erase.clone()));
        assert_eq!(shown(&game), left);
    }
    assert!(!game.play(erase));
}

#[test]
fn only_the_moves_that_say_so_clear_corner_marks_and_colours() {
    for (next, left) in [
        (Move::Erase(cell(1, 3)), "4///5 1/7/6/5 //6/5"),
        (Move::ClearMarks, "4///5 1//6/5 //6/5"),
        (Move::ClearAllMarks, "4///5 1///5 ///5"),
        (Move::Restart, "4/// /// ///"),
    ] {
        let mut game = decorated();
        assert!(game.play(next));
        assert_eq!(shown(&game), left);
        assert!(game.play(Move::Undo));
        assert_eq!(game.sheet(), decorated().sheet());
    }
}

#[test]
fn a_restart_keeps_automatic_marks_on() {
    let game = after(&[Move::Automatic, write(1, 2, 1), mark(1, 3, 7), Move::Restart]);
    assert_eq!(game.sheet(), after(&[Move::Automatic]).sheet());
}

#[test]
fn corner_marks_rule_nothing_out_and_only_automatic_upkeep_strikes_them() {
    let far = Move::Toggle(Layer::Corner, vec![cell(9, 9)], 6);
    let mut game = after(&[6, 9].map(|digit| toggle(Layer::Corner, &[3], digit)));
    assert_eq!(game.sheet().progress(), after(&[]).sheet().progress());
    game.play(far);
    for (next, left) in [(write(1, 2, 9), "69"), (Move::Automatic, "6"), (write(1, 2, 6), "")] {
        game.play(next);
        assert_eq!(listed(game.sheet().corner(cell(1, 3))), left);
    }
    assert_eq!(listed(game.sheet().corner(cell(9, 9))), "6");
}

#[test]
fn a_digit_is_wrong_if_the_solution_has_another_whether_or_not_it_clashes() {
    let game = after(&[write(1, 2, 1), write(1, 3, 9), write(1, 4, 4)]);
    assert_eq!(game.wrong(), columns(&[3, 4]));
    assert_eq!(game.sheet().clashes(), columns(&[1, 4]));
}

#[test]
fn a_hint_from_a_copy_applies_until_the_position_changes() {
    for opening in [write(1, 2, 1), write(1, 2, 9)] {
        let mut game = after(&[opening]);
        let found = hint(&reopened(&game));
        let mut moved_on = game.clone();
        moved_on.play(write(1, 3, 7));
        let before = moved_on.clone();
        assert!(!moved_on.apply(&found) && moved_on == before);
        assert!(game.apply(&found) && !game.apply(&found));
    }
    let mut game = after(&[]);
    let found = hint(&game);
    assert!(game.play(toggle(Layer::Colour, &[2], 1)) && game.apply(&found));
}
