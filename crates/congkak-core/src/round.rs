//! From one round to the next: the totals, the verdict and the refill.

use std::cmp::Ordering;

use serde::Serialize;

use crate::event::Emit;
use crate::{Board, BySide, EventKind, Opening, Out, Place, Position, Rules, Side, Starter};

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(type = "Side | \"draw\""))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// Neither side won.
    Draw,
    /// That side won.
    #[serde(untagged)]
    Win(Side),
}

/// A finished round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    pub totals: BySide<u8>,
    pub ran_out: BySide<bool>,
}

/// The rounds so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rounds {
    pub finished: Vec<Round>,
    won: BySide<usize>,
    /// Who began the current round; South if both did.
    began: Side,
}

fn greater<T: Ord>(scores: BySide<T>) -> Option<Side> {
    match scores.0.cmp(&scores.1) {
        Ordering::Greater => Some(Side::South),
        Ordering::Less => Some(Side::North),
        Ordering::Equal => None,
    }
}

/// A round that opens as the `opening` option says. `first` begins it if only one side does.
pub(crate) fn open(rules: Rules, board: Board, first: Side) -> Position {
    let together = rules.opening != Opening::Alternate;
    Position {
        first_hole_only: rules.opening == Opening::FirstHole,
        ..Position::new(rules, board, BySide::from_fn(|s| together || s == first))
    }
}

impl Rounds {
    pub fn new(first: &Position) -> Rounds {
        Rounds {
            finished: Vec::new(),
            won: BySide(0, 0),
            began: first.chooser().unwrap_or(Side::South),
        }
    }

    /// Closes the round that `position` has ended. Either the match is over, or the next is dealt.
    pub fn close(&mut self, position: &mut Position, emit: &mut impl Emit) -> Option<Outcome> {
        let round = sweep(&mut position.board, emit);
        self.finished.push(round);
        if let Some(winner) = greater(round.totals) {
            self.won[winner] += 1;
        }
        let outcome = self.verdict(&position.rules, round.totals);
        if outcome.is_none() {
            *position = self.deal(position.rules, round.totals, emit);
        }
        outcome
    }

    fn verdict(&self, rules: &Rules, totals: BySide<u8>) -> Option<Outcome> {
        let left = usize::from(rules.rounds).checked_sub(self.finished.len());
        let (decided, winner) = if rules.burn {
            let needed = match rules.out {
                Out::Holes => rules.seeds,
                Out::Seeds => 1,
            };
            (totals.0.min(totals.1) < needed, greater(totals))
        } else {
            let lead = self.won.0.abs_diff(self.won.1);
            (left.is_some_and(|left| lead > left), greater(self.won))
        };
        (decided || left == Some(0)).then(|| winner.map_or(Outcome::Draw, Outcome::Win))
    }

    fn deal(&mut self, rules: Rules, mut totals: BySide<u8>, emit: &mut impl Emit) -> Position {
        if let (false, Some(richer)) = (rules.burn, greater(totals)) {
            let half = rules.all_seeds() / 2;
            let seeds = totals[richer] - half;
            emit(richer, EventKind::Give { seeds });
            totals = BySide(half, half);
        }
        let board = refill(&rules, totals, emit);
        let position = match greater(totals) {
            None => open(rules, board, !self.began),
            Some(richer) => {
                let starter = match rules.starter {
                    Starter::More => richer,
                    Starter::Fewer => !richer,
                };
                Position::new(rules, board, BySide::from_fn(|side| side == starter))
            }
        };
        self.began = position.chooser().unwrap_or(Side::South);
        for side in Side::BOTH.into_iter().filter(|&s| position.is_choosing(s)) {
            emit(side, EventKind::Choose);
        }
        position
    }
}

fn sweep(board: &mut Board, emit: &mut impl Emit) -> Round {
    let ran_out = BySide::from_fn(|side| board.row_is_empty(side));
    for side in Side::BOTH {
        for hole in board.row(side) {
            let seeds = board.bank(hole, side);
            if seeds > 0 {
                emit(side, EventKind::Sweep { hole, seeds });
            }
        }
    }
    let totals = BySide::from_fn(|side| board.store(side));
    for side in Side::BOTH {
        let (total, ran_out) = (totals[side], ran_out[side]);
        emit(side, EventKind::RoundEnd { total, ran_out });
    }
    Round { totals, ran_out }
}

fn refill(rules: &Rules, totals: BySide<u8>, emit: &mut impl Emit) -> Board {
    let mut board = Board::filled(rules.holes, 0);
    for side in Side::BOTH {
        let mut left = totals[side];
        // A total too small for one hole all goes into hole 1.
        let seeds = rules.seeds.min(left);
        for hole in board.row(side) {
            if left >= seeds {
                left -= seeds;
                *board.at(Place::Hole(hole)) = seeds;
                emit(side, EventKind::Refill { hole, seeds });
            } else {
                board.burn(hole);
                emit(side, EventKind::Burn { hole });
            }
        }
        *board.at(Place::Store(side)) = left;
    }
    board
}
