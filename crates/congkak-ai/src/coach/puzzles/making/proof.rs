//! Proves that exactly one first hole meets a goal.

use congkak_core::{EventKind, Hole, Place, Position, Side::South};

use crate::coach::puzzles::Goal;
use crate::{Engine, Fate};

/// A kind of goal, and how much counting its one right first hole should need.
#[derive(Clone, Copy)]
pub(super) enum Wanted {
    Home { handfuls: u8 },
    Capture { handfuls: u8 },
    Take { choices: (usize, usize), least: u8 },
    Win,
}

/// A goal, and a shortest way to it.
pub(super) type Proof = (Goal, Vec<Hole>);

/// One choice, played out.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub hole: Hole,
    pub after: Position,
    pub handfuls: u8,
    pub drops: u16,
    pub prey: u8,
    pub came_home: bool,
}

impl Choice {
    /// Whether the round goes on, and she chooses again just if she came home. Otherwise people
    /// would differ over what her turn took.
    fn is_plain(&self) -> bool {
        self.after.chooser().is_some() && self.came_home == self.after.is_choosing(South)
    }

    fn store(&self) -> u8 {
        self.after.board().store(South)
    }
}

pub(super) fn choices(position: &Position) -> Vec<Choice> {
    let sow = |hole: Hole| {
        let (mut handfuls, mut drops, mut prey, mut came_home) = (0u8, 0, 0, false);
        let watch = |side, event| match event {
            EventKind::Lift { .. } => handfuls = handfuls.saturating_add(1),
            EventKind::Drop { place, .. } => {
                drops += 1;
                came_home = place == Place::Store(side);
            }
            EventKind::Capture { seeds, .. } => prey = seeds,
            _ => {}
        };
        let after = position.play_with(hole, watch).ok()?;
        Some(Choice {
            hole,
            after,
            handfuls,
            drops,
            prey,
            came_home,
        })
    };
    position.legal().filter_map(sow).collect()
}

/// South's fullest store by the end of the turn that `choice` begins, and a shortest way there.
/// `None` unless every way of playing the turn is plain.
fn best_run(choice: &Choice) -> Option<(u8, Vec<Hole>)> {
    choice.is_plain().then_some(())?;
    let mut best = (choice.store(), Vec::new());
    if choice.came_home {
        for next in choices(&choice.after) {
            let run = best_run(&next)?;
            if run.0 > best.0 || (run.0 == best.0 && run.1.len() < best.1.len()) {
                best = run;
            }
        }
    }
    best.1.insert(0, choice.hole);
    Some(best)
}

/// The one with the greatest score, if no other equals it.
fn sole_best<T>(all: &[T], score: impl Fn(&T) -> u8) -> Option<&T> {
    let best = all.iter().map(&score).max()?;
    let mut equals = all.iter().filter(|each| score(each) == best);
    equals.next().filter(|_| equals.next().is_none())
}

impl Wanted {
    /// The puzzle in a position where South is choosing, if it holds one of this kind.
    pub fn prove(self, position: &Position, engine: &Engine) -> Option<Proof> {
        let choices = choices(position);
        choices.iter().all(Choice::is_plain).then_some(())?;
        match self {
            Wanted::Home { handfuls } => home(&choices, handfuls),
            Wanted::Capture { handfuls } => capture(&choices, handfuls),
            Wanted::Take {
                choices: length,
                least,
            } => take(position, &choices, length, least),
            Wanted::Win => win(&choices, engine),
        }
    }
}

fn home(choices: &[Choice], handfuls: u8) -> Option<Proof> {
    let answer = sole_best(choices, |choice| choice.came_home.into())?;
    // A wrong try should not take much longer to watch than the right one.
    let is_brief = choices.iter().all(|choice| choice.handfuls <= handfuls + 2);
    (is_brief && answer.handfuls == handfuls).then(|| (Goal::Home, vec![answer.hole]))
}

fn capture(choices: &[Choice], handfuls: u8) -> Option<Proof> {
    let answer = sole_best(choices, |choice| choice.prey)?;
    let has_decoy = choices.iter().filter(|choice| choice.prey > 0).count() > 1;
    let suits = has_decoy && answer.prey >= 3 && answer.handfuls == handfuls;
    suits.then(|| (Goal::Capture { seeds: answer.prey }, vec![answer.hole]))
}

fn take(
    position: &Position,
    choices: &[Choice],
    length: (usize, usize),
    least: u8,
) -> Option<Proof> {
    let runs = choices.iter().map(best_run).collect::<Option<Vec<_>>>()?;
    let (store, line) = sole_best(&runs, |run| run.0)?;
    let seeds = store - position.board().store(South);
    let suits = seeds >= least && (length.0..=length.1).contains(&line.len());
    suits.then(|| (Goal::Take { seeds }, line.clone()))
}

/// The one winning hole must not be the one that banks most at once. The solver has no budget, so
/// that a faster one finds the same puzzles.
fn win(choices: &[Choice], engine: &Engine) -> Option<Proof> {
    let mut winners = choices.iter().filter(|choice| {
        let wanted = if choice.came_home {
            Fate::Win
        } else {
            Fate::Loss
        };
        (engine.solve(&choice.after, u64::MAX))
            .is_ok_and(|mut task| task.finish().outcome == wanted)
    });
    let answer = winners.next()?;
    let is_hidden = choices.iter().any(|other| other.store() > answer.store());
    (is_hidden && winners.next().is_none()).then(|| (Goal::Win, vec![answer.hole]))
}
