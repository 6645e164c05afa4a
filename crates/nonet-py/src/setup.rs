//! The options `rules`, `size` and `boxes`.

use nonet::format;
use pyo3::prelude::*;

use crate::invalid;

#[pyclass(frozen, module = "nonet._native")]
pub struct Setup(format::Setup);

#[pymethods]
impl Setup {
    #[new]
    fn new(rules: Option<&str>, size: Option<usize>, boxes: Option<&str>) -> PyResult<Self> {
        format::Setup::of_options(rules, size, boxes).map(Self).map_err(invalid)
    }
}

pub fn or_default(setup: Option<&Setup>) -> format::Setup {
    setup.map(|setup| setup.0.clone()).unwrap_or_default()
}
