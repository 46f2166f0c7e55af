//! Keeps a tournament and its games in step: results, seats that have moved, and expiry.
//!
//! A result is read from its game whenever the table has none, by any server, so a crash only delays it.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::Duration;

use congkak_core::Side;
use congkak_tournament::{Absent, Action, Outcome};
use tokio::sync::Semaphore;
use tokio::time::sleep;

use super::boards::Boards;
use super::change::{Change, NewGame, Run};
use super::director::{Director, Following, Slot};
use super::{Role, Tournament};
use crate::error::Error;
use crate::journal::Journaled;
use crate::service::game::Game;

/// How often a tournament's games are looked over while somebody has its stream open.
pub const TICK: Duration = Duration::from_millis(250);
/// How often they are when nobody has, at the least.
const SWEEP: Duration = Duration::from_secs(3600);
/// Each of the teacher's streams looks over every board.
const TEACHERS_STREAMS: usize = 20;

/// A game that was cut short has no totals: what had been banked by then says nothing of it.
/// In a pair only South's clock runs at first, which is no reason for an absent North to win.
fn result_of(game: &Game, at: &NewGame) -> Option<Action> {
    use congkak_core::Action::{Resign, Timeout};
    let is_north_absent = game.room.awaited()[Side::North];
    let game = game.room.game();
    if game.is_pair() && is_north_absent && matches!(game.actions(), [Timeout(Side::South)]) {
        return Some(Action::Forfeit {
            round: at.meeting.round,
            table: at.table,
            absent: Absent::Both,
        });
    }
    let result = match game.result()? {
        congkak_core::Outcome::Win(Side::South) => Outcome::South,
        congkak_core::Outcome::Win(Side::North) => Outcome::North,
        congkak_core::Outcome::Draw => Outcome::Draw,
    };
    let rounds = game.state().rounds;
    let total = |side: Side| rounds.iter().map(|round| u32::from(round[side])).sum();
    let is_whole = !matches!(game.actions().last(), Some(Resign(_) | Timeout(_)));
    Some(Action::Result {
        round: at.meeting.round,
        table: at.table,
        result,
        totals: is_whole.then(|| Side::BOTH.map(total)),
    })
}

impl Director {
    /// Stores the results of the games that have ended: all of them, or a pupil's own.
    pub async fn collect(&self, slot: &Slot, role: Role) -> Result<(), Error> {
        let mut boards = Boards::new(&self.games);
        self.collect_from(&mut boards, slot, role, self.sweep_period())
            .await
    }

    /// The tournament is kept for longer if a game has changed more than `slack` after it.
    async fn collect_from(
        &self,
        boards: &mut Boards,
        slot: &Slot,
        role: Role,
        slack: Duration,
    ) -> Result<(), Error> {
        let awaited = self.tournaments.read(slot, |now| Ok(now.awaited(role)))?;
        boards
            .follow(awaited.iter().map(|game| game.id.clone()).collect())
            .await?;
        let mut results = HashMap::new();
        let have_moved = self
            .tournaments
            .read(slot, |now| Ok(!now.former.is_empty()))?;
        for at in &awaited {
            if have_moved {
                self.follow_moves(boards, slot, at).await?;
            }
            results.extend(
                (boards.read(&at.id, |game| result_of(game, at)))
                    .map(|result| (at.id.clone(), result)),
            );
        }
        if !results.is_empty() {
            let wanted = move |now: &Tournament| {
                let own = |at: NewGame| {
                    (results.get(&at.id).cloned())
                        .filter(|result| result.table() == Some((at.meeting.round, at.table)))
                };
                let steps: Vec<_> = now.awaited(role).into_iter().filter_map(own).collect();
                Ok((!steps.is_empty()).then(|| Run {
                    steps,
                    is_report: true,
                    ..Run::default()
                }))
            };
            self.run(slot, |_| Ok(()), wanted).await?;
        }
        let (changed, own) = (boards.changed_unix_ms(), slot.changed_unix_ms());
        if changed > own + slack.as_millis() as u64 {
            let version = self.tournaments.read(slot, |now| Ok(now.version))?;
            let keep =
                move |now: &Tournament, _| Ok((now.version == version).then_some(Change::Keep));
            self.tournaments.change(slot, keep).await?;
        }
        Ok(())
    }

    /// Her seat in a game follows her place in the tournament.
    async fn follow_moves(&self, boards: &Boards, slot: &Slot, at: &NewGame) -> Result<(), Error> {
        for (side, player) in Side::BOTH.into_iter().zip(at.meeting.seats) {
            let Some(held) = boards.read(&at.id, |game| game.seats[side].clone()) else {
                continue;
            };
            let moved = |now: &Tournament| {
                Ok(now
                    .former
                    .contains(&held)
                    .then(|| now.seats[player].clone()))
            };
            if let Some(seat) = self.tournaments.read(slot, moved)? {
                let reseat = move |game: &Game, _| match game.seats[side].as_ref() == Some(&held) {
                    true => game.reseat(side, &seat),
                    false => Ok(None),
                };
                self.games.change(&self.games.slot(&at.id)?, reseat).await?;
            }
        }
        Ok(())
    }

    /// All the streams of one tournament on this server share one.
    pub fn follow(self: &Arc<Self>, slot: &Slot) -> Arc<Following> {
        let mut followed = self.followed.lock();
        if let Some(following) = followed.get(&slot.id).and_then(Weak::upgrade) {
            return following;
        }
        let following = Arc::new(Following {
            task: tokio::spawn(self.clone().keep_collecting(slot.clone())).abort_handle(),
            teachers_streams: Arc::new(Semaphore::new(TEACHERS_STREAMS)),
        });
        followed.retain(|_, other| other.strong_count() > 0);
        followed.insert(slot.id.clone(), Arc::downgrade(&following));
        following
    }

    async fn keep_collecting(self: Arc<Self>, slot: Slot) {
        let mut boards = Boards::new(&self.games);
        loop {
            // What fails now is still there to be collected next time.
            let _ = self
                .collect_from(&mut boards, &slot, Role::Teacher, self.sweep_period())
                .await;
            sleep(TICK).await;
        }
    }

    fn sweep_period(&self) -> Duration {
        (self.games.context.keep / 8).clamp(TICK, SWEEP)
    }

    /// Looks over the games that nobody is watching, well before they or their tournaments expire.
    pub(super) async fn keep_sweeping(self: Arc<Self>) {
        // The last entries of those with no game under way, which need not be read again.
        let mut resting = HashMap::new();
        loop {
            sleep(TICK).await;
            let store = &self.games.context.store;
            let Ok(all) = store.last_entries(Tournament::PREFIX).await else {
                sleep(self.sweep_period().min(crate::journal::context::MINUTE)).await;
                continue;
            };
            let before = std::mem::take(&mut resting);
            for (id, last) in all {
                if before.get(&id) == Some(&last)
                    || matches!(self.sweep(&id).await, Ok(false) | Err(Error::NoTournament))
                {
                    resting.insert(id, last);
                }
            }
            sleep(self.sweep_period()).await;
        }
    }

    /// Says whether a game of it is still under way.
    async fn sweep(&self, id: &str) -> Result<bool, Error> {
        let slot = self.tournaments.slot(id)?;
        self.tournaments.refresh(&slot).await?;
        let mut boards = Boards::new(&self.games);
        self.collect_from(&mut boards, &slot, Role::Teacher, Duration::ZERO)
            .await?;
        self.tournaments
            .read(&slot, |now| Ok(!now.awaited(Role::Teacher).is_empty()))
    }
}
