//! Every way in which a request fails.

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use congkak_core::RecordError;
use congkak_room::{Refusal, SeatRefusal};
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Malformed(String),
    #[error("send \"Authorization: Bearer SECRET\", with 22 to 128 URL-safe characters")]
    NoSecret,
    #[error("that secret has no seat in this game")]
    WrongSecret,
    #[error("that seat has moved to another secret")]
    SeatMoved,
    #[error("the invitation has been withdrawn")]
    Withdrawn,
    #[error("that is not this game's invitation")]
    WrongInvite,
    #[error("there is no such game; it may have expired")]
    NoGame,
    #[error("there is nothing at this address")]
    NoRoute,
    #[error("this address does not take that method")]
    WrongMethod,
    #[error("the body took too long to arrive")]
    TooSlow,
    #[error("somebody else has that seat")]
    SeatTaken,
    #[error("the match is not over yet")]
    NotOver,
    #[error("in a classroom, only devices on the room's own network may meet each other")]
    OutsideClassroom,
    #[error("the body is over the limit of 64 KiB")]
    TooLarge,
    #[error("only the teacher's secret may do that")]
    NotTeacher,
    #[error("that secret or ticket has no part in this tournament")]
    NotPlayer,
    #[error("there is no such tournament; it may have expired or been deleted")]
    NoTournament,
    #[error("there is no such box; it may have expired or been deleted")]
    NoBox,
    #[error("there is no such player")]
    NoPlayer,
    #[error("that round has no such table")]
    NoTable,
    #[error("this tournament takes no more players")]
    Closed,
    #[error("there is room for no more than 1024 pupils")]
    NoRoom,
    #[error("another player has that name")]
    NameTaken,
    #[error("that is not the next round")]
    NotNextRound,
    #[error("the tournament changed while the round was being paired; send this again")]
    Changed,
    #[error("a game of the last round has no result yet")]
    RoundOpen,
    #[error("a round needs at least two players")]
    TooFew,
    #[error("this tournament is over")]
    Over,
    #[error("a later round has followed from that result")]
    LaterRound,
    #[error("a name needs 1 to 100 characters, with a letter, digit or symbol among them")]
    BadName,
    #[error("a code is 9 of the characters 34679CDFHJKMNPRTVWXY")]
    BadCode,
    #[error("a knock-out game needs a winner")]
    NoDraw,
    #[error("no fair start could be proved under these rules; try a preset or a smaller board")]
    NoFairStart,
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error(transparent)]
    Seat(#[from] SeatRefusal),
    #[error("too many {what}; try again in {seconds} s")]
    TooMany { what: &'static str, seconds: u64 },
    #[error("this server holds as many games as it may")]
    Full,
    /// The cause is logged where it arises. The change may have been stored all the same.
    #[error("the database is not answering; it is safe to send this again")]
    Unavailable,
}

impl From<congkak_tournament::Refusal> for Error {
    fn from(refusal: congkak_tournament::Refusal) -> Error {
        use congkak_tournament::Refusal;
        match refusal {
            Refusal::BadName => Error::BadName,
            Refusal::NameTaken => Error::NameTaken,
            Refusal::NoPlayer => Error::NoPlayer,
            Refusal::NoTable => Error::NoTable,
            Refusal::NoRoom => Error::NoRoom,
            Refusal::Closed => Error::Closed,
            Refusal::RoundOpen => Error::RoundOpen,
            Refusal::TooFew => Error::TooFew,
            Refusal::Over => Error::Over,
            Refusal::LaterRound => Error::LaterRound,
            Refusal::Stale => Error::Changed,
        }
    }
}

/// The body of every refusal.
#[derive(Serialize, ToSchema)]
pub struct Failure {
    /// The cause, in English.
    error: String,
    /// The cause, for programs.
    code: String,
}

/// The code that the page's bindings give for the same cause.
fn rules_code(cause: impl Serialize) -> String {
    let cause = serde_json::json!(cause);
    cause["code"].as_str().unwrap_or_default().to_owned()
}

impl Error {
    fn status_and_code(&self) -> (u16, String) {
        let (status, code) = match self {
            Error::Malformed(_) => (400, "malformed"),
            Error::NoSecret => (401, "no-secret"),
            Error::WrongSecret => (403, "wrong-secret"),
            Error::SeatMoved => (403, "seat-moved"),
            Error::Withdrawn => (409, "withdrawn"),
            Error::WrongInvite => (403, "wrong-invite"),
            Error::Seat(SeatRefusal::OtherSeat) => (403, "other-seat"),
            Error::OutsideClassroom => (403, "outside-classroom"),
            Error::NoGame => (404, "no-game"),
            Error::NoRoute => (404, "no-route"),
            Error::WrongMethod => (405, "wrong-method"),
            Error::TooSlow => (408, "too-slow"),
            Error::SeatTaken => (409, "seat-taken"),
            Error::NotOver => (409, "not-over"),
            Error::Seat(SeatRefusal::SeatFree) => (409, "seat-free"),
            Error::Seat(SeatRefusal::CalledOff) => (409, "called-off"),
            Error::Seat(SeatRefusal::AlreadyChosen) => (409, "already-chosen"),
            Error::Seat(SeatRefusal::Room(Refusal::Stale)) => (409, "stale"),
            Error::TooLarge => (413, "too-large"),
            Error::Seat(SeatRefusal::NotForPlayers) => (422, "not-for-players"),
            Error::Seat(SeatRefusal::NoRace) => (422, "no-race"),
            Error::Seat(SeatRefusal::NotHostsChoice) => (422, "not-hosts-choice"),
            Error::Seat(SeatRefusal::Room(refusal)) => return (422, rules_code(refusal)),
            Error::Record(error) => return (422, rules_code(error.cause)),
            Error::NotTeacher => (403, "wrong-secret"),
            Error::NotPlayer => (403, "wrong-secret"),
            Error::NoTournament => (404, "no-tournament"),
            Error::NoBox => (404, "no-box"),
            Error::NoPlayer => (404, "no-player"),
            Error::NoTable => (404, "no-table"),
            Error::Closed => (409, "closed"),
            Error::NoRoom => (409, "no-room"),
            Error::NameTaken => (409, "name-taken"),
            Error::NotNextRound => (409, "stale"),
            Error::RoundOpen => (409, "round-open"),
            Error::TooFew => (409, "too-few"),
            Error::Over => (409, "over"),
            Error::LaterRound => (409, "later-round"),
            Error::BadName => (422, "bad-name"),
            Error::BadCode => (422, "bad-code"),
            Error::NoDraw => (422, "no-draw"),
            Error::NoFairStart => (422, "no-fair-start"),
            Error::TooMany { .. } => (429, "too-many"),
            Error::Changed => (503, "changed"),
            Error::Full => (503, "full"),
            Error::Unavailable => (503, "unavailable"),
        };
        (status, code.to_owned())
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let (status, code) = self.status_and_code();
        let status = StatusCode::from_u16(status).expect("each status above is valid");
        let error = self.to_string();
        let mut response = (status, Json(Failure { error, code })).into_response();
        let headers = response.headers_mut();
        match self {
            Error::TooMany { seconds, .. } => headers.insert(header::RETRY_AFTER, seconds.into()),
            Error::Full => headers.insert(header::RETRY_AFTER, 60.into()),
            Error::Unavailable | Error::Changed => headers.insert(header::RETRY_AFTER, 1.into()),
            Error::NoSecret => headers.insert(
                header::WWW_AUTHENTICATE,
                header::HeaderValue::from_static("Bearer"),
            ),
            _ => None,
        };
        response
    }
}
