//! Prints puzzles, and writes the page's packs.

use std::fs;
use std::path::Path;

use congkak_ai::coach::puzzles::{self, Puzzle};

use crate::lines::Answer;
use crate::progress::Progress;

#[derive(clap::Args)]
pub struct Puzzles {
    /// Find this many new ones, up to 100,000
    #[arg(long, value_parser = clap::value_parser!(u32).range(..=100_000))]
    count: Option<u32>,
    /// The same seed gives the same puzzles
    #[arg(long, default_value_t = 0, requires = "count")]
    seed: u64,
}

impl Puzzles {
    pub fn find(&self) -> Answer<String> {
        let Some(count) = self.count else {
            return file(puzzles::graded());
        };
        let mut progress = Progress::new("puzzles", Some(count.into()));
        let found = puzzles::found(self.seed).take(count as usize);
        file(found.inspect(|_| progress.add(1)))
    }
}

/// A puzzle a line.
fn file(puzzles: impl IntoIterator<Item = Puzzle>) -> Answer<String> {
    let lines = puzzles
        .into_iter()
        .map(|puzzle| serde_json::to_string(&puzzle));
    let lines = lines.collect::<Result<Vec<_>, _>>()?.join(",\n");
    Ok(format!("{{\"version\":1,\"puzzles\":[\n{lines}\n]}}"))
}

pub fn write_packs(folder: &Path) -> Answer<String> {
    fs::create_dir_all(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut progress = Progress::new("puzzles", None);
    let packs = puzzles::packs(|| progress.add(1));
    let count = packs.len();
    for (number, pack) in packs.into_iter().enumerate() {
        fs::write(
            folder.join(format!("{number}.generated.json")),
            file(pack)? + "\n",
        )?;
    }
    Ok(format!("{{\"packs\":{count}}}"))
}
