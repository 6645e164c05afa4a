//! Results as a Markdown table, padded so that it also reads well in a terminal.

use std::iter;

use crate::results::{Results, Row};

pub fn markdown(results: &Results) -> String {
    // A ratio needs a peer to compare with.
    let compared = if results.peers.is_empty() { &[] } else { &results.nonets[..] };
    let ratio = |speed: f64| format!("**{speed:.2}×**");

    let mut header = vec!["set".to_owned()];
    header.extend(results.names().cloned());
    header.extend(compared.iter().map(|name| format!("{name} vs fastest peer")));
    header.push("spread".to_owned());

    let mut lines = vec![header];
    for row in &results.rows {
        let mut cells = vec![row.set.clone()];
        cells.extend(row.timings().map(|timing| three_figures(timing.best)));
        cells.extend(row.nonets[..compared.len()].iter().map(|&nonet| ratio(row.speed(nonet))));
        cells.push(format!("{:.0}%", 100.0 * widest_spread(row)));
        lines.push(cells);
    }

    let mut means = vec!["geometric mean".to_owned()];
    let peers = (0..results.peers.len()).map(|i| results.mean(|row| row.peers[i].best));
    let nonets = (0..results.nonets.len()).map(|i| results.mean(|row| row.nonets[i].best));
    means.extend(peers.chain(nonets).map(three_figures));
    means.extend((0..compared.len()).map(|i| ratio(results.mean(|row| row.speed(row.nonets[i])))));
    means.push(String::new());
    lines.push(means);

    layout(&lines) + "\nSpread: the widest gap between one program's fastest and slowest run."
}

fn widest_spread(row: &Row) -> f64 {
    row.timings().map(|timing| timing.spread()).fold(0.0, f64::max)
}

pub fn three_figures(value: f64) -> String {
    let decimals = (2.0 - value.log10().floor()).clamp(0.0, 6.0) as usize;
    format!("{value:.decimals$}")
}

/// Lays out a header and its rows: labels in the first column, figures to the right.
pub fn layout(lines: &[Vec<String>]) -> String {
    let width = |column: usize| lines.iter().map(|cells| cells[column].chars().count()).max();
    let widths: Vec<usize> = (0..lines[0].len()).filter_map(width).collect();
    let rule: Vec<String> = iter::once("-".repeat(widths[0]))
        .chain(widths[1..].iter().map(|&width| format!("{:->width$}", ":")))
        .collect();

    let mut table = String::new();
    for cells in [&lines[0], &rule].into_iter().chain(&lines[1..]) {
        table += &format!("| {:<1$} |", cells[0], widths[0]);
        for (cell, &width) in cells.iter().zip(&widths).skip(1) {
            table += &format!(" {cell:>width$} |");
        }
        table.push('\n');
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::results::example;

    #[test]
    fn ratios_are_to_the_fastest_peer_on_each_set() {
        let expected = "\
| set            |    a |    b | nonet | nonet vs fastest peer | spread |
| -------------- | ---: | ---: | ----: | --------------------: | -----: |
| easy           | 1.00 | 4.00 | 0.500 |             **2.00×** |    10% |
| hard           |  400 |  100 |  12.5 |             **8.00×** |    10% |
| geometric mean | 20.0 | 20.0 |  2.50 |             **4.00×** |        |
";
        let table = markdown(&example());
        assert!(table.starts_with(expected), "{table}");
    }

    #[test]
    fn without_peers_there_are_no_ratios() {
        let mut results = example();
        results.peers.clear();
        results.rows.iter_mut().for_each(|row| row.peers.clear());
        assert!(!markdown(&results).contains('×'));
    }
}
