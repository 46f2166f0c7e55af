//! Searches are written as `async` functions only so that they can pause: there is no executor.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// The sowings in one step: about 3 ms of wasm on a desktop, and a frame or two on a slow phone.
const SLICE: u64 = 50_000;

/// A choice played by the core's stepper counts as this many sowings by the prover.
pub(crate) const STEPPER_COST: u64 = 8;
/// On a crowded board in wasm it takes far longer than that, so it also brings the pause nearer.
const STEPPER_DELAY: u64 = 40;

/// Counts a search's sowings.
#[derive(Default)]
pub(crate) struct Meter {
    nodes: Cell<u64>,
    pause_at: Cell<u64>,
    /// The threads that may work besides the caller's.
    helpers: Cell<usize>,
    is_hurried: Cell<bool>,
    /// The count up to which a hurried search may still go.
    hurried_limit: Cell<u64>,
}

impl Meter {
    pub fn nodes(&self) -> u64 {
        self.nodes.get()
    }

    pub fn threads(&self) -> usize {
        1 + self.helpers.get()
    }

    pub fn is_hurried(&self) -> bool {
        self.is_hurried.get()
    }

    /// The sowings left until the count reaches `limit`.
    pub fn left(&self, limit: u64) -> u64 {
        match self.is_hurried() {
            true => limit.min(self.hurried_limit.get()),
            false => limit,
        }
        .saturating_sub(self.nodes())
    }

    /// Lets a hurried search have one more slice.
    pub fn allow_one_more_slice(&self) {
        self.hurried_limit.set(self.nodes() + SLICE);
    }

    pub fn left_in_slice(&self) -> u64 {
        self.pause_at.get().saturating_sub(self.nodes())
    }

    /// Counts choices played by the core's stepper.
    pub fn spend_stepping(&self, choices: u64) -> impl Future<Output = ()> {
        let pause_at = self.pause_at.get().saturating_sub(choices * STEPPER_DELAY);
        self.pause_at.set(pause_at);
        self.spend(choices * STEPPER_COST)
    }

    /// Counts sowings, and pauses if they complete the slice.
    pub fn spend(&self, nodes: u64) -> impl Future<Output = ()> {
        self.nodes.set(self.nodes() + nodes);
        poll_fn(|_| match self.left_in_slice() {
            0 => Poll::Pending,
            _ => Poll::Ready(()),
        })
    }
}

/// A search that works only when it is asked to. Drop it to cancel it.
///
/// ```
/// # use congkak_ai::{Engine, Level};
/// # use congkak_core::{Game, Side};
/// let game: Game = "rules=dakon holes=11".parse()?;
/// let mut task = Engine::default().choose(&game, Side::South, Level::new(5)?, 1)?;
/// let advice = loop {
///     match task.step() {
///         Some(advice) => break advice,
///         None => task.hurry(), // A program would first look at its clock.
///     }
/// };
/// assert!(game.position().play(advice.hole).is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use = "a task does nothing until it is stepped"]
pub struct Task<T> {
    meter: Rc<Meter>,
    search: Pin<Box<dyn Future<Output = T>>>,
    answer: Option<T>,
}

impl<T: Clone> Task<T> {
    pub(crate) fn new(meter: Rc<Meter>, search: impl Future<Output = T> + 'static) -> Task<T> {
        Task {
            meter,
            search: Box::pin(search),
            answer: None,
        }
    }

    /// Works for some milliseconds, and returns the answer once there is one.
    pub fn step(&mut self) -> Option<T> {
        // Longer steps repay the starting of threads.
        let slices = 1 + 8 * self.meter.helpers.get() as u64;
        self.meter.pause_at.set(self.nodes() + slices * SLICE);
        let mut context = Context::from_waker(Waker::noop());
        if self.answer.is_none()
            && let Poll::Ready(answer) = self.search.as_mut().poll(&mut context)
        {
            self.answer = Some(answer);
        }
        self.answer.clone()
    }

    /// Works until there is an answer.
    pub fn finish(&mut self) -> T {
        loop {
            if let Some(answer) = self.step() {
                return answer;
            }
        }
    }

    /// Ends the budget, so that it soon answers with what it has. Levels 1 to 4 take no notice.
    pub fn hurry(&mut self) {
        self.meter.is_hurried.set(true);
    }

    /// Lets its next steps use so many threads, except in wasm. What it proves exactly stays the
    /// same, but its count of nodes, and so its bounds, then differ from run to run.
    pub fn use_threads(&mut self, threads: usize) {
        self.meter.helpers.set(threads.saturating_sub(1));
    }

    /// The sowings that it has searched.
    pub fn nodes(&self) -> u64 {
        self.meter.nodes()
    }
}
