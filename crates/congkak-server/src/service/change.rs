//! What is stored of a game. Its JSON is a stored format: add variants, and change none.

use congkak_core::{Action, Side};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::secret::Hash;
use crate::service::alias::Alias;
use crate::service::dealer::Dealt;

/// One step in a game's life.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Create(Creation),
    Join(Hash),
    Play(#[serde(with = "as_text")] Action),
    Greet(#[serde(with = "as_text")] Side, Greeting),
    AskRematch(#[serde(with = "as_text")] Side),
    /// The rematch exists, with this id.
    Rematch(String),
    /// She has seen the board.
    Ready(#[serde(with = "as_text")] Side),
    /// Another secret holds this seat from now on.
    Reseat(#[serde(with = "as_text")] Side, Hash),
    /// One more invitation to the free seat, because a host's is made from her secret.
    Invite(Hash),
    /// The free seat is no longer on offer.
    Withdraw,
    /// A `Join` by a guest who gave her name.
    JoinAs(Hash, String),
    /// This many waits of a race have passed.
    Wait(usize),
    /// After an outage, the running clock starts at this uptime.
    Respite(u64),
    /// A `Create` for two strangers, with South's and North's made-up names.
    Introduce(Creation, [Alias; 2]),
    /// A stranger leaves before her first choice.
    CallOff(#[serde(with = "as_text")] Side),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Creation {
    pub record: String,
    pub seconds: u32,
    #[serde(with = "as_text")]
    pub side: Side,
    pub host: Hash,
    pub guest: Guest,
    /// Whether each side's clock waits until she is `Ready`.
    #[serde(default)]
    pub waits: bool,
    /// For how many milliseconds at most.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub patience: Option<u64>,
    #[serde(default)]
    pub pace: Pace,
    /// South's and North's, if they gave any.
    #[serde(default)]
    pub names: [Option<String>; 2],
    /// What is played in place of `record`. Nobody is shown it until both seats are taken.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dealt: Option<Dealt>,
}

/// In a `race`, time passes while one side sows and the other chooses.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Pace {
    #[default]
    Turns,
    Race,
}

/// Who gets the other seat.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Guest {
    /// Whoever first brings this invitation.
    Invited(Hash),
    /// The holder of this secret, as in a rematch.
    Seated(Hash),
}

/// All that players can say. Each reader's page has the words.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Greeting {
    Hello,
    GoodLuck,
    WellPlayed,
    Oops,
    BackSoon,
    Thanks,
    GoodGame,
}

/// For serde's `with`: a value as a record writes it.
pub mod as_text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(value)
    }

    pub fn deserialize<'a, T: FromStr<Err: Display>, D: Deserializer<'a>>(
        from: D,
    ) -> Result<T, D::Error> {
        String::deserialize(from)?
            .parse()
            .map_err(de::Error::custom)
    }
}
