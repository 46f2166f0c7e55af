//! Puzzles: finding, proving and rating them, and choosing the next for a player.
//!
//! ```
//! use congkak_ai::coach::puzzles::{self, Try};
//!
//! let puzzle = puzzles::found(7).next().expect("they never run out");
//! assert_eq!(puzzle.answers, puzzle.solution[..1]);
//!
//! let tries = [Try { puzzle: puzzles::next(&[], &[], 0), rating: 750, solved: true }];
//! let standings = puzzles::standings(&tries);
//! assert!(standings[1].rating > standings[0].rating);
//! ```

mod glicko;
mod goal;
mod library;
#[cfg(not(target_family = "wasm"))]
mod making;
mod rating;

use congkak_core::Hole;
use serde::Serialize;

pub use goal::{Attempt, Goal};
pub use library::{daily, pack_of};
#[cfg(not(target_family = "wasm"))]
pub use making::{found, graded, packs};
pub use rating::{Standing, Try, counts, next, packs_to_keep, standings};

/// A position in which exactly one of South's holes leads to a goal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Puzzle {
    /// What links and saved progress call it.
    pub id: String,
    /// The position.
    pub record: String,
    /// A grade from 1 to 5.
    pub difficulty: u8,
    /// What she must do.
    pub goal: Goal,
    /// The one right first hole.
    pub answers: Vec<Hole>,
    /// A shortest way to the goal.
    pub solution: Vec<Hole>,
    /// On the Elo scale: a simulated solver 147 points stronger solves it seven times in ten.
    pub rating: i32,
}
