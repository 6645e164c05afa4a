//! Real photos that the network was not trained on.

use std::fs;

use nonet::{Cell, Grid};

use crate::shared::shared;

const HELD_OUT: &str = include_str!("../../model/held-out.txt");

/// A set, its photos, the fewest that must have all 81 cells right, and the most that may have a
/// wrong cell that is not doubtful.
const FLOORS: [(&str, usize, usize, usize); 2] = [("newspaper", 38, 37, 0), ("pencil", 36, 33, 0)];

#[test]
#[ignore = "needs NONET_SHARED"]
fn held_out_photos_are_read() {
    for (set, count, fewest_right, most_unmarked) in FLOORS {
        let names: Vec<&str> = HELD_OUT.lines().filter(|name| name.starts_with(set)).collect();
        assert_eq!(names.len(), count, "{set}");
        let (mut missed, mut unmarked) = (Vec::new(), Vec::new());
        for name in names {
            let path = shared(&format!("data/photos/{name}"));
            let label = fs::read_to_string(path.with_extension("txt")).unwrap();
            let label: Grid = label.trim().parse().unwrap();
            let Ok(reading) = nonet_scan::read(&fs::read(path).unwrap()) else {
                missed.push(name);
                continue;
            };
            let digits = reading.position().digits();
            if digits != label {
                missed.push(name);
            }
            let mut wrong = Cell::all().filter(|&cell| digits.get(cell) != label.get(cell));
            if wrong.any(|cell| !reading.doubtful().contains(cell)) {
                unmarked.push(name);
            }
        }
        assert!(count - missed.len() >= fewest_right, "missed {missed:?}");
        assert!(unmarked.len() <= most_unmarked, "confidently wrong in {unmarked:?}");
    }
}
