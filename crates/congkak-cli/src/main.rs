//! The `congkak` command.

mod arena;
mod ask;
mod book;
mod coach;
mod cores;
mod lines;
mod pair;
mod perft;
mod progress;
mod puzzles;
#[cfg(test)]
mod reference;
mod starts;

use std::process::ExitCode;
use std::thread::available_parallelism;

use clap::{Parser, Subcommand};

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
    /// How many cores search the records [default: all]
    #[arg(long, global = true, help_heading = "Limits", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

#[derive(Subcommand)]
enum Command {
    /// Print the state that each record leads to
    ///
    /// `south` and `north` are the rows from hole 1, with `null` where burnt. `stores` and `hands`
    /// give South's first. `choose` lists who is choosing, `rounds` each finished round's totals,
    /// and `ranOut` whose rows were then empty. `result` is `null`, `S`, `N` or `draw`.
    Replay,
    /// Count the sequences of exactly DEPTH choices within the current round
    ///
    /// Prints `count`. There are no waits or slips, and when both choose each choice counts. It
    /// samples first, and refuses more than about 10¹¹ sowings.
    Perft {
        /// How many choices; each one multiplies the time by about six
        depth: u32,
    },
    /// Choose a hole as the computer would
    ///
    /// Prints `side`, `hole` and `reason`, whose `type` is `only`, `opening`, `wins`, `draws` (both
    /// proved), `home`, `capture`, `gains` (both with `seeds`) or `best-guess`.
    Best(ask::Best),
    /// Prove who wins the round under best play, for the one side that is choosing
    ///
    /// A pending choice is taken as known. `outcome` is `win`, `draw`, `loss`, `chance` (a later
    /// simultaneous choice decides) or `unknown` (the budget ran out); in a pair's second round it
    /// is the match's. `bounds` is `[least, most]` of her total. `totals` has a number, bounds or
    /// `null` for each hole. `nodes` is the work done.
    Solve {
        /// Also prove her total at the round's end after each hole
        #[arg(long)]
        totals: bool,
        #[command(flatten)]
        limits: ask::Limits,
    },
    /// Solve a choice that both sides make at once, as a matrix game
    ///
    /// `value[i][j]` is South's expected result, from −1 to 1, after her hole i + 1 and North's j +
    /// 1: a number, bounds or `null`. `mix` is how often she should lift each hole, and `expected`
    /// what that guarantees.
    Opening(ask::Limits),
    /// Say who is winning after each move, and which choices were mistakes
    ///
    /// Each of `moves` has `round`, `actions`, `verdict` and `mistake`. `accuracy` counts South's and North's choices: `best` of those `judged`, and `unjudged`. `misses` are those proved not to be best, with the `right` holes.
    Review,
    /// Make counting questions, as the page's drills and worksheets do (reads no input)
    Drill(coach::Drills),
    /// Pair a tournament's next round and print its standings (reads JSON, one tournament a line)
    ///
    /// A line, of up to 64 MiB, has `system` (`swiss`, `round-robin` or `knock-out`), up to 1,024
    /// `players` in seeding order, and `results`, a list of games for each round. A game has
    /// `south`, `north`, and `totals` or a `result`, which prevails. A player in none had a bye,
    /// unless the optional `absent` lists her for that round; its extra list is for the next. A
    /// knock-out refuses draws and games outside its bracket. Prints `pairs` (South first), `byes`,
    /// both empty at the end, and `standings` by `points`, `tiebreak` and `seeds`.
    Pair,
    /// Play two opponents against each other and print the first one's score (reads no input)
    ///
    /// They swap seats every round. `novice` lands in her store when one handful shows how, and
    /// otherwise picks at random. `score` counts a draw as a half, `interval` is its 95% Wilson
    /// interval, and `settledEarly` is the share of rounds decided before the loser's third choice.
    Arena(Box<arena::Arena>),
    /// Find positions whose result is a proved draw, or a proved handicap (reads no input)
    Starts(starts::Starts),
    /// Prove the tables of fair starts that the page carries (reads no input)
    StartTables {
        /// How many starts for each way of sowing
        #[arg(long, default_value_t = 256)]
        count: usize,
        #[command(flatten)]
        limits: ask::Limits,
    },
    /// Work out the opening book that level 5 carries (reads no input)
    Book(book::Book),
    /// Find, prove and rate puzzles (reads no input)
    ///
    /// Prints one object, whose `puzzles` each have `id`, `record`, `difficulty`, `goal`, `answers`,
    /// `solution` and `rating`. Without `--count` they are the page's 72 graded ones.
    Puzzles(puzzles::Puzzles),
    /// Write the packs of puzzles that the page carries (reads no input)
    PuzzlePacks {
        /// Where to write them
        folder: std::path::PathBuf,
    },
}

fn main() -> ExitCode {
    let Cli { command, threads } = Cli::parse();
    let all = || available_parallelism().map_or(1, usize::from);
    let threads = threads.map_or_else(all, usize::from);
    match command {
        Command::Replay => lines::answer_each(1, |game| Ok(game.state())),
        Command::Perft { depth } => {
            lines::answer_each(threads, |game| perft::count(game.position(), depth))
        }
        Command::Best(best) => lines::answer_each(threads, |game| best.answer(game)),
        Command::Solve { totals, limits } => {
            lines::answer_each(threads, |game| ask::solve(game, totals, limits, threads))
        }
        Command::Opening(limits) => {
            lines::answer_each(threads, |game| ask::opening(game, limits, threads))
        }
        Command::Review => lines::answer_each(threads, coach::review),
        Command::Drill(drills) => lines::print_each(drills.questions()),
        Command::Pair => lines::answer_lines("tournaments", pair::MAX_LINE_BYTES, 1, pair::answer),
        Command::Arena(arena) => lines::print(arena.play()),
        Command::Starts(starts) => lines::print_each(starts.find()),
        Command::StartTables { count, limits } => lines::print(starts::tables(count, limits)),
        Command::Book(book) => lines::print(book.write()),
        Command::Puzzles(puzzles) => lines::print(puzzles.find()),
        Command::PuzzlePacks { folder } => lines::print(puzzles::write_packs(&folder)),
    }
}

#[test]
fn the_reference_is_current() {
    reference::check(<Cli as clap::CommandFactory>::command());
}
