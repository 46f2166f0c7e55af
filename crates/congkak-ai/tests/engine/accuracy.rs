//! The count of best choices, and the misses to try again.

use congkak_ai::coach::{Accuracy, Report, Review};
use congkak_ai::{Engine, Fate, Judgement};
use congkak_core::{Action, BySide, Game, Hole, Side};
use congkak_room::review::{outline, round};

use crate::coach::{finish, played};
use crate::game;
use crate::minimax::Minimax;

fn report(game: &Game, alter: impl Fn(Judgement) -> Option<Judgement>) -> Report {
    let mut review = Review::of_match(game);
    finish(&mut review, alter);
    review.report(&|_, _, _| true)
}

fn counts(accuracy: Accuracy) -> [usize; 3] {
    [accuracy.best, accuracy.judged, accuracy.unjudged]
}

/// A choice made alone among holes that are not all as good, with what minimax says that each leaves her beyond a draw.
struct Choice {
    place: (usize, usize),
    hole: Hole,
    worth: Vec<(Hole, i32)>,
}

impl Choice {
    fn of(&self, hole: Hole) -> i32 {
        self.worth.iter().find(|each| each.0 == hole).unwrap().1
    }

    fn top(&self) -> i32 {
        self.worth.iter().map(|each| each.1).max().unwrap()
    }
}

fn choices(whole: &Game) -> Vec<Choice> {
    let (mut minimax, mut all) = (Minimax::default(), Vec::new());
    for number in 1..=outline(whole).last {
        let round = round(whole, number).unwrap();
        for (index, (moment, played)) in round.moments.iter().zip(&round.moves).enumerate() {
            let (position, hole) = (*game(&moment.record).position(), played.holes[0]);
            let side = hole.side();
            let worth = |hole| {
                let total = minimax.sure(&position.play(hole).unwrap(), side);
                (hole, i32::from(total) - i32::from(position.par(side)))
            };
            let (place, worth): (_, Vec<_>) =
                ((number, index + 1), position.legal().map(worth).collect());
            if worth.iter().any(|each| each.1 != worth[0].1) {
                all.push(Choice { place, hole, worth });
            }
        }
    }
    all
}

fn matches() -> impl Iterator<Item = Game> {
    let options = [
        "rules=dakon holes=3 seeds=3 rounds=3",
        "rules=malaysia opening=alternate holes=3 seeds=3 rounds=2",
        "holes=4 from=1,2,0,3/9/2,0,3,1/11/S pair=swapped",
    ];
    (options.into_iter()).flat_map(|options| (1..=8).map(move |seed| played(options, seed)))
}

#[test]
fn the_count_and_the_misses_are_those_of_plain_minimax() {
    let (mut ties, mut thrown, mut only_seeds) = (0, 0, 0);
    for whole in matches() {
        let (report, choices) = (report(&whole, Some), choices(&whole));
        for side in Side::BOTH {
            let hers = || choices.iter().filter(|it| it.hole.side() == side);
            let best = hers().filter(|it| it.of(it.hole) == it.top()).count();
            assert_eq!(counts(report.accuracy[side]), [best, hers().count(), 0]);
        }
        for choice in &choices {
            let (own, top) = (choice.of(choice.hole), choice.top());
            let miss = (report.misses.iter()).find(|it| (it.round, it.number) == choice.place);
            assert_eq!(miss.is_some(), own < top);
            let Some(miss) = miss else { continue };
            // A pair is won on the sum, so its first round has no result to throw away.
            let is_thrown = own.signum() < top.signum() && !(whole.is_pair() && miss.round == 1);
            for &(hole, worth) in &choice.worth {
                let saves = is_thrown && worth.signum() == top.signum();
                let is_right = worth == top || saves;
                assert_eq!(miss.right.contains(&hole), is_right);
                assert_eq!(miss.closer.contains(&hole), own < worth && !is_right);
            }
            assert_eq!(choice.of(miss.right[0]), top);
            let lost = [Fate::Draw, Fate::Win][usize::from(top > 0)];
            assert_eq!(miss.lost, is_thrown.then_some(lost));
            assert_eq!((miss.hole, miss.seeds), (choice.hole, top - own));
            ties += usize::from(miss.right.len() > 1);
            thrown += usize::from(miss.lost.is_some());
            only_seeds += usize::from(miss.lost.is_none());
        }
        let costs = (report.misses.iter()).map(|it| (it.lost.is_some(), it.seeds));
        assert!(costs.rev().is_sorted());
    }
    assert!(ties > 3 && thrown > 10 && only_seeds > 10);
}

#[test]
fn loose_bounds_judge_fewer_choices_and_claim_nothing_false() {
    let loosen = |mut judgement: Judgement| {
        for (index, sure) in (0..).zip(&mut judgement.sure) {
            *sure = BySide(sure.0 - index % 3, sure.1 - (index + 1) % 2);
        }
        Some(judgement)
    };
    let (mut unjudged, mut unproved) = (0, 0);
    for whole in matches() {
        let (report, choices) = (report(&whole, loosen), choices(&whole));
        let BySide(south, north) = report.accuracy;
        let best = choices.iter().filter(|it| it.of(it.hole) == it.top());
        assert!(south.best + north.best <= best.count());
        unjudged += south.unjudged + north.unjudged;
        assert!(south.judged + north.judged + south.unjudged + north.unjudged >= choices.len());
        for miss in &report.misses {
            let choice = (choices.iter()).find(|it| it.place == (miss.round, miss.number));
            let choice = choice.unwrap();
            let own = choice.of(miss.hole);
            assert!(choice.of(miss.right[0]) - own >= miss.seeds);
            for &(hole, worth) in &choice.worth {
                let keeps = miss.lost.map_or(-99, |lost| i32::from(lost == Fate::Win));
                match miss.right.contains(&hole) {
                    true => assert!(worth > own && worth >= keeps),
                    false => assert!(worth < choice.top() || miss.unproved.contains(&hole)),
                }
            }
            unproved += miss.unproved.len();
        }
    }
    assert!(unjudged > 10 && unproved > 0);
}

#[test]
fn with_no_solver_nothing_is_judged() {
    let whole = played("rules=dakon holes=4 rounds=1", 1);
    let report = report(&whole, |_| None);
    let hers = (round(&whole, 1).unwrap().moments.into_iter())
        .filter(|it| it.choose == [Side::South] && it.position.legal().count() > 1);
    assert_eq!(counts(report.accuracy.0), [0, 0, hers.count()]);
    assert_eq!(report.misses, []);
}

#[test]
fn a_simultaneous_choice_is_judged_by_the_equilibrium_whatever_the_other_side_lifted() {
    let of = |record| {
        let report = Review::of_match(&game(record)).report(&|_, _, _| true);
        [report.accuracy.0, report.accuracy.1].map(counts)
    };
    assert_eq!(of("S1 N4"), [[1, 1, 0], [0, 0, 1]]);
    assert_eq!(of("S1 N1 S2 N2 S7 N3"), [[3, 3, 0]; 2]);
    let small = report(&game("holes=3 seeds=2 S1 N2"), Some);
    assert_eq!(
        (counts(small.accuracy.0), small.misses),
        ([0, 0, 1], vec![])
    );
}

#[test]
fn an_opening_that_a_reply_can_punish_is_a_miss_even_when_it_was_not_punished() {
    let misses_in = |record| {
        let (engine, mut review) = (Engine::default(), Review::of_match(&game(record)));
        while let Some(query) = review.query().filter(|_| review.passes() == 0) {
            review.answer(Some(
                engine
                    .judge(game(query.record).position(), 500_000)
                    .finish(),
            ));
        }
        review.report(&|side, _, _| side == Side::South).misses
    };
    let misses = misses_in("S4 N4");
    let [south, north] = ["S1", "N1"].map(|name| name.parse::<Hole>().unwrap());
    assert_eq!(
        (&misses[0].right[..], misses[0].reply),
        (&[south][..], Some(north))
    );
    assert_eq!(misses_in("S4 N1"), misses);
    // One of these two holes beats the other, but both are in the mix.
    assert_eq!(misses_in("S1 N1 S2 N2 S2 N7"), []);
    assert_eq!(misses_in("S1 N1 S2 N2 S7 N2"), []);
}

#[test]
fn one_of_several_holes_that_all_leave_the_same_total_is_no_credit() {
    let whole = game("rules=malaysia rounds=1 from=0,0,0,1,1,0,0/48/0,0,0,0,0,0,1/47/S S5");
    assert_eq!(counts(report(&whole, Some).accuracy.0), [0, 0, 0]);
}

#[test]
fn a_hole_is_not_blamed_for_a_seed_that_slipped() {
    let mut slips = 0;
    for choice in (1..=7).map(|hole| format!("S{hole}")) {
        let start = "rounds=1 from=1,2,3,1,2,3,4/40/x,1,0,2,0,1,1/37/S";
        let of = |whole: &Game| {
            let mut review = Review::of_round(whole, 1);
            finish(&mut review, Some);
            let report = review.report(&|_, _, _| true);
            (
                report.accuracy,
                report.misses,
                review.assessments().remove(1).mistake,
            )
        };
        let slipped = (1..9).find_map(|seed| format!("{start} {choice}x{seed}").parse().ok());
        if let Some(slipped) = slipped {
            assert_eq!(of(&slipped), of(&game(&format!("{start} {choice}"))));
            slips += 1;
        }
    }
    assert!(slips > 0);
}

#[test]
fn in_a_race_with_waits_every_miss_can_be_set_again_and_is_proved() {
    let (mut waits, mut misses) = (0, 0);
    for mut seed in 1..=20_usize {
        let mut whole = game("holes=3 seeds=3 rounds=1");
        while whole.result().is_none() {
            seed = seed * 48271 % 2147483647;
            let legal: Vec<Hole> = whole.position().legal().collect();
            match seed % 2 == 0 && whole.act(Action::Wait).is_ok() {
                true => waits += 1,
                false => drop(whole.act(legal[seed / 2 % legal.len()].into()).unwrap()),
            }
        }
        let moments = round(&whole, 1).unwrap().moments;
        for miss in report(&whole, Some).misses {
            let position = *game(&moments[miss.number - 1].record).position();
            let [own, right] = [miss.hole, miss.right[0]]
                .map(|hole| Minimax::default().total(&position.play(hole).unwrap(), hole.side()));
            assert!(own.most < right.least);
            misses += 1;
        }
    }
    assert!(waits > 10 && misses > 10);
}
