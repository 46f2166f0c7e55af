//! Puts one question at a time to the walker, and grows what it knows between its spells of work.

use congkak_core::{Position, Side};

use crate::Bounds;
use crate::solver::claims::Claims;
use crate::solver::knowledge::Knowledge;
use crate::solver::row::{Row, Rows};
use crate::solver::sower::Layout;
use crate::solver::walker::{SPELL, Start, Walker};

/// A search that can be paused, whatever the width of its rows.
pub(crate) trait Prove {
    fn layout(&self) -> Layout;
    /// What is already proved about how many of the seeds on the board `side` takes, choosing alone.
    fn known(&self, position: &Position, side: Side) -> Bounds;
    /// Asks whether `side`, choosing alone, takes `need` of the seeds on the board: 1 to all of them.
    fn ask(&mut self, position: &Position, side: Side, need: u8);
    /// Makes about `nodes` more sowings. Returns how many it made, and the answer once there is
    /// one: bounds on what she takes that lie to one side of `need`.
    fn work(&mut self, nodes: u64, threads: usize) -> (u64, Option<Bounds>);
}

pub(crate) fn prover(layout: Layout, table_bytes: usize) -> Box<dyn Prove> {
    match layout.holes <= u64::STORE {
        true => Box::new(Prover::<u64>::new(layout, table_bytes)),
        false => Box::new(Prover::<u128>::new(layout, table_bytes)),
    }
}

struct Prover<R: Row> {
    known: Knowledge<R>,
    walker: Walker<R>,
    #[cfg(not(target_family = "wasm"))]
    team: Option<crate::solver::team::Team<R>>,
}

impl<R: Row> Prover<R> {
    fn new(layout: Layout, bytes: usize) -> Prover<R> {
        Prover {
            known: Knowledge::new(layout, bytes),
            walker: Walker::new(bytes),
            #[cfg(not(target_family = "wasm"))]
            team: None,
        }
    }
}

impl<R: Row> Prove for Prover<R> {
    fn layout(&self) -> Layout {
        self.known.sower.layout
    }

    fn known(&self, position: &Position, side: Side) -> Bounds {
        let rows = Rows::of(position, side);
        Bounds::up_to(rows.seeds()).and(self.known.table.get(side, rows))
    }

    fn ask(&mut self, position: &Position, side: Side, need: u8) {
        let rows = Rows::of(position, side);
        self.walker.ask(Start { side, rows }, need);
        #[cfg(not(target_family = "wasm"))]
        self.team.take();
    }

    fn work(&mut self, nodes: u64, threads: usize) -> (u64, Option<Bounds>) {
        let (known, walker) = (&mut self.known, &mut self.walker);
        let spent =
            |known: &Knowledge<R>, walker: &Walker<R>| known.endgames.nodes + walker.counts.nodes;
        let before = spent(known, walker);
        known.table.make_room(walker.counts.proofs);
        let answer = match threads {
            #[cfg(not(target_family = "wasm"))]
            2.. => (self.team.get_or_insert_default()).work(walker, known, nodes, threads),
            _ => {
                let due = known.endgames_due(walker.counts.misses, nodes);
                known.endgames.grow(due);
                walker.work(known, Claims(&[]), (nodes - due).min(SPELL))
            }
        };
        (spent(known, walker) - before, answer)
    }
}
