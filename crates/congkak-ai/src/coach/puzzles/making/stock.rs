//! Fills the library's packs.

use std::ops::Range;

use congkak_core::Preset;
use congkak_rating::library::{BANDS, DAYS, GRADED, PACK, band_of};
use rand_pcg::Pcg32;

use super::find::{Finder, Kind};
use super::graded::graded_by;
use crate::coach::puzzles::Puzzle;

/// Everybody gets the same daily puzzle, so it is neither a glance nor a study.
pub(super) const DAILY_RATINGS: Range<i32> = 800..1300;
/// The most of one goal in a band's pack.
const OF_ONE_GOAL: usize = 40;
/// After this many turns any goal will do: under `lap=yes` no capture is very easy.
const CHOOSY_TURNS: usize = 15_000;

/// Every pack, in order. `report` is called as each puzzle is placed.
pub fn packs(mut report: impl FnMut()) -> Vec<Vec<Puzzle>> {
    let (mut finder, mut dice) = (Finder::default(), Pcg32::new(0, 2));
    // So that none of these is found again.
    graded_by(&mut finder);
    let mut bands: Vec<Vec<(Kind, Puzzle)>> = vec![Vec::new(); BANDS as usize];
    let mut days: Vec<Option<Puzzle>> = vec![None; DAYS as usize];
    let (all, of_one_preset) = (
        (BANDS * PACK + DAYS) as usize,
        PACK as usize / Preset::ALL.len(),
    );
    let (mut placed, mut turn) = (0, 0);
    while placed < all {
        let kind = Kind::in_turn(turn);
        turn += 1;
        let has_room = |band: &[(Kind, Puzzle)]| {
            let presets = band.iter().filter(|(other, _)| other.preset == kind.preset);
            let goals = band.iter().filter(|(other, _)| other.goal == kind.goal);
            presets.count() < of_one_preset && (goals.count() < OF_ONE_GOAL || turn > CHOOSY_TURNS)
        };
        let free_day =
            (0..days.len()).find(|&day| days[day].is_none() && Kind::in_turn(day) == kind);
        // Counting alone seldom makes a puzzle for the upper half, so none is sought once the lower is full.
        let in_reach = if kind.goal < 2 {
            bands.len() / 2
        } else {
            bands.len()
        };
        if free_day.is_none() && !bands[..in_reach].iter().any(|band| has_room(band)) {
            continue;
        }
        let puzzle = finder.of_kind(kind, &mut dice);
        let band = &mut bands[band_of(puzzle.rating) as usize];
        match free_day {
            _ if has_room(band) => band.push((kind, puzzle)),
            Some(day) if DAILY_RATINGS.contains(&puzzle.rating) => days[day] = Some(puzzle),
            _ => continue,
        }
        placed += 1;
        report();
    }
    let banded = bands.into_iter().flatten().map(|(_, puzzle)| puzzle);
    let numbered: Vec<Puzzle> = (banded.chain(days.into_iter().flatten()).zip(GRADED + 1..))
        .map(|(puzzle, number)| Puzzle {
            id: number.to_string(),
            ..puzzle
        })
        .collect();
    numbered.chunks(PACK as usize).map(<[_]>::to_vec).collect()
}
