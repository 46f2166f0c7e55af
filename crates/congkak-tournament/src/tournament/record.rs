//! What each step does to a tournament.

use super::{Action, Outcome, Player, Round, Table, Tournament, Verdict};
use crate::Refusal;

impl Tournament {
    /// Takes a step that [`decide`](Tournament::decide) gave, now or in a stored log. It asks only
    /// that its players and its table exist.
    pub fn record(&mut self, step: &Action) -> Result<(), Refusal> {
        match *step {
            Action::Arrive { ref name } => {
                self.players.push(Player {
                    name: name.clone(),
                    left: false,
                });
                self.enter_bracket(self.players.len() - 1);
            }
            Action::Rename { player, ref name } => self.player_mut(player)?.name.clone_from(name),
            Action::Leave { player } => self.player_mut(player)?.left = true,
            Action::Return { player } => self.player_mut(player)?.left = false,
            Action::ComeBack { player } => {
                self.player_mut(player)?.left = false;
                self.enter_bracket(player);
            }
            Action::Result {
                round,
                table,
                result: Outcome::Draw,
                ..
            } if self.is_knock_out() => {
                let table = self.table_mut(round, table)?;
                table.seats.reverse();
                (table.verdict, table.draws) = (None, table.draws.saturating_add(1));
            }
            Action::Result {
                round,
                table,
                result,
                totals,
            } => self.settle(round, table, Verdict::Played(result, totals))?,
            Action::Forfeit {
                round,
                table,
                absent,
            } => self.settle(round, table, Verdict::Forfeit(absent))?,
            Action::Clear { round, table } => {
                let table = self.table_mut(round, table)?;
                if table.verdict.take().is_none() && table.draws > 0 {
                    table.seats.reverse();
                    table.draws -= 1;
                }
            }
            Action::Start {
                ref pairs,
                ref byes,
            } => {
                self.must_know(pairs.as_flattened().iter().chain(byes))?;
                self.start(pairs, byes);
            }
            Action::Seat { ref pairs } => {
                self.must_know(pairs.as_flattened())?;
                let seated = self.marked(pairs.as_flattened().iter().copied());
                let round = self.rounds.last_mut().ok_or(Refusal::NoTable)?;
                round.byes.retain(|&id| !seated[id]);
                round
                    .tables
                    .retain(|table| table.seats.iter().all(|&id| !seated[id]));
                self.seat(pairs, &[]);
                self.forget_unbegun();
            }
            Action::Deal { round, ref start } => {
                (self.rounds.get(round.wrapping_sub(1))).ok_or(Refusal::NoTable)?;
                self.starts.resize(self.starts.len().max(round), Vec::new());
                self.starts[round - 1].push(start.clone());
            }
            Action::Unpair => {
                self.rounds.pop();
                self.starts.truncate(self.rounds.len());
                self.cut = None;
                self.set_aside.clear();
                self.forget_unbegun();
            }
            Action::Finish => {
                self.cut = Some(self.counted().len() - usize::from(self.open_round().is_some()))
            }
            Action::Resume => self.cut = None,
            Action::Plan { rounds } => self.planned = rounds.filter(|&rounds| rounds > 0),
            Action::Pair | Action::SeatIdle | Action::OneMoreRound => return Err(Refusal::Stale),
        }
        if self.old_ranking {
            self.keep_old_ranking();
        }
        Ok(())
    }

    fn player_mut(&mut self, id: usize) -> Result<&mut Player, Refusal> {
        self.players.get_mut(id).ok_or(Refusal::NoPlayer)
    }

    pub(super) fn table_mut(&mut self, round: usize, number: usize) -> Result<&mut Table, Refusal> {
        let (round, table) = self.find_table(round, number).ok_or(Refusal::NoTable)?;
        Ok(&mut self.rounds[round].tables[table])
    }

    fn must_know<'a>(&self, ids: impl IntoIterator<Item = &'a usize>) -> Result<(), Refusal> {
        let are_known = ids.into_iter().all(|&id| id < self.players.len());
        are_known.then_some(()).ok_or(Refusal::NoPlayer)
    }

    /// Whoever has lost her only game or bye has not begun after all. A knock-out keeps its draw.
    fn forget_unbegun(&mut self) {
        let began = self.marked(self.rounds.iter().flat_map(Round::players));
        if !self.is_knock_out() || self.rounds.is_empty() {
            self.entered.retain(|&id| began[id]);
        }
    }

    /// The last round's forfeits become final: coming back can no longer undo them.
    pub(super) fn start(&mut self, pairs: &[[usize; 2]], byes: &[usize]) {
        if let Some(mut last) = self.rounds.pop() {
            for table in &mut last.tables {
                table.verdict = self.verdict(table);
            }
            self.rounds.push(last);
        }
        self.rounds.push(Round::default());
        self.seat(pairs, byes);
    }

    /// Adds games and byes to the last round. A game that was set aside comes back as it was.
    pub(super) fn seat(&mut self, pairs: &[[usize; 2]], byes: &[usize]) {
        let index = self.rounds.len() - 1;
        for &seats in pairs {
            let table = match self.find_set_aside(index, seats) {
                Some(at) => self.set_aside.remove(at).1,
                None => Table {
                    number: 0,
                    seats,
                    verdict: None,
                    draws: 0,
                },
            };
            self.rounds[index].add(table);
        }
        let round = &mut self.rounds[index];
        for &id in byes {
            match self.players[id].left {
                true => round.passes.push(id),
                false => round.byes.push(id),
            }
        }
        round.byes.sort_unstable();
        let entered = self.marked(self.entered.iter().copied());
        let playing = self.marked(self.rounds[index].players());
        self.entered
            .extend((0..self.players.len()).filter(|&id| playing[id] && !entered[id]));
    }
}
