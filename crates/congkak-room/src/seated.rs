//! A room for two players who are apart, and need not trust each other.

use congkak_core::{
    Action, BySide, Game, Hole, Illegal, MAX_RECORD_BYTES, Malformed, Opening, Side,
};

use crate::clock::Clock;
use crate::race::{COUNTDOWN, Race, TICK, Waits};
use crate::room::LAST_BYTES;
use crate::{Deadline, Refusal, Room};

/// The most time that an outage gives back, in milliseconds. A page is back in a third of it.
const RESPITE: u64 = 30_000;

/// Why a seat may not send an action. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum SeatRefusal {
    #[error("that action belongs to the other seat")]
    OtherSeat,
    #[error("the record ends in a hidden choice for the other seat")]
    NotHostsChoice,
    #[error("a race needs rules in which both start together")]
    NoRace,
    #[error("a player may send only a hole or a resignation")]
    NotForPlayers,
    #[error("the other seat is still free")]
    SeatFree,
    #[error("a hidden choice cannot be changed")]
    AlreadyChosen,
    #[error("the game has been called off")]
    CalledOff,
    #[error(transparent)]
    Room(#[from] Refusal),
}

/// What an action that is not refused would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// It moves the game on.
    New,
    /// Nothing: it has already been played.
    Repeat,
}

/// A [`Room`] with seats and a clock.
///
/// [`check`](Self::check) is apart from [`play`](Self::play), so that a server can store an action
/// between the two. Making the same calls with the same times gives the same room again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatedRoom {
    room: Room,
    free: Option<Side>,
    clock: Clock,
    /// Those who have yet to see the board, and so have no clock.
    awaited: BySide<bool>,
    /// When their clocks start even so.
    awaited_until: Option<u64>,
    /// In a game that both are required to start, those who have made no choice.
    unstarted: BySide<bool>,
    is_called_off: bool,
    /// The hidden choice that the end of the match overtook, in case it is sent again.
    dropped: Option<Hole>,
    race: Option<Race>,
}

impl SeatedRoom {
    /// Seats `host` at a game, with `seconds` for each choice, or 0 for no clock.
    /// The game may end in her own hidden choice, but not in the other side's.
    pub fn new(game: Game, host: Side, seconds: u32) -> Result<SeatedRoom, SeatRefusal> {
        let room = Room::from(game);
        if room.hidden.is_some_and(|hole| hole.side() != host) {
            return Err(SeatRefusal::NotHostsChoice);
        }
        Ok(SeatedRoom {
            room,
            free: Some(!host),
            clock: Clock::new(seconds),
            awaited: BySide(false, false),
            awaited_until: None,
            unstarted: BySide(false, false),
            is_called_off: false,
            dropped: None,
            race: None,
        })
    }

    /// Has time pass while one side sows and the other chooses. Call it before the guest joins.
    pub fn make_race(&mut self) -> Result<(), SeatRefusal> {
        if self.game().position().rules().opening == Opening::Alternate {
            return Err(SeatRefusal::NoRace);
        }
        self.race = Some(Race::new(self.game().actions().len()));
        Ok(())
    }

    /// The game that everybody may see.
    pub fn game(&self) -> &Game {
        self.room.game()
    }

    /// The side that has a hidden choice.
    pub fn chosen(&self) -> Option<Side> {
        self.room.hidden.map(Hole::side)
    }

    /// The viewer's own hidden choice. A spectator, `None`, never has one.
    pub fn pending(&self, viewer: Option<Side>) -> Option<Hole> {
        self.room.pending(viewer)
    }

    /// How the match stands: in seeds if it is a pair or has not gone past one round, and else in
    /// rounds won.
    pub fn score(&self) -> BySide<usize> {
        let game = self.game();
        let (position, rounds) = (game.position(), game.rounds());
        let is_round_over = rounds.len() == game.round_number();
        BySide::from_fn(|side| match rounds.last() {
            Some(last) if game.round_number() > 1 && !game.is_pair() => last.won[side],
            Some(last) if is_round_over => {
                usize::from(last.totals[side]) + usize::from(position.carried()[side])
            }
            _ => crate::results::sums(position)[side].into(),
        })
    }

    /// The seat that nobody has taken yet.
    pub fn free_seat(&self) -> Option<Side> {
        self.free
    }

    /// Fills the free seat, which starts the clock.
    pub fn join(&mut self, now: u64) {
        if self.free.take().is_some() {
            self.clock.restart(&[], now);
            if let Some(race) = &mut self.race {
                race.plan(&self.room, &[], now);
            }
        }
    }

    /// Runs no clock against either side until she [arrives](Self::arrive), or acts.
    pub fn await_players(&mut self) {
        self.awaited = BySide(true, true);
    }

    /// Starts the clock at this time even for one who has not arrived, so that she holds nobody up.
    pub fn await_only_until(&mut self, time: u64) {
        self.awaited_until = Some(time);
    }

    /// The sides whose clock waits for them to arrive.
    pub fn awaited(&self) -> BySide<bool> {
        self.awaited
    }

    /// She has seen the board. If that is the first time, and it is her turn, her time starts now.
    pub fn arrive(&mut self, side: Side, now: u64) {
        if std::mem::take(&mut self.awaited[side]) && self.to_choose()[side] {
            self.clock.restart(&[], now);
        }
    }

    /// Has the game called off if a side that has made no choice runs out of time, or
    /// [leaves](Self::call_off). One that has chosen loses as usual, even before the other's first turn.
    pub fn require_both_to_start(&mut self) {
        self.unstarted = BySide(true, true);
    }

    /// Those who have yet to make a choice, if both are required to.
    pub fn unstarted(&self) -> BySide<bool> {
        self.unstarted
    }

    /// Whether this side could still end the game without its counting.
    pub fn can_call_off(&self, side: Side) -> bool {
        self.unstarted[side] && self.game().result().is_none()
    }

    /// Resigns for a side, in a way that counts for nothing [if it can](Self::can_call_off).
    pub fn call_off(&mut self, side: Side, now: u64) -> Result<(), Refusal> {
        self.is_called_off |= self.can_call_off(side);
        self.play(Action::Resign(side), now)
    }

    /// Whether its result counts for nothing. The record is ended all the same, for whoever reads only that.
    pub fn is_called_off(&self) -> bool {
        self.is_called_off
    }

    /// The sides whose choice the game is waiting for.
    pub fn to_choose(&self) -> BySide<bool> {
        let position = self.game().position();
        BySide::from_fn(|side| {
            self.free.is_none() && position.is_choosing(side) && self.chosen() != Some(side)
        })
    }

    /// The running clock. While both have yet to choose there is none, nor for one who is awaited for ever.
    pub fn deadline(&self) -> Option<Deadline> {
        let side = match self.to_choose() {
            BySide(true, false) => Side::South,
            BySide(false, true) => Side::North,
            _ => return None,
        };
        match self.awaited[side] {
            true => self.clock.delayed(self.awaited_until?).deadline(side),
            false => self.clock.deadline(side),
        }
    }

    /// Play `resumed` at this time after an outage. If the clock then had too little left for her page
    /// to come back, this is when it should [start](Self::delay_clock) instead.
    pub fn respite(&self, resumed: u64) -> Option<u64> {
        let Deadline { starts, ends, .. } = self.deadline()?;
        let least = resumed + RESPITE.min(ends - starts);
        (resumed < ends && ends < least).then(|| starts + least - ends)
    }

    /// Has the running clock start no sooner than this.
    pub fn delay_clock(&mut self, starts: u64) {
        self.clock = self.clock.delayed(starts);
    }

    /// In a race, the waits that are to come unless somebody chooses.
    pub fn waits(&self) -> Option<Waits> {
        Some(self.race.as_ref()?.waits).filter(|waits| waits.left > 0)
    }

    /// When the next wait is due that cannot be left to whoever knows the public game and the time:
    /// the one that reveals a hidden choice, or else the last.
    pub fn next_surprise(&self) -> Option<u64> {
        self.waits().map(|waits| match self.chosen() {
            Some(_) => waits.next,
            None => waits.last(),
        })
    }

    /// How many waits are due, to be [played](Self::wait) before anything else, even a timeout.
    pub fn waits_due(&self, now: u64) -> usize {
        let time = (self.deadline()).map_or(now, |deadline| now.min(deadline.ends - 1));
        self.waits().map_or(0, |waits| waits.due(time))
    }

    /// Plays waits that are due. The room is the same whether they come singly or together.
    pub fn wait(&mut self, count: usize) -> Result<(), Refusal> {
        for _ in 0..count {
            let race = self.race.as_mut().filter(|race| race.waits.left > 0);
            let race = race.ok_or(Illegal::CannotWait)?;
            let at = self.room.game.actions().len();
            let events = self.room.act(Action::Wait, at)?;
            let game = &self.room.game;
            race.note_events(&events, game.actions().len());
            // The clock of a side that was already choosing runs on.
            if (events.iter()).any(|event| game.position().is_choosing(event.side)) {
                self.clock.restart(&events, race.waits.next);
            }
            race.waits.next += TICK;
            race.waits.left -= 1;
        }
        Ok(())
    }

    /// The timeout that is due, to be played before anything else is checked.
    pub fn overdue(&self, now: u64) -> Option<Action> {
        let passed = self.deadline().filter(|deadline| now >= deadline.ends);
        passed.map(|deadline| Action::Timeout(deadline.side))
    }

    /// Judges what `seat` sends in answer to the game after `at` public actions.
    /// In a race a choice may answer any moment since she began choosing, and a resignation any at all.
    /// The answer never depends on which hole the other side has hidden.
    pub fn check(&self, seat: Side, action: &Action, at: usize) -> Result<Effect, SeatRefusal> {
        let hole = match action {
            Action::Lift { hole, slips } if slips.is_empty() => Some(*hole),
            Action::Resign(_) => None,
            _ => return Err(SeatRefusal::NotForPlayers),
        };
        if action.side() != Some(seat) {
            return Err(SeatRefusal::OtherSeat);
        }
        if self.free.is_some() {
            return Err(SeatRefusal::SeatFree);
        }
        let game = self.game();
        let was_dropped = hole.is_some() && hole == self.dropped && at == game.actions().len() - 1;
        let (was_raced, is_in_time) = match (&self.race, hole) {
            (None, _) => (false, false),
            (Some(_), None) => (game.actions().last() == Some(action), true),
            (Some(race), Some(hole)) => (race.has_made(hole, at), race.was_choosing(seat, at)),
        };
        if was_dropped || was_raced || self.room.has_played(action, at) {
            return Ok(Effect::Repeat);
        }
        if self.is_called_off {
            return hole.map_or(Ok(Effect::Repeat), |_| Err(SeatRefusal::CalledOff));
        }
        let present = game.actions().len();
        let refused: Option<Refusal> = match hole {
            _ if at > present || (at < present && !is_in_time) => Some(Refusal::Stale),
            _ if game.result().is_some() => Some(Illegal::MatchOver.into()),
            None => None,
            Some(_) if self.chosen() == Some(seat) => return Err(SeatRefusal::AlreadyChosen),
            Some(_) if game.record().len() + LAST_BYTES > MAX_RECORD_BYTES => {
                Some(Malformed::TooLong.into())
            }
            Some(hole) => game.position().play(hole).err().map(Refusal::from),
        };
        refused.map_or(Ok(Effect::New), |refusal| Err(refusal.into()))
    }

    /// Plays an action that [`check`](Self::check) found new, or that is [`overdue`](Self::overdue).
    pub fn play(&mut self, action: Action, now: u64) -> Result<(), Refusal> {
        if let Action::Timeout(side) = action {
            self.is_called_off |= self.can_call_off(side);
        }
        let at = self.game().actions().len();
        let hidden = self.room.hidden;
        let lifted = match action {
            Action::Lift { hole, .. } => Some(hole),
            _ => None,
        };
        let is_lift = lifted.is_some();
        let actor = action.side();
        // South's is written first, so that the record does not tell who was quicker.
        let actions = match hidden {
            Some(hole) if is_lift && hole.side() == Side::South => vec![hole.into(), action],
            Some(hole) if is_lift => vec![action, hole.into()],
            _ => vec![action],
        };
        let round_began = self.game().rounds().last().map_or(0, |round| round.played);
        let is_counted = self.race.is_some() && actions.len() == 2 && at == round_began;
        let now = now + if is_counted { COUNTDOWN } else { 0 };
        let events = self.room.rewrite(at, &actions)?;
        if let Some(side) = actor {
            self.awaited[side] = false;
            self.unstarted[side] &= !is_lift;
        }
        self.dropped = hidden.filter(|_| !is_lift);
        self.clock.restart(&events, now);
        if let Some(race) = &mut self.race {
            if let Some(hole) = lifted {
                race.note_choice(hole, at);
            }
            race.note_events(&events, self.room.game.actions().len());
            race.plan(&self.room, &events, now);
        }
        Ok(())
    }
}
