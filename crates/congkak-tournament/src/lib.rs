//! Runs Swiss, round-robin and knock-out tournaments. No I/O, clock or randomness.
//!
//! A [`Tournament`] changes only by an [`Action`], and its [`View`] has all that a screen shows:
//!
//! ```
//! use congkak_tournament::{Action, Outcome, System, Tournament};
//!
//! let mut tournament = Tournament::new(System::KnockOut, &["Aina", "Bala"], None)?;
//! tournament.apply(Action::Pair)?;
//! tournament.apply(Action::Leave { player: 0 })?;
//! assert_eq!(tournament.view().winners.unwrap(), ["Bala"]);
//!
//! tournament.apply(Action::ComeBack { player: 0 })?;
//! tournament.apply(Action::Result { round: 1, table: 1, result: Outcome::South, totals: None })?;
//! assert_eq!(tournament.view().winners.unwrap(), ["Aina"]);
//! # Ok::<(), congkak_tournament::Refusal>(())
//! ```
//!
//! [`Results`] pairs and ranks for somebody who keeps the results herself.

#![forbid(unsafe_code)]

mod history;
mod invalid;
mod limits;
mod name;
mod pairing;
mod results;
mod standings;
mod system;
mod tournament;

pub use invalid::{Invalid, Refusal};
pub use limits::{LONGEST_NAME, MAX_PLAYERS, MAX_ROUNDS};
pub use name::{Name, name_key, tell_apart, tidy};
pub use results::{Game, Pairing, Results};
pub use standings::{Points, Standing};
pub use system::{Outcome, System};
pub use tournament::{
    Absent, Action, Arrival, FairPairs, Phase, PlayerView, RoundView, Status, TableView,
    Tournament, Version1, View, usual_rounds,
};
