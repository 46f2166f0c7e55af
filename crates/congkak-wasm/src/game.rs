use congkak_core::{BySide, Cause, Hand, Hole, Place, Preset, Side, State};
use congkak_room::review;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::convert::{game, refusal, to_js};
use crate::js::Error;

/// Everything needed to draw a game.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct Snapshot {
    state: State,
    /// Where each hand that holds seeds last lifted or dropped.
    hands_at: BySide<Option<Place>>,
    /// Whether the board is drawn with each store on its owner's right.
    mirrored: bool,
}

/// A match.
#[wasm_bindgen]
pub struct Game(pub(crate) congkak_core::Game);

#[wasm_bindgen]
impl Game {
    /// Starts or loads a game. Throws an `Error` whose `cause` is a `RecordError`.
    #[wasm_bindgen(constructor)]
    pub fn new(record: Option<String>) -> Result<Game, Error> {
        game(record.as_deref().unwrap_or_default()).map(Game)
    }

    /// The record, in its standard spelling.
    #[wasm_bindgen(getter)]
    pub fn record(&self) -> String {
        self.0.record().to_owned()
    }

    /// The object that `congkak replay` prints.
    #[wasm_bindgen(getter, unchecked_return_type = "State")]
    pub fn state(&self) -> JsValue {
        to_js(&self.0.state())
    }

    /// The state, with what else a board needs to draw it.
    #[wasm_bindgen(getter, unchecked_return_type = "Snapshot")]
    pub fn snapshot(&self) -> JsValue {
        let position = self.0.position();
        let hand_at = |side: Side| match position.hand(side) {
            Hand::Sowing { at, .. } => Some(at),
            _ => None,
        };
        to_js(&Snapshot {
            state: self.0.state(),
            hands_at: BySide::from_fn(hand_at),
            mirrored: position.rules().preset == Preset::Dakon,
        })
    }

    /// The options in force.
    #[wasm_bindgen(getter, unchecked_return_type = "Rules")]
    pub fn rules(&self) -> JsValue {
        to_js(self.0.position().rules())
    }

    /// The record's action tokens.
    #[wasm_bindgen(getter, unchecked_return_type = "string[]")]
    pub fn actions(&self) -> JsValue {
        let actions = self.0.actions().iter().map(ToString::to_string);
        to_js(&actions.collect::<Vec<_>>())
    }

    /// The holes that may be lifted now, South's first.
    #[wasm_bindgen(getter, unchecked_return_type = "Hole[]")]
    pub fn legal(&self) -> JsValue {
        to_js(&self.0.position().legal().collect::<Vec<_>>())
    }

    /// A choice made while both were choosing, which the other side may not see yet.
    #[wasm_bindgen(getter, unchecked_return_type = "Hole | null")]
    pub fn pending(&self) -> JsValue {
        to_js(&self.0.position().pending())
    }

    /// Where the first handful from a hole ends, or null if it may not be lifted.
    #[wasm_bindgen(unchecked_return_type = "Place | null")]
    pub fn landing(&self, hole: &str) -> JsValue {
        let hole = hole.parse::<Hole>().ok();
        to_js(&hole.and_then(|hole| self.0.position().landing(hole)))
    }

    /// Plays one action token and returns what happened. A refused action changes nothing, and
    /// throws an `Error` whose `cause` is a `Cause`.
    #[wasm_bindgen(unchecked_return_type = "GameEvent[]")]
    pub fn act(&mut self, action: &str) -> Result<JsValue, Error> {
        let mut act = || Ok::<_, Cause>(self.0.act(action.trim().parse()?)?);
        act().map(|events| to_js(&events)).map_err(refusal)
    }

    /// Takes back the last action and returns its token.
    pub fn undo(&mut self) -> Option<String> {
        self.0.undo().map(|action| action.to_string())
    }

    /// Keeps only the first `count` actions.
    pub fn truncate(&mut self, count: usize) {
        self.0.truncate(count);
    }

    /// The rounds that have moves. Here and in `round` and `recordAt`, a pending choice is left out.
    #[wasm_bindgen(getter, unchecked_return_type = "Outline")]
    pub fn outline(&self) -> JsValue {
        to_js(&review::outline(&self.0))
    }

    /// One round, move by move. Throws unless it has begun.
    #[wasm_bindgen(unchecked_return_type = "Round")]
    pub fn round(&self, number: usize) -> Result<JsValue, Error> {
        let round = review::round(&self.0, number);
        (round.map(|round| to_js(&round))).ok_or_else(|| Error::new("there is no such round"))
    }

    /// The record of the first `played` actions.
    #[wasm_bindgen(js_name = recordAt)]
    pub fn record_at(&self, played: usize) -> String {
        review::record_at(&self.0, played).to_owned()
    }
}
