use std::{
    io::Write,
    path::{Path, PathBuf},
};

use club::{Marker, Marking, Marks};
use qilu::{
    Message, Verdict,
    game_core::{Argument, Coded},
    record::Fault,
    records::{self, Games, Report, Summary, parallel},
};
use serde::Serialize;
use serde_json::{Value, json};

use super::{
    Console, Failure, Result, Status,
    show::{by_side, scores},
};
use crate::{
    arguments::{RecordArgs, threads},
    failure::warn,
    files::{self, ForceArgs, Input},
    language::{self, tell},
    messages,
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

    /// Apply Shuqi's competition rules: equations must be given, and three penalty points lose
    #[arg(long)]
    competition: bool,

    /// End a game of Shuqi that is not over by the time call, so that the scores decide
    #[arg(long)]
    time_call: bool,

    /// Print one table of a class's Shuqi records: pupil, mistakes, penalty points and score
    #[arg(long, conflicts_with = "json")]
    table: bool,

    /// Save that table for a spreadsheet, as .xlsx or .csv
    #[arg(long, value_name = "FILE")]
    export: Option<PathBuf>,

    #[command(flatten)]
    force: ForceArgs,

    /// The number of threads; 0 is one for each core, up to eight
    #[arg(long, short, value_name = "N", default_value_t = 0, value_parser = threads())]
    threads: u16,
}

impl Check {
    pub fn run(&self, out: &mut Console) -> Result {
        out.outlive_pipe(&self.files);
        let mut class = Vec::new();
        for path in &self.files {
            let mut markings = Vec::new();
            match self.check_file(path, &mut markings, out) {
                Err(failure @ Failure::Output(_)) => return Err(failure),
                Err(failure) => out.report(failure.at(files::name(path))),
                Ok(()) => {}
            }
            class.push((path.file_stem().unwrap_or_default().to_string_lossy().into(), markings));
            out.flush()?;
        }
        let sheet = Marking::sheet(&class);
        if let Some(path) = &self.export {
            self.force.outputs(&self.files).save_sheet(path, &sheet)?;
        }
        if self.table {
            write!(out, "{}", sheet.to_text(language::chosen()))?;
        }
        Ok(())
    }

    fn reports(&self, path: &Path, input: Input) -> Result<Games<'_, (Report, Option<Marking>)>> {
        let mut settings = self.records.settings(path)?;
        if !(self.competition || self.time_call || self.table || self.export.is_some()) {
            settings.brief = true;
            let reports = parallel::check(input, &settings, self.threads.into())?;
            return Ok(Box::new(reports.map(|report| Ok((report?, None)))));
        }
        let marker = Marker { competition: self.competition, time_call: self.time_call };
        Ok(Box::new(records::read(input, &settings)?.map(move |record| Ok(marker.mark(&record?)))))
    }

    fn check_file(
        &self,
        path: &Path,
        markings: &mut Vec<Option<Marking>>,
        out: &mut Console,
    ) -> Result {
        let ((input, progress), name) = (Input::open(path)?, files::name(path));
        let (mut games, mut faulty, mut plies) = (0_u64, 0_u64, 0_u64);
        // Stays so only while nothing that could be a game has been read.
        let mut unread = Some(messages::no_game());
        for checked in self.reports(path, input)? {
            let (report, marking) = checked.map_err(Failure::input)?;
            if !report.faults.is_empty() {
                out.note(Status::Refused);
            }
            if self.json {
                out.print(as_json(&name, &report, marking.as_ref()))?;
            } else if self.table {
                // The table has no place for what the reader missed or had to assume.
                let unseen = report.faults.iter().filter(|it| it.is_gap).chain(&report.notices);
                unseen.for_each(|it| progress.suspend(|| warn(&it.to_message().at(&name))));
            } else if let lines @ [_, ..] = &findings(&report, marking.as_ref())[..] {
                progress.suspend(|| write_findings(out, &name, lines))?;
            }
            if self.table || self.export.is_some() {
                markings.push(marking);
            }
            games += 1;
            faulty += u64::from(!report.faults.is_empty());
            plies += report.plies as u64;
            let unreadable =
                report.faults.iter().find(|fault| matches!(fault.kind, "no-game" | "too-long"));
            unread = unread.and(unreadable).map(Fault::to_message);
        }
        if let Some(cause) = unread {
            return Err(cause.into());
        }
        if !self.json && !self.table {
            out.say(messages::summary(games, plies, faulty).at(name))?;
        }
        Ok(())
    }
}

fn findings(report: &Report, marking: Option<&Marking>) -> Vec<Message> {
    let faults = report.faults.iter().map(|it| messages::fault(it.to_message(), it.kind));
    let notices = report.notices.iter().map(|it| messages::notice(it.to_message(), it.kind));
    faults.chain(notices).chain(result(report, marking)).collect()
}

/// In a game that keeps scores.
fn result(report: &Report, marking: Option<&Marking>) -> Option<Message> {
    let game = report.game.as_ref().filter(|game| report.plies > 0 && game.scores().is_some())?;
    let mut parts = vec![scores(game)?];
    let sides = game.sides().into_iter().zip(marking.map_or(&[][..], Marking::marks));
    parts.extend(sides.map(|(side, it)| {
        messages::penalty_points(game.kind().term(side), it.penalty_points().to_string())
    }));
    let ended =
        report.result.and_then(|it| Some(Verdict { winner: it.winner, reason: it.reason? }));
    parts.extend(ended.filter(|_| !game.is_played_alone()).map(|it| game.kind().describe(it)));
    Some(messages::game_result(report.index + 1, Argument::list(parts)))
}

fn write_findings(out: &mut Console, name: &str, findings: &[Message]) -> Result {
    out.say_all(findings.iter().map(|finding| finding.clone().at(name)))?;
    Ok(out.flush()?)
}

#[derive(Serialize)]
struct JsonLine<'a> {
    file: &'a str,
    index: usize,
    #[serde(flatten)]
    summary: Summary<Verdict, Value>,
    sound_plies: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    scores: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    penalties: Option<Value>,
}

fn as_json(name: &str, report: &Report, marking: Option<&Marking>) -> String {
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
    let game = report.game.as_ref();
    let penalties = marking.map(|it| it.marks().iter().map(Marks::penalty_points));
    let line = JsonLine {
        file: name,
        index: report.index,
        summary: report.summary(|_, outcome| outcome, finding),
        sound_plies: report.sound_plies,
        scores: game.and_then(|game| Some(by_side(game, game.scores()?))),
        penalties: game.zip(penalties).map(|(game, points)| by_side(game, points)),
    };
    serde_json::to_string(&line).expect("each key is a string")
}
