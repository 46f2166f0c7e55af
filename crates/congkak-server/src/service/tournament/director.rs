//! What takes both a tournament and its games: giving each open table a game, and erasing.
//!
//! No transaction spans the two. A game is made before the entry that names it, so a crash leaves
//! at worst a game that nobody knows of. A fair start is stored in the entry that opens its tables, so
//! no view has it sooner, and of two servers that each deal one, only one is heard.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Weak};

use congkak_core::Side;
use congkak_tournament::{Action, System};
use parking_lot::Mutex;
use tokio::sync::Semaphore;
use tokio::task::{AbortHandle, spawn_blocking};

use super::boards::for_each;
use super::change::{Change, Meeting, NewGame, Run};
use super::requests::Wanted;
use super::state::meeting;
use super::{Role, Tournament, Tournaments};
use crate::error::Error;
use crate::secret::random_name;
use crate::service::change::{Creation, Guest, Pace};
use crate::service::dealer::Fair;
use crate::service::game::{Game, Games};

pub(super) type Slot = Arc<crate::journal::Slot<Tournament>>;
/// A meeting, and the record that its game begins with.
type Order = (Meeting, String);

/// What has been got ready for a run.
#[derive(Clone, Default)]
struct Supplied {
    starts: Vec<String>,
    /// The new game for each order, or nothing where the one that it had can go on.
    games: HashMap<Order, Option<String>>,
}

/// What a run needs before it can be stored.
enum Lacking {
    Start,
    Games(Vec<Order>),
}

/// A larger field takes long enough to pair that only one at a time may have a core.
const QUICK_FIELD: usize = 128;
/// For how long a clock waits for a pupil to see her board.
const PATIENCE_MS: u64 = 120_000;
/// Others may change the tournament while games are being made for it.
const ATTEMPTS: usize = 5;

/// Results are collected for as long as somebody holds this.
pub struct Following {
    pub(super) task: AbortHandle,
    pub teachers_streams: Arc<Semaphore>,
}

impl Drop for Following {
    fn drop(&mut self) {
        self.task.abort();
    }
}

pub struct Director {
    pub(super) games: Arc<Games>,
    pub(super) tournaments: Arc<Tournaments>,
    pub(super) followed: Mutex<HashMap<String, Weak<Following>>>,
    slow_pairing: Arc<Semaphore>,
}

/// Gives the run the starts and the games of the tables that it opens, and returns what is still lacking.
fn add_games(
    now: &Tournament,
    run: &mut Run,
    supplied: &Supplied,
) -> Result<Option<Lacking>, Error> {
    if now.are_early_arrivals(&run.steps) {
        return Ok(None);
    }
    let mut trial = now.play.clone();
    run.steps.iter().try_for_each(|step| trial.record(step))?;
    let mut starts = supplied.starts.iter().cloned();
    while let Some(round) = trial.undealt() {
        let Some(start) = starts.next() else {
            return Ok(Some(Lacking::Start));
        };
        let deal = Action::Deal { round, start };
        trial.record(&deal)?;
        run.steps.push(deal);
    }
    let (round, mut tables) = trial.latest_round();
    tables.retain(|table| table.is_open());
    let awaited: HashSet<_> = match tables.is_empty() {
        true => HashSet::new(),
        false => now
            .awaited(Role::Teacher)
            .into_iter()
            .map(|game| game.meeting)
            .collect(),
    };
    let mut lacking = Vec::new();
    for table in &tables {
        let meeting = meeting(round, table);
        let is_cleared = run.steps.contains(&Action::Clear {
            round,
            table: table.table,
        });
        let start = trial.start_at(round, meeting.draws);
        let order = (meeting, start.unwrap_or(&now.plan.record).to_owned());
        match supplied.games.get(&order) {
            _ if awaited.contains(&meeting) && !is_cleared => {}
            Some(id) => run.games.extend(id.clone().map(|id| NewGame {
                meeting,
                table: table.table,
                id,
            })),
            None => lacking.push(order),
        }
    }
    Ok((!lacking.is_empty()).then_some(Lacking::Games(lacking)))
}

impl Director {
    pub fn new(games: &Arc<Games>, tournaments: &Arc<Tournaments>) -> Arc<Director> {
        let director = Arc::new(Director {
            games: games.clone(),
            tournaments: tournaments.clone(),
            followed: Mutex::default(),
            slow_pairing: Arc::new(Semaphore::new(1)),
        });
        tokio::spawn(director.clone().keep_sweeping());
        director
    }

    /// Stores what is `wanted`, once each table that it opens has a game. `allow` is asked about their number.
    pub async fn run(
        &self,
        slot: &Slot,
        allow: impl Fn(usize) -> Result<(), Error>,
        wanted: impl Fn(&Tournament) -> Wanted + Clone + Send + 'static,
    ) -> Result<(), Error> {
        let mut supplied = Supplied::default();
        for _ in 0..ATTEMPTS {
            let lacking = Arc::new(Mutex::new(None));
            let (wanted, known, found) = (wanted.clone(), supplied.clone(), lacking.clone());
            let decide = move |now: &Tournament, _| {
                let mut found = found.lock();
                *found = None;
                let Some(mut run) = wanted(now)? else {
                    return Ok(None);
                };
                *found = add_games(now, &mut run, &known)?;
                (found.is_none().then_some(Some(Change::Run(run)))).ok_or(Error::Changed)
            };
            let stored = self.tournaments.change(slot, decide).await;
            let lacking = lacking.lock().take();
            match lacking {
                None => return stored,
                Some(Lacking::Start) => supplied.starts.push(self.deal(slot).await?),
                Some(Lacking::Games(orders)) => {
                    allow(orders.len())?;
                    let made = Mutex::new(&mut supplied);
                    for_each(orders, |order| self.supply(slot, order, &made)).await?;
                }
            }
        }
        Err(Error::Changed)
    }

    /// Takes an action that pairs a round, which may be slow, for as long as it `is_due`.
    pub async fn pair(
        &self,
        slot: &Slot,
        (action, key): (Action, Option<String>),
        allow: impl Fn(usize) -> Result<(), Error>,
        is_due: impl Fn(&Tournament) -> Result<bool, Error> + Clone + Send + 'static,
    ) -> Result<(), Error> {
        let due = |now: &Tournament| {
            let size = now.shown().view.standings.len();
            Ok(is_due(now)?.then(|| (now.basis, now.play.clone(), size)))
        };
        let Some((basis, play, size)) = self.tournaments.read(slot, due)? else {
            return Ok(());
        };
        if play.phase() == congkak_tournament::Phase::Playing {
            return Err(Error::RoundOpen);
        }
        allow(size / 2)?;
        let permit = match size > QUICK_FIELD {
            true => self.slow_pairing.clone().acquire_owned().await.ok(),
            false => None,
        };
        let paired = spawn_blocking(move || {
            let _permit = permit;
            play.decide(action)
        });
        let steps = paired.await.map_err(|_| Error::Unavailable)??;
        let wanted = move |now: &Tournament| match is_due(now)? {
            true => Ok(now.start(basis, steps.clone())?.map(|run| Run {
                key: key.clone(),
                ..run
            })),
            false => Ok(None),
        };
        self.run(slot, |_| Ok(()), wanted).await
    }

    async fn deal(&self, slot: &Slot) -> Result<String, Error> {
        let (game, seen, spares) = self.tournaments.read(slot, |now| {
            let game: congkak_core::Game = now.plan.record.parse()?;
            Ok((game, now.play.starts_seen(), now.plan.spares.clone()))
        })?;
        let start = Fair::PAIR.fresh(*game.position().rules(), &seen, &spares);
        start.await.ok_or(Error::NoFairStart)
    }

    /// A table that is open again keeps its game, unless the clock ran out while they were kept from
    /// it, or the round has been paired afresh with another start.
    /// A new id is random, so that a round that is paired again after a crash gets fresh clocks.
    async fn supply(
        &self,
        slot: &Slot,
        (meeting, record): Order,
        supplied: &Mutex<&mut Supplied>,
    ) -> Result<(), Error> {
        let (old, creation) = self.tournaments.read(slot, |now| {
            let [south, north] = meeting.seats.map(|id| now.seats.get(id).cloned());
            let old = now.games.get(&meeting).cloned();
            let creation = |host, guest| Creation {
                record: record.clone(),
                seconds: now.plan.seconds,
                side: Side::South,
                host,
                guest: Guest::Seated(guest),
                waits: true,
                patience: Some(PATIENCE_MS),
                pace: Pace::Turns,
                names: [None, None],
                dealt: None,
            };
            Ok((
                old.map(|id| (id, now.plan.system)),
                creation(south.ok_or(Error::NoPlayer)?, north.ok_or(Error::NoPlayer)?),
            ))
        })?;
        let id = match old {
            Some((id, system)) if self.can_go_on(&id, system, &record).await? => None,
            _ => {
                let id = random_name();
                let first = crate::service::change::Change::Create(creation);
                self.games.create(&self.games.slot(&id)?, first).await?;
                Some(id)
            }
        };
        supplied.lock().games.insert((meeting, record), id);
        Ok(())
    }

    async fn can_go_on(&self, id: &str, system: System, start: &str) -> Result<bool, Error> {
        let slot = self.games.slot(id)?;
        let stands = |game: &Game| {
            let game = game.room.game();
            let is_replayed =
                system == System::KnockOut && game.result() == Some(congkak_core::Outcome::Draw);
            Ok(!is_replayed
                && (!game.is_pair() || game.record().starts_with(start))
                && !matches!(
                    game.actions().last(),
                    Some(congkak_core::Action::Timeout(_))
                ))
        };
        match (self.games.refresh(&slot).await).and_then(|()| self.games.read(&slot, stands)) {
            Err(Error::NoGame) => Ok(false),
            stands => stands,
        }
    }

    /// The games go first, so that after a crash the tournament is still there to be erased again.
    pub async fn erase(&self, slot: &Slot) -> Result<(), Error> {
        let ids = self
            .tournaments
            .read(slot, |now| Ok(now.all_games.clone()))
            .unwrap_or_default();
        self.games.erase(&ids).await?;
        self.tournaments.erase(std::slice::from_ref(&slot.id)).await
    }
}
