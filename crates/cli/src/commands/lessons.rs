use std::io::Write;

use qilu::{prelude::*, shuqi::Lesson};

use super::{Failure, Outcome, Status};
use crate::{arguments::lesson, language::tell, messages};

/// List the Shuqi course's lessons, or print one as a record
#[derive(Debug, clap::Args)]
pub struct Lessons {
    /// A lesson's name, in English or Chinese
    #[arg(value_name = "NAME", value_parser = lesson)]
    lesson: Option<&'static Lesson>,
}

impl Lessons {
    pub fn run(&self, out: &mut dyn Write) -> Outcome {
        if let Some(lesson) = self.lesson {
            let record = lesson.to_tree().write();
            write!(out, "{}", record.map_err(|fault| Failure::Refused(fault.to_message()))?)?;
            return Ok(Status::Fine);
        }
        for it in Lesson::ALL {
            let line =
                messages::lesson(it.name(), it.chinese(), it.phase(), it.game().moves().len());
            writeln!(out, "{}", tell(&line))?;
        }
        Ok(Status::Fine)
    }
}
