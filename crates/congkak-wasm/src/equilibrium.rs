//! The search for both sides' best play at a simultaneous choice.

use congkak_ai::{Equilibrium, Matrix, Task};
use congkak_core::Position;
use wasm_bindgen::prelude::*;

use crate::convert::{game, plain, to_js};
use crate::engine::engine;
use crate::js::Error;

#[wasm_bindgen(typescript_custom_section)]
const WORTH: &str = r#"
/** An expected result in hundredths, from −100 for a loss to 100 for a win. Null is unproved. */
export type Worth = number | null;
"#;

/// The search for an equilibrium. Call `free()` when it has answered, or to cancel it.
#[wasm_bindgen]
pub struct Planner {
    task: Task<Matrix>,
    position: Position,
    nodes: u32,
}

#[wasm_bindgen]
impl Planner {
    /// Will search at most about `nodes` sowings. With 0, its first step gives what the book knows.
    /// A pending choice is left out. Throws an `Error` for a bad record, or unless both are choosing.
    #[wasm_bindgen(constructor)]
    pub fn new(record: &str, nodes: u32) -> Result<Planner, Error> {
        let position = game(record)?.position().blind();
        let task = (engine().opening(&position, nodes.into(), |_, _| {})).map_err(plain)?;
        Ok(Planner {
            task,
            position,
            nodes,
        })
    }

    /// Works for a few milliseconds, and returns the equilibrium once it is ready.
    #[wasm_bindgen(unchecked_return_type = "Equilibrium | undefined")]
    pub fn step(&mut self) -> JsValue {
        (self.task.step()).map_or(JsValue::UNDEFINED, |matrix| {
            to_js(&Equilibrium::new(&self.position, &matrix, self.nodes))
        })
    }
}
