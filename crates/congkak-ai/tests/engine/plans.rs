//! A simultaneous choice explained.

use congkak_ai::{Engine, Equilibrium, Plan, Why};
use congkak_core::Side::{self, North, South};
use proptest::prelude::*;

use crate::game;
use crate::support::{seeded, setups};

fn within(record: &str, nodes: u32) -> Equilibrium {
    let position = *game(record).position();
    let search = Engine::default().opening(&position, nodes.into(), |_, _| {});
    Equilibrium::new(&position, &search.unwrap().finish(), nodes)
}

/// Pass by pass, as the page does.
fn finished(record: &str) -> Equilibrium {
    let mut found = within(record, 0);
    while let Some(nodes) = found.deeper {
        found = within(record, nodes);
    }
    found
}

fn told(plan: &Plan) -> (Why, Vec<u8>) {
    let numbers = plan.best.iter().map(|hole| hole.number());
    (plan.why, numbers.collect())
}

#[test]
fn from_the_full_board_it_is_hole_one_then_two_then_a_cycle() {
    for (line, why, holes) in [
        ("", Why::Dominant, vec![1]),
        ("S1 N1", Why::Dominant, vec![2]),
        ("S1 N1 S2 N2", Why::Cycle, vec![2, 7, 3]),
    ] {
        let found = finished(line);
        assert!(found.mirrored);
        for side in Side::BOTH {
            assert_eq!(told(&found.plans[side]), (why, holes.clone()), "{line}");
        }
    }
}

#[test]
fn each_hole_has_its_share_its_worth_and_its_punisher() {
    let holes = finished("S1 N1 S2 N2").plans[North].holes.clone();
    let facts: Vec<_> = (holes.iter())
        .map(|each| {
            let punisher = each.punisher.unwrap().to_string();
            format!("{} {} {punisher}", each.share.unwrap(), each.worth.unwrap())
        })
        .collect();
    let expected = "0 -100 S2, 33 0 S3, 33 0 S7, 0 -33 S2, 0 -100 S2, 0 -33 S2, 33 0 S2";
    assert_eq!(facts.join(", "), expected);
}

#[test]
fn the_book_gives_the_mix_with_no_search_and_blames_no_hole() {
    for preset in ["congkak", "jongkak", "malaysia", "sungka"] {
        let found = within(&format!("rules={preset} S1 N1 S2 N2"), 0);
        for side in Side::BOTH {
            let plan = &found.plans[side];
            assert_eq!(told(plan), (Why::Proved, vec![2, 3, 7]));
            let worths: Vec<_> = plan.holes.iter().filter_map(|each| each.worth).collect();
            assert_eq!(worths, [0, 0, 0]);
        }
        assert!(found.deeper.is_some());
    }
}

#[test]
fn other_openings_are_searched() {
    let south = |record| told(&finished(record).plans[South]);
    assert_eq!(south("holes=9"), (Why::Cycle, vec![1, 8, 9]));
    assert_eq!(south("holes=5 opening=first-hole"), (Why::Only, vec![1]));
    assert_eq!(within("holes=9", 0).plans[South].why, Why::Unproved);
    let won = finished("holes=3 seeds=2 from=1,1,0/8/0,1,1/0/SN");
    assert_eq!(told(&won.plans[South]), (Why::Wins, vec![1, 2]));
    assert_eq!(told(&won.plans[North]), (Why::Lost, vec![]));
}

#[test]
fn in_a_pair_the_lead_from_the_first_round_counts() {
    let start = "holes=2 seeds=2 from=1,1/2/1,1/2/SN";
    assert!(finished(start).mirrored);
    let first = game("holes=2 seeds=2 from=1,0/7/0,0/0/S");
    let pair = congkak_core::Game::pair(&first, &game(start)).unwrap();
    let found = finished(pair.record());
    assert!(!found.mirrored);
    let whys = Side::BOTH.map(|side| found.plans[side].why);
    assert!(whys.contains(&Why::Wins) && whys.contains(&Why::Lost));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_reason_is_borne_out_by_the_table(setup in setups(2..=5, 6..=16), nodes in 0..400_u32) {
        let record = setup.record("SN");
        let position = *game(&record).position();
        prop_assume!(position.is_choosing(South) && position.is_choosing(North));
        let (exact, rough) = (finished(&record), within(&record, nodes));
        let matrix = Engine::default().opening(&position, u64::MAX, |_, _| {}).unwrap().finish();
        for (side, sign) in [(South, 100.0), (North, -100.0)] {
            let value = sign * matrix.value.exact().unwrap();
            let table = &exact.plans[side].holes;
            let cell = |row: usize, column: usize| f64::from(table[row].against[column].unwrap());
            let replies = &exact.plans[!side].holes;
            let column = |hole| replies.iter().position(|each| each.hole == hole).unwrap();
            prop_assert!(![Why::Unproved, Why::Proved].contains(&exact.plans[side].why));
            prop_assert!(table.iter().all(|each| f64::from(each.worth.unwrap()) < value + 1.0));

            // What a short search says is true of the whole table.
            for plan in [&exact.plans[side], &rough.plans[side]] {
                for (row, each) in plan.holes.iter().enumerate() {
                    let worst = f64::from(table[row].worst.unwrap());
                    prop_assert!(each.against.iter().zip(&table[row].against).all(|(a, b)| a.is_none() || a == b));
                    prop_assert!(each.answers.iter().all(|&reply| cell(row, column(reply)) == worst));
                    prop_assert!(each.punisher.is_none_or(|reply| cell(row, column(reply)) < value));
                    prop_assert_eq!(each.share.is_none(), plan.why == Why::Unproved);
                    let is_best = plan.best.contains(&each.hole);
                    let holds = match plan.why {
                        Why::Lost => value == -100.0,
                        Why::Wins => !is_best || worst == 100.0,
                        Why::Dominant | Why::Unbeaten => !is_best || worst >= 0.0,
                        Why::Safest => value < 0.0 && (!is_best || (worst - value).abs() < 1.0),
                        Why::Cycle | Why::Mixed => worst < value,
                        _ => true,
                    };
                    prop_assert!(holds, "{:?}", plan);
                }
                for column in (0..replies.len()).filter(|_| !plan.best.is_empty()) {
                    let part = |row: usize| f64::from(plan.holes[row].share.unwrap()) * cell(row, column);
                    // Shares are rounded.
                    prop_assert!((0..table.len()).map(part).sum::<f64>() / 100.0 > value - 4.0);
                }
            }
        }
    }
}
