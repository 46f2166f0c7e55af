//! What a client is told. Everything here comes from the room's public game, but for `pending` and `names`.

use congkak_core::{BySide, Hole, Outcome, Side, State};
use congkak_room::TICK;
use serde::Serialize;
use utoipa::ToSchema;

use crate::journal::context::Context;
use crate::schema;
use crate::service::alias::Alias;
use crate::service::change::{Greeting, Pace};
use crate::service::dealer::Fair;
use crate::service::game::Game;

/// How much of the record a view carries.
#[derive(Clone, Copy)]
pub enum Detail {
    /// `record` and `state`.
    Whole,
    /// `actions`, after this many. Its size does not grow with the game.
    Since(usize),
    /// `state` alone, which is enough to draw the board.
    Board,
    /// None of them.
    Summary,
}

/// A game as one seat, or a spectator, may know it.
#[derive(Serialize, ToSchema)]
pub struct View<'a> {
    id: &'a str,
    /// Rises with every stored change. An answer and an event can cross, so keep the greater.
    version: u64,
    /// How many actions the record has. The next is sent with it.
    at: usize,
    /// Absent with `since`, and in a list.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    record: Option<&'a str>,
    /// What `congkak replay` prints for `record`. Absent with `since`, and in a list of `ids`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, value_type = Option<schema::State>)]
    state: Option<State>,
    /// With `since`, the record's last actions: from that many, up to `at`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    actions: Option<Vec<String>>,
    /// `S`, `N`, or null for a spectator.
    #[schema(required, value_type = Option<schema::Side>)]
    you: Option<Side>,
    /// Who has a hidden choice.
    #[schema(value_type = Vec<schema::Side>)]
    chosen: Vec<Side>,
    /// Your own hidden choice.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, value_type = Option<String>)]
    pending: Option<Hole>,
    /// Whose choice the game is waiting for.
    #[schema(value_type = Vec<schema::Side>)]
    turn: Vec<Side>,
    /// `S`, `N` or `draw`, once the match is over, unless it was called off.
    #[schema(required, value_type = Option<schema::Outcome>)]
    result: Option<Outcome>,
    /// The seat that nobody has taken yet.
    #[schema(required, value_type = Option<schema::Side>)]
    free: Option<Side>,
    /// Who has a stream open with her ticket. It changes without `version`.
    #[schema(value_type = Vec<schema::Side>)]
    here: Vec<Side>,
    /// Whose clock waits until she is `ready`.
    #[schema(value_type = Vec<schema::Side>)]
    awaited: Vec<Side>,
    /// Whether the host has withdrawn her invitation.
    withdrawn: bool,
    /// South's and North's: seeds in a fair pair or a first round, and otherwise rounds won.
    #[schema(value_type = [usize; 2])]
    score: BySide<usize>,
    /// The time for each choice, or 0.
    seconds: u32,
    #[schema(required)]
    clock: Option<Clock>,
    pace: Pace,
    /// If the server deals the start. While a seat is `free`, `record` has a full board in its place.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    fair: Option<Fair>,
    /// In a race, while waits are to come.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    ticks: Option<Ticks>,
    /// For a seat: South's and North's, where she gave one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, value_type = Option<Vec<Option<String>>>)]
    names: Option<&'a BySide<Option<String>>>,
    /// Only between strangers.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    strangers: Option<Strangers>,
    /// Each side's latest.
    greetings: Vec<Greeted>,
    rematch: Rematch<'a>,
    /// For a seat: what to open the event stream with. It gives no other right.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    ticket: Option<String>,
    /// For the host, while the other seat is free, and whenever she creates the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub invite: Option<String>,
}

/// A running clock, in milliseconds of the server's own time. She has `ends - max(now, starts)` left.
#[derive(Serialize, ToSchema)]
struct Clock {
    #[schema(value_type = schema::Side)]
    side: Side,
    now: u64,
    /// Until then the last sowing is being shown.
    starts: u64,
    ends: u64,
}

/// When the waits after `at` fall due, in milliseconds, until somebody chooses or none is legal.
#[derive(Serialize, ToSchema)]
struct Ticks {
    /// From now until the first. It is negative if that is overdue.
    next: i64,
    every: u64,
}

/// What is different in a game that a seek has made.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Strangers {
    /// South's and North's made-up names, for translating. `names` has them in English.
    aliases: [Alias; 2],
    /// Who has yet to make a choice. Her timeout or `withdraw` calls the game off.
    #[schema(value_type = Vec<schema::Side>)]
    unstarted: Vec<Side>,
    /// Whether it counts for nothing. `record` then ends with her timeout or resignation, and `result` is null.
    called_off: bool,
}

#[derive(Serialize, ToSchema)]
struct Greeted {
    #[schema(value_type = schema::Side)]
    side: Side,
    greeting: Greeting,
    /// How many she has sent, so that a new one can be told from the last.
    count: u32,
}

#[derive(Serialize, ToSchema)]
struct Rematch<'a> {
    #[schema(value_type = Vec<schema::Side>)]
    asked: Vec<Side>,
    /// The new game, once both have asked. Each player's secret has the other seat there.
    #[schema(required)]
    id: Option<&'a str>,
}

impl<'a> View<'a> {
    pub fn new(
        context: &Context,
        id: &'a str,
        game: &'a Game,
        you: Option<Side>,
        detail: Detail,
    ) -> View<'a> {
        let (room, public) = (&game.room, game.room.game());
        let sides = |wanted: BySide<bool>| wanted.sides().collect();
        let is_whole = matches!(detail, Detail::Whole);
        let greeted = |side| {
            game.greeted[side].map(|last| Greeted {
                side,
                greeting: last.greeting,
                count: last.count,
            })
        };
        View {
            id,
            version: game.version,
            at: public.actions().len(),
            record: is_whole.then(|| public.record()),
            state: (is_whole || matches!(detail, Detail::Board)).then(|| public.state()),
            actions: match detail {
                Detail::Since(at) => Some(
                    public
                        .actions()
                        .iter()
                        .skip(at)
                        .map(ToString::to_string)
                        .collect(),
                ),
                _ => None,
            },
            you,
            chosen: room.chosen().into_iter().collect(),
            pending: room.pending(you),
            turn: sides(room.to_choose()),
            result: public.result().filter(|_| !room.is_called_off()),
            free: room.free_seat(),
            here: sides(context.presence.here(id)),
            awaited: sides(room.awaited()),
            withdrawn: game.is_withdrawn,
            score: room.score(),
            seconds: game.seconds,
            clock: room.deadline().map(|deadline| Clock {
                side: deadline.side,
                now: context.uptime.now(),
                starts: deadline.starts,
                ends: deadline.ends,
            }),
            pace: game.pace,
            fair: game.fair,
            ticks: room.waits().map(|waits| Ticks {
                next: waits.next as i64 - context.uptime.now() as i64,
                every: TICK,
            }),
            names: you.map(|_| &game.names),
            strangers: game.aliases.map(|aliases| Strangers {
                aliases,
                unstarted: sides(room.unstarted()),
                called_off: room.is_called_off(),
            }),
            greetings: Side::BOTH.into_iter().filter_map(greeted).collect(),
            rematch: Rematch {
                asked: sides(game.wants_rematch),
                id: game.rematch.as_deref(),
            },
            ticket: you.and_then(|side| Some(context.salt.ticket(id, game.seats[side].as_ref()?))),
            invite: None,
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a view is plain data")
    }
}
