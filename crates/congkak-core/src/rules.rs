use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::Serialize;

use crate::Malformed;
use crate::malformed::number;
use crate::verbatim::Verbatim;

/// The longest row. With as many seeds a hole, every count still fits a `u8`.
pub const MAX_HOLES: u8 = 11;

/// An option whose values are words, with the words that a record uses for them.
macro_rules! keywords {
    ($(#[$doc:meta])* $name:ident {
        $(#[$first_doc:meta])* $first:ident = $first_word:literal,
        $($(#[$value_doc:meta])* $value:ident = $word:literal,)+
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[serde(rename_all = "kebab-case")]
        pub enum $name {
            $(#[$first_doc])* $first,
            $($(#[$value_doc])* $value,)+
        }

        impl $name {
            /// Every value.
            pub const ALL: &[$name] = &[Self::$first, $(Self::$value),+];
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(match self {
                    Self::$first => $first_word,
                    $(Self::$value => $word,)+
                })
            }
        }

        impl FromStr for $name {
            type Err = Malformed;

            fn from_str(word: &str) -> Result<Self, Malformed> {
                [($first_word, Self::$first), $(($word, Self::$value)),+]
                    .into_iter()
                    .find_map(|(known, value)| known.eq_ignore_ascii_case(word).then_some(value))
                    .ok_or(Malformed::BadValue { expected: concat!($first_word $(, ", ", $word)+) })
            }
        }
    };
}

keywords! {
    /// A named set of options.
    #[non_exhaustive]
    Preset {
        /// The modern Malaysian account.
        Congkak = "congkak",
        /// Hellier's account of 1907.
        Jongkak = "jongkak",
        /// With the lap that Malaysian tournaments require.
        Malaysia = "malaysia",
        /// The Philippines.
        Sungka = "sungka",
        /// Indonesia.
        Congklak = "congklak",
        /// Java.
        Dakon = "dakon",
    }
}

keywords! {
    /// How a round begins when neither side has earned the start.
    #[non_exhaustive]
    Opening {
        /// Both choose at once.
        Together = "together",
        /// Both start at once, from hole 1.
        FirstHole = "first-hole",
        /// One side begins.
        Alternate = "alternate",
    }
}

keywords! {
    /// Whether a captor's last seed goes to her store.
    LastSeed {
        /// Always.
        Banked = "banked",
        /// Only if she took prey.
        WithPrey = "with-prey",
        /// Never.
        Stays = "stays",
    }
}

keywords! {
    /// Which rows must be empty for a round to end.
    RoundEnd {
        /// Either row.
        Either = "either",
        /// Both rows.
        Both = "both",
        /// The row of a side that is choosing.
        Mover = "mover",
    }
}

keywords! {
    /// Who starts a later round alone.
    #[non_exhaustive]
    Starter {
        /// The side with fewer seeds.
        Fewer = "fewer",
        /// The side with more seeds.
        More = "more",
    }
}

keywords! {
    /// When a side is out of the match.
    #[non_exhaustive]
    Out {
        /// When she cannot fill one hole.
        Holes = "holes",
        /// When she has no seed.
        Seeds = "seeds",
    }
}

/// The options in force. A record or a [`Setup`](crate::Setup) checks them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Rules {
    /// The preset that the other options override.
    pub preset: Preset,
    /// How a round begins when neither side has earned the start.
    pub opening: Opening,
    /// Whether a captor's last seed goes to her store.
    pub last_seed: LastSeed,
    /// Whether a captor must have dropped a seed in her store since her latest choice.
    pub lap: bool,
    /// Which rows must be empty for a round to end.
    pub round_end: RoundEnd,
    /// Who starts a later round alone.
    pub starter: Starter,
    /// When a side is out of the match.
    pub out: Out,
    /// Holes in a row.
    pub holes: u8,
    /// Seeds in a full hole.
    pub seeds: u8,
    /// The round limit, or 0 for none.
    pub rounds: u16,
    /// Whether seeds carry over between rounds, leaving unfilled holes burnt.
    pub burn: bool,
    /// Whether a hand that stops in the other row, between two equal loads, captures them.
    pub mikul: bool,
}

impl From<Preset> for Rules {
    fn from(preset: Preset) -> Rules {
        use {LastSeed::*, Opening::*, Preset::*, RoundEnd::*, Starter::*};
        let (opening, last_seed, lap, round_end, starter, out) = match preset {
            Congkak => (Together, Banked, false, Either, Fewer, Out::Holes),
            Jongkak => (FirstHole, Stays, false, Either, More, Out::Seeds),
            Malaysia => (Together, WithPrey, true, Either, More, Out::Holes),
            Sungka => (Together, WithPrey, false, Both, More, Out::Holes),
            Congklak => (Alternate, WithPrey, true, Either, More, Out::Holes),
            Dakon => (Alternate, WithPrey, false, Both, More, Out::Holes),
        };
        Rules {
            preset,
            opening,
            last_seed,
            lap,
            round_end,
            starter,
            out,
            holes: 7,
            seeds: 7,
            rounds: 0,
            burn: true,
            mikul: false,
        }
    }
}

impl Rules {
    /// All the seeds in the game.
    #[inline]
    pub fn all_seeds(&self) -> u8 {
        (self.holes.saturating_mul(self.seeds)).saturating_mul(2)
    }

    /// The rules nearest to these keys and values, which are as a record writes them, `rules`
    /// first. Where a record would be refused for it, the opening gives way to *mikul*.
    pub fn nearest(options: &[(&str, String)]) -> Result<Rules, Malformed> {
        let mut rules = Rules::from(Preset::Congkak);
        for (key, value) in options {
            match *key {
                "rules" => rules = value.parse::<Preset>()?.into(),
                _ => rules.set(key, value)?,
            }
        }
        if options.iter().all(|&(key, _)| key != "seeds") {
            rules.seeds = rules.holes;
        }
        if rules.mikul {
            rules.opening = Opening::Alternate;
        }
        rules.conflict().map_or(Ok(rules), |(_, cause)| Err(cause))
    }

    /// The record of a full board under these rules.
    pub fn record(&self) -> String {
        format!("v=1 {self}")
    }

    /// Applies one option. `key` is in lower case.
    pub(crate) fn set(&mut self, key: &str, value: &str) -> Result<(), Malformed> {
        match key {
            "opening" => self.opening = value.parse()?,
            "last-seed" => self.last_seed = value.parse()?,
            "lap" => self.lap = yes_or_no(value)?,
            "round-end" => self.round_end = value.parse()?,
            "starter" => self.starter = value.parse()?,
            "out" => self.out = value.parse()?,
            "holes" => self.holes = within(value, 2..=MAX_HOLES, "2–11")?,
            "seeds" => self.seeds = within(value, 1..=MAX_HOLES, "1–11")?,
            "rounds" => self.rounds = within(value, 0..=999, "0–999")?,
            "burn" => self.burn = yes_or_no(value)?,
            "mikul" => self.mikul = yes_or_no(value)?,
            _ => return Err(Malformed::UnknownKey),
        }
        Ok(())
    }

    /// Refuses fields that a caller has set to what no record may say.
    pub(crate) fn check(mut self) -> Result<(), Malformed> {
        self.set("holes", &self.holes.to_string())?;
        self.set("seeds", &self.seeds.to_string())?;
        self.set("rounds", &self.rounds.to_string())?;
        self.conflict().map_or(Ok(()), |(_, cause)| Err(cause))
    }

    /// The key of an option that the others rule out, and why.
    pub(crate) fn conflict(&self) -> Option<(&'static str, Malformed)> {
        if !self.burn && self.rounds == 0 {
            Some(("burn", Malformed::NeedsRoundLimit))
        } else if self.mikul && self.opening != Opening::Alternate {
            Some(("mikul", Malformed::NeedsAlternateOpening))
        } else {
            None
        }
    }
}

fn yes_or_no(word: &str) -> Result<bool, Malformed> {
    match word.to_ascii_lowercase().as_str() {
        "yes" => Ok(true),
        "no" => Ok(false),
        _ => Err(Malformed::BadValue {
            expected: "yes, no",
        }),
    }
}

fn within<T: TryFrom<u32> + PartialOrd>(
    digits: &str,
    range: RangeInclusive<T>,
    expected: &'static str,
) -> Result<T, Malformed> {
    number(digits)
        .and_then(|value| T::try_from(value).ok())
        .filter(|value| range.contains(value))
        .ok_or(Malformed::BadValue { expected })
}

/// The preset, then only the options that differ from it.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let usual = Rules::from(self.preset);
        let word = |yes| Verbatim(if yes { "yes" } else { "no" });
        let options: [(&str, bool, &dyn fmt::Display); 11] = [
            ("opening", self.opening == usual.opening, &self.opening),
            (
                "last-seed",
                self.last_seed == usual.last_seed,
                &self.last_seed,
            ),
            ("lap", self.lap == usual.lap, &word(self.lap)),
            (
                "round-end",
                self.round_end == usual.round_end,
                &self.round_end,
            ),
            ("starter", self.starter == usual.starter, &self.starter),
            ("out", self.out == usual.out, &self.out),
            ("holes", self.holes == usual.holes, &self.holes),
            ("seeds", self.seeds == self.holes, &self.seeds),
            ("rounds", self.rounds == usual.rounds, &self.rounds),
            ("burn", self.burn == usual.burn, &word(self.burn)),
            ("mikul", self.mikul == usual.mikul, &word(self.mikul)),
        ];
        write!(f, "rules={}", self.preset)?;
        options
            .into_iter()
            .filter(|&(_, is_usual, _)| !is_usual)
            .try_for_each(|(key, _, value)| write!(f, " {}={value}", Verbatim(key)))
    }
}
