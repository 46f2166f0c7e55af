use congkak_core::{Game, Position, Rules, Side};

use crate::players::learning;
use crate::players::level::run_length;
use crate::solver::memory::Memory;
use crate::solver::search::Search;
use crate::{Advice, Judgement, Level, Matrix, Profile, Refusal, Solution, Task};

/// Starts searches, and remembers their proofs for the next one. Clones share that memory.
///
/// Budgets are in *nodes*: choices sown, relays included. A desktop searches about 25 million a second.
#[derive(Clone)]
pub struct Engine {
    memory: Memory,
}

/// An engine with a table of 16 MiB.
impl Default for Engine {
    fn default() -> Engine {
        Engine::with_memory(16 << 20)
    }
}

impl Engine {
    /// An engine whose table of proofs grows, as needed, to at most `bytes`. While both hands are
    /// in play, a search may use as much again.
    pub fn with_memory(bytes: usize) -> Engine {
        Engine {
            memory: Memory::new(bytes),
        }
    }

    /// Chooses a hole for `side`, without seeing a pending choice. One `seed` may serve a whole game.
    pub fn choose(
        &self,
        game: &Game,
        side: Side,
        level: Level,
        seed: u64,
    ) -> Result<Task<Advice>, Refusal> {
        chooser(game.position())?;
        if !game.position().is_choosing(side) {
            return Err(Refusal::NotChoosing(side));
        }
        let (position, run) = (game.position().blind(), run_length(game, side));
        Ok(self.start(async move |search| level.choose(search, &position, side, run, seed).await))
    }

    /// What `profile` becomes after the game's last decided round, which `person` played against
    /// [`Level::adaptive`]. A round is decided once it is over or a store has over half the seeds.
    pub fn learn(
        &self,
        profile: Profile,
        game: &Game,
        person: Side,
    ) -> Result<Task<Profile>, Refusal> {
        let round = learning::last_decided_round(game).ok_or(Refusal::NoFinishedRound)?;
        Ok(self.start(async move |search| learning::learn(search, profile, round, person).await))
    }

    /// Looks for a start at which South, choosing alone, is proved to end with half the seeds plus
    /// `margin`. The same `seed` and `nodes` give the same start, or none.
    ///
    /// ```
    /// # use congkak_ai::{Engine, Fate};
    /// # use congkak_core::Game;
    /// let rules = *"holes=5".parse::<Game>()?.position().rules();
    /// let engine = Engine::default();
    /// let start = engine.fair_start(rules, 0, 1, 10_000_000)?.finish().expect("one is found");
    /// assert_eq!(engine.solve(start.position(), u64::MAX)?.finish().outcome, Fate::Draw);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fair_start(
        &self,
        rules: Rules,
        margin: i32,
        seed: u64,
        nodes: u64,
    ) -> Result<Task<Option<Game>>, Refusal> {
        let half = rules.all_seeds() / 2;
        if margin.unsigned_abs() > half.into() {
            return Err(Refusal::MarginTooWide(half));
        }
        // Remembered proofs would change which boards are given up as too hard.
        self.memory.forget();
        Ok(self.start(async move |search| search.fair_start(rules, margin, seed, nodes).await))
    }

    /// Proves who wins the round, for the one side that is choosing.
    pub fn solve(&self, position: &Position, nodes: u64) -> Result<Task<Solution>, Refusal> {
        self.solution(*position, false, nodes)
    }

    /// Like [`solve`](Self::solve), and also proves her total after each hole.
    pub fn solve_totals(&self, position: &Position, nodes: u64) -> Result<Task<Solution>, Refusal> {
        self.solution(*position, true, nodes)
    }

    /// Solves a simultaneous choice for South. `report` hears how many cells are settled, of how many.
    ///
    /// ```
    /// # use congkak_ai::Engine;
    /// # use congkak_core::Game;
    /// let game: Game = "holes=3".parse()?;
    /// let matrix = Engine::default().opening(game.position(), 1_000_000, |_, _| {})?.finish();
    /// assert_eq!(matrix.cells.len(), 9);
    /// assert_eq!(matrix.value.exact(), Some(0.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn opening(
        &self,
        position: &Position,
        nodes: u64,
        report: impl FnMut(usize, usize) + 'static,
    ) -> Result<Task<Matrix>, Refusal> {
        self.matrix(position, nodes, Box::new(report))
    }

    /// Not generic, or the caller's crate would compile a second copy of the search.
    fn matrix(
        &self,
        position: &Position,
        nodes: u64,
        mut report: Box<dyn FnMut(usize, usize)>,
    ) -> Result<Task<Matrix>, Refusal> {
        let (position, side) = (*position, chooser(position)?);
        if !position.is_choosing(!side) {
            return Err(Refusal::OneChoosing(side));
        }
        Ok(
            self.start(async move |search| {
                search.matrix(&position, side, nodes, &mut report).await
            }),
        )
    }

    /// Says who is winning the round: a proof where `nodes` allow, and otherwise an estimate.
    pub fn judge(&self, position: &Position, nodes: u64) -> Task<Judgement> {
        let position = *position;
        self.start(async move |search| search.judge(&position, nodes).await)
    }

    fn solution(
        &self,
        position: Position,
        each_hole: bool,
        nodes: u64,
    ) -> Result<Task<Solution>, Refusal> {
        let side = chooser(&position)?;
        if position.is_choosing(!side) {
            return Err(Refusal::BothChoosing);
        }
        Ok(self.start(async move |search| search.solve(&position, side, each_hole, nodes).await))
    }

    fn start<T: Clone>(&self, work: impl AsyncFnOnce(&mut Search) -> T + 'static) -> Task<T> {
        let mut search = Search::new(&self.memory);
        Task::new(search.meter.clone(), async move { work(&mut search).await })
    }
}

fn chooser(position: &Position) -> Result<Side, Refusal> {
    position.chooser().ok_or(Refusal::MatchOver)
}
