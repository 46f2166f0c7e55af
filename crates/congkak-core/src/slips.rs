use crate::{Illegal, Position, Side};

/// The slips that a side's latest choice has still to make. When both are choosing they outlast
/// the action that named them, because her seeds only fall once the other side has chosen too.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Slips {
    /// The next is last.
    due: Vec<u32>,
    let_go: u32,
}

impl Slips {
    /// Every slip takes a seed out of play and there are fewer seeds than this, so a longer list
    /// is bound to be refused and the rest of it need not be carried from action to action.
    const MOST: usize = 256;

    pub(crate) fn new(seeds: &[u32]) -> Slips {
        Slips {
            due: seeds.iter().copied().take(Slips::MOST).rev().collect(),
            let_go: 0,
        }
    }

    /// Counts the seed that `side` is about to let go, and says whether it slips.
    pub(crate) fn next(&mut self, position: &Position, side: Side) -> Result<bool, Illegal> {
        let Some(&seed) = self.due.last() else {
            return Ok(false);
        };
        self.let_go += 1;
        if self.let_go < seed {
            return Ok(false);
        }
        if self.let_go > seed || position.slip_hole(side).is_none() {
            return Err(Illegal::CannotSlip { side, seed });
        }
        self.due.pop();
        Ok(true)
    }

    /// Refuses a slip that her sowing did not last long enough to make.
    pub(crate) fn check_made(&self, position: &Position, side: Side) -> Result<(), Illegal> {
        match self.due.last() {
            Some(&seed) if !position.is_sowing(side) => Err(Illegal::SowingEnded { side, seed }),
            _ => Ok(()),
        }
    }
}
