//! The computer's choice, worked out a slice at a time.

use congkak_ai::{Advice, Level, Task};
use congkak_core::Side;
use wasm_bindgen::prelude::*;

use crate::convert::{game, parse, plain};
use crate::engine::{engine, step};
use crate::js::{Error, now};

/// A thinker is hurried after this long, which leaves a slow phone time to finish within 1.5 s.
const PATIENCE_MS: f64 = 1000.0;

/// In a race, how many ticks the computer lets pass before the choice that has just come to `side`.
/// A `level` of 0 is `auto`, who goes by the `profile`. Throws an `Error` for a bad record.
#[wasm_bindgen]
pub fn hesitation(
    record: &str,
    #[wasm_bindgen(unchecked_param_type = "Side")] side: &str,
    level: u8,
    profile: &str,
    seed: u32,
) -> Result<u32, Error> {
    let level = Level::new(level).unwrap_or(Level::adaptive(profile.into()));
    Ok(level.hesitation(&game(record)?, parse(side)?, seed.into()))
}

/// The search for one choice. Call `free()` when it has answered, or to cancel it.
#[wasm_bindgen]
pub struct Thinker {
    task: Task<Advice>,
    began: f64,
}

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
        Thinker::start(record, side, Level::new(level).map_err(plain)?, seed)
    }

    /// The opponent `auto`, for a profile from a `Learner`. A damaged or empty one is a new player.
    pub fn adaptive(
        record: &str,
        #[wasm_bindgen(unchecked_param_type = "Side")] side: &str,
        profile: &str,
        seed: u32,
    ) -> Result<Thinker, Error> {
        Thinker::start(record, side, Level::adaptive(profile.into()), seed)
    }

    fn start(record: &str, side: &str, level: Level, seed: u32) -> Result<Thinker, Error> {
        let began = now();
        let game = game(record)?;
        let side: Side = parse(side)?;
        let task = (engine().choose(&game, side, level, seed.into())).map_err(plain)?;
        Ok(Thinker { task, began })
    }

    /// Works for a few milliseconds, and returns the advice once it is ready.
    #[wasm_bindgen(unchecked_return_type = "Advice | undefined")]
    pub fn step(&mut self) -> JsValue {
        if now() - self.began > PATIENCE_MS {
            self.task.hurry();
        }
        step(&mut self.task)
    }
}
