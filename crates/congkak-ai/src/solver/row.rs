//! A row of holes packed into one integer, a byte each from hole 1, with the store in the top byte.
//!
//! A game has at most 242 seeds, so adding rows never carries from one byte to the next.

use std::ops::{BitAnd, BitOr, BitXor, Shl, Shr};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

pub(crate) trait Row:
    'static
    + Copy
    + Default
    + Eq
    + Send
    + Sync
    + From<u8>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
{
    /// A place for one that threads share. It is not read or written in one piece.
    type Atomic: Default + Send + Sync;

    /// The index of the store, and so the most holes that fit.
    const STORE: u8;

    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn low_byte(self) -> u8;
    /// The seeds in all its places.
    fn sum(self) -> u8;
    /// A bit for each hole that holds seeds, in its byte's place.
    fn filled(self) -> Self;
    /// All the bits of each hole that holds seeds.
    fn filled_mask(self) -> Self;
    /// A bit for each hole that holds more than in `other`. Counts of 128 or more may be missed.
    fn above(self, other: Self) -> Self;
    /// Removes the lowest bit of a [`filled`](Self::filled) mask and says which hole it stood for.
    fn pop_hole(&mut self) -> u8;
    /// The same for the highest bit.
    fn pop_last_hole(&mut self) -> u8;
    /// Some 64 bits that depend on every byte.
    fn fold(self) -> u64;
    fn load(place: &Self::Atomic) -> Self;
    fn store_in(self, place: &Self::Atomic);

    /// Only `seeds`, at `index`.
    #[inline(always)]
    fn only(index: u8, seeds: u8) -> Self {
        Self::from(seeds) << (8 * u32::from(index))
    }

    #[inline(always)]
    fn at(self, index: u8) -> u8 {
        (self >> (8 * u32::from(index))).low_byte()
    }

    #[inline(always)]
    fn store(self) -> u8 {
        self.at(Self::STORE)
    }

    #[inline(always)]
    fn without_store(self) -> Self {
        self << 8 >> 8
    }

    #[inline(always)]
    fn filled_count(self) -> u8 {
        (self.filled() >> 7).sum()
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self << 8 == Self::default()
    }
}

macro_rules! row {
    ($word:ty) => {
        impl Row for $word {
            type Atomic = [AtomicU64; size_of::<$word>() / 8];

            const STORE: u8 = size_of::<$word>() as u8 - 1;

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }

            #[inline(always)]
            fn low_byte(self) -> u8 {
                self as u8
            }

            #[inline(always)]
            fn sum(self) -> u8 {
                self.wrapping_mul(Self::MAX / 0xff).store()
            }

            #[inline(always)]
            fn filled(self) -> Self {
                let low_bits = Self::MAX / 0xff * 0x7f;
                ((((self & low_bits) + low_bits) | self) & !low_bits).without_store()
            }

            #[inline(always)]
            fn filled_mask(self) -> Self {
                (self.filled() >> 7) * 0xff
            }

            #[inline(always)]
            fn above(self, other: Self) -> Self {
                let ones = Self::MAX / 0xff;
                (((self | ones << 7) - other - ones) & ones << 7).without_store()
            }

            #[inline(always)]
            fn load(place: &Self::Atomic) -> Self {
                let last = place.len() - 1;
                let low = if last > 0 { place[0].load(Relaxed) } else { 0 };
                Self::from(low) | Self::from(place[last].load(Relaxed)) << (64 * last)
            }

            #[inline(always)]
            fn store_in(self, place: &Self::Atomic) {
                let last = place.len() - 1;
                place[0].store(self as u64, Relaxed);
                place[last].store((self >> (64 * last)) as u64, Relaxed);
            }

            #[inline(always)]
            fn pop_hole(&mut self) -> u8 {
                let index = self.trailing_zeros() / 8;
                *self &= *self - 1;
                index as u8
            }

            #[inline(always)]
            fn pop_last_hole(&mut self) -> u8 {
                let bit = Self::BITS - 1 - self.leading_zeros();
                *self ^= 1 << bit;
                (bit / 8) as u8
            }

            #[inline(always)]
            fn fold(self) -> u64 {
                let high = self.checked_shr(64).unwrap_or(0) as u64;
                (self as u64).wrapping_add(high.wrapping_mul(0xd6e8_feb8_6659_fd93))
            }
        }
    };
}

row!(u64);
row!(u128);

/// The board as the side whose turn it is sees it. Her store holds what she has taken this turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rows<R> {
    pub own: R,
    pub other: R,
}

impl<R: Row> Rows<R> {
    #[inline(always)]
    pub fn without_store(self) -> Rows<R> {
        Rows {
            own: self.own.without_store(),
            ..self
        }
    }

    /// The start of the other side's turn.
    #[inline(always)]
    pub fn passed(self) -> Rows<R> {
        Rows {
            own: self.other,
            other: self.own.without_store(),
        }
    }

    #[inline(always)]
    pub fn hash(self) -> u64 {
        let own = self.own.fold().wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let both = (own.rotate_left(29) ^ self.other.fold()).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        both.rotate_left(32) ^ both >> 50 ^ own >> 40
    }

    /// The seeds on the board, with those taken this turn.
    #[inline(always)]
    pub fn seeds(self) -> u8 {
        self.own.plus(self.other).sum()
    }
}
