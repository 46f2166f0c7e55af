//! Who meets whom. No I/O.

use std::collections::{HashMap, HashSet};

use crate::error::Error;
use crate::secret::{Hash, random_name};
use crate::store::Seek;

/// A seek lapses this long after she last sent it, in milliseconds.
const LAPSE_MS: u64 = 10_000;

/// Two seekers who are to play, and their game's id.
pub struct Meeting {
    pub game: String,
    pub seats: [Hash; 2],
}

/// The seeks that some requests may touch, at one moment.
pub struct Pool {
    name: String,
    now: u64,
    seeks: HashMap<Hash, Seek>,
    /// Those who may be waiting here, the earliest first.
    queue: Vec<Hash>,
    changed: HashSet<Hash>,
}

impl Pool {
    pub fn new(name: &str, now: u64, mut stored: Vec<Seek>) -> Pool {
        stored.sort_by_key(|seek| seek.unix_ms);
        let mut pool = Pool {
            name: name.to_owned(),
            now,
            seeks: HashMap::new(),
            queue: Vec::new(),
            changed: HashSet::new(),
        };
        for seek in stored {
            if seek.game.is_none() && now >= seek.unix_ms + LAPSE_MS {
                pool.changed.insert(seek.seat);
            } else {
                pool.queue.push(seek.seat.clone());
                pool.seeks.insert(seek.seat.clone(), seek);
            }
        }
        pool
    }

    /// Begins or renews her seek, unless she has her game. `admit` may refuse one that is new.
    pub fn seek(
        &mut self,
        seat: &Hash,
        admit: impl FnOnce() -> Result<(), Error>,
    ) -> Result<(), Error> {
        match self.seeks.get(seat) {
            Some(Seek { game: Some(_), .. }) => return Ok(()),
            Some(_) => {}
            None => admit()?,
        }
        self.queue.push(seat.clone());
        self.put(seat, None);
        Ok(())
    }

    /// A game that she has been given stays hers.
    pub fn cancel(&mut self, seat: &Hash) {
        if self.seeks.get(seat).is_some_and(|seek| seek.game.is_none()) {
            self.seeks.remove(seat);
            self.changed.insert(seat.clone());
        }
    }

    /// Pairs those who are waiting, in the order in which they came.
    pub fn pair(&mut self) -> Vec<Meeting> {
        let (mut queue, mut seen) = (std::mem::take(&mut self.queue), HashSet::new());
        let is_waiting = |seek: &Seek| seek.game.is_none() && seek.pool == self.name;
        queue.retain(|seat| {
            self.seeks.get(seat).is_some_and(is_waiting) && seen.insert(seat.clone())
        });
        let meet = |seats: &[Hash; 2]| {
            let (game, seats) = (random_name(), seats.clone());
            for seat in &seats {
                self.put(seat, Some(game.clone()));
            }
            Meeting { game, seats }
        };
        queue.as_chunks().0.iter().map(meet).collect()
    }

    pub fn get(&self, seat: &Hash) -> Option<&Seek> {
        self.seeks.get(seat)
    }

    /// The seeks to delete, and those to store.
    pub fn changes(&self) -> (Vec<Hash>, Vec<Seek>) {
        let changed = self.changed.iter();
        let gone = changed.clone().filter(|seat| self.get(seat).is_none());
        let kept = changed.filter_map(|seat| self.get(seat));
        (gone.cloned().collect(), kept.cloned().collect())
    }

    fn put(&mut self, seat: &Hash, game: Option<String>) {
        let seek = Seek {
            seat: seat.clone(),
            pool: self.name.clone(),
            unix_ms: self.now,
            game,
        };
        self.seeks.insert(seat.clone(), seek);
        self.changed.insert(seat.clone());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The stored seeks. A seat is one letter.
    #[derive(Default)]
    struct Table(HashMap<Hash, Seek>);

    impl Table {
        /// Takes a batch in which `a` seeks and `-a` cancels, and says who meets.
        fn batch(&mut self, name: &str, now: u64, requests: &str) -> String {
            let mut pool = Pool::new(name, now, self.0.values().cloned().collect());
            for request in requests.split_whitespace() {
                match request.strip_prefix('-') {
                    Some(seat) => pool.cancel(&Hash(seat.into())),
                    None => pool.seek(&Hash(request.into()), || Ok(())).unwrap(),
                }
            }
            let met = pool.pair().into_iter();
            let (gone, kept) = pool.changes();
            self.0.retain(|seat, _| !gone.contains(seat));
            (self.0).extend(kept.into_iter().map(|seek| (seek.seat.clone(), seek)));
            let met: Vec<_> = met
                .map(|each| each.seats.map(|seat| seat.0).concat())
                .collect();
            met.join(" ")
        }

        fn game(&self, seat: &str) -> Option<String> {
            self.0.get(&Hash(seat.into()))?.game.clone()
        }
    }

    #[test]
    fn seekers_meet_in_the_order_in_which_they_came_and_never_themselves() {
        let mut table = Table::default();
        assert_eq!(table.batch("", 0, "a a"), "");
        assert_eq!(table.batch("", 1, "a"), "");
        assert_eq!(table.batch("", 2, "b c b a d e"), "ab cd");
        assert_eq!(table.batch("", 3, "f"), "ef");
    }

    #[test]
    fn a_game_stays_hers_whatever_she_sends_and_however_late() {
        let mut table = Table::default();
        table.batch("", 0, "a b");
        let game = table.game("a");
        assert_eq!(table.batch("", 1_000_000, "a -b c b -a a"), "");
        assert!(game.is_some() && [table.game("a"), table.game("b")] == [game.clone(), game]);
    }

    #[test]
    fn a_seek_lapses_ten_seconds_after_the_last_and_can_begin_again() {
        let mut table = Table::default();
        table.batch("", 0, "a");
        table.batch("", 9000, "a");
        assert_eq!(table.batch("", 18_999, "b"), "ab");
        table.batch("", 20_000, "c");
        assert_eq!(table.batch("", 30_000, "d"), "");
        assert_eq!(table.0.len(), 3);
        assert_eq!(table.batch("", 30_001, "c"), "dc");
    }

    #[test]
    fn one_who_has_cancelled_meets_nobody_until_she_seeks_again() {
        let mut table = Table::default();
        table.batch("", 0, "a");
        assert_eq!(table.batch("", 1, "b -a -z"), "");
        assert_eq!(table.batch("", 2, "c -c"), "");
        assert_eq!(table.batch("", 3, "a"), "ba");
    }

    #[test]
    fn pools_do_not_meet() {
        let mut table = Table::default();
        table.batch("", 0, "a");
        assert_eq!(table.batch("classroom", 1, "b -z"), "");
        assert_eq!(table.batch("classroom", 2, "c"), "bc");
    }

    #[test]
    fn only_a_new_seek_can_be_refused() {
        let (mut pool, [old, new]) = (Pool::new("", 0, vec![]), ["a", "b"].map(|s| Hash(s.into())));
        pool.seek(&old, || Ok(())).unwrap();
        assert!(pool.seek(&old, || Err(Error::Full)).is_ok());
        assert!(pool.seek(&new, || Err(Error::Full)).is_err());
        assert!(pool.pair().is_empty() && pool.get(&new).is_none());
    }
}
