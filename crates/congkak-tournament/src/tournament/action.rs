use serde::{Deserialize, Serialize};

use crate::Outcome;

/// Who missed a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the names say it")]
pub enum Absent {
    #[serde(rename = "S")]
    South,
    #[serde(rename = "N")]
    North,
    #[serde(rename = "both")]
    Both,
}

/// Something that happens in a tournament. A player is her id, and rounds and tables count from 1.
///
/// The server stores these, so add to them, and change neither the JSON nor the effect of any.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant tells of its fields")]
pub enum Action {
    /// She gets the next id, and a number after her name if somebody else has it. In a knock-out she
    /// takes the place of a bye. Otherwise she waits for the next round, or to be seated.
    Arrive { name: String },
    /// Changes a name wherever it is shown.
    Rename { player: usize, name: String },
    /// She keeps her points, and forfeits an unfinished game.
    Leave { player: usize },
    /// The game that she forfeited by leaving is open again, unless another round has been paired.
    ComeBack { player: usize },
    /// `ComeBack` as a log of version 1 means it: a round that was paired without her stays as it is.
    Return { player: usize },
    /// Enters or corrects a result. In a knock-out a draw is played again with the seats swapped, and
    /// another winner sets aside the games that followed, until it is corrected back.
    Result {
        round: usize,
        table: usize,
        result: Outcome,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        totals: Option<[u32; 2]>,
    },
    /// Somebody did not turn up, but has not left.
    Forfeit {
        round: usize,
        table: usize,
        absent: Absent,
    },
    /// Takes back a result of the last round, or if the table has none its last draw.
    Clear { round: usize, table: usize },
    /// Pairs the next round. If nobody can be paired, it finishes the tournament.
    Pair,
    /// Starts the next round with these games, South first. It is what `Pair` comes to.
    Start {
        pairs: Vec<[usize; 2]>,
        byes: Vec<usize>,
    },
    /// Gives a round of fair pairs its start, which all its tables play. The next is for those of
    /// a knock-out that have drawn once, and so on. The round must be `undealt`, and the start new.
    Deal { round: usize, start: String },
    /// Erases the last round, and its starts.
    Unpair,
    /// Gives games with each other to the latecomers and byes of the open round, and to those whose
    /// opponents have left.
    SeatIdle,
    /// Adds these games to the open round. It is what `SeatIdle` comes to.
    Seat { pairs: Vec<[usize; 2]> },
    /// Ends it now. An unfinished round is left out, but not erased.
    Finish,
    /// Takes back `Finish`.
    Resume,
    /// Goes on after the end: with the round that was left out, or else with a new one.
    OneMoreRound,
    /// Says after how many rounds it ends. With none, it ends when nobody is left to pair.
    Plan {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        rounds: Option<usize>,
    },
}

impl Action {
    /// The round and the table that it is about.
    pub fn table(&self) -> Option<(usize, usize)> {
        match *self {
            Action::Result { round, table, .. }
            | Action::Forfeit { round, table, .. }
            | Action::Clear { round, table } => Some((round, table)),
            _ => None,
        }
    }
}
