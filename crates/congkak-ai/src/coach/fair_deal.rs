//! The match that is played from a fair start.

use congkak_core::{BySide, Game};

use super::swapped_start;

/// The start with `seeds` moved to South's store from North's, which changes nothing that can be taken.
fn with_handicap(level: &Game, seeds: i8) -> Option<Game> {
    let mut setup = level.setup()?;
    setup.stores = BySide(
        setup.stores.0.checked_add_signed(seeds)?,
        setup.stores.1.checked_add_signed(seeds.checked_neg()?)?,
    );
    setup.game(*level.position().rules()).ok()
}

/// The match from a start that is proved `level`: that alone, or a `pair` in whose second round North
/// has South's seeds. South gets `handicap` of North's stored seeds in each round, if there are so many.
pub fn fair_match(level: &Game, pair: bool, handicap: i8) -> Option<Game> {
    let first = with_handicap(level, handicap)?;
    if !pair {
        return Some(first);
    }
    let second = swapped_start(&with_handicap(level, handicap.checked_neg()?)?)?;
    Game::pair(&first, &second).ok()
}
