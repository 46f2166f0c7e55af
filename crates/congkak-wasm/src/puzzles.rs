//! Judging a try at a puzzle.

use congkak_ai::coach::puzzles::Attempt;
use wasm_bindgen::prelude::*;

use crate::convert::{game, parse, plain, to_js};
use crate::fields::items;
use crate::js::Error;

/// How a try at taking so many seeds stands. Throws an `Error` for a bad record or hole.
#[wasm_bindgen(js_name = tryTaking, unchecked_return_type = "Attempt")]
pub fn try_taking(
    seeds: u32,
    record: &str,
    #[wasm_bindgen(unchecked_param_type = "Hole[]")] line: JsValue,
) -> Result<JsValue, Error> {
    let mut holes = Vec::new();
    for hole in items(line) {
        holes.push(parse(&hole.as_string().unwrap_or_default())?);
    }
    let attempt = Attempt::at_taking(seeds, game(record)?, &holes);
    Ok(to_js(&attempt.map_err(plain)?))
}
