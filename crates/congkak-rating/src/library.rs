//! How the page's puzzles are numbered and packed. Links and stored tries depend on it.
//!
//! First come the graded puzzles, then a pack for each narrow band of ratings, then the daily
//! ones. So a puzzle can be chosen before any has been fetched.

use std::ops::Range;

/// How many puzzles are graded, and in no pack.
pub const GRADED: u32 = 72;
/// The puzzles in a pack.
pub const PACK: u32 = 60;
/// The packs that each hold one band of ratings.
pub const BANDS: u32 = 50;
pub(crate) const BAND_WIDTH: i32 = 32;
/// What the bands cover.
pub const RATINGS: Range<i32> = 400..400 + BANDS as i32 * BAND_WIDTH;
/// Five years have at most 1,827 days.
pub const DAYS: u32 = 31 * PACK;
/// The number of the first daily puzzle.
pub const FIRST_DAILY: u32 = GRADED + BANDS * PACK + 1;

/// The pack that holds a puzzle. The graded ones are in none.
pub fn pack_of(number: u32) -> Option<u32> {
    let is_packed = (GRADED + 1..FIRST_DAILY + DAYS).contains(&number);
    is_packed.then(|| (number - GRADED - 1) / PACK)
}

/// The puzzle for a day, counted from 1970.
pub fn daily(day: i32) -> u32 {
    FIRST_DAILY + day.rem_euclid(DAYS as i32) as u32
}

/// The band of a rating, or the nearest.
pub fn band_of(rating: i32) -> u32 {
    ((rating - RATINGS.start) / BAND_WIDTH).clamp(0, BANDS as i32 - 1) as u32
}

/// The rating in the middle of a band.
pub(crate) fn middle(band: u32) -> i32 {
    RATINGS.start + band as i32 * BAND_WIDTH + BAND_WIDTH / 2
}
