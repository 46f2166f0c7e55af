//! Tests of the puzzles that the page carries. `--nocapture` prints the figures.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use congkak_core::{EventKind, Game, Place, Position, Preset, Side::South};
use congkak_rating::library::{BANDS, DAYS, FIRST_DAILY, GRADED, PACK, band_of};
use congkak_rating::*;
use serde_json::Value;

use super::solvers::{Solver, Study, rate};
use super::stock::DAILY_RATINGS;
use crate::coach::puzzles::*;
use crate::dice::Dice;

fn read(file: &str) -> Vec<Puzzle> {
    let path = format!(
        "{}/../../www/game/curriculum/{file}.generated.json",
        env!("CARGO_MANIFEST_DIR")
    );
    let file: Value = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    let puzzle = |each: &Value| {
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let holes = |key| {
            each[key]
                .as_array()
                .unwrap()
                .iter()
                .map(|hole| text(hole).parse().unwrap())
                .collect()
        };
        let seeds = each["goal"]["seeds"].as_u64().unwrap_or(0) as u8;
        Puzzle {
            id: text(&each["id"]),
            record: text(&each["record"]),
            difficulty: each["difficulty"].as_u64().unwrap() as u8,
            goal: match &*text(&each["goal"]["type"]) {
                "home" => Goal::Home,
                "capture" => Goal::Capture { seeds },
                "take" => Goal::Take { seeds },
                _ => Goal::Win,
            },
            answers: holes("answers"),
            solution: holes("solution"),
            rating: each["rating"].as_i64().unwrap() as i32,
        }
    };
    file["puzzles"]
        .as_array()
        .unwrap()
        .iter()
        .map(puzzle)
        .collect()
}

static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let packs = (0..BANDS + DAYS / PACK).flat_map(|pack| read(&format!("packs/{pack}")));
    read("puzzles").into_iter().chain(packs).collect()
});

fn numbered(number: u32) -> &'static Puzzle {
    &ALL[number as usize - 1]
}

fn game(puzzle: &Puzzle) -> Game {
    puzzle.record.parse().unwrap()
}

fn study(puzzle: &Puzzle) -> Study {
    Study::new(game(puzzle).position(), puzzle.goal, puzzle.answers[0])
}

/// Plain minimax, with none of the solver.
fn south_wins(position: &Position, known: &mut HashMap<Position, bool>) -> bool {
    let (board, half) = (position.board(), position.rules().all_seeds() / 2);
    let Some(side) = position
        .chooser()
        .filter(|_| board.store(South) <= half && board.store(!South) < half)
    else {
        return board.total(South) > half;
    };
    if let Some(&wins) = known.get(position) {
        return wins;
    }
    let mut results = position
        .legal()
        .map(|hole| south_wins(&position.play(hole).unwrap(), known));
    let wins = if side == South {
        results.any(|wins| wins)
    } else {
        results.all(|wins| wins)
    };
    known.insert(*position, wins);
    wins
}

/// Her fullest store once it is North's turn.
fn fullest(position: &Position) -> u8 {
    let stores = position
        .legal_for(South)
        .map(|hole| fullest(&position.play(hole).unwrap()));
    stores.max().unwrap_or(position.board().store(South))
}

/// Reads the goal afresh, from the core's stepper alone.
fn check(puzzle: &Puzzle) {
    let start = *game(puzzle).position();
    let meets = |&hole: &Hole| {
        let (mut last, mut prey) = (None, 0);
        let watch = |_, event| match event {
            EventKind::Drop { place, .. } => last = Some(place),
            EventKind::Capture { seeds, .. } => prey += seeds,
            _ => {}
        };
        let after = start.play_with(hole, watch).unwrap();
        match puzzle.goal {
            Goal::Home => last == Some(Place::Store(South)),
            Goal::Capture { seeds } => {
                assert!(prey <= seeds, "{puzzle:?}");
                prey == seeds
            }
            Goal::Take { seeds } => fullest(&after) >= start.board().store(South) + seeds,
            Goal::Win => south_wins(&after, &mut HashMap::new()),
        }
    };
    assert!(start.legal().count() >= 3 && !start.is_choosing(!South));
    assert_eq!(
        start.legal().filter(meets).collect::<Vec<_>>(),
        puzzle.answers,
        "{puzzle:?}"
    );
    assert_eq!(puzzle.answers, puzzle.solution[..1]);
    if let Goal::Take { seeds } = puzzle.goal {
        let attempt = Attempt::at_taking(seeds.into(), game(puzzle), &puzzle.solution).unwrap();
        assert_eq!((attempt.gained, attempt.solved), (seeds.into(), Some(true)));
        assert_eq!(fullest(&start), start.board().store(South) + seeds);
    }
}

#[test]
fn exactly_one_first_hole_meets_each_goal() {
    let is_quick = |puzzle: &&Puzzle| {
        let position = *game(puzzle).position();
        let banked = position.board().store(South) + position.board().store(!South);
        puzzle.goal != Goal::Win || position.rules().all_seeds() - banked <= 12
    };
    let fresh: Vec<_> = found(5).take(48).collect();
    let checked = ALL.iter().chain(&fresh).filter(is_quick).map(check).count();
    println!("{checked} of {} proved again", ALL.len() + fresh.len());
    assert!(checked > 4000);
}

#[test]
fn the_packs_are_as_their_numbers_say() {
    let boards: HashSet<_> = ALL
        .iter()
        .map(|puzzle| *game(puzzle).position().board())
        .collect();
    assert_eq!(boards.len(), (FIRST_DAILY + DAYS - 1) as usize);
    assert_eq!([0, GRADED, FIRST_DAILY + DAYS].map(pack_of), [None; 3]);
    for (pack, puzzles) in (0..).zip(ALL[GRADED as usize..].chunks(PACK as usize)) {
        for puzzle in puzzles {
            assert_eq!(numbered(puzzle.id.parse().unwrap()), puzzle);
            assert_eq!(pack_of(puzzle.id.parse().unwrap()), Some(pack));
            assert!(pack >= BANDS || band_of(puzzle.rating) == pack);
        }
        let presets: HashSet<_> = puzzles
            .iter()
            .map(|puzzle| game(puzzle).position().rules().preset)
            .collect();
        assert_eq!(presets.len(), Preset::ALL.len());
        let goals: HashSet<_> = puzzles
            .iter()
            .map(|puzzle| std::mem::discriminant(&puzzle.goal))
            .collect();
        assert!(goals.len() >= 2);
    }
}

#[test]
fn the_daily_puzzle_is_fair_and_does_not_repeat_for_five_years() {
    for first in [-900, 0, 20_820, 21_777, i32::MAX - 1827] {
        let numbers: HashSet<_> = (first..first + 1827).map(daily).collect();
        assert_eq!(numbers.len(), 1827);
        assert!(
            numbers
                .iter()
                .all(|&number| DAILY_RATINGS.contains(&numbered(number).rating))
        );
    }
}

#[test]
fn the_ratings_are_the_solvers_and_predict_their_fresh_tries() {
    let sample = || ALL[GRADED as usize..FIRST_DAILY as usize].iter().step_by(7);
    for puzzle in sample().step_by(10) {
        assert_eq!(
            rate(game(puzzle).position(), puzzle.goal, puzzle.answers[0]),
            puzzle.rating
        );
    }
    let (mut studies, mut dice) = (
        sample()
            .map(|puzzle| (puzzle, study(puzzle)))
            .collect::<Vec<_>>(),
        Dice::new(9),
    );
    for lead in [-200, 0, EDGE, 400] {
        let mut solved = 0;
        for (puzzle, study) in &mut studies {
            let solver = Solver::new((puzzle.rating + lead).into(), 0.0);
            solved += (0..5)
                .filter(|_| study.is_solved_by(solver, &mut dice))
                .count();
        }
        let share = solved as f64 / (5 * studies.len()) as f64;
        let expected = 1.0 / (1.0 + 10f64.powf(f64::from(-lead) / 400.0));
        println!("{lead:+} points: {share:.2} solved, {expected:.2} expected");
        // Far below a puzzle, guessing helps.
        assert!((share - expected).abs() < if lead < 0 { 0.12 } else { 0.05 });
    }
}

/// Plays so many puzzles, each chosen by her rating.
fn career(count: usize, seed: u32, mut solves: impl FnMut(&Puzzle, &mut Dice) -> bool) -> Vec<Try> {
    let (mut tries, mut dice) = (Vec::new(), Dice::new(seed.into()));
    for _ in 0..count {
        let number = next(&tries, &[], seed << 16);
        assert!(counts(&tries, number));
        let puzzle = numbered(number);
        tries.push(Try {
            puzzle: number,
            rating: puzzle.rating,
            solved: solves(puzzle, &mut dice),
        });
    }
    tries
}

/// Many players who are alike have settled after 30 puzzles, and then solve 60 to 80%.
fn settles(name: &str, mut solves: impl FnMut(&Puzzle, &mut Dice) -> bool) {
    const PLAYERS: u32 = 30;
    let careers: Vec<_> = (0..PLAYERS)
        .map(|seed| career(130, seed, &mut solves))
        .collect();
    let mean = |of: &dyn Fn(&[Try]) -> i32| {
        careers.iter().map(|tries| of(tries)).sum::<i32>() / PLAYERS as i32
    };
    let percent = |tries: &[Try]| {
        (100 * tries.iter().filter(|each| each.solved).count() / tries.len()) as i32
    };
    let [early, late] = [30, 130].map(|after| mean(&|tries| standings(tries)[after].rating));
    let [soon, later] = [60, 130].map(|end| mean(&|tries| percent(&tries[30..end])));
    let astray = careers
        .iter()
        .filter(|tries| !(60..=80).contains(&percent(&tries[30..])))
        .count();
    println!(
        "{name}: {early} after 30, {late} after 130; solves {soon}% of 30, {later}% of 100; {astray} astray"
    );
    assert!(
        careers
            .iter()
            .all(|tries| !standings(tries)[30].provisional),
        "{name}"
    );
    assert!((early - late).abs() < SETTLED_DEVIATION as i32, "{name}");
    assert!(
        (60..=80).contains(&soon) && (60..=80).contains(&later) && astray <= 1,
        "{name}"
    );
}

#[test]
fn solvers_settle_within_30_puzzles_and_then_solve_60_to_80_percent() {
    // No puzzle was rated by one who is bent by more than 100.
    for (strength, bent) in [
        (600, 0),
        (1000, 0),
        (1500, 0),
        (2000, 0),
        (1000, 300),
        (1600, 300),
        (1000, -300),
        (1600, -300),
    ] {
        let solver = Solver::new(strength.into(), bent.into());
        settles(
            &format!("solver {strength}, bent {bent}"),
            |puzzle, dice| study(puzzle).is_solved_by(solver, dice),
        );
    }
}

#[test]
fn so_do_players_of_other_kinds() {
    for strength in [500, 900, 1400, 1900] {
        settles(
            &format!("Elo {strength}, or else a guess"),
            |puzzle, dice| {
                let odds = 10f64.powf(f64::from(strength - puzzle.rating) / 400.0);
                dice.pick(&[odds, 1.0]) == 0
                    || dice.below(game(puzzle).position().legal().count()) == 0
            },
        );
    }
    // She knows nothing of ratings: she is sure of a solution up to so many drops, and otherwise guesses.
    for most in [10, 25, 50] {
        settles(&format!("counts {most} drops"), |puzzle, dice| {
            let (mut position, mut drops) = (*game(puzzle).position(), 0);
            let holes = position.legal().count();
            for &hole in &puzzle.solution {
                let count =
                    |_, event| drops += usize::from(matches!(event, EventKind::Drop { .. }));
                position = position.play_with(hole, count).unwrap();
            }
            let work = if puzzle.goal == Goal::Win {
                40
            } else {
                drops * puzzle.solution.len()
            };
            work <= most || dice.below(holes.pow(puzzle.solution.len() as u32)) == 0
        });
    }
}

#[test]
fn one_who_solves_all_or_none_gets_no_recent_puzzle_and_a_sane_rating() {
    for solved in [false, true] {
        let tries = career(400, 1, |_, _| solved);
        assert!((400..3200).contains(&standings(&tries)[400].rating));
        assert!(!counts(&tries, tries[399].puzzle));
    }
}

#[test]
fn the_next_is_the_same_until_she_tries_it_and_is_chosen_from_what_is_at_hand() {
    let mut tries = career(20, 3, |puzzle, _| puzzle.rating < 1400);
    assert_eq!(next(&tries, &[], 5), next(&tries, &[], 5));
    let aim = numbered(next(&tries, &[], 5)).rating;
    let kept = packs_to_keep(&tries, Some(100));
    assert!(kept.len() <= 9 && kept.iter().any(|pack| pack.abs_diff(band_of(aim)) <= 2));
    assert!((100..=160).all(|day| kept.contains(&pack_of(daily(day)).unwrap())));

    let among = [(1, 400), (2, aim), (3, 2000)].map(|(puzzle, rating)| Try {
        puzzle,
        rating,
        solved: false,
    });
    let mut order = Vec::new();
    for _ in 0..4 {
        order.push(next(&tries, &among, 5));
        tries.push(among[order[order.len() - 1] as usize - 1]);
    }
    // With nothing new left, she gets the one that she had longest ago.
    assert_eq!((order[0], order[3], order[1] + order[2]), (2, 2, 4));
}

#[test]
fn any_line_that_takes_enough_is_right() {
    let attempt = |rules: &str, seeds, line: &[&str]| {
        let game = format!("rules={rules} rounds=1 from=0,0,0,0,0,2,1/45/0,0,0,0,0,0,3/47/S");
        let line: Vec<Hole> = line.iter().map(|hole| hole.parse().unwrap()).collect();
        Attempt::at_taking(seeds, game.parse().unwrap(), &line)
            .map(|each| (each.gained, each.solved))
    };
    assert_eq!(attempt("congkak", 2, &["S7"]), Ok((1, None)));
    assert_eq!(attempt("congkak", 2, &["S7", "S6"]), Ok((2, Some(true))));
    assert_eq!(attempt("congkak", 1, &["S6"]), Ok((1, Some(true))));
    assert_eq!(attempt("congkak", 2, &["S6", "S7"]), Ok((2, Some(true))));
    assert_eq!(attempt("congkak", 3, &["S6", "S7"]), Ok((2, Some(false))));
    // She came home, but has nothing left to lift.
    assert_eq!(
        attempt("sungka", 4, &["S7", "S6", "S7"]),
        Ok((3, Some(false)))
    );
    assert!(attempt("congkak", 2, &["S1"]).is_err());
}
