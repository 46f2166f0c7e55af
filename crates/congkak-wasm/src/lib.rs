//! JavaScript bindings for Congkak. No rule lives here.

mod convert;
mod game;
mod search;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}
