//! The routes, and what every request passes through.

mod boxes;
mod connections;
mod events;
mod games;
mod health;
mod limits;
mod request;
mod seeks;
mod shared;
mod site;
mod sse;
mod teacher;
mod tournament_events;
mod tournaments;

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderValue, Method, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get, post};
use axum::{Json, Router};
use tokio::net::TcpListener;
use tokio::sync::watch;
use tower_http::cors::{Any, CorsLayer};
use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};

use crate::address::Address;
use crate::error::Error;
use crate::service::game::Games;
use crate::service::seeks::Seeks;
use crate::service::tournament::{Director, Tournaments};
use crate::settings::Settings;
pub use health::ask_health;
use limits::Limits;
use shared::{Server, Shared};
pub use site::Files;

#[derive(OpenApi)]
#[openapi(paths(
    games::create,
    games::list,
    games::look,
    games::join,
    games::move_seat,
    games::ready,
    games::withdraw,
    games::act,
    games::greet,
    games::rematch,
    events::watch,
    seeks::seek,
    seeks::cancel,
    tournaments::create,
    tournaments::find,
    tournaments::look,
    tournaments::join,
    tournaments::move_place,
    tournament_events::watch,
    teacher::start_round,
    teacher::seat,
    teacher::settle,
    teacher::edit,
    teacher::set,
    teacher::act,
    teacher::delete,
    boxes::open,
    boxes::read,
    boxes::hand_in,
    boxes::delete,
    health::health
))]
struct Description;

async fn describe() -> impl IntoResponse {
    let mut description = Description::openapi();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    description
        .components
        .get_or_insert_default()
        .add_security_scheme("secret", bearer);
    Json(description)
}

/// Answers requests until `stop`, and then finishes those that have begun.
pub async fn serve(
    listener: TcpListener,
    games: Arc<Games>,
    tournaments: Arc<Tournaments>,
    settings: &Settings,
    address: Address,
    site: Files,
    stop: impl Future<Output = ()>,
) {
    let site = site::routes(settings, &address, site);
    let server = Arc::new(Server {
        context: games.context.clone(),
        director: Director::new(&games, &tournaments),
        seeks: Seeks::open(&games.context, settings.classroom),
        games,
        tournaments,
        limits: Limits::new(settings),
        address,
        contact: settings.contact.clone(),
        stopping: watch::Sender::new(false),
    });
    let routes = Router::new()
        .route("/api/games", post(games::create).get(games::list))
        .route("/api/games/{id}", get(games::look))
        .route("/api/games/{id}/join", post(games::join))
        .route("/api/games/{id}/move", post(games::move_seat))
        .route("/api/games/{id}/ready", post(games::ready))
        .route("/api/games/{id}/withdraw", post(games::withdraw))
        .route("/api/games/{id}/actions", post(games::act))
        .route("/api/games/{id}/greetings", post(games::greet))
        .route("/api/games/{id}/rematch", post(games::rematch))
        .route("/api/games/{id}/events", get(events::watch))
        .route("/api/seeks", post(seeks::seek))
        .route("/api/seeks/cancel", post(seeks::cancel))
        .route(
            "/api/tournaments",
            post(tournaments::create).get(tournaments::find),
        )
        .route("/api/tournaments/{id}", get(tournaments::look))
        .route("/api/tournaments/{id}/players", post(tournaments::join))
        .route(
            "/api/tournaments/{id}/events",
            get(tournament_events::watch),
        )
        .route("/api/tournaments/{id}/move", post(tournaments::move_place))
        .route("/api/tournaments/{id}/actions", post(teacher::act))
        .route("/api/tournaments/{id}/rounds", post(teacher::start_round))
        .route("/api/tournaments/{id}/tables", post(teacher::seat))
        .route("/api/tournaments/{id}/results", post(teacher::settle))
        .route(
            "/api/tournaments/{id}/players/{player}",
            post(teacher::edit),
        )
        .route("/api/tournaments/{id}/settings", post(teacher::set))
        .route("/api/tournaments/{id}/delete", post(teacher::delete))
        .route("/api/boxes", post(boxes::open))
        .route("/api/boxes/{id}", get(boxes::read))
        .route("/api/boxes/{id}/results", post(boxes::hand_in))
        .route("/api/boxes/{id}/delete", post(boxes::delete))
        .route("/api/health", get(health::health))
        .route("/api/openapi.json", get(describe))
        .route("/api/{*rest}", any(async || Error::NoRoute))
        .method_not_allowed_fallback(async || Error::WrongMethod)
        .fallback_service(site);
    // Any page may call: a seat is proved by a header that a browser never adds by itself.
    let any_origin = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .expose_headers([header::RETRY_AFTER])
        .max_age(Duration::from_secs(7200));
    let routes = routes.layer((any_origin, from_fn_with_state(server.clone(), admit)));
    connections::serve(listener, routes.with_state(server.clone()), &server, stop).await;
}

/// Limits the rate, sets the headers that every answer has, and logs the route but never the URL.
async fn admit(State(server): Shared, mut request: Request, next: Next) -> Response {
    let began = Instant::now();
    let (method, route) = (
        request.method().clone(),
        request.extensions().get::<MatchedPath>().cloned(),
    );
    let client = server.limits.client(&request);
    request.extensions_mut().insert(client);
    let mut response = match server.limits.requests(client, 1) {
        Ok(()) => next.run(request).await,
        Err(error) => error.into_response(),
    };
    let headers = response.headers_mut();
    headers
        .entry(header::CACHE_CONTROL)
        .or_insert(HeaderValue::from_static("no-store"));
    headers.insert(
        header::X_CONTENT_TYPE_OPTIONS,
        HeaderValue::from_static("nosniff"),
    );
    tracing::debug!(
        method = method.as_str(),
        route = route.as_ref().map_or("other", MatchedPath::as_str),
        status = response.status().as_u16(),
        micros = began.elapsed().as_micros() as u64,
        "request"
    );
    response
}
