//! usage: wasm-glue MODULE.wasm FOLDER NAME keep-names|drop-names
//!
//! This is wasm-bindgen's command, kept at the version that `Cargo.lock` gives the modules.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder, name, names] = &arguments[..] else {
        bail!("usage: wasm-glue MODULE.wasm FOLDER NAME keep-names|drop-names");
    };
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .remove_name_section(names != "keep-names")
        .remove_producers_section(true)
        .omit_default_module_path(true)
        .generate(folder)
}
