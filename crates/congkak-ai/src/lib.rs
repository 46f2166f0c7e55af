//! A Congkak solver, five levels of opponent and one that adapts, and a [`coach`].
//!
//! An [`Engine`] starts each search as a [`Task`], which can be run to the end or a slice at a time.
//! There is no clock, and no thread unless one is asked for, so the same question to a new engine gets the same answer.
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

pub mod coach;
mod dice;
mod engine;
mod opening;
mod players;
mod refusal;
mod solver;
mod task;
#[cfg(test)]
#[path = "../tests/support/mod.rs"]
mod testing;

pub use engine::Engine;
pub use opening::matrix::{Expectation, Matrix};
pub use opening::plan::{Equilibrium, Plan, PlanHole, Why, Worth};
pub use players::adaptive::Profile;
pub use players::advice::{Advice, Reason};
pub use players::level::Level;
pub use refusal::Refusal;
pub use solver::bounds::Bounds;
pub use solver::judge::{HoleVerdict, Judgement, Verdict};
pub use solver::solve::{Fate, Solution};
pub use task::Task;
