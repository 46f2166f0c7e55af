//! What a search knows besides the line that it is on. Its threads share it.

use congkak_core::Side;

use crate::Bounds;
use crate::solver::endgames::{self, Endgames};
use crate::solver::floors::Floors;
use crate::solver::row::{Row, Rows};
use crate::solver::sower::{Layout, Sower};
use crate::solver::table::Table;

/// The first endgames repay their cost quickly: those of up to 13 seeds, in about so many nodes.
/// Only a long search repays the rest.
const FIRST_ENDGAMES: u64 = 840_000;

pub(crate) struct Knowledge<R: Row> {
    pub table: Table<R>,
    pub sower: Sower<R>,
    floors: Floors<R>,
    pub endgames: Endgames,
    /// Whether they hold under these rules.
    has_endgames: bool,
    /// The most that the table may fill.
    pub bytes: usize,
}

impl<R: Row> Knowledge<R> {
    pub fn new(layout: Layout, bytes: usize) -> Knowledge<R> {
        let is_whole = |side| (0..endgames::HOLES).all(|index| layout.is_open(side, index));
        let has_endgames = layout.sowing.lap
            && !layout.sowing.mikul
            && layout.holes == endgames::HOLES
            && Side::BOTH.into_iter().all(is_whole);
        Knowledge {
            // First, so that it gets the last table's memory before anything splits that block.
            table: Table::new(bytes, layout.is_symmetric()),
            sower: Sower::new(layout),
            floors: Floors::new(layout),
            endgames: Endgames::default(),
            has_endgames,
            bytes,
        }
    }

    /// Bounds, with no search, on what `side` takes of the `seeds` in the rows. She is to choose.
    #[inline(always)]
    pub fn at_sight(&self, side: Side, rows: Rows<R>, seeds: u8) -> Bounds {
        if R::STORE == endgames::HOLES && seeds < self.endgames.seeds {
            // Such a row folds to itself.
            let (own, other) = (rows.own.fold(), rows.other.fold());
            self.endgames.take(Rows { own, other }, seeds)
        } else {
            self.floors.take(side, rows, seeds)
        }
    }

    /// The nodes that so many misses justify adding to the endgames, up to `most`.
    pub fn endgames_due(&self, misses: u64, most: u64) -> u64 {
        let early = (4 * misses).min(FIRST_ENDGAMES + misses / 4);
        let justified = early.max(misses.saturating_sub(FIRST_ENDGAMES));
        let may_grow = self.has_endgames && !self.endgames.is_full(self.bytes / 4);
        (justified.saturating_sub(self.endgames.nodes)).min(most) * u64::from(may_grow)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use congkak_core::{Game, Preset, Rules, SowingRules};
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{rules, seeded, setups};

    /// Minimax with no pruning, which holds every board that it meets to the bounds at sight.
    struct Checker<R: Row> {
        known: Knowledge<R>,
        takes: HashMap<(Side, u128, u128), u8>,
        /// The boards whose bounds are exact.
        exact: usize,
    }

    impl<R: Row + Into<u128> + std::fmt::Debug> Checker<R> {
        fn new(record: &str, endgame_nodes: u64) -> Checker<R> {
            let layout = Layout::of(record.parse::<Game>().unwrap().position());
            let mut known = Knowledge::new(layout, 1 << 24);
            known
                .endgames
                .grow(known.endgames_due(u32::MAX.into(), endgame_nodes));
            let (takes, exact) = (HashMap::new(), 0);
            Checker {
                known,
                takes,
                exact,
            }
        }

        fn take(&mut self, side: Side, rows: Rows<R>) -> u8 {
            let (key, seeds) = ((side, rows.own.into(), rows.other.into()), rows.seeds());
            if let Some(&take) = self.takes.get(&key) {
                return take;
            }
            let (mut holes, mut best) = (rows.own.filled(), 0);
            if rows.own.is_empty() {
                best = seeds - self.take(!side, rows.passed());
            }
            while holes != R::default() {
                let sown = self.known.sower.sow(side, rows, holes.pop_hole());
                let next = sown.rows;
                best = best.max(match (sown.ends_round, sown.is_home) {
                    (true, _) => next.own.sum(),
                    (_, true) => next.own.store() + self.take(side, next.without_store()),
                    _ => seeds - self.take(!side, next.passed()),
                });
            }
            let bounds = self.known.at_sight(side, rows, seeds);
            assert!(
                (bounds.least..=bounds.most).contains(&best),
                "{rows:x?} {bounds:?} {best}"
            );
            self.exact += usize::from(bounds.exact().is_some());
            self.takes.insert(key, best);
            best
        }

        /// Checks every way of adding up to so many seeds to the places from `place` on.
        fn every_board(&mut self, rows: Rows<R>, place: u8, seeds: u8) {
            if !rows.own.is_empty() && !rows.other.is_empty() {
                self.take(Side::South, rows);
            }
            for place in place..14 * u8::from(seeds > 0) {
                let mut rows = rows;
                let row = if place < 7 {
                    &mut rows.own
                } else {
                    &mut rows.other
                };
                *row = row.plus(R::only(place % 7, 1));
                self.every_board(rows, place, seeds - 1);
            }
        }
    }

    fn every_board(rules: Rules, seeds: u8, endgame_nodes: u64) -> Checker<u64> {
        let mut checker = Checker::new(&rules.to_string(), endgame_nodes);
        checker.every_board(Rows::default(), 0, seeds);
        checker
    }

    #[test]
    fn floors_hold_on_every_small_board() {
        for sowing in SowingRules::all() {
            every_board(rules(sowing), 5, 0);
        }
        for preset in [Preset::Congkak, Preset::Malaysia] {
            every_board(preset.into(), 8, 0);
        }
    }

    #[test]
    fn endgames_hold_on_every_small_board_and_tell_more() {
        for sowing in SowingRules::all().into_iter().filter(|sowing| sowing.lap) {
            every_board(rules(sowing), 6, 20_000);
        }
        let with = every_board(Preset::Malaysia.into(), 9, 100_000);
        assert!(with.known.endgames.seeds > 9);
        assert!(with.exact > 2 * every_board(Preset::Malaysia.into(), 9, 0).exact);
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn floors_hold_with_burnt_holes_and_other_sizes(setup in setups(5..=9, 4..=7)) {
            let record = setup.record("S");
            let game: Game = record.parse().unwrap();
            if let Some(side) = game.position().chooser() {
                Checker::<u128>::new(&record, 20_000).take(side, Rows::of(game.position(), side));
            }
        }
    }
}
