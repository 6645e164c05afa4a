//! The walls between regions of any shape, in box-drawing characters.
//!
//! A line between two rows or columns takes room only if a wall runs along some of it.

use crate::variant::rules::Rules;

/// By whether a wall goes up (1), down (2), left (4) and right (8) from the corner.
const CORNERS: [char; 16] =
    [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];

pub(super) struct Walls<'a> {
    size: usize,
    regions: &'a [Option<u8>],
    /// For the left of each column, and the right of the last.
    takes_room: Vec<bool>,
}

impl<'a> Walls<'a> {
    pub fn of(rules: &'a Rules) -> Self {
        let size = rules.size();
        let mut walls = Self { size, regions: rules.region_numbers(), takes_room: Vec::new() };
        let is_walled = |column| (0..size).any(|row| walls.is_left_of(row, column));
        walls.takes_room = (0..=size).map(is_walled).collect();
        walls
    }

    /// A line with no walls, whose columns are under those of the grid.
    pub fn heading(&self, cell: impl Fn(usize) -> String) -> String {
        self.line(|_| [' '; 3], cell)
    }

    pub fn row(&self, row: usize, cell: impl Fn(usize) -> String) -> String {
        self.line(|column| [' ', if self.is_left_of(row, column) { '│' } else { ' ' }, ' '], cell)
    }

    /// The line above a row, or below the last, if it has any wall.
    pub fn above(&self, row: usize, widths: &[usize]) -> Option<String> {
        let dash = |is_wall| if is_wall { '─' } else { ' ' };
        let joint = |column: usize| {
            let up = row > 0 && self.is_left_of(row - 1, column);
            let left = column > 0 && self.is_above(row, column - 1);
            let (down, right) = (self.is_left_of(row, column), self.is_above(row, column));
            let ways = [right, left, down, up].iter().fold(0, |all, &it| 2 * all + usize::from(it));
            [dash(left), CORNERS[ways], dash(right)]
        };
        let cell = |column| dash(self.is_above(row, column)).to_string().repeat(widths[column]);
        (0..self.size).any(|column| self.is_above(row, column)).then(|| self.line(joint, cell))
    }

    /// `joint` gives the three characters before a column. They shrink to one where no wall is.
    fn line(&self, joint: impl Fn(usize) -> [char; 3], cell: impl Fn(usize) -> String) -> String {
        let mut line = String::new();
        for column in 0..self.size {
            let start = if !self.takes_room[column] { 2 } else { usize::from(column == 0) };
            line.extend(&joint(column)[start..]);
            line += &cell(column);
        }
        line.extend(&joint(self.size)[..2]);
        line
    }

    fn is_left_of(&self, row: usize, column: usize) -> bool {
        self.region(row, column.wrapping_sub(1)) != self.region(row, column)
    }

    fn is_above(&self, row: usize, column: usize) -> bool {
        self.region(row.wrapping_sub(1), column) != self.region(row, column)
    }

    /// `None` outside the grid.
    fn region(&self, row: usize, column: usize) -> Option<Option<u8>> {
        (row < self.size && column < self.size).then(|| self.regions[row * self.size + column])
    }
}

#[test]
fn walls_follow_a_jigsaw() {
    let labels: Vec<_> = "aaabcabbccdbcddd".chars().map(Some).collect();
    let rules = Rules::with_regions(4, &labels).unwrap();
    let walls = Walls::of(&rules);
    let lines =
        |row| [walls.above(row, &[1; 4]), (row < 4).then(|| walls.row(row, |_| ".".into()))];
    let expected = [
        "┌───────────┬───┐",
        "│ .   .   . │ . │",
        "├───┐   ┌───┘   │",
        "│ . │ . │ .   . │",
        "│   └───┼───┐   │",
        "│ .   . │ . │ . │",
        "│   ┌───┘   └───┤",
        "│ . │ .   .   . │",
        "└───┴───────────┘",
    ];
    assert_eq!((0..=4).flat_map(lines).flatten().collect::<Vec<_>>(), expected);
}
