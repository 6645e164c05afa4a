//! Prints where the grid's lines cross in each picture, as JSON Lines, for the training scripts.

use std::{env, fs, io};

fn main() -> io::Result<()> {
    for file in env::args().skip(1) {
        match nonet_scan::read(&fs::read(&file)?) {
            Ok(reading) => println!(r#"{{"file": {file:?}, "nodes": {:?}}}"#, reading.crossings()),
            Err(error) => eprintln!("{file}: {error}"),
        }
    }
    Ok(())
}
