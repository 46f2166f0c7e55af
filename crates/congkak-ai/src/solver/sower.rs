//! Sowing for one hand, a handful at a time. It is property-tested against the core's stepper.

use congkak_core::{BySide, LastSeed, Position, RoundEnd, Side, SowingRules};

use crate::solver::row::{Row, Rows};

/// All that a round's sowing depends on, besides where the seeds lie. Proofs and the opening book
/// hold only for an equal layout.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Layout {
    pub holes: u8,
    all_seeds: u8,
    burnt: BySide<u16>,
    pub sowing: SowingRules,
}

impl Layout {
    pub fn of(position: &Position) -> Layout {
        let (rules, board) = (position.rules(), position.board());
        let burnt = |side| {
            let holes = board.row(side).filter(|&hole| board.is_burnt(hole));
            holes.map(|hole| 1 << (hole.number() - 1)).sum()
        };
        Layout {
            holes: rules.holes,
            all_seeds: rules.all_seeds(),
            burnt: BySide::from_fn(burnt),
            sowing: rules.sowing(),
        }
    }

    /// A bit for each place where `side` drops: her holes, her store at `store`, the other holes.
    fn open_places(&self, side: Side, store: u8) -> u32 {
        let row = |side: Side| u32::from(!self.burnt[side]) & ((1 << self.holes) - 1);
        row(side) | 1 << store | row(!side) << (store + 1)
    }

    /// Whether `side` has a hole at this index that is not burnt.
    pub fn is_open(&self, side: Side, index: u8) -> bool {
        index < self.holes && self.burnt[side] >> index & 1 == 0
    }

    /// Whether the same rows are the same problem whichever side is to choose.
    pub fn is_symmetric(&self) -> bool {
        self.burnt.0 == self.burnt.1
    }
}

impl<R: Row> Rows<R> {
    /// The rows as `side` sees them at the start of a turn.
    pub fn of(position: &Position, side: Side) -> Rows<R> {
        let board = position.board();
        let row = |side| {
            let holes = board.row(side);
            let seeds = holes.map(|hole| R::only(hole.number() - 1, board.seeds(hole)));
            seeds.fold(R::default(), R::plus)
        };
        Rows {
            own: row(side),
            other: row(!side),
        }
    }
}

/// The change that one handful makes. Places count from her hole 1; the other row follows the store.
#[derive(Clone, Copy, Default)]
struct Handful<R> {
    change: Rows<R>,
    landing: u8,
}

/// Where a choice leads.
pub(crate) struct Sown<R> {
    pub rows: Rows<R>,
    /// Whether it ended in her store.
    pub is_home: bool,
    pub ends_round: bool,
}

pub(crate) struct Sower<R> {
    pub layout: Layout,
    /// For each side, place and count of seeds there, the handful that she lifts.
    handfuls: Vec<Handful<R>>,
}

impl<R: Row> Sower<R> {
    const OTHER: u8 = R::STORE + 1;
    const PLACES: u8 = 2 * Self::OTHER;

    #[inline(always)]
    fn slot(side: Side, place: u8, seeds: u8) -> usize {
        usize::from(side as u8 * Self::PLACES + place) << 8 | usize::from(seeds)
    }

    pub fn new(layout: Layout) -> Sower<R> {
        let mut handfuls = vec![Handful::default(); Self::slot(Side::North, Self::PLACES, 0)];
        for side in Side::BOTH {
            let open = layout.open_places(side, R::STORE);
            for from in 0..Self::PLACES {
                let (mut change, mut landing) = (Rows::<R>::default(), from);
                for seeds in 1..layout.all_seeds + 1 {
                    landing = (landing + 1) % Self::PLACES;
                    while open >> landing & 1 == 0 {
                        landing = (landing + 1) % Self::PLACES;
                    }
                    let (lifted, dropped) = (Self::one_seed(from), Self::one_seed(landing));
                    change.own = change.own.plus(dropped.own).minus(lifted.own);
                    change.other = change.other.plus(dropped.other).minus(lifted.other);
                    handfuls[Self::slot(side, from, seeds)] = Handful { change, landing };
                }
            }
        }
        Sower { layout, handfuls }
    }

    #[inline(always)]
    fn one_seed(place: u8) -> Rows<R> {
        Rows {
            own: R::only(place % Self::OTHER, u8::from(place < Self::OTHER)),
            other: R::only(place % Self::OTHER, u8::from(place >= Self::OTHER)),
        }
    }

    /// Plays out the choice of a hole that holds seeds.
    #[inline(always)]
    pub fn sow(&self, side: Side, before: Rows<R>, index: u8) -> Sown<R> {
        // No `..` or `_`: a new option does not compile until it is sown here.
        let SowingRules {
            last_seed,
            lap,
            mikul,
            round_end,
        } = self.layout.sowing;
        let handfuls = self.handfuls.as_slice();
        let (mut rows, mut place, mut seeds) = (before, index, before.own.at(index));
        loop {
            let handful = &handfuls[Self::slot(side, place, seeds)];
            rows.own = rows.own.plus(handful.change.own);
            rows.other = rows.other.plus(handful.change.other);
            place = handful.landing;
            let row = if place < Self::OTHER {
                rows.own.without_store()
            } else {
                rows.other
            };
            seeds = row.at(place % Self::OTHER);
            if seeds <= 1 {
                break;
            }
        }
        if place < R::STORE && !(lap && rows.own.store() == before.own.store()) {
            let facing = self.layout.holes - 1 - place;
            let prey = rows.other.at(facing);
            let last = u8::from(match last_seed {
                LastSeed::Banked => true,
                LastSeed::WithPrey => prey > 0,
                LastSeed::Stays => false,
            });
            rows.other = rows.other.minus(R::only(facing, prey));
            rows.own = (rows.own.minus(R::only(place, last))).plus(R::only(R::STORE, prey + last));
        } else if mikul && place > Self::OTHER {
            rows = Self::capture_loads(rows, place - Self::OTHER);
        }
        let is_home = place == R::STORE;
        let (own, other) = (rows.own.is_empty(), rows.other.is_empty());
        let ends_round = (own | other)
            && match round_end {
                RoundEnd::Either => true,
                RoundEnd::Both => own & other,
                RoundEnd::Mover => (own & is_home) | (other & !is_home),
            };
        Sown {
            rows,
            is_home,
            ends_round,
        }
    }

    /// *Mikul*, for a last seed at `index` of the other row, past its first hole. Beyond the row's
    /// end there is never a load. Out of line, it costs the other rules no registers.
    #[cold]
    #[inline(never)]
    fn capture_loads(rows: Rows<R>, index: u8) -> Rows<R> {
        let load = rows.other.at(index - 1);
        if load == 0 || load != rows.other.at(index + 1) {
            return rows;
        }
        let loads = R::only(index - 1, load).plus(R::only(index + 1, load));
        Rows {
            own: rows.own.plus(R::only(R::STORE, 2 * load + 1)),
            other: rows.other.minus(loads).minus(R::only(index, 1)),
        }
    }
}

#[cfg(test)]
mod tests {
    use congkak_core::{EventKind, Game};
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{Setup, seeded, setups};

    fn agrees_with_the_stepper<R: Row + std::fmt::Debug>(setup: &Setup, side: Side) {
        let game: Game = setup.record(&side.to_string()).parse().unwrap();
        let position = game.position();
        let sower = Sower::<R>::new(Layout::of(position));
        for hole in position.legal_for(side) {
            let mut came_home = false;
            let watch = |_, event| came_home |= event == EventKind::Home;
            let after = position.play_with(hole, watch).unwrap();
            let mut expected = Rows::<R>::of(&after, side);
            let taken = after.board().store(side) - position.board().store(side);
            expected.own = expected.own.plus(R::only(R::STORE, taken));

            let sown = sower.sow(side, Rows::of(position, side), hole.number() - 1);
            assert_eq!(
                (sown.rows, sown.is_home),
                (expected, came_home),
                "{game} {hole}"
            );
            assert_eq!(sown.ends_round, after.chooser().is_none(), "{game} {hole}");
        }
    }

    proptest! {
        #![proptest_config(seeded(4000))]

        #[test]
        fn sowing_agrees_with_the_stepper(setup in setups(2..=11, 1..=242), is_south: bool) {
            let side = if is_south { Side::South } else { Side::North };
            agrees_with_the_stepper::<u128>(&setup, side);
            if setup.holes() <= 7 {
                agrees_with_the_stepper::<u64>(&setup, side);
            }
        }
    }
}
