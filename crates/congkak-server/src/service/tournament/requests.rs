//! Who may ask for what, and the server's own limits. The rules are `congkak-tournament`'s. No I/O.

use congkak_tournament::{Action, Arrival, Outcome, Phase, System};

use super::change::{Change, Run, Switches};
use super::state::{Role, Tournament};
use crate::error::Error;
use crate::secret::Hash;

pub const MOST_ROUNDS: usize = 100;
/// Past this many entries nothing can be changed by hand. The most rounds of the most players need
/// half as many.
const MOST_ENTRIES: u64 = 100_000;
/// For each player, on average.
const MOST_MOVES: usize = 20;

type Decision = crate::journal::Decision<Tournament>;
/// Nothing, if it has been done already.
pub type Wanted = Result<Option<Run>, Error>;

pub fn check_rounds(rounds: usize) -> Result<(), Error> {
    match rounds {
        0..=MOST_ROUNDS => Ok(()),
        _ => Err(Error::Malformed(format!(
            "rounds must be at most {MOST_ROUNDS}, or 0 for no limit"
        ))),
    }
}

fn too_many(what: &'static str) -> Error {
    Error::TooMany {
        what,
        seconds: 86_400,
    }
}

impl Switches {
    pub(super) fn actions(self) -> impl Iterator<Item = Action> {
        let plan = self.rounds.map(|rounds| Action::Plan {
            rounds: Some(rounds).filter(|&rounds| rounds > 0),
        });
        let end = (self.finished).map(|finished| {
            if finished {
                Action::Finish
            } else {
                Action::Resume
            }
        });
        plan.into_iter().chain(end)
    }
}

impl Tournament {
    pub fn must_be_teacher(&self, seat: &Hash) -> Result<(), Error> {
        (*seat == self.plan.teacher)
            .then_some(())
            .ok_or(Error::NotTeacher)
    }

    /// Nobody who merely has the code can have a bracket drawn again.
    pub(super) fn is_joinable(&self, phase: Phase, arrival: Arrival) -> bool {
        self.joining && phase != Phase::Over && matches!(arrival, Arrival::Open | Arrival::NoRoom)
    }

    /// A teacher who joins her own tournament stays its teacher.
    pub fn join(&self, seat: &Hash, name: &str) -> Wanted {
        match self.role_of(seat) {
            Ok(_) => Ok(None),
            Err(Error::NotPlayer) if self.is_joinable(self.play.phase(), self.play.arrival()) => {
                Ok(Some(Run {
                    steps: self.play.decide(Action::Arrive { name: name.into() })?,
                    seat: Some(seat.clone()),
                    ..Run::default()
                }))
            }
            Err(Error::NotPlayer) => Err(Error::Closed),
            Err(moved) => Err(moved),
        }
    }

    /// The teacher's actions, which must not depend on each other, and must be quick to decide.
    pub fn by_hand(&self, actions: impl IntoIterator<Item = Action>) -> Wanted {
        let mut run = Run::default();
        for action in actions {
            match action {
                Action::Arrive { .. }
                | Action::Start { .. }
                | Action::Seat { .. }
                | Action::Deal { .. }
                | Action::Return { .. } => {
                    return Err(Error::Malformed(
                        "that is not an action for a teacher".into(),
                    ));
                }
                Action::Plan { rounds } => check_rounds(rounds.unwrap_or_default())?,
                Action::ComeBack { player } if self.would_redraw(player) => {
                    return Err(Error::Closed);
                }
                _ => {}
            }
            run.steps.extend(self.play.decide(action)?);
        }
        self.within_limits(run)
    }

    /// Games are under way, though none has a result yet.
    fn would_redraw(&self, player: usize) -> bool {
        let shown = self.shown();
        let is_new =
            |each: &congkak_tournament::PlayerView| !shown.line_of.contains_key(&each.name);
        shown.view.arrival == Arrival::Redraws && shown.view.players.get(player).is_some_and(is_new)
    }

    fn within_limits(&self, run: Run) -> Wanted {
        match run.steps.is_empty() && run.joining.is_none() {
            true => Ok(None),
            false if self.version >= MOST_ENTRIES => Err(too_many("changes to this tournament")),
            false => Ok(Some(run)),
        }
    }

    pub fn set(&self, switches: Switches) -> Wanted {
        self.within_limits(Run {
            joining: switches.joining.filter(|&joining| joining != self.joining),
            ..self.by_hand(switches.actions())?.unwrap_or_default()
        })
    }

    /// A knock-out's draw is refused here, since sent again it would be one more.
    pub fn settle(
        &self,
        round: usize,
        table: usize,
        result: Outcome,
        totals: Option<[u32; 2]>,
    ) -> Wanted {
        let run = self.by_hand([Action::Result {
            round,
            table,
            result,
            totals,
        }]);
        if self.plan.system == System::KnockOut
            && result == Outcome::Draw
            && !matches!(run, Err(Error::NoTable))
        {
            return Err(Error::NoDraw);
        }
        let games = self
            .shown()
            .view
            .rounds
            .get(round.wrapping_sub(1))
            .map_or(&[][..], |round| &round.games);
        let mut same = games.iter().filter(|game| {
            (game.table, game.result, game.totals, game.forfeit)
                == (table, Some(result), totals, None)
        });
        Ok(run?.filter(|_| same.next().is_none()))
    }

    /// Whether this round, counted from 1, is still to be paired.
    pub fn is_due(&self, round: usize) -> Result<bool, Error> {
        match self.play.rounds_paired() {
            paired if (1..=paired).contains(&round) => Ok(false),
            paired if round == paired + 1 => Ok(true),
            _ => Err(Error::NotNextRound),
        }
    }

    pub fn has_had(&self, key: &str) -> bool {
        self.keys.contains(key)
    }

    /// Steps that were worked out at this `basis`. A knock-out's start closes it to newcomers.
    pub(super) fn start(&self, basis: u64, steps: Vec<Action>) -> Wanted {
        if self.basis != basis {
            return Err(Error::Changed);
        }
        let paired = self.play.rounds_paired();
        let is_past_limit = paired >= MOST_ROUNDS
            && steps
                .iter()
                .any(|step| matches!(step, Action::Start { .. }));
        self.within_limits(Run {
            steps: if is_past_limit {
                vec![Action::Finish]
            } else {
                steps
            },
            joining: (self.plan.system == System::KnockOut && paired == 0).then_some(false),
            ..Run::default()
        })
    }

    /// Moves the place that `from` holds, or is the pass to. Sent again, it finds `to` already there.
    pub fn move_place(&self, from: &Hash, to: &Hash) -> Decision {
        let passed = self.passes.iter().find(|(_, pass)| *pass == from);
        let player = match (passed, self.role_of(from)) {
            (Some((&player, _)), _) | (None, Ok(Role::Pupil(player))) => player,
            (None, Err(Error::SeatMoved)) if matches!(self.role_of(to), Ok(Role::Pupil(_))) => {
                return Ok(None);
            }
            (None, other) => return Err(other.err().unwrap_or(Error::NotPlayer)),
        };
        match self.role_of(to) {
            Ok(Role::Pupil(held)) if held == player => Ok(None),
            Err(Error::NotPlayer) if self.former.len() >= MOST_MOVES * self.seats.len() => {
                Err(too_many("moves of a place"))
            }
            Err(Error::NotPlayer) if to != from => Ok(Some(Change::Move {
                player,
                seat: to.clone(),
            })),
            _ => Err(Error::SeatTaken),
        }
    }

    /// It replaces her last pass, and changes nothing for her until it is used.
    pub fn give_pass(&self, player: usize, pass: &Hash) -> Decision {
        self.seats.get(player).ok_or(Error::NoPlayer)?;
        match self.role_of(pass) {
            _ if self.passes.get(&player) == Some(pass) => Ok(None),
            _ if self.version >= MOST_ENTRIES => Err(too_many("changes to this tournament")),
            Err(Error::NotPlayer) if !self.passes.values().any(|other| other == pass) => {
                Ok(Some(Change::Pass {
                    player,
                    pass: pass.clone(),
                }))
            }
            _ => Err(Error::SeatTaken),
        }
    }
}
