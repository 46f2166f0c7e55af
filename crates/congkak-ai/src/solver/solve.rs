//! A side's result and total at the round's end, under best play.

use congkak_core::{Hole, Position, Side};
use serde::Serialize;

use crate::Bounds;
use crate::solver::search::{Search, banked, choices, is_race};

/// How a round ends for the side that is choosing. The second round of a pair is won on the sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Fate {
    /// She can force the greater total.
    Win,
    /// Each side can force an equal total.
    Draw,
    /// The other side can force the greater total.
    Loss,
    /// It hangs on a choice that both must make at once.
    Chance,
    /// The budget ran out.
    Unknown,
}

/// What is proved about a round, for the side that is choosing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Solution {
    /// Whose total is greater.
    pub outcome: Fate,
    /// Her total. She can force `least`, and the other side can hold her to `most`.
    pub total: Bounds,
    /// Her total after each hole that she may lift, if that was asked for.
    pub totals: Vec<(Hole, Bounds)>,
}

/// The outcome, if bounds on her total tell.
pub(crate) fn fate(position: &Position, side: Side, total: Bounds) -> Option<Fate> {
    let par = position.par(side);
    match (total.reaches(par), total.reaches(par + 1)) {
        (_, Some(true)) => Some(Fate::Win),
        (Some(false), _) => Some(Fate::Loss),
        (Some(true), Some(false)) => Some(Fate::Draw),
        _ => None,
    }
}

/// Bounds on the greatest total that each side can be sure of: first `side`, then the other.
struct Guarantees {
    side: Side,
    sure: [Bounds; 2],
}

impl Guarantees {
    fn new(position: &Position, side: Side, total: Bounds) -> Guarantees {
        let sure = [total, total.rest_of(position.rules().all_seeds())];
        Guarantees { side, sure }
    }

    fn total(&self, position: &Position) -> Bounds {
        Bounds {
            least: self.sure[0].least,
            most: position.rules().all_seeds() - self.sure[1].least,
        }
    }

    /// Tries to tell whether one of the two can be sure of `target`, and returns the answer.
    async fn test(
        &mut self,
        search: &mut Search,
        position: &Position,
        who: usize,
        target: u8,
        limit: u64,
    ) -> Option<bool> {
        if self.sure[who].reaches(target).is_none() {
            let side = [self.side, !self.side][who];
            let found = search.guarantee(position, side, target, limit).await;
            self.sure[who] = self.sure[who].and(found);
            let mut rest = self.sure[who].rest_of(position.rules().all_seeds());
            if is_race(position) {
                // What one cannot be sure of may be up to chance, and not the other's to claim.
                rest.least = 0;
            }
            self.sure[1 - who] = self.sure[1 - who].and(rest);
        }
        self.sure[who].reaches(target)
    }
}

impl Search {
    /// Bounds `side`'s total just enough to tell the outcome.
    pub async fn outcome(&mut self, position: &Position, side: Side, limit: u64) -> Bounds {
        self.try_outcome(position, side, limit).await.0
    }

    /// Also says whether every question was answered.
    async fn try_outcome(&mut self, position: &Position, side: Side, limit: u64) -> (Bounds, bool) {
        let (own, theirs) = (position.par(side), position.par(!side));
        let mut guarantees = Guarantees::new(position, side, banked(position, side));
        let mut is_complete = true;
        for (who, target) in [(0, own + 1), (1, theirs + 1), (0, own), (1, theirs)] {
            is_complete &= guarantees
                .test(self, position, who, target, limit)
                .await
                .is_some();
        }
        (guarantees.total(position), is_complete)
    }

    /// Narrows bounds on `side`'s total by bisection. A question that is too hard for its share of
    /// the budget is passed over for easier ones further out, and is asked again if any is left.
    pub async fn narrow(
        &mut self,
        position: &Position,
        side: Side,
        total: Bounds,
        limit: u64,
    ) -> Bounds {
        let mut guarantees = Guarantees::new(position, side, total);
        let mut was_stopped = true;
        while was_stopped && !self.is_spent(limit) {
            was_stopped = false;
            for who in 0..2 {
                let mut hope = u8::MAX;
                while let Bounds { least, most } = guarantees.sure[who]
                    && least < most.min(hope)
                {
                    let target = least + (most.min(hope) - least).div_ceil(2);
                    let until = self.share(limit, 3);
                    if guarantees
                        .test(self, position, who, target, until)
                        .await
                        .is_none()
                    {
                        hope = target - 1;
                        was_stopped |= self.is_spent(until);
                    }
                }
            }
        }
        guarantees.total(position)
    }

    /// Narrows bounds on `side`'s total after each choice, sharing the budget between them.
    pub async fn narrow_each(
        &mut self,
        side: Side,
        choices: &[(Hole, Position)],
        totals: &mut [Bounds],
        limit: u64,
    ) {
        // Later passes give the hard ones what the easy ones left.
        for _ in 0..3 {
            for (index, (_, after)) in choices.iter().enumerate() {
                let open = totals[index..]
                    .iter()
                    .filter(|total| total.exact().is_none());
                let until = self.share(limit, open.count().max(1));
                totals[index] = self.narrow(after, side, totals[index], until).await;
            }
        }
    }

    pub async fn solve(
        &mut self,
        position: &Position,
        side: Side,
        each_hole: bool,
        limit: u64,
    ) -> Solution {
        let (mut total, is_complete) = self.try_outcome(position, side, limit - limit / 4).await;
        let mut totals = Vec::new();
        if each_hole {
            let choices = choices(position, side);
            totals.extend(choices.iter().map(|(_, after)| banked(after, side)));
            self.narrow_each(side, &choices, &mut totals, limit).await;
            total = total.and(totals.iter().copied().fold(Bounds::default(), Bounds::max));
        } else if !is_complete {
            total = self.narrow(position, side, total, limit).await;
        }
        let unsettled = if is_complete {
            Fate::Chance
        } else {
            Fate::Unknown
        };
        Solution {
            outcome: fate(position, side, total).unwrap_or(unsettled),
            total,
            totals: position.legal_for(side).zip(totals).collect(),
        }
    }
}
