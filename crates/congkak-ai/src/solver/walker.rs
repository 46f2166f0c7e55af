//! The exact search while the sides take turns: can the side to choose still take so many seeds?
//!
//! Its unit is the whole turn. It first walks the runs of choices that end in her store, which
//! often settles the question at once. Only when they are all walked, or have filled a batch of
//! endings, does it give the other side the turn, most promising ending first. Each run that is
//! left then counts as a turn of its own. Its stack is on the heap, so it can pause anywhere and
//! no line is too deep.
//! No position can recur: a choice either banks a seed or moves seeds nearer to her store.

use std::collections::BinaryHeap;

use congkak_core::Side;

use crate::Bounds;
use crate::solver::claims::Claims;
use crate::solver::endgames;
use crate::solver::endings::{Batch, Ending};
use crate::solver::knowledge::Knowledge;
use crate::solver::row::{Row, Rows};

/// The sowings between two looks at the tables' sizes, or at whether another thread has answered.
pub(crate) const SPELL: u64 = 4096;
/// A proof of no more sowings than this is quicker to repeat than to store.
const TRIVIAL: u64 = 4;
/// Once a turn has cost this many sowings, the turns after it are worth sharing between threads.
const WORTH_SHARING: u64 = 64;

/// A side that is to choose, and the rows as she sees them. The stores are empty.
#[derive(Clone, Copy)]
pub(crate) struct Start<R> {
    pub side: Side,
    pub rows: Rows<R>,
}

struct Turn<R> {
    start: Start<R>,
    seeds: u8,
    need: u8,
    /// The most that she could take by the endings that have failed so far.
    most: u8,
    /// The boards where she has yet to choose.
    runs: Vec<Rows<R>>,
    /// The endings of the latest batch that are yet to be tried.
    endings: BinaryHeap<Ending<R>>,
    /// The turns that another thread was trying. They come last, and are usually settled by then.
    put_off: Vec<Start<R>>,
    /// Whether this walk only looks for a run that takes enough by itself. Another must follow.
    is_scouting: bool,
    is_claimed: bool,
    nodes_before: u64,
}

impl<R: Row> Turn<R> {
    /// What she takes in this turn and after, given what is taken from `next` on.
    #[inline(always)]
    fn through(&self, next: Start<R>, take: Bounds) -> Bounds {
        match next.side == self.start.side {
            true => take
                .and(Bounds::up_to(next.rows.seeds()))
                .plus(self.seeds - next.rows.seeds()),
            false => take.rest_of(self.seeds),
        }
    }

    /// The next turn to try, and whether it has been put off before.
    #[inline(always)]
    fn pop(&mut self) -> Option<(Start<R>, bool)> {
        let side = self.start.side;
        let (side, rows) = match (self.endings.pop(), &mut self.runs) {
            (Some(ending), _) => (!side, ending.rows.passed()),
            (None, runs) => match runs.pop() {
                Some(run) => (side, run.without_store()),
                None => return Some((self.put_off.pop()?, true)),
            },
        };
        Some((Start { side, rows }, false))
    }

    /// Notes what she takes by one way of playing on, and says whether that way is still in doubt.
    /// `Err` has what she takes, if that is enough.
    #[inline(always)]
    fn weigh(&mut self, take: Bounds) -> Result<bool, u8> {
        if take.least >= self.need {
            return Err(take.least);
        } else if take.most < self.need {
            self.most = self.most.max(take.most);
        }
        Ok(take.most >= self.need)
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Counts {
    pub nodes: u64,
    /// The proofs that were stored.
    pub proofs: u64,
    /// The boards that a larger table of endgames would have had.
    pub misses: u64,
}

/// One thread's search. On a cache line of its own, it does not slow the others.
#[repr(align(128))]
pub(crate) struct Walker<R> {
    /// The line being searched is `turns[..=depth]`. Deeper turns only keep their allocations.
    turns: Vec<Turn<R>>,
    depth: usize,
    /// The endings that the deepest turn's walk is collecting.
    batch: Batch<R>,
    pub counts: Counts,
}

impl<R: Row> Walker<R> {
    pub fn new(memory_bytes: usize) -> Walker<R> {
        Walker {
            turns: Vec::new(),
            depth: 0,
            batch: Batch::new(memory_bytes),
            counts: Counts::default(),
        }
    }

    pub fn ask(&mut self, start: Start<R>, need: u8) {
        self.depth = 0;
        self.begin_turn(start, need, true);
    }

    /// The question that it was last asked.
    #[cfg(not(target_family = "wasm"))]
    pub fn question(&self) -> (Start<R>, u8) {
        (self.turns[0].start, self.turns[0].need)
    }

    /// Makes about `nodes` more sowings, or answers.
    #[inline(always)]
    pub fn work(&mut self, known: &Knowledge<R>, claims: Claims, nodes: u64) -> Option<Bounds> {
        let until = self.counts.nodes + nodes;
        loop {
            let walked = self.walk(known, until);
            let is_done = self.batch.is_full() || self.turns.as_slice()[self.depth].runs.is_empty();
            if walked.is_ok() && !is_done {
                return None;
            }
            let enough = walked.and_then(|()| self.queue_endings(known)).err();
            if let Some(answer) = self.advance(known, claims, enough) {
                return Some(answer);
            }
        }
    }

    #[inline(always)]
    fn begin_turn(&mut self, start: Start<R>, need: u8, may_scout: bool) -> &mut Turn<R> {
        if self.depth == self.turns.len() {
            self.turns.push(Turn {
                start,
                seeds: 0,
                need,
                most: 0,
                runs: Vec::new(),
                endings: BinaryHeap::new(),
                put_off: Vec::new(),
                is_scouting: false,
                is_claimed: false,
                nodes_before: 0,
            });
        }
        let turn = &mut self.turns.as_mut_slice()[self.depth];
        (turn.start, turn.seeds, turn.need) = (start, start.rows.seeds(), need);
        (turn.most, turn.nodes_before, turn.is_claimed) = (0, self.counts.nodes, false);
        turn.is_scouting = may_scout && self.batch.is_dwarfed_by(turn.seeds);
        turn.put_off.clear();
        turn.runs.clear();
        turn.runs.push(start.rows);
        self.batch.endings.clear();
        turn
    }

    /// Walks the runs of this turn. If one is sure to take enough, `Err` has what it takes.
    #[inline(always)]
    fn walk(&mut self, known: &Knowledge<R>, until: u64) -> Result<(), u8> {
        let turn = &mut self.turns.as_mut_slice()[self.depth];
        let side = turn.start.side;
        while self.counts.nodes < until
            && !self.batch.is_full()
            && let Some(rows) = turn.runs.pop()
        {
            if rows.own.is_empty() {
                self.batch.add(rows);
            }
            let mut holes = rows.own.filled();
            while holes != R::default() {
                self.counts.nodes += 1;
                let sown = known.sower.sow(side, rows, holes.pop_last_hole());
                let next = sown.rows;
                let (taken, left) = (next.own.store(), turn.seeds - next.own.store());
                let take = if sown.ends_round {
                    let (least, most) = (next.own.sum(), next.own.sum());
                    Bounds { least, most }
                } else {
                    let (side, rows) = match sown.is_home {
                        true => (side, next.without_store()),
                        false => (!side, next.passed()),
                    };
                    let take = known.at_sight(side, rows, left);
                    match sown.is_home {
                        true => take.plus(taken),
                        false => take.rest_of(turn.seeds),
                    }
                };
                if !turn.weigh(take)? {
                    continue;
                }
                self.counts.misses +=
                    u64::from((known.endgames.seeds..=endgames::MOST_SEEDS).contains(&left));
                if sown.is_home {
                    turn.runs.push(next);
                } else if !turn.is_scouting {
                    self.batch.add(next);
                }
            }
        }
        Ok(())
    }

    /// Queues the endings that the table leaves open. If one is known to take enough, `Err` has that.
    #[inline(always)]
    fn queue_endings(&mut self, known: &Knowledge<R>) -> Result<(), u8> {
        let turn = &mut self.turns.as_mut_slice()[self.depth];
        let side = turn.start.side;
        turn.endings.clear();
        for ending in &self.batch.endings {
            known.table.prefetch(!side, ending.rows.passed());
        }
        for &ending in &self.batch.endings {
            let reply = known.table.get(!side, ending.rows.passed());
            if turn.weigh(reply.rest_of(turn.seeds))? {
                turn.endings.push(ending);
            }
        }
        Ok(())
    }

    /// The next turn to search, and whether this thread has claimed it.
    #[inline(always)]
    fn next_turn(
        &mut self,
        known: &Knowledge<R>,
        claims: Claims,
    ) -> Result<Option<(Start<R>, bool)>, u8> {
        let turn = &mut self.turns.as_mut_slice()[self.depth];
        let is_long = self.counts.nodes - turn.nodes_before > WORTH_SHARING;
        while let Some((next, was_put_off)) = turn.pop() {
            // It may have been proved since it was queued.
            if !turn.weigh(turn.through(next, known.table.get(next.side, next.rows)))? {
                continue;
            }
            let is_claimed = claims.are_needed() && is_long && !was_put_off;
            if !is_claimed || claims.claim(next.rows.hash()) {
                return Ok(Some((next, is_claimed)));
            }
            turn.put_off.push(next);
        }
        Ok(None)
    }

    /// Closes each turn that is settled, and begins the next walk or returns the first turn's bounds.
    #[inline(always)]
    fn advance(
        &mut self,
        known: &Knowledge<R>,
        claims: Claims,
        mut enough: Option<u8>,
    ) -> Option<Bounds> {
        loop {
            let next = enough.map_or_else(|| self.next_turn(known, claims), Err);
            let turn = &mut self.turns.as_mut_slice()[self.depth];
            let start = turn.start;
            let (least, most) = match next {
                Err(least) => (least, turn.seeds),
                Ok(Some((next, is_claimed))) => {
                    let is_reply = next.side != start.side;
                    let need = match is_reply {
                        true => turn.seeds - turn.need + 1,
                        false => turn.need - (turn.seeds - next.rows.seeds()),
                    };
                    self.depth += 1;
                    self.begin_turn(next, need, is_reply).is_claimed = is_claimed;
                    return None;
                }
                Ok(None) if turn.is_scouting => {
                    turn.is_scouting = false;
                    turn.runs.push(start.rows);
                    self.batch.endings.clear();
                    return None;
                }
                Ok(None) => (0, turn.most),
            };
            let take = Bounds { least, most };
            let work = self.counts.nodes - turn.nodes_before;
            if work > TRIVIAL {
                known.table.put(start.side, start.rows, take, work);
                self.counts.proofs += 1;
            }
            if claims.are_needed() && turn.is_claimed {
                claims.release(start.rows.hash());
            }
            if self.depth == 0 {
                return Some(take);
            }
            self.depth -= 1;
            let turn = &mut self.turns.as_mut_slice()[self.depth];
            enough = turn.weigh(turn.through(start, take)).err();
        }
    }
}
