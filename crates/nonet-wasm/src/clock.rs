//! JavaScript's clock, since wasm has none.

use std::time::Duration;

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;

    /// The platform's own calls throw one of these when their time runs out.
    #[wasm_bindgen(js_name = DOMException)]
    type Exception;

    #[wasm_bindgen(constructor, js_class = DOMException)]
    fn new(message: &str, name: &str) -> Exception;
}

/// Measures time.
pub struct Stopwatch(f64);

impl Stopwatch {
    /// From now.
    pub fn start() -> Self {
        Self(milliseconds())
    }

    /// The time since it started.
    pub fn elapsed(&self) -> Duration {
        Duration::try_from_secs_f64((milliseconds() - self.0) / 1000.0).unwrap_or_default()
    }
}

/// A [`Stop`](nonet::Stop) for when so many seconds have passed, if any are given.
pub fn after(seconds: Option<f64>) -> impl Fn() -> bool {
    let limit = seconds.map(|seconds| (Stopwatch::start(), seconds));
    move || limit.as_ref().is_some_and(|(watch, seconds)| watch.elapsed().as_secs_f64() >= *seconds)
}

/// A `TimeoutError` to throw.
pub fn timed_out(message: &str) -> JsValue {
    Exception::new(message, "TimeoutError").into()
}
