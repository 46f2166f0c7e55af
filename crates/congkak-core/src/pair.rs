//! A pair: two rounds, each from its own position, won on the sum of their totals.

use std::fmt::{self, Write};

use crate::event::Emit;
use crate::verbatim::Verbatim;
use crate::{Board, BySide, EventKind, Malformed, Place, Position, Rules, Setup, Side, setup};

/// The value of `pair=` when each side plays the second round with what the other had in the first.
const SWAPPED: &str = "swapped";

fn swapped(first: &Position) -> Position {
    let choosing = BySide::from_fn(|side| first.is_choosing(!side));
    Position::new(first.rules, first.board.swapped(), choosing)
}

/// Reads the value of `pair=`, which gives the second round's start.
pub(crate) fn parse(text: &str, first: Option<&Position>) -> Result<Position, Malformed> {
    let first = first.filter(|first| first.rules == rules(first.rules));
    let first = first.ok_or(Malformed::BadPair)?;
    match text.eq_ignore_ascii_case(SWAPPED) {
        true => Ok(swapped(first)),
        false => setup::parse(text, first.rules),
    }
}

pub(crate) fn write(out: &mut String, first: &Position, second: &Position) -> fmt::Result {
    match *second == swapped(first) {
        true => write!(out, " pair={}", Verbatim(SWAPPED)),
        false => write!(out, " pair={}", Setup::from(second)),
    }
}

/// The same options, with the length that every pair has.
pub(crate) fn rules(rules: Rules) -> Rules {
    Rules {
        rounds: 2,
        burn: true,
        ..rules
    }
}

/// Moves the seeds from the stores, where the first round's `totals` lie, to the second's start.
pub(crate) fn deal(second: Position, totals: BySide<u8>, emit: &mut impl Emit) -> Position {
    let board = second.board;
    for side in Side::BOTH {
        if let Some(seeds @ 1..) = totals[side].checked_sub(board.total(side)) {
            emit(side, EventKind::Give { seeds });
        }
    }
    for side in Side::BOTH {
        for hole in board.row(side) {
            let seeds = board.seeds(hole);
            match board.is_burnt(hole) {
                true => emit(side, EventKind::Burn { hole }),
                false => emit(side, EventKind::Refill { hole, seeds }),
            }
        }
    }
    Position {
        carried: totals,
        ..second
    }
}

/// The two starts of a pair that begins at `second`: its first round has only the totals that `second` carries.
pub(crate) fn second_alone(second: Position) -> (Position, Position) {
    let mut counted = Board::filled(second.rules.holes, 0);
    for side in Side::BOTH {
        *counted.at(Place::Store(side)) = second.carried[side];
    }
    let first = Position::new(second.rules, counted, BySide(true, false));
    let second = Position {
        carried: BySide(0, 0),
        ..second
    };
    (first, second)
}
