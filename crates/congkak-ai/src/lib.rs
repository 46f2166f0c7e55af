//! A Congkak solver and five levels of opponent.

#![forbid(unsafe_code)]

mod advice;
mod dice;
mod judge;
mod level;
mod lookahead;

pub use advice::{Advice, Reason};
pub use judge::{HoleVerdict, Judgement, Verdict, judge};
pub use level::{Level, Refusal, choose};
