use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use qilu::{
    game_core::Coded,
    record::Fault,
    records::{Report, parallel},
};
use serde_json::{Value, json};

use super::{Failure, Outcome, Status};
use crate::{
    arguments::{RecordArgs, threads},
    files::{self, Input},
    language::tell,
    say,
};

/// Replay records (PGN, PDN, Shuqi, Chaigou), and report each fault with its place
#[derive(Debug, clap::Args)]
pub struct Check {
    /// The files; `-` is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    #[command(flatten)]
    records: RecordArgs,

    /// Write a line of JSON for each game
    #[arg(long)]
    json: bool,

    /// The number of threads; 0 is one for each core, up to eight
    #[arg(long, short, value_name = "N", default_value_t = 0, value_parser = threads())]
    threads: u16,
}

impl Check {
    pub fn run(&self, out: &mut dyn Write) -> Outcome {
        let out = &mut files::until_verdict(out, &self.files);
        let mut worst = Status::Fine;
        for path in &self.files {
            let status = match self.check_file(path, out) {
                Err(failure @ Failure::Output(_)) => return Err(failure),
                Err(failure) => failure.at(files::name(path)).report(),
                Ok(status) => status,
            };
            worst = worst.max(status.note());
            out.flush()?;
        }
        Ok(worst)
    }

    fn check_file(&self, path: &Path, out: &mut dyn Write) -> Outcome {
        let ((input, progress), name) = (Input::open(path)?, files::name(path));
        let (mut games, mut faulty, mut plies) = (0_u64, 0_u64, 0_u64);
        // Stays so only while nothing that could be a game has been read.
        let mut unread = Some(say::no_game());
        let mut settings = self.records.settings(path);
        settings.brief = true;
        for report in parallel::check(input, &settings, self.threads.into())? {
            let report = report.map_err(Failure::input)?;
            if !report.faults.is_empty() {
                Status::Refused.note();
            }
            if self.json {
                writeln!(out, "{}", as_json(&name, &report))?;
            } else if !(report.faults.is_empty() && report.notices.is_empty()) {
                progress.suspend(|| write_findings(out, &name, &report))?;
            }
            games += 1;
            faulty += u64::from(!report.faults.is_empty());
            plies += report.plies as u64;
            let unreadable =
                report.faults.iter().find(|fault| matches!(fault.kind, "no-game" | "too-long"));
            unread = unread.and(unreadable).map(Fault::to_message);
        }
        if let Some(cause) = unread {
            return Err(Failure::Unreadable(cause));
        }
        if !self.json {
            writeln!(out, "{}", tell(&say::summary(games, plies, faulty).at(name)))?;
        }
        Ok(if faulty == 0 { Status::Fine } else { Status::Refused })
    }
}

fn write_findings(out: &mut dyn Write, name: &str, report: &Report) -> io::Result<()> {
    let faults = report.faults.iter().map(|it| say::fault(it.to_message(), it.kind));
    let notices = report.notices.iter().map(|it| say::notice(it.to_message(), it.kind));
    for finding in faults.chain(notices) {
        writeln!(out, "{}", tell(&finding.at(name)))?;
    }
    out.flush()
}

fn as_json(name: &str, report: &Report) -> Value {
    let finding = |fault: &Fault| {
        let cause = fault.cause();
        json!({
            "ply": fault.ply,
            "line": fault.place.line,
            "column": fault.place.column,
            "kind": fault.kind,
            "message": tell(cause),
            "cause": cause.root_cause(),
        })
    };
    json!({
        "file": name,
        "index": report.index,
        "game": report.game.as_ref().map(|game| game.name()),
        "plies": report.plies,
        "position": report.game.as_ref().map(|game| game.position()),
        "outcome": report.outcome,
        "faults": report.faults.iter().map(finding).collect::<Value>(),
        "notices": report.notices.iter().map(finding).collect::<Value>(),
    })
}
