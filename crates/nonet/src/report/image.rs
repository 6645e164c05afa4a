//! One grid as an image for a web page or a notebook.

use crate::grid::Grid;

const CELL: usize = 40;
/// Half of the border, which is centred on the edge of the cells.
const EDGE: usize = 2;
const END: usize = EDGE + 9 * CELL;
/// From the top of a cell to the baseline that centres a digit. Not all viewers can centre text.
const BASELINE: usize = 29;

/// The grid as an `<svg>` element, which is also a whole file.
///
/// The givens are bold and black. `entries`, such as the solution, fill the other cells in blue.
/// It has no ids or style sheet, so a page can hold many, and it scales to any size.
///
/// ```
/// let givens: nonet::Grid = format!("{:.<81}", "4").parse()?;
/// let svg = nonet::report::svg(&givens, None);
/// assert!(svg.starts_with("<svg") && svg.contains(">4</text>"));
/// # Ok::<(), nonet::ParseGridError>(())
/// ```
pub fn svg(givens: &Grid, entries: Option<&Grid>) -> String {
    let size = END + EDGE;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{size}\" height=\"{size}\" \
         viewBox=\"0 0 {size} {size}\" role=\"img\" aria-label=\"Sudoku grid\" \
         font-family=\"Inter, Helvetica, Arial, sans-serif\" font-size=\"26\" \
         text-anchor=\"middle\">\n<rect width=\"{size}\" height=\"{size}\" fill=\"#fff\"/>\n"
    );
    svg += &rules(&[1, 2, 4, 5, 7, 8], "stroke=\"#888\" stroke-width=\"1\"");
    svg += &rules(&[3, 6], "stroke=\"#000\" stroke-width=\"3\"");
    svg += &rules(&[0, 9], "stroke=\"#000\" stroke-width=\"4\" stroke-linecap=\"square\"");
    svg += &digits(givens, "class=\"givens\" fill=\"#000\" font-weight=\"bold\"");
    if let Some(mut entries) = entries.copied() {
        givens.digits().for_each(|(cell, _)| entries.set(cell, None));
        svg += &digits(&entries, "class=\"entries\" fill=\"#1a56b0\"");
    }
    svg + "</svg>\n"
}

fn rules(lines: &[usize], style: &str) -> String {
    let cross = |nth: &usize| format!("M{0} {EDGE}V{END}M{EDGE} {0}H{END}", EDGE + nth * CELL);
    let path: String = lines.iter().map(cross).collect();
    format!("<path d=\"{path}\" {style} shape-rendering=\"crispEdges\"/>\n")
}

fn digits(grid: &Grid, style: &str) -> String {
    let texts = grid.digits().map(|(cell, digit)| {
        let x = EDGE + cell.column() * CELL + CELL / 2;
        let y = EDGE + cell.row() * CELL + BASELINE;
        format!("<text x=\"{x}\" y=\"{y}\">{digit}</text>\n")
    });
    format!("<g {style}>\n{}</g>\n", texts.collect::<String>())
}

#[test]
fn entries_fill_only_the_cells_without_a_given() {
    let grid = |start: &str| format!("{start:.<81}").parse::<Grid>().unwrap();
    let image = svg(&grid("4"), Some(&grid("71")));
    let (givens, entries) = image.split_once("class=\"entries\"").unwrap();
    assert!(givens.contains(">4<") && entries.contains(">1<"));
    assert_eq!(image.matches("<text").count(), 2);
}
