//! A whole tournament, as a state machine.
//!
//! It keeps only facts: who came, who is away now, who sat where, and what was entered. Forfeits,
//! points, the bracket and the winner are worked out from those whenever they are wanted. That is
//! why the order of independent events cannot matter, and why coming back undoes leaving.

mod action;
mod bracket;
mod decide;
mod record;
mod starts;
mod stored;
mod tally;
mod view;

use serde::{Deserialize, Serialize};

pub use action::{Absent, Action};
pub use starts::FairPairs;
pub use stored::Version1;
pub use view::{Arrival, Phase, PlayerView, RoundView, Status, TableView, View};

use crate::history::{WIN, points_for};
use crate::{MAX_PLAYERS, MAX_ROUNDS, Name, Outcome, Refusal, System, tell_apart};

/// Enough Swiss rounds for one player to be left unbeaten, and as many as a knock-out takes.
pub fn usual_rounds(players: usize) -> usize {
    players.max(2).next_power_of_two().ilog2() as usize
}

/// Its JSON is a stored format. After reading that, call [`Tournament::checked`] before anything else.
///
/// A player's id is her place in the order of arrival, which is also the seeding.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Tournament {
    system: System,
    players: Vec<Player>,
    /// Who has had a game or a bye, in the order of a knock-out's draw.
    entered: Vec<usize>,
    /// Only the last has tables with no verdict.
    rounds: Vec<Round>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    planned: Option<usize>,
    /// It has been finished early, and so many rounds count.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cut: Option<usize>,
    /// A knock-out's games that a correction has taken out of the bracket, each with its round's index.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    set_aside: Vec<(usize, Table)>,
    /// See [`Tournament::keep_old_ranking`].
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    old_ranking: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fair: Option<FairPairs>,
    /// For each round, its start and then those of its replays. They outlast a round that a
    /// correction sets aside, since its games may come back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    starts: Vec<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Player {
    name: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    left: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Round {
    /// In the order of their numbers.
    tables: Vec<Table>,
    byes: Vec<usize>,
    /// Who was away when a knock-out had no opponent for her. She goes on, but scores nothing.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    passes: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Table {
    number: usize,
    /// South, then North.
    seats: [usize; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    verdict: Option<Verdict>,
    /// How many games of a knock-out have been drawn here. Seats swap after each.
    #[serde(default, skip_serializing_if = "is_zero")]
    draws: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Verdict {
    Played(Outcome, Option<[u32; 2]>),
    Forfeit(Absent),
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl Verdict {
    /// There is none when both forfeit.
    fn result(self) -> Option<Outcome> {
        match self {
            Verdict::Played(result, _) => Some(result),
            Verdict::Forfeit(Absent::South) => Some(Outcome::North),
            Verdict::Forfeit(Absent::North) => Some(Outcome::South),
            Verdict::Forfeit(Absent::Both) => None,
        }
    }

    fn points(self) -> [u32; 2] {
        self.result().map_or([0, 0], points_for)
    }

    fn totals(self) -> Option<[u32; 2]> {
        match self {
            Verdict::Played(_, totals) => totals,
            Verdict::Forfeit(_) => None,
        }
    }
}

impl Round {
    /// Everybody who has a game or a bye.
    fn players(&self) -> impl Iterator<Item = usize> {
        let seated = self.tables.iter().flat_map(|table| table.seats);
        seated.chain(self.unopposed())
    }

    fn unopposed(&self) -> impl Iterator<Item = usize> {
        self.byes.iter().chain(&self.passes).copied()
    }

    /// Gives it the lowest free number, so that nobody who is seated has to move.
    fn add(&mut self, table: Table) {
        let at = (self.tables.iter().zip(1..))
            .take_while(|(table, number)| table.number == *number)
            .count();
        self.tables.insert(
            at,
            Table {
                number: at + 1,
                ..table
            },
        );
    }
}

impl Tournament {
    /// One with no round yet. Names that come twice are numbered. It ends after `planned` rounds, or
    /// else when nobody is left to pair.
    pub fn new(
        system: System,
        names: &[impl AsRef<str>],
        planned: Option<usize>,
    ) -> Result<Tournament, Refusal> {
        if names.len() > MAX_PLAYERS {
            return Err(Refusal::NoRoom);
        }
        let names = names
            .iter()
            .map(|name| Name::new(name.as_ref()).map(String::from));
        let names = tell_apart(names.collect::<Result<_, _>>()?);
        Ok(Tournament {
            players: names
                .into_iter()
                .map(|name| Player { name, left: false })
                .collect(),
            ..Tournament::empty(system, planned)
        })
    }

    /// One that nobody has come to yet.
    pub fn empty(system: System, planned: Option<usize>) -> Tournament {
        Tournament {
            system,
            players: Vec::new(),
            entered: Vec::new(),
            rounds: Vec::new(),
            planned: planned.filter(|&rounds| rounds > 0),
            cut: None,
            set_aside: Vec::new(),
            old_ranking: false,
            fair: None,
            starts: Vec::new(),
        }
    }

    /// Takes an action, or refuses it and changes nothing. Pairing the largest Swiss takes seconds.
    pub fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        self.decide(action)?
            .iter()
            .try_for_each(|step| self.record(step))
    }

    /// How many results would no longer count after this action.
    pub fn results_lost(&self, action: Action) -> Result<usize, Refusal> {
        if self.only_change_by(&action).is_some() {
            return self.decide(action).map(|_| 0);
        }
        let own = action.table();
        let mut after = self.clone();
        after.apply(action)?;
        let lost = |(index, round): (usize, &Round)| {
            let now = after
                .counted()
                .get(index)
                .map_or(&[][..], |round| &round.tables);
            let is_lost = |table: &&Table| {
                table.verdict.is_some()
                    && own != Some((index + 1, table.number))
                    && !now.iter().any(|each| each.seats == table.seats)
            };
            round.tables.iter().filter(is_lost).count()
        };
        Ok(self.counted().iter().enumerate().map(lost).sum())
    }

    /// How many rounds have been paired, with one that finishing early has left out.
    pub fn rounds_paired(&self) -> usize {
        self.rounds.len()
    }

    /// The indices of a round and a table, from their numbers.
    fn find_table(&self, round: usize, number: usize) -> Option<(usize, usize)> {
        let tables = &self.rounds.get(round.checked_sub(1)?)?.tables;
        let table = tables.binary_search_by_key(&number, |table| table.number);
        Some((round - 1, table.ok()?))
    }

    /// If this action changes nothing of the JSON but one of `rounds[].tables[]`, the two indices.
    pub fn only_change_by(&self, action: &Action) -> Option<(usize, usize)> {
        let (round, number) = action.table()?;
        (self.find_table(round, number)).filter(|_| !self.is_knock_out() && !self.old_ranking)
    }

    /// That part of its JSON.
    pub fn stored_table(&self, round: usize, table: usize) -> impl Serialize {
        &self.rounds[round].tables[table]
    }

    fn counted(&self) -> &[Round] {
        &self.rounds[..self.cut.unwrap_or(usize::MAX).min(self.rounds.len())]
    }

    /// What was entered, or else a forfeit by whoever is away now.
    fn verdict(&self, table: &Table) -> Option<Verdict> {
        table
            .verdict
            .or(match table.seats.map(|id| self.players[id].left) {
                [false, false] => None,
                [true, false] => Some(Verdict::Forfeit(Absent::South)),
                [false, true] => Some(Verdict::Forfeit(Absent::North)),
                [true, true] => Some(Verdict::Forfeit(Absent::Both)),
            })
    }

    fn winner(&self, table: &Table) -> Option<usize> {
        let seat = self
            .verdict(table)?
            .points()
            .iter()
            .position(|&points| points == WIN)?;
        Some(table.seats[seat])
    }

    /// The last round that counts, if a game of it is still to be played.
    fn open_round(&self) -> Option<&Round> {
        let is_open = |round: &&Round| {
            round
                .tables
                .iter()
                .any(|table| self.verdict(table).is_none())
        };
        self.counted().last().filter(is_open)
    }

    /// For each player, whether she is one of these.
    fn marked(&self, ids: impl IntoIterator<Item = usize>) -> Vec<bool> {
        let mut marks = vec![false; self.players.len()];
        ids.into_iter().for_each(|id| marks[id] = true);
        marks
    }

    /// Who is ranked, in seeding order. Somebody who leaves before she begins leaves no trace.
    fn field(&self) -> Vec<usize> {
        if self.is_knock_out() && !self.rounds.is_empty() {
            return self.entered.clone();
        }
        let entered = self.marked(self.entered.iter().copied());
        (0..self.players.len())
            .filter(|&id| entered[id] || !self.players[id].left)
            .collect()
    }

    fn is_knock_out(&self) -> bool {
        self.system == System::KnockOut
    }
}
