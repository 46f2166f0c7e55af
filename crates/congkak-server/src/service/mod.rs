//! Games and tournaments: what their entries mean, what a request would change, and who may see what.

pub mod alias;
pub mod change;
pub mod dealer;
pub mod game;
pub mod peers;
pub mod seeks;
#[cfg(test)]
mod tests;
pub mod tournament;
pub mod view;
