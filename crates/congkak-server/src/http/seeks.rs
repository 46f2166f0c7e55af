//! Asking to play anybody.

use std::net::IpAddr;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::{Extension, Json};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::limits::{Client, Peer};
use super::request::{Body, is_proxied};
use super::shared::{Server, Shared};
use crate::error::{Error, Failure};
use crate::secret::Secret;
use crate::service::seeks::Wish;

/// There is nothing to choose, so that any two seekers can meet.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nothing {}

#[derive(Serialize, ToSchema)]
pub struct Sought {
    /// The game in which your secret holds a seat, or null if there is none yet.
    #[schema(required)]
    game: Option<String>,
}

/// A classroom listens on every interface, and one of them may face the internet or a tunnel.
fn is_in_the_room(Peer(address): Peer, headers: &HeaderMap) -> bool {
    let is_near = match address.to_canonical() {
        IpAddr::V4(ip) => ip.is_loopback() || ip.is_private() || ip.is_link_local(),
        IpAddr::V6(ip) => ip.is_loopback() || ip.is_unique_local() || ip.is_unicast_link_local(),
    };
    is_near && !is_proxied(headers)
}

async fn answer(server: &Server, secret: &Secret, wish: Wish) -> Result<Json<Sought>, Error> {
    let seat = server.context.salt.seat(secret);
    let Some((game, made)) = server.seeks.ask(seat, wish).await? else {
        return Ok(Json(Sought { game: None }));
    };
    // A game expires a little before its seeks are deleted.
    if made < server.context.oldest_unix_ms() {
        server.games.refresh(&server.games.slot(&game)?).await?;
    }
    Ok(Json(Sought { game: Some(game) }))
}

/// Looks for another seeker. Send it again every second or two until it names a game, which is then
/// always the same. It lapses 10 s after the last, and the next begins it afresh.
#[utoipa::path(post, path = "/api/seeks", security(("secret" = [])),
    responses((status = 200, description = "Your game, if you have one", body = Sought), (status = "default", description = "A refusal", body = Failure)))]
pub async fn seek(
    State(server): Shared,
    Extension(client): Extension<Client>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    secret: Secret,
    Body(Nothing {}): Body<Nothing>,
) -> Result<Json<Sought>, Error> {
    if server.address.is_classroom && !is_in_the_room(peer, &headers) {
        return Err(Error::OutsideClassroom);
    }
    let own = server.clone();
    let admit = move || match own.context.is_full() {
        true => Err(Error::Full),
        false => own.limits.new_games(client, 1),
    };
    answer(&server, &secret, Wish::Seek(Box::new(admit))).await
}

/// Stops looking. A game that was already made is still named.
#[utoipa::path(post, path = "/api/seeks/cancel", security(("secret" = [])),
    responses((status = 200, description = "Your game, if you have one", body = Sought), (status = "default", description = "A refusal", body = Failure)))]
pub async fn cancel(
    State(server): Shared,
    secret: Secret,
    Body(Nothing {}): Body<Nothing>,
) -> Result<Json<Sought>, Error> {
    answer(&server, &secret, Wish::Cancel).await
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_private_address_with_no_proxy_is_in_the_room() {
        let is_in =
            |address: &str, headers| is_in_the_room(Peer(address.parse().unwrap()), headers);
        let (direct, mut proxied) = (HeaderMap::new(), HeaderMap::new());
        proxied.insert("x-forwarded-for", "192.168.1.9".parse().unwrap());
        for near in ["127.0.0.1", "192.168.1.9", "::ffff:10.0.0.9", "fe80::9"] {
            assert!(is_in(near, &direct) && !is_in(near, &proxied), "{near}");
        }
        for far in ["192.0.2.1", "100.64.0.1", "2001:db8::1"] {
            assert!(!is_in(far, &direct), "{far}");
        }
    }
}
