//! Looks back over a round or a match: which position to judge next, and what the judgements say.

use congkak_core::{BySide, Game, Outcome, Side};
use congkak_room::review::{outline, round};
use serde::Serialize;

use super::accuracy::{Accuracy, Grade, Miss, count, grade};
use super::highlights::{Highlight, best_choice, turning_point};
use super::lead::Lead;
use super::steps::{Assessment, Step};
use crate::Judgement;
use crate::opening::book;

/// How many of a match's last rounds are looked at move by move.
const LATEST_ROUNDS: usize = 3;

/// A quick pass and then deeper ones over what is unproved: the most positions, and the sowings for each.
type Passes = &'static [(usize, u32)];
const ROUND_PASSES: Passes = &[(usize::MAX, 200_000), (usize::MAX, 2_000_000)];
/// At most 47 million sowings, however long the match was.
const MATCH_PASSES: Passes = &[(150, 60_000), (35, 400_000), (12, 2_000_000)];

/// A position to put to [`Engine::judge`](crate::Engine::judge).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Query<'a> {
    /// A short record that leads to it.
    pub record: &'a str,
    /// The sowings to spend.
    pub nodes: u32,
}

/// What is worth telling about a finished match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(missing_as_null, rename = "MatchReport"))]
#[non_exhaustive]
pub struct Report {
    /// How the lead moved.
    pub lead: Lead,
    /// The best of a person's choices.
    pub best: Option<Highlight>,
    /// The last move that turned a round the way that the match went.
    pub turning: Option<Highlight>,
    /// How many of each person's choices were best.
    pub accuracy: BySide<Accuracy>,
    /// Their choices that are proved not to be, the costliest first.
    pub misses: Vec<Miss>,
}

/// The judgements of some rounds, as far as they have arrived.
pub struct Review {
    steps: Vec<Step>,
    result: Option<Outcome>,
    /// South's lead in each round's totals, if there are rounds before those in `steps`.
    round_leads: Vec<i32>,
    plan: Passes,
    passes: usize,
    /// The steps left in this pass. The last goes first, because a proof helps with the one before.
    open: Vec<usize>,
}

impl Review {
    /// Of every move in the round with this number. One that has not begun has no moments.
    pub fn of_round(game: &Game, number: usize) -> Review {
        Review::new(game, number, number, ROUND_PASSES)
    }

    /// Of a match's last rounds.
    pub fn of_match(game: &Game) -> Review {
        let outline = outline(game);
        let from = (outline.last + 1).saturating_sub(LATEST_ROUNDS);
        Review::new(game, from.max(outline.first), outline.last, MATCH_PASSES)
    }

    fn new(game: &Game, first: usize, last: usize, plan: Passes) -> Review {
        let mut review = Review {
            steps: Vec::new(),
            result: game.result(),
            round_leads: Vec::new(),
            plan,
            passes: 0,
            open: Vec::new(),
        };
        for number in first..=last {
            let Some(round) = round(game, number) else {
                break;
            };
            for (moves, moment) in round.moments.into_iter().enumerate() {
                let (position, mut book) = (moment.position, Vec::new());
                for &side in moment.choose.iter().filter(|_| moment.choose.len() > 1) {
                    let odds = book::look_up(&position, side).unwrap_or_default();
                    for (hole, odds) in position.legal_for(side).zip(odds) {
                        if odds > 0.0 {
                            book.push(hole);
                        }
                    }
                }
                review.steps.push(Step {
                    round: number,
                    outcome: round.outcome,
                    opens_pair: game.is_pair() && number == 1,
                    moves,
                    moment,
                    book,
                    holes: (round.moves.get(moves)).map_or(Vec::new(), |next| next.holes.clone()),
                    judgement: None,
                });
            }
        }
        for round in if first > 1 { game.rounds() } else { &[] } {
            (review.round_leads).push(i32::from(round.totals.0) - i32::from(round.totals.1));
        }
        review.begin_pass();
        review
    }

    fn begin_pass(&mut self) {
        while let Some(&(most, _)) = self.plan.get(self.passes) {
            for (index, step) in self.steps.iter().enumerate().rev() {
                let is_open = !step.is_proved()
                    || (step.lone_choice())
                        .is_some_and(|(_, hole, _)| matches!(grade(step, hole), Grade::Unjudged));
                if !step.moment.choose.is_empty() && is_open && self.open.len() < most {
                    self.open.insert(0, index);
                }
            }
            if !self.open.is_empty() {
                return;
            }
            self.passes += 1;
        }
    }

    /// The position to judge next, until the review is finished.
    pub fn query(&self) -> Option<Query<'_>> {
        Some(Query {
            record: &self.steps.get(*self.open.last()?)?.moment.record,
            nodes: self.plan.get(self.passes)?.1,
        })
    }

    /// Answers the query. Without a judgement it moves on, and claims less.
    pub fn answer(&mut self, judgement: Option<Judgement>) {
        let Some(step) = self.open.pop().and_then(|index| self.steps.get_mut(index)) else {
            return;
        };
        if judgement.is_some() {
            step.judgement = judgement;
        }
        if self.open.is_empty() {
            self.passes += 1;
            self.begin_pass();
        }
    }

    /// How many passes are done.
    pub fn passes(&self) -> usize {
        self.passes
    }

    /// What is known of each moment.
    pub fn assessments(&self) -> Vec<Assessment> {
        let (mut all, mut before) = (Vec::new(), None::<&Step>);
        for step in &self.steps {
            all.push(Assessment {
                verdict: step.verdict(),
                mistake: before.and_then(Step::mistake),
            });
            before = Some(step);
        }
        all
    }

    /// The lead, the highlights and the count of best choices. `is_hers(side, round, played)` says whether a person made the
    /// choice in that round which followed the match's first `played` actions.
    pub fn report(&self, is_hers: &dyn Fn(Side, usize, usize) -> bool) -> Report {
        let turning = (self.result).and_then(|result| turning_point(&self.steps, result));
        let (accuracy, misses) = count(&self.steps, is_hers);
        Report {
            accuracy,
            misses,
            lead: Lead::new(&self.steps, &self.round_leads, turning.as_ref()),
            best: best_choice(&self.steps, is_hers),
            turning,
        }
    }
}
