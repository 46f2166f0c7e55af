use congkak_ai::{Engine, Fate, Refusal};
use congkak_core::{Position, Side, SowingRules};
use proptest::prelude::*;
use serde_json::json;

use crate::minimax::{Minimax, contains};
use crate::support::{rules, seeded, setups};
use crate::{game, solved};

#[test]
fn proves_every_solved_position() {
    for (game, case) in solved() {
        let engine = Engine::default();
        let solution = engine.solve(game.position(), 1_000_000).unwrap().finish();
        assert_eq!(json!(solution.outcome), case["outcome"], "{game}");
        if let Some(totals) = case["totals"].as_array() {
            let solution = engine
                .solve_totals(game.position(), u64::MAX)
                .unwrap()
                .finish();
            assert_eq!(solution.totals.len(), game.position().legal().count());
            for (hole, total) in solution.totals {
                assert_eq!(
                    json!(total.exact()),
                    totals[usize::from(hole.number()) - 1],
                    "{game}"
                );
            }
        }
    }
}

fn agrees_with_minimax(position: &Position, engine: &Engine) {
    let Some(side) = position
        .chooser()
        .filter(|&side| !position.is_choosing(!side))
    else {
        return;
    };
    let mut minimax = Minimax::default();
    let (total, half) = (
        minimax.total(position, side),
        position.rules().all_seeds() / 2,
    );
    let fate = match (total.least, total.most) {
        (least, _) if least > half => Fate::Win,
        (_, most) if most < half => Fate::Loss,
        both if both == (half, half) => Fate::Draw,
        _ => Fate::Chance,
    };
    // A budget too small must give wider bounds, never wrong ones, and must not spoil the table.
    for nodes in [0, 10, 100] {
        let partial = engine.solve_totals(position, nodes).unwrap().finish();
        assert!(contains(partial.total, total) && [fate, Fate::Unknown].contains(&partial.outcome));
    }
    assert_eq!(
        engine.solve(position, u64::MAX).unwrap().finish().outcome,
        fate
    );
    let solution = engine.solve_totals(position, u64::MAX).unwrap().finish();
    assert_eq!((solution.outcome, solution.total), (fate, total));
    for (hole, total) in solution.totals {
        assert_eq!(total, minimax.total(&position.play(hole).unwrap(), side));
    }
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn small_boards_agree_with_minimax(setup in setups(2..=4, 2..=13)) {
        // One engine for both seats; with no memory, every table and batch overflows.
        for engine in [Engine::default(), Engine::with_memory(0)] {
            for choosing in ["S", "N"] {
                agrees_with_minimax(game(&setup.record(choosing)).position(), &engine);
            }
        }
    }

    #[test]
    fn sparse_long_boards_agree_with_minimax(setup in setups(5..=11, 2..=4)) {
        agrees_with_minimax(game(&setup.record("N")).position(), &Engine::default());
    }

    #[test]
    fn positions_with_a_hand_still_sowing_agree_with_minimax(setup in setups(2..=4, 5..=12), waits in 0..2) {
        let start = game(&setup.record("SN"));
        let engine = Engine::default();
        for hole in start.position().legal() {
            let mut game = start.clone();
            game.act(hole.into()).unwrap();
            for _ in 0..waits {
                game.act(".".parse().unwrap()).ok();
            }
            agrees_with_minimax(game.position(), &engine);
        }
    }
}

#[test]
fn one_engine_keeps_different_rules_apart() {
    let engine = Engine::default();
    for options in SowingRules::all().repeat(2).into_iter().map(rules) {
        for north in ["0,2,1", "x,2,1"] {
            let game = game(&format!("{options} holes=3 from=3,1,2/5/{north}/4/S"));
            agrees_with_minimax(game.position(), &engine);
        }
    }
}

#[test]
fn the_largest_board_stops_at_its_budget_with_bounds() {
    let game = game("rules=congklak holes=11");
    let mut task = Engine::default()
        .solve_totals(game.position(), 500_000)
        .unwrap();
    let solution = task.finish();
    assert!((400_000..501_000).contains(&task.nodes()));
    assert!(solution.total.least > 0 && solution.total.exact().is_none());
}

#[test]
fn totals_with_sixty_seeds_on_the_board_need_no_second_walk() {
    let game = game("from=5,1,5,7,3,8,3/24/6,0,1,6,3,6,6/14/S");
    let task = Engine::default().solve_totals(game.position(), 60_000_000);
    let totals = task.unwrap().finish().totals;
    assert!(
        totals.iter().all(|(_, total)| total.exact().is_some()),
        "{totals:?}"
    );
}

#[test]
fn thirty_eight_seeds_under_the_lap_rule_need_few_nodes() {
    // With no floors or endgames they take 30 million.
    let game = game("rules=malaysia from=0,1,4,1,8,5,1/45/1,1,1,3,9,0,3/15/S");
    let task = Engine::default().solve_totals(game.position(), 5_000_000);
    let totals = task.unwrap().finish().totals;
    assert!(
        totals.iter().all(|(_, total)| total.exact().is_some()),
        "{totals:?}"
    );
}

#[test]
fn threads_prove_the_same_totals() {
    // The totals are from a solver with no floors, endgames or threads.
    for (record, expected) in [
        (
            "rules=malaysia from=0,1,4,1,8,5,1/45/1,1,1,3,9,0,3/15/S",
            vec![70, 71, 58, 73, 69, 76],
        ),
        (
            "from=5,1,5,7,3,8,3/24/6,0,1,6,3,6,6/14/S",
            vec![55, 52, 75, 35, 82, 38, 26],
        ),
    ] {
        // With little memory they overwrite each other's proofs all the time.
        for (threads, bytes) in [(2, 16 << 20), (5, 1 << 20)] {
            let task = Engine::with_memory(bytes).solve_totals(game(record).position(), u64::MAX);
            let mut task = task.unwrap();
            task.use_threads(threads);
            let totals = task.finish().totals;
            let totals: Vec<_> = totals.iter().flat_map(|(_, total)| total.exact()).collect();
            assert_eq!(totals, expected, "{record} on {threads}");
        }
    }
}

#[test]
fn a_long_quiet_line_needs_no_deep_stack() {
    let search = || {
        let game =
            game("holes=11 lap=yes from=9,1,1,1,1,1,1,1,1,1,1/102/9,1,1,1,1,1,1,1,1,1,1/102/S");
        Engine::default()
            .solve_totals(game.position(), 500_000)
            .unwrap()
            .finish()
            .total
    };
    let thread = std::thread::Builder::new()
        .stack_size(256 << 10)
        .spawn(search);
    assert_eq!(thread.unwrap().join().unwrap().exact(), None);
}

#[test]
fn each_question_needs_the_right_choosers() {
    let engine = Engine::default();
    let refusal = |record| engine.solve(game(record).position(), 1).err();
    assert_eq!(refusal(""), Some(Refusal::BothChoosing));
    assert_eq!(refusal("Sresign"), Some(Refusal::MatchOver));
    let refusal = engine.opening(game("S1").position(), 1, |_, _| {}).err();
    assert_eq!(refusal, Some(Refusal::OneChoosing(Side::North)));
}
