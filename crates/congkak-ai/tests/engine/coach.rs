//! Reviews, analysis, drills and the tables of starts.

use std::collections::HashSet;

use congkak_ai::coach::{
    Analysis, Basis, Drill, DrillAnswer, Highlight, Report, Review, Sowing, swapped_start,
    tabled_start,
};
use congkak_ai::{Engine, Fate, HoleVerdict, Judgement, Verdict};
use congkak_core::{BySide, Game, Hole, Outcome, Place, Preset, Side};
use congkak_room::review::round;
use serde_json::{Value, json};

use crate::game;

const SMALL: &str = "rules=dakon holes=4 rounds=1";

fn hole(name: &str) -> Hole {
    name.parse().unwrap()
}

fn cases(lines: &str) -> impl Iterator<Item = Value> {
    lines.lines().map(|line| line.parse().unwrap())
}

/// A whole match of choices that depend only on `seed`.
pub fn played(options: &str, mut seed: usize) -> Game {
    let mut game = game(options);
    while game.result().is_none() {
        let legal: Vec<Hole> = game.position().legal().collect();
        seed = seed * 48271 % 2147483647;
        game.act(legal[seed % legal.len()].into()).unwrap();
    }
    game
}

/// Answers every query with what `alter` makes of the true judgement, and returns the sowings allowed.
pub fn finish(review: &mut Review, alter: impl Fn(Judgement) -> Option<Judgement>) -> u64 {
    let (engine, mut nodes) = (Engine::default(), 0);
    while let Some(query) = review.query() {
        nodes += u64::from(query.nodes);
        let mut task = engine.judge(game(query.record).position(), query.nodes.into());
        review.answer(alter(task.finish()));
    }
    nodes
}

fn report(game: &Game, alter: impl Fn(Judgement) -> Option<Judgement>) -> Report {
    let mut review = Review::of_match(game);
    finish(&mut review, alter);
    review.report(&|side, _, _| side == Side::South)
}

#[test]
fn whatever_a_report_calls_proved_is_so() {
    let (mut turnings, mut bests) = (0, 0);
    for seed in 1..=20 {
        let whole = played(SMALL, seed);
        let fates = |at: &Highlight| -> Vec<(Hole, i32)> {
            let before = game(&round(&whole, 1).unwrap().moments[at.number - 1].record);
            let task = Engine::default().solve_totals(before.position(), u64::MAX);
            let totals = task.unwrap().finish().totals.into_iter();
            (totals.map(|(hole, total)| (hole, total.least.cmp(&16) as i32))).collect()
        };
        let Report { turning, best, .. } = report(&whole, Some);
        if let Some(turning) = turning.filter(|it| it.basis == Basis::Proved) {
            let (instead, fates) = (turning.instead.unwrap(), fates(&turning));
            let fate = |hole| fates.iter().find(|each| each.0 == hole).unwrap().1;
            assert_eq!(fate(instead.hole), i32::from(instead.fate == Fate::Win));
            assert!(fate(turning.holes[0]) < fate(instead.hole));
            turnings += 1;
        }
        if let Some(best) = best.filter(|it| it.basis == Basis::Proved) {
            let winning: Vec<_> = fates(&best).into_iter().filter(|it| it.1 > 0).collect();
            assert_eq!(winning, [(best.holes[0], 1)]);
            assert_eq!(best.holes[0].side(), Side::South);
            bests += 1;
        }
    }
    assert!(turnings > 3 && bests > 3);
}

#[test]
fn estimates_are_never_called_proofs_and_with_no_solver_only_seeds_are_counted() {
    let doubt = |mut judgement: Judgement| {
        judgement.verdict.proved = false;
        (judgement.holes.iter_mut()).for_each(|each| each.verdict.proved = false);
        Some(judgement)
    };
    let bases = |it: Report| [it.best, it.turning].map(|each| each.unwrap().basis);
    let whole = played(SMALL, 1);
    assert_eq!(bases(report(&whole, doubt)), [Basis::Estimated; 2]);
    assert_eq!(bases(report(&whole, |_| None)), [Basis::Counted; 2]);
}

#[test]
fn the_lead_is_that_of_the_stores_and_ends_at_the_result() {
    let whole = game("from=0,0,0,0,0,1,1/48/0,0,0,0,0,1,2/45/S rounds=1 S7 S6");
    let lead = report(&whole, Some).lead;
    assert_eq!((lead.points, lead.most), (vec![3, 4, 2], BySide(4, 0)));
    assert_eq!((lead.changes, lead.by_round), (0, false));
}

#[test]
fn a_match_of_900_rounds_costs_no_more_than_one_of_three() {
    let whole = played("holes=3 rounds=900 burn=no", 7);
    let mut review = Review::of_match(&whole);
    assert!(finish(&mut review, |_| None) <= 47_000_000);
    let lead = review.report(&|_, _, _| true).lead;
    let BySide(south, north) = whole.rounds().last().unwrap().totals;
    assert!(lead.by_round && lead.points.len() <= 200);
    assert_eq!(
        lead.points.last(),
        Some(&(i32::from(south) - i32::from(north)))
    );
}

#[test]
fn a_pairs_report_follows_the_sum_and_not_the_second_round_alone() {
    let mut upsets = 0;
    for seed in 1..=60 {
        let pair = played("holes=4 from=1,2,0,3/9/2,0,3,1/11/S pair=swapped", seed);
        if let Some(Outcome::Win(winner)) = pair.result()
            && pair.rounds()[1].totals.greater() != Some(winner)
        {
            let Report { lead, turning, .. } = report(&pair, Some);
            let ahead = |round: &congkak_core::Round| 2 * i32::from(round.totals.0) - 32;
            assert_eq!(
                lead.points.last(),
                Some(&pair.rounds().iter().map(ahead).sum())
            );
            let blamed = turning.filter(|it| it.instead.is_some());
            assert!(blamed.is_none_or(|it| it.holes[0].side() != winner));
            upsets += 1;
        }
    }
    assert!(upsets > 0);
}

#[test]
fn a_proved_mistake_has_a_better_line_that_gets_what_was_lost() {
    let mut mistakes = 0;
    for seed in 1..=10 {
        let whole = played(SMALL, seed);
        let mut review = Review::of_round(&whole, 1);
        finish(&mut review, Some);
        let moments = round(&whole, 1).unwrap().moments;
        for (before, after) in moments.iter().zip(&review.assessments()[1..]) {
            let Some(mistake) = &after.mistake else {
                continue;
            };
            let mut better = game(&before.record);
            for &hole in &mistake.line {
                better.act(hole.into()).unwrap();
            }
            let result = match mistake.lost {
                Fate::Win => Outcome::Win(before.choose[0]),
                _ => Outcome::Draw,
            };
            assert_eq!((mistake.proved, better.result()), (true, Some(result)));
            assert_ne!(after.verdict.unwrap().winner, result);
            mistakes += 1;
        }
    }
    assert!(mistakes > 5);
}

fn judgement(holes: &[(&str, i32, bool)]) -> Judgement {
    let each = |&(name, margin, proved)| HoleVerdict {
        hole: hole(name),
        verdict: Verdict::new(margin, proved, false),
    };
    let holes: Vec<HoleVerdict> = holes.iter().map(each).collect();
    Judgement {
        verdict: holes[0].verdict,
        sure: Vec::new(),
        line: vec![holes[0].hole],
        holes,
    }
}

#[test]
fn an_estimate_doubts_a_choice_only_after_a_large_swing_and_never_as_a_proof() {
    let mistake = |best, chosen| {
        let mut review = Review::of_round(&game("opening=alternate S2"), 1);
        review.answer(None);
        review.answer(Some(judgement(&[
            ("S1", best, false),
            ("S2", chosen, false),
        ])));
        json!(review.assessments()[1].mistake)
    };
    assert_eq!([mistake(2, -2), mistake(30, 4)], [Value::Null, Value::Null]);
    assert_eq!(
        mistake(8, -8),
        json!({ "lost": "win", "proved": false, "line": ["S1"] })
    );
}

#[test]
fn a_proof_outranks_an_estimate_and_outlasts_a_pass_that_has_lost_it() {
    let mut analysis = Analysis::new(&game("opening=alternate S2"));
    for proved in [true, false] {
        analysis.answer(judgement(&[
            ("N1", -20, false),
            ("N2", -2, proved),
            ("N3", 4, true),
        ]));
        assert_eq!(analysis.values().unwrap().best, [hole("N2")]);
    }
}

#[test]
fn every_drill_question_has_one_right_answer_which_cannot_be_guessed() {
    let levels = [(3, 0..=0), (5, 0..=0), (7, 0..=0), (7, 1..=1), (7, 2..=4)];
    for drill in [Drill::LastSeed, Drill::Store, Drill::Capture] {
        for (level, (holes, relays)) in (1..).zip(&levels) {
            let ask = |seed: u32| {
                drill
                    .question(level, seed.wrapping_mul(0x9e37_79b9))
                    .unwrap()
            };
            let questions: Vec<_> = (0..60).map(ask).collect();
            for question in &questions {
                let (start, sowing) = (game(&question.record), question.sowing);
                let before = start.position();
                assert_eq!(Sowing::of(&start, sowing.hole), Ok(sowing));
                assert!(before.rules().holes == *holes && relays.contains(&sowing.relays));
                let after = before.play(sowing.hole).unwrap();
                let banked = after.board().store(Side::South) - before.board().store(Side::South);
                assert_eq!(
                    (sowing.gained, after.chooser().is_some()),
                    (banked.into(), true)
                );
                let is_home = |&hole: &Hole| before.play(hole).unwrap().is_choosing(Side::South);
                let homes: Vec<_> = before.legal().filter(is_home).map(Place::Hole).collect();
                match (drill, question.answer) {
                    (Drill::LastSeed, DrillAnswer::Place(end)) if sowing.relays == 0 => {
                        assert_eq!(before.landing(sowing.hole), Some(end));
                    }
                    (Drill::LastSeed, answer) => assert_eq!(answer, DrillAnswer::Place(sowing.end)),
                    (Drill::Store, DrillAnswer::Place(place)) => assert_eq!(homes, [place]),
                    (_, answer) => {
                        assert_eq!(answer, DrillAnswer::Seeds(sowing.captured));
                        assert_eq!(question.choices.iter().collect::<HashSet<_>>().len(), 4);
                        assert!(question.choices.contains(&(sowing.captured as i32)));
                    }
                }
                let alike = questions.iter().filter(|it| it.answer == question.answer);
                assert!(alike.count() < 36);
            }
            assert!(
                questions
                    .iter()
                    .map(|it| &it.record)
                    .collect::<HashSet<_>>()
                    .len()
                    > 50
            );
        }
        assert_eq!([drill.question(0, 0), drill.question(6, 0)], [None, None]);
    }
}

/// The cases are what released pages gave, and are never regenerated.
#[test]
fn a_printed_worksheets_number_still_gives_its_questions() {
    for case in cases(include_str!("../../../../tests/fixtures/drills.jsonl")) {
        let drill = Drill::named(case["drill"].as_str().unwrap()).unwrap();
        let [level, seed] = ["level", "seed"].map(|key| case[key].as_u64().unwrap());
        let asked = drill.question(level as usize, seed as u32).unwrap();
        assert_eq!(
            json!([asked.record, asked.sowing.hole, asked.answer, asked.choices]),
            json!([
                case["record"],
                case["hole"],
                case["answer"],
                case["choices"]
            ]),
        );
    }
}

fn from_tables(rules: &str, margin: i32, seed: u32) -> Option<Game> {
    let tables = include_str!("../../../../www/game/starts/starts.generated.json");
    let tables: Vec<&str> = serde_json::from_str(tables).unwrap();
    let rules = *game(rules).position().rules();
    (tables.iter()).find_map(|table| tabled_start(table, rules, margin, seed))
}

#[test]
fn a_tabled_start_has_its_margin() {
    let deals = [(0, 0), (-6, 301), (10, u32::MAX)];
    for (preset, (margin, seed)) in Preset::ALL
        .iter()
        .flat_map(|preset| deals.map(|deal| (preset, deal)))
    {
        let start = from_tables(&format!("rules={preset} rounds=1"), margin, seed).unwrap();
        let mut level = start.setup().unwrap();
        level.stores.0 = (i32::from(level.stores.0) - margin) as u8;
        level.stores.1 = (i32::from(level.stores.1) + margin) as u8;
        let level = swapped_start(&level.game(*start.position().rules()).unwrap()).unwrap();
        let solution = Engine::default()
            .solve(level.position(), u64::MAX)
            .unwrap()
            .finish();
        assert_eq!(
            (level.position().chooser(), solution.outcome),
            (Some(Side::North), Fate::Draw)
        );
    }
}

#[test]
fn every_tabled_start_is_different_looks_fair_and_takes_every_handicap() {
    for rules in [
        "rules=congkak",
        "rules=jongkak",
        "rules=malaysia",
        "rules=sungka",
    ] {
        let mut seen = HashSet::new();
        for seed in 0..256 {
            let start = from_tables(rules, 0, seed).unwrap();
            let BySide(south, north) = start.state().stores;
            assert!(south + north <= 98 - 40 && south.abs_diff(north) <= 8);
            assert!(seen.insert(start.to_string()));
            assert!(
                from_tables(rules, -10, seed)
                    .and(from_tables(rules, 10, seed))
                    .is_some()
            );
        }
    }
    for rules in [
        "rules=dakon mikul=yes",
        "round-end=mover",
        "lap=yes",
        "seeds=6",
        "holes=5",
    ] {
        assert_eq!(from_tables(rules, 0, 1), None, "{rules}");
    }
    for margin in [45, -128, i32::MIN] {
        assert_eq!(from_tables("", margin, 1), None);
    }
}
