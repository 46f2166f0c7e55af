//! An endgame table for `lap=yes`: what a side is sure to take, from her row and only the *count*
//! of the other side's seeds.
//!
//! Without a lap the other side can only pass, or send a hand into her row. So the table lets that
//! rival send any hand that her count allows, whenever she likes. No real row can do more, so each
//! entry is a floor, and it is seldom far below the truth. For 14 seeds it has 320,000 entries,
//! where a table of whole positions has 40 million.
//!
//! A *state* is her row with the rival's count in the store's byte. States are numbered by the
//! seeds in play, and then so that seeds nearer to her store come first. Each depends only on
//! earlier ones, so the table can grow an entry at a time. It costs a node for each hand sown.

use crate::Bounds;
use crate::solver::row::{Row, Rows};

pub(crate) const HOLES: u8 = 7;
/// The most seeds that it is ever built for.
pub(crate) const MOST_SEEDS: u8 = 18;
/// A hand that passes through a row leaves at least so many seeds there.
const LEFT_BEHIND: u8 = HOLES / 2;
const ONES: u64 = u64::MAX / 0xff;

/// `PLACES[i][n]` counts the states whose first `i + 1` bytes hold fewer than `n` seeds.
static PLACES: [[u32; 32]; 8] = {
    let mut places = [[0; 32]; 8];
    let mut at = 0;
    while at < 8 * 31 {
        let (byte, seeds) = (at / 31, at % 31 + 1);
        let fewer_bytes = if byte == 0 {
            1
        } else {
            places[byte - 1][seeds]
        };
        places[byte][seeds] = places[byte][seeds - 1] + fewer_bytes;
        at += 1;
    }
    places
};

#[inline(always)]
fn number(row: u64, rival: u8) -> usize {
    let sums = (row | u64::only(HOLES, rival)).wrapping_mul(ONES);
    let place = |byte: u8| PLACES[usize::from(byte)][usize::from(sums.at(byte) % 32)];
    (place(0) + place(1) + place(2) + place(3) + place(4) + place(5) + place(6) + place(7)) as usize
}

fn next_state(state: u64) -> u64 {
    let (first, rest) = (state.low_byte(), state >> 8);
    if rest == 0 {
        return u64::only(HOLES, first + 1);
    }
    let byte = (rest.trailing_zeros() / 8) as u8;
    ((rest - u64::only(byte, 1)) << 8) + u64::only(byte, first + 1)
}

/// How a hand's way along one row ends.
enum End {
    /// Its last seed lies alone at this index.
    Stops(u8),
    /// It leaves the row with so many seeds.
    Leaves(u8),
}

#[derive(Clone, Copy, Default)]
struct Entry {
    choosing: u8,
    waiting: u8,
}

#[derive(Default)]
pub(crate) struct Endgames {
    entries: Vec<Entry>,
    /// The state of the last entry.
    state: u64,
    /// It has every state with fewer seeds than this.
    pub seeds: u8,
    pub nodes: u64,
}

impl Endgames {
    /// Bounds on what the side to choose takes. The stores are empty, and the table has these seeds.
    #[inline(always)]
    pub fn take(&self, rows: Rows<u64>, seeds: u8) -> Bounds {
        let own = rows.own.sum();
        Bounds {
            least: self.entry(rows.own, seeds - own).choosing,
            most: seeds - self.entry(rows.other, own).waiting,
        }
    }

    pub fn is_full(&self, bytes: usize) -> bool {
        self.seeds > MOST_SEEDS || size_of::<Entry>() * self.entries.len() >= bytes
    }

    /// Grows by about so many nodes.
    pub fn grow(&mut self, nodes: u64) {
        let before = self.nodes;
        while self.nodes - before < nodes {
            let (row, rival) = (self.state.without_store(), self.state.store());
            let choosing = self.best_choice(row, rival);
            let waiting = self.worst_hand(row, rival, choosing);
            self.entries.push(Entry { choosing, waiting });
            self.state = next_state(self.state);
            self.seeds = self.state.sum();
        }
    }

    /// Becomes equal to another table, if that has grown further.
    #[cfg(not(target_family = "wasm"))]
    pub fn catch_up(&mut self, other: &Endgames) {
        if let Some(entries) = other.entries.get(self.entries.len()..) {
            self.entries.extend(entries);
            (self.state, self.seeds, self.nodes) = (other.state, other.seeds, other.nodes);
        }
    }

    fn entry(&self, row: u64, rival: u8) -> Entry {
        self.entries.as_slice()[number(row, rival)]
    }

    /// Sows a hand along a row from `index`, relays included.
    fn sow(&mut self, mut row: u64, mut index: u8, mut hand: u8) -> (u64, End) {
        self.nodes += 1;
        loop {
            let drops = hand.min(HOLES - index);
            row += (ONES & (u64::only(drops, 1) - 1)) << (8 * index);
            if hand > drops {
                return (row, End::Leaves(hand - drops));
            }
            index += hand;
            hand = row.at(index - 1);
            if hand == 1 {
                return (row, End::Stops(index - 1));
            }
            row -= u64::only(index - 1, hand);
        }
    }

    fn best_choice(&mut self, row: u64, rival: u8) -> u8 {
        let ceiling = match rival {
            0 => row.sum(),
            _ => self.entry(row, rival - 1).choosing,
        };
        let (mut best, mut holes) = (0, row.filled());
        while holes != 0 && best < ceiling {
            let index = holes.pop_last_hole();
            let hand = row.at(index);
            let take = match self.sow(row - u64::only(index, hand), index + 1, hand) {
                (row, End::Stops(_)) => self.entry(row, rival).waiting,
                (row, End::Leaves(hand)) => self.past_store(row, rival, hand, best),
            };
            best = best.max(take);
        }
        best
    }

    /// Her floor once her hand reaches her store. It may stop in the rival's row, or come back
    /// with any seeds and perhaps capture. Any floor up to `to_beat` is as good as another.
    fn past_store(&mut self, row: u64, rival: u8, hand: u8, to_beat: u8) -> u8 {
        if hand == 1 {
            return 1 + self.entry(row, rival).choosing;
        }
        let rival = rival + hand - 1;
        let mut worst = self.entry(row, rival).waiting;
        // A larger hand leaves her row and the rival's count as the largest of these does.
        for hand in 1..1 + rival.saturating_sub(LEFT_BEHIND).min(HOLES + 2) {
            if worst < to_beat {
                break;
            }
            worst = worst.min(match self.sow(row, 0, hand) {
                (row, End::Stops(index)) => {
                    let banked = self.entry(row - u64::only(index, 1), rival - hand);
                    (self.entry(row, rival - hand).waiting).min(1 + banked.waiting)
                }
                (row, End::Leaves(left)) => {
                    self.past_store(row, rival - hand, left, to_beat.saturating_sub(1))
                }
            });
        }
        1 + worst
    }

    /// Her floor when the rival is to choose. The rival may pass, or bank a seed and send a hand.
    /// If that comes through, she may capture any hole, or go on round and send another.
    fn worst_hand(&mut self, row: u64, rival: u8, choosing: u8) -> u8 {
        let mut worst = choosing;
        for hand in 1..rival.min(HOLES + 2) * u8::from(row != 0) {
            let (row, end) = self.sow(row, 0, hand);
            let End::Leaves(left) = end else {
                worst = worst.min(self.entry(row, rival - 1 - hand).choosing);
                continue;
            };
            let rival = rival - 1 - hand + left;
            let entry = self.entry(row, rival);
            worst = worst.min(match rival > LEFT_BEHIND {
                true => entry.waiting,
                false => entry.choosing,
            });
            let mut holes = row.filled();
            while holes != 0 {
                let robbed = row & !u64::only(holes.pop_hole(), u8::MAX);
                worst = worst.min(self.entry(robbed, rival).choosing);
            }
        }
        worst
    }
}
