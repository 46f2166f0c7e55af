//! The subcommands that put a record to the engine. Each record gets a new engine, so that no
//! answer depends on the lines before it.

use std::hint::black_box;

use clap::Args;
use congkak_ai::{Bounds, Engine, Expectation, Level, Refusal};
use congkak_core::{Game, Hand, Hole, Side};
use serde_json::{Value, json};

use crate::lines::Answer;
use crate::progress;

const REPEATABLE: u64 = 10_000_000;

/// How much a proof may use.
#[derive(Args, Clone, Copy)]
pub struct Limits {
    /// The most sowings to search for each answer; a desktop makes about 25 million a second
    #[arg(long, help_heading = "Limits", default_value = "2_000_000_000", value_parser = count)]
    pub nodes: u64,
    /// The largest that the table of proofs may grow for each record at work, in MiB; twice that with both hands in play
    #[arg(long, help_heading = "Limits", default_value_t = 256, value_parser = clap::value_parser!(u16).range(1..=16_384))]
    memory: u16,
}

impl Limits {
    /// The threads that may share one search. A small budget is often spent, and the bounds that
    /// are proved by then should not differ from run to run.
    fn threads(self, all: usize) -> usize {
        if self.nodes > REPEATABLE { all } else { 1 }
    }

    /// An engine, if its memory can be had. With both hands in play a search needs twice as much.
    pub fn engine(self, is_race: bool) -> Answer<Engine> {
        let bytes = usize::from(self.memory).saturating_mul(1 << 20);
        let needed = bytes.saturating_mul(1 + usize::from(is_race));
        let mut trial = Vec::<u8>::new();
        // An eighth more is for the rest of the search. `black_box` keeps the trial from being elided.
        if black_box(&mut trial)
            .try_reserve_exact(needed.saturating_add(bytes / 8))
            .is_err()
        {
            let cause = format!("{} MiB of memory cannot be had", needed >> 20);
            return Err(format!("{cause}: give a --memory smaller than {}", self.memory).into());
        }
        black_box(trial);
        Ok(Engine::with_memory(bytes))
    }
}

/// Reads a whole number, with its digits grouped or not.
pub fn count(text: &str) -> Result<u64, String> {
    let digits = text.trim().replace(['_', ','], "");
    (digits.parse()).map_err(|_| "expected a whole number, such as 5000000 or 5,000,000".into())
}

pub fn level(text: &str) -> Result<Level, Refusal> {
    Level::new(text.trim().parse().map_err(|_| Refusal::NoSuchLevel)?)
}

#[derive(Args)]
pub struct Best {
    /// From 1 (gentle) to 5 (perfect wherever it can finish a proof)
    #[arg(long, default_value = "5", value_parser = level)]
    level: Level,
    /// S or N [default: the first side that is choosing]
    #[arg(long)]
    side: Option<Side>,
    /// The same seed gives the same choice
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The most sowings to search [default: the level's own]
    #[arg(long, value_parser = count)]
    nodes: Option<u64>,
}

impl Best {
    pub fn answer(&self, game: &Game) -> Answer<Value> {
        let side = (self.side.or(game.position().chooser())).ok_or(Refusal::MatchOver)?;
        let level = (self.nodes).map_or(self.level, |nodes| self.level.with_nodes(nodes));
        let mut task = Engine::default().choose(game, side, level, self.seed)?;
        let advice = progress::search(&mut task, self.nodes, 1);
        Ok(json!({ "side": side, "hole": advice.hole.number(), "reason": advice.reason }))
    }
}

/// An entry for every hole of a row, null for those not among `holes`.
fn by_hole(game: &Game, holes: &[Hole], entry: impl Fn(usize) -> Value) -> Vec<Value> {
    let index = |number| holes.iter().position(|hole| hole.number() == number);
    let numbers = 1..=game.position().rules().holes;
    numbers
        .map(|number| index(number).map_or(Value::Null, &entry))
        .collect()
}

pub fn solve(game: &Game, with_totals: bool, limits: Limits, threads: usize) -> Answer<Value> {
    let ask = if with_totals {
        Engine::solve_totals
    } else {
        Engine::solve
    };
    let position = game.position();
    let is_race = Side::BOTH
        .iter()
        .all(|&side| position.hand(side) != Hand::Stopped);
    let mut task = ask(&limits.engine(is_race)?, position, limits.nodes)?;
    let solution = progress::search(&mut task, Some(limits.nodes), limits.threads(threads));
    let pair = |total: Bounds| json!([total.least, total.most]);
    let mut answer = json!({ "outcome": solution.outcome });
    if with_totals {
        let (holes, totals): (Vec<Hole>, Vec<Bounds>) = solution.totals.into_iter().unzip();
        let entry = |index: usize| {
            totals[index]
                .exact()
                .map_or(pair(totals[index]), Value::from)
        };
        answer["totals"] = by_hole(game, &holes, entry).into();
    }
    answer["bounds"] = pair(solution.total);
    answer["nodes"] = task.nodes().into();
    Ok(answer)
}

/// A whole number is printed as one.
fn number(value: f64) -> Value {
    if value.fract() == 0.0 {
        json!(value as i8)
    } else {
        json!(value)
    }
}

fn expectation(value: Expectation) -> Value {
    let pair = || json!([number(value.least), number(value.most)]);
    value.exact().map_or_else(pair, number)
}

pub fn opening(game: &Game, limits: Limits, threads: usize) -> Answer<Value> {
    let mut task = (limits.engine(true)?).opening(game.position(), limits.nodes, |_, _| {})?;
    let matrix = progress::search(&mut task, Some(limits.nodes), limits.threads(threads));

    let cell = |row: usize, column: usize| matrix.cells[row * matrix.replies.len() + column];
    let row = |row| {
        by_hole(game, &matrix.replies, |column| {
            expectation(cell(row, column))
        })
    };
    let no_row = json!(by_hole(game, &[], |_| Value::Null));
    let or = |entries: Vec<Value>, blank: Value| -> Vec<Value> {
        let fill = |entry: Value| {
            if entry.is_null() {
                blank.clone()
            } else {
                entry
            }
        };
        entries.into_iter().map(fill).collect()
    };
    Ok(json!({
        "value": or(by_hole(game, &matrix.holes, |index| row(index).into()), no_row),
        "mix": or(by_hole(game, &matrix.holes, |index| number(matrix.mix[index])), json!(0)),
        "expected": expectation(matrix.value),
        "nodes": task.nodes(),
    }))
}
