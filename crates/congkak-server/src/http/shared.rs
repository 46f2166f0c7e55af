//! What the routes share.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};
use tokio::sync::watch;

use super::limits::Limits;
use crate::address::Address;
use crate::error::Error;
use crate::journal::context::Context;
use crate::service::game::Games;
use crate::service::seeks::Seeks;
use crate::service::tournament::{Director, Tournaments};

/// What every request may use.
pub(super) struct Server {
    pub context: Arc<Context>,
    pub games: Arc<Games>,
    pub seeks: Seeks,
    pub tournaments: Arc<Tournaments>,
    pub director: Arc<Director>,
    pub limits: Limits,
    pub address: Address,
    pub contact: Option<String>,
    pub stopping: watch::Sender<bool>,
}

pub(super) type Shared = State<Arc<Server>>;

pub(super) type Answer = Result<Response, Error>;

pub(super) fn json(text: String) -> Response {
    let kind = HeaderValue::from_static("application/json");
    ([(header::CONTENT_TYPE, kind)], text).into_response()
}
