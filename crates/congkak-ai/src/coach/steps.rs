//! A game's moments with their judgements, and the mistakes that these show.

use congkak_core::{Hole, Outcome, Side};
use congkak_room::review::Moment;
use serde::Serialize;

use crate::{Fate, Judgement, Verdict};

/// An estimate must swing by one in this many of all the seeds before a choice is doubted.
const SWING: i32 = 12;

/// What is known of one moment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(missing_as_null))]
#[non_exhaustive]
pub struct Assessment {
    /// Who is winning, once that is known.
    pub verdict: Option<Verdict>,
    /// The mistake in the move that led here.
    pub mistake: Option<Mistake>,
}

/// A choice after which a side's best result was worse than before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Mistake {
    /// What was thrown away.
    #[cfg_attr(feature = "typescript", tsify(type = "\"win\" | \"draw\""))]
    pub lost: Fate,
    /// Whether that is proved, or only an estimate.
    pub proved: bool,
    /// Better play, from the position before the choice.
    #[cfg_attr(feature = "typescript", tsify(type = "[Hole, ...Hole[]]"))]
    pub line: Vec<Hole>,
}

/// A moment and the move that follows it. In a list, the next step is the moment after that move.
pub(super) struct Step {
    pub round: usize,
    /// How the round ended, if it has.
    pub outcome: Option<Outcome>,
    /// Whether the round opens a pair, so that every seed counts and winning it is nothing.
    pub opens_pair: bool,
    /// The moves made in the round so far.
    pub moves: usize,
    pub moment: Moment,
    /// If both are choosing, the holes of their equilibrium in the opening book, South's first.
    pub book: Vec<Hole>,
    /// Empty at a round's last moment, and before a forfeit.
    pub holes: Vec<Hole>,
    pub judgement: Option<Judgement>,
}

impl Step {
    pub fn verdict(&self) -> Option<Verdict> {
        match &self.judgement {
            _ if self.moment.ended => Some(Verdict::new(self.moment.lead, true, true)),
            judgement => Some(judgement.as_ref()?.verdict),
        }
    }

    pub fn is_proved(&self) -> bool {
        self.verdict().is_some_and(|verdict| verdict.proved)
    }

    /// A choice made while the other side was choosing too is a guess, and earns neither praise nor blame.
    pub fn lone_choice(&self) -> Option<(Side, Hole, &Judgement)> {
        match (&self.moment.choose[..], &self.holes[..]) {
            (&[side], &[hole]) => Some((side, hole, self.judgement.as_ref()?)),
            _ => None,
        }
    }

    /// The mistake in this move's hole. A seed that slipped or a wait that followed is not the hole's fault.
    pub fn mistake(&self) -> Option<Mistake> {
        let (side, played, judgement) = self.lone_choice()?;
        let better = *judgement.line.first().filter(|&&hole| hole != played)?;
        let best = judgement.after(better)?;
        let after = judgement.after(played)?;
        let seeds = self.moment.position.rules().all_seeds();
        let (could, did) = (best.lead(side), after.lead(side));
        let proved = best.proved && after.proved;
        let is_clear = proved || SWING * (could - did) >= seeds.into();
        (did.signum() < could.signum() && is_clear).then(|| Mistake {
            lost: if could > 0 { Fate::Win } else { Fate::Draw },
            proved,
            line: judgement.line.clone(),
        })
    }
}
