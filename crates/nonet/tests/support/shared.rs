//! Outside data. A test that reads it is marked `#[ignore = "needs NONET_SHARED"]`.

use std::path::{Path, PathBuf};

/// A path in the folder that `NONET_SHARED` names. The test fails if it is not there.
pub fn shared(path: &str) -> PathBuf {
    let root = std::env::var_os("NONET_SHARED").filter(|root| !root.is_empty());
    let path = Path::new(&root.expect("this test needs NONET_SHARED")).join(path);
    assert!(path.exists(), "{} is missing", path.display());
    path
}
