//! Reading the parts of a request, with refusals in our own form.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{
    FromRequest, FromRequestParts, OptionalFromRequestParts, Query, RawPathParams, Request,
};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::shared::Server;
use crate::error::Error;
use crate::journal::Slot;
use crate::secret::{Secret, is_id};
use crate::service::game::Game;
use crate::service::tournament::Tournament;

const BODY_BYTES: usize = 64 << 10;
const BODY_PATIENCE: Duration = Duration::from_secs(10);
const DISCARDING: Duration = Duration::from_secs(2);

/// Whether a proxy says that it has passed the request on.
pub fn is_proxied(headers: &HeaderMap) -> bool {
    ["x-forwarded-for", "forwarded", "x-real-ip", "via"]
        .iter()
        .any(|&name| headers.contains_key(name))
}

/// A JSON object, whatever the content type says. No body at all is the same as `{}`.
pub struct Body<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self, Error> {
        let mut body = request.into_body();
        let read = timeout(BODY_PATIENCE, Limited::new(&mut body, BODY_BYTES).collect());
        let bytes = match read.await.map_err(|_| Error::TooSlow)? {
            Ok(body) => body.to_bytes(),
            Err(cause) if cause.is::<LengthLimitError>() => {
                // Closing on a client that is still sending would reset the connection, and she
                // would never see why.
                let discard = async move { while let Some(Ok(_)) = body.frame().await {} };
                tokio::spawn(timeout(DISCARDING, discard));
                return Err(Error::TooLarge);
            }
            Err(_) => return Err(Error::Malformed("the body was cut short".into())),
        };
        let json: &[u8] = match bytes.trim_ascii_start() {
            [] => b"{}",
            object @ [b'{', ..] => object,
            _ => return Err(Error::Malformed("the body must be a JSON object".into())),
        };
        let unread = |cause| Error::Malformed(format!("the body cannot be read: {cause}"));
        serde_json::from_slice(json).map(Body).map_err(unread)
    }
}

/// The query string.
pub struct Parameters<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Parameters<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Error> {
        let query = Query::try_from_uri(&parts.uri);
        Ok(Parameters(
            query
                .map_err(|cause| Error::Malformed(cause.body_text()))?
                .0,
        ))
    }
}

/// The part of the path that the route calls `name`.
async fn in_path(parts: &mut Parts, name: &str) -> Option<String> {
    let all = RawPathParams::from_request_parts(parts, &()).await.ok()?;
    let (_, text) = all.iter().find(|&(key, _)| key == name)?;
    Some(text.to_owned())
}

/// The place of the game or tournament whose id is in the path.
pub struct Named<T>(pub Arc<Slot<T>>);

impl FromRequestParts<Arc<Server>> for Named<Game> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self, Error> {
        let id = in_path(parts, "id").await.unwrap_or_default();
        server.games.slot(&id).map(Named)
    }
}

impl FromRequestParts<Arc<Server>> for Named<Tournament> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self, Error> {
        let id = in_path(parts, "id").await.unwrap_or_default();
        server.tournaments.slot(&id).map(Named)
    }
}

/// The player whose id is in the path.
pub struct PlayerId(pub usize);

impl<S: Sync> FromRequestParts<S> for PlayerId {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Error> {
        let id = in_path(parts, "player")
            .await
            .and_then(|id| id.parse().ok());
        id.map(PlayerId).ok_or(Error::NoPlayer)
    }
}

/// The box whose id is in the path.
pub struct BoxId(pub String);

impl<S: Sync> FromRequestParts<S> for BoxId {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Error> {
        let id = in_path(parts, "id").await.filter(|id| is_id(id));
        id.map(BoxId).ok_or(Error::NoBox)
    }
}

fn bearer(parts: &Parts) -> Option<Secret> {
    let line = parts.headers.get(header::AUTHORIZATION)?.to_str().ok()?;
    let (scheme, secret) = line.split_once(' ')?;
    Secret::new(secret.trim()).filter(|_| scheme.eq_ignore_ascii_case("bearer"))
}

impl<S: Sync> FromRequestParts<S> for Secret {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Error> {
        bearer(parts).ok_or(Error::NoSecret)
    }
}

/// No secret makes a spectator, but an unusable one is refused.
impl<S: Sync> OptionalFromRequestParts<S> for Secret {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Option<Self>, Error> {
        let line = parts.headers.get(header::AUTHORIZATION);
        // Behind an intranet's login, the browser adds `Basic` to every request by itself.
        let is_ours = line.is_some_and(|line| !line.as_bytes().starts_with(b"Basic "));
        is_ours
            .then(|| bearer(parts).ok_or(Error::NoSecret))
            .transpose()
    }
}
