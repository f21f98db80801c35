use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use qilu::{
    record::Fault,
    records::{self, Report},
};
use serde_json::{Value, json};

use super::{Failure, Outcome, Status};
use crate::{
    arguments::RecordArgs,
    files::{self, Input},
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
}

impl Check {
    pub fn run(&self, out: &mut dyn Write) -> Outcome {
        let mut worst = Status::Fine;
        for path in &self.files {
            let status = match self.check_file(path, out) {
                Err(failure @ Failure::Output(_)) => return Err(failure),
                Err(failure) => failure.at(files::name(path)).report(),
                Ok(status) => status,
            };
            out.flush()?;
            worst = worst.max(status);
        }
        Ok(worst)
    }

    fn check_file(&self, path: &Path, out: &mut dyn Write) -> Outcome {
        let ((input, progress), name) = (Input::open(path)?, files::name(path));
        let (mut games, mut faulty, mut plies) = (0_u64, 0_u64, 0_u64);
        // Stays so only while nothing that could be a game has been read.
        let mut unread = Some("no game was found in it".to_string());
        for report in records::check(input, &self.records.settings(path))? {
            let report = report.map_err(Failure::unreadable)?;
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
            unread = unread.and(unreadable).map(Fault::to_string);
        }
        if let Some(cause) = unread {
            return Err(Failure::Unreadable(cause));
        }
        if !self.json {
            let noun = if games == 1 { "game" } else { "games" };
            let unit = if plies == 1 { "ply" } else { "plies" };
            writeln!(out, "{name}: {games} {noun}, {plies} legal {unit}, {faulty} with faults")?;
        }
        Ok(if faulty == 0 { Status::Fine } else { Status::Refused })
    }
}

fn write_findings(out: &mut dyn Write, name: &str, report: &Report) -> io::Result<()> {
    for (level, findings) in [("fault", &report.faults), ("notice", &report.notices)] {
        for finding in findings {
            writeln!(out, "{name}: {level}: {finding} [{}]", finding.kind)?;
        }
    }
    out.flush()
}

fn as_json(name: &str, report: &Report) -> Value {
    let finding = |Fault { ply, place, kind, message, .. }: &Fault| json!({ "ply": ply, "line": place.line, "column": place.column, "kind": kind, "message": message });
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
