//! Questions about a side's total at the round's end, each within a limit on the count of sowings.

use std::rc::Rc;

use congkak_core::{Hand, Hole, Position, Side};

use crate::Bounds;
use crate::solver::memory::Memory;
use crate::solver::prover::Prove;
use crate::task::Meter;

/// A question that takes fewer sowings than this is answered before a thread has started.
const WORTH_THREADS: u64 = 8192;

/// Half the seeds. The total that draws is [`Position::par`].
pub(crate) fn half(position: &Position) -> u8 {
    position.rules().all_seeds() / 2
}

/// Whether both hands are in play, so that a simultaneous choice may lie ahead.
pub(crate) fn is_race(position: &Position) -> bool {
    Side::BOTH
        .iter()
        .all(|&side| position.hand(side) != Hand::Stopped)
}

/// What the stores alone say about a side's total.
pub(crate) fn banked(position: &Position, side: Side) -> Bounds {
    let board = position.board();
    let has = |side| match position.chooser() {
        Some(_) => board.store(side),
        None => board.total(side),
    };
    Bounds {
        least: has(side),
        most: position.rules().all_seeds() - has(!side),
    }
}

/// Where each of a side's choices leads.
pub(crate) fn choices(position: &Position, side: Side) -> Vec<(Hole, Position)> {
    let play = |hole| Some((hole, position.play(hole).ok()?));
    position.legal_for(side).filter_map(play).collect()
}

/// One task's use of an engine, within one round.
pub(crate) struct Search {
    pub meter: Rc<Meter>,
    pub memory: Memory,
    prover: Option<Box<dyn Prove>>,
}

impl Drop for Search {
    fn drop(&mut self) {
        if let Some(prover) = self.prover.take() {
            self.memory.keep_prover(prover);
        }
    }
}

impl Search {
    pub fn new(memory: &Memory) -> Search {
        Search {
            meter: Rc::default(),
            memory: memory.clone(),
            prover: None,
        }
    }

    /// The limit that allows one of so many equal parts of what is left before `limit`.
    pub fn share(&self, limit: u64, parts: usize) -> u64 {
        self.meter.nodes() + self.meter.left(limit).div_ceil(parts as u64)
    }

    pub fn is_spent(&self, limit: u64) -> bool {
        self.meter.left(limit) == 0
    }

    /// Tries to tell whether `side`'s total reaches `target`, once the sides are taking turns.
    pub async fn in_turns(
        &mut self,
        position: &Position,
        side: Side,
        target: u8,
        limit: u64,
    ) -> Bounds {
        let stores = banked(position, side);
        let (Some(chooser), None) = (position.chooser(), stores.reaches(target)) else {
            return stores;
        };
        let seeds = stores.most - stores.least;
        let total = |take: Bounds| {
            let take = if chooser == side {
                take
            } else {
                take.rest_of(seeds)
            };
            take.plus(stores.least)
        };
        let prover = (self.prover).get_or_insert_with(|| self.memory.take_prover(position));
        let mut known = total(prover.known(position, chooser));
        let need = match chooser == side {
            true => target - stores.least,
            false => stores.most - target + 1,
        };
        prover.ask(position, chooser, need);
        let began = self.meter.nodes();
        while known.reaches(target).is_none() && self.meter.left(limit) > 0 {
            let is_hard = self.meter.nodes() - began > WORTH_THREADS;
            let threads = if is_hard { self.meter.threads() } else { 1 };
            let nodes = self.meter.left(limit).min(self.meter.left_in_slice());
            let (nodes, take) = prover.work(nodes, threads);
            known = take.map_or(known, |take| known.and(total(take)));
            self.meter.spend(nodes).await;
        }
        known
    }
}
