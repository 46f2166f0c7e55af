use congkak_core::{Pasted, Rules};
use wasm_bindgen::prelude::*;

use crate::convert::{refusal, to_js};
use crate::fields::field;
use crate::js::Error;

/// Each field of `Rules`, and its key in a record. The preset is first, since it resets the rest.
const FIELDS: [(&str, &str); 12] = [
    ("preset", "rules"),
    ("opening", "opening"),
    ("lastSeed", "last-seed"),
    ("lap", "lap"),
    ("roundEnd", "round-end"),
    ("starter", "starter"),
    ("out", "out"),
    ("holes", "holes"),
    ("seeds", "seeds"),
    ("rounds", "rounds"),
    ("burn", "burn"),
    ("mikul", "mikul"),
];

/// A field's value as a record writes it, unless it is left out.
fn written(value: JsValue) -> Option<String> {
    match (value.as_bool(), value.as_f64()) {
        (Some(yes), _) => Some(if yes { "yes" } else { "no" }.to_owned()),
        (_, Some(number)) => Some((number as i32).to_string()),
        _ => value.as_string(),
    }
}

/// The record of a full board under a preset and the options that override it. An option that
/// another rules out gives way. Throws an `Error` whose `cause` is a `Malformed`.
#[wasm_bindgen(js_name = rulesRecord)]
pub fn rules_record(
    #[wasm_bindgen(unchecked_param_type = "Partial<Rules>")] wanted: &JsValue,
) -> Result<String, Error> {
    let mut options = Vec::new();
    for (name, key) in FIELDS {
        if let Some(value) = written(field(wanted, name)) {
            options.push((key, value));
        }
    }
    Ok(Rules::nearest(&options).map_err(refusal)?.record())
}

/// Reads a record, a position or actions that somebody has pasted, under the record `rules`.
#[wasm_bindgen(js_name = pastedGame, unchecked_return_type = "Pasted")]
pub fn pasted_game(text: &str, rules: &str) -> JsValue {
    to_js(&Pasted::read(text, rules))
}

#[cfg(test)]
mod tests {
    use congkak_core::Preset;

    use super::*;

    #[test]
    fn every_field_of_the_rules_can_be_asked_for() {
        let rules = serde_json::to_value(Rules::from(Preset::Congkak)).unwrap();
        for name in rules.as_object().unwrap().keys() {
            let listed = FIELDS.iter().any(|(field, _)| field == name);
            assert!(listed, "add {name} to FIELDS");
        }
    }
}
