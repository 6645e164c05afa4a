//! The mixes of rules that no grid keeps.

use super::Kind;
use crate::generate::request::Impossible;

/// For a size, the least mixes that a whole search shows to have no grid with the usual boxes.
const NO_GRID: &[(usize, &[Kind])] = &[(4, &[Kind::AntiKing]), (4, &[Kind::NonConsecutive])];

pub(super) fn check(size: usize, kinds: &[Kind]) -> Result<(), Impossible> {
    let is_asked =
        |(at, mix): &&(usize, &[Kind])| *at == size && mix.iter().all(|kind| kinds.contains(kind));
    match NO_GRID.iter().find(is_asked) {
        Some((_, mix)) => Err(Impossible(format!("no {size}x{size} grid is {}", Kind::list(mix)))),
        None => Ok(()),
    }
}
