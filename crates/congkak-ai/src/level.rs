use congkak_core::{Game, Side};

use crate::Advice;
use crate::dice::Dice;
use crate::lookahead::{self, Sight};

/// A level.
#[derive(Clone, Copy)]
pub struct Level(u8);

impl Level {
    /// From 1 to 5.
    pub fn new(number: u8) -> Result<Level, Refusal> {
        (1..=5)
            .contains(&number)
            .then_some(Level(number))
            .ok_or(Refusal::NoSuchLevel)
    }
}

/// Why a question has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// Levels run from 1 to 5.
    #[error("the level must be from 1 to 5")]
    NoSuchLevel,
    /// That side has no choice to make.
    #[error("{0} is not choosing")]
    NotChoosing(Side),
}

/// Chooses a hole.
pub fn choose(game: &Game, side: Side, level: Level, seed: u64) -> Result<Advice, Refusal> {
    let position = game.position().blind();
    let mut holes: Vec<_> = game.position().legal_for(side).collect();
    Dice::at(&position, side, seed).shuffle(&mut holes);
    let sight = Sight {
        drops: 12 * u32::from(level.0).pow(2),
        choices: level.0,
        nodes: 20_000,
    };
    let guesses = lookahead::guess(&position, &holes, sight);
    let best = holes.iter().zip(guesses).max_by_key(|&(_, guess)| guess);
    let (&hole, _) = best.ok_or(Refusal::NotChoosing(side))?;
    Ok(Advice::new(&position, hole, None))
}
