//! The times of several programs on several sets, which the table and the chart both show.

use crate::timing::Timing;

/// The names of the columns, and a row for each set.
pub struct Results {
    pub peers: Vec<String>,
    pub nonets: Vec<String>,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub set: String,
    pub peers: Vec<Timing>,
    pub nonets: Vec<Timing>,
}

impl Results {
    /// The peers, then nonet's columns.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.peers.iter().chain(&self.nonets)
    }

    /// The geometric mean, over the sets, of a figure from each row.
    pub fn mean(&self, figure: impl Fn(&Row) -> f64) -> f64 {
        let logarithms: f64 = self.rows.iter().map(|row| figure(row).ln()).sum();
        (logarithms / self.rows.len() as f64).exp()
    }
}

impl Row {
    /// In the order of [`Results::names`].
    pub fn timings(&self) -> impl Iterator<Item = Timing> {
        self.peers.iter().chain(&self.nonets).copied()
    }

    /// Speed relative to the fastest peer or, with no peers, to nonet's first column.
    pub fn speed(&self, timing: Timing) -> f64 {
        let fastest_peer = self.peers.iter().map(|peer| peer.best).reduce(f64::min);
        fastest_peer.unwrap_or_else(|| self.nonets[0].best) / timing.best
    }
}

/// Two peers that each win one set, against which nonet is 2 and 8 times as fast.
#[cfg(test)]
pub fn example() -> Results {
    let timing = |best| Timing { best, worst: best * 1.1 };
    let row = |set: &str, peers: [f64; 2], nonet| Row {
        set: set.to_owned(),
        peers: peers.map(timing).to_vec(),
        nonets: vec![timing(nonet)],
    };
    Results {
        peers: vec!["a".to_owned(), "b".to_owned()],
        nonets: vec!["nonet".to_owned()],
        rows: vec![row("easy", [1.0, 4.0], 0.5), row("hard", [400.0, 100.0], 12.5)],
    }
}
