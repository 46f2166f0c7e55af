//! A record cut into rounds and moves. Only the round that is asked for is worked out, so any
//! length opens quickly. A last choice that the other side may not see yet is left out.

use congkak_core::{Action, BySide, Game, Hole, Outcome, Position, Side};
use serde::Serialize;

use crate::results::sums;
use crate::{Forfeit, RoundResult};

/// How much there is to review.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Outline {
    /// The number of the first round that has moves.
    pub first: usize,
    /// The number of the last round that has moves.
    pub last: usize,
    /// How many actions there are.
    pub actions: usize,
}

/// One round, move by move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Round {
    /// Its number, from 1.
    pub number: usize,
    /// How it ended, if it has.
    pub result: Option<RoundResult>,
    /// Who it was won by, if it has ended.
    pub outcome: Option<Outcome>,
    /// Whether it is the second round of a pair, whose `outcome` and verdicts are those of the sum.
    pub for_sum: bool,
    /// Move `i` leads from moment `i` to moment `i + 1`.
    pub moves: Vec<Move>,
    /// One more than the moves.
    pub moments: Vec<Moment>,
}

/// What is shown as one step: a choice, or two made together, with any waits that follow.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(missing_as_null))]
#[non_exhaustive]
pub struct Move {
    /// Its tokens.
    pub actions: Vec<String>,
    /// The holes that were chosen.
    pub holes: Vec<Hole>,
    /// Who gave the match up in it.
    pub forfeit: Option<Forfeit>,
}

/// The game before a round's first move, or after one of its moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Moment {
    /// How many of the match's actions have been played.
    pub played: usize,
    /// The stores, or the totals once the round has ended.
    pub stores: BySide<u8>,
    /// South's store less North's, with any lead from the first round of a pair.
    pub lead: i32,
    /// Who is choosing in this round.
    pub choose: Vec<Side>,
    /// Whether the round has been played to its end.
    pub ended: bool,
    /// A short record of this round alone, up to this moment.
    pub record: String,
    /// Where that record leads.
    #[serde(skip)]
    pub position: Position,
}

fn public_actions(game: &Game) -> usize {
    game.actions().len() - usize::from(game.position().pending().is_some())
}

/// The number of the round in which the action with this index is played.
pub(crate) fn round_of(game: &Game, index: usize) -> usize {
    let ended = game.rounds().partition_point(|round| round.played <= index);
    (ended + 1).min(game.round_number())
}

/// How many actions came before the round with this number.
pub(crate) fn played_before(game: &Game, number: usize) -> usize {
    (game.rounds().get(number.wrapping_sub(2))).map_or(0, |round| round.played)
}

/// The rounds that have moves.
pub fn outline(game: &Game) -> Outline {
    let actions = public_actions(game);
    Outline {
        first: round_of(game, 0),
        last: round_of(game, actions.saturating_sub(1)),
        actions,
    }
}

/// The record of the first `played` actions.
pub fn record_at(game: &Game, played: usize) -> &str {
    game.record_at(played.min(public_actions(game)))
}

/// The round with this number, if it has begun.
pub fn round(game: &Game, number: usize) -> Option<Round> {
    let mut alone = game.round(number)?;
    let before = played_before(game, number);
    let mut rest = game
        .actions()
        .get(before..before + public_actions(&alone))?;
    alone.truncate(0);
    let (mut moves, mut moments) = (Vec::new(), Vec::new());
    loop {
        let state = alone.state();
        let BySide(south, north) = sums(alone.position());
        let ended = alone.rounds().len() == alone.round_number();
        moments.push(Moment {
            played: before + alone.actions().len(),
            stores: state.stores,
            lead: i32::from(south) - i32::from(north),
            choose: state.choose,
            ended,
            record: alone.record().to_owned(),
            position: *alone.position(),
        });
        let mut step = Move::default();
        while let [action, later @ ..] = rest
            && (step.actions.is_empty()
                || alone.position().pending().is_some()
                || *action == Action::Wait)
        {
            rest = later;
            alone.act(action.clone()).ok()?;
            step.actions.push(action.to_string());
            step.forfeit = Forfeit::of(action);
            if let Action::Lift { hole, .. } = *action {
                step.holes.push(hole);
            }
        }
        if step.actions.is_empty() {
            let result = RoundResult::of(game, number);
            return Some(Round {
                number,
                result,
                outcome: ended.then(|| {
                    BySide(south, north)
                        .greater()
                        .map_or(Outcome::Draw, Outcome::Win)
                }),
                for_sum: alone.is_pair(),
                moves,
                moments,
            });
        }
        moves.push(step);
    }
}
