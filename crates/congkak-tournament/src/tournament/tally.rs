//! Adds up the results so far, those of an unfinished round too.

use std::collections::BTreeMap;

use super::{Outcome, Phase, Table, Tournament, Verdict};
use crate::history::{DRAW, History, WIN};

/// In one round on the usual board.
const USUAL_SEEDS: u32 = 98;

impl Tournament {
    /// The ids of the field, and its history, in which a player is her place among those.
    pub(super) fn tally(&self) -> (Vec<usize>, History) {
        let (field, rounds) = (self.field(), self.counted());
        let mut seed_of = vec![0; self.players.len()];
        (0..).zip(&field).for_each(|(seed, &id)| seed_of[id] = seed);
        let mut history = History::new(field.len(), rounds.len());
        let credit = if self.old_ranking {
            [0; 3]
        } else {
            self.usual_totals()
        };
        let mut rounds_until_gone = vec![0; self.players.len()];
        for (index, round) in rounds.iter().enumerate() {
            for table in &round.tables {
                let Some(verdict) = self.verdict(table) else {
                    continue;
                };
                let points = verdict.points();
                let seeds = verdict
                    .totals()
                    .unwrap_or(points.map(|points| credit[points as usize]));
                let was_played = matches!(verdict, Verdict::Played(..));
                history.add_game(table.seats.map(|id| seed_of[id]), points, seeds, was_played);
            }
            for &id in &round.byes {
                history.players[seed_of[id]].byes += 1;
            }
            round
                .players()
                .for_each(|id| rounds_until_gone[id] = index + 1);
        }
        let has_anybody_missed = rounds
            .iter()
            .any(|round| round.players().count() < field.len());
        history.score_byes(self.system, has_anybody_missed);

        for (player, &id) in history.players.iter_mut().zip(&field) {
            let missed = rounds.len() - rounds_until_gone[id];
            (player.has_left, player.is_away) = (self.players[id].left, self.players[id].left);
            player.is_waiting = missed > 0 && !player.is_away;
            // FIDE C.07, article 16: her opponents do not suffer for the rounds after she withdrew.
            player.allowance = if self.old_ranking {
                0
            } else {
                DRAW * missed as u32
            };
        }
        self.tally_bracket(&mut history, &seed_of);
        (field, history)
    }

    fn tally_bracket(&self, history: &mut History, seed_of: &[usize]) {
        let bracket = self.bracket(self.counted());
        let Some(last) = bracket.last() else { return };
        let tables = self
            .open_round()
            .into_iter()
            .flat_map(|round| &round.tables);
        let playing = tables
            .filter(|table| self.verdict(table).is_none())
            .flat_map(|table| table.seats);
        let is_in = self.marked(playing.chain(last.iter().flatten().copied()));
        for (stage, places) in bracket.iter().enumerate() {
            for &id in places.iter().flatten() {
                let player = &mut history.players[seed_of[id]];
                player.is_knocked_out = !is_in[id];
                player.is_away = player.has_left || !is_in[id];
                player.stage = (stage, !player.is_away);
            }
        }
        let seeds =
            |places: Vec<Option<usize>>| places.into_iter().map(|id| Some(seed_of[id?])).collect();
        history.bracket = bracket.into_iter().map(seeds).collect();
    }

    fn tables(&self) -> impl Iterator<Item = (usize, &Table)> {
        let rounds = (1..).zip(self.counted());
        rounds.flat_map(|(number, round)| round.tables.iter().map(move |table| (number, table)))
    }

    /// The seeds that a loss, a draw and a win are credited with when the game has no totals, as after
    /// a forfeit or on time. A win gets the average winner's, so that it neither helps nor harms her.
    fn usual_totals(&self) -> [u32; 3] {
        let (mut games, mut winners, mut all) = (0, 0, 0);
        for (_, table) in self.tables() {
            if let Some(Verdict::Played(result, Some(totals))) = table.verdict {
                games += 1;
                winners += u64::from(totals[usize::from(result == Outcome::North)]);
                all += u64::from(totals[0]) + u64::from(totals[1]);
            }
        }
        let mut credit = [0; 3];
        credit[DRAW as usize] = all.div_ceil(2 * games.max(1)) as u32;
        credit[WIN as usize] = winners.div_ceil(games.max(1)) as u32;
        credit
    }

    /// If these totals for a table look mistyped, what they were expected to add up to: the usual 98 or
    /// a fair pair's seeds, or what the other games have. Where games are stopped early, and sums vary, any lesser one passes.
    pub fn doubt_totals(&self, round: usize, table: usize, totals: [u32; 2]) -> Option<u32> {
        let sum = |[south, north]: [u32; 2]| south.saturating_add(north);
        let seeds = self.fair.as_ref().map_or(USUAL_SEEDS, |fair| fair.seeds);
        let mut counts = BTreeMap::from([(seeds, 1)]);
        for (number, other) in self.tables() {
            if let Some(totals) = other
                .verdict
                .and_then(Verdict::totals)
                .filter(|_| (number, other.number) != (round, table))
            {
                *counts.entry(sum(totals)).or_default() += 1;
            }
        }
        let (&usual, _) = counts
            .iter()
            .max_by_key(|&(&sum, &count)| (count, sum == seeds))?;
        let varies = counts.range(..usual).count() >= 2;
        let is_likely = counts.contains_key(&sum(totals)) || (varies && sum(totals) < usual);
        (!is_likely).then_some(usual)
    }

    /// Marks a tournament that ended under version 1, which credited no seeds and made no allowance
    /// for leavers. It is ranked that way unless it goes on, so its prizes stand.
    pub fn keep_old_ranking(&mut self) {
        self.old_ranking = self.phase() == Phase::Over;
    }
}
