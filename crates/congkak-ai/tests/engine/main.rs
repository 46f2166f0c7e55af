//! The engine through its public interface, against searches that use only the core's stepper.

mod accuracy;
mod adaptive;
mod coach;
mod hesitation;
mod judge;
mod levels;
mod minimax;
mod opening;
mod pairs;
mod plans;
mod solver;
mod starts;
#[path = "../support/mod.rs"]
mod support;

use congkak_core::Game;
use serde_json::Value;

fn game(record: &str) -> Game {
    record.parse().unwrap()
}

/// Each solved position, with its line of the fixture.
fn solved() -> impl Iterator<Item = (Game, Value)> {
    let lines = include_str!("../../../../tests/fixtures/solved.jsonl").lines();
    let cases = lines.map(|line| serde_json::from_str::<Value>(line).unwrap());
    cases.map(|case| (game(case["record"].as_str().unwrap()), case))
}
