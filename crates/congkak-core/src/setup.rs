//! The `from=` position of a record.

use std::fmt;

use crate::record::number;
use crate::{Board, BySide, Malformed, Place, Position, Rules, Side};

/// A position as it was written, before it is settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setup(pub Position);

impl Setup {
    pub fn parse(text: &str, rules: Rules) -> Result<Setup, Malformed> {
        let fields: Vec<&str> = text.splitn(6, '/').collect();
        let [south, south_store, north, north_store, choosing] = fields[..] else {
            return Err(Malformed::BadPosition);
        };
        let choosing = match choosing.to_ascii_uppercase().as_str() {
            "S" => BySide(true, false),
            "N" => BySide(false, true),
            "SN" => BySide(true, true),
            _ => return Err(Malformed::BadPosition),
        };

        let mut board = Board::filled(rules.holes, 0);
        let mut found = 0_u32;
        let mut count = |digits| {
            let seeds = number(digits).ok_or(Malformed::BadPosition)?;
            found = found.saturating_add(seeds);
            // A count too large for its hole fails the sum below.
            Ok(u8::try_from(seeds).unwrap_or(0))
        };
        let written = BySide((south, south_store), (north, north_store));
        for side in Side::BOTH {
            let (row, store) = written[side];
            if row.split(',').count() != usize::from(rules.holes) {
                return Err(Malformed::RowLength { holes: rules.holes });
            }
            for (hole, entry) in board.row(side).zip(row.split(',')) {
                match entry {
                    "x" | "X" => board.burn(hole),
                    _ => *board.at(Place::Hole(hole)) = count(entry)?,
                }
            }
            *board.at(Place::Store(side)) = count(store)?;
        }
        let expected = rules.all_seeds();
        if found != u32::from(expected) {
            return Err(Malformed::SeedCount { found, expected });
        }
        Ok(Setup(Position::new(rules, board, choosing)))
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let board = &self.0.board;
        for side in Side::BOTH {
            for hole in board.row(side) {
                f.write_str(if hole.number() > 1 { "," } else { "" })?;
                match board.is_burnt(hole) {
                    true => f.write_str("x")?,
                    false => write!(f, "{}", board.seeds(hole))?,
                }
            }
            write!(f, "/{}/", board.store(side))?;
        }
        Side::BOTH
            .into_iter()
            .filter(|&side| self.0.is_choosing(side))
            .try_for_each(|side| side.fmt(f))
    }
}
