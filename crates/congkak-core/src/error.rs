use std::fmt;

use serde::Serialize;

use crate::verbatim::Verbatim;
use crate::{Hole, Malformed, Side};

/// Why the rules forbid an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Illegal {
    #[error("the match is over")]
    MatchOver,
    #[error("{} is not choosing", Verbatim(side.name()))]
    OutOfTurn { side: Side },
    #[error("there is no hole {hole} on this board")]
    NoSuchHole { hole: Hole },
    #[error("hole {hole} is burnt")]
    Burnt { hole: Hole },
    #[error("hole {hole} is empty")]
    Empty { hole: Hole },
    #[error("both sides must first choose hole 1")]
    FirstHole,
    #[error("a wait needs one side choosing and the other sowing")]
    CannotWait,
    #[error(
        "{}'s seed {seed} cannot slip: the next place must be burnt and the other side stopped",
        Verbatim(side.name())
    )]
    CannotSlip { side: Side, seed: u32 },
    #[error("{}'s sowing ends before seed {seed} can slip", Verbatim(side.name()))]
    SowingEnded { side: Side, seed: u32 },
}

/// What is wrong with a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Cause {
    /// It cannot be read.
    #[error(transparent)]
    Malformed(#[from] Malformed),
    /// It breaks a rule.
    #[error(transparent)]
    Illegal(#[from] Illegal),
}

/// Why a record was refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct RecordError {
    /// The token as it was written, shortened if long, with invisible characters spelled out.
    pub token: String,
    /// Which token it is, counting from 1; 0 if the record as a whole is at fault.
    pub place: usize,
    /// What is wrong with it.
    pub cause: Cause,
}

impl RecordError {
    pub(crate) fn new(place: usize, token: &str, cause: impl Into<Cause>) -> RecordError {
        const SHOWN: usize = 100;
        let mut shown = String::new();
        for (count, letter) in token.chars().enumerate().take(SHOWN + 1) {
            match letter {
                _ if count == SHOWN => shown.push('…'),
                // Controls, soft hyphens, zero-width and direction marks: pasted text hides them.
                '\0'..='\x1f'
                | '\x7f'..='\u{9f}'
                | '\u{ad}'
                | '\u{200b}'..='\u{200f}'
                | '\u{202a}'..='\u{202e}'
                | '\u{2060}'..='\u{2069}'
                | '\u{feff}' => shown.extend(letter.escape_unicode()),
                _ => shown.push(letter),
            }
        }
        RecordError {
            token: shown,
            place,
            cause: cause.into(),
        }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.place > 0 {
            write!(f, "token {}, \"{}\": ", self.place, Verbatim(&self.token))?;
        }
        self.cause.fmt(f)
    }
}
