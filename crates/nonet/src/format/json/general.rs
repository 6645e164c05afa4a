//! A JSON value that is one puzzle of another size or with other rules.

use super::node::{Kind, Node};
use crate::format::Cause;
use crate::format::fault::Flaw;
use crate::format::general::{self, General, Spotted};
use crate::format::sized::cells::{self, Symbol};
use crate::format::sized::{self, Sizes};
use crate::grid::Position;
use crate::variant::rules::SIZES;

/// The value as such a puzzle, whole or damaged, however doubtful.
pub(super) fn read(node: &Node, classic: Option<&Position>) -> Option<Spotted> {
    let sure = |content| Spotted::sure(0..0, content);
    match node.kind {
        Kind::Object if is_fpuzzles(node) && !node.span.is_empty() => {
            General::of_notation(&node.to_field()).map(sure)
        }
        Kind::Object => None,
        Kind::Array if node.children.len() == 9 || node.children.len() == 81 => None,
        Kind::Array => rows(&node.children).or_else(|| {
            cells::size_of(node.children.len())?;
            sized::line::read(&symbols(&node.children)?, 0..0, Sizes::ANY)
        }),
        _ if general::is_too_short(&node.text) => None,
        Kind::String | Kind::Literal => general::instead_of(classic, &node.text, Sizes::ANY),
    }
}

pub(super) fn is_fpuzzles(node: &Node) -> bool {
    let member = |key| node.children.iter().find(|member| member.key() == key);
    let first_cell = || member("grid")?.elements()?.first()?.elements()?.first();
    first_cell().is_some_and(Node::is_object) && member("size").is_some()
}

fn symbols(cells: &[Node]) -> Option<Vec<Symbol>> {
    cells.iter().map(|cell| Symbol::of_field(cell.scalar()?)).collect()
}

fn rows(rows: &[Node]) -> Option<Spotted> {
    let size = Some(rows.len()).filter(|size| SIZES.contains(size))?;
    let row = |row: &Node| match row.kind {
        Kind::String if row.text.len() <= 2 * size => {
            Some(row.text.replace(' ', "").chars().map(Symbol::of_character).collect())
        }
        _ => symbols(row.elements()?),
    };
    let rows: Vec<Vec<_>> = rows.iter().map(row).collect::<Option<_>>()?;
    let odd: Vec<_> = rows.iter().map(Vec::len).filter(|&length| length != size).collect();
    let symbols = rows.concat();
    // Sixteen puzzles of 4×4 are as many cells as one of 16×16, and four words are no grid.
    let is_list = matches!(size, 16 | 25)
        && rows.iter().all(|row| cells::misfits(row, size.isqrt()) == 0)
        && symbols.iter().any(|symbol| !symbol.is_blank());
    if odd.len() > 1 || is_list || cells::misfits(&symbols, size) > 2 {
        return None;
    }
    let content = match odd[..] {
        [found] => Err(Cause::Syntax(format!("expected {size} cells in each row, found {found}"))),
        _ => cells::puzzle(&symbols, None),
    };
    let content = content.map(General::plain).map_err(|cause| Flaw::at(0, cause));
    Some(Spotted::sure(0..0, content))
}
