//! Records in, one JSON object a line out.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::process::ExitCode;

use congkak_core::{Game, MAX_RECORD_BYTES};
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Serialize;
use serde_json::json;

use crate::{cores, progress};

/// What to print for a record, or why there is nothing to print.
pub type Answer<T> = Result<T, Box<dyn Error>>;

/// Answers every record on standard input, up to `threads` at once, in their order.
pub fn answer_each<T: Serialize>(
    threads: usize,
    answer: impl Fn(&Game) -> Answer<T> + Sync,
) -> ExitCode {
    answer_lines("records", MAX_RECORD_BYTES, threads, |line| {
        answer(&line.parse()?)
    })
}

/// Answers every line. One of more than `limit` bytes is cut just past that, for `answer` to refuse.
pub fn answer_lines<T: Serialize>(
    things: &str,
    limit: usize,
    threads: usize,
    answer: impl Fn(&str) -> Answer<T> + Sync,
) -> ExitCode {
    progress::ask_for(things);
    // Without `utf8_passthru`, bad bytes after a byte-order mark would be replaced unseen.
    let decoder = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(io::stdin());
    let mut lines = Lines {
        input: BufReader::new(decoder),
        limit,
        is_cut: false,
    };
    let mut all_good = true;
    let printed = cores::map_in_order(
        threads,
        || lines.read(),
        |bytes| answer_line(&bytes, limit, &answer),
        |json| {
            all_good &= !matches!(json, Some(Err(_)));
            json.map_or(Ok(()), |(Ok(json) | Err(json))| {
                writeln!(io::stdout(), "{json}")
            })
        },
    );
    exit_code(printed.map(|()| all_good))
}

/// Prints the one answer of a command that reads no records.
pub fn print(answer: Answer<impl Display>) -> ExitCode {
    print_each([answer])
}

/// Prints such a command's answers as they come, up to the first failure.
pub fn print_each(answers: impl IntoIterator<Item = Answer<impl Display>>) -> ExitCode {
    let print = |answer: Answer<_>| match answer {
        Ok(text) => writeln!(io::stdout(), "{text}"),
        Err(error) => Err(io::Error::other(error.to_string())),
    };
    exit_code(answers.into_iter().try_for_each(print).map(|()| true))
}

fn exit_code(all_good: io::Result<bool>) -> ExitCode {
    match all_good {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        // The reader has had enough, as with `| head`.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            progress::note(&error.to_string());
            ExitCode::FAILURE
        }
    }
}

/// The JSON of a line's answer or of its refusal. A blank line has neither.
fn answer_line<T: Serialize>(
    bytes: &[u8],
    limit: usize,
    answer: impl Fn(&str) -> Answer<T>,
) -> Option<Result<String, String>> {
    let answer = match str::from_utf8(bytes) {
        _ if bytes.len() > limit => answer(&String::from_utf8_lossy(bytes)),
        Ok(line) if line.trim_start_matches('\u{feff}').trim().is_empty() => return None,
        Ok(line) => answer(line),
        Err(error) => Err(format!(
            "byte {} of the line is not UTF-8: save the input as UTF-8",
            error.valid_up_to() + 1
        )
        .into()),
    };
    let json = answer.and_then(|value| Ok(serde_json::to_string(&value)?));
    Some(json.map_err(|error| json!({ "error": error.to_string() }).to_string()))
}

/// Text that is split at every CR and LF, so that CR LF only adds a blank line.
struct Lines<R> {
    input: R,
    limit: usize,
    /// Whether the last line was over the limit, and its rest has yet to be skipped.
    is_cut: bool,
}

impl<R: BufRead> Lines<R> {
    /// A line without its ending. One over the limit is returned as soon as it can be refused.
    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        for byte in (&mut self.input).bytes() {
            match (byte?, self.is_cut) {
                (b'\r' | b'\n', true) => self.is_cut = false,
                (b'\r' | b'\n', false) if !line.is_empty() => break,
                (b'\r' | b'\n', false) | (_, true) => {}
                (byte, false) => line.push(byte),
            }
            if line.len() > self.limit {
                self.is_cut = true;
                break;
            }
        }
        Ok((!line.is_empty()).then_some(line))
    }
}
