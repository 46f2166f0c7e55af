//! One game: what its entries add up to, and what a request would change. No I/O.

use std::time::Duration;

use congkak_core::{Action, BySide, Side};
use congkak_room::{Effect, SeatRefusal, SeatedRoom};

use crate::error::Error;
use crate::journal::{Journal, Journaled};
use crate::secret::Hash;
use crate::service::alias::Alias;
use crate::service::change::{Change, Creation, Greeting, Guest, Pace};
use crate::service::dealer::Fair;
use crate::store::Entry;

/// The most greetings from one seat in one game.
const GREETINGS: u32 = 200;
/// The least time between two of them.
const GREETING_GAP_MS: u64 = 2000;

/// A stranger has the time for one choice in which to come, and no longer. Then she has all of it again.
pub const STRANGERS_PATIENCE: u64 = 0;

/// The most times that the seats of one game move.
const MOVES: usize = 200;

pub type Games = Journal<Game>;
type Decision = crate::journal::Decision<Game>;

/// A seat's latest greeting.
#[derive(Clone, Copy)]
pub struct Greeted {
    pub greeting: Greeting,
    /// How many she has sent.
    pub count: u32,
    uptime_ms: u64,
}

pub struct Game {
    pub room: SeatedRoom,
    /// How many entries it has.
    pub version: u64,
    pub seconds: u32,
    pub pace: Pace,
    /// Its terms, if the server dealt its start.
    pub fair: Option<Fair>,
    /// The room of that start, until both seats are taken.
    face_down: Option<Box<SeatedRoom>>,
    pub seats: BySide<Option<Hash>>,
    /// For the two seats' eyes alone. Each is given once, so that it cannot serve as a chat.
    pub names: BySide<Option<String>>,
    /// South's and North's made-up names, if they are strangers.
    pub aliases: Option<[Alias; 2]>,
    /// The secrets that seats have moved away from.
    former: Vec<Hash>,
    invites: Vec<Hash>,
    pub is_withdrawn: bool,
    waits: bool,
    pub greeted: BySide<Option<Greeted>>,
    pub wants_rematch: BySide<bool>,
    pub rematch: Option<String>,
}

/// The room in which a game begins, or why there can be none.
pub fn open_room(
    start: congkak_core::Game,
    host: Side,
    seconds: u32,
    pace: Pace,
) -> Result<SeatedRoom, SeatRefusal> {
    let mut room = SeatedRoom::new(start, host, seconds)?;
    if pace == Pace::Race {
        room.make_race()?;
    }
    Ok(room)
}

impl Journaled for Game {
    type Change = Change;
    const PREFIX: &str = "";
    const MISSING: Error = Error::NoGame;
    const TURN_PATIENCE: Duration = Duration::from_secs(5);

    fn new(entry: Entry<Change>) -> Result<Game, Error> {
        let (creation, aliases) = match entry.change {
            Change::Create(creation) => (creation, None),
            Change::Introduce(creation, aliases) => (creation, Some(aliases)),
            _ => return Err(Error::NoGame),
        };
        let made_up = |both: [Alias; 2]| both.map(|alias| Some(alias.to_string()));
        let [south, north] = aliases.map_or(creation.names, made_up);
        let open = |record: &str| {
            let start = record.parse()?;
            let mut room = open_room(start, creation.side, creation.seconds, creation.pace)?;
            if creation.waits && creation.seconds > 0 {
                room.await_players();
            }
            if let Some(patience) = creation.patience {
                room.await_only_until(entry.uptime_ms + patience);
            }
            if aliases.is_some() {
                room.require_both_to_start();
            }
            Ok::<_, Error>(room)
        };
        let face_down = (creation.dealt.as_ref()).map(|dealt| open(&dealt.record).map(Box::new));
        let mut game = Game {
            room: open(&creation.record)?,
            face_down: face_down.transpose()?,
            fair: creation.dealt.map(|dealt| dealt.fair),
            pace: creation.pace,
            names: BySide(south, north),
            aliases,
            version: 1,
            seconds: creation.seconds,
            seats: BySide(None, None),
            former: Vec::new(),
            invites: Vec::new(),
            is_withdrawn: false,
            waits: creation.waits,
            greeted: BySide(None, None),
            wants_rematch: BySide(false, false),
            rematch: None,
        };
        game.seats[creation.side] = Some(creation.host);
        match creation.guest {
            Guest::Invited(invite) => game.invites.push(invite),
            Guest::Seated(seat) => game.seat_guest(seat, entry.uptime_ms),
        }
        Ok(game)
    }

    fn add(&mut self, entry: Entry<Change>) -> Result<(), Error> {
        let uptime_ms = entry.uptime_ms;
        match entry.change {
            Change::Create(_) | Change::Introduce(..) => return Err(Error::SeatTaken),
            Change::Join(seat) => self.seat_guest(seat, uptime_ms),
            Change::JoinAs(seat, name) => {
                if let Some(side) = self.room.free_seat() {
                    self.names[side] = Some(name);
                }
                self.seat_guest(seat, uptime_ms);
            }
            Change::Wait(count) => self.room.wait(count).map_err(SeatRefusal::from)?,
            Change::Play(action) => self
                .room
                .play(action, uptime_ms)
                .map_err(SeatRefusal::from)?,
            Change::Greet(side, greeting) => {
                let count = self.greeted[side].map_or(1, |last| last.count + 1);
                self.greeted[side] = Some(Greeted {
                    greeting,
                    count,
                    uptime_ms,
                });
            }
            Change::AskRematch(side) => self.wants_rematch[side] = true,
            Change::Rematch(id) => self.rematch = Some(id),
            Change::Ready(side) => self.room.arrive(side, uptime_ms),
            Change::Reseat(side, seat) => self.former.extend(self.seats[side].replace(seat)),
            Change::Invite(invite) => self.invites.push(invite),
            Change::Respite(starts) => self.room.delay_clock(starts),
            Change::CallOff(side) => {
                (self.room.call_off(side, uptime_ms)).map_err(SeatRefusal::from)?
            }
            Change::Withdraw => self.is_withdrawn = true,
        }
        self.version += 1;
        Ok(())
    }

    fn bytes(&self) -> usize {
        2000 + 50 * self.room.game().actions().len()
    }

    /// A race's waits follow from the time, so they are stored only when something else is, or when
    /// somebody is to be told of them. No restart and no other server can then take one back.
    fn overdue(&self, now: u64, resumed: u64) -> Option<Change> {
        if let Some(starts) = self.room.respite(resumed) {
            return Some(Change::Respite(starts));
        }
        match self.room.waits_due(now) {
            0 => self.room.overdue(now).map(Change::Play),
            count => Some(Change::Wait(count)),
        }
    }

    /// Only an action that spectators will see.
    fn is_public(&self, change: &Change) -> bool {
        match change {
            Change::Play(_) => self.room.to_choose() != BySide(true, true),
            change => matches!(change, Change::Wait(_)),
        }
    }
}

impl Game {
    fn seat_guest(&mut self, seat: Hash, now: u64) {
        if let Some(side) = self.room.free_seat() {
            self.seats[side] = Some(seat);
            if let Some(room) = self.face_down.take() {
                self.room = *room;
            }
            self.room.join(now);
        }
    }

    pub fn side_of(&self, seat: &Hash) -> Result<Side, Error> {
        let holds = |&side: &Side| self.seats[side].as_ref() == Some(seat);
        match Side::BOTH.into_iter().find(holds) {
            Some(side) => Ok(side),
            None if self.former.contains(seat) => Err(Error::SeatMoved),
            None => Err(Error::WrongSecret),
        }
    }

    /// A host who opens her own invitation stays in her own seat.
    pub fn join(&self, seat: &Hash, invite: &Hash, name: Option<String>) -> Decision {
        if !self.invites.contains(invite) {
            Err(Error::WrongInvite)
        } else if self.side_of(seat).is_ok() {
            Ok(None)
        } else if self.former.contains(seat) {
            Err(Error::SeatMoved)
        } else if self.is_withdrawn {
            Err(Error::Withdrawn)
        } else if self.room.free_seat().is_none() {
            Err(Error::SeatTaken)
        } else {
            Ok(Some(match name {
                Some(name) => Change::JoinAs(seat.clone(), name),
                None => Change::Join(seat.clone()),
            }))
        }
    }

    /// Moves the seat that `from` holds. Sent again, it finds `to` already there.
    pub fn move_seat(&self, from: &Hash, to: &Hash) -> Decision {
        match self.side_of(from) {
            Err(Error::SeatMoved) if self.side_of(to).is_ok() => Ok(None),
            side => self.reseat(side?, to),
        }
    }

    /// Gives a seat to another secret. The caller has made sure that it may.
    pub fn reseat(&self, side: Side, to: &Hash) -> Decision {
        match self.side_of(to) {
            Ok(held) if held == side => Ok(None),
            Ok(_) => Err(Error::SeatTaken),
            Err(_) if self.former.len() >= MOVES => Err(Error::TooMany {
                what: "moves of a seat in this game",
                seconds: 86_400,
            }),
            Err(_) => Ok(Some(Change::Reseat(side, to.clone()))),
        }
    }

    /// Has the free seat answer to this invitation too.
    pub fn invite(&self, invite: &Hash) -> Decision {
        let is_needed = self.room.free_seat().is_some() && !self.invites.contains(invite);
        Ok(is_needed.then(|| Change::Invite(invite.clone())))
    }

    pub fn withdraw(&self, seat: &Hash) -> Decision {
        let side = self.side_of(seat)?;
        if self.is_withdrawn || self.room.is_called_off() {
            Ok(None)
        } else if self.room.free_seat().is_some() {
            Ok(Some(Change::Withdraw))
        } else if self.room.can_call_off(side) {
            Ok(Some(Change::CallOff(side)))
        } else {
            Err(Error::SeatTaken)
        }
    }

    /// What she saw while the other seat was free does not count: she may leave before it is taken.
    pub fn ready(&self, seat: &Hash) -> Decision {
        let side = self.side_of(seat)?;
        match self.room.free_seat() {
            Some(_) => Err(SeatRefusal::SeatFree.into()),
            None => Ok(self.room.awaited()[side].then_some(Change::Ready(side))),
        }
    }

    pub fn act(&self, seat: &Hash, token: &str, at: usize) -> Decision {
        let side = self.side_of(seat)?;
        let unread = |cause: congkak_core::Malformed| SeatRefusal::Room(cause.into());
        let action: Action = token.trim().parse().map_err(unread)?;
        Ok(match self.room.check(side, &action, at)? {
            Effect::New => Some(Change::Play(action)),
            Effect::Repeat => None,
        })
    }

    pub fn greet(&self, seat: &Hash, greeting: Greeting, now: u64) -> Decision {
        let side = self.side_of(seat)?;
        let too_many = |what, seconds| Err(Error::TooMany { what, seconds });
        match self.greeted[side] {
            Some(last) if now < last.uptime_ms + GREETING_GAP_MS => match last.greeting == greeting
            {
                true => Ok(None),
                false => too_many("greetings", GREETING_GAP_MS / 1000),
            },
            Some(last) if last.count >= GREETINGS => too_many("greetings in this game", 86_400),
            _ => Ok(Some(Change::Greet(side, greeting))),
        }
    }

    pub fn ask_rematch(&self, seat: &Hash) -> Decision {
        let side = self.side_of(seat)?;
        if self.room.is_called_off() {
            return Err(SeatRefusal::CalledOff.into());
        }
        self.room.game().result().ok_or(Error::NotOver)?;
        Ok((!self.wants_rematch[side]).then_some(Change::AskRematch(side)))
    }

    /// The first entry of its rematch, in which strangers keep their made-up names.
    pub fn first_of_rematch(&self, creation: Creation) -> Change {
        match self.aliases {
            Some([south, north]) => Change::Introduce(creation, [north, south]),
            None => Change::Create(creation),
        }
    }

    /// The same start with the seats swapped, if both have asked for it and it is yet to be made.
    /// A `fair` game's start is still to be dealt anew.
    pub fn rematch_due(&self) -> Option<Creation> {
        let BySide(Some(south), Some(north)) = self.seats.clone() else {
            return None;
        };
        (self.wants_rematch == BySide(true, true) && self.rematch.is_none()).then(|| Creation {
            record: self.room.game().keys().to_owned(),
            seconds: self.seconds,
            side: Side::South,
            host: north,
            guest: Guest::Seated(south),
            waits: self.waits,
            patience: self.aliases.and(Some(STRANGERS_PATIENCE)),
            pace: self.pace,
            names: [self.names.1.clone(), self.names.0.clone()],
            dealt: None,
        })
    }
}
