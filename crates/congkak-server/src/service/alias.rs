//! The names that strangers are given. Each reader's page has the words, so none can carry a message.
//! None is an animal, because those are the computer's. Their JSON is a stored format.

use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A made-up name, such as Golden Drum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Alias {
    #[schema(inline)]
    colour: Colour,
    #[schema(inline)]
    thing: Thing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
enum Colour {
    Golden,
    Silver,
    Blue,
    Emerald,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
enum Thing {
    Bamboo,
    Boat,
    Cloud,
    Drum,
    Leaf,
    Lantern,
    Pearl,
    Star,
}

/// Two that differ. It uses up some of the number's randomness.
fn two_of<T: Copy>(all: &[T], random: &mut usize) -> [T; 2] {
    let count = all.len();
    let (first, step) = (*random % count, 1 + *random / count % (count - 1));
    *random /= count * (count - 1);
    [all[first], all[(first + step) % count]]
}

impl Alias {
    /// Two names that share no word.
    pub fn two(random: u32) -> [Alias; 2] {
        use {Colour::*, Thing::*};
        let random = &mut (random as usize);
        let colours = two_of(&[Golden, Silver, Blue, Emerald], random);
        let things = two_of(
            &[Bamboo, Boat, Cloud, Drum, Leaf, Lantern, Pearl, Star],
            random,
        );
        [0, 1].map(|each| Alias {
            colour: colours[each],
            thing: things[each],
        })
    }
}

/// In English.
impl fmt::Display for Alias {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        write!(to, "{:?} {:?}", self.colour, self.thing)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_name_is_given_and_no_two_in_a_game_share_a_word() {
        let mut given = HashSet::new();
        for [south, north] in (0..1000).map(Alias::two) {
            assert!(south.colour != north.colour && south.thing != north.thing);
            given.insert(south.to_string());
        }
        assert!(given.len() == 32 && given.contains("Golden Drum"));
    }
}
