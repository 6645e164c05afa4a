//! The options of the calls that take any puzzle, which `js/src/setup.ts` has checked.

use nonet::format::Setup;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::{clock, invalid};

/// What is thrown may be a listener's own error, or a `TimeoutError`.
pub type Thrown<T> = Result<T, JsValue>;

#[wasm_bindgen]
extern "C" {
    /// They are read in place, so that a call without any pays nothing.
    #[wasm_bindgen(typescript_type = "object")]
    pub type Given;

    #[wasm_bindgen(method, getter)]
    fn rules(this: &Given) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn size(this: &Given) -> Option<usize>;
    #[wasm_bindgen(method, getter)]
    fn boxes(this: &Given) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn timeout(this: &Given) -> Option<f64>;
    #[wasm_bindgen(method, getter, js_name = onWarning)]
    fn listener(this: &Given) -> Option<Listener>;

    type Listener;

    #[wasm_bindgen(method, catch)]
    fn call(this: &Listener, receiver: JsValue, warning: &str, index: Option<usize>) -> Thrown<()>;

    #[wasm_bindgen(js_namespace = console, js_name = warn)]
    fn warn_on_console(warning: &str);
}

/// How to read a puzzle, how long to search, and whom to warn.
#[derive(Default)]
pub struct Options {
    /// The size, boxes and rules that the caller states.
    pub setup: Setup,
    timeout: Option<f64>,
    listener: Option<Listener>,
}

impl Options {
    /// Throws if the setup makes no sense.
    pub fn new(given: Option<Given>) -> Thrown<Self> {
        let Some(given) = given else { return Ok(Self::default()) };
        let (rules, boxes) = (given.rules(), given.boxes());
        let setup = Setup::of_options(rules.as_deref(), given.size(), boxes.as_deref());
        Ok(Self {
            setup: setup.map_err(invalid)?,
            timeout: given.timeout(),
            listener: given.listener(),
        })
    }

    /// The time starts now.
    pub fn stop(&self) -> impl Fn() -> bool + use<> {
        clock::after(self.timeout)
    }

    /// The listener may call the module, so the solver must be free. `index` is a place in a batch.
    pub fn warn(
        &self,
        warnings: impl IntoIterator<Item: AsRef<str>>,
        index: Option<usize>,
    ) -> Thrown<()> {
        for warning in warnings {
            let Some(listener) = &self.listener else {
                log(warning.as_ref(), index);
                continue;
            };
            listener.call(JsValue::UNDEFINED, warning.as_ref(), index)?;
        }
        Ok(())
    }
}

/// Where a warning goes if nobody listens.
pub fn log(warning: &str, index: Option<usize>) {
    let place = index.map(|index| format!("puzzles[{index}]: ")).unwrap_or_default();
    warn_on_console(&format!("nonet: {place}{warning}"));
}
