//! How many of a person's choices were best, and which she could have bettered. Only proofs count.
//!
//! A hole is best if no other leaves her a greater total against best play. That serves in a round that
//! is already won or lost too, since its totals are the score and refill the next round.

use congkak_core::{BySide, Hole, Side};
use serde::Serialize;

use super::steps::Step;
use crate::Fate;
use crate::opening::matrix::is_mirrored;

/// One side's choices. Her only hole is no choice, nor is one of several that all leave the same total.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Accuracy {
    /// Those proved to be best.
    pub best: usize,
    /// Those proved to be best, or not to be.
    pub judged: usize,
    /// The rest.
    pub unjudged: usize,
}

/// A choice that another hole is proved to beat, as an exercise. A hole in none of its lists is
/// beaten too, and is not proved to do better than hers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(missing_as_null))]
#[non_exhaustive]
pub struct Miss {
    /// The round's number, from 1.
    pub round: usize,
    /// Its number in the round, from 1.
    pub number: usize,
    /// What she chose.
    pub hole: Hole,
    /// Her total could have been greater by at least this.
    pub seeds: i32,
    /// The result that it threw away, if any.
    #[cfg_attr(feature = "typescript", tsify(type = "\"win\" | \"draw\" | null"))]
    pub lost: Option<Fate>,
    /// The answers, the surest first. They keep the result that hers threw away, or if it threw none
    /// away they beat it and are beaten by no other.
    #[cfg_attr(feature = "typescript", tsify(type = "[Hole, ...Hole[]]"))]
    pub right: Vec<Hole>,
    /// These beat hers, but another beats them.
    pub closer: Vec<Hole>,
    /// These are proved neither to be answers nor to be beaten.
    pub unproved: Vec<Hole>,
    /// If both were choosing, the other side's hole in the equilibrium. No `seeds` are then claimed.
    pub reply: Option<Hole>,
}

impl Miss {
    fn new(step: &Step, hole: Hole) -> Miss {
        Miss {
            round: step.round,
            number: step.moves + 1,
            hole,
            seeds: 0,
            lost: None,
            right: Vec::new(),
            closer: Vec::new(),
            unproved: Vec::new(),
            reply: None,
        }
    }
}

pub(super) enum Grade {
    Forced,
    Unjudged,
    Best,
    Missed(Miss),
}

/// What is proved of a hole that was chosen in this step.
pub(super) fn grade(step: &Step, hole: Hole) -> Grade {
    let side = hole.side();
    if step.moment.position.legal_for(side).count() < 2 {
        return Grade::Forced;
    }
    let Some((_, _, judgement)) = step.lone_choice() else {
        return grade_together(step, hole);
    };
    let holes = || {
        (judgement.holes.iter().zip(&judgement.sure))
            .map(|(each, sure)| (each.hole, sure[side], -sure[!side]))
    };
    let (mut own, mut top, mut hope) = (None, i32::MIN, i32::MIN);
    // The worst hole's total lies between these.
    let mut worst = (i32::MAX, i32::MAX);
    for (each, least, most) in holes() {
        worst = (worst.0.min(least), worst.1.min(most));
        match each == hole {
            true => own = Some((least, most)),
            false => (top, hope) = (top.max(least), hope.max(most)),
        }
    }
    let ceiling = match own {
        Some((_, most)) if worst.0 >= hope.max(most) => return Grade::Forced,
        Some((least, _)) if least >= hope && least > worst.1 => return Grade::Best,
        Some((_, most)) if most < top => most,
        _ => return Grade::Unjudged,
    };
    let is_thrown = !step.opens_pair && ceiling.signum() < top.signum();
    let mut miss = Miss::new(step, hole);
    miss.seeds = top - ceiling;
    miss.lost = is_thrown.then_some(if top > 0 { Fate::Win } else { Fate::Draw });
    for (each, least, most) in holes() {
        let list = match (least > ceiling, most < top) {
            (false, true) => continue,
            _ if is_thrown && least.signum() == top.signum() => &mut miss.right,
            (true, true) => &mut miss.closer,
            (true, false) if !is_thrown => &mut miss.right,
            _ => &mut miss.unproved,
        };
        list.insert(if least == top { 0 } else { list.len() }, each);
    }
    Grade::Missed(miss)
}

/// A hole chosen while the other side was choosing too. What that side happened to lift is no measure.
fn grade_together(step: &Step, hole: Hole) -> Grade {
    if step.book.contains(&hole) {
        return Grade::Best;
    }
    // In an even position, an equilibrium of one hole gives nothing away to any reply. So a hole that some
    // reply is proved to beat is worse. That tells nothing in a mix, each of whose holes can be beaten.
    let (&[south, north], Some(judgement), true) = (
        &step.book[..],
        &step.judgement,
        is_mirrored(&step.moment.position),
    ) else {
        return Grade::Unjudged;
    };
    let (side, book, mut miss) = (hole.side(), BySide(south, north), Miss::new(step, hole));
    for (each, sure) in judgement.holes.iter().zip(&judgement.sure) {
        if each.hole == book[side] {
            miss.right.push(each.hole);
        } else if each.hole.side() == side && sure[!side] <= 0 {
            miss.unproved.push(each.hole);
        }
    }
    miss.reply = Some(book[!side]);
    match miss.right.is_empty() || miss.unproved.contains(&hole) {
        true => Grade::Unjudged,
        false => Grade::Missed(miss),
    }
}

/// Each side's count, and the misses of both, the costliest first.
pub(super) fn count(
    steps: &[Step],
    is_hers: &dyn Fn(Side, usize, usize) -> bool,
) -> (BySide<Accuracy>, Vec<Miss>) {
    let (mut counts, mut misses) = (BySide::<Accuracy>::default(), Vec::new());
    let cost = |miss: &Miss| miss.seeds + 1000 * i32::from(miss.lost.is_some());
    for step in steps {
        for &hole in &step.holes {
            if !is_hers(hole.side(), step.round, step.moment.played) {
                continue;
            }
            let count = &mut counts[hole.side()];
            match grade(step, hole) {
                Grade::Forced => {}
                Grade::Unjudged => count.unjudged += 1,
                Grade::Best => (count.best, count.judged) = (count.best + 1, count.judged + 1),
                Grade::Missed(miss) => {
                    count.judged += 1;
                    let before = misses.iter().filter(|each| cost(each) >= cost(&miss));
                    misses.insert(before.count(), miss);
                }
            }
        }
    }
    (counts, misses)
}
