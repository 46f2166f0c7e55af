//! Single rounds between two players, from the real start, each taking both seats.

use std::collections::HashSet;
use std::str::FromStr;

use clap::Args;
use congkak_ai::{Engine, Level};
use congkak_core::{EventKind, Game, Hole, Place, Position, Side};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use serde_json::{Value, json};

use crate::lines::Answer;
use crate::{ask, progress};

#[derive(Clone, Copy)]
enum Player {
    /// Lands in her store if one handful shows her how, and otherwise picks at random.
    Novice,
    Computer(Level),
}

impl FromStr for Player {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Player, Self::Err> {
        match text.eq_ignore_ascii_case("novice") {
            true => Ok(Player::Novice),
            false => (ask::level(text).map(Player::Computer)).or(Err("expected 1 to 5, or novice")),
        }
    }
}

fn novice(position: &Position, side: Side, dice: &mut Pcg32) -> Hole {
    let is_home = |&hole: &Hole| position.landing(hole) == Some(Place::Store(side));
    let (home, others): (Vec<_>, Vec<_>) = position.legal_for(side).partition(is_home);
    let holes = if home.is_empty() { others } else { home };
    holes[dice.next_u32() as usize % holes.len()]
}

#[derive(Args)]
pub struct Arena {
    /// The player whose score is printed: a level from 1 to 5, or novice
    first: Player,
    /// Her opponent
    second: Player,
    /// How many single rounds to play
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// The record from which each round is played, such as "rules=sungka holes=5"
    #[arg(long, default_value = "rules=congkak")]
    start: Game,
    /// The same seed gives the same rounds
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Arena {
    pub fn play(&self) -> Answer<Value> {
        let mut dice = Pcg32::new(self.seed, 0);
        let (mut results, mut seeds, mut longest) = ([0_u32; 3], 0, [0; 2]);
        let mut games = HashSet::new();
        let bar = progress::bar("rounds", self.rounds.into());
        for round in bar.wrap_iter(0..self.rounds) {
            let seat = Side::BOTH[round as usize % 2];
            let (end, record) = self.play_round(seat, &mut dice, &mut longest)?;
            let (own, other) = (end.board().total(seat), end.board().total(!seat));
            results[(other.cmp(&own) as i8 + 1) as usize] += 1;
            seeds += u64::from(own);
            games.insert(record);
        }
        let [wins, draws, losses] = results;
        let rounds = f64::from(self.rounds);
        let score = (f64::from(wins) + f64::from(draws) / 2.0) / rounds;
        let tidy = |value: f64| (value * 1e4).round() / 1e4;
        Ok(json!({
            "rounds": self.rounds, "wins": wins, "draws": draws, "losses": losses,
            "score": tidy(score),
            "interval": wilson(score, rounds).map(tidy),
            "meanTotal": tidy(seeds as f64 / rounds),
            "longestRuns": longest,
            "distinct": games.len(),
        }))
    }

    /// Plays a round with the first player in `seat`, to its last position and its record, and
    /// raises each player's longest run.
    fn play_round(
        &self,
        seat: Side,
        dice: &mut Pcg32,
        longest: &mut [u32; 2],
    ) -> Answer<(Position, String)> {
        let mut game = self.start.clone();
        let (seed, engines) = (dice.next_u64(), [Engine::default(), Engine::default()]);
        let mut runs = [0; 2];
        loop {
            let position = *game.position();
            let side = position.chooser().ok_or(congkak_ai::Refusal::MatchOver)?;
            let who = usize::from(side != seat);
            let hole = match [self.first, self.second][who] {
                Player::Novice => novice(&position.blind(), side, dice),
                Player::Computer(level) => {
                    engines[who].choose(&game, side, level, seed)?.finish().hole
                }
            };
            runs[who] += 1;
            longest[who] = longest[who].max(runs[who]);
            let after = position.play_with(hole, |side, event| {
                if event == EventKind::Stop {
                    runs[usize::from(side != seat)] = 0;
                }
            })?;
            if after.chooser().is_none() {
                return Ok((after, format!("{game} {hole}")));
            }
            game.act(hole.into())?;
        }
    }
}

/// Wilson's 95% confidence interval for a proportion. Draws only make it cautious.
fn wilson(score: f64, rounds: f64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let weight = Z * Z / rounds;
    let spread = (weight * score * (1.0 - score) + weight * weight / 4.0).sqrt();
    [-spread, spread].map(|spread| (score + weight / 2.0 + spread) / (1.0 + weight))
}
