//! JavaScript bindings for tournaments. No rule lives here.
//!
//! A tournament is a plain value, which no function changes and no caller may. What is refused throws an `Error` whose
//! `cause` is a `Refusal` or an `Invalid`. An argument of the wrong shape throws one with no cause.

use std::cell::RefCell;
use std::fmt::Display;

use congkak_tournament::{Action, LONGEST_NAME, MAX_PLAYERS, Name, Tournament, Version1};
use js_sys::{Array, Error, Object, Reflect};
use serde::Serialize;
use serde_wasm_bindgen::{Serializer, from_value};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TOURNAMENT: &str = "
/** Plain JSON, to store as it is. Ask `view` what is in it. */
export type Tournament = { readonly system: System };";

type Thrown<T = JsValue> = Result<T, JsValue>;

fn to_js(value: &impl Serialize) -> JsValue {
    (value.serialize(&Serializer::json_compatible())).unwrap_or_else(JsValue::from)
}

fn throw(cause: impl Display + Serialize) -> JsValue {
    let thrown = Error::new(&cause.to_string());
    thrown.set_cause(&to_js(&cause));
    thrown.into()
}

thread_local! {
    /// The value that was last given out, and what it holds. Nearly every call brings it back.
    static LATEST: RefCell<Option<(JsValue, Tournament)>> = const { RefCell::new(None) };
}

fn parse(value: JsValue) -> Thrown<Tournament> {
    from_value::<Tournament>(value)?.checked().map_err(throw)
}

/// What a value holds. Give it back with [`keep`], and it is not parsed again.
fn take(value: &JsValue) -> Thrown<Tournament> {
    let latest = LATEST.take().filter(|(latest, _)| latest == value);
    latest.map_or_else(|| parse(value.clone()), |(_, tournament)| Ok(tournament))
}

fn keep(value: JsValue, tournament: Tournament) -> JsValue {
    LATEST.set(Some((value.clone(), tournament)));
    value
}

fn give(tournament: Tournament) -> JsValue {
    keep(to_js(&tournament), tournament)
}

fn read<T>(value: JsValue, look: impl FnOnce(&Tournament) -> T) -> Thrown<T> {
    let tournament = take(&value)?;
    let seen = look(&tournament);
    keep(value, tournament);
    Ok(seen)
}

/// A copy with one part replaced, which shares all the rest.
fn replaced(whole: &JsValue, path: &[JsValue], part: JsValue) -> Thrown {
    let Some((key, rest)) = path.split_first() else {
        return Ok(part);
    };
    let copy: JsValue = match whole.is_array() {
        true => Array::from(whole).into(),
        false => Object::assign(&Object::new(), whole.unchecked_ref()).into(),
    };
    Reflect::set(
        &copy,
        key,
        &replaced(&Reflect::get(whole, key)?, rest, part)?,
    )?;
    Ok(copy)
}

/// A tournament with no round yet. Names are cleaned, and numbered if they come twice.
#[wasm_bindgen(unchecked_return_type = "Tournament")]
pub fn create(
    #[wasm_bindgen(unchecked_param_type = "System")] system: JsValue,
    names: Vec<String>,
    planned: Option<usize>,
    #[wasm_bindgen(unchecked_optional_param_type = "FairPairs")] fair: JsValue,
) -> Thrown {
    let tournament = Tournament::new(from_value(system)?, &names, planned).map_err(throw)?;
    Ok(give(tournament.with_fair_pairs(from_value(fair)?)))
}

/// Every start that it has been dealt.
#[wasm_bindgen(js_name = startsSeen)]
pub fn starts_seen(
    #[wasm_bindgen(unchecked_param_type = "Tournament")] tournament: JsValue,
) -> Thrown<Vec<String>> {
    read(tournament, Tournament::starts_seen)
}

/// Checks what was stored or filed. It also takes a whole sheet or file of version 1.
#[wasm_bindgen(unchecked_return_type = "Tournament")]
pub fn open(#[wasm_bindgen(unchecked_param_type = "unknown")] value: JsValue) -> Thrown {
    Ok(give(match Reflect::has(&value, &"away".into())? {
        true => Tournament::try_from(from_value::<Version1>(value)?).map_err(throw)?,
        false => parse(value)?,
    }))
}

/// The tournament after an action. Pairing a large field takes seconds, so do that in a worker.
#[wasm_bindgen(unchecked_return_type = "Tournament")]
pub fn apply(
    #[wasm_bindgen(unchecked_param_type = "Tournament")] tournament: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Action")] action: JsValue,
) -> Thrown {
    let (mut after, action) = (take(&tournament)?, from_value::<Action>(action)?);
    let only_change = after.only_change_by(&action);
    after.apply(action).map_err(throw)?;
    let Some((round, table)) = only_change else {
        return Ok(give(after));
    };
    let path = ["rounds".into(), round.into(), "tables".into(), table.into()];
    let value = replaced(&tournament, &path, to_js(&after.stored_table(round, table)))?;
    Ok(keep(value, after))
}

/// The tournament after steps that the server has already taken.
#[wasm_bindgen(unchecked_return_type = "Tournament")]
pub fn follow(
    #[wasm_bindgen(unchecked_param_type = "Tournament")] tournament: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Action[]")] steps: JsValue,
) -> Thrown {
    let mut tournament = take(&tournament)?;
    for step in from_value::<Vec<_>>(steps)? {
        tournament.record(&step).map_err(throw)?;
    }
    Ok(give(tournament))
}

/// All that a screen shows of it.
#[wasm_bindgen(unchecked_return_type = "View")]
pub fn view(#[wasm_bindgen(unchecked_param_type = "Tournament")] tournament: JsValue) -> Thrown {
    read(tournament, |tournament| to_js(&tournament.view()))
}

/// How many results would no longer count after this action.
#[wasm_bindgen(js_name = resultsLost)]
pub fn results_lost(
    #[wasm_bindgen(unchecked_param_type = "Tournament")] tournament: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Action")] action: JsValue,
) -> Thrown<usize> {
    let action = from_value(action)?;
    read(tournament, |tournament| tournament.results_lost(action))?.map_err(throw)
}

/// If these totals for a table look mistyped, what they were expected to add up to.
#[wasm_bindgen(js_name = doubtTotals)]
pub fn doubt_totals(
    #[wasm_bindgen(unchecked_param_type = "Tournament")] tournament: JsValue,
    round: usize,
    table: usize,
    #[wasm_bindgen(unchecked_param_type = "readonly [number, number]")] totals: JsValue,
) -> Thrown<Option<u32>> {
    let totals = from_value(totals)?;
    read(tournament, |tournament| {
        tournament.doubt_totals(round, table, totals)
    })
}

/// The name as it is kept, or nothing if it is too long or nothing in it can be seen.
#[wasm_bindgen(js_name = cleanName)]
pub fn clean_name(typed: &str) -> Option<String> {
    Name::new(typed).ok().map(String::from)
}

/// Any text cleaned as a name is.
#[wasm_bindgen]
pub fn tidy(text: &str) -> String {
    congkak_tournament::tidy(text)
}

/// The same for two names that a teacher would take for one.
#[wasm_bindgen(js_name = nameKey)]
pub fn name_key(name: &str) -> String {
    congkak_tournament::name_key(name)
}

/// Numbers the names that come more than once: "Aina (1)", "Aina (2)".
#[wasm_bindgen(js_name = tellApart)]
pub fn tell_apart(names: Vec<String>) -> Vec<String> {
    congkak_tournament::tell_apart(names)
}

/// The most characters in a name.
#[wasm_bindgen(js_name = longestName)]
pub fn longest_name() -> usize {
    LONGEST_NAME
}

/// The most players in one tournament.
#[wasm_bindgen(js_name = maxPlayers)]
pub fn max_players() -> usize {
    MAX_PLAYERS
}

/// Enough Swiss rounds for one player to be left unbeaten, and as many as a knock-out takes.
#[wasm_bindgen(js_name = usualRounds)]
pub fn usual_rounds(players: usize) -> usize {
    congkak_tournament::usual_rounds(players)
}
