//! The computer's choices and verdicts, worked out a slice at a time.

use congkak_ai::{Advice, Judgement, Level};
use congkak_core::{Game, Side};
use js_sys::Error;
use wasm_bindgen::prelude::*;

use crate::convert::{refusal, to_js};

fn plain(error: impl ToString) -> Error {
    Error::new(&error.to_string())
}

/// The search for one choice.
#[wasm_bindgen]
pub struct Thinker(Advice);

#[wasm_bindgen]
impl Thinker {
    /// Throws an `Error` for a bad record or level, or if `side` is not choosing.
    #[wasm_bindgen(constructor)]
    pub fn new(
        record: &str,
        #[wasm_bindgen(unchecked_param_type = "Side")] side: &str,
        level: u8,
        seed: u32,
    ) -> Result<Thinker, Error> {
        let game: Game = record.parse().map_err(refusal)?;
        let side: Side = side.parse().map_err(plain)?;
        let level = Level::new(level).map_err(plain)?;
        congkak_ai::choose(&game, side, level, seed.into())
            .map(Thinker)
            .map_err(plain)
    }

    /// Works for about 10 ms, and returns the advice once it is ready.
    #[wasm_bindgen(unchecked_return_type = "Advice | undefined")]
    pub fn step(&mut self) -> JsValue {
        to_js(&self.0)
    }
}

/// The search for who is winning the round.
#[wasm_bindgen]
pub struct Judge(Judgement);

#[wasm_bindgen]
impl Judge {
    /// Will search about `nodes` sowings. Throws an `Error` for a bad record.
    #[wasm_bindgen(constructor)]
    pub fn new(record: &str, nodes: u32) -> Result<Judge, Error> {
        let game: Game = record.parse().map_err(refusal)?;
        Ok(Judge(congkak_ai::judge(&game, nodes)))
    }

    /// Works for about 10 ms, and returns the judgement once it is ready.
    #[wasm_bindgen(unchecked_return_type = "Judgement | undefined")]
    pub fn step(&mut self) -> JsValue {
        to_js(&self.0)
    }
}
