//! Who is winning a round, for a review.

use std::cmp::Ordering;

use congkak_core::{BySide, Hole, Outcome, Position, Side};
use serde::Serialize;

use crate::Bounds;
use crate::dice::Dice;
use crate::players::lookahead::{self, Sight};
use crate::solver::search::{Search, banked, choices};
use crate::solver::solve::fate;

/// Who is winning the round, after each choice that could be made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Judgement {
    /// The position as it stands.
    pub verdict: Verdict,
    /// Every hole that may be lifted, South's first. While both are choosing, each is judged
    /// against the other side's best reply.
    pub holes: Vec<HoleVerdict>,
    /// For each of `holes`, how many seeds each side is proved to end with beyond the total that
    /// draws, at the least. The two add up to 0 once the totals are exact.
    pub sure: Vec<BySide<i32>>,
    /// The best play found, as choices that may follow the record, within this round.
    pub line: Vec<Hole>,
}

/// Where one choice leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct HoleVerdict {
    /// The choice.
    pub hole: Hole,
    /// The round after it.
    pub verdict: Verdict,
}

/// How a round ends under best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Verdict {
    /// Whose total is greater. It agrees with the sign of `margin`.
    pub winner: Outcome,
    /// Whether `winner` is proved, or only an estimate.
    pub proved: bool,
    /// South's total less North's, with any lead from the first round of a pair.
    pub margin: i32,
    /// Whether `margin` is proved too.
    pub exact: bool,
}

impl Judgement {
    /// The verdict after this hole, if it may be lifted.
    pub fn after(&self, hole: Hole) -> Option<Verdict> {
        Some(self.holes.iter().find(|each| each.hole == hole)?.verdict)
    }
}

impl Verdict {
    /// The verdict that South ends `margin` ahead.
    pub fn new(margin: i32, proved: bool, exact: bool) -> Verdict {
        let winner = match margin {
            0 => Outcome::Draw,
            1.. => Outcome::Win(Side::South),
            _ => Outcome::Win(Side::North),
        };
        Verdict {
            winner,
            proved,
            margin,
            exact,
        }
    }

    /// A side's total less the other's.
    pub fn lead(self, side: Side) -> i32 {
        match side {
            Side::South => self.margin,
            Side::North => -self.margin,
        }
    }
}

/// The longest line that is worked out.
const LONGEST_LINE: usize = 60;

/// South's total: what is proved about it, and a guess within that.
#[derive(Clone, Copy)]
struct View {
    total: Bounds,
    guess: u8,
}

impl View {
    fn new(total: Bounds, guess: i32) -> View {
        let guess = guess.min(total.most.into()).max(total.least.into()) as u8;
        View { total, guess }
    }

    /// How much a side likes it: a proved win or draw first, and a proved loss last.
    fn appeal(self, position: &Position, side: Side) -> (Ordering, u8, u8) {
        let all = position.rules().all_seeds();
        let (total, guess) = match side {
            Side::South => (self.total, self.guess),
            Side::North => (self.total.rest_of(all), all - self.guess),
        };
        (total.least.cmp(&position.par(side)), guess, total.least)
    }

    fn verdict(self, position: &Position) -> Verdict {
        let margin = 2 * (i32::from(self.guess) - i32::from(position.par(Side::South)));
        let proved = fate(position, Side::South, self.total).is_some();
        Verdict::new(margin, proved, self.total.exact().is_some())
    }
}

impl Search {
    pub async fn judge(&mut self, seen: &Position, nodes: u64) -> Judgement {
        let position = &seen.blind();
        let all = position.rules().all_seeds();
        let views = self.view_holes(position, nodes - nodes / 4).await;

        let mut total = banked(position, Side::South);
        let mut favourites = BySide(None, None);
        let (mut guesses, mut choosers) = (0, 0);
        for side in Side::BOTH {
            let own = || views.iter().filter(|(hole, _)| hole.side() == side);
            let Some(&(hole, view)) = own().max_by_key(|(_, view)| view.appeal(position, side))
            else {
                continue;
            };
            (favourites[side], guesses, choosers) =
                (Some(hole), guesses + i32::from(view.guess), choosers + 1);
            let turn = |total: Bounds| {
                if side == Side::South {
                    total
                } else {
                    total.rest_of(all)
                }
            };
            let mut best = own()
                .map(|(_, view)| turn(view.total))
                .fold(Bounds::default(), Bounds::max);
            if position.is_choosing(!side) {
                // Her choice is hidden, so she may do better than against the best reply.
                best.most = all;
            }
            total = total.and(turn(best));
        }
        let verdict = |&(hole, view): &(Hole, View)| HoleVerdict {
            hole,
            verdict: view.verdict(position),
        };
        let sure = |(_, view): &(Hole, View)| {
            let par = i32::from(position.par(Side::South));
            BySide(
                i32::from(view.total.least) - par,
                par - i32::from(view.total.most),
            )
        };
        let first = seen.chooser().and_then(|side| favourites[side]);
        Judgement {
            verdict: View::new(total, guesses / choosers.max(1)).verdict(position),
            holes: views.iter().map(verdict).collect(),
            sure: views.iter().map(sure).collect(),
            line: self.line(seen, first, nodes).await,
        }
    }

    async fn view_holes(&mut self, position: &Position, limit: u64) -> Vec<(Hole, View)> {
        let choices = Side::BOTH.map(|side| choices(position, side)).concat();
        let holes: Vec<Hole> = choices.iter().map(|&(hole, _)| hole).collect();
        let sight = Sight {
            expects_best_reply: true,
            ..Sight::within(limit / 8)
        };
        let guesses = lookahead::guess(position, &holes, sight, &self.meter).await;

        let mut totals: Vec<Bounds> = choices
            .iter()
            .map(|(_, after)| banked(after, Side::South))
            .collect();
        // Outcomes come before margins. The second pass gives the hard ones what the easy ones left.
        for _ in 0..2 {
            for (index, (_, after)) in choices.iter().enumerate() {
                let open = totals[index..]
                    .iter()
                    .filter(|&&total| fate(after, Side::South, total).is_none());
                let until = self.share(limit, open.count() + 1);
                if fate(after, Side::South, totals[index]).is_none() {
                    totals[index] =
                        totals[index].and(self.outcome(after, Side::South, until).await);
                }
            }
        }
        self.narrow_each(Side::South, &choices, &mut totals, limit)
            .await;

        let view = |((hole, guess), total): ((Hole, i32), Bounds)| {
            let lead = lookahead::margin(guess) / 2;
            let south_lead = if hole.side() == Side::South {
                lead
            } else {
                -lead
            };
            (
                hole,
                View::new(total, i32::from(position.par(Side::South)) + south_lead),
            )
        };
        holes
            .into_iter()
            .zip(guesses)
            .zip(totals)
            .map(view)
            .collect()
    }

    /// Plays on from a first choice until the round or the budget ends.
    async fn line(&mut self, position: &Position, first: Option<Hole>, limit: u64) -> Vec<Hole> {
        let (mut line, mut position, mut next) = (Vec::new(), *position, first);
        while let Some(hole) = next.take()
            && let Ok(after) = position.play(hole)
        {
            line.push(hole);
            position = after;
            if let (Some(side), false) = (
                after.chooser(),
                line.len() == LONGEST_LINE || self.is_spent(limit),
            ) {
                let until = self.share(limit, 3);
                next = Some(
                    self.best(&after.blind(), side, &mut Dice::new(0), until)
                        .await
                        .0,
                );
            }
        }
        line
    }
}
