//! Equilibria of the opening, worked out beforehand by `congkak book`.
//!
//! Each line is a record that ends with both sides choosing, a colon, and South's odds for each
//! hole that she may lift. North reads the same lines with the sides swapped.

use congkak_core::{Game, Position, Side};

use crate::sower::Layout;

const BOOK: &str = include_str!("book.generated.txt");

/// Whether `side` faces in `position` what South faces in `entry`.
fn is_same(position: &Position, side: Side, entry: &Position) -> bool {
    let same = |own: Side, theirs: Side| {
        let (board, known) = (position.board(), entry.board());
        let seeds = board.row(own).map(|hole| board.seeds(hole));
        board.store(own) == known.store(theirs)
            && seeds.eq(known.row(theirs).map(|hole| known.seeds(hole)))
    };
    same(side, Side::South) && same(!side, Side::North)
}

/// The odds for each hole that `side` may lift, if the book has this simultaneous choice.
pub(crate) fn look_up(position: &Position, side: Side) -> Option<Vec<f64>> {
    let layout = Layout::of(position);
    BOOK.split('\n').find_map(|line| {
        let (record, odds) = line.split_once(':')?;
        // Only the first word is read of a line for other rules.
        let start: Game = record.split(' ').next()?.parse().ok()?;
        (Layout::of(start.position()) == layout).then_some(())?;
        is_same(position, side, record.parse::<Game>().ok()?.position()).then_some(())?;
        odds.split_ascii_whitespace()
            .map(|odds| odds.parse::<u32>().ok().map(f64::from))
            .collect()
    })
}
