//! JavaScript bindings for her puzzle rating and the choice of puzzles. A `PuzzleTry` is a first try, as it is stored.

use congkak_rating::Try;
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TRY: &str = "
/** `result` is 0 if she missed, 1 if she solved it, and 2 if she had a hint. */
export type PuzzleTry = [puzzle: number, rating: number, result: 0 | 1 | 2, at: number];
export type Standing = { rating: number; provisional: boolean };
export type Strength = { shares: number[]; change?: number };";

#[wasm_bindgen]
extern "C" {
    /// Her first tries, oldest first.
    #[wasm_bindgen(typescript_type = "readonly PuzzleTry[]")]
    pub type Tries;
}

fn read(tries: Tries) -> Vec<Try> {
    let read = |each: JsValue| {
        let each: Array = each.unchecked_into();
        // Narrowed, so that no stored number can overflow a sum.
        let number = |index| each.get(index).as_f64().unwrap_or(0.0) as i16;
        Try {
            puzzle: number(0) as u32,
            rating: number(1).into(),
            solved: number(2) == 1,
        }
    };
    tries.unchecked_into::<Array>().iter().map(read).collect()
}

/// Her standing as a newcomer, and after each try.
#[wasm_bindgen(js_name = puzzleStandings, unchecked_return_type = "Standing[]")]
pub fn puzzle_standings(tries: Tries) -> Result<Array, JsValue> {
    let all = Array::new();
    for standing in congkak_rating::standings(&read(tries)) {
        let object = Object::new();
        Reflect::set(&object, &"rating".into(), &standing.rating.into())?;
        Reflect::set(&object, &"provisional".into(), &standing.provisional.into())?;
        all.push(&object);
    }
    Ok(all)
}

/// Her share of best choices after each game, oldest first, and by how much it has really changed.
#[wasm_bindgen(unchecked_return_type = "Strength")]
pub fn strength(
    #[wasm_bindgen(unchecked_param_type = "[best: number, judged: number, ...unknown[]][]")]
    games: Array,
) -> Result<Object, JsValue> {
    let read = |game: JsValue| {
        let game: Array = game.unchecked_into();
        let number = |index| game.get(index).as_f64().unwrap_or(0.0) as u16;
        (number(0), number(1))
    };
    let strength = congkak_rating::strength(&games.iter().map(read).collect::<Vec<_>>());
    let shares: Array = strength.shares.into_iter().map(JsValue::from).collect();
    let object = Object::new();
    Reflect::set(&object, &"shares".into(), &shares)?;
    Reflect::set(&object, &"change".into(), &strength.change.into())?;
    Ok(object)
}

/// Whether a try at a puzzle would move her rating.
#[wasm_bindgen(js_name = puzzleCounts)]
pub fn puzzle_counts(tries: Tries, puzzle: u32) -> bool {
    congkak_rating::counts(&read(tries), puzzle)
}

/// The number of her next puzzle: one of `among`, or if that is empty any.
#[wasm_bindgen(js_name = nextPuzzle)]
pub fn next_puzzle(tries: Tries, among: Tries, seed: u32) -> u32 {
    congkak_rating::next(&read(tries), &read(among), seed)
}

/// The packs to keep for use offline. Days are counted from 1970.
#[wasm_bindgen(js_name = packsToKeep, unchecked_return_type = "number[]")]
pub fn packs_to_keep(tries: Tries, today: Option<i32>) -> Array {
    let packs = congkak_rating::packs_to_keep(&read(tries), today);
    packs.into_iter().map(JsValue::from).collect()
}

/// The pack that holds a puzzle, if any does.
#[wasm_bindgen(js_name = packOf)]
pub fn pack_of(puzzle: u32) -> Option<u32> {
    congkak_rating::pack_of(puzzle)
}

/// The number of a day's puzzle.
#[wasm_bindgen(js_name = dailyPuzzle)]
pub fn daily_puzzle(day: i32) -> u32 {
    congkak_rating::daily(day)
}
