//! Uses every public item of release 1f5f0c9's crates. Never edit it: see `compat/README.md`.

mod explain;
mod format;
mod grids;
mod making;
mod report;
mod solving;
mod support;
mod traits;

fn main() {
    traits::check();
    grids::check();
    solving::check();
    format::check();
    explain::check();
    making::check();
    report::check();
    println!("ok: Rust");
}
