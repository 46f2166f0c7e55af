//! Puzzles: finding, proving and rating them. `congkak-rating` chooses the next for a player.
//!
//! ```
//! use congkak_ai::coach::puzzles;
//!
//! let puzzle = puzzles::found(7).next().expect("they never run out");
//! assert_eq!(puzzle.answers, puzzle.solution[..1]);
//! ```

mod goal;
#[cfg(not(target_family = "wasm"))]
mod making;

use congkak_core::Hole;
use serde::Serialize;

pub use goal::{Attempt, Goal};
#[cfg(not(target_family = "wasm"))]
pub use making::{found, graded, packs};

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
