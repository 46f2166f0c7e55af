//! Seats and clocks, case by case.

use congkak_core::Side::{North, South};
use congkak_core::{Action, Illegal};
use congkak_room::{Effect, Refusal, SeatRefusal, SeatedRoom};

fn action(token: &str) -> Action {
    token.parse().unwrap()
}

fn room(record: &str, seconds: u32) -> SeatedRoom {
    SeatedRoom::new(record.parse().unwrap(), South, seconds).unwrap()
}

#[test]
fn each_refusal_names_its_cause() {
    let mut room = room("", 0);
    assert_eq!(
        room.check(South, &action("S1"), 0),
        Err(SeatRefusal::SeatFree)
    );
    room.join(0);
    room.play(action("S1"), 0).unwrap();
    let hole = "N9".parse().unwrap();
    for (seat, token, at, refusal) in [
        (South, "S2", 0, SeatRefusal::AlreadyChosen),
        (North, "S1", 0, SeatRefusal::OtherSeat),
        (North, "Sresign", 0, SeatRefusal::OtherSeat),
        (North, ".", 0, SeatRefusal::NotForPlayers),
        (North, "N1x1", 0, SeatRefusal::NotForPlayers),
        (North, "Stimeout", 0, SeatRefusal::NotForPlayers),
        (North, "N1", 1, Refusal::Stale.into()),
        (
            North,
            "N9",
            0,
            Refusal::from(Illegal::NoSuchHole { hole }).into(),
        ),
    ] {
        assert_eq!(
            room.check(seat, &action(token), at),
            Err(refusal),
            "{token}"
        );
    }
}

#[test]
fn a_host_cannot_choose_for_her_guest() {
    let refused = SeatedRoom::new("N1".parse().unwrap(), South, 0);
    assert_eq!(refused, Err(SeatRefusal::NotHostsChoice));
}

#[test]
fn choices_made_together_are_written_south_first_and_share_one_at() {
    let mut room = room("", 0);
    room.join(0);
    room.play(action("N2"), 0).unwrap();
    room.play(action("S1"), 0).unwrap();
    assert_eq!(room.game().record(), "v=1 rules=congkak S1 N2");
    assert_eq!(room.check(North, &action("N2"), 0), Ok(Effect::Repeat));
    assert_eq!(
        room.check(North, &action("N2"), 1),
        Err(Refusal::Stale.into())
    );
}

#[test]
fn the_end_of_the_match_drops_a_hidden_choice() {
    let mut room = room("", 0);
    room.join(0);
    room.play(action("S3"), 0).unwrap();
    room.play(action("Nresign"), 0).unwrap();
    assert_eq!(room.game().record(), "v=1 rules=congkak Nresign");
    assert_eq!((room.chosen(), room.pending(Some(South))), (None, None));
    assert_eq!(room.check(South, &action("S3"), 0), Ok(Effect::Repeat));
}

#[test]
fn the_clock_starts_with_the_second_seat_and_waits_for_the_sowing() {
    let mut room = room("rules=dakon", 10);
    assert_eq!(room.overdue(u64::MAX), None);
    room.join(5000);
    assert_eq!(room.overdue(14_999), None);
    assert_eq!(room.overdue(15_000), Some(Action::Timeout(South)));
    room.play(action("S1"), 14_000).unwrap();
    let deadline = room.deadline().unwrap();
    assert!((16_000..19_000).contains(&deadline.starts), "{deadline:?}");
    assert_eq!(deadline.ends, deadline.starts + 10_000);
}

#[test]
fn when_both_choose_the_clock_starts_with_the_first_choice() {
    let mut room = room("", 10);
    room.join(0);
    assert_eq!(room.overdue(u64::MAX), None);
    room.play(action("N4"), 60_000).unwrap();
    assert_eq!(room.overdue(69_999), None);
    room.play(room.overdue(70_000).unwrap(), 70_000).unwrap();
    assert_eq!(room.game().record(), "v=1 rules=congkak Stimeout");
    assert_eq!(room.deadline(), None);
}

#[test]
fn an_awaited_player_has_no_clock_until_she_has_seen_the_board() {
    let mut room = room("", 10);
    room.await_players();
    room.join(0);
    room.play(action("N4"), 1000).unwrap();
    assert_eq!(room.overdue(u64::MAX), None);
    room.arrive(South, 500_000);
    // Arriving again wins no time, and North has arrived by choosing.
    room.arrive(South, 505_000);
    assert_eq!(room.awaited().sides().count(), 0);
    assert_eq!(room.overdue(509_999), None);
    assert_eq!(room.overdue(510_000), Some(Action::Timeout(South)));
}

#[test]
fn her_arrival_gives_the_other_no_more_time() {
    let mut room = room("rules=dakon", 10);
    room.await_players();
    room.join(0);
    room.arrive(South, 0);
    room.arrive(North, 9000);
    assert_eq!(room.overdue(10_000), Some(Action::Timeout(South)));
}

#[test]
fn the_score_is_in_seeds_for_one_round_and_in_rounds_for_more() {
    let played_out = |record| {
        let mut room = room(record, 0);
        room.join(0);
        while room.game().result().is_none() {
            let hole = room.game().position().legal().next().unwrap();
            room.play(hole.into(), 0).unwrap();
        }
        room
    };
    let one = played_out("rules=dakon rounds=1");
    assert_eq!(one.score().0 + one.score().1, 98);
    let three = played_out("rules=dakon rounds=3 burn=no");
    assert_eq!(three.score(), three.game().rounds().last().unwrap().won);
}

#[test]
fn one_who_never_comes_is_awaited_only_so_long() {
    let mut room = room("rules=dakon", 10);
    room.await_players();
    room.await_only_until(120_000);
    room.join(0);
    assert_eq!(room.overdue(129_999), None);
    assert_eq!(room.overdue(130_000), Some(Action::Timeout(South)));
    room.arrive(South, 40_000);
    assert_eq!(room.deadline().unwrap().ends, 50_000);
}

#[test]
fn an_outage_leaves_her_time_to_come_back_and_revives_no_clock() {
    for (seconds, resumed, ends) in [
        (15, 14_000, 29_000),
        (60, 59_000, 89_000),
        (60, 20_000, 60_000),
        (15, 15_000, 15_000),
    ] {
        let mut room = room("rules=dakon", seconds);
        room.join(0);
        if let Some(starts) = room.respite(resumed) {
            room.delay_clock(starts);
        }
        let after = (room.deadline().unwrap().ends, room.respite(resumed));
        assert_eq!(after, (ends, None));
    }
}

/// Two strangers, who have 30 s in which to come and 30 s for each choice.
fn strangers(record: &str, tokens: &str) -> SeatedRoom {
    let mut room = room(record, 30);
    room.await_players();
    room.await_only_until(0);
    room.require_both_to_start();
    room.join(0);
    for token in tokens.split_whitespace() {
        room.play(action(token), 0).unwrap();
    }
    room
}

#[test]
fn only_one_who_has_made_no_choice_calls_a_game_off_and_its_record_ends() {
    // After S1, South chooses again. After S2, North has her first turn.
    for (tokens, idle, is_called_off) in
        [("", South, true), ("S1", South, false), ("S2", North, true)]
    {
        let mut room = strangers("opening=alternate", tokens);
        assert!(room.can_call_off(North));
        assert_eq!(room.can_call_off(idle), is_called_off);
        let ends = room.deadline().unwrap().ends;
        assert_eq!(room.overdue(ends - 1), None);
        room.play(room.overdue(ends).unwrap(), ends).unwrap();
        assert!(room.game().record().ends_with(&format!("{idle}timeout")));
        assert_eq!(room.is_called_off(), is_called_off, "{tokens}");
        assert!(room.deadline().is_none() && !room.can_call_off(North));
    }
}

#[test]
fn leaving_before_her_first_choice_counts_for_nothing_but_a_resignation_always_counts() {
    let mut left = strangers("opening=alternate", "S1");
    left.call_off(North, 0).unwrap();
    assert!(left.is_called_off() && left.game().record().ends_with("S1 Nresign"));
    assert_eq!(
        left.check(South, &action("S3"), 1),
        Err(SeatRefusal::CalledOff)
    );
    assert_eq!(left.check(South, &action("Sresign"), 1), Ok(Effect::Repeat));

    let resigned = strangers("opening=alternate", "Sresign");
    assert!(!resigned.is_called_off() && resigned.game().result().is_some());
}

#[test]
fn a_stranger_who_comes_late_has_all_her_time() {
    let mut room = strangers("opening=alternate", "");
    room.arrive(South, 29_000);
    assert_eq!(room.deadline().unwrap().ends, 59_000);
}
