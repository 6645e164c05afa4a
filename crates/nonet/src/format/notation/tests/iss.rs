use super::{assert_refused, refusal, rules, sudoku};
use crate::variant::rule::{LineKind, OutsideKind, Rule, Side};

#[test]
fn items_may_be_spread_over_lines_or_put_in_a_link() {
    let read = sudoku("# Not an .Item\r\n.Shape~4x4\n..~R1C1_3\n  ~r1c2_2_4 .AntiKing.\n");
    assert_eq!((read.size(), &read.givens[..2]), (4, &[3, 0][..]));
    assert_eq!(read.marks.as_ref().unwrap()[..3], [0b1111, 0b1010, 0b1111]);
    assert_eq!(read.rules.extra(), [Rule::AntiKing]);
    let link = "https://example.org/iss/?q=.Shape%7E4x4.Given~R1C1_3~R1C2_2_4.AntiKing&x=1";
    assert_eq!(sudoku(link), read);
    assert_eq!(sudoku(".Shape~16x16.~RaCg_12").givens[9 * 16 + 15], 12);
}

#[test]
fn items_keep_the_meaning_that_iss_gives_them() {
    let line = |kind, cells: [usize; 2]| Rule::Line(kind, cells.to_vec());
    assert_eq!(
        rules(".GreaterThan~R1C2~R1C1~R2C2"),
        [line(LineKind::Thermometer, [0, 1]), line(LineKind::Thermometer, [10, 1])]
    );
    assert_eq!(
        rules(".BlackDot~R1C1~R1C2.AntiConsecutive"),
        [Rule::Ratio([0, 1], 2), Rule::NonConsecutive, line(LineKind::Whispers(2), [0, 1])]
    );
    assert_eq!(
        rules(".PillArrow~2~R1C2~R1C1~R2C1"),
        [Rule::Arrow { bulb: vec![0, 1], lines: vec![vec![0, 9]] }]
    );
    assert_eq!(
        rules(".XSum~C2~~8"),
        [Rule::Outside { kind: OutsideKind::XSum, side: Side::Bottom, index: 1, value: 8 }]
    );
    assert_eq!(
        rules(".LittleKiller~5~R2C9"),
        [Rule::LittleKiller { cells: vec![17, 7], step: (-1, -1), sum: 5 }]
    );
    assert_eq!(rules(".Whisper~R1C1~R1C2"), [line(LineKind::Whispers(5), [0, 1])]);
    assert_eq!(
        rules(".Cage~7~R1C1~R1C2~R1C1"),
        [Rule::Cage { cells: vec![0, 1], sum: None }, Rule::Sum { cells: vec![0, 1, 0], sum: 7 }]
    );
    assert_eq!(rules(".Shape~4x4.Windoku"), [Rule::ExtraRegion(vec![5, 6, 9, 10])]);
}

#[test]
fn a_jigsaw_replaces_the_boxes_only_if_they_are_gone() {
    let jigsaw = ".Shape~4x4.Jigsaw~0001201122312333";
    let kept = sudoku(jigsaw).rules;
    assert_eq!((kept.boxes(), kept.extra().len()), (Some((2, 2)), 4));
    let alone = sudoku(&format!("{jigsaw}.NoBoxes.DisjointSets")).rules;
    assert_eq!(alone.regions()[0], [0, 1, 2, 5]);
    assert_eq!(alone.extra()[0], Rule::ExtraRegion(vec![0, 2, 8, 10]));
    assert!(sudoku(".NoBoxes").rules.regions().is_empty());
}

#[test]
fn all_that_is_unknown_is_named_at_once() {
    let found = refusal(".AntiKing.Shape~4x6~0-5.Or.Lunchbox~3~R1C1.End.Lunchbox~4~R2C2");
    assert_eq!(found.message, "unsupported rules: oblong shape 4x6, digit-range 0-5, Or, Lunchbox");
    assert_eq!(found.offset, 9);
    assert_refused(".Shape~6x6~9", "digit-range 1-9");
    assert_refused(".Sum~0_=_1_-1~R1C1~R2C2", "Sum with coefficients");
}

#[test]
fn a_bad_item_is_blamed() {
    let found = refusal("# é\n.AntiKing\n.Cage~3~R1C1~RaC1");
    assert_eq!((found.offset, &*found.message), (14, "Cage: RaC1 is off the grid"));
    for (text, part) in [
        (".~R1C1_0", "Given: expected a digit from 1 to 9"),
        (".Quad~R9C1~1", "run off the grid"),
        (".WhiteDot~R1C1~R3C3", "share a side"),
        (".SameValues~0~R1C1", "0 equal sets"),
        (".PillArrow~2~R1C1~R1C2", "a bulb and of a line"),
        (".AntiKing~2", "no more arguments"),
        (".Shape~6x6.Windoku", "windoku needs"),
        (".Shape~4x4.Shape~6x6", "another shape"),
        (".NoBoxes.RegionSumLine~R1C1~R1C2", "no regions"),
    ] {
        assert_refused(text, part);
    }
}
