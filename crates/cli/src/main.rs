//! The `qilu` command. It holds no rules: each subcommand is a call into the `qilu` crate.

mod arguments;
mod commands;
mod console;
mod failure;
mod files;
mod interrupt;
mod language;
mod messages;
mod position;
mod progress;
mod usage;

use std::{io::Write, process::ExitCode};

use clap::{CommandFactory, FromArgMatches, Parser};
use console::Console;
use qilu::Language;

/// Exact rules for Shuqi, draughts, Chaigou and chess.
#[derive(Debug, Parser)]
#[command(name = "qilu", version, after_help = messages::after_help().render(language::chosen()))]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,

    /// The language of all that is printed: en or zh [default: the locale's]
    #[arg(long, global = true, value_name = "LANG", value_parser = arguments::language)]
    lang: Option<Language>,
}

fn main() -> ExitCode {
    let matches = match language::chosen() {
        Language::English => Cli::command().get_matches(),
        _ => usage::in_chinese(Cli::command())
            .try_get_matches()
            .unwrap_or_else(|error| error.apply::<usage::Chinese>().exit()),
    };
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let matches = matches.subcommand().map_or(&matches, |(_, matches)| matches);
    let mut out = Console::new();
    let (result, flushed) = (cli.command.run(matches, &mut out), out.flush());
    if let Err(failure) = result.and(flushed.map_err(Into::into)) {
        out.report(failure);
    }
    ExitCode::from(out.status() as u8)
}
