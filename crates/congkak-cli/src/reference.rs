//! Keeps the reference in docs/command.md the same as `--help`.

use std::fmt::Write;
use std::{env, fs};

use clap::{Arg, Command};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/command.md");
const REGENERATE: &str = "UPDATE_DOCS=1 cargo test -p congkak-cli --bin congkak reference";

fn item(arg: &Arg) -> String {
    let help = arg.get_help().unwrap();
    match arg.get_default_values() {
        defaults @ [_, ..] if arg.get_action().takes_values() => {
            let defaults: Vec<_> = defaults.iter().flat_map(|it| it.to_str()).collect();
            format!("- `{arg}`: {help} [default: {}]\n", defaults.join(" "))
        }
        _ => format!("- `{arg}`: {help}\n"),
    }
}

fn section(command: &Command) -> String {
    let positionals = command.get_positionals().map(|arg| format!(" {arg}"));
    let (name, arguments) = (command.get_name(), positionals.collect::<String>());
    let about = command.get_long_about().or(command.get_about()).unwrap();
    let mut text = format!("\n## `{name}{arguments}`\n\n{about}");
    text += if text.ends_with('.') { "\n" } else { ".\n" };
    let arguments =
        (command.get_arguments()).filter(|arg| arg.get_id() != "help" && !arg.is_global_set());
    // The page's introduction has the flags that have a heading, which several commands share.
    let (shared, own): (Vec<_>, Vec<_>) =
        arguments.partition(|arg| arg.get_help_heading().is_some());
    if own.len() + shared.len() > 0 {
        text.push('\n');
    }
    text.extend(own.into_iter().map(item));
    if !shared.is_empty() {
        let flags: Vec<_> = shared.iter().map(|arg| format!("`{arg}`")).collect();
        writeln!(text, "- {}", flags.join(", ")).unwrap();
    }
    text
}

/// Everything from the page's marker on is generated.
pub fn check(mut command: Command) {
    command.build();
    let page = fs::read_to_string(PAGE).unwrap().replace("\r\n", "\n");
    let (introduction, _) = page.split_once("<!--").unwrap();
    let mut wanted = format!("{introduction}<!-- Generated from here on by: {REGENERATE} -->\n\n");
    wanted += "Searches share these limits:\n\n";
    let solve = command.find_subcommand("solve").unwrap();
    let limits = solve.get_arguments();
    wanted.extend(
        limits
            .filter(|arg| arg.get_help_heading().is_some())
            .map(item),
    );
    let subcommands = command.get_subcommands();
    wanted.extend(
        subcommands
            .filter(|it| it.get_name() != "help")
            .map(section),
    );
    match env::var_os("UPDATE_DOCS") {
        Some(_) => fs::write(PAGE, wanted).unwrap(),
        None => assert!(
            page == wanted,
            "docs/command.md is out of date: run {REGENERATE}"
        ),
    }
}
