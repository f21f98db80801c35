use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
};

use club::{Part, Topic};
use qilu::{
    Message,
    prelude::*,
    shuqi::{Rules, Tactic},
};

use super::{Console, Result};
use crate::{
    arguments::{between, parsed, shuqi_level},
    files::{self, ForceArgs, Kind},
    language, messages,
};

/// Make Shuqi exercises, as a page to print from a browser
#[derive(Debug, clap::Args)]
pub struct Worksheet {
    /// grade1, standard, grade3 or grade4
    #[arg(long, short, value_name = "L", default_value = "standard", value_parser = shuqi_level)]
    level: Rules,

    /// Any of jump, equation, mistake, tactic and groups [default: all]
    #[arg(long, short, value_name = "TOPICS", value_delimiter = ',', value_parser = parsed::<Topic>)]
    topic: Vec<Topic>,

    /// The tactics to practise, such as feint,branch [default: those of the level]
    #[arg(long, value_name = "TACTICS", value_delimiter = ',', value_parser = tactic)]
    tactic: Vec<Tactic>,

    /// The number of exercises
    #[arg(long, short = 'n', value_name = "N", default_value_t = 8)]
    #[arg(value_parser = between(1, club::Worksheet::MAX_EXERCISES))]
    count: usize,

    /// The number of the sheet; another gives other exercises
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = between(0, u32::MAX))]
    seed: u32,

    /// A heading of your own
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    title: String,

    /// The HTML file to write [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,

    /// A file of its own for the answers [default: they follow on a new page]
    #[arg(long, short, value_name = "FILE")]
    answers: Option<PathBuf>,

    #[command(flatten)]
    force: ForceArgs,
}

impl Worksheet {
    pub fn run(&self, out: &mut Console) -> Result {
        if self.output.is_none() && io::stdout().is_terminal() {
            return Err(messages::name_a_page().into());
        }
        let mut outputs = self.force.outputs([]);
        let kind = Kind::Text(&club::Worksheet::is_html_of_one);
        let output = outputs.claim_any(&self.output, kind)?;
        let answers = outputs.claim_any(&self.answers, kind)?;
        let sheet =
            club::Worksheet::new(self.level, &self.topic, &self.tactic, self.count, self.seed)?;
        let sheet = sheet.with_title(&self.title);
        let page = |part| sheet.to_html(part, language::chosen());
        let first = page(if self.answers.is_some() { Part::Questions } else { Part::Both });
        answers.iter().try_for_each(|file| file.save(page(Part::Answers)))?;
        let Some(output) = output else {
            return Ok(write!(out, "{first}")?);
        };
        output.save(first)?;
        out.say_all(
            self.output.iter().chain(&self.answers).map(|path| messages::saved(files::name(path))),
        )
    }
}

fn tactic(name: &str) -> Result<Tactic, Message> {
    let in_chinese = Tactic::ALL.iter().find(|it| it.chinese() == name.trim());
    in_chinese.map_or_else(|| parsed(name), |&it| Ok(it))
}
