//! Every subcommand, run as a user runs it.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Output, Stdio};
use std::thread;

use serde_json::{Value, json};

const ENDGAME: &str = "from=1,0,1,1,0,0,4/49/0,0,0,1,0,0,1/40/S";

fn start(arguments: &str) -> Child {
    Command::new(env!("CARGO_BIN_EXE_congkak"))
        .args(arguments.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn run(arguments: &str, input: impl Into<Vec<u8>>) -> Output {
    let mut child = start(arguments);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.into());
    // A command that refuses its arguments closes its input unread.
    thread::spawn(move || stdin.write_all(&input).ok());
    child.wait_with_output().unwrap()
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

fn parse(lines: &str) -> Vec<Value> {
    lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// The printed objects, once the exit status is checked and standard error is seen to be quiet.
fn answers(arguments: &str, input: impl Into<Vec<u8>>, status: i32) -> Vec<Value> {
    let output = run(arguments, input);
    assert_eq!(
        (output.status.code(), text(&output.stderr)),
        (Some(status), "")
    );
    parse(text(&output.stdout))
}

fn answer(arguments: &str, record: &str) -> Value {
    answers(arguments, format!("{record}\n"), 0).remove(0)
}

/// A fixture's cases, and their records as input.
fn cases(name: &str) -> (Vec<Value>, String) {
    let path = format!(
        "{}/../../tests/fixtures/{name}.jsonl",
        env!("CARGO_MANIFEST_DIR")
    );
    let cases = parse(&std::fs::read_to_string(path).unwrap());
    let records: Vec<_> = cases
        .iter()
        .map(|case| case["record"].as_str().unwrap())
        .collect();
    let input = records.join("\n");
    (cases, input)
}

fn column<'a>(objects: &'a [Value], key: &str) -> Vec<&'a Value> {
    objects.iter().map(|object| &object[key]).collect()
}

#[test]
fn replay_prints_each_state() {
    for name in ["records", "corners", "published"] {
        let (cases, input) = cases(name);
        assert_eq!(
            json!(answers("replay", input, 0)),
            json!(column(&cases, "state"))
        );
    }
}

#[test]
fn a_pair_is_replayed_and_solved_for_its_sum() {
    let pair = "holes=2 from=0,1/6/1,0/0/S pair=1,0/2/0,1/4/N S2";
    assert_eq!(answer("solve", pair)["outcome"], "loss");
    let end = answer("replay", &format!("{pair} N2"));
    assert_eq!(end["rounds"], json!([[7, 1], [3, 5]]));
    assert_eq!(end["result"], "S");
}

#[test]
fn perft_prints_each_count() {
    let (cases, input) = cases("perft");
    let counts: Vec<_> = cases.iter().map(|case| &case["counts"][3]).collect();
    assert_eq!(column(&answers("perft 4", input, 0), "count"), counts);
    assert_eq!(answer("perft 0", "v=1"), json!({ "count": 1 }));
    assert_eq!(answer("perft 4294967295", "holes=2 seeds=1")["count"], 0);
}

#[test]
fn a_bad_record_is_reported_and_the_rest_still_run() {
    let (refused, bad) = cases("refused");
    for (command, good) in [
        ("replay", "S1"),
        ("perft 1", "S1"),
        ("best", ENDGAME),
        ("solve", ENDGAME),
        ("opening", "holes=2"),
    ] {
        let printed = answers(command, format!("{good}\n{bad}\n{good}"), 1);
        let errors = printed.iter().filter(|line| line["error"].is_string());
        assert_eq!(
            (printed.len(), errors.count()),
            (refused.len() + 2, refused.len())
        );
        assert_eq!(printed.first(), printed.last());
    }
}

#[test]
fn pasted_input_reads_as_clean_input() {
    let clean = answer("replay", "rules=jongkak S1 N1");
    let pasted = "\u{feff}RULES=Jongkak s1,n1;\r\n\r\n \t\u{a0}\n\trules=jongkak\u{a0}S1  N1";
    assert_eq!(answers("replay", pasted, 0), [clean.clone(), clean]);
    assert!(answers("replay", "", 0).is_empty());
}

#[test]
fn lines_may_end_and_be_encoded_as_on_any_system() {
    let lines = ["S1", "", "rules=jongkak\u{a0}S1 N1", "S9", "S2"];
    let clean = answers("replay", lines.join("\n"), 1);
    assert_eq!(clean.len(), 4);
    for ending in ["\r", "\r\n", "\r\r\n", "\n\r"] {
        let text = format!("\u{feff}{}{ending}", lines.join(ending));
        let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        for bytes in [
            text.clone().into_bytes(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ] {
            assert_eq!(answers("replay", bytes, 1), clean, "{ending:?}");
        }
    }
}

/// The first line of a stream, after which the command is stopped.
fn first_line(stream: impl Read, mut child: Child) -> String {
    let line = BufReader::new(stream).lines().next();
    child.kill().unwrap();
    child.wait().unwrap();
    line.unwrap().unwrap()
}

#[test]
fn a_line_past_the_limit_is_refused_before_it_ends() {
    let mut child = start("replay");
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(&b"S".repeat((1 << 20) + 1)).unwrap();
    assert!(first_line(child.stdout.take().unwrap(), child).contains("1 MiB"));
}

#[test]
fn perft_refuses_a_count_that_would_never_end() {
    let printed = answers("perft 40", "v=1\nholes=2 seeds=1", 1);
    assert!(
        printed[0]["error"]
            .as_str()
            .unwrap()
            .starts_with("depth 40 needs about")
    );
    assert_eq!(printed[1]["count"], 0);
    let (cases, input) = cases("perft");
    let counts: Vec<_> = cases.iter().map(|case| &case["counts"][5]).collect();
    assert_eq!(
        column(&parse(text(&run("perft 6", input).stdout)), "count"),
        counts
    );
}

#[test]
fn long_work_reports_its_progress_even_to_a_pipe() {
    let commands = [
        (
            "solve --totals --memory 1",
            "rules=congklak holes=11",
            "sowings",
        ),
        ("perft 13", "rules=dakon", "sequences"),
        ("starts --rules holes=11 --memory 1", "", "starts"),
        ("arena 1 2 --rounds 4000000000", "", "rounds"),
    ];
    let children = commands.map(|(arguments, record, things)| {
        let mut child = start(arguments);
        child
            .stdin
            .take()
            .unwrap()
            .write_all(record.as_bytes())
            .unwrap();
        (child, things)
    });
    let lines = children
        .map(|(mut child, things)| (first_line(child.stderr.take().unwrap(), child), things));
    for (line, things) in lines {
        assert!(line.contains(&format!(" {things} after ")), "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn memory_that_cannot_be_had_is_an_error() {
    for command in ["solve", "opening", "book", "starts"] {
        let script = format!("ulimit -v 500000; echo S1 N2 | \"$0\" {command} --memory 4096 2>&1");
        let congkak = env!("CARGO_BIN_EXE_congkak");
        let output = Command::new("sh")
            .args(["-c", &script, congkak])
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(1), "{command}");
        assert!(
            text(&output.stdout).contains("give a --memory smaller than 4096"),
            "{command}"
        );
    }
}

#[test]
fn starts_are_different_proved_and_repeatable() {
    for (margin, total) in [(0, 49), (-6, 43)] {
        let arguments = format!("starts --count 4 --seed 3 --margin {margin}");
        let starts = answers(&arguments, "", 0);
        assert_eq!(starts, answers(&arguments, "", 0));
        let records: HashSet<_> = starts
            .iter()
            .map(|start| start["record"].as_str().unwrap())
            .collect();
        assert_eq!(records.len(), 4);
        for record in records {
            assert_eq!(
                answer("solve --totals", record)["bounds"],
                json!([total, total])
            );
            let state = answer("replay", record);
            let [south, north] = [0, 1].map(|side| state["stores"][side].as_u64().unwrap());
            assert_eq!(state["choose"], json!(["S"]));
            assert!(
                south + north <= 58 && (margin != 0 || south.abs_diff(north) <= 8),
                "{record}"
            );
        }
    }
}

#[test]
fn starts_says_why_it_found_too_few() {
    for (arguments, cause) in [
        ("--margin 50", "from -49 to 49"),
        ("--rules holes=11 --nodes 100000", "no fair start was found"),
        (
            "--rules holes=2,seeds=1 --count 1000",
            "different fair starts",
        ),
    ] {
        let output = run(&format!("starts {arguments}"), "");
        assert_eq!(output.status.code(), Some(1), "{arguments}");
        assert!(
            text(&output.stderr).contains(cause),
            "{}",
            text(&output.stderr)
        );
    }
}

#[test]
fn auto_holds_its_own_against_each_opponent_and_no_more() {
    for other in ["novice", "2", "3"] {
        let result = &parse(text(
            &run(&format!("arena auto {other} --rounds 300"), "").stdout,
        ))[0];
        assert!(
            (0.4..=0.6).contains(&result["score"].as_f64().unwrap()),
            "{other}: {result}"
        );
    }
}

#[test]
fn in_a_race_a_novice_is_even_with_auto_and_each_level_beats_the_one_below() {
    for (pair, range) in [
        ("novice auto", 0.4..0.6),
        ("2 1", 0.6..1.0),
        ("3 2", 0.6..1.0),
    ] {
        let result = answer(&format!("arena {pair} --race --rounds 300"), "");
        let won = result["wins"].as_f64().unwrap() / 300.0;
        assert!(range.contains(&won), "{pair}: {result}");
    }
}

#[test]
fn arena_plays_matches_only_up_to_a_round_limit() {
    let result = answer("arena 3 novice --matches --start rounds=3 --rounds 20", "");
    assert!(result["wins"].as_u64().unwrap() > 15, "{result}");
    assert!(text(&run("arena 1 2 --matches", "").stderr).contains("give a limit"));
}

#[test]
fn every_command_refuses_a_line_that_is_not_utf8() {
    let line = b"{\"system\":\"swiss\",\"players\":[\"Jos\xe9\",\"Ana\"]}\n";
    for command in ["pair", "replay", "perft 1", "best", "solve", "opening"] {
        for mark in ["", "\u{feff}"] {
            let printed = answers(command, [mark.as_bytes(), line].concat(), 1);
            let expected = "byte 34 of the line is not UTF-8: save the input as UTF-8";
            assert_eq!(printed[0]["error"], expected, "{command}");
        }
    }
}

#[test]
fn bytes_that_are_not_text_and_lines_past_the_limit_are_refused() {
    let input = [
        b"S\xff1\n".to_vec(),
        b" ".repeat(3 << 20),
        b"S1\nS1\n".to_vec(),
    ]
    .concat();
    let printed = answers("replay", input, 1);
    let is_error: Vec<_> = printed
        .iter()
        .map(|line| line["error"].is_string())
        .collect();
    assert_eq!(is_error, [true, true, false]);
}

#[test]
fn solve_prints_outcomes_totals_and_honest_bounds() {
    let (cases, input) = cases("solved");
    assert_eq!(
        column(&answers("solve", input, 0), "outcome"),
        column(&cases, "outcome")
    );
    let solved = answer("solve --totals --memory 1", ENDGAME);
    assert_eq!(solved["totals"], json!([55, null, 56, 55, null, null, 52]));
    assert_eq!(solved["bounds"], json!([56, 56]));

    let unknown = answer("solve --totals --nodes 1,0", "rules=dakon");
    assert_eq!(unknown["outcome"], "unknown");
    assert!(unknown["totals"][0][0].as_u64() < unknown["totals"][0][1].as_u64());
    assert_eq!(answer("solve", "rules=dakon")["outcome"], "win");
    assert_eq!(answer("solve", "S1")["outcome"], "chance");
}

#[test]
fn opening_prints_the_table_in_the_docs() {
    let opening = answer("opening", "rules=congkak");
    assert_eq!(
        (&opening["mix"], &opening["expected"]),
        (&json!([1, 0, 0, 0, 0, 0, 0]), &json!(0))
    );
    let docs = include_str!("../../../docs/engine.md").replace(' ', "");
    for (index, row) in opening["value"].as_array().unwrap().iter().enumerate() {
        let cells = row.to_string().replace(['[', ',', ']'], "|");
        let line = format!("|**S{}**{}", index + 1, cells.replace('-', "−"));
        assert!(docs.contains(&line), "{line}");
    }
}

#[test]
fn opening_mixes_and_leaves_out_holes_that_cannot_be_lifted() {
    let opening = answer("opening", "S2 N6");
    assert_eq!(opening["mix"], json!([0, 0.5, 0, 0, 0, 0, 0.5]));
    assert_eq!(opening["value"][1], json!([1, -1, 1, null, 1, null, -1]));
    assert_eq!(opening["value"][2], json!(vec![Value::Null; 7]));
    assert_eq!(
        answer("opening --nodes 0", "v=1")["value"][0][1],
        json!([-1, 1])
    );
}

#[test]
fn best_takes_a_level_a_side_and_a_seed() {
    let best = json!({ "side": "S", "hole": 3, "reason": { "type": "wins" } });
    assert_eq!(answer("best", ENDGAME), best);
    assert_eq!(answer("best --side n --nodes 0", "v=1")["side"], "N");
    let hole = |seed: u8| answer(&format!("best --level 1 --seed {seed}"), "v=1")["hole"].clone();
    assert_eq!(hole(0), hole(0));
    assert!((1..10).any(|seed| hole(seed) != hole(0)));
}

#[test]
fn a_question_that_does_not_fit_the_position_names_the_cause() {
    for (command, record, cause) in [
        ("solve", "v=1", "both sides are choosing"),
        ("opening", "S1", "only N is choosing"),
        ("best --side S", "S1", "S is not choosing"),
        ("best", "Sresign", "the match is over"),
        ("solve", "Sresign", "the match is over"),
    ] {
        let error = &answers(command, record, 1)[0]["error"];
        assert!(error.as_str().unwrap().starts_with(cause), "{error}");
    }
}

#[test]
fn arena_ranks_the_gentle_levels() {
    let number = |result: &Value, key: &str| result[key].as_f64().unwrap();
    for (pair, range) in [
        ("1 novice", 0.35..0.6),
        ("2 1", 0.65..1.0),
        ("3 2", 0.65..1.0),
    ] {
        let result = answer(&format!("arena {pair} --rounds 300"), "");
        let score = number(&result, "score");
        assert!(range.contains(&score), "{pair}: {result}");
        assert_eq!(
            ["wins", "draws", "losses"]
                .map(|key| number(&result, key))
                .iter()
                .sum::<f64>(),
            300.0
        );
        let [low, high] = [0, 1].map(|end| result["interval"][end].as_f64().unwrap());
        assert!(low < score && score < high && high - low < 0.12);
    }
}

#[test]
fn arena_is_repeatable_and_needs_a_round_to_play() {
    let play = || answer("arena 5 4 --rounds 6 --start holes=3 --seed 2", "");
    assert_eq!(play(), play());
    let over = run("arena 1 2 --start Sresign", "");
    assert_eq!(
        (over.status.code(), text(&over.stderr)),
        (Some(1), "congkak: the match is over\n")
    );
}

#[test]
fn book_rebuilds_the_committed_lines() {
    let rebuilt = run("book --depth 3", "");
    let committed = include_str!("../../congkak-ai/src/opening/book.generated.txt").lines();
    let shallow: Vec<_> = committed.filter(|line| !line.starts_with("   ")).collect();
    assert_eq!(text(&rebuilt.stdout).lines().collect::<Vec<_>>(), shallow);
    assert!(text(&run("book --nodes 5", "").stderr).contains("needs more --nodes"));
}

#[test]
fn puzzles_rebuilds_the_committed_file() {
    let committed = include_str!("../../../www/game/curriculum/puzzles.generated.json");
    assert!(
        text(&run("puzzles", "").stdout)
            .lines()
            .eq(committed.lines())
    );
}

#[test]
fn puzzles_finds_as_many_as_are_asked_for_by_the_seed() {
    let find = |arguments: &str| {
        let output = run(&format!("puzzles {arguments}"), "");
        let all: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        all["puzzles"].as_array().unwrap().clone()
    };
    let five = find("--count 5 --seed 1");
    assert_eq!(five.len(), 5);
    assert!(five.iter().all(|puzzle| puzzle["rating"].is_u64()));
    assert_eq!(find("--count 1 --seed 1"), five[..1]);
    assert!(find("--count 0").is_empty());
    for other in find("--count 5 --seed 18446744073709551615") {
        assert!(
            five.iter()
                .all(|one| one["record"] != other["record"] && one["id"] != other["id"])
        );
    }
    for (arguments, cause) in [("--count 100001", "100000"), ("--seed 1", "--count")] {
        let refused = run(&format!("puzzles {arguments}"), "");
        assert!(!refused.status.success() && text(&refused.stderr).contains(cause));
    }
}

#[test]
fn every_subcommand_has_help() {
    let overview = run("--help", "");
    for name in [
        "replay", "perft", "best", "solve", "opening", "arena", "starts", "book", "puzzles",
    ] {
        let help = run(&format!("{name} --help"), "");
        assert!(
            help.status.success() && text(&help.stdout).contains(&format!("Usage: congkak {name}"))
        );
        assert!(text(&overview.stdout).contains(&format!("  {name} ")));
    }
}

#[test]
fn a_bad_argument_is_named_with_status_two() {
    for (arguments, named) in [
        ("", "Usage"),
        ("sow", "sow"),
        ("perft", "DEPTH"),
        ("perft two", "two"),
        ("best --level 6", "from 1 to 5"),
        ("best --side W", "S, N"),
        ("solve --nodes many", "whole number"),
        ("solve --memory 0", "--memory"),
        ("arena 1 expert", "novice"),
        ("arena 1 2 --rounds 0", "--rounds"),
        ("arena 1 2 --start holes=12", "holes=12"),
        ("starts --rules S1", "options only"),
        ("starts --rules holes=12", "holes=12"),
        ("book chess", "chess"),
    ] {
        let output = run(arguments, "");
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(text(&output.stderr).contains(named), "{arguments}");
    }
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let mut child = start("replay");
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"S1\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""));
}

#[test]
fn review_gives_the_verdict_after_each_move() {
    let verdict = json!({ "winner": "S", "proved": true, "margin": 14, "exact": true });
    assert_eq!(
        answer("review", &format!("{ENDGAME} S3"))["moves"],
        json!([{ "round": 1, "actions": ["S3"], "verdict": verdict, "mistake": null }])
    );
}

#[test]
fn review_counts_the_best_choices() {
    let [best, worse] = ["S3", "S1"].map(|hole| answer("review", &format!("{ENDGAME} {hole}")));
    let count = |best, judged| json!({ "best": best, "judged": judged, "unjudged": 0 });
    assert_eq!(best["accuracy"], json!([count(1, 1), count(0, 0)]));
    assert_eq!(worse["accuracy"][0], count(0, 1));
    assert_eq!(worse["misses"][0]["right"], json!(["S3"]));
}

#[test]
fn drill_prints_a_worksheets_questions() {
    let is_sheet_1 =
        |case: &Value| case["drill"] == "capture" && case["level"] == 2 && case["seed"] == 15;
    let last = cases("drills").0.into_iter().find(is_sheet_1).unwrap();
    let sheet = answers("drill capture --level 2 --seed 8 --count 8", "", 0);
    assert_eq!((sheet.len(), &sheet[7]["record"]), (8, &last["record"]));
    assert_eq!(run("drill capture --level 6", "").status.code(), Some(2));
}

#[test]
fn start_tables_begins_the_tables_that_the_page_carries() {
    let carried = include_str!("../../../www/game/starts/starts.generated.json");
    let printed = run("start-tables --count 2", "").stdout;
    let tables: Vec<String> = serde_json::from_slice(&printed).unwrap();
    assert_eq!(tables.len(), 4);
    assert!(tables.iter().all(|table| carried.contains(table)));
}

#[test]
fn several_cores_print_what_one_does_in_the_same_order() {
    let (_, records) = cases("solved");
    // The first line is the slowest, and a refusal keeps its place too.
    let input = format!("rules=malaysia from=0,1,4,1,8,5,1/45/1,1,1,3,9,0,3/15/S\nS9\n{records}");
    let on = |threads| {
        answers(
            &format!("solve --totals --nodes 600000 --threads {threads}"),
            &*input,
            1,
        )
    };
    let one = on(1);
    assert!(one[1]["error"].is_string() && one.len() == input.lines().count());
    assert_eq!(on(4), one);
}
