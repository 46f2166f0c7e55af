//! The `congkak` command.

mod lines;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use serde_json::json;

/// Congkak, the Malay sowing game.
///
/// Commands read records from standard input, one a line, and print one JSON object a line.
/// A bad record prints {"error": "..."}, the rest still run, and the exit status is 1.
#[derive(Parser)]
#[command(
    name = "congkak",
    version,
    after_help = "Example:\n  echo 'rules=jongkak S1 N1 S4 N2' | congkak replay"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print the state that each record leads to
    Replay,
    /// Count the sequences of exactly DEPTH choices within the current round
    Perft {
        /// How many choices; each one multiplies the time by about six
        depth: u32,
    },
}

fn main() -> ExitCode {
    match Cli::parse().command {
        Command::Replay => lines::answer_each(|game| Ok(game.state())),
        Command::Perft { depth } => {
            lines::answer_each(|game| Ok(json!({ "count": game.position().perft(depth) })))
        }
    }
}
