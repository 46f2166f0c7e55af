use crate::round::{self, Rounds};
use crate::setup::Setup;
use crate::slips::Slips;
use crate::{
    Action, Board, BySide, Event, EventKind, Hand, Illegal, Outcome, Position, Rules, Side,
};

/// A match: its record and where that has led. Parse one from a record, and print it to save it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) setup: Option<Setup>,
    actions: Vec<Action>,
    now: Now,
    pub(crate) rounds: Rounds,
    result: Option<Outcome>,
}

/// All that an action changes before it is known to be legal.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Now {
    position: Position,
    slips: BySide<Slips>,
    tick: u32,
}

impl Game {
    pub(crate) fn new(rules: Rules, setup: Option<Setup>) -> Game {
        let full = Board::filled(rules.holes, rules.seeds);
        let position = setup.map_or_else(|| round::open(rules, full, Side::South), |s| s.0);
        let mut game = Game {
            setup,
            actions: Vec::new(),
            rounds: Rounds::new(&position),
            now: Now {
                position,
                slips: BySide::default(),
                tick: 0,
            },
            result: None,
        };
        game.now.position.settle(&mut |_, _| {});
        game.close_round(&mut |_| {});
        game
    }

    /// The current moment of the current round.
    pub fn position(&self) -> &Position {
        &self.now.position
    }

    /// Everything played so far.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// How the match ended, once it has.
    pub fn result(&self) -> Option<Outcome> {
        self.result
    }

    /// Plays an action and runs on until somebody is choosing or the match is over.
    /// A refused action changes nothing.
    pub fn act(&mut self, action: Action) -> Result<Vec<Event>, Illegal> {
        let mut events = Vec::new();
        self.apply(action, &mut |event| events.push(event))?;
        Ok(events)
    }

    /// Takes back the last action and returns it. This replays the record.
    pub fn undo(&mut self) -> Option<Action> {
        let last = self.actions.last().cloned()?;
        self.truncate(self.actions.len() - 1);
        Some(last)
    }

    /// Keeps only the first `count` actions. This replays the record.
    pub fn truncate(&mut self, count: usize) {
        let start = Game::new(self.now.position.rules, self.setup);
        let played = std::mem::replace(self, start).actions;
        for action in played.into_iter().take(count) {
            let replayed = self.apply(action, &mut |_| {});
            debug_assert_eq!(replayed, Ok(()), "it was legal the first time");
        }
    }

    pub(crate) fn apply(
        &mut self,
        action: Action,
        log: &mut dyn FnMut(Event),
    ) -> Result<(), Illegal> {
        if self.result.is_some() {
            return Err(Illegal::MatchOver);
        }
        let mut now = self.now.clone();
        match action {
            Action::Lift { hole, ref slips } => {
                now.position.lift(hole, &mut stamp(now.tick, log))?;
                now.slips[hole.side()] = Slips::new(slips);
                now.run(log)?;
            }
            Action::Wait => {
                now.position.check_wait()?;
                now.tick(log)?;
                now.run(log)?;
            }
            Action::Resign(side) => {
                stamp(now.tick, log)(side, EventKind::Resign);
                now.abandon();
                self.finish(Outcome::Win(!side), log);
            }
        }
        self.now = now;
        self.actions.push(action);
        self.close_round(log);
        Ok(())
    }

    fn close_round(&mut self, log: &mut dyn FnMut(Event)) {
        let Now { position, tick, .. } = &mut self.now;
        if self.result.is_none() && position.chooser().is_none() {
            let outcome = self.rounds.close(position, &mut stamp(*tick, log));
            if let Some(outcome) = outcome {
                self.finish(outcome, log);
            }
        }
    }

    fn finish(&mut self, result: Outcome, log: &mut dyn FnMut(Event)) {
        self.result = Some(result);
        let side = match result {
            Outcome::Win(side) => side,
            Outcome::Draw => Side::South,
        };
        stamp(self.now.tick, log)(side, EventKind::MatchEnd { result });
    }
}

impl Now {
    fn run(&mut self, log: &mut dyn FnMut(Event)) -> Result<(), Illegal> {
        while self.position.runs() {
            self.tick(log)?;
        }
        Ok(())
    }

    fn tick(&mut self, log: &mut dyn FnMut(Event)) -> Result<(), Illegal> {
        let mut slipping = BySide(false, false);
        for side in Side::BOTH {
            slipping[side] = self.slips[side].next(&self.position, side)?;
        }
        self.tick = self.tick.saturating_add(1);
        let mut emit: &mut dyn FnMut(Side, EventKind) = &mut stamp(self.tick, log);
        self.position.tick(slipping, &mut emit);
        (Side::BOTH.into_iter()).try_for_each(|s| self.slips[s].check_made(&self.position, s))
    }

    /// After a resignation the board and hands stay as they are, but nobody chooses.
    fn abandon(&mut self) {
        self.position.pending = None;
        for side in Side::BOTH {
            if self.position.is_choosing(side) {
                self.position.hands[side] = Hand::Stopped;
            }
        }
    }
}

fn stamp(tick: u32, log: &mut dyn FnMut(Event)) -> impl FnMut(Side, EventKind) + '_ {
    move |side, kind| log(Event { tick, side, kind })
}
