//! The shape of a grid and its boxes, and rows of text laid out in that shape.

/// A square grid, cut into equal boxes.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    /// The cells in a row.
    pub size: usize,
    pub box_width: usize,
    pub box_height: usize,
}

/// What a line of text has before its cells, between two cells, between two boxes, and after them.
pub(crate) type Joints = [&'static str; 4];

/// How a grid is ruled in text.
pub(crate) struct Ruling {
    pub row: Joints,
    /// The rules above the grid, between its bands and below it.
    pub rules: [Option<Joints>; 3],
    /// A rule has one for each column of a cell's text.
    pub dash: &'static str,
}

impl Frame {
    pub const CLASSIC: Self = Self { size: 9, box_width: 3, box_height: 3 };

    /// Adds the grid's lines. `put_cell` gets each cell's place in reading order, and is to fill
    /// the `width` of its column.
    // Inlined, so that each ruling's pieces are constants.
    #[inline(always)]
    pub fn put_grid(
        self,
        ruling: &Ruling,
        out: &mut Vec<u8>,
        width: impl Fn(usize) -> usize,
        mut put_cell: impl FnMut(usize, &mut Vec<u8>),
    ) {
        let put_rule = |rule: Option<Joints>, out: &mut Vec<u8>| {
            let Some(joints) = rule else { return };
            self.put_line(joints, out, |column, out| {
                (0..width(column)).for_each(|_| out.extend(ruling.dash.as_bytes()));
            });
        };
        let [top, between_bands, bottom] = ruling.rules;
        put_rule(top, out);
        for row in 0..self.size {
            if row > 0 && row % self.box_height == 0 {
                put_rule(between_bands, out);
            }
            self.put_line(ruling.row, out, |column, out| put_cell(row * self.size + column, out));
        }
        put_rule(bottom, out);
    }

    /// Adds one line. `put_cell` gets each column.
    #[inline(always)]
    pub fn put_line(
        self,
        [start, between_cells, between_boxes, end]: Joints,
        out: &mut Vec<u8>,
        mut put_cell: impl FnMut(usize, &mut Vec<u8>),
    ) {
        for column in 0..self.size {
            match column {
                0 => out.extend(start.as_bytes()),
                _ if column % self.box_width == 0 => out.extend(between_boxes.as_bytes()),
                _ => out.extend(between_cells.as_bytes()),
            }
            put_cell(column, out);
        }
        out.extend(end.as_bytes());
        out.push(b'\n');
    }

    /// For each column, the greatest `width` of its cells.
    pub fn column_widths(self, width: impl Fn(usize) -> usize) -> Vec<usize> {
        let widest = |column| (0..self.size).map(|row| width(row * self.size + column)).max();
        (0..self.size).filter_map(widest).collect()
    }
}

#[test]
fn boxes_need_not_be_square() {
    let rule = ["", "", "+", ""];
    let ruling = Ruling { row: ["", "", "|", ""], rules: [None, Some(rule), None], dash: "-" };
    let mut text = Vec::new();
    let frame = Frame { size: 6, box_width: 3, box_height: 2 };
    frame.put_grid(&ruling, &mut text, |_| 1, |_, out| out.push(b'.'));
    assert_eq!(text, ["...|...\n...|...\n"; 3].join("---+---\n").as_bytes());
}
