//! The command's contract with scripts.

mod arithmetic;
mod club;
mod draughts;
mod inputs;
mod language;
#[cfg(unix)]
mod matches;
mod output;
mod playing;
mod portable;
mod positions;
mod recorded;
mod records;
mod released;
mod replacing;
mod tables;
mod winnable;

use std::{
    io::Write,
    process::{Command, Stdio},
};

const QILU: &str = env!("CARGO_BIN_EXE_qilu");

#[derive(Debug)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn last_line(&self) -> &str {
        self.out.lines().last().unwrap_or_default()
    }

    fn json(&self) -> Vec<serde_json::Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn fails(&self, status: i32, words: &str) {
        assert!(self.status == status && self.err.contains(words), "{self:?}");
    }
}

fn fed(input: impl AsRef<[u8]>, arguments: &[&str]) -> Run {
    let mut command = Command::new(QILU);
    command.env("LC_ALL", "C").env_remove("LANGUAGE");
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn qilu(arguments: &[&str]) -> Run {
    fed("", arguments)
}
