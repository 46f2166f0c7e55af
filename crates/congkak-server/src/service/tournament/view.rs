//! What the teacher, a pupil and anybody else are told of a tournament.

use congkak_core::Side;
use congkak_tournament::{Absent, Action, Outcome, Phase, Points, Standing, Status, System};
use serde::Serialize;
use utoipa::ToSchema;

use super::state::{Role, Shown, Tournament, meeting};
use crate::error::Error;
use crate::schema;
use crate::secret::Salt;

/// The view of so few is small enough to send whole after every change.
const SMALL_FIELD: usize = 16;

/// What anybody with the id or the code may know.
#[derive(Serialize, ToSchema)]
pub struct Notice<'a> {
    id: &'a str,
    title: &'a str,
    #[schema(value_type = schema::System)]
    system: System,
    /// How each game begins, or with `fair` its rules.
    record: &'a str,
    /// Whether each game is a fair pair, from a start that is dealt when its round begins.
    fair: bool,
    /// The time for each choice, or 0.
    seconds: u32,
    /// After how many rounds it ends, or 0.
    planned: usize,
    /// How many rounds have been started.
    round: usize,
    /// Whether a new pupil can join now.
    joining: bool,
    over: bool,
}

/// What a pupil may know. Its size and its cost do not grow with the field.
#[derive(Serialize, ToSchema)]
pub struct PupilsView<'a> {
    #[serde(flatten)]
    notice: Notice<'a>,
    /// Rises with every stored change.
    pub version: u64,
    /// What to open the event stream with.
    ticket: String,
    name: &'a str,
    removed: bool,
    /// Her part in the latest round. One who is `waiting` plays from the next.
    #[schema(value_type = schema::Status)]
    status: Status,
    /// Hers in the latest round.
    #[schema(required)]
    game: Option<OwnGame<'a>>,
    /// Whether she has a bye in the latest round.
    bye: bool,
    /// Null until she has had a result or a bye.
    #[schema(required)]
    standing: Option<OwnStanding>,
}

#[derive(Serialize, ToSchema)]
struct OwnGame<'a> {
    /// Null if it was forfeited before it began.
    #[schema(required)]
    id: Option<&'a str>,
    table: usize,
    #[schema(value_type = schema::Side)]
    side: Side,
    opponent: &'a str,
    /// Null while she is to play.
    #[schema(required, value_type = Option<schema::Outcome>)]
    result: Option<Outcome>,
    /// Who missed it, when it has no result.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, value_type = Option<schema::Absent>)]
    forfeit: Option<Absent>,
    /// How many games of a knock-out they have drawn before it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    draws: Option<u32>,
}

#[derive(Serialize, ToSchema)]
struct OwnStanding {
    /// Whether games of the round are still being played. Her stream is then silent about `rank` alone.
    provisional: bool,
    rank: usize,
    of: usize,
    #[schema(value_type = f64)]
    points: Points,
    wins: usize,
    draws: usize,
    losses: usize,
}

/// All of a tournament.
#[derive(Serialize, ToSchema)]
pub struct TeachersView<'a> {
    #[serde(flatten)]
    notice: Notice<'a>,
    /// Rises with every stored change.
    version: u64,
    /// What to open the event stream with.
    ticket: String,
    /// What pupils type to find it.
    code: String,
    /// In the order of joining.
    players: Vec<PlayerView<'a>>,
    rounds: Vec<RoundView<'a>>,
    /// With every result so far, and the keys that `congkak pair` gives.
    #[schema(value_type = Vec<Object>)]
    standings: &'a [Standing],
    /// A knock-out's places before each round.
    #[schema(value_type = Vec<Vec<Option<String>>>)]
    places: &'a [Vec<Option<String>>],
    /// Null until it is over.
    #[schema(value_type = Option<Vec<String>>, required)]
    winners: Option<&'a [String]>,
    /// Whether two who have no game in the open round could be given one.
    seatable: bool,
    /// The state to which the stream's `steps` apply, as `congkak-tournament` keeps it.
    #[schema(value_type = Object)]
    tournament: &'a congkak_tournament::Tournament,
}

#[derive(Serialize, ToSchema)]
struct PlayerView<'a> {
    id: usize,
    name: &'a str,
    removed: bool,
}

#[derive(Serialize, ToSchema)]
struct RoundView<'a> {
    games: Vec<TableView<'a>>,
    #[schema(value_type = Vec<String>)]
    byes: &'a [String],
    /// With `fair`, the records that its games begin with. A table's is the one at its `draws`.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    #[schema(value_type = Option<Vec<String>>, nullable = false)]
    starts: &'a [String],
}

#[derive(Serialize, ToSchema)]
struct TableView<'a> {
    table: usize,
    /// Its game's. There is none if it was forfeited before it began.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    id: Option<&'a str>,
    south: &'a str,
    north: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, value_type = Option<schema::Outcome>)]
    result: Option<Outcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    totals: Option<[u32; 2]>,
    /// Who missed it, when it has no result.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, value_type = Option<schema::Absent>)]
    forfeit: Option<Absent>,
    /// How many games of a knock-out have been drawn here, and played again.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    draws: Option<u32>,
    /// Present if the result is the teacher's doing.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    settled: Option<bool>,
}

/// What one entry changed, for a teacher who has the view before it.
#[derive(Serialize)]
struct Steps<'a> {
    version: u64,
    steps: &'a [Action],
    /// The round, the table and the id of each new game.
    games: Vec<(usize, usize, &'a str)>,
}

pub fn to_json(view: &impl Serialize) -> String {
    serde_json::to_string(view).expect("a view is plain data")
}

impl Tournament {
    /// The JSON of this role's view, or with none of the notice.
    pub fn view(&self, salt: &Salt, id: &str, role: Option<Role>) -> String {
        match role {
            None => to_json(&self.notice(id)),
            Some(Role::Pupil(player)) => to_json(&self.pupils_view(salt, id, player)),
            Some(Role::Teacher) => to_json(&self.teachers_view(salt, id)),
        }
    }

    /// A pupil's begins with her id, so that it is checked without a search.
    fn ticket(&self, salt: &Salt, id: &str, role: Role) -> Option<String> {
        let proof = salt.ticket(id, self.seat_of(role)?);
        Some(match role {
            Role::Teacher => proof,
            Role::Pupil(player) => format!("{player}.{proof}"),
        })
    }

    pub fn holder(&self, salt: &Salt, id: &str, ticket: &str) -> Result<Role, Error> {
        let player = ticket.split_once('.').and_then(|(id, _)| id.parse().ok());
        let role = player.map_or(Role::Teacher, Role::Pupil);
        match self.ticket(salt, id, role) {
            Some(right) if salt.is_same(&right, ticket) => Ok(role),
            _ => Err(Error::NotPlayer),
        }
    }

    fn notice<'a>(&'a self, id: &'a str) -> Notice<'a> {
        // Before the first round each arrival asks, and would have the whole view worked out again.
        let (phase, arrival) = match self.play.rounds_paired() {
            0 => (self.play.phase(), self.play.arrival()),
            _ => (self.shown().view.phase, self.shown().view.arrival),
        };
        Notice {
            id,
            title: &self.plan.title,
            system: self.plan.system,
            record: &self.plan.record,
            fair: self.plan.fair.is_some(),
            seconds: self.plan.seconds,
            planned: self.play.planned().unwrap_or_default(),
            round: self.play.rounds_paired(),
            joining: self.is_joinable(phase, arrival),
            over: phase == Phase::Over,
        }
    }

    pub fn pupils_view<'a>(&'a self, salt: &Salt, id: &'a str, player: usize) -> PupilsView<'a> {
        let waiting = |name| PupilsView {
            notice: self.notice(id),
            version: self.version,
            ticket: (self.ticket(salt, id, Role::Pupil(player))).unwrap_or_default(),
            name,
            removed: false,
            status: Status::Waiting,
            game: None,
            bye: false,
            standing: None,
        };
        if let Some(name) = self.play.gathered(player) {
            return waiting(name);
        }
        let Shown {
            view,
            line_of,
            table_of,
        } = self.shown();
        let own = &view.players[player];
        let game = table_of
            .get(&player)
            .zip(view.rounds.last())
            .map(|(&at, round)| {
                let table = &round.games[at];
                let is_south = table.seats[0] == player;
                OwnGame {
                    id: self.game_at(view.rounds.len(), table),
                    table: table.table,
                    side: if is_south { Side::South } else { Side::North },
                    opponent: if is_south { &table.north } else { &table.south },
                    result: table.result,
                    forfeit: table.forfeit,
                    draws: table.draws,
                }
            });
        let line = line_of.get(&own.name).map(|&at| &view.standings[at]);
        let line = line.filter(|line| line.wins + line.draws + line.losses > 0 || line.byes > 0);
        PupilsView {
            removed: own.left,
            status: own.status,
            game,
            bye: own.status == Status::Bye,
            standing: line.map(|line| OwnStanding {
                provisional: view.phase == Phase::Playing,
                rank: line.rank,
                of: view.standings.len(),
                points: line.points,
                wins: line.wins,
                draws: line.draws,
                losses: line.losses,
            }),
            ..waiting(&own.name)
        }
    }

    fn game_at(&self, round: usize, table: &congkak_tournament::TableView) -> Option<&str> {
        self.games.get(&meeting(round, table)).map(String::as_str)
    }

    fn teachers_view<'a>(&'a self, salt: &Salt, id: &'a str) -> TeachersView<'a> {
        let view = &self.shown().view;
        let player = |player: &'a congkak_tournament::PlayerView| PlayerView {
            id: player.id,
            name: &player.name,
            removed: player.left,
        };
        TeachersView {
            notice: self.notice(id),
            version: self.version,
            ticket: self.ticket(salt, id, Role::Teacher).unwrap_or_default(),
            code: self.plan.code.shown(),
            players: view.players.iter().map(player).collect(),
            rounds: (1..)
                .zip(&view.rounds)
                .map(|(number, round)| self.round_view(number, round))
                .collect(),
            standings: &view.standings,
            places: &view.places,
            winners: view.winners.as_deref(),
            seatable: view.seatable,
            tournament: &self.play,
        }
    }

    fn round_view<'a>(
        &'a self,
        number: usize,
        round: &'a congkak_tournament::RoundView,
    ) -> RoundView<'a> {
        let game = |game: &'a congkak_tournament::TableView| {
            let is_settled = game.forfeit.is_some()
                || (game.result.is_some() && self.settled.contains(&(number, game.table)));
            TableView {
                table: game.table,
                id: self.game_at(number, game),
                south: &game.south,
                north: &game.north,
                result: game.result,
                totals: game.totals,
                forfeit: game.forfeit,
                draws: game.draws,
                settled: is_settled.then_some(true),
            }
        };
        RoundView {
            games: round.games.iter().map(game).collect(),
            byes: &round.byes,
            starts: &round.starts,
        }
    }

    /// The JSON of what has changed since this version, unless the whole view is to be sent.
    pub fn steps_since(&self, version: u64) -> Option<String> {
        let missed = self.version.checked_sub(version)? as usize;
        let recent = &self.recent[self.recent.len().checked_sub(missed)?..];
        let steps = recent.iter().map(|entry| Steps {
            version: entry.version,
            steps: &entry.steps,
            games: (entry.games.iter())
                .map(|game| (game.meeting.round, game.table, game.id.as_str()))
                .collect(),
        });
        (self.seats.len() > SMALL_FIELD).then(|| to_json(&steps.collect::<Vec<_>>()))
    }
}

impl PupilsView<'_> {
    /// Its JSON without what other pupils' doings change all through a round.
    pub fn gist(mut self) -> String {
        self.version = 0;
        if let Some(standing) = self.standing.as_mut().filter(|own| own.provisional) {
            (standing.rank, standing.of) = (0, 0);
        }
        to_json(&self)
    }
}
