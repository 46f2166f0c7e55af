//! Simulated people, who miscount long relays, look only so far ahead, and like a quick gain.
//! A puzzle's rating is fitted to their results.

use std::ops::Range;

use congkak_core::{Hole, Position, Side::North, Side::South};
use congkak_rating::EDGE;
use congkak_rating::library::RATINGS;

use super::proof::{Choice, choices};
use crate::coach::puzzles::Goal;
use crate::dice::Dice;

/// The worth of a goal that she believes is met. Lesser worths are in seeds.
const MET: f64 = 1000.0;

#[derive(Clone, Copy)]
pub(super) struct Solver {
    /// The odds that she miscounts a sowing, for each unit of its effort.
    slip: f64,
    /// About how many sowings she imagines before a choice.
    attention: f64,
    /// By how many seeds she may misjudge a position that is not yet decided.
    blur: f64,
}

impl Solver {
    /// With a positive `bent` she counts that many points better than her strength, and plans that many worse.
    pub fn new(strength: f64, bent: f64) -> Solver {
        let doubled = |points: f64, every: f64| ((points - 600.0) / every).exp2();
        Solver {
            slip: 0.25 / doubled(strength + bent, 150.0),
            attention: 2.0 * doubled(strength - bent, 170.0),
            blur: 12.0 / doubled(strength - bent, 600.0),
        }
    }
}

/// The rating at which solvers who are [`EDGE`] stronger solve it seven times in ten. Fitting it
/// there, where it will be met, keeps a weak solver's lucky guesses from making it look easy.
pub(super) fn rate(position: &Position, goal: Goal, answer: Hole) -> i32 {
    const TRIES: u32 = 400;
    let (mut study, mut dice) = (
        Study::new(position, goal, answer),
        Dice::at(position, South, 0),
    );
    let (mut rating, mut sum) = (1000.0, 0.0);
    for turn in 0..TRIES {
        let bent = [-100.0, 0.0, 100.0][turn as usize % 3];
        let solved = study.is_solved_by(Solver::new(rating + f64::from(EDGE), bent), &mut dice);
        // Elo's update, in ever smaller steps. The second half is averaged.
        rating += (0.7 - f64::from(solved)) * 1600.0 / f64::from(turn + 4).powf(0.7);
        rating = rating.clamp(0.0, f64::from(RATINGS.end + 200));
        if turn >= TRIES / 2 {
            sum += rating;
        }
    }
    (sum / f64::from(TRIES / 2)).round() as i32
}

/// A position that somebody has imagined.
struct Node {
    /// How she came to it. The puzzle's own position has a made-up one.
    choice: Choice,
    children: Option<Range<usize>>,
}

/// One puzzle. Each sowing is worked out once, for all who try it.
pub(super) struct Study {
    goal: Goal,
    answer: Hole,
    nodes: Vec<Node>,
}

/// One solver, thinking about one choice.
struct Mind<'a> {
    solver: Solver,
    dice: &'a mut Dice,
    attention: f64,
}

impl Mind<'_> {
    /// From 0 to 1.
    fn chance(&mut self) -> f64 {
        const FINE: usize = 1 << 24;
        self.dice.below(FINE) as f64 / FINE as f64
    }

    /// Each relay adds holes to keep in mind, and so does each earlier choice that is only imagined.
    fn miscounts(&mut self, choice: &Choice, ahead: u8) -> bool {
        let effort = f64::from(choice.drops) * f64::from(choice.handfuls) * f64::from(1 + ahead);
        self.chance() * (1.0 + self.solver.slip * effort) > 1.0
    }
}

impl Study {
    pub fn new(position: &Position, goal: Goal, answer: Hole) -> Study {
        let choice = Choice {
            hole: answer,
            after: *position,
            handfuls: 0,
            drops: 0,
            prey: 0,
            came_home: true,
        };
        Study {
            goal,
            answer,
            nodes: vec![Node {
                choice,
                children: None,
            }],
        }
    }

    /// One try. She sees the real board after each choice, and thinks again.
    pub fn is_solved_by(&mut self, solver: Solver, dice: &mut Dice) -> bool {
        let mut at = self.choose(0, solver, dice);
        let is_answer = self.nodes[at].choice.hole == self.answer;
        if !is_answer || !matches!(self.goal, Goal::Take { .. }) {
            return is_answer;
        }
        while self.worth(at) < MET && self.nodes[at].choice.came_home {
            at = self.choose(at, solver, dice);
        }
        self.worth(at) >= MET
    }

    fn children(&mut self, at: usize) -> Range<usize> {
        if let Some(children) = &self.nodes[at].children {
            return children.clone();
        }
        let (first, all) = (self.nodes.len(), choices(&self.nodes[at].choice.after));
        self.nodes.extend(all.into_iter().map(|choice| Node {
            choice,
            children: None,
        }));
        let children = first..self.nodes.len();
        self.nodes[at].children.insert(children).clone()
    }

    /// She looks one choice further each time, until she sees the goal or tires.
    fn choose(&mut self, at: usize, solver: Solver, dice: &mut Dice) -> usize {
        let mut mind = Mind {
            solver,
            dice,
            attention: 0.0,
        };
        mind.attention = solver.attention * (4.0 * mind.chance() - 2.0).exp2();
        let deepest = match self.goal {
            // There is nothing further to see, but she may count again.
            Goal::Home | Goal::Capture { .. } => 2,
            Goal::Take { .. } | Goal::Win => 24,
        };
        let mut chosen = at;
        for depth in 1..=deepest {
            let mut best = (f64::MIN, at);
            for child in self.children(at) {
                let worth = self.imagine(&mut mind, (at, child), (0, depth), (-MET, MET));
                let worth = worth + solver.blur * mind.chance();
                if worth > best.0 {
                    best = (worth, child);
                }
            }
            let is_tired = mind.attention < 0.0;
            if depth == 1 || !is_tired || best.0 >= MET {
                chosen = best.1;
            }
            if is_tired || best.0 >= MET {
                break;
            }
        }
        chosen
    }

    /// What she takes a choice to be worth, `ahead` choices from the real board.
    fn imagine(
        &mut self,
        mind: &mut Mind,
        (parent, at): (usize, usize),
        (ahead, depth): (u8, u8),
        (mut low, mut high): (f64, f64),
    ) -> f64 {
        mind.attention -= 1.0;
        let choice = &self.nodes[at].choice;
        let (is_hers, came_home) = (choice.after.is_choosing(South), choice.came_home);
        if mind.miscounts(choice, ahead) {
            let is_one_choice = matches!(self.goal, Goal::Home | Goal::Capture { .. });
            // Her last seed seems to fall somewhere else, and now and then just where she hoped.
            let is_fooled = is_one_choice && mind.chance() < 0.15;
            return if is_fooled { MET } else { self.worth(parent) };
        }
        let worth = self.worth(at);
        let goes_on = match self.goal {
            Goal::Home | Goal::Capture { .. } => false,
            Goal::Take { .. } => came_home,
            Goal::Win => true,
        };
        if !goes_on || worth.abs() >= MET || ahead + 1 == depth || mind.attention < 0.0 {
            return worth;
        }
        for child in self.children(at) {
            let found = self.imagine(mind, (at, child), (ahead + 1, depth), (low, high));
            if is_hers {
                low = low.max(found)
            } else {
                high = high.min(found)
            }
            if low >= high {
                break;
            }
        }
        if is_hers { low } else { high }
    }

    /// What a position seems worth at a glance, which is where greed comes in.
    fn worth(&self, at: usize) -> f64 {
        let Choice {
            after,
            prey,
            came_home,
            ..
        } = &self.nodes[at].choice;
        let board = after.board();
        let met_or = |is_met: bool, seeds: f64| if is_met { MET } else { seeds };
        match self.goal {
            Goal::Home => met_or(at > 0 && *came_home, 0.0),
            Goal::Capture { seeds } => met_or(*prey >= seeds, 0.0),
            Goal::Take { seeds } => {
                let gained = board.store(South) - self.nodes[0].choice.after.board().store(South);
                met_or(
                    gained >= seeds,
                    f64::from(gained) + 3.0 * f64::from(*came_home),
                )
            }
            Goal::Win => {
                let lead = |south: u8, north: u8| f64::from(south) - f64::from(north);
                let stores = lead(board.store(South), board.store(North));
                let totals = lead(board.total(South), board.total(North));
                let half = after.rules().all_seeds() / 2;
                match after.chooser() {
                    None if totals > 0.0 => MET,
                    None => -MET,
                    _ if board.store(North) >= half => -MET,
                    _ => met_or(board.store(South) > half, stores + (totals - stores) / 4.0),
                }
            }
        }
    }
}
