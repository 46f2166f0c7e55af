//! Text that cannot be read, and the one way in which a number is.

use serde::Serialize;

use crate::verbatim::Verbatim;

/// Why text cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Malformed {
    #[error("the record is longer than the limit of 1 MiB")]
    TooLong,
    #[error("unknown version; this release reads v=1")]
    UnknownVersion,
    #[error(
        "unknown key; the keys are v, rules, opening, last-seed, lap, round-end, starter, out, \
         holes, seeds, rounds, burn, mikul, from and pair"
    )]
    UnknownKey,
    #[error("unknown value; allowed: {}", Verbatim(expected))]
    BadValue { expected: &'static str },
    #[error("this key is repeated")]
    RepeatedKey,
    #[error("a key must come before the first action")]
    KeyAfterAction,
    #[error("burn=no needs a round limit, such as rounds=3")]
    NeedsRoundLimit,
    #[error("mikul=yes needs opening=alternate")]
    NeedsAlternateOpening,
    #[error("a pair is two rounds from positions: it needs from=, and no other rounds or burn")]
    BadPair,
    #[error("neither key=value (without spaces) nor an action such as S3, N7, S3x5, . or Sresign")]
    NotAnAction,
    #[error("holes are numbered from 1 to at most 11")]
    HoleNumber,
    #[error("slip numbers count from 1 and must rise")]
    SlipOrder,
    #[error(
        "a position is SOUTH/STORE/NORTH/STORE/CHOOSING without spaces: rows of numbers or x \
         between commas, then S, N or SN"
    )]
    BadPosition,
    #[error("each row must have {holes} entries")]
    RowLength { holes: u8 },
    #[error("the seeds add up to {found}, not {expected}")]
    SeedCount { found: u32, expected: u8 },
}

/// Reads plain digits. A number too large to hold becomes `u32::MAX`, which no limit allows.
pub(crate) fn number(digits: &str) -> Option<u32> {
    let plain = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    plain.then(|| digits.parse().unwrap_or(u32::MAX))
}
