//! What a tournament's entries add up to. No I/O.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::time::Duration;

use congkak_tournament::{Action, System, TableView, View};
use tokio::sync::watch;

use super::change::{Change, Meeting, NewGame, Plan, Run};
use crate::error::Error;
use crate::journal::Journaled;
use crate::secret::Hash;
use crate::store::{Entry, QUEUE_PATIENCE};

/// Whose secret or ticket it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Teacher,
    Pupil(usize),
}

/// The view, and where each player is in it, so that a pupil's part is found without a search.
pub struct Shown {
    pub view: View,
    pub line_of: HashMap<String, usize>,
    pub table_of: HashMap<usize, usize>,
}

/// An entry that a teacher's page can follow by itself.
pub struct Recent {
    pub version: u64,
    pub steps: Vec<Action>,
    pub games: Vec<NewGame>,
}

pub struct Tournament {
    /// How many entries it has.
    pub version: u64,
    /// The version at which something last changed that a pairing must allow for.
    pub(super) basis: u64,
    pub plan: Plan,
    /// The players, the rounds and all the rules.
    pub(super) play: congkak_tournament::Tournament,
    pub(super) joining: bool,
    /// Each player's secret.
    pub(super) seats: Vec<Hash>,
    holders: HashMap<Hash, usize>,
    /// The secrets that places have moved away from.
    pub(super) former: HashSet<Hash>,
    pub(super) passes: HashMap<usize, Hash>,
    pub(super) games: HashMap<Meeting, String>,
    /// Every game that it has had, to be erased with it.
    pub(super) all_games: Vec<String>,
    /// The rounds and tables whose results are the teacher's word.
    pub(super) settled: HashSet<(usize, usize)>,
    pub(super) keys: HashSet<String>,
    /// The latest entries, back to one after which the whole view must be sent.
    pub(super) recent: Vec<Recent>,
    /// One for each player. It wakes her streams when her view may have changed, and not for others' news.
    pub bells: Vec<watch::Sender<()>>,
    shown: OnceCell<Shown>,
}

pub fn meeting(round: usize, table: &TableView) -> Meeting {
    Meeting {
        round,
        seats: table.seats,
        draws: table.draws.unwrap_or_default(),
    }
}

impl Journaled for Tournament {
    type Change = Change;
    const PREFIX: &str = "t:";
    const MISSING: Error = Error::NoTournament;
    const TURN_PATIENCE: Duration = QUEUE_PATIENCE;

    fn new(entry: Entry<Change>) -> Result<Tournament, Error> {
        let Change::Create(plan) = entry.change else {
            return Err(Error::NoTournament);
        };
        Ok(Tournament {
            version: 1,
            basis: 1,
            play: congkak_tournament::Tournament::empty(plan.system, Some(plan.rounds))
                .with_fair_pairs(plan.fair.clone()),
            plan,
            joining: true,
            seats: Vec::new(),
            holders: HashMap::new(),
            former: HashSet::new(),
            passes: HashMap::new(),
            games: HashMap::new(),
            all_games: Vec::new(),
            settled: HashSet::new(),
            keys: HashSet::new(),
            recent: Vec::new(),
            bells: Vec::new(),
            shown: OnceCell::new(),
        })
    }

    fn add(&mut self, Entry { change, .. }: Entry<Change>) -> Result<(), Error> {
        let mut recent = Some((Vec::new(), Vec::new()));
        let mut concerned = None;
        match change {
            Change::Create(_) => return Err(Error::NoTournament),
            Change::Run(run) => {
                let (before, round) = (self.play.phase(), self.play.rounds_paired());
                let is_small = |step: &Action| match *step {
                    Action::Result { round: own, .. } | Action::Forfeit { round: own, .. } => {
                        own == round
                    }
                    Action::Arrive { .. }
                    | Action::Rename { .. }
                    | Action::Leave { .. }
                    | Action::ComeBack { .. } => true,
                    _ => false,
                };
                let are_small = run.joining.is_none() && run.steps.iter().all(is_small);
                recent = are_small.then(|| (run.steps.clone(), run.games.clone()));
                concerned = self.concerned_by(&run);
                self.add_run(run)?;
                recent
                    .take_if(|_| (self.play.phase(), self.play.rounds_paired()) != (before, round));
            }
            Change::Move { player, seat } => {
                let held = self.seats.get_mut(player).ok_or(Error::NoPlayer)?;
                let old = std::mem::replace(held, seat.clone());
                self.holders.remove(&old);
                self.holders.insert(seat, player);
                self.former.insert(old);
                self.former.extend(self.passes.remove(&player));
            }
            Change::Pass { player, pass } => self.former.extend(self.passes.insert(player, pass)),
            Change::Keep => {}
            Change::FirstRelease(change) => {
                recent = None;
                self.add_first_release(change)?;
            }
        }
        self.bells.resize_with(self.seats.len(), Default::default);
        let ring = |bell: &watch::Sender<()>| bell.send_replace(());
        match concerned.filter(|_| recent.is_some()) {
            Some(players) => players.iter().for_each(|&id| ring(&self.bells[id])),
            None => self.bells.iter().for_each(ring),
        }
        self.version += 1;
        let version = self.version;
        match recent {
            Some((steps, games)) => self.recent.push(Recent {
                version,
                steps,
                games,
            }),
            None => self.recent.clear(),
        }
        Ok(())
    }

    fn bytes(&self) -> usize {
        2000 + 800 * self.seats.len() + 500 * self.all_games.len()
    }
}

impl Tournament {
    /// Whether these only add players before the first round, which changes nothing for anybody else.
    pub(super) fn are_early_arrivals(&self, steps: &[Action]) -> bool {
        self.play.rounds_paired() == 0
            && steps
                .iter()
                .all(|step| matches!(step, Action::Arrive { .. }))
    }

    /// Whose views a run changes if the round goes on, unless that may be anybody's.
    fn concerned_by(&self, run: &Run) -> Option<Vec<usize>> {
        if self.are_early_arrivals(&run.steps) {
            return Some(Vec::new());
        } else if !run.is_report {
            return None;
        }
        let seats = run.steps.iter().map(|step| {
            let (round, table) = step.table()?;
            self.play.seats_at(round, table)
        });
        Some(seats.collect::<Option<Vec<_>>>()?.concat())
    }

    pub(super) fn add_run(&mut self, run: Run) -> Result<(), Error> {
        self.shown.take();
        for step in &run.steps {
            self.play.record(step)?;
            match step.table() {
                Some(at) if run.is_report || matches!(step, Action::Clear { .. }) => {
                    self.settled.remove(&at)
                }
                Some(at) => self.settled.insert(at),
                None => false,
            };
        }
        // Except in a knock-out, a latecomer can be left out of a round that is being paired.
        if run.seat.is_none() || self.plan.system == System::KnockOut {
            self.basis = self.version + 1;
        }
        if let Some(seat) = run.seat {
            self.holders.insert(seat.clone(), self.seats.len());
            self.seats.push(seat);
        }
        for NewGame { meeting, id, .. } in run.games {
            self.add_game(meeting, id);
        }
        self.joining = run.joining.unwrap_or(self.joining);
        self.keys.extend(run.key);
        Ok(())
    }

    pub(super) fn add_game(&mut self, meeting: Meeting, id: String) {
        self.all_games.push(id.clone());
        self.games.insert(meeting, id);
    }

    pub(super) fn shown(&self) -> &Shown {
        self.shown.get_or_init(|| {
            let view = self.play.view();
            let names = view.standings.iter().map(|line| line.player.clone());
            let games = view
                .rounds
                .last()
                .into_iter()
                .flat_map(|round| &round.games);
            Shown {
                line_of: names.zip(0..).collect(),
                table_of: (games.enumerate())
                    .flat_map(|(at, game)| game.seats.map(|id| (id, at)))
                    .collect(),
                view,
            }
        })
    }

    pub fn role_of(&self, seat: &Hash) -> Result<Role, Error> {
        match self.holders.get(seat) {
            Some(&player) => Ok(Role::Pupil(player)),
            None if *seat == self.plan.teacher => Ok(Role::Teacher),
            None if self.former.contains(seat) => Err(Error::SeatMoved),
            None => Err(Error::NotPlayer),
        }
    }

    pub fn seat_of(&self, role: Role) -> Option<&Hash> {
        match role {
            Role::Teacher => Some(&self.plan.teacher),
            Role::Pupil(id) => self.seats.get(id),
        }
    }

    /// The tables of the latest round that have games: all of them, or a pupil's own.
    pub(super) fn latest(
        &self,
        role: Role,
    ) -> impl Iterator<Item = (Meeting, &TableView, &String)> {
        let Shown { view, table_of, .. } = self.shown();
        let tables = view.rounds.last().map_or(&[][..], |round| &round.games);
        let tables = match role {
            Role::Teacher => tables,
            Role::Pupil(id) => table_of.get(&id).map_or(&[][..], |&at| &tables[at..=at]),
        };
        tables.iter().filter_map(|table| {
            let meeting = meeting(view.rounds.len(), table);
            Some((meeting, table, self.games.get(&meeting)?))
        })
    }

    /// The ids of the latest round's games.
    pub fn latest_games(&self) -> Vec<String> {
        if self.games.is_empty() {
            return Vec::new();
        }
        self.latest(Role::Teacher)
            .map(|(_, _, id)| id.clone())
            .collect()
    }

    /// The games that are to give a result: all of them, or a pupil's own.
    pub fn awaited(&self, role: Role) -> Vec<NewGame> {
        if self.games.is_empty() {
            return Vec::new();
        }
        let open = self.latest(role).filter(|(_, table, _)| table.is_open());
        open.map(|(meeting, table, id)| NewGame {
            meeting,
            table: table.table,
            id: id.clone(),
        })
        .collect()
    }
}
