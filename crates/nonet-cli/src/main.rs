//! The `nonet` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    nonet_cli::run(std::env::args_os()).into()
}
