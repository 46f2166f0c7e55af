//! What has been proved about the starts of turns. Whole keys are kept, so no two positions mix.
//!
//! Threads share it without waiting. A bucket that is being written tells a reader nothing, and
//! turns a second writer away.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, fence};

use congkak_core::Side;

use crate::Bounds;
use crate::solver::row::{Row, Rows};

#[derive(Clone, Copy)]
struct Proof {
    /// How many of the seeds on the board the side to choose takes under best play.
    take: Bounds,
    /// The logarithm of the sowings that it cost, or 0 for a free slot.
    work: u8,
}

const WAYS: usize = 3;

/// One cache line on boards of up to seven holes.
#[derive(Default)]
#[repr(align(64))]
struct Bucket<R: Row> {
    keys: [[R::Atomic; 2]; WAYS],
    proofs: [AtomicU32; WAYS],
    /// It counts up before and after each write.
    stamp: AtomicU32,
}

impl<R: Row> Bucket<R> {
    #[inline(always)]
    fn key(&self, way: usize) -> Rows<R> {
        Rows {
            own: R::load(&self.keys[way][0]),
            other: R::load(&self.keys[way][1]),
        }
    }

    #[inline(always)]
    fn proof(&self, way: usize) -> Proof {
        let [least, most, work, _] = self.proofs[way].load(Relaxed).to_le_bytes();
        Proof {
            take: Bounds { least, most },
            work,
        }
    }

    #[inline(always)]
    fn set(&self, way: usize, key: Rows<R>, Proof { take, work }: Proof) {
        key.own.store_in(&self.keys[way][0]);
        key.other.store_in(&self.keys[way][1]);
        let proof = u32::from_le_bytes([take.least, take.most, work, 0]);
        self.proofs[way].store(proof, Relaxed);
    }
}

const UNKNOWN: Bounds = Bounds::up_to(u8::MAX);
const FREE: Proof = Proof {
    take: UNKNOWN,
    work: 0,
};

/// It starts small enough for the processor's cache, and doubles in place as it fills.
pub(crate) struct Table<R: Row> {
    buckets: Vec<Bucket<R>>,
    most_buckets: usize,
    is_symmetric: bool,
}

impl<R: Row> Table<R> {
    pub fn new(bytes: usize, is_symmetric: bool) -> Table<R> {
        let mut most_buckets = 1 << (bytes / size_of::<Bucket<R>>()).max(1).ilog2();
        let mut buckets = Vec::new();
        // A smaller table is only slower, so a device that is short of memory gets that.
        while most_buckets > 1 && buckets.try_reserve_exact(most_buckets).is_err() {
            most_buckets /= 2;
        }
        buckets.resize_with(most_buckets.min(1 << 10), Bucket::default);
        Table {
            buckets,
            most_buckets,
            is_symmetric,
        }
    }

    /// The other side's store is always empty, so its byte can say who is to choose.
    #[inline(always)]
    fn key(&self, side: Side, rows: Rows<R>) -> Rows<R> {
        let mark = u8::from(!self.is_symmetric && side == Side::North);
        Rows {
            other: rows.other.plus(R::only(R::STORE, mark)),
            ..rows
        }
    }

    #[inline(always)]
    fn bucket(&self, key: Rows<R>) -> &Bucket<R> {
        &self.buckets.as_slice()[key.hash() as usize & (self.buckets.len() - 1)]
    }

    #[inline]
    pub fn get(&self, side: Side, rows: Rows<R>) -> Bounds {
        let key = self.key(side, rows);
        let bucket = self.bucket(key);
        let stamp = bucket.stamp.load(Acquire) & !1;
        let mut take = UNKNOWN;
        for way in 0..WAYS {
            if bucket.key(way) == key {
                take = bucket.proof(way).take;
            }
        }
        fence(Acquire);
        match bucket.stamp.load(Relaxed) == stamp {
            true => take,
            false => UNKNOWN,
        }
    }

    /// Starts fetching a position's bucket. Several such reads overlap, as look-ups do not.
    #[inline(always)]
    pub fn prefetch(&self, side: Side, rows: Rows<R>) {
        self.bucket(self.key(side, rows)).stamp.load(Relaxed);
    }

    /// Adds to what is known, in place of the cheapest other proof if the bucket is full.
    #[inline(always)]
    pub fn put(&self, side: Side, rows: Rows<R>, take: Bounds, nodes: u64) {
        let key = self.key(side, rows);
        let bucket = self.bucket(key);
        let stamp = bucket.stamp.load(Relaxed) & !1;
        if (bucket
            .stamp
            .compare_exchange(stamp, stamp + 1, Acquire, Relaxed))
        .is_err()
        {
            return;
        }
        fence(Release);
        let mut proof = Proof {
            take,
            work: (nodes | 1).ilog2() as u8 + 1,
        };
        let mut chosen = 0;
        for way in 0..WAYS {
            let old = bucket.proof(way);
            if bucket.key(way) == key {
                (proof.take, proof.work) = (take.and(old.take), proof.work.max(old.work));
                chosen = way;
                break;
            } else if old.work < bucket.proof(chosen).work {
                chosen = way;
            }
        }
        bucket.set(chosen, key, proof);
        bucket.stamp.store(stamp.wrapping_add(2), Release);
    }

    /// Doubles until it has room for so many proofs, if its memory allows.
    pub fn make_room(&mut self, proofs: u64) {
        while self.buckets.len() < self.most_buckets
            && WAYS as u64 * (self.buckets.len() as u64) < proofs
        {
            let half = self.buckets.len();
            for index in 0..half {
                let (old, new) = (&self.buckets[index], Bucket::default());
                for way in (0..WAYS).filter(|&way| old.key(way).hash() as usize & half != 0) {
                    new.set(way, old.key(way), old.proof(way));
                    old.set(way, Rows::default(), FREE);
                }
                self.buckets.push(new);
            }
        }
    }
}
