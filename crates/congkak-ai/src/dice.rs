//! Chance that is the same on every machine.

use congkak_core::{Position, Side};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

pub(crate) struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(Pcg32::new(seed, 0))
    }

    /// One seed serves a whole game: the throws differ by position and by side.
    pub fn at(position: &Position, side: Side, seed: u64) -> Dice {
        let board = position.board();
        let holes = board.row(side).chain(board.row(!side));
        let counts = holes.map(|hole| board.seeds(hole));
        let stir = |state: u64, count: u8| {
            let state = (state ^ u64::from(count)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            state ^ state >> 29
        };
        Dice::new(counts.fold(stir(stir(seed, 0), side as u8), stir))
    }

    /// A number from 0 up to, but without, `limit`.
    pub fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.0.next_u32()) * limit as u64) >> 32) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }
}
