use nonet::{Candidates, Digit, Position};
use nonet_game::to_text;

use super::*;

#[test]
fn any_position_reads_back_from_its_text() {
    let (mut random, mut forms) = (Xoshiro256PlusPlus::seed_from_u64(4), [0; 3]);
    for number in 0..600 {
        let solution = nonet::equivalence::shuffle(&SOLUTION.parse().unwrap(), 4, number);
        let mut share = |choices: &[f64]| choices[random.random_range(0..choices.len())];
        let given = share(&[0.0, 0.3, 0.3, 0.9]);
        let (entered, wrong) = (share(&[0.0, 0.1, 0.6, 1.0]), share(&[0.0, 0.0, 0.2]));
        let struck = share(&[0.0, 0.02, 0.2, 0.9]);
        let (mut givens, mut entries, mut marks) = (Grid::EMPTY, Grid::EMPTY, Candidates::ALL);
        for (cell, right) in solution.digits() {
            let any = Digit::new(random.random_range(1..=9)).unwrap();
            let entry = if random.random_bool(wrong) { any } else { right };
            givens.set(cell, random.random_bool(given).then_some(right));
            entries.set(cell, random.random_bool(entered).then_some(entry));
            marks[cell] = Digit::all().filter(|_| !random.random_bool(struck)).collect();
        }
        let position = Position::from(givens).with_entries(&entries).with_marks(marks);
        let text = to_text(&position);
        let meaning = |it: &Position| (*it.givens(), *it.entries(), it.candidates());
        let read = Position::read(&text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(meaning(&read), meaning(&position), "{text}");
        forms[usize::from(text.starts_with(':')) + 2 * usize::from(text.starts_with('S'))] += 1;
    }
    assert!(forms.iter().all(|&count| count > 20), "{forms:?}");
}

#[test]
fn a_text_is_no_longer_than_its_position_needs() {
    let text = |moves: &[Move]| to_text(&after(moves).sheet().position().to_position().unwrap());
    assert_eq!(text(&[Move::FillMarks]), PUZZLE.replace('.', "0"));
    let begun = text(&[write(1, 2, 1), Move::FillMarks, mark(1, 3, 9)]);
    assert_eq!(begun, format!(":0000:x:4+1{}:913::", &PUZZLE[2..]));
}
