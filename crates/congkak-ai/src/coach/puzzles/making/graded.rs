//! The 72 puzzles in five grades, which assignments and worksheets use.

use congkak_core::Preset;
use congkak_rating::library::RATINGS;
use rand_pcg::Pcg32;

use super::find::{Finder, Recipe};
use super::proof::Wanted;
use crate::coach::puzzles::Puzzle;

/// A set of puzzles of one kind. Ids are `name-1`, `name-2`…, and links and saved progress depend
/// on them: never change one.
struct Set {
    name: &'static str,
    count: usize,
    difficulty: u8,
    holes: u8,
    /// The fewest and the most seeds on the board.
    seeds: (u8, u8),
    wanted: Wanted,
}

const fn set(
    name: &'static str,
    count: usize,
    difficulty: u8,
    holes: u8,
    seeds: (u8, u8),
    wanted: Wanted,
) -> Set {
    Set {
        name,
        count,
        difficulty,
        holes,
        seeds,
        wanted,
    }
}

#[rustfmt::skip]
const SETS: [Set; 14] = [
    set("count",   3, 1, 5, (10, 20), Wanted::Home { handfuls: 1 }),
    set("home",    5, 1, 7, (16, 34), Wanted::Home { handfuls: 1 }),
    set("capture", 6, 1, 7, (14, 30), Wanted::Capture { handfuls: 1 }),
    set("relay",   6, 2, 7, (14, 30), Wanted::Home { handfuls: 2 }),
    set("hunt",    5, 2, 7, (18, 36), Wanted::Capture { handfuls: 2 }),
    set("again",   6, 2, 7, (10, 22), Wanted::Take { choices: (2, 2), least: 4 }),
    set("journey", 4, 3, 7, (24, 44), Wanted::Home { handfuls: 4 }),
    set("ambush",  4, 3, 7, (24, 44), Wanted::Capture { handfuls: 4 }),
    set("chain",   6, 3, 7, (14, 30), Wanted::Take { choices: (3, 4), least: 7 }),
    set("finish",  6, 3, 7, (4, 7),   Wanted::Win),
    set("run",     6, 4, 7, (22, 40), Wanted::Take { choices: (5, 6), least: 12 }),
    set("endgame", 5, 4, 7, (9, 14),  Wanted::Win),
    set("harvest", 5, 5, 7, (34, 52), Wanted::Take { choices: (7, 10), least: 20 }),
    set("master",  5, 5, 7, (18, 28), Wanted::Win),
];

/// Puzzles 1 to 72.
pub fn graded() -> Vec<Puzzle> {
    graded_by(&mut Finder::default())
}

pub(super) fn graded_by(finder: &mut Finder) -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    for Set {
        name,
        count,
        difficulty,
        holes,
        seeds,
        wanted,
    } in SETS
    {
        let seed = name
            .bytes()
            .fold(0, |seed, byte| seed << 8 | u64::from(byte));
        let mut dice = Pcg32::new(seed, 0);
        let recipe = Recipe {
            preset: Preset::Congkak,
            holes,
            seeds,
            wanted,
        };
        let found = std::iter::repeat_with(|| finder.try_once(recipe, &mut dice)).flatten();
        puzzles.extend((1..=count).zip(found).map(|(number, puzzle)| Puzzle {
            id: format!("{name}-{number}"),
            difficulty,
            rating: puzzle.rating.clamp(RATINGS.start, RATINGS.end),
            ..puzzle
        }));
    }
    puzzles
}
