//! A player's rating, which follows from her first tries by Glicko-2, and the puzzle that suits it.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::library::{
    BAND_WIDTH, BANDS, FIRST_DAILY, GRADED, PACK, RATINGS, band_of, daily, middle, pack_of,
};

/// A player who is this far above a puzzle is expected to solve it seven times in ten.
pub const EDGE: i32 = 147;
/// A puzzle among this many latest tries is neither chosen nor rated again.
const LATELY: usize = 300;
/// Low, so that a child's first puzzle is not beyond her.
const NEWCOMER: Glicko2Rating = Glicko2Rating {
    rating: 900.0,
    deviation: 500.0,
    volatility: 0.09,
};
/// Simulated solvers are not people, so a puzzle's rating is this uncertain.
const PUZZLE_DEVIATION: f64 = 60.0;
/// While her deviation is above this, her rating is provisional.
pub const SETTLED_DEVIATION: f64 = 120.0;
/// The most that one try moves her. A newcomer's lucky guess at a hard puzzle would be worth 1,400.
const STEP: f64 = 350.0;
/// She is a newcomer for so many tries.
const FIRST_TRIES: usize = 25;

/// A first try at a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Try {
    /// The puzzle's number.
    pub puzzle: u32,
    /// The puzzle's rating.
    pub rating: i32,
    /// Whether she solved it, with no hint.
    pub solved: bool,
}

/// Her rating at one time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// On the same scale as the puzzles'.
    pub rating: i32,
    /// Whether it is still far from sure.
    pub provisional: bool,
}

/// Her standing as a newcomer, and after each try.
pub fn standings(tries: &[Try]) -> Vec<Standing> {
    let standing = |player: Glicko2Rating| Standing {
        rating: player.rating as i32,
        provisional: player.deviation > SETTLED_DEVIATION,
    };
    let mut player = NEWCOMER;
    let mut all = Vec::new();
    for each in tries {
        all.push(standing(player));
        let puzzle = Glicko2Rating {
            rating: each.rating.clamp(RATINGS.start, RATINGS.end).into(),
            deviation: PUZZLE_DEVIATION,
            ..Glicko2Rating::new()
        };
        let outcome = if each.solved {
            Outcomes::WIN
        } else {
            Outcomes::LOSS
        };
        let before = player.rating;
        (player, _) = glicko2(&player, &puzzle, &outcome, &Glicko2Config::new());
        // `clamp` would bring float formatting into the wasm, for its panic: 10 KB.
        player.rating = player.rating.max(before - STEP).min(before + STEP);
        // Nobody is shown a rating below zero, or must climb far before the puzzles change.
        player.rating = player.rating.max(RATINGS.start.into());
    }
    all.push(standing(player));
    all
}

/// Whether a try at a puzzle would move her rating.
pub fn counts(tries: &[Try], puzzle: u32) -> bool {
    tries
        .iter()
        .rev()
        .take(LATELY)
        .all(|each| each.puzzle != puzzle)
}

/// The rating that her next puzzle should have.
fn aim(tries: &[Try]) -> i32 {
    let standing = standings(tries)[tries.len()];
    // Solving easy ones says little, so a newcomer who keeps solving them gets harder ones.
    let form = |each: &Try| if each.solved { 100 } else { -300 };
    let form: i32 = tries.iter().rev().take(6).map(form).sum();
    let stretch = if tries.len() < FIRST_TRIES {
        form.clamp(0, 400)
    } else {
        0
    };
    standing.rating - EDGE + stretch
}

/// The number of her next puzzle: of `among`'s numbers and ratings, or if it is empty of all the bands'.
/// The same tries and `seed` give the same one, so that she cannot dodge it by leaving.
pub fn next(tries: &[Try], among: &[Try], seed: u32) -> u32 {
    let aim = aim(tries);
    let mut dice = Pcg32::new(u64::from(seed) + tries.len() as u64, 0);
    // One that she has had is as bad as one this far from the aim.
    let mut staleness = vec![0; FIRST_DAILY as usize];
    for (age, each) in tries.iter().rev().enumerate().rev() {
        if let Some(stale) = staleness.get_mut(each.puzzle as usize) {
            *stale = 100 + 2000 * LATELY.saturating_sub(age) as i32;
        }
    }
    let mut best = (i32::MAX, 1);
    let mut weigh = |number: u32, rating: i32| {
        let stale = staleness.get(number as usize).unwrap_or(&0);
        let luck = dice.next_u32() / (u32::MAX / (2 * BAND_WIDTH as u32) + 1);
        let cost = (rating - aim).abs() + stale + luck as i32;
        if cost < best.0 {
            best = (cost, number);
        }
    };
    match among {
        [] => (0..BANDS * PACK).for_each(|index| weigh(GRADED + 1 + index, middle(index / PACK))),
        _ => among
            .iter()
            .for_each(|each| weigh(each.puzzle, each.rating)),
    }
    best.1
}

/// The packs to have at hand without a network: those round her aim and, given the day, those of
/// the next 60 daily puzzles.
pub fn packs_to_keep(tries: &[Try], today: Option<i32>) -> Vec<u32> {
    let band = band_of(aim(tries));
    let mut packs = Vec::new();
    // Always the same third of the bands, so that what was kept is found when her rating has moved.
    for each in (0..BANDS).step_by(3) {
        if each.abs_diff(band) <= 9 {
            packs.push(each);
        }
    }
    if let Some(today) = today {
        packs.extend(pack_of(daily(today)));
        packs.extend(pack_of(daily(today.saturating_add(PACK as i32))));
    }
    packs
}

#[test]
fn one_guess_or_slip_does_not_throw_a_newcomer_across_the_scale() {
    let after = |rating, solved| {
        standings(&[Try {
            puzzle: 1,
            rating,
            solved,
        }])[1]
            .rating
    };
    assert_eq!([after(2000, true), after(400, false)], [1250, 550]);
}
