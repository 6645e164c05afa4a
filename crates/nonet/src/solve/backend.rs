//! Which instruction set the kernels run on.

use std::fmt;
use std::str::FromStr;

use super::simd::{self, Cpu};

/// An instruction set that this CPU has. Every backend gives the same answers.
///
/// ```
/// use nonet::{Backend, Solver};
///
/// let portable: Backend = "portable".parse()?;
/// assert_eq!(Solver::with_backend(portable).backend().to_string(), "portable");
/// # Ok::<(), nonet::BackendError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backend(pub(crate) Cpu);

/// Why a name does not give a [`Backend`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BackendError {
    /// No backend has this name.
    #[error("unknown backend {0:?}: expected avx512, avx2 or portable")]
    Unknown(String),
    /// The CPU lacks the instructions of the backend with this name.
    #[error("this CPU lacks the instructions that the {0} backend needs")]
    Unsupported(String),
}

impl Backend {
    /// The backends that this CPU can run, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        simd::detect().map(Self)
    }

    /// The backend that `NONET_BACKEND` names, or the fastest if that is unset or empty.
    pub fn from_env() -> Result<Self, BackendError> {
        match std::env::var_os("NONET_BACKEND") {
            Some(name) if !name.is_empty() => name.to_string_lossy().parse(),
            _ => Ok(Self::default()),
        }
    }
}

/// The fastest backend that this CPU can run.
impl Default for Backend {
    fn default() -> Self {
        Self::available().next().unwrap_or(Self(Cpu::Portable))
    }
}

impl FromStr for Backend {
    type Err = BackendError;

    fn from_str(name: &str) -> Result<Self, BackendError> {
        Self::available().find(|backend| backend.0.name() == name).ok_or_else(|| match name {
            "avx512" | "avx2" => BackendError::Unsupported(name.to_owned()),
            _ => BackendError::Unknown(name.to_owned()),
        })
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}
