//! Choices that both sides make at once, solved as matrix games.

pub(crate) mod book;
mod equilibrium;
pub(crate) mod matrix;
pub(crate) mod plan;
