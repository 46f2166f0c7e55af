//! Proves how a round ends under best play.
//!
//! `solve` and `judge` ask the questions. `race` answers while both hands are in play, and
//! `search` passes them to `prover` once the sides take turns. There `walker` searches,
//! with what `knowledge` holds, and `team` adds threads.

pub(crate) mod bounds;
mod claims;
mod endgames;
mod endings;
mod floors;
pub(crate) mod judge;
mod knowledge;
pub(crate) mod memory;
pub(crate) mod prover;
pub(crate) mod race;
mod row;
pub(crate) mod search;
pub(crate) mod solve;
pub(crate) mod sower;
mod table;
#[cfg(not(target_family = "wasm"))]
mod team;
mod walker;
