use std::collections::HashSet;

use congkak_ai::{Advice, Engine, Level, Reason, Refusal};
use congkak_core::{Game, Side};
use proptest::prelude::*;

use crate::minimax::Minimax;
use crate::support::{seeded, setups};
use crate::{game, solved};

/// Level 5 gets a small budget here, which only makes its promises harder to keep.
fn level(number: u8) -> Level {
    let level = Level::new(number).unwrap();
    if number == 5 {
        level.with_nodes(400_000)
    } else {
        level
    }
}

fn choose(game: &Game, side: Side, level: Level, seed: u64) -> Advice {
    Engine::default()
        .choose(game, side, level, seed)
        .unwrap()
        .finish()
}

#[test]
fn level_five_takes_the_most_seeds_in_solved_positions() {
    for (game, case) in solved() {
        let Some(totals) = case["totals"].as_array() else {
            continue;
        };
        let totals: Vec<_> = totals.iter().map(|total| total.as_u64()).collect();
        let hole = choose(
            &game,
            game.position().chooser().unwrap(),
            Level::new(5).unwrap(),
            1,
        )
        .hole;
        assert_eq!(
            totals.get(usize::from(hole.number()) - 1),
            totals.iter().max(),
            "{game}"
        );
    }
}

#[test]
fn level_five_keeps_a_proved_win_with_a_new_engine_for_every_choice() {
    for (index, reply) in (2..=7).enumerate() {
        let preset = ["congkak", "malaysia", "sungka"][index % 3];
        let mut game = game(&format!("rules={preset} rounds=1 S1 N{reply}"));
        while let Some(side) = game.position().chooser() {
            let advice = choose(
                &game,
                side,
                level(if side == Side::South { 5 } else { 3 }),
                0,
            );
            let is_sure = matches!(advice.reason, Reason::Wins | Reason::Only);
            assert!(is_sure || side == Side::North, "{game}");
            game.act(advice.hole.into()).unwrap();
        }
        assert!(game.state().stores.0 > 49, "{game}");
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn level_five_is_perfect_on_small_boards(setup in setups(2..=4, 3..=12), choosing in "S|N|SN", seed: u64) {
        let mut game = game(&setup.record(&choosing));
        let mut minimax = Minimax::default();
        let warm = Engine::default();
        while let Some(side) = game.position().chooser() {
            let (position, half) = (game.position().blind(), game.position().rules().all_seeds() / 2);
            let advice = choose(&game, side, level(5), seed);
            prop_assert_eq!(warm.choose(&game, side, level(5), seed).unwrap().finish(), advice);
            let total = minimax.total(&position, side);
            let kept = minimax.sure(&position.play(advice.hole).unwrap(), side);
            if total.least > half || total.most < half || total.exact().is_some() {
                prop_assert_eq!(kept, total.least);
            }
            prop_assert!(advice.reason != Reason::Wins || kept > half);
            prop_assert!(advice.reason != Reason::Draws || kept == half);
            game.act(advice.hole.into()).unwrap();
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_level_makes_a_legal_choice_and_a_true_remark(setup in setups(2..=11, 2..=242), choosing in "S|N|SN", number in 1..=5_u8) {
        let game = game(&setup.record(&choosing));
        let position = game.position();
        if let Some(side) = position.chooser() {
            let advice = choose(&game, side, level(number), 3);
            let after = position.play(advice.hole).unwrap();
            let gain = after.board().store(side) - position.board().store(side);
            prop_assert_eq!(advice.hole.side(), side);
            match advice.effect.unwrap_or(advice.reason) {
                Reason::Home => prop_assert!(gain > 0),
                Reason::Capture { seeds } => prop_assert!((1..=gain).contains(&seeds)),
                Reason::Gains { seeds } => prop_assert_eq!(seeds, gain),
                _ => prop_assert_eq!(gain, 0),
            }
        }
    }
}

#[test]
fn no_level_sees_a_pending_choice() {
    for start in ["", "S2 N6", "holes=5", "S1 N1 S2 N2"] {
        let blind = game(start);
        for (number, seed) in (1..=5).zip(10..) {
            let advice = choose(&blind, Side::North, level(number), seed);
            for hole in blind.position().legal_for(Side::South) {
                let pending = game(&format!("{start} {hole}"));
                assert_eq!(choose(&pending, Side::North, level(number), seed), advice);
            }
        }
    }
}

fn self_play(record: &str, number: u8, seed: u64) -> Game {
    let mut game = game(record);
    while let Some(side) = game.position().chooser() {
        game.act(choose(&game, side, level(number), seed).hole.into())
            .unwrap();
    }
    game
}

#[test]
fn play_is_varied_and_repeatable() {
    for number in 1..=3 {
        let play = |seed| self_play("rounds=1", number, seed).to_string();
        assert!((0..20).map(play).collect::<HashSet<_>>().len() >= 15);
        assert_eq!(play(5), play(5));
    }
    let first = |seed| choose(&game(""), Side::South, level(4), seed).hole;
    assert!((0..40).map(first).collect::<HashSet<_>>().len() >= 3);
}

#[test]
fn the_gentle_levels_keep_their_runs_short() {
    for (number, seed) in [1, 2].into_iter().cycle().zip(0..200) {
        let record = [
            "rules=congklak rounds=1",
            "opening=alternate holes=11 rounds=1",
        ][seed as usize / 2 % 2];
        let sides: Vec<_> = self_play(record, number, seed)
            .actions()
            .iter()
            .map(|a| a.to_string().remove(0))
            .collect();
        assert!(
            sides.chunk_by(char::eq).all(|run| run.len() <= 13),
            "level {number}, seed {seed}"
        );
    }
}

#[test]
fn hurrying_stops_level_five_and_changes_no_other() {
    let game = game("rules=congklak holes=11");
    let hurried = |level| {
        let mut task = Engine::default()
            .choose(&game, Side::South, level, 0)
            .unwrap();
        task.step();
        task.hurry();
        (task.finish(), task.nodes())
    };
    assert!(hurried(Level::new(5).unwrap()).1 < 150_000);
    assert_eq!(hurried(level(4)).0, choose(&game, Side::South, level(4), 0));
}

#[test]
fn no_step_is_long() {
    for number in [4, 5] {
        let game = game("rules=dakon holes=11");
        let mut task = (Engine::default().choose(&game, Side::South, level(number), 0)).unwrap();
        let mut before = 0;
        while task.step().is_none() {
            assert!(task.nodes() - before < 51_000);
            before = task.nodes();
        }
        assert!(before > 10_000);
    }
}

#[test]
fn only_a_choosing_side_gets_advice() {
    let refusal = |record| {
        Engine::default()
            .choose(&game(record), Side::South, level(1), 0)
            .err()
    };
    assert_eq!(refusal("S1"), Some(Refusal::NotChoosing(Side::South)));
    assert_eq!(refusal("Nresign"), Some(Refusal::MatchOver));
    assert_eq!([0, 6].map(Level::new), [Err(Refusal::NoSuchLevel); 2]);
}

#[test]
fn hurrying_does_not_make_level_five_give_up_a_proved_win_or_draw() {
    let mut reasons = Vec::new();
    for start in [
        "from=1,1,0,0,1,21,0,9,1/38/0,25,1,4,2,2,0,2,3/51/S",
        "from=0,5,7,1,0,0,6,5,8/38/4,0,3,19,1,2,5,1,0/57/S",
        "from=0,5,7,1,0,0,6,5,8/39/4,0,3,19,1,2,5,1,0/56/S",
    ] {
        let game = game(&format!("rules=sungka holes=9 {start}"));
        let engine = Engine::default();
        let ask = |level| engine.choose(&game, Side::South, level, 0).unwrap();
        // It thinks until its first proof, which is of a draw where the win is harder.
        let proved = (0..100)
            .map(|_| ask(level(5)).finish().reason)
            .find(|reason| [Reason::Draws, Reason::Wins].contains(reason))
            .unwrap();
        reasons.push(proved);
        for steps in [0, 12, 50] {
            let mut task = ask(Level::new(5).unwrap());
            for _ in 0..steps {
                task.step();
            }
            task.hurry();
            let is_kept = [proved, Reason::Wins].contains(&task.finish().reason);
            assert!(is_kept, "{start}, after {steps} steps");
        }
    }
    assert!(
        reasons.contains(&Reason::Draws) && reasons.contains(&Reason::Wins),
        "{reasons:?}"
    );
}
