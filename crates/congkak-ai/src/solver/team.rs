//! Several threads on one question. Each searches all of it, but puts off a turn that another has
//! claimed, and later finds its proof in the table.

use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use crate::Bounds;
use crate::solver::claims::Claims;
use crate::solver::endgames::Endgames;
use crate::solver::knowledge::Knowledge;
use crate::solver::row::Row;
use crate::solver::walker::{SPELL, Walker};

/// The walkers that help the first with its present question.
#[derive(Default)]
pub(crate) struct Team<R> {
    helpers: Vec<Walker<R>>,
    claims: Vec<AtomicU64>,
    /// A copy that the leader adds to while the others search.
    endgames: Endgames,
}

impl<R: Row> Team<R> {
    /// Makes about `nodes` sowings in all, or answers. The leader's counts get the others' too.
    pub fn work(
        &mut self,
        leader: &mut Walker<R>,
        known: &mut Knowledge<R>,
        nodes: u64,
        threads: usize,
    ) -> Option<Bounds> {
        self.claims.resize_with(1 << 14, AtomicU64::default);
        self.helpers.resize_with(threads - 1, || {
            let (mut helper, (start, need)) = (Walker::new(known.bytes), leader.question());
            helper.ask(start, need);
            helper
        });
        let before: Vec<_> = self.helpers.iter().map(|helper| helper.counts).collect();
        let due = known.endgames_due(leader.counts.misses, nodes / threads as u64);
        if due > 0 {
            self.endgames.catch_up(&known.endgames);
        }
        let (answer, begun) = (OnceLock::new(), AtomicU64::new(due));
        let work = |walker: &mut Walker<R>| {
            while answer.get().is_none()
                && let left @ 1.. = nodes.saturating_sub(begun.fetch_add(SPELL, Relaxed))
            {
                if let Some(take) = walker.work(known, Claims(&self.claims), left.min(SPELL)) {
                    answer.get_or_init(|| take);
                }
            }
        };
        thread::scope(|scope| {
            for helper in &mut self.helpers {
                // If the system has no thread to spare, the rest do the work.
                (thread::Builder::new().spawn_scoped(scope, || work(helper))).ok();
            }
            self.endgames.grow(due);
            work(leader);
        });
        known.endgames.catch_up(&self.endgames);
        for (helper, before) in self.helpers.iter().zip(before) {
            leader.counts.nodes += helper.counts.nodes - before.nodes;
            leader.counts.proofs += helper.counts.proofs - before.proofs;
            leader.counts.misses += helper.counts.misses - before.misses;
        }
        answer.into_inner()
    }
}
