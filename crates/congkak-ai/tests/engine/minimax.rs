//! Plain minimax: no pruning, no packing, and whole positions as keys.

use std::collections::HashMap;

use congkak_ai::Bounds;
use congkak_core::{Position, Side};

#[derive(Default)]
pub struct Minimax(HashMap<(Position, Side), u8>);

impl Minimax {
    /// The greatest total that `side` can be sure of, showing her simultaneous choices first.
    pub fn sure(&mut self, position: &Position, side: Side) -> u8 {
        if let Some(&total) = self.0.get(&(*position, side)) {
            return total;
        }
        let chooser = if position.is_choosing(side) {
            side
        } else {
            !side
        };
        let totals = position
            .legal_for(chooser)
            .map(|hole| self.sure(&position.play(hole).unwrap(), side));
        let best = if chooser == side {
            totals.max()
        } else {
            totals.min()
        };
        let total = best.unwrap_or(position.board().total(side));
        self.0.insert((*position, side), total);
        total
    }

    pub fn total(&mut self, position: &Position, side: Side) -> Bounds {
        Bounds {
            least: self.sure(position, side),
            most: position.rules().all_seeds() - self.sure(position, !side),
        }
    }
}

pub fn contains(outer: Bounds, inner: Bounds) -> bool {
    outer.least <= inner.least && inner.most <= outer.most
}
