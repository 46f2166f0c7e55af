//! Expected results (win 1, draw 0, loss −1) where both sides may have to choose at once.

use congkak_core::{Hole, Position, Side};

use crate::opening::equilibrium::{TINY, equilibrium};
use crate::solver::search::{Search, choices, is_race};

/// What is proved about an expected result: it lies from `least` to `most`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Expectation {
    /// It is no less than this.
    pub least: f64,
    /// It is no more than this.
    pub most: f64,
}

impl Expectation {
    pub(super) const EVEN: Expectation = Expectation {
        least: 0.0,
        most: 0.0,
    };
    pub(super) const WIN: Expectation = Expectation {
        least: 1.0,
        most: 1.0,
    };
    pub(super) const UNKNOWN: Expectation = Expectation {
        least: -1.0,
        most: 1.0,
    };

    /// The expected result, if the bounds meet.
    pub fn exact(self) -> Option<f64> {
        (self.most - self.least < TINY).then_some(self.least)
    }

    pub(super) fn opposite(self) -> Expectation {
        Expectation {
            least: 0.0 - self.most,
            most: 0.0 - self.least,
        }
    }
}

/// A choice as a matrix game, seen by the side that picks the row.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Matrix {
    /// The holes that she may lift.
    pub holes: Vec<Hole>,
    /// The holes that the other side may lift at the same moment.
    pub replies: Vec<Hole>,
    /// Her expected result after each hole and each reply, row by row.
    pub cells: Vec<Expectation>,
    /// Her expected result before either chooses.
    pub value: Expectation,
    /// How often to lift each hole so as to expect `value.least`, whatever the other side does.
    pub mix: Vec<f64>,
}

/// Whether both are choosing and neither seat is better, so that each expects 0.
pub(crate) fn is_mirrored(position: &Position) -> bool {
    let board = position.board();
    let look = |hole| (board.seeds(hole), board.is_burnt(hole));
    let row = |side| board.row(side).map(look);
    Side::BOTH.iter().all(|&side| position.is_choosing(side))
        && board.store(Side::South) == board.store(Side::North)
        && position.par(Side::South) == position.par(Side::North)
        && row(Side::South).eq(row(Side::North))
}

impl Search {
    /// Bounds `side`'s expected result.
    pub async fn expect(&mut self, position: &Position, side: Side, limit: u64) -> Expectation {
        if is_mirrored(position) {
            return Expectation::EVEN;
        }
        let total = self.outcome(position, side, limit).await;
        let result = |total: u8| f64::from(total.cmp(&position.par(side)) as i8);
        let sure = Expectation {
            least: result(total.least),
            most: result(total.most),
        };
        if sure.exact().is_some() || !is_race(position) || self.is_spent(limit) {
            return sure;
        }
        let chooser = if position.is_choosing(side) {
            side
        } else {
            !side
        };
        let value = Box::pin(self.matrix(position, chooser, limit, &mut |_, _| {}))
            .await
            .value;
        let value = if chooser == side {
            value
        } else {
            value.opposite()
        };
        Expectation {
            least: sure.least.max(value.least),
            most: sure.most.min(value.most),
        }
    }

    /// Works out every cell for a choosing side. If she chooses alone there is just one column.
    /// `report` hears how many cells are settled, and of how many.
    pub async fn matrix(
        &mut self,
        position: &Position,
        side: Side,
        limit: u64,
        report: &mut dyn FnMut(usize, usize),
    ) -> Matrix {
        let replies: Vec<Hole> = position.legal_for(!side).collect();
        let columns = replies.len().max(1);
        let mut outcomes = Vec::new();
        for (_, after) in choices(position, side) {
            match replies.is_empty() {
                true => outcomes.push(after),
                false => outcomes.extend(replies.iter().flat_map(|&reply| after.play(reply))),
            }
        }
        let is_mirrored = is_mirrored(position);
        let mut cells = vec![Expectation::UNKNOWN; outcomes.len()];
        let open = |cells: &[Expectation]| cells.iter().filter(|c| c.exact().is_none()).count();

        // Easy cells first, so that a hard one cannot use up the budget of the rest.
        let mut allowance = 1 << 16;
        while open(&cells) > 0 && !self.is_spent(limit) && allowance > 0 {
            for (cell, after) in outcomes.iter().enumerate() {
                let (row, column) = (cell / columns, cell % columns);
                if cells[cell].exact().is_some() || (is_mirrored && row > column) {
                    continue;
                }
                let until = limit.min(self.meter.nodes().saturating_add(allowance));
                let found = self.expect(after, side, until).await;
                cells[cell].least = cells[cell].least.max(found.least);
                cells[cell].most = cells[cell].most.min(found.most);
                if is_mirrored && row != column {
                    cells[column * columns + row] = cells[cell].opposite();
                }
                report(cells.len() - open(&cells), cells.len());
            }
            allowance <<= 2;
        }
        let solve = |bound: fn(&Expectation) -> f64| {
            equilibrium(&cells.iter().map(bound).collect::<Vec<_>>(), columns)
        };
        let ((least, mix), (most, _)) = (solve(|cell| cell.least), solve(|cell| cell.most));
        Matrix {
            holes: position.legal_for(side).collect(),
            replies,
            cells,
            value: Expectation { least, most },
            mix,
        }
    }
}
