//! Secrets, and the names that are made from them. None of these types can be printed by mistake.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::code::Code;

/// 128 bits, as URL-safe characters.
const NAME_LENGTH: usize = 22;

fn digest_bytes(parts: &[&str]) -> [u8; 16] {
    let mut digest = Sha256::new();
    for part in parts {
        digest.update(part);
        digest.update([0]);
    }
    *digest
        .finalize()
        .first_chunk()
        .expect("a digest has 32 bytes")
}

fn digest(parts: &[&str]) -> String {
    URL_SAFE_NO_PAD.encode(digest_bytes(parts))
}

/// A name that nobody can guess.
pub fn random_name() -> String {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    URL_SAFE_NO_PAD.encode(bytes)
}

/// A number that nobody can foresee.
pub fn dice() -> u64 {
    getrandom::u64().expect("the system has a source of randomness")
}

fn is_url_safe(text: &str) -> bool {
    (text.bytes()).all(|byte| byte.is_ascii_alphanumeric() || b"-_.~".contains(&byte))
}

/// Whether this could be the id of a game, a tournament or a box.
pub fn is_id(text: &str) -> bool {
    text.len() == NAME_LENGTH && is_url_safe(text)
}

/// What a client proves its seat with. It is never stored.
pub struct Secret(String);

impl Secret {
    pub fn new(text: &str) -> Option<Secret> {
        ((22..=128).contains(&text.len()) && is_url_safe(text)).then(|| Secret(text.to_owned()))
    }
}

/// What is stored of a secret or an invitation. It is salted, so the time that a comparison takes
/// tells a client nothing.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hash(pub String);

/// One database's random salt. Names are worked out from it, so that a request sent again, to any
/// server, arrives at the same ones without a look-up.
pub struct Salt(pub String);

impl Salt {
    pub fn seat(&self, secret: &Secret) -> Hash {
        Hash(digest(&[&self.0, "seat", &secret.0]))
    }

    /// The id of the game that this secret creates.
    pub fn id(&self, host: &Secret) -> String {
        digest(&[&self.0, "id", &host.0])
    }

    pub fn rematch_id(&self, id: &str) -> String {
        digest(&[&self.0, "rematch", id])
    }

    /// A code for the tournament that this secret creates. It takes the first that is free.
    pub fn code(&self, teacher: &Secret, attempt: u8) -> Code {
        let bytes = digest_bytes(&[&self.0, "code", &teacher.0, &attempt.to_string()]);
        Code::from_number(u128::from_le_bytes(bytes))
    }

    pub fn tournament_id(&self, code: &Code) -> String {
        digest(&[&self.0, "tournament", code.as_str()])
    }

    pub fn box_id(&self, teacher: &Secret) -> String {
        digest(&[&self.0, "box", &teacher.0])
    }

    /// What a pupil's result is kept under. It is another in each box.
    pub fn hand_in_id(&self, id: &str, pupil: &Secret) -> String {
        digest(&[&self.0, "hand-in", id, &pupil.0])
    }

    pub fn invite(&self, host: &Secret) -> String {
        digest(&[&self.0, "invite", &host.0])
    }

    pub fn invite_hash(&self, invite: &str) -> Hash {
        Hash(digest(&[&self.0, "invite-hash", invite]))
    }

    /// Compares hashes, so that the time it takes tells a client nothing.
    pub fn is_same(&self, right: &str, given: &str) -> bool {
        digest(&[&self.0, "same", right]) == digest(&[&self.0, "same", given])
    }

    /// Opens an event stream as its holder, and can change nothing. So it may go in a URL.
    pub fn ticket(&self, id: &str, seat: &Hash) -> String {
        digest(&[&self.0, "ticket", id, &seat.0])
    }
}
