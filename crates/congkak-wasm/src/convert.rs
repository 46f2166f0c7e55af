//! Values and errors on their way to and from JavaScript.

use std::fmt::Display;
use std::str::FromStr;

use congkak_core::{Game, Malformed};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::js::{Error, parse_json};
use crate::json::to_json;

/// A plain JavaScript value.
pub fn to_js(value: &impl Serialize) -> JsValue {
    parse_json(&to_json(value))
}

/// An `Error` with the English message.
pub fn plain(error: impl Display) -> Error {
    Error::new(&format!("{error}"))
}

/// The same, with the facts as data in its `cause`.
pub fn refusal(error: impl Display + Serialize) -> Error {
    let thrown = plain(&error as &dyn Display);
    thrown.set_cause(&to_js(&error));
    thrown
}

/// Reads a record. The error's `cause` is a `RecordError`.
#[inline(never)]
pub fn game(record: &str) -> Result<Game, Error> {
    record.parse().map_err(refusal)
}

/// Reads a side or a hole.
pub fn parse<T: FromStr<Err = Malformed>>(text: &str) -> Result<T, Error> {
    text.parse().map_err(plain)
}
