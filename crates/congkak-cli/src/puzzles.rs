//! Finds puzzles in positions from seeded random play, and proves every answer.

use std::collections::HashSet;

use congkak_core::{Game, Hole};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use serde::Serialize;

use crate::lines::Answer;

mod goal;

use goal::{Goal, Proof, Wanted};

/// A set of puzzles of one kind. Ids are `name-1`, `name-2`…, and links and saved progress depend
/// on them: add sets, but never change one.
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

#[derive(Serialize)]
struct Puzzle {
    id: String,
    record: String,
    difficulty: u8,
    goal: Goal,
    answers: Vec<Hole>,
    solution: Vec<Hole>,
}

/// The whole file, a puzzle a line.
pub fn write() -> Answer<String> {
    let mut lines = Vec::new();
    let mut records = HashSet::new();
    for set in &SETS {
        let seed = set
            .name
            .bytes()
            .fold(0, |seed, byte| seed << 8 | u64::from(byte));
        let mut dice = Pcg32::new(seed, 0);
        let mut found = 0;
        while found < set.count {
            let Some(record) = candidate(set, &mut dice)? else {
                continue;
            };
            let game: Game = record.parse()?;
            if let Some(Proof {
                goal,
                answers,
                solution,
            }) = set.wanted.prove(&game)?
                && records.insert(record)
            {
                found += 1;
                let (id, record) = (format!("{}-{found}", set.name), game.to_string());
                let puzzle = Puzzle {
                    id,
                    record,
                    difficulty: set.difficulty,
                    goal,
                    answers,
                    solution,
                };
                lines.push(serde_json::to_string(&puzzle)?);
            }
        }
    }
    Ok(format!(
        "{{\"version\":1,\"puzzles\":[\n{}\n]}}",
        lines.join(",\n")
    ))
}

/// Plays at random until the board is sparse enough, and seats the side to choose as South.
/// The round must still be open, and she must have a real choice.
fn candidate(set: &Set, dice: &mut Pcg32) -> Answer<Option<String>> {
    let options = format!("rules=congkak holes={} rounds=1", set.holes);
    let mut position = *format!("{options} opening=alternate")
        .parse::<Game>()?
        .position();
    let all = position.rules().all_seeds();
    let (fewest, most) = set.seeds;
    while let Some(side) = position.chooser() {
        let board = position.board();
        let holes: Vec<Hole> = position.legal().collect();
        let (own, other) = (board.store(side), board.store(!side));
        if all - own - other <= most {
            let row = |side| {
                let counts = board.row(side).map(|hole| board.seeds(hole).to_string());
                counts.collect::<Vec<_>>().join(",")
            };
            let suits =
                all - own - other >= fewest && own.max(other) <= all / 2 && holes.len() >= 3;
            return Ok(suits.then(|| {
                format!(
                    "{options} from={}/{own}/{}/{other}/S",
                    row(side),
                    row(!side)
                )
            }));
        }
        position = position.play(holes[dice.next_u32() as usize % holes.len()])?;
    }
    Ok(None)
}
