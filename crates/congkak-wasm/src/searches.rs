//! Verdicts, proofs, fair starts and what `auto` learns, each worked out a slice at a time.

use congkak_ai::{Engine, Judgement, Profile, Solution, Task};
use congkak_core::{Game, Side};
use wasm_bindgen::prelude::*;

use crate::convert::{game, parse, plain};
use crate::engine::{engine, step};
use crate::js::Error;

/// The sowings after which no fair start is found: about ten seconds on a desktop.
const START_NODES: u64 = 150_000_000;

/// What `auto` learns from a round. Call `free()` when it has answered, or to cancel it.
#[wasm_bindgen]
pub struct Learner(Task<Profile>);

#[wasm_bindgen]
impl Learner {
    /// Learns from the record's last round that is finished, or that a store has already won, which
    /// `person` played against `auto`.
    /// Throws an `Error` for a bad record, or if there is no such round.
    #[wasm_bindgen(constructor)]
    pub fn new(
        profile: &str,
        record: &str,
        #[wasm_bindgen(unchecked_param_type = "Side")] person: &str,
    ) -> Result<Learner, Error> {
        let game = game(record)?;
        let person: Side = parse(person)?;
        (engine().learn(profile.into(), &game, person))
            .map(Learner)
            .map_err(plain)
    }

    /// Works for a few milliseconds, and returns the new profile once it is ready.
    pub fn step(&mut self) -> Option<String> {
        self.0.step().map(|profile| profile.to_string())
    }
}

/// The search for a fair start. Call `free()` when it has answered, or to cancel it.
#[wasm_bindgen]
pub struct StartFinder(Task<Option<Game>>);

#[wasm_bindgen]
impl StartFinder {
    /// Looks, under the record's options, for a start at which South ends with half the seeds plus
    /// `margin`. Throws an `Error` for a bad record, or a margin of more than half the seeds.
    #[wasm_bindgen(constructor)]
    pub fn new(record: &str, margin: i32, seed: u32) -> Result<StartFinder, Error> {
        let game = game(record)?;
        let rules = *game.position().rules();
        (engine().fair_start(rules, margin, seed.into(), START_NODES))
            .map(StartFinder)
            .map_err(plain)
    }

    /// Works for a few milliseconds. In the end it returns the start's record, or null for none.
    #[wasm_bindgen(unchecked_return_type = "string | null | undefined")]
    pub fn step(&mut self) -> JsValue {
        match self.0.step() {
            Some(Some(start)) => start.record().into(),
            Some(None) => JsValue::NULL,
            None => JsValue::UNDEFINED,
        }
    }
}

/// The search for who is winning the round. Call `free()` when it has answered, or to cancel it.
#[wasm_bindgen]
pub struct Judge(Task<Judgement>);

#[wasm_bindgen]
impl Judge {
    /// Will search at most about `nodes` sowings. Throws an `Error` for a bad record.
    #[wasm_bindgen(constructor)]
    pub fn new(record: &str, nodes: u32) -> Result<Judge, Error> {
        let game = game(record)?;
        Ok(Judge(engine().judge(game.position(), nodes.into())))
    }

    /// Works for a few milliseconds, and returns the judgement once it is ready.
    #[wasm_bindgen(unchecked_return_type = "Judgement | undefined")]
    pub fn step(&mut self) -> JsValue {
        step(&mut self.0)
    }
}

/// The proof of a round's outcome, and with `totals` of each hole's total, as in `congkak solve`.
/// Call `free()` when it has answered, or to cancel it.
#[wasm_bindgen]
pub struct Solver(Task<Solution>);

#[wasm_bindgen]
impl Solver {
    /// Throws an `Error` for a bad record, or unless exactly one side is choosing.
    #[wasm_bindgen(constructor)]
    pub fn new(record: &str, totals: bool, nodes: u32) -> Result<Solver, Error> {
        let game = game(record)?;
        let ask = if totals {
            Engine::solve_totals
        } else {
            Engine::solve
        };
        (ask(&engine(), game.position(), nodes.into()))
            .map(Solver)
            .map_err(plain)
    }

    /// Works for a few milliseconds, and returns the solution once it is ready.
    #[wasm_bindgen(unchecked_return_type = "Solution | undefined")]
    pub fn step(&mut self) -> JsValue {
        step(&mut self.0)
    }
}
