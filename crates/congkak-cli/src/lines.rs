//! Records in, one JSON object a line out.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::process::ExitCode;

use congkak_core::{Game, MAX_RECORD_BYTES};
use serde::Serialize;
use serde_json::json;

/// What to print for a record, or why there is nothing to print.
pub type Answer<T> = Result<T, Box<dyn Error>>;

/// Answers every record on standard input.
pub fn answer_each<T: Serialize>(answer: impl FnMut(&Game) -> Answer<T>) -> ExitCode {
    exit_code(run(io::stdin().lock(), io::stdout().lock(), answer))
}

/// Prints the one answer of a command that reads no records.
pub fn print(answer: Answer<impl Display>) -> ExitCode {
    let text = answer.map_err(|error| io::Error::other(error.to_string()));
    exit_code(
        text.and_then(|text| writeln!(io::stdout(), "{text}"))
            .map(|()| true),
    )
}

fn exit_code(all_good: io::Result<bool>) -> ExitCode {
    match all_good {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        // The reader has had enough, as with `| head`.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("congkak: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Says whether every record was good.
fn run<T: Serialize>(
    mut input: impl BufRead,
    mut output: impl Write,
    mut answer: impl FnMut(&Game) -> Answer<T>,
) -> io::Result<bool> {
    let mut all_good = true;
    while let Some(line) = read_line(&mut input)? {
        let is_blank = line.trim_start_matches('\u{feff}').trim().is_empty();
        if is_blank && line.len() <= MAX_RECORD_BYTES {
            continue;
        }
        let answered = line.parse().map_err(Box::from).and_then(|g| answer(&g));
        let json = match answered {
            Ok(value) => serde_json::to_string(&value)?,
            Err(error) => {
                all_good = false;
                json!({ "error": error.to_string() }).to_string()
            }
        };
        writeln!(output, "{json}")?;
    }
    Ok(all_good)
}

/// Reads a line without its ending. Of one over the limit, it keeps just enough to be refused.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    const KEPT: usize = MAX_RECORD_BYTES + "\r\n".len();
    let mut bytes = Vec::new();
    input.take(KEPT as u64).read_until(b'\n', &mut bytes)?;
    if bytes.len() == KEPT && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    let text = String::from_utf8_lossy(&bytes);
    Ok(text.lines().next().map(str::to_owned))
}
