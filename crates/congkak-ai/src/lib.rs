//! A Congkak solver and five levels of opponent.
//!
//! An [`Engine`] starts each search as a [`Task`], which can be run to the end or a slice at a time.
//! There is no clock and no thread, and the same question to a new engine gets the same answer.
//!
//! ```
//! use congkak_ai::{Engine, Fate, Level, Reason};
//! use congkak_core::{Game, Side};
//!
//! let game: Game = "from=1,0,1,1,0,0,4/49/0,0,0,1,0,0,1/40/S".parse()?;
//! let engine = Engine::default();
//!
//! let solution = engine.solve_totals(game.position(), 1_000_000)?.finish();
//! assert_eq!(solution.outcome, Fate::Win);
//! assert_eq!(solution.total.exact(), Some(56));
//!
//! let advice = engine.choose(&game, Side::South, Level::new(5)?, 0)?.finish();
//! assert_eq!((advice.hole, advice.reason), ("S3".parse()?, Reason::Wins));
//!
//! let verdict = engine.judge(game.position(), 100_000).finish().verdict;
//! assert_eq!((verdict.margin, verdict.exact), (56 - 42, true));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

mod advice;
mod best;
mod book;
mod bounds;
mod dice;
mod endings;
mod engine;
mod judge;
mod level;
mod lookahead;
mod matrix;
mod opening;
mod prover;
mod row;
mod search;
mod solve;
mod sower;
mod table;
mod task;
#[cfg(test)]
#[path = "../tests/support/mod.rs"]
mod testing;
mod tree;

pub use advice::{Advice, Reason};
pub use bounds::Bounds;
pub use engine::{Engine, Refusal};
pub use judge::{HoleVerdict, Judgement, Verdict};
pub use level::Level;
pub use opening::{Expectation, Matrix};
pub use solve::{Fate, Solution};
pub use task::Task;
