//! A game's requests that have one answer.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use congkak_core::{Rules, Side};
use congkak_tournament::{Name, tidy};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::events::Attendance;
use super::limits::Client;
use super::request::{Body, Named, Parameters};
use super::shared::{Answer, Shared, json};
use crate::error::{Error, Failure};
use crate::journal::{Decision, Slot};
use crate::secret::{Hash, Secret};
use crate::service::change::{Change, Creation, Greeting, Guest, Pace, as_text};
use crate::service::dealer::Fair;
use crate::service::game::{Game, Games, open_room};
use crate::service::view::{Detail, View};

const MOST_LISTED: usize = 50;
/// How long a seat is `here` after it has said so with no stream.
const STAYS: Duration = Duration::from_secs(4);

pub fn check_seconds(seconds: u32) -> Result<(), Error> {
    match seconds {
        0 | 5..=604_800 => Ok(()),
        _ => Err(Error::Malformed(
            "seconds must be 5 to 604800, or 0 for no clock".into(),
        )),
    }
}

/// The rules of a record from which a fair start is to be dealt.
pub fn bare_rules(start: &congkak_core::Game) -> Result<Rules, Error> {
    match start.setup().is_none() && start.actions().is_empty() {
        true => Ok(*start.position().rules()),
        false => Err(Error::Malformed(
            "with fair, a record has only rules: no from= and no actions".into(),
        )),
    }
}

/// A name is optional, so a field that was left blank is none.
fn check_name(typed: Option<String>) -> Result<Option<String>, Error> {
    let typed = typed.filter(|typed| !tidy(typed).is_empty());
    Ok((typed.map(|typed| Name::new(&typed)).transpose()?).map(String::from))
}

/// The view for the seat that this secret holds, or with none for a spectator.
fn view(games: &Games, slot: &Slot<Game>, secret: Option<&Secret>, detail: Detail) -> Answer {
    games.read(slot, |game| {
        let you = secret.map(|secret| game.side_of(&games.context.salt.seat(secret)));
        let mut view = View::new(&games.context, &slot.id, game, you.transpose()?, detail);
        let host = secret.filter(|_| game.room.free_seat().is_some() && !game.is_withdrawn);
        view.invite = host.map(|host| games.context.salt.invite(host));
        Ok(json(view.to_json()))
    })
}

/// Stores what `decide` makes of the game, her seat and the uptime, and gives her view.
async fn change_as_seat(
    games: &Arc<Games>,
    slot: &Arc<Slot<Game>>,
    secret: &Secret,
    since: Since,
    decide: impl Fn(&Game, &Hash, u64) -> Decision<Game> + Send + 'static,
) -> Answer {
    let seat = games.context.salt.seat(secret);
    games
        .change(slot, move |game, now| decide(game, &seat, now))
        .await?;
    view(games, slot, Some(secret), since.detail())
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Since {
    /// How many actions you have. The view then has `actions`, and no `record` or `state`.
    since: Option<usize>,
}

impl Since {
    fn detail(&self) -> Detail {
        self.since.map_or(Detail::Whole, Detail::Since)
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct NewGame {
    /// The rules, and any `from=` or actions to begin with.
    #[schema(example = "rules=congkak rounds=1")]
    record: String,
    /// Your seat.
    #[serde(deserialize_with = "as_text::deserialize")]
    #[schema(value_type = String, pattern = "^[SN]$")]
    side: Side,
    /// The time for each choice: 5 to 604800, or 0 for no clock.
    #[schema(maximum = 604_800)]
    seconds: u32,
    /// Whether each side's clock waits until she has sent `ready`, or an action.
    waits: bool,
    /// A `race` needs rules in which both start together.
    pace: Pace,
    /// Has the server deal a proved level start under the rules of `record`. It is shown once both seats are taken.
    fair: Option<Fair>,
    /// Yours, of up to 100 characters. Only the two seats are told it.
    name: Option<String>,
}

impl Default for NewGame {
    fn default() -> NewGame {
        NewGame {
            record: String::new(),
            side: Side::South,
            seconds: 0,
            waits: false,
            pace: Pace::Turns,
            fair: None,
            name: None,
        }
    }
}

/// Creates a game. The same secret always gives the same game.
#[utoipa::path(post, path = "/api/games", request_body = NewGame, security(("secret" = [])),
    responses((status = 201, description = "Your view", body = View), (status = "default", description = "A refusal", body = Failure)))]
pub async fn create(
    State(server): Shared,
    Extension(client): Extension<Client>,
    secret: Secret,
    Body(NewGame {
        record,
        side,
        seconds,
        waits,
        pace,
        fair,
        name,
    }): Body<NewGame>,
) -> Answer {
    let (games, salt) = (&server.games, &server.games.context.salt);
    check_seconds(seconds)?;
    let name = check_name(name)?;
    server.limits.new_game(client, &record)?;
    let start: congkak_core::Game = record.parse()?;
    let record = start.record().to_owned();
    let to_deal = (fair.map(|fair| bare_rules(&start).map(|rules| (fair, rules)))).transpose()?;
    open_room(start, side, seconds, pace)?;
    let (record, dealt) = match to_deal {
        Some((fair, rules)) => (
            fair.stand_in(rules).ok_or(Error::NoFairStart)?,
            Some(fair.deal(rules, &[]).await?),
        ),
        None => (record, None),
    };

    let (host, invite) = (salt.seat(&secret), salt.invite(&secret));
    let guest = Guest::Invited(salt.invite_hash(&invite));
    let slot = games.slot(&salt.id(&secret))?;
    games
        .create(
            &slot,
            Change::Create(Creation {
                record,
                seconds,
                side,
                host: host.clone(),
                guest,
                waits,
                patience: None,
                pace,
                names: Side::BOTH.map(|each| name.clone().filter(|_| each == side)),
                dealt,
            }),
        )
        .await?;
    games.read(&slot, |game| {
        let mut view = View::new(
            &games.context,
            &slot.id,
            game,
            Some(game.side_of(&host)?),
            Detail::Whole,
        );
        view.invite = Some(invite);
        Ok((StatusCode::CREATED, json(view.to_json())).into_response())
    })
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Ids {
    /// Up to 50, between commas.
    ids: String,
}

/// Gives a spectator's view of several games, without their records. Unknown ones are left out.
#[utoipa::path(get, path = "/api/games", params(Ids),
    responses((status = 200, description = "The views", body = Vec<View>), (status = "default", description = "A refusal", body = Failure)))]
pub async fn list(
    State(server): Shared,
    Extension(client): Extension<Client>,
    Parameters(Ids { ids }): Parameters<Ids>,
) -> Answer {
    let (games, ids) = (&server.games, ids.split(','));
    match ids.clone().count() {
        count @ ..=MOST_LISTED => server.limits.requests(client, count)?,
        _ => {
            return Err(Error::Malformed(format!(
                "ask for at most {MOST_LISTED} games"
            )));
        }
    }
    let mut views = Vec::new();
    for id in ids {
        let summary = async {
            let slot = games.slot(id.trim())?;
            games.refresh(&slot).await?;
            games.read(&slot, |game| {
                Ok(View::new(&games.context, &slot.id, game, None, Detail::Summary).to_json())
            })
        };
        match summary.await {
            Err(Error::NoGame) => {}
            summary => views.push(summary?),
        }
    }
    Ok(json(format!("[{}]", views.join(","))))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Here {
    /// With any value, your seat is `here` for 4 s, as if it had a stream open.
    here: Option<String>,
}

/// Gives your view, or with no secret a spectator's.
#[utoipa::path(get, path = "/api/games/{id}", params(("id" = String, Path), Since, Here), security((), ("secret" = [])),
    responses((status = 200, description = "The view", body = View), (status = "default", description = "A refusal", body = Failure)))]
pub async fn look(
    State(server): Shared,
    secret: Option<Secret>,
    Named(slot): Named<Game>,
    Parameters(since): Parameters<Since>,
    Parameters(Here { here }): Parameters<Here>,
) -> Answer {
    let games = &server.games;
    games.refresh(&slot).await?;
    if let Some(secret) = here.and(secret.as_ref()) {
        let side = games.read(&slot, |game| game.side_of(&games.context.salt.seat(secret)))?;
        Attendance::new(games, &slot, side).keep_for(STAYS);
    }
    view(&server.games, &slot, secret.as_ref(), since.detail())
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Joining {
    invite: String,
    /// Yours, of up to 100 characters. Only the two seats are told it.
    name: Option<String>,
}

/// Takes the free seat. It is safe to send again.
#[utoipa::path(post, path = "/api/games/{id}/join", params(("id" = String, Path)), request_body = Joining, security(("secret" = [])),
    responses((status = 200, description = "Your view", body = View), (status = "default", description = "A refusal", body = Failure)))]
pub async fn join(
    State(server): Shared,
    secret: Secret,
    Named(slot): Named<Game>,
    Body(joining): Body<Joining>,
) -> Answer {
    let games = &server.games;
    let (seat, invite) = (
        games.context.salt.seat(&secret),
        games.context.salt.invite_hash(joining.invite.trim()),
    );
    let name = check_name(joining.name)?;
    games
        .change(&slot, move |game, _| {
            game.join(&seat, &invite, name.clone())
        })
        .await?;
    view(games, &slot, Some(&secret), Detail::Whole)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Moving {
    /// The secret that holds the seat now.
    pub from: String,
}

/// Moves a seat to your secret, here and in the rematches that have followed. The old secret is
/// then refused. It is safe to send again.
#[utoipa::path(post, path = "/api/games/{id}/move", params(("id" = String, Path)), request_body = Moving, security(("secret" = [])),
    responses((status = 200, description = "Your view", body = View), (status = "default", description = "A refusal", body = Failure)))]
pub async fn move_seat(
    State(server): Shared,
    secret: Secret,
    Named(slot): Named<Game>,
    Body(Moving { from }): Body<Moving>,
) -> Answer {
    let (games, salt) = (&server.games, &server.games.context.salt);
    let from = salt.seat(&Secret::new(from.trim()).ok_or(Error::WrongSecret)?);
    let moving = || {
        let (from, to) = (from.clone(), salt.seat(&secret));
        move |game: &Game, _| game.move_seat(&from, &to)
    };
    games.change(&slot, moving()).await?;
    let invite = salt.invite_hash(&salt.invite(&secret));
    games
        .change(&slot, move |game, _| game.invite(&invite))
        .await?;
    let mut last = slot.clone();
    while let Some(id) = games.read(&last, |game| Ok(game.rematch.clone()))? {
        last = games.slot(&id)?;
        match games.change(&last, moving()).await {
            // She has moved that one by itself.
            Err(Error::SeatMoved | Error::WrongSecret) => break,
            moved => moved?,
        }
    }
    view(games, &slot, Some(&secret), Detail::Whole)
}

/// Says that you have seen the board, in a game that `waits`. It is safe to send again.
#[utoipa::path(post, path = "/api/games/{id}/ready", params(("id" = String, Path), Since), security(("secret" = [])),
    responses((status = 200, description = "Your view", body = View), (status = "default", description = "A refusal", body = Failure)))]
pub async fn ready(
    State(server): Shared,
    secret: Secret,
    Named(slot): Named<Game>,
    Parameters(since): Parameters<Since>,
) -> Answer {
    let decide = |game: &Game, seat: &Hash, _| game.ready(seat);
    change_as_seat(&server.games, &slot, &secret, since, decide).await
}

/// Withdraws the invitation while the other seat is free, or calls off a game between strangers
/// before your first choice. It is safe to send again.
#[utoipa::path(post, path = "/api/games/{id}/withdraw", params(("id" = String, Path), Since), security(("secret" = [])),
    responses((status = 200, description = "Your view", body = View), (status = "default", description = "A refusal", body = Failure)))]
pub async fn withdraw(
    State(server): Shared,
    secret: Secret,
    Named(slot): Named<Game>,
    Parameters(since): Parameters<Since>,
) -> Answer {
    let decide = |game: &Game, seat: &Hash, _| game.withdraw(seat);
    change_as_seat(&server.games, &slot, &secret, since, decide).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Move {
    /// A hole such as `S3`, or `Sresign`.
    #[schema(example = "S3")]
    action: String,
    /// The `at` of the view that it answers. In a race, any since you began choosing.
    at: usize,
}

/// Plays an action, and answers once it is stored for good. It is safe to send again.
#[utoipa::path(post, path = "/api/games/{id}/actions", params(("id" = String, Path), Since), request_body = Move, security(("secret" = [])),
    responses((status = 200, description = "Your view", body = View), (status = "default", description = "A refusal", body = Failure)))]
pub async fn act(
    State(server): Shared,
    secret: Secret,
    Named(slot): Named<Game>,
    Parameters(since): Parameters<Since>,
    Body(Move { action, at }): Body<Move>,
) -> Answer {
    // A bare "resign" is her own.
    let token = move |side| match action.trim().eq_ignore_ascii_case("resign") {
        true => format!("{side}resign"),
        false => action.clone(),
    };
    let decide = move |game: &Game, seat: &Hash, _| game.act(seat, &token(game.side_of(seat)?), at);
    change_as_seat(&server.games, &slot, &secret, since, decide).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Greet {
    greeting: Greeting,
}

/// Sends one of the fixed greetings.
#[utoipa::path(post, path = "/api/games/{id}/greetings", params(("id" = String, Path), Since), request_body = Greet, security(("secret" = [])),
    responses((status = 200, description = "Your view", body = View), (status = "default", description = "A refusal", body = Failure)))]
pub async fn greet(
    State(server): Shared,
    secret: Secret,
    Named(slot): Named<Game>,
    Parameters(since): Parameters<Since>,
    Body(Greet { greeting }): Body<Greet>,
) -> Answer {
    let decide = move |game: &Game, seat: &Hash, now| game.greet(seat, greeting, now);
    change_as_seat(&server.games, &slot, &secret, since, decide).await
}

/// Asks for a rematch. The second to ask makes the new game. It is safe to send again.
#[utoipa::path(post, path = "/api/games/{id}/rematch", params(("id" = String, Path), Since), security(("secret" = [])),
    responses((status = 200, description = "Your view of the old game", body = View), (status = "default", description = "A refusal", body = Failure)))]
pub async fn rematch(
    State(server): Shared,
    Extension(client): Extension<Client>,
    secret: Secret,
    Named(slot): Named<Game>,
    Parameters(since): Parameters<Since>,
) -> Answer {
    let games = &server.games;
    let seat = games.context.salt.seat(&secret);
    server.limits.new_games(client, 1)?;
    games
        .change(&slot, move |game, _| game.ask_rematch(&seat))
        .await?;
    let due = |game: &Game| {
        let rules = *game.room.game().position().rules();
        Ok((game.rematch_due()).map(|creation| (creation, game.fair, rules)))
    };
    if let Some((mut creation, fair, rules)) = games.read(&slot, due)? {
        if let Some(mut fair) = fair {
            // The seats are swapped, and a head start stays with its player.
            fair.handicap = fair.handicap.saturating_neg();
            let seen = std::slice::from_ref(&creation.record);
            creation.dealt = Some(fair.deal(rules, seen).await?);
        }
        let id = games.context.salt.rematch_id(&slot.id);
        let first = games.read(&slot, |game| Ok(game.first_of_rematch(creation)))?;
        games.create(&games.slot(&id)?, first).await?;
        let link = Change::Rematch(id);
        games
            .change(&slot, move |game, _| {
                Ok(game.rematch.is_none().then(|| link.clone()))
            })
            .await?;
    }
    view(games, &slot, Some(&secret), since.detail())
}
