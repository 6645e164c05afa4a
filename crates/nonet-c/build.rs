//! On macOS, a library records where it was built, unless it is given a name to be found by.

fn main() {
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "macos") {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-install_name,@rpath/libsudoku.dylib");
    }
}
