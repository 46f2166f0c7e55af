//! The one stepper. Taking turns is the same machine with one side stopped.

use crate::event::Emit;
use crate::{BySide, EventKind, Hand, Hole, LastSeed, Place, Position, RoundEnd, Side};

impl Position {
    /// The burnt hole into which `side`'s next seed may fall.
    #[inline]
    pub(crate) fn slip_hole(&self, side: Side) -> Option<Hole> {
        let (Hand::Sowing { at, .. }, Hand::Stopped) = (self.hands[side], self.hands[!side]) else {
            return None;
        };
        match self.board.after(at, side) {
            Place::Hole(hole) if self.board.is_burnt(hole) => Some(hole),
            _ => None,
        }
    }

    /// Runs one tick. The seed of a `slipping` side falls into her [`Self::slip_hole`].
    pub(crate) fn tick(&mut self, slipping: BySide<bool>, emit: &mut impl Emit) {
        self.first_hole_only = false;
        self.pending = None;
        let was_stopped = BySide::from_fn(|side| self.hands[side] == Hand::Stopped);

        // Both hands drop before either lands, so neither seat is favoured.
        let emptied = BySide::from_fn(|side| self.drop_seed(side, slipping[side], emit));
        if emptied != BySide(false, false) {
            let captors = self.land(emptied, slipping, emit);
            self.capture(captors, emit);
            if self.hands == BySide(Hand::Stopped, Hand::Stopped) {
                for side in Side::BOTH.into_iter().filter(|&side| !was_stopped[!side]) {
                    self.give_turn(side, emit);
                }
            }
            // Only a landing can empty a row or a hand, so other ticks leave nothing to settle.
            self.settle(emit);
        }
    }

    /// Lets one seed go, and says whether that was her last.
    #[inline]
    fn drop_seed(&mut self, side: Side, slipping: bool, emit: &mut impl Emit) -> bool {
        let slip = self.slip_hole(side);
        let Hand::Sowing { at, seeds, lapped } = &mut self.hands[side] else {
            return false;
        };
        *seeds -= 1;
        if let (true, Some(hole)) = (slipping, slip) {
            *self.board.at(Place::Store(!side)) += 1;
            emit(side, EventKind::Slip { hole });
        } else {
            *at = self.board.next(*at, side);
            *lapped |= *at == Place::Store(side);
            *self.board.at(*at) += 1;
            emit(side, EventKind::Drop { place: *at, slip });
        }
        *seeds == 0
    }

    /// Judges each emptied hand on the board as the drops left it, and returns the captors' holes.
    fn land(
        &mut self,
        emptied: BySide<bool>,
        slipped: BySide<bool>,
        emit: &mut impl Emit,
    ) -> BySide<Option<Hole>> {
        let dropped = self.board;
        let landings = BySide::from_fn(|side| match self.hands[side] {
            Hand::Sowing { at, .. } if emptied[side] && !slipped[side] => Some(at),
            _ => None,
        });
        let shared = landings.0 == landings.1;
        let mut captors = BySide(None, None);
        for side in emptied.sides() {
            match landings[side] {
                Some(Place::Store(_)) => {
                    self.hands[side] = Hand::Choosing;
                    emit(side, EventKind::Home);
                }
                Some(Place::Hole(hole)) if dropped.seeds(hole) == 1 => {
                    let lapped = matches!(self.hands[side], Hand::Sowing { lapped: true, .. });
                    if hole.side() == side && (lapped || !self.rules.lap) {
                        captors[side] = Some(hole);
                    }
                    self.stop(side, emit);
                }
                Some(Place::Hole(hole)) if !shared || hole.side() == side => {
                    self.scoop(side, hole, emit);
                }
                _ => self.stop(side, emit),
            }
        }
        captors
    }

    fn capture(&mut self, captors: BySide<Option<Hole>>, emit: &mut impl Emit) {
        let took_prey = BySide::from_fn(|side| {
            let Some(last) = captors[side] else {
                return false;
            };
            let hole = self.board.facing(last);
            let seeds = self.board.bank(hole, side);
            if seeds > 0 {
                emit(side, EventKind::Capture { hole, seeds });
            }
            seeds > 0
        });
        for side in Side::BOTH {
            let banks = match self.rules.last_seed {
                LastSeed::Banked => true,
                LastSeed::WithPrey => took_prey[side],
                LastSeed::Stays => false,
            };
            // Captors who face each other have already taken each other's last seed.
            if let (true, Some(hole)) = (banks, captors[side])
                && self.board.bank(hole, side) > 0
            {
                emit(side, EventKind::Bank { hole });
            }
        }
    }

    /// Stops a side that has nothing to choose, or ends the round by stopping both.
    pub(crate) fn settle(&mut self, emit: &mut impl Emit) {
        let empty = BySide::from_fn(|side| self.board.row_is_empty(side));
        let ends = match self.rules.round_end {
            RoundEnd::Either => empty.0 || empty.1,
            RoundEnd::Both => empty.0 && empty.1,
        };
        if ends && !self.anyone_sowing() {
            self.hands = BySide(Hand::Stopped, Hand::Stopped);
            return;
        }
        for side in empty.sides() {
            if self.is_choosing(side) {
                self.stop(side, emit);
                if self.hands[!side] == Hand::Stopped {
                    self.give_turn(!side, emit);
                }
            }
        }
    }

    fn stop(&mut self, side: Side, emit: &mut impl Emit) {
        self.hands[side] = Hand::Stopped;
        emit(side, EventKind::Stop);
    }

    fn give_turn(&mut self, side: Side, emit: &mut impl Emit) {
        self.hands[side] = Hand::Choosing;
        emit(side, EventKind::Choose);
    }
}
