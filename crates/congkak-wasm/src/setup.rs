use congkak_core::{BySide, Malformed, Side};
use wasm_bindgen::prelude::*;

use crate::convert::{game, refusal};
use crate::fields::{field, items};
use crate::js::Error;

#[wasm_bindgen(typescript_custom_section)]
const SETUP: &str = r#"
/** A position that has not been checked. A `State` or a `View` will do. */
export type Setup = Pick<State, "south" | "north" | "stores" | "choose">;
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Setup")]
    pub type Setup;
}

fn counts(setup: &Setup, name: &str) -> Result<Vec<Option<u8>>, Malformed> {
    let mut counts = Vec::new();
    for value in items(field(setup, name)) {
        counts.push(match value.as_f64() {
            Some(seeds) if f64::from(seeds as u8) == seeds => Some(seeds as u8),
            None if value.is_null() => None,
            _ => return Err(Malformed::BadPosition),
        });
    }
    Ok(counts)
}

fn read(setup: &Setup) -> Result<congkak_core::Setup, Malformed> {
    let [Some(south), Some(north)] = counts(setup, "stores")?[..] else {
        return Err(Malformed::BadPosition);
    };
    let mut choosing = BySide(false, false);
    for side in items(field(setup, "choose")) {
        choosing[side.as_string().unwrap_or_default().parse::<Side>()?] = true;
    }
    Ok(congkak_core::Setup {
        rows: BySide(counts(setup, "south")?, counts(setup, "north")?),
        stores: BySide(south, north),
        choosing,
    })
}

/// The record of a match that starts from `setup`, under the rules of the record `rules`.
/// Throws an `Error` whose `cause` is a `Malformed`, or like `new Game` if `rules` is refused.
#[wasm_bindgen(js_name = setupRecord)]
pub fn setup_record(rules: &str, setup: &Setup) -> Result<String, Error> {
    let rules = *game(rules)?.position().rules();
    let game = read(setup).and_then(|setup| setup.game(rules));
    Ok(game.map_err(refusal)?.record().to_owned())
}

/// The record of a pair made of two records that each start from a position, with what has been
/// played in them. Throws an `Error` whose `cause` is a `Cause`, or like `new Game`.
#[wasm_bindgen(js_name = pairRecord)]
pub fn pair_record(first: &str, second: &str) -> Result<String, Error> {
    let (first, second) = (game(first)?, game(second)?);
    let pair = congkak_core::Game::pair(&first, &second).map_err(refusal)?;
    Ok(pair.record().to_owned())
}
