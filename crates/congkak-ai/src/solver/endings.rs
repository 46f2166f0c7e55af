//! The ways in which a turn can end, a batch at a time, most promising first.

use std::cmp::Ordering;

use crate::solver::row::{Row, Rows};

/// The board as a turn leaves it. No two endings of a batch have the same rank.
#[derive(Clone, Copy)]
pub(crate) struct Ending<R> {
    rank: u32,
    pub rows: Rows<R>,
}

impl<R> Ord for Ending<R> {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank.cmp(&other.rank)
    }
}

impl<R> PartialOrd for Ending<R> {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<R> PartialEq for Ending<R> {
    fn eq(&self, other: &Self) -> bool {
        self.rank == other.rank
    }
}

impl<R> Eq for Ending<R> {}

/// The first endings of a turn. A crowded board has millions, far too many to hold at once.
pub(crate) struct Batch<R> {
    room: usize,
    pub endings: Vec<Ending<R>>,
}

impl<R: Row> Batch<R> {
    /// Each turn of the line being searched holds a batch, so one gets a small part of the memory.
    /// A larger one would only put off trying an ending that is good enough.
    pub fn new(memory_bytes: usize) -> Batch<R> {
        Batch {
            room: (memory_bytes >> 12).clamp(4, 512),
            endings: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.endings.len() >= self.room
    }

    /// Whether a turn with so many seeds on the board is likely to have too many endings to try.
    #[inline(always)]
    pub fn is_dwarfed_by(&self, seeds: u8) -> bool {
        usize::from(seeds) > self.room.min(90)
    }

    /// Of equal endings, the earlier ranks higher.
    #[inline(always)]
    pub fn add(&mut self, rows: Rows<R>) {
        let rank = merit(rows) << u16::BITS | u32::from(!(self.endings.len() as u16));
        self.endings.push(Ending { rank, rows });
    }
}

/// Seeds taken count most; then seeds and choices kept, and choices denied to the other side.
#[inline(always)]
fn merit<R: Row>(rows: Rows<R>) -> u32 {
    let taken = u32::from(rows.own.store());
    let kept = u32::from(rows.own.without_store().sum());
    let denied = u32::from(R::STORE - rows.other.filled_count());
    8 * taken + 2 * kept + u32::from(rows.own.filled_count()) + 3 * denied
}
