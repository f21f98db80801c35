//! The `qilu` command. It holds no rules: each subcommand is a call into the `qilu` crate.

mod arguments;
mod commands;
mod failure;
mod files;
mod interrupt;
mod language;
mod messages;
mod position;
mod progress;
mod usage;

use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use clap::Parser;
use failure::{Failure, Status};
use qilu::Language;

const EPILOGUE: &str = "\
Examples:
  qilu moves shuqi --notation spoken
  qilu perft chess 5 --divide --moves \"e4 e5\"
  qilu why international 31-27 --moves \"32-28 19-23\"
  qilu solve 3 3 8 8 --target 24 --level rational

Exit status:
  0  fine
  1  the input breaks a rule, or there is no solution
  2  the input or the call could not be read";

/// Exact rules for Shuqi, draughts, Chaigou and chess.
#[derive(Debug, Parser)]
#[command(name = "qilu", version, after_help = EPILOGUE)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,

    /// The language of all that is printed: en or zh [default: the locale's]
    #[arg(long, global = true, value_name = "LANG", value_parser = arguments::language)]
    lang: Option<Language>,
}

fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) if language::chosen() == Language::English => error.exit(),
        Err(error) => {
            let text = usage::in_chinese(&error);
            let _ = match error.use_stderr() {
                true => io::stderr().write_all(text.as_bytes()),
                false => io::stdout().write_all(text.as_bytes()),
            };
            return ExitCode::from(if error.use_stderr() { 2 } else { 0 });
        }
    };
    let mut out = BufWriter::new(io::stdout().lock());
    let result = cli.command.run(&mut out);
    let flushed = out.flush().map_err(Failure::from);
    let status = match (result, flushed) {
        (Ok(status), Ok(())) => status,
        (Ok(status), Err(failure)) => status.max(failure.report()),
        (Err(failure), _) => failure.report(),
    };
    ExitCode::from(match status {
        Status::Fine => 0,
        Status::Refused => 1,
        Status::Unreadable => 2,
        Status::Interrupted => interrupt::STATUS,
    })
}
