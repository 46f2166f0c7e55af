//! Values and errors on their way to JavaScript.

use std::fmt::Display;

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::JsValue;

/// A plain JavaScript value, the same as its JSON would parse to.
pub fn to_js(value: &impl Serialize) -> JsValue {
    (value.serialize(&Serializer::json_compatible())).unwrap_or_else(JsValue::from)
}

/// An `Error` with the English message, and the same facts as data in its `cause`.
pub fn refusal(error: impl Display + Serialize) -> js_sys::Error {
    let thrown = js_sys::Error::new(&error.to_string());
    thrown.set_cause(&to_js(&error));
    thrown
}
