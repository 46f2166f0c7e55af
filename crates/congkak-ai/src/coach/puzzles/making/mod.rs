//! Finding, proving and rating puzzles. None of it is in the wasm.

mod find;
mod graded;
mod proof;
mod solvers;
mod stock;
#[cfg(test)]
mod tests;

pub use find::found;
pub use graded::graded;
pub use stock::packs;
