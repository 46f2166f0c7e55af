//! A simultaneous choice explained: what each side should lift, how often, and why.

use congkak_core::{BySide, Hole, Position, Side};
use serde::Serialize;

use super::book;
use super::equilibrium::{TINY, equilibrium};
use super::matrix::{Expectation, Matrix, is_mirrored};

/// The sowings in each pass after the book's. After the last it gives up, to spare the battery.
const PASSES: [u32; 3] = [300_000, 12_000_000, 100_000_000];

/// Both sides' best play at a simultaneous choice, as far as it is proved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(missing_as_null))]
#[non_exhaustive]
pub struct Equilibrium {
    /// What each should do.
    pub plans: BySide<Plan>,
    /// Whether the two face the same choice, so that one plan tells all.
    pub mirrored: bool,
    /// The sowings to search next, unless all is proved or the last pass is done.
    pub deeper: Option<u32>,
}

/// One side's part of an equilibrium.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Plan {
    /// Why her mix is what it is.
    pub why: Why,
    /// The holes that `why` speaks of: those of her mix, and in a cycle each before one that it beats.
    pub best: Vec<Hole>,
    /// Every hole that she may lift.
    pub holes: Vec<PlanHole>,
}

/// The reason for a mix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Why {
    /// No mix is proved best, and none is given.
    Unproved,
    /// She has one hole.
    Only,
    /// Every hole loses, so none is best.
    Lost,
    /// Each of the holes wins against every reply.
    Wins,
    /// The hole beats every reply but its own mirror image.
    Dominant,
    /// No reply beats any of the holes.
    Unbeaten,
    /// The other side has the better chances, and these holes give away least.
    Safest,
    /// Each hole beats the next, and the last beats the first.
    Cycle,
    /// Every hole has a reply that punishes it, so she must not be foreseen.
    Mixed,
    /// The mix is proved best, but not yet enough of the table to say why.
    Proved,
}

/// One hole of a plan.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(missing_as_null))]
#[non_exhaustive]
pub struct PlanHole {
    /// The choice.
    pub hole: Hole,
    /// How often to lift it, in per cent, once her mix is proved.
    pub share: Option<u8>,
    /// What it expects against the other side's mix.
    pub worth: Worth,
    /// What it expects against each of the other side's holes.
    pub against: Vec<Worth>,
    /// What it expects against the best of those.
    pub worst: Worth,
    /// The replies that are proved to do best against it.
    pub answers: Vec<Hole>,
    /// A reply that holds it below what she could expect: if it can be, one of the other side's mix.
    pub punisher: Option<Hole>,
}

/// An expected result in hundredths, from −100 for a loss to 100 for a win. `None` is unproved.
pub type Worth = Option<i8>;

/// Rounds towards 0, so that only a certain result is 100 or −100.
fn hundredths(expectation: Expectation) -> Worth {
    Some((expectation.exact()? * (100.0 + 1e-6)) as i8)
}

/// The matrix as one side sees it.
struct Seat<'a> {
    holes: &'a [Hole],
    replies: &'a [Hole],
    cells: Vec<Expectation>,
    value: Expectation,
    /// Empty unless it is proved best.
    mix: Vec<f64>,
    /// Whether each hole of the mix would do on its own.
    is_pure: bool,
}

impl Equilibrium {
    /// Explains what a search of `nodes` sowings by [`Engine::opening`](crate::Engine::opening) found in
    /// a position. With none it has what the opening book knows.
    ///
    /// ```
    /// # use congkak_ai::{Engine, Equilibrium, Why};
    /// # use congkak_core::{Game, Side};
    /// let position = *"S1 N1 S2 N2".parse::<Game>()?.position();
    /// let matrix = Engine::default().opening(&position, 300_000, |_, _| {})?.finish();
    /// assert_eq!(Equilibrium::new(&position, &matrix, 300_000).plans[Side::South].why, Why::Cycle);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(position: &Position, matrix: &Matrix, nodes: u32) -> Equilibrium {
        let mirrored = is_mirrored(position);
        let seats = BySide::from_fn(|side| Seat::new(position, matrix, side, mirrored));
        let is_open = matrix.cells.iter().any(|cell| cell.exact().is_none());
        Equilibrium {
            plans: BySide::from_fn(|side| seats[side].plan(&seats[!side].mix, mirrored)),
            mirrored,
            deeper: PASSES.into_iter().find(|&more| is_open && more > nodes),
        }
    }
}

impl<'a> Seat<'a> {
    #[inline(never)]
    fn new(position: &Position, matrix: &'a Matrix, side: Side, mirrored: bool) -> Seat<'a> {
        let (mut holes, mut replies, mut value) = (&matrix.holes, &matrix.replies, matrix.value);
        if side == Side::North {
            (holes, replies, value) = (replies, holes, value.opposite());
        }
        if mirrored {
            value = Expectation::EVEN;
        }
        let (mut cells, mut sure, mut pure) = (Vec::new(), Vec::new(), Vec::new());
        for row in 0..holes.len() {
            let mut will_do = true;
            for column in 0..replies.len() {
                let cell = match side {
                    Side::South => matrix.cells[row * replies.len() + column],
                    Side::North => matrix.cells[column * holes.len() + row].opposite(),
                };
                will_do &= cell.least > value.most - TINY;
                cells.push(cell);
                sure.push(cell.least);
            }
            pure.push(f64::from(will_do || holes.len() == 1));
        }
        let (guaranteed, found) = equilibrium(&sure, replies.len());
        let is_pure = pure.contains(&1.0);
        let mut mix = match (is_pure, guaranteed > value.most - TINY) {
            (true, _) => pure,
            (_, is_best) => (book::look_up(position, side))
                .or(is_best.then_some(found))
                .unwrap_or_default(),
        };
        let sum: f64 = mix.iter().sum();
        mix.iter_mut().for_each(|odds| *odds /= sum);
        Seat {
            holes,
            replies,
            cells,
            value,
            mix,
            is_pure,
        }
    }

    fn row(&self, index: usize) -> &[Expectation] {
        &self.cells[index * self.replies.len()..][..self.replies.len()]
    }

    #[inline(never)]
    fn plan(&self, theirs: &[f64], mirrored: bool) -> Plan {
        let (mut holes, mut mixed) = (Vec::new(), Vec::new());
        let is_lost = self.value.most < TINY - 1.0;
        for index in 0..self.holes.len() {
            let mut hole = self.hole(index, theirs);
            if is_lost && self.holes.len() > 1 {
                hole.share = Some(0);
            } else if hole.share > Some(0) {
                mixed.push(index);
            }
            holes.push(hole);
        }
        let beaten = |index| self.row(index).iter().filter(|c| c.least > TINY).count();
        let why = match mixed.len() {
            _ if holes.len() == 1 => Why::Only,
            _ if is_lost => Why::Lost,
            0 => Why::Unproved,
            1 if mirrored && beaten(mixed[0]) + 1 == holes.len() => Why::Dominant,
            _ if self.is_pure => match self.value.least {
                least if least > 1.0 - TINY => Why::Wins,
                least if least > -TINY => Why::Unbeaten,
                _ => Why::Safest,
            },
            3.. if mirrored && self.close_cycle(&mut mixed, 1) => Why::Cycle,
            _ if holes.iter().all(|hole| hole.punisher.is_some()) => Why::Mixed,
            _ => Why::Proved,
        };
        let mut best = Vec::new();
        for index in mixed {
            best.push(self.holes[index]);
        }
        Plan { why, best, holes }
    }

    fn hole(&self, index: usize, theirs: &[f64]) -> PlanHole {
        let (mut against, mut answers, mut punisher) = (Vec::new(), Vec::new(), None);
        let (mut worth, mut worst) = (Expectation::EVEN, Expectation::WIN);
        let mut harshest = f64::MAX;
        for (column, &cell) in self.row(index).iter().enumerate() {
            let chance = theirs.get(column).copied().unwrap_or(0.0);
            against.push(hundredths(cell));
            worth.least += chance * cell.least;
            worth.most += chance * cell.most;
            worst.least = worst.least.min(cell.least);
            worst.most = worst.most.min(cell.most);
            let harshness = cell.most - if chance > 0.0 { 4.0 } else { 0.0 };
            if cell.most < self.value.least - TINY && harshness < harshest {
                (harshest, punisher) = (harshness, Some(self.replies[column]));
            }
        }
        for (&reply, cell) in self.replies.iter().zip(self.row(index)) {
            if cell.most < worst.least + TINY {
                answers.push(reply);
            }
        }
        let chance = self.mix.get(index).copied();
        PlanHole {
            hole: self.holes[index],
            share: chance.map(|chance| ((chance * 100.0 + 0.5) as u8).max((chance > 0.0).into())),
            worth: hundredths(match theirs {
                [] => Expectation::UNKNOWN,
                // To a side that is lost every mix is as good, so this assumes the best reply.
                _ if self.value.least > 1.0 - TINY => worst,
                // Against a best mix, every hole of a best mix expects the same.
                _ if chance > Some(0.0) => self.value,
                _ => worth,
            }),
            against,
            worst: hundredths(worst),
            answers,
            punisher,
        }
    }

    /// Orders the rows after the first `placed` so that each beats the next and the last the first,
    /// or leaves them as they were.
    fn close_cycle(&self, rows: &mut [usize], placed: usize) -> bool {
        let beats = |row, other: usize| self.row(row)[other].least > TINY;
        if placed == rows.len() {
            return beats(rows[placed - 1], rows[0]);
        }
        for next in placed..rows.len() {
            rows.swap(placed, next);
            if beats(rows[placed - 1], rows[placed]) && self.close_cycle(rows, placed + 1) {
                return true;
            }
            rows.swap(placed, next);
        }
        false
    }
}
