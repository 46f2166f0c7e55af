//! What helps a person to learn: reviews, analysis, drills, puzzles and fair starts.
//!
//! A [`Review`] or an [`Analysis`] does no searching itself. It names a position in a [`Query`] and is
//! given the [`Judgement`](crate::Judgement), so the search may run on another thread, or stop.

mod accuracy;
mod analysis;
mod drills;
mod fair_deal;
mod highlights;
mod lead;
pub mod puzzles;
mod review;
mod sowing;
mod start_search;
mod start_tables;
mod steps;

pub use accuracy::{Accuracy, Miss};
pub use analysis::{Analysis, Values};
pub use drills::{Drill, DrillAnswer, DrillQuestion};
pub use fair_deal::fair_match;
pub use highlights::{Basis, Highlight, Instead};
pub use lead::Lead;
pub use review::{Query, Report, Review};
pub use sowing::Sowing;
pub use start_tables::{start_table, swapped_start, tabled_start};
pub use steps::{Assessment, Mistake};
