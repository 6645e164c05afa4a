use insta::assert_snapshot;
use nonet::format::Setup;
use tempfile::tempdir;

use super::screen::{draw, screen};
use super::*;
use crate::commands::play::chart::Chart;
use crate::commands::play::import;
use crate::stream::input::Input;

const KILLER: &str = include_str!("../../../../../../examples/killer.txt");
const DIAGONAL: &str = include_str!("../../../../../../examples/diagonal.txt");
const THERMO: &str = include_str!("../../../../../../examples/thermo.json");
const JIGSAW: &str = "123.2...3....... AAABCABBCCDBCDDD";

fn playing(text: &str, rules: &str) -> App {
    let (mut app, setup) = (App::new(Store::at(None)), Setup::default().with_rules(rules).unwrap());
    app.begin(import::from_input(Input::Puzzle(text.into()), &setup).unwrap().0);
    run_job(&mut app);
    // These screens are about the game, which has nowhere to be saved.
    app.save_failure = None;
    app
}

/// A full grid in these symbols, less its first row.
fn patterned(symbols: &str) -> App {
    let (size, side) = (symbols.len(), symbols.len().isqrt());
    let symbol = |cell: usize| match (cell / size, cell % size) {
        (0, _) => '.',
        (row, column) => symbols.as_bytes()[(row * side + row / side + column) % size].into(),
    };
    playing(&(0..size * size).map(symbol).collect::<String>(), "")
}

/// As in a session, the keys mean what they do on the screen that was drawn last.
fn type_on_screen(app: &mut App, typed: &str) {
    for key in typed.chars() {
        let event = Event::Key(KeyCode::Char(key).into());
        if let Some(action) = keys::action(&event, &draw(app, (130, 40), false).1) {
            act(app, action);
        }
    }
    app.save_failure = None;
}

#[test]
fn cages_regions_and_diagonals_are_drawn() {
    let mut killer = playing(KILLER, "");
    assert_snapshot!("killer", screen(&killer, (80, 24)));
    type_on_screen(&mut killer, "l7ls");
    assert_snapshot!("combinations", screen(&killer, (80, 24)));
    assert_snapshot!("diagonals", screen(&playing(DIAGONAL, "x"), (80, 24)));
    assert_snapshot!("jigsaw", screen(&playing(JIGSAW, ""), (80, 24)));
    assert_snapshot!("sixteen", screen(&patterned("123456789ABCDEFG"), (80, 24)));
}

#[test]
fn every_digit_has_a_key_that_gives_no_command() {
    for symbols in ["1234", "0123456789ABCDEF", "ABCDEFGHI", "123456789ABCDEFGHIJKLMNOP"] {
        let mut app = patterned(symbols);
        for symbol in symbols.chars() {
            type_on_screen(&mut app, &format!("{symbol}l"));
        }
        assert!(game(&app).is_finished() && game(&app).hints == 0, "{symbols}");
    }
}

#[test]
fn any_window_shows_the_game_or_says_what_it_needs() {
    let largest = patterned("123456789ABCDEFGHIJKLMNOP");
    let text = screen(&largest, (100, 24));
    assert!(text.contains("this 25×25 game needs a window of 105×33"), "{text}");
    assert!(draw(&largest, (80, 24), true).1.is_menu_possible);
    assert!(!draw(&largest, (105, 33), true).1.is_cramped);
    for mut app in [largest, patterned("123456789ABCDEFG"), patterned("1234"), playing(KILLER, "")]
    {
        type_on_screen(&mut app, "aHH");
        for size in [(0, 0), (60, 40), (61, 21), (77, 23), (90, 24), (125, 35), (190, 90)] {
            let (_, shown) = draw(&app, size, true);
            assert_eq!(shown.symbols.is_none(), shown.is_cramped, "{size:?}");
        }
    }
}

#[test]
fn what_cannot_be_drawn_is_named() {
    let mut app = playing(KILLER, "");
    let scattered = ".Shape~4x4.NoBoxes.Jigsaw~ABBBCAAACCDBCDDD";
    for (text, missing) in [(THERMO, "thermometers;"), (scattered, "a region in several pieces;")] {
        act(&mut app, Action::Paste(text.to_owned()));
        let notice = app.notices.concat();
        assert!(notice.contains(missing) && notice.contains("browser app"), "{notice}");
    }
    assert_eq!(game(&app).puzzle().kind(), "9×9 killer");
}

#[test]
fn only_the_rules_that_are_drawn_or_stated_pass() {
    let refusal = |rule: &str| {
        let sudoku = nonet::Sudoku::read(format!(".Shape~4x4.{rule}")).unwrap();
        Chart::new(&sudoku).check().err().map(|error| error.to_string())
    };
    for rule in ["AntiKnight", "AntiKing", "DisjointSets", "AntiConsecutive", "Diagonal~1"] {
        assert_eq!(refusal(rule), None);
    }
    for (rule, missing) in [
        ("Between~R1C1~R1C2~R1C3", "between lines"),
        ("WhiteDot~R1C1~R1C2.Arrow~R2C1~R2C2~R2C3", "arrows or kropki dots"),
        ("Cage~3~R1C1~R1C2.Cage~5~R1C2~R1C3", "cages and extra regions that overlap"),
    ] {
        assert!(refusal(rule).unwrap().contains(&format!("draw {missing};")), "{rule}");
    }
}

#[test]
fn the_menu_makes_a_variant_that_is_saved_and_resumed() {
    let folder = tempdir().unwrap();
    let mut app = start(&folder);
    press(&mut app, "nvhh");
    assert_snapshot!("variants_menu", screen(&app, (80, 24)));
    act(&mut app, Action::Confirm);
    press(&mut app, "1");
    let played = game(&app).clone();
    assert_eq!((played.puzzle().kind(), played.made()), ("6×6 killer", 1));
    drop(app);
    let mut resumed = App::new(store(&folder));
    resumed.resume_last();
    assert_eq!(*game(&resumed), played);
}
