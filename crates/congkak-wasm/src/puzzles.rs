//! Her puzzle rating, and the choice of puzzles. A `PuzzleTry` is a first try, as it is stored.

use congkak_ai::coach::puzzles::{self, Attempt, Try};
use wasm_bindgen::prelude::*;

use crate::convert::{game, parse, plain, to_js};
use crate::fields::{item, items};
use crate::js::Error;

#[wasm_bindgen(typescript_custom_section)]
const TRY: &str = "
/** `result` is 0 if she missed, 1 if she solved it, and 2 if she had a hint. */
export type PuzzleTry = [puzzle: number, rating: number, result: 0 | 1 | 2, at: number];";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "readonly PuzzleTry[]")]
    pub type Tries;
}

#[inline(never)]
fn read(tries: Tries) -> Vec<Try> {
    let mut all = Vec::new();
    for each in items(tries.into()) {
        let number = |index| item(&each, index).as_f64().unwrap_or(0.0) as i16;
        all.push(Try {
            puzzle: number(0) as u32,
            rating: number(1).into(),
            solved: number(2) == 1,
        });
    }
    all
}

/// Her standing as a newcomer, and after each try.
#[wasm_bindgen(js_name = puzzleStandings, unchecked_return_type = "Standing[]")]
pub fn puzzle_standings(tries: Tries) -> JsValue {
    to_js(&puzzles::standings(&read(tries)))
}

/// Whether a try at a puzzle would move her rating.
#[wasm_bindgen(js_name = puzzleCounts)]
pub fn puzzle_counts(tries: Tries, puzzle: u32) -> bool {
    puzzles::counts(&read(tries), puzzle)
}

/// The number of her next puzzle: one of `among`, or if that is empty any.
#[wasm_bindgen(js_name = nextPuzzle)]
pub fn next_puzzle(tries: Tries, among: Tries, seed: u32) -> u32 {
    puzzles::next(&read(tries), &read(among), seed)
}

/// The packs to keep for use offline. Days are counted from 1970.
#[wasm_bindgen(js_name = packsToKeep, unchecked_return_type = "number[]")]
pub fn packs_to_keep(tries: Tries, today: Option<i32>) -> JsValue {
    to_js(&puzzles::packs_to_keep(&read(tries), today))
}

/// The pack that holds a puzzle, if any does.
#[wasm_bindgen(js_name = packOf)]
pub fn pack_of(puzzle: u32) -> Option<u32> {
    puzzles::pack_of(puzzle)
}

/// The number of a day's puzzle.
#[wasm_bindgen(js_name = dailyPuzzle)]
pub fn daily_puzzle(day: i32) -> u32 {
    puzzles::daily(day)
}

/// How a try at taking so many seeds stands. Throws an `Error` for a bad record or hole.
#[wasm_bindgen(js_name = tryTaking, unchecked_return_type = "Attempt")]
pub fn try_taking(
    seeds: u32,
    record: &str,
    #[wasm_bindgen(unchecked_param_type = "Hole[]")] line: JsValue,
) -> Result<JsValue, Error> {
    let mut holes = Vec::new();
    for hole in items(line) {
        holes.push(parse(&hole.as_string().unwrap_or_default())?);
    }
    let attempt = Attempt::at_taking(seeds, game(record)?, &holes);
    Ok(to_js(&attempt.map_err(plain)?))
}
