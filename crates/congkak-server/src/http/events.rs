//! A game's event stream. A view is made only when the reader has room for it, so nothing queues.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::Response;
use axum::response::sse::Event;
use congkak_core::Side;
use futures_util::stream;
use serde::Deserialize;
use tokio::sync::watch;
use tokio::time::{Instant, sleep, sleep_until};
use utoipa::IntoParams;

use super::limits::{Client, Permit};
use super::request::{Named, Parameters, is_proxied};
use super::shared::Shared;
use super::sse;
use crate::error::{Error, Failure};
use crate::journal::Slot;
use crate::journal::presence::Seat;
use crate::service::game::{Game, Games};
use crate::service::view::{Detail, View};

pub const HEARTBEAT: Duration = Duration::from_secs(10);
/// The most streams of one game on one server. Seats have a few more, so a crowd cannot shut them out.
const SPECTATORS: usize = 1000;
const SEATS: usize = 20;
/// A proxy keeps a stream open for minutes after its reader has lost her signal. So behind one, a
/// seat's stream is ended after this long, and she shows that she is there by opening another.
const PROXIED_STREAM: Duration = Duration::from_secs(20);
/// She stays `here` for this long in between.
const TIME_TO_REOPEN: Duration = Duration::from_secs(6);

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Options {
    /// From your view. Your seat is `here` while the stream is open.
    ticket: Option<String>,
    /// How many actions you have. Each view then has the `actions` that are new to this stream.
    since: Option<usize>,
    /// With any value, you work out a race's waits from `ticks`, and are not sent a view for each.
    ticking: Option<String>,
}

struct Watcher {
    games: Arc<Games>,
    slot: Arc<Slot<Game>>,
    ticket: Option<String>,
    attendance: Option<Attendance>,
    ends: Option<Instant>,
    since: Option<usize>,
    is_ticking: bool,
    changed: watch::Receiver<()>,
    stopping: watch::Receiver<bool>,
    heartbeat: Instant,
    _permits: [Permit; 2],
}

/// Sends the spectator's view on connecting and after every change, as server-sent events.
#[utoipa::path(get, path = "/api/games/{id}/events", params(("id" = String, Path), Options),
    responses((status = 200, description = "A view in each `data:` line", content_type = "text/event-stream", body = String),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn watch(
    State(server): Shared,
    Extension(client): Extension<Client>,
    Named(slot): Named<Game>,
    Parameters(options): Parameters<Options>,
    headers: HeaderMap,
) -> Result<Response, Error> {
    let games = &server.games;
    let permits = server.limits.stream(client)?;
    // Before reading, so that no change falls between the two.
    let mut changed = slot.changed.subscribe();
    if slot.changed.receiver_count() > SPECTATORS + SEATS * usize::from(options.ticket.is_some()) {
        return Err(Error::TooMany {
            what: "streams of this game",
            seconds: 5,
        });
    }
    games.refresh(&slot).await?;
    changed.mark_changed();
    let side = (options.ticket.as_ref())
        .map(|ticket| holder(games, &slot, ticket))
        .transpose()?;
    let watcher = Watcher {
        games: games.clone(),
        ends: (is_proxied(&headers) && side.is_some()).then(|| Instant::now() + PROXIED_STREAM),
        attendance: side.map(|side| Attendance::new(games, &slot, side)),
        ticket: options.ticket,
        slot,
        since: options.since,
        is_ticking: options.ticking.is_some(),
        changed,
        stopping: server.stopping.subscribe(),
        heartbeat: Instant::now() + HEARTBEAT,
        _permits: permits,
    };
    Ok(sse::respond(stream::unfold(
        watcher,
        async |mut watcher| Some((watcher.next().await?, watcher)),
    )))
}

fn holder(games: &Games, slot: &Slot<Game>, ticket: &str) -> Result<Side, Error> {
    games.read(slot, |game| {
        let holds = |&side: &Side| {
            (game.seats[side].as_ref())
                .is_some_and(|seat| games.context.salt.ticket(&slot.id, seat) == ticket)
        };
        Side::BOTH.into_iter().find(holds).ok_or(Error::WrongSecret)
    })
}

impl Watcher {
    /// The next thing to send, or `None` once the game has expired, her seat has moved, the server is
    /// stopping or the stream `ends`.
    async fn next(&mut self) -> Option<Event> {
        while !*self.stopping.borrow() {
            let due = self.games.read(&self.slot, |game| Ok(self.next_due(game)));
            let left = (due.ok()?).map(|due| due.saturating_sub(self.games.context.uptime.now()));
            // Never sooner than this, because in an outage the time that is left stands still.
            let wake = left.map_or(self.heartbeat, |left| {
                self.heartbeat
                    .min(Instant::now() + Duration::from_millis(left.max(50)))
            });
            tokio::select! {
                biased;
                _ = self.stopping.changed() => return None,
                _ = self.changed.changed() => return self.view().ok(),
                () = sleep_until(self.ends.unwrap_or(wake)), if self.ends.is_some() => {
                    self.attendance.take()?.keep_for(TIME_TO_REOPEN);
                    return None;
                }
                () = sleep_until(wake) => {}
            }
            if Instant::now() >= self.heartbeat {
                self.heartbeat = Instant::now() + HEARTBEAT;
                return Some(sse::ping(self.games.context.uptime.now()));
            }
            // A game that nobody watches gets its waits and its timeout when it is next asked for.
            if self.games.store_overdue(&self.slot).await.is_err() {
                sleep(Duration::from_secs(1)).await;
            }
        }
        None
    }

    /// The uptime at which time alone gives this stream something to say.
    fn next_due(&self, Game { room, .. }: &Game) -> Option<u64> {
        let wait = match self.is_ticking {
            true => room.next_surprise(),
            false => room.waits().map(|waits| waits.next),
        };
        let timeout = room.deadline().map(|deadline| deadline.ends);
        wait.into_iter().chain(timeout).min()
    }

    fn view(&mut self) -> Result<Event, Error> {
        if let Some(ticket) = &self.ticket {
            holder(&self.games, &self.slot, ticket)?;
        }
        self.heartbeat = Instant::now() + HEARTBEAT;
        self.games.read(&self.slot, |game| {
            let detail = self.since.map_or(Detail::Whole, Detail::Since);
            self.since = self.since.map(|_| game.room.game().actions().len());
            let view = View::new(&self.games.context, &self.slot.id, game, None, detail);
            Ok(Event::default().data(view.to_json()))
        })
    }
}

/// A seat is `here` until this is dropped.
pub struct Attendance {
    games: Arc<Games>,
    slot: Arc<Slot<Game>>,
    seat: Seat,
}

impl Attendance {
    pub fn new(games: &Arc<Games>, slot: &Arc<Slot<Game>>, side: Side) -> Attendance {
        let attendance = Attendance {
            games: games.clone(),
            slot: slot.clone(),
            seat: (slot.id.clone(), side),
        };
        attendance.count(1);
        attendance
    }

    pub fn keep_for(self, time: Duration) {
        tokio::spawn(async move {
            sleep(time).await;
            drop(self);
        });
    }

    fn count(&self, streams: i32) {
        if self.games.context.presence.count(&self.seat, streams) {
            self.slot.changed.send_replace(());
        }
    }
}

impl Drop for Attendance {
    fn drop(&mut self) {
        self.count(-1);
    }
}
