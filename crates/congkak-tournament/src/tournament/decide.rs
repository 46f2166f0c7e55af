//! Whether an action may be taken, and what it comes to.

use std::collections::BTreeSet;

use super::{Action, Arrival, MAX_PLAYERS, MAX_ROUNDS, Outcome, Phase, Player, System, Tournament};
use crate::name::{has_key, numbered};
use crate::{Name, Refusal, name_key, pairing};

/// With those who left before they began, and so take no place.
pub const MAX_ARRIVALS: usize = 2 * MAX_PLAYERS;

fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    holds.then_some(()).ok_or(otherwise)
}

impl Tournament {
    /// The steps to [`record`](Tournament::record) for an action, with names cleaned and pairings
    /// made. So a log of them is quick to replay, and outlasts a change in how rounds are paired.
    pub fn decide(&self, action: Action) -> Result<Vec<Action>, Refusal> {
        let step = match action {
            Action::Arrive { name } => {
                let name = String::from(Name::new(&name)?);
                require(self.players.len() < MAX_ARRIVALS, Refusal::NoRoom)?;
                self.must_admit()?;
                let name = match self.is_taken(&name, None) {
                    true => numbered(&name, &mut 2, &self.name_keys()),
                    false => name,
                };
                Action::Arrive { name }
            }
            Action::Rename { player, name } => {
                let name = String::from(Name::new(&name)?);
                if self.player(player)?.name == name {
                    return Ok(Vec::new());
                }
                require(!self.is_taken(&name, Some(player)), Refusal::NameTaken)?;
                Action::Rename { player, name }
            }
            Action::Leave { player } if self.player(player)?.left => return Ok(Vec::new()),
            Action::ComeBack { player } if !self.player(player)?.left => return Ok(Vec::new()),
            Action::ComeBack { player } if !self.entered.contains(&player) => {
                self.must_admit()?;
                action
            }
            Action::Result {
                round,
                table,
                result,
                ..
            } => {
                self.must_have_table(round, table)?;
                if self.is_knock_out() && result == Outcome::Draw {
                    require(round == self.rounds.len(), Refusal::LaterRound)?;
                }
                action
            }
            Action::Forfeit { round, table, .. } => {
                self.must_have_table(round, table)?;
                action
            }
            Action::Clear { round, table } => {
                self.must_have_table(round, table)?;
                require(round == self.rounds.len(), Refusal::LaterRound)?;
                action
            }
            Action::Pair => {
                self.must_be_due()?;
                self.next_round().unwrap_or(Action::Finish)
            }
            Action::Start {
                ref pairs,
                ref byes,
            } => {
                self.must_be_due()?;
                let mut all = [pairs.as_flattened(), byes].concat();
                all.sort_unstable();
                let fits = match self.is_knock_out() {
                    true => self.next_round().as_ref() == Some(&action),
                    false => all == self.present(),
                };
                require(fits, Refusal::Stale)?;
                action
            }
            Action::Deal { round, ref start } => {
                let is_new = !self.starts.iter().flatten().any(|seen| seen == start);
                require(is_new && self.undealt() == Some(round), Refusal::Stale)?;
                action
            }
            Action::SeatIdle => match self.idle_pairs() {
                pairs if pairs.is_empty() => return Ok(Vec::new()),
                pairs => Action::Seat { pairs },
            },
            Action::Seat { ref pairs } => {
                require(*pairs == self.idle_pairs(), Refusal::Stale)?;
                action
            }
            Action::Finish if self.cut.is_some() && self.open_round().is_none() => {
                return Ok(Vec::new());
            }
            Action::Resume if self.cut.is_none() => return Ok(Vec::new()),
            Action::Plan { rounds } if rounds == self.planned => return Ok(Vec::new()),
            Action::Return { player } => return self.decide(Action::ComeBack { player }),
            Action::OneMoreRound => return self.one_more_round(),
            Action::Leave { .. }
            | Action::ComeBack { .. }
            | Action::Unpair
            | Action::Finish
            | Action::Resume
            | Action::Plan { .. } => action,
        };
        Ok(vec![step])
    }

    fn one_more_round(&self) -> Result<Vec<Action>, Refusal> {
        let mut steps = vec![Action::Resume];
        let mut trial = Tournament {
            cut: None,
            ..self.clone()
        };
        if self.counted().len() < self.rounds.len() {
            return Ok(steps);
        }
        if self
            .planned
            .is_some_and(|planned| planned <= self.rounds.len())
        {
            // The other systems come to an end by themselves.
            trial.planned = (self.system == System::Swiss).then_some(self.rounds.len() + 1);
            steps.push(Action::Plan {
                rounds: trial.planned,
            });
        }
        trial.must_be_due()?;
        let Some(start) = trial.next_round() else {
            return Ok(vec![Action::Finish]);
        };
        steps.push(start);
        Ok(steps)
    }

    fn player(&self, id: usize) -> Result<&Player, Refusal> {
        self.players.get(id).ok_or(Refusal::NoPlayer)
    }

    fn present(&self) -> Vec<usize> {
        (0..self.players.len())
            .filter(|&id| !self.players[id].left)
            .collect()
    }

    fn is_taken(&self, name: &str, except: Option<usize>) -> bool {
        let key = name_key(name);
        let mut players = self.players.iter().enumerate();
        players.any(|(id, player)| Some(id) != except && has_key(&player.name, &key))
    }

    fn name_keys(&self) -> BTreeSet<String> {
        let players = self.players.iter();
        players.map(|player| name_key(&player.name)).collect()
    }

    fn must_have_table(&self, round: usize, number: usize) -> Result<(), Refusal> {
        let round = self
            .counted()
            .get(round.wrapping_sub(1))
            .ok_or(Refusal::NoTable)?;
        require(
            round.tables.iter().any(|table| table.number == number),
            Refusal::NoTable,
        )
    }

    fn must_admit(&self) -> Result<(), Refusal> {
        match self.arrival() {
            Arrival::Open | Arrival::Redraws => Ok(()),
            Arrival::Closed => Err(Refusal::Closed),
            Arrival::NoRoom => Err(Refusal::NoRoom),
        }
    }

    /// What would become of somebody who arrived now.
    pub fn arrival(&self) -> Arrival {
        let has_result = |table: &super::Table| table.verdict.is_some() || table.draws > 0;
        match &self.rounds[..] {
            _ if self.players.len() >= MAX_PLAYERS && self.field().len() >= MAX_PLAYERS => {
                Arrival::NoRoom
            }
            [] => Arrival::Open,
            _ if !self.is_knock_out() => Arrival::Open,
            _ if self.cut.is_some() => Arrival::Closed,
            [_] if !self.entered.len().is_power_of_two() => Arrival::Open,
            [first] if !first.tables.iter().any(has_result) => Arrival::Redraws,
            _ => Arrival::Closed,
        }
    }

    fn must_be_due(&self) -> Result<(), Refusal> {
        match self.phase() {
            Phase::Playing => Err(Refusal::RoundOpen),
            Phase::Over => Err(Refusal::Over),
            _ if self.rounds.len() >= MAX_ROUNDS => Err(Refusal::Over),
            _ => require(self.present().len() >= 2, Refusal::TooFew),
        }
    }

    /// A knock-out seats those who have left too. They forfeit, unless they come back in time.
    pub(super) fn next_round(&self) -> Option<Action> {
        let (field, history) = self.tally();
        let (pairs, idle) = match history.bracket.last() {
            Some(places) => (
                pairing::knock_out::pair(&history, |_| true),
                places.iter().flatten().copied().collect(),
            ),
            None => (pairing::pair(self.system, &history), history.present()),
        };
        let pairs: Vec<_> = pairs
            .into_iter()
            .map(|pair| pair.map(|seed| field[seed]))
            .collect();
        let seated = self.marked(pairs.as_flattened().iter().copied());
        let mut byes: Vec<_> = idle
            .into_iter()
            .map(|seed| field[seed])
            .filter(|&id| !seated[id])
            .collect();
        byes.sort_unstable();
        let goes_on = !pairs.is_empty() || (self.is_knock_out() && byes.len() > 1);
        goes_on.then_some(Action::Start { pairs, byes })
    }

    /// Those who are here and have nobody to play in the open round, two by two, unless they have met.
    pub(super) fn idle_pairs(&self) -> Vec<[usize; 2]> {
        let Some(round) = self
            .open_round()
            .filter(|_| !self.is_knock_out() && self.cut.is_none())
        else {
            return Vec::new();
        };
        let real = (round.tables.iter()).filter(|table| table.verdict == self.verdict(table));
        let busy = self.marked(real.flat_map(|table| table.seats));
        let is_idle = |id: &usize| !busy[*id] && !self.players[*id].left;
        let tables = self.rounds.iter().flat_map(|round| &round.tables);
        let met: BTreeSet<_> = tables
            .map(|table| table.seats)
            .filter(|seats| seats.iter().all(is_idle))
            .collect();
        let (mut waiting, mut pairs) = (Vec::<usize>::new(), Vec::new());
        for one in (0..self.players.len()).filter(is_idle) {
            let is_new =
                |&other: &usize| !met.contains(&[one, other]) && !met.contains(&[other, one]);
            match waiting.iter().position(is_new) {
                Some(at) => pairs.push([waiting.remove(at), one]),
                None => waiting.push(one),
            }
        }
        pairs
    }
}
