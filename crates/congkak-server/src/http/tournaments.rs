//! Creating, finding, joining and looking at a tournament.

use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use congkak_room::SeatedRoom;
use congkak_tournament::{FairPairs, Name, System, tidy};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::games::{Moving, bare_rules, check_seconds};
use super::limits::Client;
use super::request::{Body, Named, Parameters};
use super::shared::{Answer, Server, Shared, json};
use crate::error::{Error, Failure};
use crate::journal::Slot;
use crate::secret::Secret;
use crate::service::dealer::Fair;
use crate::service::tournament::view::{Notice, PupilsView, TeachersView};
use crate::service::tournament::{Change, Code, Plan, Role, Tournament, check_rounds};

const LONGEST_TITLE: usize = 100;
/// Every game of every round stores it.
const LONGEST_RECORD: usize = 1024;
/// A secret gets another code if its first is somebody else's, or was its own and has been deleted.
const CODES_A_SECRET: u8 = 8;

/// This role's view, or with none the notice.
pub fn view(server: &Server, slot: &Slot<Tournament>, role: Option<Role>) -> Answer {
    let view = |now: &Tournament| Ok(json(now.view(&server.context.salt, &slot.id, role)));
    server.tournaments.read(slot, view)
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct NewTournament {
    #[schema(max_length = 100)]
    title: String,
    /// `swiss`, which is the default, `round-robin` or `knock-out`.
    #[schema(value_type = Option<String>)]
    system: Option<System>,
    /// How each game begins.
    #[schema(example = "rules=congkak rounds=1", max_length = 1024)]
    record: String,
    /// Makes each game a fair pair under the rules of `record`, with a new start for each round.
    fair: bool,
    /// The time for each choice: 5 to 604800, or 0 for no clock.
    #[schema(maximum = 604_800)]
    seconds: u32,
    /// After how many rounds it ends. With 0 it ends when no pairing is left.
    #[schema(maximum = 100)]
    rounds: usize,
}

fn title(typed: &str) -> Result<String, Error> {
    let title = Some(tidy(typed)).filter(|title| title.chars().count() <= LONGEST_TITLE);
    title.ok_or_else(|| Error::Malformed(format!("a title has at most {LONGEST_TITLE} characters")))
}

/// The record as it is stored, if games can begin with it.
fn start_of_games(record: &str) -> Result<String, Error> {
    let unfit = |why: &str| Err(Error::Malformed(format!("a tournament's record {why}")));
    if record.len() > LONGEST_RECORD {
        return unfit("has at most 1 KiB");
    }
    let start: congkak_core::Game = record.parse()?;
    let record = start.record().to_owned();
    let room = SeatedRoom::new(start, congkak_core::Side::South, 0)?;
    match room.game().result().is_some() || room.chosen().is_some() {
        true => unfit("must leave both players something to choose"),
        false => Ok(record),
    }
}

/// The terms and the spare starts, if every round can be dealt a start under these rules.
async fn fair_pairs(record: &str) -> Result<(Option<FairPairs>, Vec<String>), Error> {
    let rules = bare_rules(&record.parse()?)?;
    let fair = FairPairs {
        rules: record.to_owned(),
        seeds: 2 * u32::from(rules.all_seeds()),
    };
    Ok((Some(fair), Fair::PAIR.spares(rules).await?))
}

/// Creates a tournament. The same secret always gives the same one, until that is deleted.
#[utoipa::path(post, path = "/api/tournaments", operation_id = "create_tournament", request_body = NewTournament, security(("secret" = [])),
    responses((status = 201, description = "The teacher's view", body = TeachersView), (status = "default", description = "A refusal", body = Failure)))]
pub async fn create(
    State(server): Shared,
    Extension(client): Extension<Client>,
    secret: Secret,
    Body(new): Body<NewTournament>,
) -> Answer {
    let (tournaments, salt) = (&server.tournaments, &server.context.salt);
    check_seconds(new.seconds)?;
    check_rounds(new.rounds)?;
    server.limits.new_games(client, 1)?;
    let (title, record) = (title(&new.title)?, start_of_games(&new.record)?);
    let (fair, spares) = match new.fair {
        true => fair_pairs(&record).await?,
        false => (None, Vec::new()),
    };
    let teacher = salt.seat(&secret);
    for attempt in 0..CODES_A_SECRET {
        let code = salt.code(&secret, attempt);
        let slot = tournaments.slot(&salt.tournament_id(&code))?;
        let plan = Plan {
            teacher: teacher.clone(),
            code,
            title: title.clone(),
            system: new.system.unwrap_or(System::Swiss),
            record: record.clone(),
            seconds: new.seconds,
            rounds: new.rounds,
            fair: fair.clone(),
            spares: spares.clone(),
        };
        let created = tournaments.create(&slot, Change::Create(plan)).await;
        match created.and_then(|()| tournaments.read(&slot, |now| now.must_be_teacher(&teacher))) {
            Ok(()) => {
                let view = view(&server, &slot, Some(Role::Teacher))?;
                return Ok((StatusCode::CREATED, view).into_response());
            }
            Err(Error::NoTournament | Error::NotTeacher) => {}
            Err(other) => return Err(other),
        }
    }
    Err(Error::Malformed(
        "this secret has been used for too many tournaments; make another".into(),
    ))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Typed {
    /// As a pupil typed it.
    code: String,
}

/// Finds the tournament that has this code. An address may try only so many wrong ones.
#[utoipa::path(get, path = "/api/tournaments", operation_id = "find_tournament", params(Typed),
    responses((status = 200, description = "The notice", body = Notice), (status = "default", description = "A refusal", body = Failure)))]
pub async fn find(
    State(server): Shared,
    Extension(client): Extension<Client>,
    Parameters(Typed { code }): Parameters<Typed>,
) -> Answer {
    let id = server.context.salt.tournament_id(&Code::read(&code)?);
    let slot = server.tournaments.slot(&id)?;
    server.limits.guesses.spend(client)?;
    let found = server.tournaments.refresh(&slot).await;
    if !matches!(found, Err(Error::NoTournament)) {
        server.limits.guesses.refund(client);
    }
    found.and_then(|()| view(&server, &slot, None))
}

/// Stores the results that this role is waiting for. Each game that is read counts as a request.
pub async fn collect(
    server: &Server,
    client: Client,
    slot: &Arc<Slot<Tournament>>,
    role: Role,
) -> Result<(), Error> {
    let awaited = server
        .tournaments
        .read(slot, |now| Ok(now.awaited(role).len()))?;
    server.limits.requests(client, awaited)?;
    server.director.collect(slot, role).await
}

#[derive(serde::Serialize, ToSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "it only describes the answer")]
enum TournamentView<'a> {
    Teacher(TeachersView<'a>),
    Pupil(PupilsView<'a>),
    Anybody(Notice<'a>),
}

/// Gives the teacher's view or a pupil's, or with no secret the notice.
#[utoipa::path(get, path = "/api/tournaments/{id}", operation_id = "look_at_tournament", params(("id" = String, Path)), security((), ("secret" = [])),
    responses((status = 200, description = "The view", body = TournamentView), (status = "default", description = "A refusal", body = Failure)))]
pub async fn look(
    State(server): Shared,
    Extension(client): Extension<Client>,
    secret: Option<Secret>,
    Named(slot): Named<Tournament>,
) -> Answer {
    server.tournaments.refresh(&slot).await?;
    let Some(seat) = secret.map(|secret| server.context.salt.seat(&secret)) else {
        return view(&server, &slot, None);
    };
    let role = server.tournaments.read(&slot, |now| now.role_of(&seat))?;
    collect(&server, client, &slot, role).await?;
    view(&server, &slot, Some(role))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Entering {
    #[schema(max_length = 100)]
    name: String,
}

/// Joins a tournament. Sent again, it changes nothing, not even the name.
#[utoipa::path(post, path = "/api/tournaments/{id}/players", operation_id = "join_tournament", params(("id" = String, Path)), request_body = Entering, security(("secret" = [])),
    responses((status = 200, description = "The pupil's view", body = PupilsView), (status = "default", description = "A refusal", body = Failure)))]
pub async fn join(
    State(server): Shared,
    Extension(client): Extension<Client>,
    secret: Secret,
    Named(slot): Named<Tournament>,
    Body(entering): Body<Entering>,
) -> Answer {
    let seat = server.context.salt.seat(&secret);
    let (joiner, name) = (seat.clone(), String::from(Name::new(&entering.name)?));
    let allow = |games| server.limits.new_games(client, games);
    server
        .director
        .run(&slot, allow, move |now| now.join(&joiner, &name))
        .await?;
    let role = server.tournaments.read(&slot, |now| now.role_of(&seat))?;
    view(&server, &slot, Some(role))
}

/// Moves a pupil's place, and her seat in its game, to your secret. `from` is her secret or a pass
/// from her teacher, and is refused from then on. It is safe to send again.
#[utoipa::path(post, path = "/api/tournaments/{id}/move", operation_id = "move_place", params(("id" = String, Path)), request_body = Moving, security(("secret" = [])),
    responses((status = 200, description = "The pupil's view", body = PupilsView), (status = "default", description = "A refusal", body = Failure)))]
pub async fn move_place(
    State(server): Shared,
    secret: Secret,
    Named(slot): Named<Tournament>,
    Body(Moving { from }): Body<Moving>,
) -> Answer {
    let salt = &server.context.salt;
    let from = salt.seat(&Secret::new(from.trim()).ok_or(Error::NotPlayer)?);
    let (seat, to) = (salt.seat(&secret), salt.seat(&secret));
    server
        .tournaments
        .change(&slot, move |now, _| now.move_place(&from, &to))
        .await?;
    let role = server.tournaments.read(&slot, |now| now.role_of(&seat))?;
    server.director.collect(&slot, role).await?;
    view(&server, &slot, Some(role))
}
