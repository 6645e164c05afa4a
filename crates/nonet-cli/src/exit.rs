//! Exit statuses.

/// How a command went, from best to worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    #[default]
    Fine = 0,
    /// Some records were invalid, or lacked the solution that the command needs.
    BadRecords = 1,
    /// The command could not run, or could not read all of its input.
    Failed = 2,
}

impl Exit {
    pub fn of_records(bad: usize) -> Self {
        if bad == 0 { Self::Fine } else { Self::BadRecords }
    }
}
