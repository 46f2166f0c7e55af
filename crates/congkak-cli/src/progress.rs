//! Long work says on standard error that it is still going.

use std::io::{self, IsTerminal, Write};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use congkak_ai::Task;
use indicatif::{HumanCount, MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};

use crate::cores;

const LONG_SEARCH: u64 = 500_000;
const FIRST_LINE: Duration = Duration::from_secs(5);
const LONGEST_SILENCE: Duration = Duration::from_secs(60);

/// Records that are answered at once each get a line of the terminal.
static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// A bar on a terminal. Anywhere else, a line after five seconds and then at least every minute.
pub struct Progress {
    things: &'static str,
    bar: ProgressBar,
    began: Instant,
    next_line: Duration,
}

impl Progress {
    /// Counts `things`, of which there are `all` if that is known.
    pub fn new(things: &'static str, all: Option<u64>) -> Progress {
        let (bar, template) = match all {
            Some(all) => (
                ProgressBar::new(all),
                "{wide_bar} {human_pos}/{human_len} {msg} {elapsed}",
            ),
            None => (ProgressBar::no_length(), "{human_pos} {msg} {elapsed}"),
        };
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        Progress {
            things,
            bar: (BARS.add(bar).with_style(style).with_message(things))
                .with_finish(ProgressFinish::AndClear),
            began: Instant::now(),
            next_line: FIRST_LINE,
        }
    }

    /// Counts so many more as done. Call it often, if only with 0.
    pub fn add(&mut self, done: u64) {
        self.bar.inc(done);
        let elapsed = self.began.elapsed();
        if elapsed < self.next_line {
            return;
        }
        self.next_line = elapsed + elapsed.min(LONGEST_SILENCE);
        if self.bar.is_hidden() {
            let all = self
                .bar
                .length()
                .map(|all| format!(" of {}", HumanCount(all)));
            let (done, all) = (HumanCount(self.bar.position()), all.unwrap_or_default());
            note(&format!(
                "{done}{all} {} after {} s",
                self.things,
                elapsed.as_secs()
            ));
        }
    }

    /// Runs a search that is part of the work.
    pub fn finish<T: Clone>(&mut self, mut task: Task<T>) -> T {
        loop {
            match task.step() {
                Some(answer) => return answer,
                None => self.add(0),
            }
        }
    }
}

/// Runs a search that is the whole work, counting its sowings towards `limit`. If it is long, it
/// takes those of `threads` that no other record needs.
pub fn search<T: Clone>(task: &mut Task<T>, limit: Option<u64>, threads: usize) -> T {
    let mut progress = Progress::new("sowings", limit);
    loop {
        let before = task.nodes();
        if before > LONG_SEARCH {
            task.use_threads(cores::share(threads));
        }
        match task.step() {
            Some(answer) => return answer,
            None => progress.add(task.nodes() - before),
        }
    }
}

/// Says that the command is waiting, to somebody who may not know that it reads lines.
pub fn ask_for(things: &str) {
    if io::stdin().is_terminal() {
        note(&format!("type or paste {things}, one a line; Ctrl+C stops"));
    }
}

/// A closed standard error is no reason to stop.
pub fn note(text: &str) {
    writeln!(io::stderr(), "congkak: {text}").ok();
}
