//! What happens in a classroom, one case at a time.

use congkak_tournament::{
    Absent, Action, FairPairs, Invalid, Name, Outcome, Phase, Refusal, Results, Standing, Status,
    System, Tournament, Version1, tell_apart,
};
use serde_json::{Value, json};

/// Its players are A, B, C… and round 1 has been paired.
struct Class(Tournament);

impl Class {
    fn of(system: System, count: u8) -> Class {
        let names: Vec<_> = (0..count)
            .map(|id| {
                char::from(b'A' + id % 26)
                    .to_string()
                    .repeat(1 + usize::from(id / 26))
            })
            .collect();
        let mut class = Class(Tournament::new(system, &names, None).unwrap());
        class.act(Action::Pair);
        class
    }

    fn act(&mut self, action: Action) {
        self.0.apply(action).unwrap();
    }

    fn id(&self, name: &str) -> usize {
        self.0
            .view()
            .players
            .iter()
            .position(|each| each.name == name)
            .unwrap()
    }

    fn leave(&mut self, name: &str) {
        self.act(Action::Leave {
            player: self.id(name),
        });
    }

    fn enter(&mut self, table: usize, result: Outcome, totals: Option<[u32; 2]>) {
        let round = self.0.rounds_paired();
        self.act(Action::Result {
            round,
            table,
            result,
            totals,
        });
    }

    fn south_wins(&mut self) {
        for game in self.0.latest_tables().iter().filter(|game| game.is_open()) {
            self.enter(game.table, Outcome::South, None);
        }
    }

    fn tables(&self) -> Vec<String> {
        let tables = self.0.latest_tables().into_iter();
        tables.map(|game| game.south + &game.north).collect()
    }

    fn line(&self, name: &str) -> Standing {
        self.0
            .view()
            .standings
            .into_iter()
            .find(|line| line.player == name)
            .unwrap()
    }

    fn status(&self, name: &str) -> Status {
        self.0.view().players[self.id(name)].status
    }
}

#[test]
fn a_finalist_who_leaves_is_second_however_many_seeds_she_has() {
    for is_paired in [false, true] {
        let mut class = Class::of(System::KnockOut, 4);
        class.enter(1, Outcome::South, Some([90, 8]));
        class.enter(2, Outcome::South, Some([50, 48]));
        assert_eq!(class.status("D"), Status::KnockedOut);
        if is_paired {
            class.act(Action::Pair);
        }
        class.leave("A");
        assert_eq!(class.0.view().winners.unwrap(), ["B"]);
        assert_eq!(
            (
                class.line("B").rank,
                class.line("A").rank,
                class.line("A").left
            ),
            (1, 2, true)
        );
    }
}

#[test]
fn a_champion_who_goes_home_is_still_the_champion() {
    let mut class = Class::of(System::KnockOut, 2);
    class.south_wins();
    class.leave("A");
    assert_eq!(class.0.view().winners.unwrap(), ["A"]);
}

#[test]
fn coming_back_reopens_the_game_that_ended_the_round() {
    let mut class = Class::of(System::Swiss, 6);
    class.enter(1, Outcome::South, None);
    class.enter(2, Outcome::South, None);
    let before = class.0.view();
    class.leave("C");
    assert_eq!(
        (class.0.phase(), class.line("F").points.halves),
        (Phase::Between, 2)
    );
    class.act(Action::ComeBack { player: 2 });
    assert_eq!(class.0.view(), before);

    class.leave("C");
    class.leave("F");
    assert_eq!(class.0.latest_tables()[2].forfeit, Some(Absent::Both));
    assert_eq!(
        [class.line("C").points.halves, class.line("F").points.halves],
        [0, 0]
    );
}

#[test]
fn a_latecomer_plays_in_the_next_round() {
    for system in [System::Swiss, System::RoundRobin] {
        let mut class = Class::of(system, 30);
        class.south_wins();
        class.act(Action::Arrive {
            name: "Late".into(),
        });
        assert_eq!(class.status("Late"), Status::Waiting);
        class.act(Action::Pair);
        assert_eq!(class.status("Late"), Status::Playing);
    }
}

#[test]
fn a_latecomer_to_the_last_round_is_promised_no_other() {
    let mut class = Class::of(System::Swiss, 4);
    class.act(Action::Plan { rounds: Some(1) });
    class.act(Action::Arrive {
        name: "Late".into(),
    });
    assert_eq!(class.status("Late"), Status::NoGame);
}

#[test]
fn losing_an_opponent_is_no_second_bye_and_a_forfeit_bars_the_first() {
    let mut class = Class::of(System::Swiss, 7);
    class.south_wins();
    class.act(Action::Pair);
    let game = class
        .tables()
        .into_iter()
        .find(|game| game.contains('G'))
        .unwrap();
    class.leave(&game.replace('G', ""));
    assert_eq!((class.line("G").byes, class.line("G").forfeits), (1, 1));

    // But for her forfeit C, the lowest seed with no more points than the rest, would have the bye.
    let mut class = Class::of(System::Swiss, 6);
    assert_eq!(class.tables(), ["AD", "EB", "CF"]);
    class.act(Action::Forfeit {
        round: 1,
        table: 3,
        absent: Absent::South,
    });
    class.south_wins();
    for name in ["B", "C", "D"] {
        class.leave(name);
    }
    class.act(Action::Pair);
    assert_eq!(class.status("F"), Status::Playing);
}

#[test]
fn a_win_with_no_totals_has_the_average_winners_seeds() {
    let mut class = Class::of(System::Swiss, 8);
    class.enter(1, Outcome::South, Some([70, 28]));
    class.enter(2, Outcome::North, Some([48, 50]));
    class.enter(3, Outcome::South, None);
    class.leave("H");
    assert_eq!(
        ["A", "C", "D", "B", "H"].map(|name| class.line(name).seeds),
        [70, 60, 60, 50, 0]
    );
}

#[test]
fn the_rounds_after_a_withdrawal_count_as_draws_for_her_opponents() {
    let mut class = Class::of(System::Swiss, 6);
    class.south_wins();
    class.leave("D");
    class.act(Action::Pair);
    assert_eq!(
        (
            class.line("A").tiebreak.halves,
            class.line("D").points.halves
        ),
        (1, 0)
    );
}

#[test]
fn a_knock_outs_draw_is_on_record_and_played_again() {
    let mut class = Class::of(System::KnockOut, 2);
    class.enter(1, Outcome::Draw, Some([49, 49]));
    assert_eq!(
        (class.tables(), class.0.phase()),
        (vec!["BA".into()], Phase::Playing)
    );
    class.south_wins();
    assert_eq!(
        (
            class.0.latest_tables()[0].draws,
            class.0.view().winners.unwrap()
        ),
        (Some(1), vec!["B".into()])
    );
}

#[test]
fn another_winner_sets_aside_only_what_followed_and_says_how_much() {
    let mut class = Class::of(System::KnockOut, 8);
    for _ in 0..2 {
        class.south_wins();
        class.act(Action::Pair);
    }
    class.south_wins();
    let before = class.0.view();
    let correct = |result| Action::Result {
        round: 1,
        table: 1,
        result,
        totals: None,
    };
    assert_eq!(class.0.results_lost(correct(Outcome::South)), Ok(0));
    assert_eq!(class.0.results_lost(correct(Outcome::North)), Ok(2));
    class.act(correct(Outcome::North));
    assert_eq!(
        (class.tables(), class.0.view().rounds[1].open),
        (vec!["DH".into(), "CB".into()], 1)
    );
    class.act(correct(Outcome::South));
    assert_eq!(class.0.view(), before);
}

#[test]
fn points_count_as_results_come_in() {
    let mut class = Class::of(System::Swiss, 4);
    class.enter(1, Outcome::South, None);
    assert_eq!(
        (
            class.line("A").points.halves,
            class.line("A").rank,
            class.line("B").points.halves
        ),
        (2, 1, 0)
    );
}

#[test]
fn whoever_has_no_opponent_can_be_seated_and_nobody_else_moves() {
    let mut class = Class::of(System::Swiss, 7);
    class.leave("A");
    class.act(Action::SeatIdle);
    assert_eq!(class.tables(), ["DG", "EB", "CF"]);
    assert_eq!(class.line("G").points.halves, 0);
}

#[test]
fn totals_that_look_mistyped_are_doubted() {
    let mut class = Class::of(System::Swiss, 8);
    let doubt = |class: &Class, totals| class.0.doubt_totals(1, 4, totals);
    assert_eq!(
        [[50, 48], [500, 48], [5, 48]].map(|totals| doubt(&class, totals)),
        [None, Some(98), Some(98)]
    );
    class.enter(1, Outcome::South, Some([40, 30]));
    assert_eq!(
        [[36, 34], [41, 30]].map(|totals| doubt(&class, totals)),
        [None, Some(98)]
    );
    class.enter(2, Outcome::South, Some([44, 33]));
    assert_eq!(
        [[41, 30], [410, 30]].map(|totals| doubt(&class, totals)),
        [None, Some(98)]
    );
}

#[test]
fn with_every_game_played_it_agrees_with_a_list_of_results() {
    for system in [System::Swiss, System::RoundRobin, System::KnockOut] {
        let mut class = Class::of(system, 7);
        let mut results = Results::new(system, ["A", "B", "C", "D", "E", "F", "G"]);
        for round in 1..=3 {
            assert_eq!(
                class.tables(),
                Vec::from_iter(
                    results
                        .pair()
                        .unwrap()
                        .pairs
                        .iter()
                        .map(|pair| pair.concat())
                )
            );
            for table in 1..=class.tables().len() {
                class.enter(
                    table,
                    Outcome::North,
                    Some([40 - table as u32, 58 + table as u32]),
                );
            }
            results
                .results
                .push(serde_json::from_value(json!(class.0.latest_tables())).unwrap());
            assert_eq!(class.0.view().standings, results.standings().unwrap());
            if round < 3 {
                class.act(Action::Pair);
            }
        }
    }
}

#[test]
fn a_name_is_cleaned_and_must_show() {
    let name = |typed: &str| Name::new(typed).map(String::from);
    let long = "Nur Aisyah Humaira binti Muhammad Abdul Rahim";
    for kept in [long, "陈美玲", "عائشة", "க்\u{200C}ஷ", "❤\u{FE0F}", "7"] {
        assert_eq!(name(kept).as_deref(), Ok(kept));
    }
    assert_eq!(
        name(" \u{202E}Jose\u{301}\u{3164}\tLim\u{200B} \u{200D}").as_deref(),
        Ok("José Lim")
    );
    for unseen in [
        "",
        " ",
        "\u{3164}",
        "\u{2800}",
        "\u{FFA0}\u{115F}\u{1160}",
        "\u{200D}\u{FE0F}",
        "\u{301}",
        "\u{E0041}",
        "\u{FFFC}",
        "-",
    ] {
        assert_eq!(name(unseen), Err(Refusal::BadName), "{unseen:?}");
    }
    assert_eq!(name(&"a".repeat(101)), Err(Refusal::BadName));
    let twins = ["Aina", "AINA", "Aina (1)", "Bala"].map(String::from);
    assert_eq!(
        tell_apart(twins.into()),
        ["Aina (2)", "AINA (3)", "Aina (1)", "Bala"]
    );
    assert!(
        tell_apart(vec!["a".repeat(100); 2])
            .iter()
            .all(|twin| name(twin).is_ok())
    );
}

fn open(sheet: &Value) -> Result<Tournament, Invalid> {
    serde_json::from_value::<Version1>(sheet.clone())
        .unwrap()
        .try_into()
}

/// Each line has a sheet that version 1 of the desk made, and what it showed for that.
#[test]
fn version_1_opens_with_its_results_and_goes_on() {
    for line in include_str!("version-1.jsonl").lines() {
        let Value::Array(case) = serde_json::from_str(line).unwrap() else {
            panic!()
        };
        let (sheet, shown) = (&case[0], &case[1]);
        let mut class = Class(open(sheet).unwrap());
        let view = json!(class.0.view());
        for (old, new) in sheet["rounds"]
            .as_array()
            .unwrap()
            .iter()
            .zip(view["rounds"].as_array().unwrap())
        {
            assert_eq!(
                (&old["games"], &old["byes"]),
                (&new["games"], &new["byes"]),
                "{line}"
            );
        }
        assert_eq!(view["places"], shown["places"], "{line}");
        assert_eq!(
            view["winners"].is_null(),
            shown["winners"].is_null(),
            "{line}"
        );
        if class.0.phase() != Phase::Playing {
            let is_ranked_alike = !shown["winners"].is_null() && sheet["system"] != "knock-out";
            for old in shown["standings"].as_array().unwrap() {
                let new = json!(class.line(old["player"].as_str().unwrap()));
                let keys = [
                    "points", "wins", "draws", "losses", "byes", "rank", "tiebreak", "seeds",
                ];
                for key in &keys[..if is_ranked_alike { 8 } else { 5 }] {
                    assert_eq!(old[key], new[key], "{key} in {line}");
                }
            }
        }
        for player in 0..view["players"].as_array().unwrap().len() {
            class.act(Action::ComeBack { player });
        }
        while class.0.phase() != Phase::Over {
            class.south_wins();
            let _ = class.0.apply(Action::Pair);
        }
        assert!(class.0.checked().is_ok(), "{line}");
    }
}

#[test]
fn what_is_damaged_is_refused_with_its_cause() {
    let sheet = |games: Value, byes: Value| json!({"system": "knock-out", "players": ["A", "B", "C", "D"], "away": [], "rounds": [{"games": games, "byes": byes}]});
    let game = |south, north| json!([{"table": 1, "south": south, "north": north}]);
    let player = || String::from("A");
    for (sheet, cause) in [
        (
            sheet(game("A", "Z"), json!([])),
            Invalid::UnknownPlayer {
                round: 1,
                player: "Z".into(),
            },
        ),
        (
            sheet(game("A", "A"), json!([])),
            Invalid::PlaysTwice {
                round: 1,
                player: player(),
            },
        ),
        (
            sheet(game("A", "B"), json!([])),
            Invalid::NotInBracket {
                round: 1,
                player: player(),
            },
        ),
        (
            sheet(game("A", "D"), json!(["A"])),
            Invalid::Field {
                path: "rounds.0.byes".into(),
            },
        ),
    ] {
        assert_eq!(open(&sheet), Err(cause));
    }
    let whole = json!(Class::of(System::KnockOut, 3).0);
    for pointer in [
        "/entered/0",
        "/rounds/0/byes/0",
        "/rounds/0/tables/0/seats/1",
    ] {
        let mut damaged = whole.clone();
        *damaged.pointer_mut(pointer).unwrap() = json!(9);
        assert!(
            serde_json::from_value::<Tournament>(damaged)
                .unwrap()
                .checked()
                .is_err()
        );
    }
}

impl Class {
    fn with_fair_pairs(self) -> Class {
        let rules = "rules=congkak".into();
        Class((self.0).with_fair_pairs(Some(FairPairs { rules, seeds: 196 })))
    }

    fn deal(&mut self, start: &str) -> Result<(), Refusal> {
        let (round, start) = (self.0.rounds_paired(), start.into());
        self.0.apply(Action::Deal { round, start })
    }
}

#[test]
fn a_round_is_dealt_once_when_it_is_paired_and_anew_when_it_is_paired_afresh() {
    assert_eq!(Class::of(System::Swiss, 4).deal("a"), Err(Refusal::Stale));
    let mut class = Class::of(System::Swiss, 5).with_fair_pairs();
    assert_eq!(class.0.undealt(), Some(1));
    class.deal("a").unwrap();
    class.act(Action::Arrive { name: "F".into() });
    class.act(Action::SeatIdle);
    assert_eq!((class.tables().len(), class.0.undealt()), (3, None));
    class.south_wins();
    assert_eq!(class.deal("too soon"), Err(Refusal::Stale));
    class.act(Action::Pair);
    assert_eq!(class.deal("a"), Err(Refusal::Stale));
    class.deal("b").unwrap();
    class.act(Action::Unpair);
    class.act(Action::Pair);
    class.deal("c").unwrap();
    assert_eq!(class.0.starts_seen(), ["a", "c"]);
    assert_eq!(class.0.view().rounds[1].starts, ["c"]);
    let stored: Tournament = serde_json::from_value(json!(class.0)).unwrap();
    assert_eq!(stored.checked().unwrap(), class.0);
}

#[test]
fn a_knock_outs_replays_share_a_new_start_and_a_round_that_comes_back_has_its_own() {
    let mut class = Class::of(System::KnockOut, 4).with_fair_pairs();
    class.deal("a").unwrap();
    class.enter(1, Outcome::Draw, None);
    class.deal("b").unwrap();
    class.enter(2, Outcome::Draw, None);
    assert_eq!(
        (class.0.undealt(), class.0.start_at(1, 1)),
        (None, Some("b"))
    );
    class.south_wins();
    class.act(Action::Pair);
    class.deal("final").unwrap();
    for result in [Outcome::North, Outcome::South] {
        class.act(Action::Result {
            round: 1,
            table: 1,
            result,
            totals: None,
        });
        assert_eq!(
            (class.0.undealt(), class.0.start_at(2, 0)),
            (None, Some("final"))
        );
    }
}

#[test]
fn a_pairs_totals_are_expected_to_be_both_rounds() {
    let class = Class::of(System::Swiss, 4).with_fair_pairs();
    assert_eq!(class.0.doubt_totals(1, 1, [101, 95]), None);
    assert_eq!(class.0.doubt_totals(1, 1, [50, 48]), Some(196));
}
