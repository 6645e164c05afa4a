//! On macOS, Python's symbols must be left for the interpreter to supply.

fn main() {
    pyo3_build_config::add_extension_module_link_args();
}
