//! What a puzzle asks, and whether a try has done it.

use congkak_core::{Game, Hole, Illegal, Side::South};
use serde::Serialize;

use crate::coach::Sowing;

/// What South must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Goal {
    /// End in her store, with one choice.
    Home,
    /// Capture with one choice.
    Capture {
        /// The most on offer, her own last seed left out.
        seeds: u8,
    },
    /// Fill her store in this turn.
    Take {
        /// The most that she can add.
        seeds: u8,
    },
    /// Win the round against best play.
    Win,
}

/// How a try at [`Goal::Take`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Attempt {
    /// The seeds that have gone into her store.
    pub gained: u32,
    /// `None` while she must choose again.
    pub solved: Option<bool>,
}

impl Attempt {
    /// Any line that takes `seeds` is right, not only the puzzle's solution.
    pub fn at_taking(seeds: u32, mut game: Game, line: &[Hole]) -> Result<Attempt, Illegal> {
        let (mut gained, mut goes_on) = (0, true);
        for &hole in line {
            let sowing = Sowing::of(&game, hole)?;
            game.act(hole.into())?;
            gained += sowing.gained;
            goes_on = sowing.came_home() && game.position().is_choosing(South);
        }
        let solved = (gained >= seeds || !goes_on).then_some(gained >= seeds);
        Ok(Attempt { gained, solved })
    }
}
