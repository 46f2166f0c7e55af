//! What every search shares.

use congkak_ai::{Engine, Task};
use serde::Serialize;
use wasm_bindgen::JsValue;

use crate::convert::to_js;

/// One table serves every search, so memory stays level and a proof outlives its choice.
#[cfg(target_family = "wasm")]
pub fn engine() -> Engine {
    use std::cell::OnceCell;

    struct Shared(OnceCell<Engine>);
    // SAFETY: this wasm is built without atomics, so it has one thread.
    #[cfg(not(target_feature = "atomics"))]
    unsafe impl Sync for Shared {}

    static ENGINE: Shared = Shared(OnceCell::new());
    ENGINE.0.get_or_init(Engine::default).clone()
}

#[cfg(not(target_family = "wasm"))]
pub fn engine() -> Engine {
    Engine::default()
}

pub fn step<T: Clone + Serialize>(task: &mut Task<T>) -> JsValue {
    (task.step()).map_or(JsValue::UNDEFINED, |answer| to_js(&answer))
}
