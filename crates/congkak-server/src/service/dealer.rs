//! The one dealer of fair starts. Its dice are the operating system's, and it searches off the runtime.

use std::sync::LazyLock;
use std::time::Duration;

use congkak_ai::Engine;
use congkak_ai::coach::{fair_match, tabled_start};
use congkak_core::{BySide, Game, Rules, Setup};
use serde::{Deserialize, Serialize};
use tokio::sync::{Semaphore, SemaphorePermit, mpsc};
use tokio::task::spawn_blocking;
use tokio::time::timeout;
use utoipa::ToSchema;

use crate::error::Error;
use crate::secret::dice;

/// The sowings that one search may take, which is some seconds of a core.
const BUDGET: u64 = 100_000_000;
/// The same, where a table can stand in.
const SHORT_BUDGET: u64 = 40_000_000;
/// How long a search waits for others to end.
const PATIENCE: Duration = Duration::from_secs(3);
/// A small board has few fair starts. After this many that were seen they are taken to be used up.
const MOST_REPEATS: usize = 64;
/// How many starts a tournament keeps ready, under rules that have no table.
const SPARES: usize = 4;
/// How many starts are kept ready for strangers.
const STOCK: usize = 4;
/// With more seeds than this, starts are too slow to prove for round after round.
const MOST_SEEDS: u8 = 128;

/// The same starts as the page has, so anybody can read them.
static TABLES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let tables = include_str!("../../../../www/game/starts/starts.generated.json");
    serde_json::from_str(tables).expect("the tables are a list of lines")
});
/// Searches never have more than one core.
static CORE: Semaphore = Semaphore::const_new(1);

/// A match from a start that is proved level. Its JSON is stored.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Fair {
    /// Whether a second round follows with the seats swapped, which is the default.
    pub pair: bool,
    /// The seeds moved to South's store from North's in each round, or if negative the other way.
    pub handicap: i8,
}

impl Default for Fair {
    fn default() -> Fair {
        Fair::PAIR
    }
}

/// A match that has been dealt. Its JSON is stored.
#[derive(Clone, Serialize, Deserialize)]
pub struct Dealt {
    pub fair: Fair,
    pub record: String,
}

impl Fair {
    pub const PAIR: Fair = Fair {
        pair: true,
        handicap: 0,
    };

    fn play(self, level: &Game) -> Option<Dealt> {
        let record = fair_match(level, self.pair, self.handicap)?.record().into();
        Some(Dealt { fair: self, record })
    }

    /// The record that stands for a deal until it may be seen: the same match from a full board.
    pub fn stand_in(self, rules: Rules) -> Option<String> {
        let row = vec![Some(rules.seeds); rules.holes.into()];
        let full = Setup {
            rows: BySide(row.clone(), row),
            stores: BySide(0, 0),
            choosing: BySide(true, false),
        };
        let game = fair_match(&full.game(rules).ok()?, self.pair, 0)?;
        Some(game.record().into())
    }

    /// Deals from the tables, in microseconds, if these are a preset's rules. `seen` are records to avoid.
    pub fn tabled(self, rules: Rules, seen: &[String]) -> Option<Dealt> {
        let draw = || {
            let seed = dice() as u32;
            self.play(&(TABLES.iter()).find_map(|table| tabled_start(table, rules, 0, seed))?)
        };
        (std::iter::from_fn(draw).take(MOST_REPEATS)).find(|dealt| !seen.contains(&dealt.record))
    }

    /// A start that is proved now, so that nobody can have learnt it. A tabled one will do if that
    /// would mean a queue or a long search. Only a tiny board repeats what was `seen`.
    pub async fn deal(self, rules: Rules, seen: &[String]) -> Result<Dealt, Error> {
        match self.tabled(rules, seen) {
            None => (self.search(rules, seen, 1, BUDGET).await?.pop()).ok_or(Error::NoFairStart),
            Some(tabled) => Ok(match CORE.try_acquire() {
                Ok(core) => self.prove(core, rules, seen, 1, SHORT_BUDGET).await.pop(),
                Err(_) => None,
            }
            .unwrap_or(tabled)),
        }
    }

    /// Newly proved starts for one who cannot wait. Each that is taken is replaced.
    pub fn stock(self, rules: Rules) -> mpsc::Receiver<Dealt> {
        let (shelf, stock) = mpsc::channel(STOCK);
        tokio::spawn(async move {
            while let (Ok(place), Ok(core)) = (shelf.reserve().await, CORE.acquire().await) {
                if let Some(dealt) = self.prove(core, rules, &[], 1, SHORT_BUDGET).await.pop() {
                    place.send(dealt);
                }
            }
        });
        stock
    }

    /// Starts to keep ready, so that [`Fair::fresh`] cannot fail under these rules. A preset needs none.
    pub async fn spares(self, rules: Rules) -> Result<Vec<String>, Error> {
        if self.tabled(rules, &[]).is_some() {
            return Ok(Vec::new());
        }
        if rules.all_seeds() > MOST_SEEDS {
            return Err(Error::NoFairStart);
        }
        let found = self.search(rules, &[], SPARES, BUDGET).await?;
        match found.len() {
            SPARES => Ok(found.into_iter().map(|dealt| dealt.record).collect()),
            _ => Err(Error::NoFairStart),
        }
    }

    /// The record of a start that is proved now, so that nobody can have learnt it. Failing that it is
    /// a tabled one or a spare, and one that was `seen` only when no other is left.
    pub async fn fresh(self, rules: Rules, seen: &[String], spares: &[String]) -> Option<String> {
        let tabled = self.tabled(rules, seen).map(|dealt| dealt.record);
        let spare = || spares.iter().find(|spare| !seen.contains(spare)).cloned();
        let ready = tabled.or_else(spare);
        let budget = ready.as_ref().map_or(BUDGET, |_| SHORT_BUDGET);
        let proved = self.search(rules, seen, 1, budget).await;
        let proved = proved.ok().and_then(|mut found| Some(found.pop()?.record));
        let any = || seen.get(dice() as usize % seen.len().max(1)).cloned();
        (proved.filter(|record| !seen.contains(record)))
            .or(ready)
            .or_else(any)
    }

    /// [Proves](Self::prove) starts, once it is this search's turn.
    async fn search(
        self,
        rules: Rules,
        seen: &[String],
        count: usize,
        budget: u64,
    ) -> Result<Vec<Dealt>, Error> {
        let Ok(Ok(core)) = timeout(PATIENCE, CORE.acquire()).await else {
            return Err(Error::TooMany {
                what: "searches for a fair start",
                seconds: PATIENCE.as_secs(),
            });
        };
        Ok(self.prove(core, rules, seen, count, budget).await)
    }

    /// Up to `count` different matches, within `budget` sowings. If all that it finds were `seen`, it gives one of those.
    async fn prove(
        self,
        core: SemaphorePermit<'static>,
        rules: Rules,
        seen: &[String],
        count: usize,
        mut budget: u64,
    ) -> Vec<Dealt> {
        let mut seen = seen.to_vec();
        let search = move || {
            let (_core, engine) = (core, Engine::default());
            let (mut found, mut repeats) = (Vec::new(), Vec::new());
            while found.len() < count && repeats.len() < MOST_REPEATS {
                let Ok(mut task) = engine.fair_start(rules, 0, dice(), budget) else {
                    break;
                };
                let Some(dealt) = task.finish().and_then(|level| self.play(&level)) else {
                    break;
                };
                budget = budget.saturating_sub(task.nodes());
                if seen.contains(&dealt.record) {
                    repeats.push(dealt);
                } else {
                    seen.push(dealt.record.clone());
                    found.push(dealt);
                }
            }
            if found.is_empty() {
                found.extend(repeats.pop());
            }
            found
        };
        spawn_blocking(search).await.unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use congkak_ai::Fate;
    use congkak_core::Preset;

    use super::*;

    fn rules(record: &str) -> Rules {
        *record.parse::<Game>().unwrap().position().rules()
    }

    #[test]
    fn every_preset_is_dealt_a_pair_without_a_search_and_never_one_that_was_seen() {
        for &preset in Preset::ALL {
            let mut seen = Vec::new();
            for _ in 0..100 {
                let record = Fair::PAIR.tabled(preset.into(), &seen).unwrap().record;
                let game: Game = record.parse().unwrap();
                assert!(game.is_pair() && game.position().rules().preset == preset);
                assert!(!seen.contains(&record));
                seen.push(record);
            }
        }
        assert!(Fair::PAIR.tabled(rules("holes=5"), &[]).is_none());
    }

    #[tokio::test]
    async fn other_rules_get_proved_starts_or_are_refused_beforehand() {
        let small = rules("holes=4");
        let spares = Fair::PAIR.spares(small).await.unwrap();
        let fresh = Fair::PAIR.fresh(small, &spares, &spares).await.unwrap();
        assert!(spares.len() == SPARES && !spares.contains(&fresh));
        let first = fresh.parse::<Game>().unwrap().round(1).unwrap();
        let proof = Engine::default().solve(first.position(), u64::MAX);
        assert_eq!(proof.unwrap().finish().outcome, Fate::Draw);

        let huge = Fair::PAIR.spares(rules("holes=9")).await;
        assert!(matches!(huge, Err(Error::NoFairStart)));
    }

    #[test]
    fn a_handicap_stays_with_south_in_both_rounds() {
        let level: Game = "holes=2 seeds=4 from=1,2/5/0,3/5/S".parse().unwrap();
        let dealt = |pair, handicap| Some(Fair { pair, handicap }.play(&level)?.record);
        let record = dealt(true, 2).unwrap();
        assert!(record.ends_with("from=1,2/7/0,3/3/S pair=0,3/7/1,2/3/N"));
        assert!(dealt(false, -1).unwrap().ends_with("from=1,2/4/0,3/6/S"));
        assert_eq!(dealt(true, 6), None);
    }
}
