//! Reads a contradiction's lines as a player would, and holds each to the board.

use crate::variant::Sudoku;
use crate::variant::layout::Layout;
use crate::view::StepView;

/// What a rule is said to do is taken on trust here; brute force checks the conclusion.
pub fn assert_contradiction_holds(board: &Sudoku, step: &StepView) {
    let (layout, mut masks) = (Layout::new(&board.rules), board.candidates());
    let cell =
        |name: &str| (0..layout.cell_count()).find(|&it| board.cell_name(it) == name).unwrap();
    let digit = |word: &str| {
        let digit = (1..=board.size() as u8).find(|&it| word == board.symbol(it).to_string());
        digit.map_or(0, |digit| 1_u32 << (digit - 1))
    };
    let places = |masks: &[u32], house: &str, digit: u32| -> Vec<usize> {
        let house = layout.houses().iter().find(|it| it.to_string() == house).unwrap();
        house.cells.iter().copied().filter(|&it| masks[it] & digit != 0).collect()
    };
    let (last, lines) = step.argument.split_last().unwrap();
    assert!(lines.len() <= 16 && lines[0].starts_with("If "));
    for line in lines {
        let bare = line.trim().trim_start_matches("If ").trim_end_matches([':', '.']);
        let reasons = [
            ", its last candidate",
            ", the last in ",
            ", as it sees every place left for that in ",
            ", by ",
        ];
        let split =
            reasons.iter().enumerate().find_map(|(nth, it)| Some((nth, bare.split_once(it)?)));
        let (reason, (fact, rest)) = split.unwrap_or((reasons.len(), (bare, "")));
        let words: Vec<_> = fact.split([' ', ',']).collect();
        let (at, digits) = (cell(words[0]), words[2..].iter().map(|it| digit(it)).sum::<u32>());
        assert_eq!(masks[at] & digits, digits, "{line} in {:#?}", step.argument);
        let holds = match reason {
            0 => masks[at] == digits,
            1 => places(&masks, rest, digits) == [at],
            2 => places(&masks, rest, digits).iter().all(|&it| layout.sees(at, it)),
            _ => true,
        };
        assert!(holds, "{line} in {:#?}", step.argument);
        if words[2] == "not" {
            masks[at] &= !digits;
        } else {
            masks[at] = digits;
            layout.peers(at).iter().for_each(|&peer| masks[peer] &= !digits);
        }
    }
    let failure = last.trim().trim_start_matches("Then ").trim_end_matches('.');
    let holds = match (
        failure.strip_prefix("no digit fits in "),
        failure.split_once(" has no place in "),
    ) {
        (Some(name), _) => masks[cell(name)] == 0,
        (_, Some((word, house))) => places(&masks, house, digit(word)).is_empty(),
        _ => failure.contains(" cannot be met"),
    };
    assert!(holds, "{:#?}", step.argument);
}
