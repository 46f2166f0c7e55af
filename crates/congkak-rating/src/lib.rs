//! A player's puzzle rating, the puzzle that suits it, the daily one, and her strength in games. None of it needs the rules.
//!
//! ```
//! use congkak_rating::{Try, next, standings};
//!
//! let tries = [Try { puzzle: next(&[], &[], 0), rating: 750, solved: true }];
//! let standings = standings(&tries);
//! assert!(standings[1].rating > standings[0].rating);
//! ```

pub mod library;
mod player;
mod strength;

pub use library::{daily, pack_of};
pub use player::{EDGE, SETTLED_DEVIATION, Standing, Try, counts, next, packs_to_keep, standings};
pub use strength::{Strength, strength};
