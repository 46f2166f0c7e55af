//! The subcommands that teach: a review of a game, and drills.

use clap::Args;
use congkak_ai::Engine;
use congkak_ai::coach::{Drill, Review};
use congkak_core::{BySide, Game, Side};
use congkak_room::review::{outline, round};
use serde_json::{Value, json};

use crate::lines::Answer;

/// Every move of every round, with who is winning after it and any mistake in it, and each side's
/// count of best choices.
pub fn review(game: &Game) -> Answer<Value> {
    let (engine, outline, mut moves) = (Engine::default(), outline(game), Vec::new());
    let (mut counts, mut misses) = (BySide([0; 3], [0; 3]), Vec::new());
    for number in outline.first..=outline.last {
        let mut review = Review::of_round(game, number);
        while let Some(query) = review.query() {
            let position = *query.record.parse::<Game>()?.position();
            review.answer(Some(engine.judge(&position, query.nodes.into()).finish()));
        }
        let report = review.report(&|_, _, _| true);
        for side in Side::BOTH {
            let (found, [best, judged, unjudged]) = (report.accuracy[side], counts[side]);
            counts[side] = [
                best + found.best,
                judged + found.judged,
                unjudged + found.unjudged,
            ];
        }
        misses.extend(report.misses);
        let played = round(game, number).map_or(Vec::new(), |round| round.moves);
        for (played, after) in played.iter().zip(review.assessments().iter().skip(1)) {
            moves.push(json!({
                "round": number,
                "actions": played.actions,
                "verdict": after.verdict,
                "mistake": after.mistake,
            }));
        }
    }
    let accuracy = [counts.0, counts.1].map(
        |[best, judged, unjudged]| json!({ "best": best, "judged": judged, "unjudged": unjudged }),
    );
    Ok(json!({ "moves": moves, "accuracy": accuracy, "misses": misses }))
}

#[derive(Args)]
pub struct Drills {
    /// last-seed, store or capture
    #[arg(value_parser = |name: &str| Drill::named(name).ok_or("expected last-seed, store or capture"))]
    drill: Drill,
    /// From 1 (a small board) to 5 (several relays)
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=5))]
    level: u8,
    /// How many questions
    #[arg(long, default_value_t = 1)]
    count: u32,
    /// The first question's seed. Worksheet N has the eight from 8 × N
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

impl Drills {
    pub fn questions(&self) -> impl Iterator<Item = Answer<Value>> {
        (0..self.count).map(|index| {
            let question = (self.drill).question(self.level.into(), self.seed.wrapping_add(index));
            Ok(serde_json::to_value(question.ok_or("no such level")?)?)
        })
    }
}
