//! Which fair start each table plays. A start is a record that somebody else deals and reads.

use serde::{Deserialize, Serialize};

use super::Tournament;

/// The terms of a tournament whose games are fair pairs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FairPairs {
    /// The record of the rules under which its starts are proved.
    pub rules: String,
    /// What a game's two totals add up to, which is the board's seeds twice.
    pub seeds: u32,
}

impl Tournament {
    /// Itself, with a fair pair at every table from now on.
    pub fn with_fair_pairs(self, fair: Option<FairPairs>) -> Tournament {
        Tournament { fair, ..self }
    }

    /// The round in which a table is waiting for [`Deal`](super::Action::Deal), if there is one.
    pub fn undealt(&self) -> Option<usize> {
        self.fair.as_ref()?;
        let round = self.counted().len();
        let tables = self.open_round()?.tables.iter();
        let mut open = tables.filter(|table| self.verdict(table).is_none());
        (open.any(|table| self.start_at(round, table.draws).is_none())).then_some(round)
    }

    /// The start of a round's tables that have had so many draws. Rounds count from 1.
    pub fn start_at(&self, round: usize, draws: u32) -> Option<&str> {
        let starts = self.starts.get(round.checked_sub(1)?)?;
        starts.get(draws as usize).map(String::as_str)
    }

    /// Every start that it has had, so that the next can be another.
    pub fn starts_seen(&self) -> Vec<String> {
        self.starts.concat()
    }
}
