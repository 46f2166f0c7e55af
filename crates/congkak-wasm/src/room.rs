use congkak_core::{BySide, Game, MAX_HOLES, MAX_RECORD_BYTES, Side};
use congkak_room::{Refusal, RoundResult};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::convert::{refusal, to_js};
use crate::fields::items;
use crate::js::Error;

/// What no game may exceed.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Limits {
    max_holes: u8,
    max_record_bytes: usize,
}

/// What no game may exceed.
#[wasm_bindgen(unchecked_return_type = "Limits")]
pub fn limits() -> JsValue {
    to_js(&Limits {
        max_holes: MAX_HOLES,
        max_record_bytes: MAX_RECORD_BYTES,
    })
}

/// The referee of a game on one device.
#[wasm_bindgen]
pub struct Room(congkak_room::Room);

#[wasm_bindgen]
impl Room {
    /// Starts or loads a game, and throws like `new Game`. A last pending choice becomes hidden.
    #[wasm_bindgen(constructor)]
    pub fn new(record: Option<String>) -> Result<Room, Error> {
        let record = record.unwrap_or_default();
        record.parse().map(Room).map_err(refusal)
    }

    /// What a side, or with no `viewer` a spectator, may know.
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Side")] viewer: Option<String>,
    ) -> JsValue {
        to_js(&self.0.view(viewer.and_then(|side| side.parse().ok())))
    }

    /// The same, for a room that follows a game whose referee is elsewhere and names who has `chosen`
    /// unseen. `sent` is such a choice from this device.
    #[wasm_bindgen(js_name = viewFromAfar, unchecked_return_type = "View")]
    pub fn view_from_afar(
        &self,
        #[wasm_bindgen(unchecked_param_type = "readonly Side[]")] chosen: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Hole")] sent: Option<String>,
        #[wasm_bindgen(unchecked_optional_param_type = "Side")] viewer: Option<String>,
    ) -> JsValue {
        let mut named = BySide(false, false);
        for each in items(chosen) {
            if let Ok(side) = each.as_string().unwrap_or_default().parse::<Side>() {
                named[side] = true;
            }
        }
        to_js(&self.0.view_from_afar(
            viewer.and_then(|side| side.parse().ok()),
            named,
            sent.and_then(|hole| hole.parse().ok()),
        ))
    }

    /// Plays a token that answers the view with this `at`, and returns the events that became
    /// public. Sent again, it changes nothing. Throws an `Error` whose `cause` is a `Refusal`.
    #[wasm_bindgen(unchecked_return_type = "GameEvent[]")]
    pub fn act(&mut self, action: &str, at: usize) -> Result<JsValue, Error> {
        let mut act = || self.0.act(action.trim().parse()?, at);
        act().map(|events| to_js(&events)).map_err(refusal)
    }

    /// The whole record, a hidden choice too.
    #[wasm_bindgen(getter)]
    pub fn record(&self) -> String {
        self.0.record()
    }

    /// The record without a hidden choice.
    #[wasm_bindgen(getter, js_name = publicRecord)]
    pub fn public_record(&self) -> String {
        self.0.game().record().to_owned()
    }

    /// The state of `record`, with `rounds` and `ranOut` left empty.
    #[wasm_bindgen(getter, unchecked_return_type = "State")]
    pub fn state(&self) -> JsValue {
        to_js(&self.0.state())
    }

    /// The finished rounds, from that index on.
    #[wasm_bindgen(unchecked_return_type = "RoundResult[]")]
    pub fn rounds(&self, from: usize) -> JsValue {
        let mut rounds = Vec::new();
        while let Some(round) =
            RoundResult::of(self.0.game(), from.saturating_add(rounds.len() + 1))
        {
            rounds.push(round);
        }
        to_js(&rounds)
    }

    /// Takes back the latest action by one of these sides, and all after it.
    /// Choices made together go together. Says whether there was one.
    pub fn undo(&mut self, south: bool, north: bool) -> bool {
        self.0.undo(BySide(south, north))
    }

    /// Plays again what the latest undo took back, unless something has been played since.
    pub fn redo(&mut self) -> bool {
        self.0.redo()
    }

    /// Makes the seed that `side` dropped at `tick`, in her latest choice, slip instead.
    /// Returns the events from that tick on, or throws like `act`.
    #[wasm_bindgen(unchecked_return_type = "GameEvent[]")]
    pub fn slip(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Side")] side: &str,
        tick: u32,
    ) -> Result<JsValue, Error> {
        let mut slip = || -> Result<_, Refusal> { self.0.slip(side.parse::<Side>()?, tick) };
        slip().map(|events| to_js(&events)).map_err(refusal)
    }

    /// The last token of `record`.
    #[wasm_bindgen(getter, js_name = lastAction)]
    pub fn last_action(&self) -> Option<String> {
        self.0.last_action().map(|action| action.to_string())
    }
}

/// Whether `record` is the game `earlier`, or that game played on. False if either is refused.
#[wasm_bindgen]
pub fn continues(record: &str, earlier: &str) -> bool {
    match (record.parse::<Game>(), earlier.parse()) {
        (Ok(game), Ok(earlier)) => game.continues(&earlier),
        _ => false,
    }
}
