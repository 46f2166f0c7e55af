//! Works out what each hole is worth, more and more deeply.

use congkak_core::{Game, Hole};
use serde::Serialize;

use super::review::Query;
use crate::{HoleVerdict, Judgement, Verdict};

/// The sowings in each pass. The first takes a blink; after the last it gives up, to spare the battery.
const PASSES: [u32; 6] = [2_000, 50_000, 500_000, 3_000_000, 20_000_000, 100_000_000];

/// What a position and its holes are worth.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Values {
    /// The position as it stands.
    pub verdict: Verdict,
    /// Where each choice leads.
    pub holes: Vec<HoleVerdict>,
    /// The holes that do best for their side, if only one side's are judged.
    pub best: Vec<Hole>,
}

/// What is known of a position in which one side chooses. Where both do, see [`Equilibrium`](crate::Equilibrium).
pub struct Analysis {
    record: String,
    values: Option<Values>,
    passes: usize,
}

/// A proof counts for more than any estimate.
fn worth(each: &HoleVerdict) -> i32 {
    let seeds = each.verdict.lead(each.hole.side());
    seeds + 1000 * seeds.signum() * i32::from(each.verdict.proved)
}

/// The table may have lost a proof since the pass that found it.
fn keep_surer(fresh: &mut Verdict, old: Verdict) {
    let sureness = |verdict: Verdict| u8::from(verdict.proved) + u8::from(verdict.exact);
    if sureness(old) > sureness(*fresh) {
        *fresh = old;
    }
}

impl Analysis {
    /// Of the game's position.
    pub fn new(game: &Game) -> Analysis {
        Analysis {
            record: game.record().to_owned(),
            values: None,
            passes: 0,
        }
    }

    /// The position to judge next, until every value is exact or the last pass is done.
    pub fn query(&self) -> Option<Query<'_>> {
        if let Some(values) = &self.values
            && values.holes.iter().all(|each| each.verdict.exact)
        {
            return None;
        }
        Some(Query {
            record: &self.record,
            nodes: *PASSES.get(self.passes)?,
        })
    }

    /// How many passes are done.
    pub fn passes(&self) -> usize {
        self.passes
    }

    /// What the passes have found, once the first is done.
    pub fn values(&self) -> Option<&Values> {
        self.values.as_ref()
    }

    /// Answers the query.
    pub fn answer(
        &mut self,
        Judgement {
            mut verdict,
            mut holes,
            ..
        }: Judgement,
    ) {
        if let Some(old) = &self.values {
            keep_surer(&mut verdict, old.verdict);
            for (fresh, old) in holes.iter_mut().zip(&old.holes) {
                keep_surer(&mut fresh.verdict, old.verdict);
            }
        }
        let side = |each: Option<&HoleVerdict>| each.map(|each| each.hole.side());
        let mut best = Vec::new();
        for each in &holes {
            if side(holes.first()) == side(holes.last()) && is_best(each, &holes) {
                best.push(each.hole);
            }
        }
        self.values = Some(Values {
            verdict,
            holes,
            best,
        });
        self.passes += 1;
    }
}

fn is_best(each: &HoleVerdict, holes: &[HoleVerdict]) -> bool {
    holes.iter().all(|other| worth(other) <= worth(each))
}
