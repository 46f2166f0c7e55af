//! The rules and records of Congkak. No I/O, clock or randomness, and no input can make it panic.
//!
//! A [`Game`] is a whole match. It is read from and printed as a one-line record:
//!
//! ```
//! use congkak_core::{Game, Side};
//!
//! let mut game: Game = "rules=congkak rounds=3 S1".parse()?;
//! let events = game.act("N2".parse()?)?;
//! assert!(!events.is_empty());
//! assert_eq!(game.state().choose, [Side::South]);
//! assert_eq!(game.to_string(), "v=1 rules=congkak rounds=3 S1 N2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Position`] is one moment of one round: small, `Copy` and without history, for searching.

#![forbid(unsafe_code)]

mod action;
mod board;
mod error;
mod event;
mod game;
mod malformed;
mod outcome;
mod pair;
mod pasted;
mod place;
mod position;
mod record;
mod round;
mod rules;
mod setup;
mod side;
mod sowing;
mod start;
mod state;
mod tick;
mod verbatim;

pub use action::Action;
pub use board::Board;
pub use error::{Cause, Illegal, RecordError};
pub use event::{Event, EventKind};
pub use game::Game;
pub use malformed::Malformed;
pub use outcome::Outcome;
pub use pasted::Pasted;
pub use place::{Hole, Place};
pub use position::{Hand, Position};
pub use record::MAX_RECORD_BYTES;
pub use round::Round;
pub use rules::{LastSeed, MAX_HOLES, Opening, Out, Preset, RoundEnd, Rules, Starter};
pub use setup::Setup;
pub use side::{BySide, Side};
pub use sowing::SowingRules;
pub use state::State;
