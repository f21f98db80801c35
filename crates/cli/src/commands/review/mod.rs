mod judge;

use std::{io::Write, path::PathBuf};

use qilu::{
    AnyTree, Message,
    prelude::*,
    record::{Fault, NodeId},
};

use self::judge::JudgeArgs;
use super::{Console, Failure, Result, Status};
use crate::{
    arguments::RecordArgs,
    failure::warn,
    files::{self, ForceArgs, Input, Kind, Output, Records},
    language::{self, tell},
    messages,
    progress::Progress,
};

/// Find where a game was lost, and what was better
#[derive(Debug, clap::Args)]
pub struct Review {
    /// The record; `-` is standard input
    file: PathBuf,

    /// Which game of the record, from 0 [default: each]
    #[arg(long, value_name = "N")]
    index: Option<usize>,

    /// Save the annotated record, which is otherwise printed
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Save the graph as SVG
    #[arg(long, value_name = "FILE")]
    graph: Option<PathBuf>,

    #[command(flatten)]
    force: ForceArgs,

    #[command(flatten)]
    judge: JudgeArgs,

    #[command(flatten)]
    records: RecordArgs,
}

/// The annotated records.
#[derive(Default)]
struct Annotated {
    text: String,
    format: &'static str,
    count: usize,
}

impl Review {
    pub fn run(&self, out: &mut Console) -> Result {
        let mut outputs = self.force.outputs([&self.file]);
        let graph = outputs.claim_any(&self.graph, Kind::Text(&club::Review::is_graph))?;
        // The records' kind shows later, but a long review should not begin in vain.
        outputs.clone().claim_any(&self.output, Kind::Any)?;
        self.judge.prepare();
        let mut annotated = Annotated::default();
        let reviewed = self.review_file(&mut annotated, graph.as_ref(), out);
        reviewed.map_err(|it| it.at(files::name(&self.file)))?;
        let Annotated { text, format, count } = annotated;
        match &self.output {
            _ if count == 0 => Ok(()),
            Some(path) => {
                outputs.claim(path, Kind::Records(Records::new(format, count)))?.save(text)
            }
            None => out.say_all(text.lines().map(Message::text)),
        }
    }

    /// A game with a fault is reviewed as far as it is legal.
    fn review_file(
        &self,
        annotated: &mut Annotated,
        graph: Option<&Output>,
        out: &mut Console,
    ) -> Result {
        let (input, settings) = (Input::open(&self.file)?.0, self.records.settings(&self.file)?);
        let mut games = files::games(&self.file, input, &settings, self.index)?.peekable();
        games.peek().ok_or_else(|| messages::no_such_index(self.index.unwrap_or(0)))?;
        while let Some((index, record)) = games.next() {
            if self.graph.is_some() && games.peek().is_some() {
                return Err(messages::one_graph().into());
            }
            let record = record.map_err(Failure::input)?;
            let record = record.with_unstated_start().unwrap_or(record);
            let mut report_fault = |fault: &Fault| {
                warn(&fault.to_message().at(files::name(&self.file)));
                out.note(Status::Refused);
            };
            let Ok((tree, report)) = record.salvage_with_text().inspect_err(&mut report_fault)
            else {
                continue;
            };
            files::warn_of_reading(&self.file, &report);
            report.faults.iter().for_each(report_fault);
            let heading = messages::review_of(index + 1, players(&tree));
            match club::Review::new(tree.clone()) {
                Ok(review) => {
                    annotated.text += &self.review(review, &tree, &heading, graph, out)?;
                    annotated.format = tree.kind().record_format();
                    annotated.count += 1;
                }
                Err(error) => out.report(Failure::from(error).at(heading)),
            }
        }
        Ok(())
    }

    /// Prints the findings, and gives the annotated record.
    fn review(
        &self,
        mut review: club::Review,
        tree: &AnyTree,
        heading: &Message,
        graph: Option<&Output>,
        out: &mut Console,
    ) -> Result<String> {
        let progress = Progress::new(tell(heading));
        let judged_by = self.judge.judge(&mut review, &tree.game(NodeId::ROOT), &progress)?;
        drop(progress);
        writeln!(out, "{}\n{}", tell(heading), review.bars())?;
        let mistakes = review.mistakes().into_iter().map(|mistake| review.describe(&mistake));
        out.say_all(mistakes.chain(review.summary()).chain(judged_by))?;
        writeln!(out)?;
        out.flush()?;
        graph.iter().try_for_each(|file| file.save(review.graph(language::chosen())))?;
        Ok(review.commented(language::chosen()).write()?)
    }
}

fn players(tree: &AnyTree) -> String {
    let names =
        ["White", "Black"].into_iter().filter_map(|tag| tree.tag(tag)).filter(|&name| name != "?");
    names.collect::<Vec<_>>().join(" - ")
}
