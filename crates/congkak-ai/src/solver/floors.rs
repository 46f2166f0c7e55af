//! The seeds that a side is sure to take, read from her own row with no search.
//!
//! Most of a proof shows that a starved side still gets her last few seeds, whatever the other
//! does. These rules settle that for the last two, and `endgames` for more.
//!
//! They rest on one fact. A hand that lifts a hole leaves a seed in the next, so one that passes
//! through a row of six holes or more leaves seeds in three, and its capture leaves two.

use congkak_core::{BySide, LastSeed, Side};

use crate::Bounds;
use crate::solver::row::{Row, Rows};
use crate::solver::sower::Layout;

/// What a side gets from seeds that she cannot bank in this turn.
#[derive(Clone, Copy)]
enum Later {
    /// A capture needs a lap, so she never loses her last seed. Nor does she lose the last two,
    /// unless all lie beside her store.
    Two,
    /// Every choice banks a seed, and the other side captures one hole in a turn.
    One,
    Nothing,
}

/// One side's row. Each `R` has a byte for each hole.
#[derive(Clone, Copy)]
struct Shape<R> {
    later: Later,
    /// The seeds with which a hole's last one falls in her store.
    to_store: R,
    /// Masks of the holes that are at least two and three seeds from her store.
    far: [R; 2],
    /// A mask of the hole that faces the other side's first, which only a lap can reach.
    sheltered: R,
}

impl<R: Row> Shape<R> {
    fn new(layout: Layout, side: Side) -> Shape<R> {
        let (mut to_store, mut far, mut open) = (R::default(), [R::default(); 2], 0);
        for index in (0..R::STORE).rev() {
            open += u8::from(layout.is_open(side, index));
            to_store = to_store | R::only(index, open.max(1));
            far[0] = far[0] | R::only(index, u8::MAX * u8::from(open >= 2));
            far[1] = far[1] | R::only(index, u8::MAX * u8::from(open >= 3));
        }
        let later = match layout.sowing {
            sowing if sowing.mikul || open < 6 => Later::Nothing,
            sowing if sowing.lap => Later::Two,
            sowing if sowing.last_seed == LastSeed::Banked => Later::One,
            _ => Later::Nothing,
        };
        Shape {
            later,
            to_store,
            far,
            sheltered: R::only(layout.holes - 1, u8::MAX),
        }
    }

    /// Her floor when the other side is to choose.
    #[inline(always)]
    fn waiting(&self, row: R) -> u8 {
        let is_in = |mask: R| row & mask != R::default();
        match self.later {
            Later::Two => row.sum().min(1 + u8::from(is_in(self.far[0]))),
            Later::One => u8::from((row.filled_count() > 1) | is_in(self.sheltered)),
            Later::Nothing => 0,
        }
    }

    /// Her floor when she is to choose. She lifts each hole that ends in her store, nearest first
    /// so that it disturbs no other, and then one that goes past it.
    #[inline(always)]
    fn choosing(&self, row: R) -> u8 {
        let homes = R::STORE - (row ^ self.to_store).filled_count();
        let past = row.above(self.to_store);
        let banked = homes + u8::from(past != R::default());
        match self.later {
            Later::Two if (row & self.far[1]).sum() >= 2 => {
                // Going past from a hole near her store may use up what her other choices left.
                let others = row & (row ^ self.to_store).filled_mask();
                let is_spare = (others & self.far[1]).sum() >= 2;
                2 + if is_spare { banked } else { homes }
            }
            Later::Two => banked.max(self.waiting(row)),
            Later::One => homes + (row.filled_count() - homes).div_ceil(2).min(2),
            Later::Nothing => banked,
        }
    }
}

pub(crate) struct Floors<R>(BySide<Shape<R>>);

impl<R: Row> Floors<R> {
    pub fn new(layout: Layout) -> Floors<R> {
        Floors(BySide::from_fn(|side| Shape::new(layout, side)))
    }

    /// Bounds on what `side`, who is to choose, takes of the `seeds` in the rows. The stores are empty.
    #[inline(always)]
    pub fn take(&self, side: Side, rows: Rows<R>, seeds: u8) -> Bounds {
        Bounds {
            least: self.0[side].choosing(rows.own),
            most: seeds - self.0[!side].waiting(rows.other),
        }
    }
}
