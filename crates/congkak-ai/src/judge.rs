use congkak_core::{Game, Hole, Outcome, Side};
use serde::Serialize;

use crate::lookahead::{self, Sight};

/// Who is winning the round, after each choice that could be made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Judgement {
    /// The position as it stands.
    pub verdict: Verdict,
    /// Every hole that may be lifted, South's first.
    pub holes: Vec<HoleVerdict>,
    /// The best play found, as choices that may follow the record, within this round.
    pub line: Vec<Hole>,
}

/// Where one choice leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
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
    /// South's total less North's.
    pub margin: i32,
    /// Whether `margin` is proved too.
    pub exact: bool,
}

fn estimate(margin: i32) -> Verdict {
    let winner = match margin {
        0 => Outcome::Draw,
        1.. => Outcome::Win(Side::South),
        _ => Outcome::Win(Side::North),
    };
    Verdict {
        winner,
        proved: false,
        margin,
        exact: false,
    }
}

/// Judges the position that a game has reached.
pub fn judge(game: &Game, nodes: u32) -> Judgement {
    let position = game.position().blind();
    let legal: Vec<_> = position.legal().collect();
    let sight = Sight {
        drops: u32::MAX,
        choices: 4,
        nodes,
    };
    let guesses = lookahead::guess(&position, &legal, sight);
    let sign = |hole: Hole| if hole.side() == Side::South { 1 } else { -1 };
    let holes: Vec<_> = (legal.into_iter().zip(guesses))
        .map(|(hole, guess)| HoleVerdict {
            hole,
            verdict: estimate(sign(hole) * lookahead::margin(guess)),
        })
        .collect();
    let best = (holes.iter())
        .filter(|h| game.position().is_choosing(h.hole.side()))
        .max_by_key(|h| sign(h.hole) * h.verdict.margin);
    let total = |side| i32::from(position.board().total(side));
    Judgement {
        verdict: best.map_or(estimate(total(Side::South) - total(Side::North)), |h| {
            h.verdict
        }),
        line: best.map(|h| h.hole).into_iter().collect(),
        holes,
    }
}
