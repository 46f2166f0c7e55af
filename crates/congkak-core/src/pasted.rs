//! A game as people paste it beside a form that has rules of its own.

use serde::Serialize;

use crate::verbatim::Verbatim;

/// A whole record, a position, a list of actions, or a position and then actions. None is checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Pasted {
    /// Whether it has options, which replace the form's. A position is not one.
    pub own_rules: bool,
    /// The value for `from=`, if it is nothing but a position.
    pub position: Option<String>,
    /// The record that it makes, on one line.
    pub record: String,
}

/// The words of `text` with `space` between them. `join` would be a larger download.
fn respace(text: &str, space: &str) -> String {
    let mut joined = String::new();
    for word in text.split_whitespace() {
        joined += if joined.is_empty() { "" } else { space };
        joined += word;
    }
    joined
}

impl Pasted {
    /// Reads `text`, which is played under the record `rules` unless it has its own.
    pub fn read(text: &str, rules: &str) -> Pasted {
        let text = text.trim();
        let bare = match text.split_at_checked(5) {
            Some((key, value)) if key.eq_ignore_ascii_case("from=") => value,
            _ => text,
        };
        let own_rules = bare.contains('=');
        // An action has a number, and a position's last field has none.
        let mut last_field = bare.bytes().rev().take_while(|&byte| byte != b'/');
        let has_fields = bare.contains('/');
        let is_position = has_fields && last_field.all(|byte| b"SNsn ".contains(&byte));
        let position = (!own_rules && is_position).then(|| respace(bare, ""));
        let (rules, rest) = (
            Verbatim(rules),
            Verbatim(position.as_deref().unwrap_or(bare)),
        );
        let whole = match (own_rules, has_fields) {
            (true, _) => text.to_owned(),
            (false, true) => format!("{rules} from={rest}"),
            (false, false) => format!("{rules} {rest}"),
        };
        Pasted {
            own_rules,
            position,
            record: respace(&whole, " "),
        }
    }
}
