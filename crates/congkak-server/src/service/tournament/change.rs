//! What is stored of a tournament. Its JSON is a stored format: add variants, and change none.

use congkak_tournament::{Action, FairPairs, Outcome, System};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Code;
use crate::secret::Hash;

/// One step in a tournament's life.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Create(Plan),
    Run(Run),
    /// Another secret holds her place from now on.
    Move {
        player: usize,
        seat: Hash,
    },
    /// Whoever brings this secret may take her place, once.
    Pass {
        player: usize,
        pass: Hash,
    },
    /// Its games have gone on, so it is kept as long as they are.
    Keep,
    #[serde(untagged)]
    FirstRelease(OldChange),
}

/// Steps that the tournament has decided on, and what goes with them.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Run {
    pub steps: Vec<Action>,
    /// Those that have been made for the tables that the steps open.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub games: Vec<NewGame>,
    /// Of the player who arrives.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<Hash>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub joining: Option<bool>,
    /// By which the request is known if it is sent again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// Whether its results are the games' own, and not the teacher's word.
    pub is_report: bool,
}

/// What a game is played for. It is not the table, which a correction may give to others.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Meeting {
    pub round: usize,
    /// South, then North.
    pub seats: [usize; 2],
    /// How many games they have drawn before it.
    pub draws: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct NewGame {
    pub meeting: Meeting,
    pub table: usize,
    pub id: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Plan {
    pub teacher: Hash,
    pub code: Code,
    pub title: String,
    pub system: System,
    pub record: String,
    pub seconds: u32,
    pub rounds: usize,
    /// With this, games begin from their round's start and not from `record`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fair: Option<FairPairs>,
    /// Starts for rounds whose search finds none. No view may have them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spares: Vec<String>,
}

/// What the teacher can change back and forth. What is left out stays as it is.
#[derive(Clone, Copy, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Switches {
    /// Whether new pupils may join.
    pub joining: Option<bool>,
    /// After how many rounds it ends, or 0.
    #[schema(maximum = 100)]
    pub rounds: Option<usize>,
    /// Whether it ends now.
    pub finished: Option<bool>,
}

/// What the first release with tournaments stored. Rounds and tables count from 0.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OldChange {
    Join {
        seat: Hash,
        name: String,
    },
    Edit {
        player: usize,
        name: String,
        removed: bool,
    },
    Set(Switches),
    /// The next round. Its games have been made.
    Round {
        tables: Vec<Seating>,
        byes: Vec<usize>,
    },
    /// More tables for the open round.
    Seat(Vec<Seating>),
    /// What became of the games at these tables of the open round.
    Report(Vec<(usize, Report)>),
    /// The teacher's word.
    Settle {
        round: usize,
        table: usize,
        score: Score,
    },
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Seating {
    pub game: String,
    /// South, then North.
    pub players: [usize; 2],
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub result: Outcome,
    pub totals: Option<[u32; 2]>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Report {
    Ended(Score),
    /// A draw in a knock-out, and the game that has been made to follow it.
    Replay(Seating),
}
