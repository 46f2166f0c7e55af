//! What the bindings use of JavaScript itself. Linking `js-sys` would add its callbacks and its
//! executor to the download, though nothing calls them.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type Error;

    #[wasm_bindgen(constructor)]
    pub fn new(message: &str) -> Error;
    #[wasm_bindgen(method, setter)]
    pub fn set_cause(this: &Error, cause: &JsValue);

    #[wasm_bindgen(js_namespace = JSON, js_name = parse)]
    pub fn parse_json(text: &str) -> JsValue;

    /// Milliseconds on a clock that never jumps. A page, a worker and Node all have it.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}
