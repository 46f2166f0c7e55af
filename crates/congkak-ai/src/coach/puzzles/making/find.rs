//! Finds puzzles in positions from seeded random play.

use std::collections::HashSet;

use congkak_core::{Game, Hole, Position, Preset, Side};
use congkak_rating::library::RATINGS;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::proof::Wanted;
use super::solvers;
use crate::Engine;
use crate::coach::puzzles::Puzzle;

/// What to look for.
#[derive(Clone, Copy)]
pub(super) struct Recipe {
    pub preset: Preset,
    pub holes: u8,
    /// The fewest and the most seeds on the board.
    pub seeds: (u8, u8),
    pub wanted: Wanted,
}

/// Never finds the same rows twice, whatever the stores and the rules.
#[derive(Default)]
pub(super) struct Finder {
    engine: Engine,
    rows: HashSet<String>,
}

/// Endless different puzzles, of each preset and each goal in turn. Their ids are `sSEED-1`, `sSEED-2`…
pub fn found(seed: u64) -> impl Iterator<Item = Puzzle> {
    let (mut finder, mut dice) = (Finder::default(), Pcg32::new(seed, 1));
    (0..).map(move |index| Puzzle {
        id: format!("s{seed}-{}", index + 1),
        ..finder.of_kind(Kind::in_turn(index), &mut dice)
    })
}

/// A preset, and one of the four goals.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Kind {
    pub preset: Preset,
    pub goal: usize,
}

impl Kind {
    /// Neighbours differ in both, and every 24 have all.
    pub fn in_turn(index: usize) -> Kind {
        Kind {
            preset: Preset::ALL[(index + index / 12) % Preset::ALL.len()],
            goal: index % 4,
        }
    }

    /// A recipe of any difficulty.
    fn recipe(self, dice: &mut Pcg32) -> Recipe {
        let mut from =
            |least: u8, most: u8| least + (dice.next_u32() % u32::from(most - least + 1)) as u8;
        let (most, wanted) = match self.goal {
            0 | 1 => {
                let longest = from(1, 12);
                let handfuls = from(1, longest);
                let wanted = [Wanted::Home { handfuls }, Wanted::Capture { handfuls }];
                (from(12, 32) + 3 * handfuls, wanted[self.goal])
            }
            2 => {
                let length = from(2, 9);
                let choices = (length.into(), length.into());
                (
                    from(10, 22) + 3 * length,
                    Wanted::Take {
                        choices,
                        least: 2 * length,
                    },
                )
            }
            _ => (from(6, 18), Wanted::Win),
        };
        let holes = if most <= 24 && from(0, 3) == 0 { 5 } else { 7 };
        Recipe {
            preset: self.preset,
            holes,
            seeds: (most / 2, most),
            wanted,
        }
    }
}

impl Finder {
    /// A puzzle with a rating that the library covers, and as yet no id.
    pub fn of_kind(&mut self, kind: Kind, dice: &mut Pcg32) -> Puzzle {
        /// Some recipes can hardly be met.
        const PATIENCE: usize = 500;
        loop {
            let recipe = kind.recipe(dice);
            let puzzle = (0..PATIENCE).find_map(|_| self.try_once(recipe, dice));
            if let Some(puzzle) = puzzle.filter(|puzzle| RATINGS.contains(&puzzle.rating)) {
                return puzzle;
            }
        }
    }

    /// Looks at one position.
    pub fn try_once(&mut self, recipe: Recipe, dice: &mut Pcg32) -> Option<Puzzle> {
        let Recipe { preset, holes, .. } = recipe;
        let options = format!("rules={preset} holes={holes} rounds=1");
        let start: Game = format!("{options} opening=alternate").parse().ok()?;
        let (position, side) = candidate(*start.position(), recipe.seeds, dice)?;
        let board = position.board();
        let row = |side| {
            let counts = board.row(side).map(|hole| board.seeds(hole).to_string());
            counts.collect::<Vec<_>>().join(",")
        };
        // The side to choose is seated as South.
        let (own, other) = (row(side), row(!side));
        let from = format!(
            "{own}/{}/{other}/{}/S",
            board.store(side),
            board.store(!side)
        );
        let game: Game = format!("{options} from={from}").parse().ok()?;
        let (goal, solution) = recipe.wanted.prove(game.position(), &self.engine)?;
        self.rows.insert(format!("{own}/{other}")).then(|| {
            let rating = solvers::rate(game.position(), goal, solution[0]);
            Puzzle {
                id: String::new(),
                record: game.to_string(),
                difficulty: (1 + (rating - RATINGS.start) * 5 / RATINGS.len() as i32).clamp(1, 5)
                    as u8,
                goal,
                answers: vec![solution[0]],
                solution,
                rating,
            }
        })
    }
}

/// Plays at random until the board is sparse enough. The round must still be open, and the side to
/// choose must have a real choice.
fn candidate(
    mut position: Position,
    (fewest, most): (u8, u8),
    dice: &mut Pcg32,
) -> Option<(Position, Side)> {
    let all = position.rules().all_seeds();
    loop {
        let side = position.chooser()?;
        let holes: Vec<Hole> = position.legal().collect();
        let (own, other) = (position.board().store(side), position.board().store(!side));
        if all - own - other <= most {
            let suits =
                all - own - other >= fewest && own.max(other) <= all / 2 && holes.len() >= 3;
            return suits.then_some((position, side));
        }
        position = position
            .play(holes[dice.next_u32() as usize % holes.len()])
            .ok()?;
    }
}
