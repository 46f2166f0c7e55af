//! All that a screen or a file says of a tournament.

use serde::Serialize;

use super::{Absent, FairPairs, Outcome, Round, System, Table, Tournament, Verdict};
use crate::{Standing, standings};

/// How far a tournament has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// No round has been paired.
    Gathering,
    /// A game is still to be played, so the standings are provisional.
    Playing,
    /// The next round can be paired.
    Between,
    /// It has its winners.
    Over,
}

/// What would become of somebody who arrived now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Arrival {
    /// She is taken, and no game changes.
    Open,
    /// She is taken, but a full knock-out that has no result yet is drawn again.
    Redraws,
    /// A knock-out has gone too far.
    Closed,
    /// The field is as large as it can be.
    NoRoom,
}

/// Where a player stands in the latest round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// Her game is still to be finished.
    Playing,
    /// Her game is over.
    Played,
    /// She has a bye.
    Bye,
    /// She has no part in it, and plays from the next round.
    Waiting,
    /// She has no part in it, and none is to come.
    NoGame,
    /// She has lost her place in a knock-out.
    KnockedOut,
    /// She has left.
    Left,
}

/// A tournament as it stands. Players are given by name, and no two have the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct View {
    /// How they are paired.
    pub system: System,
    /// After how many rounds it ends.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub planned: Option<usize>,
    /// If its games are fair pairs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fair: Option<FairPairs>,
    /// The round that is waiting for a start to be dealt.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub undealt: Option<usize>,
    /// How far it has got.
    pub phase: Phase,
    /// Whether it is over, and yet `OneMoreRound` may find a game.
    pub may_go_on: bool,
    /// Whether `SeatIdle` would make a game.
    pub seatable: bool,
    /// What would become of somebody who arrived now.
    pub arrival: Arrival,
    /// In the order of their ids.
    pub players: Vec<PlayerView>,
    /// Those that count.
    pub rounds: Vec<RoundView>,
    /// Best first, with every result so far.
    pub standings: Vec<Standing>,
    /// A knock-out's places before each round and after the last. Neighbours meet.
    pub places: Vec<Vec<Option<String>>>,
    /// Once it is over, whoever has rank 1. Nobody has won if no round counts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winners: Option<Vec<String>>,
}

/// One player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct PlayerView {
    /// What actions call her.
    pub id: usize,
    /// What everything else calls her.
    pub name: String,
    /// Whether she has left.
    pub left: bool,
    /// Where she stands in the latest round.
    pub status: Status,
}

/// One round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct RoundView {
    /// In the order of their tables.
    pub games: Vec<TableView>,
    /// Who has a bye.
    pub byes: Vec<String>,
    /// How many games are still to be finished.
    pub open: usize,
    /// The records of its fair pairs. A table plays the one whose index is its `draws`.
    pub starts: Vec<String>,
}

/// One table. Its game is over once it has a `result` or a `forfeit`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TableView {
    /// Its number, from 1.
    pub table: usize,
    /// Who sits South.
    pub south: String,
    /// Who sits North.
    pub north: String,
    /// Who won. There is none if both forfeited.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<Outcome>,
    /// The seeds that South banked, then North.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub totals: Option<[u32; 2]>,
    /// Who missed it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Absent>,
    /// How many games of a knock-out have been drawn here, and played again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draws: Option<u32>,
    /// The ids of South and North.
    #[serde(skip)]
    pub seats: [usize; 2],
}

impl TableView {
    /// Whether its game is still to be finished.
    pub fn is_open(&self) -> bool {
        self.result.is_none() && self.forfeit.is_none()
    }
}

impl Tournament {
    /// How far it has got.
    pub fn phase(&self) -> Phase {
        match self.open_round() {
            Some(_) => Phase::Playing,
            None if self.cut.is_some() => Phase::Over,
            None if self.rounds.is_empty() => Phase::Gathering,
            None if self.is_last_round() || self.is_exhausted() => Phase::Over,
            None => Phase::Between,
        }
    }

    fn is_last_round(&self) -> bool {
        self.cut.is_some()
            || self
                .planned
                .is_some_and(|planned| self.rounds.len() >= planned)
    }

    /// Whether nobody is left to pair. Of a Swiss that is learnt only by pairing it, which may be slow.
    fn is_exhausted(&self) -> bool {
        match self.system {
            System::Swiss => false,
            System::KnockOut => self.tally().1.present().len() < 2,
            System::RoundRobin => {
                let (field, history) = self.tally();
                !(0..field.len()).any(|seed| history.has_opponent_left(seed))
            }
        }
    }

    /// After how many rounds it ends.
    pub fn planned(&self) -> Option<usize> {
        self.planned
    }

    /// Her name, if she is waiting for the first round. A view would then say no more of her.
    pub fn gathered(&self, id: usize) -> Option<&str> {
        let player = self.players.get(id).filter(|player| !player.left)?;
        (self.rounds.is_empty() && self.cut.is_none()).then_some(&player.name)
    }

    /// The ids of South and North at a table. Rounds and tables count from 1.
    pub fn seats_at(&self, round: usize, table: usize) -> Option<[usize; 2]> {
        let (round, table) = self.find_table(round, table)?;
        Some(self.rounds[round].tables[table].seats)
    }

    /// The number of the last round that counts, and its tables.
    pub fn latest_round(&self) -> (usize, Vec<TableView>) {
        (self.counted().len(), self.latest_tables())
    }

    /// The tables of the last round that counts.
    pub fn latest_tables(&self) -> Vec<TableView> {
        let tables = self
            .counted()
            .last()
            .into_iter()
            .flat_map(|round| &round.tables);
        tables.map(|table| self.table_view(table)).collect()
    }

    /// It as it stands.
    pub fn view(&self) -> View {
        let ((field, history), phase) = (self.tally(), self.phase());
        let name = |seed: usize| self.players[field[seed]].name.clone();
        let lines = standings::rank(self.system, &history, name);
        let standings: Vec<_> = lines.into_iter().map(|(_, line)| line).collect();
        let first = standings
            .iter()
            .take_while(|line| line.rank == 1 && history.rounds > 0);
        let rounds = self.counted().iter().enumerate();

        let mut statuses = vec![Status::NoGame; self.players.len()];
        let follows = phase != Phase::Over && !self.is_last_round();
        for (seed, &id) in field.iter().enumerate() {
            let is_owed = history.players[seed].is_waiting && history.has_opponent_left(seed);
            if phase == Phase::Gathering || (follows && is_owed) {
                statuses[id] = Status::Waiting;
            }
        }
        if let Some(round) = self.counted().last() {
            round.unopposed().for_each(|id| statuses[id] = Status::Bye);
            for table in &round.tables {
                let status = self
                    .verdict(table)
                    .map_or(Status::Playing, |_| Status::Played);
                table.seats.iter().for_each(|&id| statuses[id] = status);
            }
        }
        for (player, &id) in history.players.iter().zip(&field) {
            if player.is_knocked_out {
                statuses[id] = Status::KnockedOut;
            }
        }
        let players = self.players.iter().zip(statuses).enumerate();

        View {
            system: self.system,
            planned: self.planned,
            fair: self.fair.clone(),
            undealt: self.undealt(),
            phase,
            may_go_on: phase == Phase::Over
                && (history.rounds < self.rounds.len() || !self.is_exhausted()),
            seatable: !self.idle_pairs().is_empty(),
            arrival: self.arrival(),
            players: players
                .map(|(id, (player, status))| PlayerView {
                    id,
                    name: player.name.clone(),
                    left: player.left,
                    status: if player.left { Status::Left } else { status },
                })
                .collect(),
            rounds: rounds
                .map(|(at, round)| self.round_view(at, round))
                .collect(),
            places: (history.bracket.iter())
                .map(|places| places.iter().map(|place| place.map(name)).collect())
                .collect(),
            winners: (phase == Phase::Over)
                .then(|| first.map(|line| line.player.clone()).collect()),
            standings,
        }
    }

    fn round_view(&self, index: usize, round: &Round) -> RoundView {
        let games: Vec<_> = round
            .tables
            .iter()
            .map(|table| self.table_view(table))
            .collect();
        RoundView {
            open: games.iter().filter(|game| game.is_open()).count(),
            starts: self.starts.get(index).cloned().unwrap_or_default(),
            games,
            byes: round
                .byes
                .iter()
                .map(|&id| self.players[id].name.clone())
                .collect(),
        }
    }

    fn table_view(&self, table: &Table) -> TableView {
        let verdict = self.verdict(table);
        let [south, north] = table.seats.map(|id| self.players[id].name.clone());
        TableView {
            table: table.number,
            south,
            north,
            result: verdict.and_then(Verdict::result),
            totals: verdict.and_then(Verdict::totals),
            forfeit: match verdict {
                Some(Verdict::Forfeit(absent)) => Some(absent),
                _ => None,
            },
            draws: Some(table.draws).filter(|&draws| draws > 0),
            seats: table.seats,
        }
    }
}
